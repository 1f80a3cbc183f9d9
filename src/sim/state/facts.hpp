/// What one system reports for others to answer, and the outside has no need of. The table in
/// `sim/reactions.cpp` says who answers these, and events. Each is about one entity.
#pragma once

#include "content/kinds/heart.hpp"
#include "core/geometry.hpp"
#include "sim/state/chart.hpp"
#include "sim/state/life.hpp"

#include <variant>

namespace ochre::fact {

/// A person has come into the world.
struct Appeared {};
/// A person has been out of their depth for a turn.
struct Swam {};
/// A person is standing in a fire.
struct Scorched {};
struct Climbed {
    double metres = 0;
};
/// A missile has hit a creature, or with no victim something solid.
struct Struck {
    EntityId victim;
    Vec3 point;
    Vec3 velocity;
};
/// A herd has had one of its own hurt, held or killed.
struct Attacked {
    EntityId victim;
    EntityId culprit;
};
/// A person has a dangerous animal near them, whether they know it or not.
struct Menaced {
    EntityId beast;
    double distance_m = 0;
};
/// A person has cause to drop their work.
struct Alarmed {
    Cause cause = Cause::none;
    EntityId source;
};
/// Slow harm has halved a person's health again.
struct Failing {
    Cause cause = Cause::none;
};
struct RoundDone {
    ActionId action;
};
/// Of a person who has died, or of the carer of an infant who has.
struct LifeEnded {
    SoulIndex soul = no_soul;
};
/// A band has been given cause to fight.
struct Provoked {};
/// A band has become an ally.
struct Allied {
    EntityId with;
};
/// A person has broken into a sprint.
struct Sprinted {};

/// A band's journey is over, be it at its goal or not.
struct Halted {
    Journey journey;
};

/// A band's man-eater is dead.
struct Avenged {};

/// A person has been through something that may stay with them.
struct Underwent {
    Experience what = Experience::none;
    /// The other person in it: one who is in the world, or else one of their own band.
    EntityId whom;
    std::string thing;
    SpeciesId species;
    SoulIndex soul = no_soul;
};

/// Of the dead, just before they are gone.
struct Buried {};

/// A script has words for the chronicle of the subject's band.
struct Related {
    std::string text;
};

using Any = std::variant<Appeared, Swam, Climbed, Struck, Attacked, Menaced, Alarmed, Failing,
                         RoundDone, LifeEnded, Provoked, Allied, Sprinted, Scorched, Halted,
                         Avenged, Underwent, Buried, Related>;

} // namespace ochre::fact
