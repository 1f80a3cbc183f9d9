/// One look round by one herd. Besides what is in range now, it works out how long nothing else
/// can come into range, so that the herd need not look again before then.
#pragma once

#include "sim/world.hpp"

namespace ochre {

/// The most that a creature can do without rousing the senses of those that watch it.
struct Leeway {
    double speed_m_s = 0;
    /// It is sure to keep still for this long.
    double still_s = 0;
};

Leeway leeway_of(const World& world, EntityId herd);

class Lookout {
public:
    Lookout(const World& world, EntityId herd);

    /// The nearest member, if the creature is near enough to matter.
    Nearest<EntityId> check(EntityId other, Leeway its);

    /// Calls `meet(person, member, distance)` for each living person who is near enough to matter.
    void check_people(const auto& meet) {
        for (const auto& [id, person] : world_.people) {
            const Creature& creature = world_.creatures[id];
            if (!creature.alive()) {
                continue;
            }
            const auto& work = person.activity;
            const double still_s = work && !work->approaching && !world_.riders.has(id)
                                       ? in_seconds(work->due - world_.now - one_turn)
                                       : 0;
            const auto [apart, member] =
                check(id, {world_.content[creature.species].run_m_s, still_s});
            if (member) {
                meet(id, member, apart);
            }
        }
    }

    bool notices(EntityId other, double apart_m) const;

    /// A whole number of seconds on.
    Turns next_look() const;

private:
    const World& world_;
    const Herd& herd_;
    Leeway own_;
    double notices_m_;
    /// People notice a predator this near, whether or not it notices them.
    double alarms_m_;
    /// A circle round the herd.
    Vec2 middle_;
    double spread_m_ = 0;
    double quiet_s_;
};

} // namespace ochre
