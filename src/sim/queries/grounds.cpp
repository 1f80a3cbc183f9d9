#include "sim/queries/grounds.hpp"

#include "sim/queries/happenings.hpp"
#include "sim/queries/sites.hpp"

namespace ochre {
namespace {

/// A camp is at a ground if it is this near to the usual place.
constexpr double at_ground_m = 600;

/// No ground lies further from the straight line between the ends of its region's valley.
constexpr double furthest_from_valley_m = 2500;

double to_valley_m(const Drainage& drainage, Cell region, Vec2 place) {
    const Atlas& atlas = *drainage.atlas();
    const Vec2 from = atlas.node(region);
    const Vec2 run = atlas.node(atlas.downstream(region)) - from;
    const Vec2 along = unit(run);
    return distance(place, from + along * std::clamp(dot(place - from, along), 0.0, length(run)));
}

double thickness(const World& world, const Plenty& plenty, Vec2 place) {
    constexpr int samples = 12;
    double sum = 0;
    for (int i = 0; i < samples; ++i) {
        const Vec2 point = place + heading(2.4 * i) * (plenty.reach_m * (i + 1) / samples);
        sum += world.land.usual_per_ha(plenty.thick_with, kept_on_continent(point)) / samples;
    }
    return sum;
}

/// A level place beside the valley's middle, or by the sea.
std::optional<Vec2> site_at(const World& world, const Plenty& plenty, Vec2 point) {
    constexpr double from_sea_m = 45;
    const Terrain& terrain = world.land.terrain();
    if (plenty.lies != Situated::sea) {
        return camp_site_near(terrain, point);
    }
    const std::optional<Vec2> edge =
        terrain.relief(point).to_sea_m < 1500 ? terrain.waterside(point) : std::nullopt;
    if (!edge || terrain.relief(*edge).to_sea_m >= 10) {
        return std::nullopt;
    }
    // At a river's mouth, inland from the sea is still water.
    const Vec2 site = *edge + terrain.landward(*edge) * from_sea_m;
    return terrain.relief(site).to_water_m > from_sea_m / 3 ? std::optional(site) : std::nullopt;
}

std::optional<Ground> ground_at(const World& world, const Plenty& plenty, Cell region,
                                double share) {
    const Terrain& terrain = world.land.terrain();
    const Vec2 middle = kept_on_continent(terrain.drainage()->along_valley(region, share));
    const Vec2 along = unit(terrain.drainage()->along_valley(region, share + 0.02) - middle);
    const std::optional<Vec2> site = site_at(world, plenty, middle + right_of(along) * 60);
    if (!site || !is_on_continent(at_height(*site, 0)) ||
        !contains(plenty.biomes, world.content.id_of(world.land.biome_at(*site))) ||
        !world.land.going_at(*site).is_passable()) {
        return std::nullopt;
    }
    if (plenty.lies == Situated::river &&
        length(terrain.current(*site - terrain.landward(*site) * 30)) == 0) {
        return std::nullopt;
    }
    // Herds keep to the open ground behind the bank.
    const Vec2 landward = terrain.landward(*site);
    const Vec2 place = plenty.passes ? kept_on_continent(*site + landward * 25) : *site;
    const Vec2 aside = plenty.lies == Situated::sea ? right_of(landward) : along;
    std::optional<Vec2> camp =
        plenty.camps_m > 0
            ? site_at(world, plenty, kept_on_continent(*site + aside * plenty.camps_m))
            : site;
    if (!camp && plenty.lies == Situated::sea) {
        camp = site_at(world, plenty, kept_on_continent(*site - aside * plenty.camps_m));
    }
    return camp && world.land.going_at(place).is_passable() &&
                   to_valley_m(*terrain.drainage(), region, place) < furthest_from_valley_m
               ? std::optional(Ground{place, *camp, along})
               : std::nullopt;
}

std::optional<Ground> work_out(const World& world, const GroundKey& key) {
    constexpr double thinnest_per_ha = 0.3;
    const Plenty& plenty = world.content[key.plenty];
    const Drainage* drainage = world.land.terrain().drainage();
    Dice dice(world.setting.terrain.seed, "ground", key.region.x, key.region.z,
              hash_text(plenty.id));
    if (drainage == nullptr || plenty.biomes.empty() || !dice.chance(plenty.share) ||
        !is_on_continent(at_height(centre_of(key.region, region_m), 0))) {
        return std::nullopt;
    }
    const Region& region = (*drainage->atlas())[key.region];
    if (region.water != Standing::none ||
        (plenty.lies == Situated::river && region.half_width_m == 0)) {
        return std::nullopt;
    }
    Nearest<std::optional<Ground>> thickest{-thinnest_per_ha};
    for (int tries = 0; tries < 5; ++tries) {
        const std::optional<Ground> ground =
            ground_at(world, plenty, key.region, dice.between(0.1, 0.9));
        if (ground && !plenty.thick_with) {
            return ground;
        }
        thickest.offer(ground, ground ? -thickness(world, plenty, ground->place) : 0);
    }
    return thickest.found;
}

} // namespace

std::optional<Ground> ground_of(const World& world, const GroundKey& key) {
    const std::uint64_t hash =
        scramble((std::uint64_t{key.plenty.index} << 32U) + key.region.z) + key.region.x;
    return world.grounds.get(key, hash, [&] { return work_out(world, key); });
}

bool may_have_ground_near(const World& world, Cell region, Vec2 place, double within_m) {
    const Drainage* drainage = world.land.terrain().drainage();
    return drainage != nullptr && is_on_continent(at_height(centre_of(region, region_m), 0)) &&
           to_valley_m(*drainage, region, place) < within_m + furthest_from_valley_m;
}

bool has_failed(const World& world, const GroundKey& key) {
    return std::ranges::count(world.fortune.occurrences, key, &Occurrence::ground) > 0;
}

double strength_of(const World& world, const GroundKey& key) {
    const Plenty& plenty = world.content[key.plenty];
    Dice dice(world.setting.terrain.seed, "season", key.region.x, key.region.z,
              hash_text(plenty.id), end_of_season(plenty, world.now) / one_year);
    double strength = 1 + plenty.varies * dice.between(-1, 1);
    for (const Occurrence& occurrence : world.fortune.occurrences) {
        strength *= occurrence.ground == key ? world.content[occurrence.happening].amount : 1;
    }
    return strength * (plenty.thick_with
                           ? by_spells(world, centre_of(key.region, region_m), &Spell::crops)
                           : 1);
}

int stock_left(const World& world, const GroundKey& key) {
    const auto glut = world.gluts.find(key);
    const auto stock = static_cast<int>(world.content[key.plenty].stock * strength_of(world, key));
    return std::max(0, stock - (glut != world.gluts.end() ? glut->second.taken : 0));
}

std::optional<GroundKey> ground_reaped(const World& world, ActionId action, Vec2 place) {
    std::optional<GroundKey> found;
    for (const Plenty& plenty : world.content.all<Plenty>()) {
        if (plenty.work == action && is_in_season(plenty, world.now)) {
            each_ground_near(world, plenty, place, plenty.reach_m,
                             [&](const GroundKey& key, const Ground& /*ground*/) {
                                 found = stock_left(world, key) > 0 ? key : found;
                             });
        }
    }
    return found;
}

std::optional<GroundKey> ground_at_camp(const World& world, const Band& band) {
    Nearest<std::optional<GroundKey>> soonest{4 * world.balance.council.prepares_days};
    for (const auto& [key, known] : band.chart.grounds) {
        const Plenty& plenty = world.content[key.plenty];
        if (known.found && plenty.kcal > 0 &&
            distance(known.place, band.camp) < plenty.camps_m + at_ground_m) {
            soonest.offer(key, days_until_season(plenty, world.now));
        }
    }
    return soonest.found;
}

} // namespace ochre
