/// What systems work on: the state, with the content and land that give it meaning. Outside
/// `sim/` it is only ever seen as const, and that is the read-only view.
#pragma once

#include "sim/state/facts.hpp"
#include "sim/state/ledger.hpp"
#include "sim/state/mod_rules.hpp"
#include "sim/state/state.hpp"
#include <atomic>
#include <set>

namespace ochre {

struct System;
struct World;

/// How facts go up to the layers that answer them, which those below can't name.
struct Reactions {
    void (*to_fact)(World&, EntityId subject, const fact::Any&) = nullptr;
    void (*to_event)(World&, EntityId subject, const event::Any&) = nullptr;
};

struct World : State {
    /// For `kin`, see `Terrain`.
    World(const Content& loaded, State state, Reactions table, const Terrain* kin);

    const Content& content;
    const Balance& balance = content.balance();
    const Land land;
    const Reactions reactions;
    /// Raised, and not yet taken.
    std::vector<Event> events;
    /// The mods' rules, if there are any. All that they remember is in `memories`.
    std::shared_ptr<Rules> rules;
    Ledger ledger;
    /// The system that is running, if any, for a profiler to sample.
    std::atomic<const System*> at_work = nullptr;

    /// Caches, which change no answer: the herds by post, and what the seed put in each range.
    std::set<std::pair<Cell, EntityId>> posts;
    mutable std::map<RangeKey, std::pair<Vec2, int>> natural_herds;

    /// Each has the table of reactions answer at once. An event is also told to the outside.
    void report(EntityId subject, const fact::Any& what) {
        reactions.to_fact(*this, subject, what);
    }
    void report(EntityId subject, const event::Any& what);
    /// No sooner than the next turn.
    void wake(Duty duty, EntityId id, Turns turn) {
        agenda.set(duty, id, std::max(turn, now + one_turn));
    }

    /// Takes an entity out of every table and queue.
    void remove(EntityId id);

    Dice dice(EntityId id, Purpose purpose) const {
        return {setting.terrain.seed, purpose, id.number(), now.count};
    }

    Vec2 place_of(EntityId id) const { return bodies[id].place(now); }
    Frost frost_at(Vec2 place) const { return land.skies().frost(now, place); }
    const Species& species_of(EntityId id) const { return content[creatures[id].species]; }

    bool is_alive(EntityId id) const {
        const Creature* creature = creatures.find(id);
        return creature != nullptr && creature->alive();
    }

    /// Whether they are alive, and of the player's band.
    bool is_member(EntityId id) const {
        const Person* person = people.find(id);
        return person != nullptr && !person->band && is_alive(id);
    }
    Vec2 camp_of(EntityId person) const {
        const EntityId band = people[person].band;
        return band ? bands[band].camp : camp;
    }
    const LifeCourse& life_course() const { return species_of(player.body).life; }
    const Difficulty& difficulty() const {
        static const Difficulty plain;
        return setting.difficulty ? content[setting.difficulty] : plain;
    }

    /// Whether the player, not the band's AI, decides for this person.
    bool is_steered(EntityId id) const { return id == player.body && !player.autopilot; }
    /// Whether the AI has them in order to work through the player's queue.
    bool is_directed(EntityId id) const { return id == player.body && player.directed; }
};

/// Keeps the nearest of the candidates offered, within a limit. The first of equals wins.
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
