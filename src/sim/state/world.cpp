#include "sim/state/world.hpp"

namespace ochre {
namespace {

double furthest_effect_m(const Content& content) {
    double furthest = 0;
    for (const Structure& kind : content.all<Structure>()) {
        furthest = std::max(
            {furthest, kind.radius_m, kind.warms_m, kind.shelters_m, kind.wards_m, kind.light_m});
    }
    for (const Item& item : content.all<Item>()) {
        furthest = std::max(furthest, item.light_m);
    }
    return furthest;
}

double furthest_wall_m(const Content& content) {
    double furthest = 0;
    for (const Structure& kind : content.all<Structure>()) {
        furthest = std::max(furthest, kind.radius_m);
        for (const Barrier& barrier : kind.barriers) {
            const Capsule& plan = barrier.plan;
            furthest =
                std::max(furthest, std::max(length(plan.from), length(plan.to)) + plan.radius_m);
        }
    }
    return furthest;
}

EntityId band_concerned(const World& world, EntityId subject) {
    if (const Person* person = world.people.find(subject)) {
        return person->band;
    }
    const Built* built = world.built.find(subject);
    return built != nullptr ? built->owner : EntityId{};
}

} // namespace

World::World(const Content& loaded, State state, Reactions table, const Terrain* kin)
    : State(std::move(state)), content(loaded),
      land(loaded, Terrain(setting.terrain, kin), setting.biome, felled, &forced_weather,
           &fortune.replanted),
      reactions(table), structure_reach_m(furthest_effect_m(loaded)),
      widest_creature_m(
          std::ranges::max_element(loaded.all<Species>(), {}, &Species::radius_m)->radius_m),
      widest_structure_m(furthest_wall_m(loaded)) {
    for (const auto& row : herds) {
        file(row.id);
    }
    for (const auto& row : bodies) {
        file(row.id);
    }
}

double World::force_at(const Occurrence& occurrence, Vec2 place) const {
    const double reach_m = 1000 * content[occurrence.happening].reach_km;
    const double lasts = ratio(occurrence.until - occurrence.from, one_hour);
    const double rises = std::clamp(lasts / 10, 0.1, 72.0);
    const double hour = ratio(now - occurrence.from, one_hour);
    return occurrence.begun ? ramp(reach_m, 0.8 * reach_m, distance(place, occurrence.place)) *
                                  ramp(0, rises, hour) * ramp(lasts, lasts - rises, hour)
                            : 0;
}

Frost World::with_drifts_and_holes(Frost frost, Vec2 place) const {
    for (const Occurrence& occurrence : fortune.occurrences) {
        if (const double snow_m = content[occurrence.happening].spell.snow_m; snow_m > 0) {
            frost.snow_m += snow_m * ramp(0, 0.05, frost.snow_m) * force_at(occurrence, place);
        }
        for (const Vec2 hole : occurrence.holes) {
            frost.ice_m = distance(hole, place) < ice_hole_m ? 0 : frost.ice_m;
        }
    }
    return frost;
}

void World::file(EntityId id) {
    if (const Herd* herd = herds.find(id)) {
        grid.add(Layer::herds, id, centre_of(herd->post, post_m));
        return;
    }
    const Layer creature = people.has(id) ? Layer::people : Layer::animals;
    const Layer thing = built.has(id) ? Layer::structures : Layer::things;
    grid.add(creatures.has(id) ? creature : thing, id, on_map(bodies[id].origin));
}

void World::clear(EntityId id) {
    grid.remove(id);
    each_table([id](std::string_view /*name*/, auto& table) {
        if constexpr (requires { table.remove(id); }) {
            table.remove(id);
        }
    });
    agenda.cancel_all(id);
}

void World::report(EntityId subject, const event::Any& what, EntityId band) {
    const Event event{now, subject, what, band ? band : band_concerned(*this, subject)};
    const auto is_band_news = []<class What>(const What& /*any*/) {
        return requires {
            What::is_band_news;
        };
    };
    if (!std::visit(is_band_news, what) || is_played(event.band)) {
        events.push_back(event);
    }
    reactions.to_event(*this, event);
}

} // namespace ochre
