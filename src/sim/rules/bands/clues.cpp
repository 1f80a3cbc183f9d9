#include "sim/rules/bands/clues.hpp"

#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/perception.hpp"
#include "sim/queries/trails.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/bands/sightings.hpp"
#include "sim/rules/ecology/signs.hpp"

namespace ochre {
namespace {

constexpr double furthest_clue_m = 700;

void tell_clue(World& world, EntityId person, EntityId herd, Clue clue, Vec2 place) {
    note_clue(world, world.people[person].band, herd, clue, place);
    world.report(person,
                 event::GameFound{world.herds[herd].species, place, std::string(name_of(clue))});
}

std::optional<Clue> clue_to(const World& world, Vec2 here, double visibility, EntityId id) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const EntityId leader = herd.members.front();
    const double apart = distance(here, world.place_of(leader));
    if (makes_out(world, here, visibility, leader)) {
        return Clue::seen;
    }
    if (apart > furthest_clue_m || herd.mood == Mood::resting || herd.mood == Mood::hiding) {
        return std::nullopt;
    }
    Dice dice = world.dice(id, "clue");
    if (species.call && apart < world.content[species.call].range_m &&
        dice.chance(world.balance.stalking.calls_a_minute)) {
        return Clue::heard;
    }
    return apart < furthest_clue_m * visibility &&
                   dice.chance(world.balance.stalking.birds_a_minute)
               ? std::optional(Clue::birds)
               : std::nullopt;
}

/// Only the nearest is told, and none that is known of already. The rest may be in a minute's time.
void look_and_listen(World& world, EntityId person) {
    constexpr Turns stays_news = 40 * one_minute;
    constexpr double misjudges = 0.08;
    const Vec2 here = world.place_of(person);
    const double visibility = visibility_at(world, here);
    Nearest<std::pair<EntityId, Clue>> nearest{furthest_clue_m};
    each_herd_near(world, here, furthest_clue_m, [&](EntityId id) {
        const Herd& herd = world.herds[id];
        const std::optional<Clue> clue =
            is_game(world.content, world.content[herd.species]) && !herd.master
                ? clue_to(world, here, visibility, id)
                : std::nullopt;
        const GameSeen* known = last_seen(world.band_of(person), id);
        const bool is_known = known != nullptr && world.now < known->when + stays_news;
        if (clue == Clue::seen && is_known && known->clue != Clue::tracks) {
            note_herd(world, world.people[person].band, id);
        } else if (clue && !is_known) {
            nearest.offer({id, *clue}, distance(here, place_of_herd(world, herd)));
        }
    });
    if (const auto [id, clue] = nearest.found; id) {
        const double error_m = clue == Clue::seen ? 0 : misjudges * nearest.distance_m;
        tell_clue(world, person, id, clue,
                  kept_on_continent(place_of_herd(world, world.herds[id]) +
                                    world.dice(id, "bearing").within(error_m)));
    }
}

} // namespace

void notice_clues(World& world) {
    for (const auto& [id, controller] : world.controllers) {
        if (controller.mode == Mode::steered && world.is_alive(id) &&
            work_in_hand(world, world.people[id]) == nullptr) {
            look_and_listen(world, id);
        }
    }
}

void cast_about(World& world, EntityId person) {
    // A tracker would walk so much further for a trail that is an hour fresher.
    constexpr double each_hour_m = 40;
    const Vec2 here = world.place_of(person);
    const double range_m = by_tracking(world, person, world.balance.stalking.casts_m);
    lay_trails_near(world, here);
    Nearest<const Sign*> best{anywhere_m};
    for (const Sign& sign : world.signs) {
        const double apart = distance(here, sign.nearest_to(here));
        if (sign.spoor == Spoor::tracks && apart < range_m && world.herds.has(sign.herd) &&
            is_game(world.content, world.content[sign.species])) {
            best.offer(&sign, apart + each_hour_m * ratio(world.now - sign.left_at, one_hour));
        }
    }
    if (best.found == nullptr) {
        world.report(person, event::NoSign{});
    } else {
        tell_clue(world, person, best.found->herd, Clue::tracks, best.found->nearest_to(here));
    }
}

} // namespace ochre
