#include "sim/rules/bands/sightings.hpp"

#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/perception.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {

void note_herd(World& world, EntityId band, EntityId herd) {
    note_clue(world, band, herd, Clue::seen, place_of_herd(world, world.herds[herd]));
}

void note_clue(World& world, EntityId band, EntityId herd, Clue clue, Vec2 place) {
    std::vector<GameSeen>& game = world.bands[band].chart.game;
    const Herd& seen = world.herds[herd];
    const GameSeen sighting{herd,  seen.species, static_cast<std::int32_t>(seen.members.size()),
                            place, world.now,    clue};
    if (const auto old = std::ranges::find(game, herd, &GameSeen::herd); old != game.end()) {
        *old = sighting;
    } else {
        game.push_back(sighting);
    }
}

void forget_herd(World& world, EntityId band, EntityId herd) {
    std::erase_if(world.bands[band].chart.game,
                  [&](const GameSeen& seen) { return seen.herd == herd; });
}

const GameSeen* last_seen(const Band& band, EntityId herd) {
    const auto seen = std::ranges::find(band.chart.game, herd, &GameSeen::herd);
    return seen != band.chart.game.end() ? &*seen : nullptr;
}

void look_for_game(World& world, EntityId person) {
    const Vec2 here = world.place_of(person);
    const double visibility = visibility_at(world, here);
    each_herd_near(world, here, 1.5 * world.balance.hunting.sees_game_m * visibility,
                   [&](EntityId id) {
                       const Herd& herd = world.herds[id];
                       if (is_game(world.content, world.content[herd.species]) &&
                           makes_out(world, here, visibility, herd.members.front())) {
                           note_herd(world, world.people[person].band, id);
                       }
                   });
}

void watch_for_game(World& world) {
    constexpr double together_m = 50;
    for (auto& [id, band] : world.bands) {
        std::erase_if(band.chart.game, [&](const GameSeen& seen) {
            return world.now > seen.when + world.balance.hunting.remembers;
        });
        std::vector<Vec2> lookouts;
        for (const EntityId member : band.members) {
            const Vec2 here = world.place_of(member);
            if (world.is_alive(member) && !is_asleep(world, world.people[member]) &&
                std::ranges::none_of(
                    lookouts, [&](Vec2 other) { return distance(other, here) < together_m; })) {
                lookouts.push_back(here);
                look_for_game(world, member);
            }
        }
    }
}

} // namespace ochre
