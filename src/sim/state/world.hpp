/// What systems work on: the state, with the content and land that give it meaning. Outside
/// `sim/` it is only ever seen as const, and that is the read-only view.
#pragma once

#include "core/memo.hpp"
#include "sim/state/facts.hpp"
#include "sim/state/grid.hpp"
#include "sim/state/ledger.hpp"
#include "sim/state/mod_rules.hpp"
#include "sim/state/state.hpp"
#include <atomic>

namespace ochre {

struct System;
struct World;

/// How facts go up to the layers that answer them, which those below can't name.
struct Reactions {
    void (*to_fact)(World&, EntityId subject, const fact::Any&) = nullptr;
    void (*to_event)(World&, const Event&) = nullptr;
};

struct World : State {
    /// For `kin`, see `Terrain`.
    World(const Content& loaded, State state, Reactions table, const Terrain* kin);

    const Content& content;
    const Balance& balance = content.balance();
    const Land land;
    const Reactions reactions;
    /// The furthest that any structure or light has an effect, and the radius of the widest
    /// species.
    const double structure_reach_m;
    const double widest_creature_m;
    /// The furthest that a wall or a fire reaches from its structure's middle.
    const double widest_structure_m;
    /// Raised, and not yet taken.
    std::vector<Event> events;
    /// The mods' rules, if there are any. All that they remember is in `memories`.
    std::shared_ptr<Rules> rules;
    Ledger ledger;
    /// The system that is running, if any, for a profiler to sample.
    std::atomic<const System*> at_work = nullptr;

    /// Caches, which change no answer: where things are, and what the seed put in each range.
    Grid grid;
    mutable Memo<RangeKey, std::pair<Vec2, int>, 32768> natural_herds;
    mutable Memo<GroundKey, std::optional<Ground>, 4096> grounds;

    /// Each has the table of reactions answer at once. An event is also told to the outside.
    void report(EntityId subject, const fact::Any& what) {
        reactions.to_fact(*this, subject, what);
    }
    /// An event concerns its subject's band, unless another is named.
    void report(EntityId subject, const event::Any& what, EntityId band = {});
    /// No sooner than the next turn.
    void wake(Duty duty, EntityId id, Turns turn) {
        agenda.set(duty, id, std::max(turn, now + one_turn));
    }

    /// Puts a new entity on the grid, once it has its components.
    void file(EntityId id);
    /// Call when a body's origin has changed.
    void moved(EntityId id, const Body& body) { grid.move(id, on_map(body.origin)); }
    /// Takes an entity out of every table and queue.
    void clear(EntityId id);
    /// The same, and it ceases to exist.
    void remove(EntityId id) {
        clear(id);
        entities.destroy(id);
    }

    Dice dice(EntityId id, Purpose purpose) const {
        return {setting.terrain.seed, purpose, id.number(), now.count};
    }

    [[gnu::always_inline]] Vec2 place_of(EntityId id) const { return bodies[id].place(now); }
    /// With any drifts that a happening has added, and any hole in the ice.
    Frost frost_at(Vec2 place) const {
        const Frost frost = land.weather_model().frost(now, place);
        return fortune.occurrences.empty() || frost.snow_m + frost.ice_m == 0
                   ? frost
                   : with_drifts_and_holes(frost, place);
    }
    Frost with_drifts_and_holes(Frost frost, Vec2 place) const;
    /// From 0 to 1: how much of its full force it has there now.
    double force_at(const Occurrence& occurrence, Vec2 place) const;

    const Species& species_of(EntityId id) const { return content[creatures[id].species]; }

    bool is_alive(EntityId id) const {
        const Creature* creature = creatures.find(id);
        return creature != nullptr && creature->alive();
    }

    Band& band_of(EntityId person) { return bands[people[person].band]; }
    const Band& band_of(EntityId person) const { return bands[people[person].band]; }
    /// Whether it is a living person of that band.
    bool belongs(EntityId id, EntityId band) const {
        const Person* person = people.find(id);
        return person != nullptr && person->band == band && is_alive(id);
    }
    /// Where they sleep and keep their fire.
    Vec2 camp_of(EntityId person) const {
        const Controller* controller = controllers.find(person);
        const Band& band = band_of(person);
        const Vec2 camp = !band.journey.party.empty() && band.journey.takes(person)
                              ? band.journey.bivouac
                              : band.camp;
        return controller != nullptr && controller->mode == Mode::queue
                   ? controller->bivouac.value_or(camp)
                   : camp;
    }
    const LifeCourse& life_course() const { return content[setting.people].life; }
    const Difficulty& difficulty() const {
        static const Difficulty plain;
        return setting.difficulty ? content[setting.difficulty] : plain;
    }

    Mode mode_of(EntityId person) const {
        const Controller* controller = controllers.find(person);
        return controller != nullptr ? controller->mode : Mode::mind;
    }
    bool is_steered(EntityId id) const { return mode_of(id) == Mode::steered; }
    bool is_directed(EntityId id) const { return mode_of(id) == Mode::queue; }
    /// Whether any of its members has a controller. Such a band is always in the world.
    bool is_played(EntityId band) const {
        return std::ranges::any_of(controllers,
                                   [&](const auto& row) { return people[row.id].band == band; });
    }
};

/// Keeps the nearest of the candidates offered, within a limit. The first of equals wins. It serves
/// for any lowest score too, which `distance_m` then holds; offer a negated one for the highest.
template <class Candidate>
struct Nearest {
    double distance_m = 0;
    Candidate found{};

    void offer(const Candidate& candidate, double at_m) {
        if (at_m < distance_m) {
            distance_m = at_m;
            found = candidate;
        }
    }
};

} // namespace ochre
