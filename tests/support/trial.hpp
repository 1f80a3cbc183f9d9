/// A world for a test to play in, through the simulation's door.
#pragma once

#include "game/staging.hpp"
#include "sim/viewpoint.hpp"
#include "support/catch.hpp"

namespace ochre::test {

using command::Property;

const Content& base();
/// Base, with one more mod.
Content modded(std::string_view toml);

NewGame flat(int year = 1);
NewGame valley(std::uint64_t seed = 1, int band = 4);

/// Kept from one trial to the next, so that a seed's atlas is worked out once.
const Terrain& terrain_of(const NewGame& game);

/// An event whose kind is known.
template <class What>
struct Heard : What {
    explicit Heard(const Event& event) : What(std::get<What>(event.what)), turn(event.turn) {}

    Turns turn;
};

class Trial {
public:
    explicit Trial(const NewGame& game = flat(), const Content& content = base())
        : simulation(content, game, &terrain_of(game)) {}

    const World& world() const { return simulation.view(); }
    const State& state() const { return simulation.view(); }
    EntityId me() const { return player_of(world()); }
    Turns now() const { return simulation.now(); }
    const Person& person() const { return world().people[me()]; }
    bool is_busy() const { return person().activity.has_value(); }

    Outcome apply(const Command& command);
    /// As the player.
    Outcome apply(const PlayerRequest& request) { return apply(PlayerCommand{me(), request}); }
    void wait(Turns span);
    /// Waits for the next event of the kind about the subject, for at most `limit`.
    template <class What>
    Heard<What> wait_for(EntityId subject, Turns limit = one_day) {
        return Heard<What>(wait_for(kind_of<What>, subject, limit));
    }
    /// Those raised so far.
    template <class What>
    std::vector<Heard<What>> events(EntityId subject) const {
        std::vector<Heard<What>> found;
        for (const Event& event : events_) {
            if (event.is<What>() && event.subject == subject) {
                found.emplace_back(event);
            }
        }
        return found;
    }

    double get(EntityId id, Property property) const;
    void set(EntityId id, Property property, double value);
    void give(std::string_view item, int count = 1);
    int count(std::string_view item) const;
    Refusal start(std::string_view action, const Target& target = {});
    /// Starts the action, and waits until it has finished.
    void finish(std::string_view action, const Target& target = {});

    template <class Entry>
    EntityId spawn(std::string_view id, Vec3 point) {
        return apply(command::Spawn{world().content.get<Entry>(id), point}).made;
    }

    /// Three raiders, so far to the west of the player.
    void bring_raiders(double away_m);
    /// Saves the world, and goes on in what loads from that.
    void reload();

    Simulation simulation;

private:
    Event wait_for(EventKind kind, EntityId subject, Turns limit);
    void collect();

    std::vector<Event> events_;
};

} // namespace ochre::test

template <>
struct Catch::StringMaker<ochre::Turns> {
    static std::string convert(ochre::Turns turns) {
        return std::to_string(turns.count) + " turns";
    }
};
