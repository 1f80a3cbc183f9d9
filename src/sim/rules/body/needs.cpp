#include "sim/rules/body/needs.hpp"

#include "sim/queries/diet.hpp"
#include "sim/queries/effort.hpp"
#include "sim/queries/people.hpp"
#include "sim/rules/body/exposure.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/harm/injuries.hpp"

namespace ochre {
namespace {

constexpr double minutes_in_hour = 60;

Distress distress_at(double level, const NeedRates& rates) {
    if (level > rates.critical) {
        return Distress::none;
    }
    return level > 0 ? Distress::critical : Distress::empty;
}

/// How fast each need drains, against its usual rate.
ForEach<Need, double> strains_on(const World& world, const Person& person, double effort) {
    const double heat = effort + shivering(person);

    const double sweat = 0.12 * std::max(0.0, effort - 1.5) + ramp(28, 42, person.feels_c);
    const Life& life = person.life;
    const double drain = world.difficulty().drain;
    const double mouths = mouths_of(world, life);
    const double made = heat * by_traits(world.content, life.nature, &Trait::warmth);
    return {{drain * (1 + sweat), drain * mouths * heat, 1 / life.vigour,
             std::max(-1.0, heat_deficit(exposure_felt(person), made) / 100)}};
}

/// Burns fat, the more as the stomach empties, and lays it down again in plenty. Takes off `wanted`
/// what that spares. True while any is left.
bool draw_on_fat(const World& world, Person& person, const Species& species, double& wanted) {
    constexpr double lays_down = 0.015;
    const Balance::Leanness& leanness = world.balance.leanness;
    Physique& physique = person.physique;
    double& food = person.needs[Need::food];
    const double drawn =
        physique.fat_kg > 0 ? wanted * leanness.draws * ramp(leanness.draws_below, 0, food) : 0;
    wanted -= drawn;
    const double short_by =
        world.balance.body.starving_thrift * (drawn + std::max(0.0, wanted - food));
    const double spare = food > 55 && physique.fat_kg < species.fat_kg ? lays_down : 0;
    physique.kcal_spent += (std::min(wanted, food) + short_by) * kcal_per_point;
    physique.fat_kg =
        std::max(0.0, physique.fat_kg + (spare - short_by) * kcal_per_point / kcal_per_kg_of_fat);
    if (physique.protein_kcal > 0) {
        physique.protein_kcal = std::max(
            0.0, physique.protein_kcal - leanness.protein_kcal * mouths_of(world, person.life) /
                                             (24 * minutes_in_hour));
    }
    food -= spare;
    return physique.fat_kg > 0;
}

/// False if the person has died.
bool drain(World& world, EntityId id, Person& person, const Species& species, Need need,
           double strain) {
    const NeedRates& rates = species.needs[need];
    double lost = strain * full_need / (rates.lasts_h * minutes_in_hour);
    const bool spared = need == Need::food && draw_on_fat(world, person, species, lost);
    double& level = person.needs[need];
    level = std::clamp(level - lost, 0.0, full_need);
    const Distress distress = distress_at(level, rates);
    const Distress before = std::exchange(person.distress[need], distress);
    if (distress != before && distress != Distress::none && before != Distress::empty) {
        world.report(id, fact::Alarmed{cause_of(need)});
    }
    return level > 0 || spared || rates.kills_in_h == 0 ||
           drain_health(world, id, species.health / (rates.kills_in_h * minutes_in_hour),
                        cause_of(need));
}

void live_a_minute(World& world, EntityId id, Person& person, Creature& creature) {
    const Species& species = world.content[creature.species];
    const Action* doing = work_in_hand(world, person);
    const bool restoring = doing != nullptr && doing->handler == Handler::restore;
    const bool asleep = is_asleep(world, person);
    const ForEach<Need, double> strains = strains_on(world, person, effort_of(world, id, person));
    person.physique.walked_m += 60 * length(world.bodies[id].motion(world.now));
    bool well = true;
    for (const Need need : all_of<Need>()) {
        if (restoring && doing->need == need) {
            continue;
        }
        if (!drain(world, id, person, species, need,
                   strains[need] * (asleep ? species.needs[need].asleep : 1))) {
            return;
        }
        well = well && person.distress[need] == Distress::none;
    }

    if (suffer(world, id, person) || !well || creature.health >= species.health) {
        return;
    }
    const bool at_ease = doing != nullptr && doing->is_restful();
    const double gain =
        person.life.vigour * species.health / (species.heals_in_h * minutes_in_hour);
    creature.health =
        std::min(species.health,
                 creature.health + (at_ease ? world.balance.body.heals_at_ease * gain : gain));
    person.physique.warned_at = std::max(person.physique.warned_at, creature.health);
}

} // namespace

double kcal_a_day(const World& world, EntityId person, double effort) {
    return world.difficulty().drain * mouths_of(world, world.people[person].life) * effort *
           full_need * kcal_per_point * 24 / world.species_of(person).needs[Need::food].lasts_h;
}

void drain_needs(World& world) {
    for (auto& [id, person] : world.people) {
        if (Creature& creature = world.creatures[id]; creature.alive()) {
            live_a_minute(world, id, person, creature);
        }
    }
}

} // namespace ochre
