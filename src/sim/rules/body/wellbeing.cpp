#include "sim/rules/body/wellbeing.hpp"

#include "sim/queries/effort.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/rules/body/exposure.hpp"
#include "sim/rules/body/reserves.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/things/packs.hpp"

namespace ochre {
namespace {

void live_an_hour(World& world, EntityId id, Person& person) {
    Physique& physique = person.physique;
    double level = world.balance.body.even_spirits;
    for (const double feeling : feelings_of(world, id).values) {
        level += feeling;
    }
    physique.spirits = mix(physique.spirits, std::clamp(level, 0.0, full_need),
                           world.balance.body.spirits_drift_per_h);
    physique.hygiene = std::max(0.0, physique.hygiene - world.balance.body.dirt_per_h *
                                                            effort_of(world, id, person));
    heal_injuries(world, id, person);
    if (person.needs[Need::warmth] < 50) {
        Dice dice = world.dice(id, "chill");
        take_risk(world, id, Trouble::cold, 0.01 + 0.04 * person.wetness, dice);
    }
    // Backwards, since one may wear out.
    for (std::size_t i = person.carried.size(); i-- > 0;) {
        const Lot& lot = person.carried[i];
        if (const double days = world.content[lot.item].wear.lasts_days; lot.worn && days > 0) {
            wear_down(world, id, lot, 1 / (24 * days));
        }
    }
}

} // namespace

ForEach<Feeling, double> feelings_of(const World& world, EntityId person) {
    const Person& own = world.people[person];
    const Physique& physique = own.physique;
    ForEach<Feeling, double> feelings;
    feelings[Feeling::hunger] =
        -world.balance.feelings.hunger *
        ramp(35, 0, std::min(own.needs[Need::food], own.needs[Need::water]));
    feelings[Feeling::cold] = -world.balance.feelings.cold * ramp(90, 30, own.needs[Need::warmth]);
    feelings[Feeling::weariness] =
        -world.balance.feelings.weariness * ramp(30, 0, own.needs[Need::rest]);
    feelings[Feeling::dirt] = -world.balance.feelings.dirt * ramp(40, 0, physique.hygiene);
    feelings[Feeling::damp] = -world.balance.feelings.damp * own.wetness;
    feelings[Feeling::fireside] = world.balance.feelings.fireside * physique.fireside;
    feelings[Feeling::company] = has_company(world, person) ? world.balance.feelings.company : 0;
    feelings[Feeling::art] =
        std::min(world.balance.feelings.art, comforts_at(world, world.place_of(person)).spirits);
    feelings[Feeling::sickness] = -gloom_of_low_reserves(world.content, own);
    feelings[Feeling::memories] = mood_from_memories(world, own);
    for (const Injury& injury : physique.injuries) {
        feelings[Feeling::pain] -= injury.unhealed / 2;
    }
    for (const Illness& illness : physique.illnesses) {
        feelings[Feeling::sickness] -=
            world.now >= illness.from ? world.balance.feelings.sickness : 0;
    }
    for (const Lot& lot : own.carried) {
        feelings[Feeling::finery] += lot.worn ? world.content[lot.item].wear.spirits : 0;
    }
    return feelings;
}

void tend_wellbeing(World& world) {
    for (auto& [id, person] : world.people) {
        if (world.is_alive(id)) {
            live_an_hour(world, id, person);
        }
    }
}

} // namespace ochre
