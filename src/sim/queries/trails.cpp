#include "sim/queries/trails.hpp"

#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {

double by_tracking(const World& world, EntityId person, double range_m) {
    return range_m *
           mix(1, 3, level_of(world.content, world.people[person], Knack::tracking) / 100);
}

const Sign* trail_near(const World& world, Vec2 place, double within_m) {
    Nearest<const Sign*> nearest{within_m};
    for (const Sign& sign : world.signs) {
        if (const double apart = distance(place, sign.nearest_to(place));
            sign.herd && sign.spoor != Spoor::dung && apart < within_m) {
            nearest.offer(&sign, sign.spoor == Spoor::blood ? apart - within_m : apart);
        }
    }
    return nearest.found;
}

std::optional<Vec2> trail_at_hand(const World& world, EntityId person) {
    constexpr double at_feet_m = 5;
    constexpr Turns just_found = 20 * one_minute;
    const Vec2 here = world.place_of(person);
    const GameSeen* found = nullptr;
    for (const GameSeen& seen : world.band_of(person).chart.game) {
        if (seen.clue == Clue::tracks && world.now < seen.when + just_found &&
            (found == nullptr || seen.when > found->when)) {
            found = &seen;
        }
    }
    const bool has_tracks =
        found != nullptr && trail_near(world, found->place, on_trail_m) != nullptr;
    if (const Sign* near = trail_near(world, here, world.balance.stalking.reads_m);
        near != nullptr && near->spoor == Spoor::blood &&
        (!has_tracks || near->left_at > found->when)) {
        return near->nearest_to(here);
    }
    if (has_tracks) {
        return found->place;
    }
    const Sign* underfoot = trail_near(world, here, at_feet_m);
    return underfoot != nullptr ? std::optional(underfoot->nearest_to(here)) : std::nullopt;
}

bool has_just_found_tracks(const World& world, EntityId person) {
    return std::ranges::any_of(world.band_of(person).chart.game, [&](const GameSeen& seen) {
        return seen.clue == Clue::tracks && world.now < seen.when + one_minute;
    });
}

bool is_by_a_kill(const World& world, EntityId person) {
    constexpr double at_hand_m = 45;
    return any_near(world, Layer::animals, world.place_of(person), at_hand_m, [&](EntityId id) {
        return world.carcasses.has(id) && world.now < world.carcasses[id].died_at + one_hour;
    });
}

std::optional<Vec2> further_on_trail(const World& world, EntityId person, const Trail& trail) {
    const Vec2 here = world.place_of(person);
    const double reads_m = by_tracking(world, person, world.balance.stalking.reads_m);
    const Sign* freshest = nullptr;
    for (const Sign& sign : world.signs) {
        if (trail.has(sign) && distance(here, sign.nearest_to(here)) < reads_m &&
            (freshest == nullptr || sign.left_at >= freshest->left_at)) {
            freshest = &sign;
        }
    }
    return freshest != nullptr ? std::optional(freshest->to) : std::nullopt;
}

EntityId end_of_trail(const World& world, EntityId person, const Trail& trail) {
    constexpr double sees_carcass_m = 15;
    constexpr double margin_m = 18;
    const Vec2 here = world.place_of(person);
    const bool is_bloody = trail.spoor == Spoor::blood;
    if (const EntityId carcass =
            is_bloody ? nearest_in(world, Layer::animals, here, sees_carcass_m,
                                   [&](EntityId id) { return world.carcasses.has(id); })
                            .found
                      : EntityId{}) {
        return carcass;
    }
    const Herd* herd = world.herds.find(trail.herd);
    if (herd == nullptr) {
        return {};
    }
    Nearest<EntityId> nearest{anywhere_m};
    for (const EntityId member : herd->members) {
        if (!is_bloody || world.now < world.creatures[member].hurt_at + one_day) {
            nearest.offer(member, distance(here, world.place_of(member)));
        }
    }
    const Species& species = world.content[herd->species];
    const bool is_smelt = nearest.found && nearest.distance_m < species.smells_m + margin_m &&
                          is_upwind(world, here, world.place_of(nearest.found));
    return is_smelt || nearest.distance_m < 0.6 * species.notices_m + margin_m ? nearest.found
                                                                               : EntityId{};
}

bool is_upwind(const World& world, Vec2 from, Vec2 of) {
    constexpr double wide_cone = 0.7;
    const Vec2 wind =
        weather_at(world, at_height(of, world.land.terrain().water_level(of))).wind_m_s;
    return length(wind) > 0.3 && dot(unit(wind), unit(of - from)) > wide_cone;
}

} // namespace ochre
