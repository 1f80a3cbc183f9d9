#include "sim/queries/aim.hpp"

#include "sim/queries/effort.hpp"
#include "sim/queries/people.hpp"

namespace ochre {
namespace {

double skill_at_aiming(const World& world, EntityId person) {
    return level_of(world.content, world.people[person], Knack::aim);
}

double steadiness(const World& world, const Attack& attack) {
    return ramp(0, 1, ratio(attack.drawn, world.balance.aiming.steadies_in));
}

} // namespace

const Attack* aiming(const World& world, EntityId person) {
    const std::optional<Attack>& attack = world.creatures[person].attack;
    return attack && attack->is_aiming(world.now) ? &*attack : nullptr;
}

double scatter_of(const World& world, EntityId person, const Attack& attack) {
    return world.content[attack.weapon].missile.scatter *
           mix(1.5, 0.25, skill_at_aiming(world, person) / 100) *
           mix(1, world.balance.aiming.steadies_to, steadiness(world, attack));
}

Vec3 line_of_throw(const World& world, EntityId person, const Attack& attack) {
    const Balance::Aiming& aim = world.balance.aiming;
    const Body& body = world.bodies[person];
    if (attack.drawn == Turns{}) {
        return body.facing;
    }
    const double reach =
        mix(aim.novice_sway, aim.master_sway, skill_at_aiming(world, person) / 100) *
        mix(aim.winded_sway, 1, stamina_of(world, person) / full_need) * steadiness(world, attack);
    // A figure of eight, which passes through the mark twice in each round.
    const double phase = 1.7 * in_seconds(attack.drawn);
    return unit(body.facing +
                at_height(right_of(body.forward()) * sine(phase), 0.6 * sine(2 * phase)) * reach);
}

Turns foresight_of(const World& world, EntityId person) {
    const Balance::Aiming& aim = world.balance.aiming;
    const double share =
        (skill_at_aiming(world, person) - aim.arc_from) / std::max(1.0, 100 - aim.arc_from);
    return span_of(aim.longest_arc_s * std::sqrt(std::max(0.0, share)), one_second);
}

} // namespace ochre
