/// One look round by one herd. Besides who is in range now, it works out how long nobody else can
/// come into range, so that the herd need not look again before then.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

class Lookout {
public:
    Lookout(const World& world, EntityId herd);

    /// Calls `meet(person, member, distance)` for each living person who is near enough to matter,
    /// with the nearest member.
    void check_people(const auto& meet) {
        for (const auto& [id, person] : world_.people) {
            if (const auto [apart, member] = check(id, person); member) {
                meet(id, member, apart);
            }
        }
    }

    /// Whether anyone that it checked is near enough to see much of it.
    bool is_watched() const;
    /// A whole number of seconds on.
    Turns next_look() const;

private:
    Nearest<EntityId> check(EntityId id, const Person& person);

    const World& world_;
    const Herd& herd_;
    /// The most that the herd can do without looking again, and how long it is sure to keep still.
    double speed_m_s_ = 0;
    double still_s_ = 0;
    /// How long until it next decides, and how much nearer to anyone a member can get by then.
    double decides_s_ = 0;
    double strays_m_ = 0;
    /// Within which it might notice one who moves, and one who doesn't, or be noticed as a danger.
    double range_m_ = 0;
    double still_range_m_ = 0;
    /// A circle round the herd.
    Vec2 middle_;
    double spread_m_ = 0;
    double nearest_m_ = 1e9;
    double quiet_s_;
};

} // namespace ochre
