#include "sim/queries/effort.hpp"

#include "sim/queries/burden.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"

namespace ochre {
namespace {

/// What illness, starvation, and wounds, most of all to these two parts, leave of the usual pace.
double fitness(const World& world, const Person& person, BodyPart limb, BodyPart end) {
    double pace = (person.needs[Need::food] > 0 ? 1 : 0.85) * person.life.vigour *
                  mix(0.5, 1, person.life.size);
    for (const Illness& illness : person.physique.illnesses) {
        pace *= world.now >= illness.from ? world.content[illness.ailment].pace : 1;
    }
    constexpr double elsewhere = 0.3;
    double hampered = 0;
    bool is_broken = false;
    for (const Injury& injury : person.physique.injuries) {
        const bool is_in_limb = injury.part == limb || injury.part == end;
        if (injury.broken && is_in_limb) {
            pace *= injury.splinted ? 0.75 : 0.5;
            is_broken = true;
        } else {
            hampered +=
                injury.unhealed * world.balance.wounds.hampers * (is_in_limb ? 1 : elsewhere);
        }
    }
    pace *= is_broken ? 1 : std::max(0.5, 1 - hampered);
    return std::max(0.25, pace);
}

} // namespace

double effort_of(const World& world, EntityId id, const Person& person) {
    constexpr double standing = 1.2;
    constexpr double per_m_s = 1.6;
    if (const Action* work = work_in_hand(world, person)) {
        return work->effort;
    }
    const Body& body = world.bodies[id];
    if (body.until < world.now || body.support == Support::air) {
        return standing;
    }
    const double laden =
        1 + weight_of(world.content, person.carried) / world.species_of(id).mass_kg;
    return standing + per_m_s * laden * length(body.velocity) / going_at(world, world.place_of(id));
}

double walking_pace(const World& world, EntityId id) {
    const Person& person = world.people[id];

    double pace =
        fitness(world, person, BodyPart::legs, BodyPart::feet) * burden_of(world, id).pace;
    if (const Lot* shoes = worn_on(world.content, person, WornOn::feet);
        shoes != nullptr && world.content[shoes->item].wear.snow > 0) {
        const double drag = snow_drag(world, world.place_of(id));
        pace *= (1 + drag) / (1 + drag * (1 - world.content[shoes->item].wear.snow));
    }
    return pace;
}

double working_pace(const World& world, const Person& person) {
    const double spirits = person.physique.spirits;
    return by_traits(world.content, person.life.nature, &Trait::work) *
           fitness(world, person, BodyPart::arms, BodyPart::hands) *
           mix(1, 0.75, ramp(50, 0, person.needs[Need::warmth])) *
           (1 - 0.2 * ramp(35, 0, spirits) + 0.1 * ramp(70, 100, spirits));
}

double swimming_range_m(const World& world, EntityId id) {
    return world.people[id].needs[Need::rest] / full_need * in_seconds(world.balance.water.swims) *
           world.species_of(id).walk_m_s * walking_pace(world, id) * going_in_water /
           toil_of_swimming(world, world.people[id]);
}

double stamina_each_turn(const World& world, EntityId id) {
    return full_need * seconds_per_turn / world.species_of(id).stamina_s;
}

double stamina_of(const World& world, EntityId id) {
    const Physique& physique = world.people[id].physique;
    const double each = stamina_each_turn(world, id);
    const Turns eased = std::max(physique.stamina_at, std::min(physique.sprints_until, world.now));
    const double least =
        std::max(0.0, physique.stamina - each * ratio(eased - physique.stamina_at, one_turn));
    return std::min(full_need, least + world.balance.body.stamina_returns * each *
                                           ratio(world.now - eased, one_turn));
}

} // namespace ochre
