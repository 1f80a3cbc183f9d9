#include "soak/history.hpp"

#include "sim/physics/boats.hpp"
#include "sim/viewpoint.hpp"
#include "system/process.hpp"

#include <cmath>

namespace ochre {
namespace {

/// Five days, in a year.
constexpr std::int64_t most_steps = 73;
constexpr std::int64_t most_points = 365;

Turns step_for(Turns length, std::int64_t steps) {
    return std::max<std::int64_t>(1, (length / one_hour + steps - 1) / steps) * one_hour;
}

double kcal_in(const Content& content, const Lots& lots) {
    double kcal = 0;
    for (const Lot& lot : lots) {
        kcal += lot.count * content[lot.item].kcal;
    }
    return kcal;
}

std::map<std::string, double> blank_bodies(const Content& content) {
    std::map<std::string, double> sums{{"health", 0}, {"spirits", 0}, {"opinion", 0}};
    for (const Reserve& reserve : content.all<Reserve>()) {
        sums["need." + reserve.id] = 0;
    }
    for (const Ailment& ailment : content.all<Ailment>()) {
        sums["ailment." + ailment.id] = 0;
    }
    return sums;
}

/// An ailment counts 100, so that its mean is the percentage of the band that has it.
void add_body(std::map<std::string, double>& sums, const World& world, EntityId id) {
    const Physique& physique = world.people[id].physique;
    sums["health"] += world.creatures[id].health;
    sums["spirits"] += physique.spirits;
    sums["opinion"] += world.people[id].heart.opinion;
    for (const Reserve& reserve : world.content.all<Reserve>()) {
        sums["need." + reserve.id] += physique.level_of(world.content.id_of(reserve));
    }
    for (const Illness& illness : physique.illnesses) {
        sums["ailment." + world.content[illness.ailment].id] += world.now >= illness.from ? 100 : 0;
    }
}

double rounded(double value) {
    return std::round(value * 100) / 100;
}

Sketch sketch_of(const Terrain& terrain, const std::vector<Vec2>& track) {
    constexpr int across = 48;
    const auto [west, east] = std::ranges::minmax(track, {}, &Vec2::x);
    const auto [north, south] = std::ranges::minmax(track, {}, &Vec2::z);
    const double side_m = std::ceil(1.2 * std::max({1000.0, east.x - west.x, south.z - north.z}));
    Sketch sketch{Vec2{west.x + east.x - side_m, north.z + south.z - side_m} * 0.5, side_m};
    std::vector<Relief> reliefs;
    for (int row = 0; row < across; ++row) {
        for (int column = 0; column < across; ++column) {
            reliefs.push_back(terrain.relief(kept_on_continent(
                sketch.corner + Vec2{column + 0.5, row + 0.5} * (side_m / across))));
        }
    }
    const auto [low, high] = std::ranges::minmax(reliefs, {}, &Relief::ground);
    for (std::size_t i = 0; i < reliefs.size(); ++i) {
        const auto level = static_cast<int>(9.99 * (reliefs[i].ground - low.ground) /
                                            (high.ground - low.ground + 1));
        const bool wet = reliefs[i].to_water_m < std::min(300.0, side_m / across / 2);
        (i % across == 0 ? sketch.rows.emplace_back() : sketch.rows.back()) +=
            wet ? '~' : static_cast<char>('0' + level);
    }
    return sketch;
}

} // namespace

Historian::Historian(Turns length) : length_(length), step_(step_for(length, most_steps)) {}

void Historian::observe(const World& world, Turns elapsed) {
    constexpr double kcal_a_day = 2300;
    ForEach<Need, double> needs;
    std::map<std::string, double> bodies = blank_bodies(world.content);
    double people = 0;
    double kcal = 0;
    double fat_kg = 0;
    for (const auto& [id, person] : world.people) {
        if (is_member(world, id)) {
            std::ranges::transform(needs.values, person.needs.values, needs.values.begin(),
                                   std::plus());
            kcal += kcal_in(world.content, person.carried);
            fat_kg += person.physique.fat_kg;
            add_body(bodies, world, id);
            ++people;
        }
    }
    for (const auto& row : world.stores) {
        if (const EntityId owner = world.built[row.id].owner;
            !owner || owner == own_band_id(world)) {
            kcal += kcal_in(world.content, row.component.lots);
        }
    }
    const double each = people > 0 ? 1 / people : 0;
    for (const Need need : all_of<Need>()) {
        sums_[std::string(name_of(need))] += needs[need] * each;
    }
    sums_["food_days"] += kcal / kcal_a_day * each;
    sums_["fat_kg"] += fat_kg * each;
    for (const auto& [name, sum] : bodies) {
        sums_[name] += sum * each;
    }
    for (const auto& [name, value] : world.rules ? world.rules->measures() : Measured()) {
        sums_["mod." + name] += value;
    }
    animal_sums_.resize(world.content.all<Species>().entries.size());
    for (const auto& row : world.herds) {
        animal_sums_[row.component.species.index] +=
            static_cast<double>(row.component.members.size());
    }
    ++hours_;
    history_.first_day = rounded(ratio(world.now - elapsed, one_day));
    if (elapsed % step_for(length_, most_points) == Turns{}) {
        const Vec2 place = world.place_of(player_of(world));
        history_.track.push_back({std::round(place.x), std::round(place.z)});
    }
    if (elapsed % step_ != Turns{} && elapsed != length_) {
        return;
    }
    history_.band["day"].push_back(rounded(ratio(elapsed, one_day)));
    history_.band["members"].push_back(own_band(world).count());
    history_.band["rss_mb"].push_back(rounded(os::resident_mb()));
    for (auto& [name, sum] : sums_) {
        history_.band[name].push_back(rounded(std::exchange(sum, 0) / hours_));
    }
    for (const Species& species : world.content.all<Species>()) {
        history_.animals[species.id].push_back(
            rounded(std::exchange(animal_sums_[world.content.id_of(species).index], 0) / hours_));
    }
    hours_ = 0;
}

History Historian::history(const World& world) const {
    History history = history_;
    std::erase_if(history.animals,
                  [](const auto& entry) { return std::ranges::max(entry.second) == 0; });
    std::erase_if(history.band, [](const auto& entry) {
        return entry.first.starts_with("ailment.") && std::ranges::max(entry.second) == 0;
    });
    if (!history.track.empty()) {
        history.map = sketch_of(world.land.terrain(), history.track);
    }
    return history;
}

} // namespace ochre
