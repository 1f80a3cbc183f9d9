#include "sim/physique/wellbeing.hpp"

#include "sim/people/inventory.hpp"
#include "sim/physique/effort.hpp"
#include "sim/physique/exposure.hpp"
#include "sim/physique/injuries.hpp"

namespace ochre {
namespace {

void live_an_hour(World& world, EntityId id, Person& person) {
    constexpr double even_spirits = 55;
    constexpr double drifts = 0.04;
    constexpr double dirt_per_h = 0.2;
    Physique& physique = person.physique;
    double level = even_spirits;
    for (const double feeling : feelings_of(world, id).values) {
        level += feeling;
    }
    physique.spirits = mix(physique.spirits, std::clamp(level, 0.0, full_need), drifts);
    physique.hygiene = std::max(0.0, physique.hygiene - dirt_per_h * effort_of(world, id, person));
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
        -25 * ramp(35, 0, std::min(own.needs[Need::food], own.needs[Need::water]));
    feelings[Feeling::cold] = -25 * ramp(90, 30, own.needs[Need::warmth]);
    feelings[Feeling::weariness] = -15 * ramp(30, 0, own.needs[Need::rest]);
    feelings[Feeling::dirt] = -12 * ramp(40, 0, physique.hygiene);
    feelings[Feeling::damp] = -10 * own.wetness;
    feelings[Feeling::fireside] = 10 * physique.fireside;
    feelings[Feeling::company] = has_company(world, person) ? 6 : 0;
    feelings[Feeling::art] = std::min(20.0, comforts_at(world, world.place_of(person)).spirits);
    for (const Injury& injury : physique.injuries) {
        feelings[Feeling::pain] -= injury.unhealed / 2;
    }
    for (const Illness& illness : physique.illnesses) {
        feelings[Feeling::sickness] -= world.now >= illness.from ? 15 : 0;
    }
    for (const Lot& lot : own.carried) {
        feelings[Feeling::finery] += lot.worn ? world.content[lot.item].wear.spirits : 0;
    }
    return feelings;
}

bool has_company(const World& world, EntityId person) {
    constexpr double talks_m = 20;
    return std::ranges::any_of(world.people, [&](const auto& row) {
        return row.id != person && world.is_alive(row.id) &&
               distance(world.place_of(row.id), world.place_of(person)) < talks_m;
    });
}

void tend_wellbeing(World& world) {
    for (auto& [id, person] : world.people) {
        if (world.is_alive(id)) {
            live_an_hour(world, id, person);
        }
    }
}

} // namespace ochre
