#include "sim/queries/peoples.hpp"

#include "core/season.hpp"
#include "sim/queries/sites.hpp"

namespace ochre {

const People* people_of(const Content& content, const Band& band) {
    const std::vector<People>& all = content.all<People>().entries;
    if (all.empty()) {
        return nullptr;
    }
    const auto named = std::ranges::find_if(
        all, [&](const People& people) { return std::ranges::count(people.names, band.name) > 0; });
    return named != all.end() ? &*named : &all[band.key % all.size()];
}

Nearest<EntityId> nearest_band(const World& world, EntityId band, double within_m) {
    Nearest<EntityId> nearest{within_m};
    for (const auto& [id, other] : world.bands) {
        if (id != band && !world.is_played(id)) {
            nearest.offer(id, distance(other.usual_camp(), world.bands[band].camp));
        }
    }
    return nearest;
}

std::optional<GatheringPlace> gathering_place(const World& world, Vec2 near) {
    // The first is a day or two from where the game begins.
    constexpr double first_m = 14'000;
    constexpr double green_m = 45;
    if (world.setting.is_flat() || world.life_course().bands.empty() ||
        world.balance.gatherings.people == 0) {
        return std::nullopt;
    }
    const Terrain& terrain = world.land.terrain();
    const double country_m = 1000 * world.balance.gatherings.country_km;
    const Vec2 first =
        terrain.start().place +
        heading(Dice(terrain.spec().seed, "countries").between(0, full_turn)) * first_m;
    const Cell country = cell_of(near - first + Vec2{country_m, country_m} * 0.5, country_m);
    const Vec2 middle = first + Vec2{country.x * country_m, country.z * country_m};
    Dice dice(terrain.spec().seed, "gathering", country.x, country.z);
    for (int tries = 0; tries < 24; ++tries) {
        const std::optional<Vec2> site =
            camp_site_near(terrain, kept_on_continent(middle + dice.within(1000 + 500 * tries)));
        const Vec2 green = site ? *site + terrain.landward(*site) * green_m : Vec2{};
        if (site && !world.land.biome_at(*site).barren && terrain.relief(green).to_water_m > 30 &&
            terrain.relief(green).above_valley() < 8 &&
            world.land.caves().near(green, 70) == nullptr) {
            return GatheringPlace{*site, green};
        }
    }
    return std::nullopt;
}

int days_until_gathering(const World& world) {
    const int day = date_of(world.now).day;
    const auto first = static_cast<int>(world.balance.gatherings.day);
    return days_between(first, day) < world.balance.gatherings.days ? 0 : days_between(day, first);
}

bool is_at_gathering(const World& world, Vec2 place) {
    constexpr double among_m = 400;
    return std::ranges::any_of(world.bands, [&](const auto& row) {
        return row.component.camp_before && distance(row.component.camp, place) < among_m;
    });
}

} // namespace ochre
