#include "sim/queries/rosters.hpp"

#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"

namespace ochre {

std::vector<EntityId> living_members(const World& world, EntityId band) {
    std::vector<EntityId> members = world.bands[band].members;
    std::erase_if(members, [&](EntityId id) { return !world.is_alive(id); });
    return members;
}

std::vector<std::string> names_of_living(const Chronicle& chronicle) {
    std::vector<std::string> names;
    for (const Soul& soul : chronicle.souls) {
        if (soul.is_member()) {
            names.push_back(soul.name);
        }
    }
    return names;
}

EntityId heir_of(const World& world, EntityId band) {
    const std::vector<EntityId> members = living_members(world, band);
    const auto heir = std::ranges::min_element(members, {}, [&](EntityId id) {
        return std::pair(world.controllers.has(id), !is_grown(world, world.people[id]));
    });
    return heir != members.end() ? *heir : EntityId{};
}

EntityId person_in_seat(const State& state, std::int32_t seat) {
    const auto row = std::ranges::find_if(
        state.controllers, [&](const auto& each) { return each.component.seat == seat; });
    return row != state.controllers.end() ? row->id : EntityId{};
}

EntityId head_of(const World& world, EntityId band) {
    const std::vector<EntityId>& members = world.bands[band].members;
    const auto head = std::ranges::min_element(members, {}, [&](EntityId id) {
        return world.controllers.has(id) ? world.controllers[id].seat : most_seats;
    });
    return head != members.end() ? *head : EntityId{};
}

bool has_player_in(const World& world, EntityId band, Mode mode) {
    return std::ranges::any_of(world.controllers, [&](const auto& row) {
        return row.component.mode == mode && world.people[row.id].band == band;
    });
}

std::vector<EntityId> played_bands(const World& world) {
    std::vector<EntityId> bands;
    for (const auto& row : world.controllers) {
        if (const EntityId band = world.people[row.id].band; std::ranges::count(bands, band) == 0) {
            bands.push_back(band);
        }
    }
    return bands;
}

Nearest<EntityId> nearest_played(const World& world, Vec2 place, double within_m) {
    return nearest_in(world, Layer::people, place, within_m, [&](EntityId id) {
        return world.is_alive(id) && world.is_played(world.people[id].band);
    });
}

std::vector<EntityId> parties_of(const World& world, EntityId band) {
    constexpr double hail_m = 150;
    std::vector<EntityId> leaders;
    for (const EntityId id : living_members(world, band)) {
        if (std::ranges::none_of(leaders, [&](EntityId leader) {
                return distance(world.place_of(leader), world.place_of(id)) < hail_m;
            })) {
            leaders.push_back(id);
        }
    }
    return leaders;
}

bool is_anyones_home(const World& world, Cell region) {
    return std::ranges::any_of(
        world.bands, [&](const auto& row) { return row.component.chart.is_home(region); });
}

bool is_seen_to(const World& world, const Band& band, EntityId thing, EntityId except) {
    return std::ranges::any_of(band.members, [&](EntityId id) {
        const auto& activity = world.people[id].activity;
        return id != except && activity && activity->target == Target(thing);
    });
}

} // namespace ochre
