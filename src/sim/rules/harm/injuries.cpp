#include "sim/rules/harm/injuries.hpp"

#include "sim/queries/nearby.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/people/bonds.hpp"

namespace ochre {
namespace {

constexpr std::size_t most_injuries = 12;

bool bleed_a_minute(World& world, EntityId id, Physique& physique) {
    double lost = 0;
    for (Injury& injury : physique.injuries) {
        lost += injury.bleeding;
        injury.bleeding =
            injury.bleeding > 0.01
                ? injury.bleeding * (injury.depth > world.balance.wounds.gapes_from ? 0.99 : 0.97)
                : 0;
    }
    if (lost > 0) {
        drain_health(world, id, lost, Cause::bleeding);
    }
    return lost > 0;
}

/// From 0 to 1: of one who is starved, small or old. The small and the old who are well fed come
/// through what kills the starved, if nothing else ails them.
double weakness_of(const World& world, EntityId id) {
    constexpr double of_age = 0.55;
    const Person& person = world.people[id];
    const double fat_kg = world.species_of(id).fat_kg;
    return std::min(1.0, ramp(0.7 * fat_kg, 0.2 * fat_kg, person.physique.fat_kg) +
                             of_age * std::max(ramp(0.9, 0.55, person.life.size),
                                               ramp(0.95, 0.7, person.life.vigour)));
}

/// True if it does harm.
bool ail_a_minute(World& world, EntityId id, Person& person, const Illness& illness) {
    const Ailment& ailment = world.content[illness.ailment];
    const Cause natural = ailment.from == Trouble::age ? Cause::old_age : Cause::illness;
    const Cause cause = ailment.poison ? Cause::poison : natural;
    if (world.now == illness.from) {
        world.report(id, event::FellIll{illness.ailment});
        world.report(id, fact::Alarmed{cause});
    }
    for (const auto& [need, per_h] :
         {std::pair{Need::water, ailment.water_per_h}, {Need::food, ailment.food_per_h}}) {
        person.needs[need] = std::max(0.0, person.needs[need] - per_h / 60);
    }
    if (ailment.health_per_h > 0 &&
        !drain_health(world, id,
                      illness.doses * ailment.health_per_h *
                          mix(1, ailment.on_the_weak, weakness_of(world, id)) / 60,
                      cause)) {
        return true;
    }
    if (world.now >= illness.until) {
        world.report(id, event::Recovered{illness.ailment});
    }
    return ailment.health_per_h > 0;
}

void dress(const World& world, Injury& injury, const Effect& effect) {
    injury.bleeding = effect.stanches ? 0 : injury.bleeding;
    injury.splinted = injury.splinted || (effect.splints && injury.broken);
    if (effect.cleans) {
        injury.depth = injury.is_festering(world.now)
                           ? std::max(injury.depth, world.balance.wounds.scars_from)
                           : injury.depth;
        injury.dirty = false;
        injury.festers_at = never;
    }
}

} // namespace

BodyPart part_hit(const World& world, EntityId person, Hit hit) {
    switch (hit) {
    case Hit::head:
        return BodyPart::head;
    case Hit::chest:
        return BodyPart::torso;
    case Hit::leg:
        return BodyPart::legs;
    case Hit::flank:
        break;
    }
    double roll = Dice(world.setting.terrain.seed, "part", person.number(), world.now.count,
                       world.people[person].physique.injuries.size())
                      .fraction();
    for (const BodyPart part : all_of<BodyPart>()) {
        roll -= skin_share[part];
        if (roll < 0) {
            return part;
        }
    }
    return BodyPart::torso;
}

double past_armour(const Content& content, const Person& person, BodyPart part) {
    double through = 1;
    for (const Lot& lot : person.carried) {
        const Garment& garment = content[lot.item].wear;
        through *= lot.worn && garment.covers[part] ? 1 - garment.armour : 1;
    }
    return through;
}

void injure(World& world, EntityId person, double damage, BodyPart part, Edge edge) {
    constexpr double least = 2;
    if (damage < least || !world.is_alive(person)) {
        return;
    }
    Physique& physique = world.people[person].physique;
    Dice dice(world.setting.terrain.seed, "injury", person.number(), world.now.count,
              physique.injuries.size());
    const bool open = edge != Edge::blunt;
    Injury injury{.part = part,
                  .depth = damage,
                  .unhealed = damage,
                  .bleeding = open ? damage * (edge == Edge::sharp ? 0.008 : 0.012) : 0,
                  .dirty = open};
    if (open && dice.chance(mix(0.5, 0.1, physique.hygiene / 100))) {
        injury.festers_at = next_multiple(world.now + one_day, one_hour);
    }
    injury.broken = dice.chance(open ? 0.3 * ramp(30, 70, damage) : ramp(15, 45, damage));
    if (injury.broken) {
        world.report(person, event::Fractured{});
    }
    add_injury(physique, injury);
}

void add_injury(Physique& physique, const Injury& injury) {
    if (physique.injuries.size() == most_injuries) {
        physique.injuries.erase(std::ranges::min_element(physique.injuries, {}, &Injury::unhealed));
    }
    physique.injuries.push_back(injury);
}

void take_risk(World& world, EntityId person, const Risk& risk, Dice& dice) {
    if (!risk.ailment) {
        return;
    }
    const Ailment& ailment = world.content[risk.ailment];
    const bool from_dirt =
        !ailment.poison && ailment.from != Trouble::fate && ailment.from != Trouble::age;
    const double hygiene = world.people[person].physique.hygiene;
    if (dice.chance(risk.chance * (from_dirt ? mix(1.5, 1, ramp(0, 60, hygiene)) : 1))) {
        fall_ill(world, person, risk.ailment);
    }
}

void take_risk(World& world, EntityId person, Trouble trouble, double chance, Dice& dice) {
    const auto& ailments = world.content.all<Ailment>();
    const auto sharing = static_cast<double>(std::ranges::count(ailments, trouble, &Ailment::from));
    for (const Ailment& ailment : ailments) {
        if (ailment.from == trouble) {
            take_risk(world, person, {ailments.id_of(ailment), chance / sharing}, dice);
        }
    }
}

void fall_ill(World& world, EntityId person, AilmentId id) {
    constexpr int most_doses = 20;
    std::vector<Illness>& illnesses = world.people[person].physique.illnesses;
    const Ailment& ailment = world.content[id];
    const Turns from = next_multiple(world.now + span_of(ailment.onset_h, one_hour), one_minute);
    const auto had = std::ranges::find(illnesses, id, &Illness::ailment);
    if (had == illnesses.end()) {
        illnesses.push_back({id, from, from + span_of(ailment.lasts_h, one_hour)});
    } else if (ailment.poison) {
        had->doses = std::min(most_doses, had->doses + 1);
    }
}

void cure(World& world, EntityId person, AilmentId id) {
    std::vector<Illness>& illnesses = world.people[person].physique.illnesses;
    if (const auto had = std::ranges::find(illnesses, id, &Illness::ailment);
        had != illnesses.end()) {
        const bool was_felt = world.now >= had->from;
        illnesses.erase(had);
        if (was_felt) {
            world.report(person, event::Recovered{id});
        }
    }
}

bool would_treat(const World& world, const Person& person, const Effect& effect) {
    return std::ranges::any_of(person.physique.injuries,
                               [&](const Injury& injury) {
                                   return (effect.stanches && injury.bleeding > 0) ||
                                          (effect.cleans && injury.dirty) ||
                                          (effect.splints && injury.broken && !injury.splinted);
                               }) ||
           std::ranges::any_of(person.physique.illnesses, [&](const Illness& illness) {
               return world.now >= illness.from && contains(effect.cures, illness.ailment);
           });
}

void take_effect(World& world, EntityId person, const Effect& effect) {
    constexpr double shared_m = 20;
    const auto lift = [](double& level, double by) {
        level = std::clamp(level + by, 0.0, full_need);
    };
    Physique& physique = world.people[person].physique;
    for (Injury& injury : physique.injuries) {
        dress(world, injury, effect);
    }
    for (Illness& illness : physique.illnesses) {
        if (world.now >= illness.from && contains(effect.cures, illness.ailment)) {
            illness.until = world.now + Turns{(illness.until - world.now).count / 2};
        }
    }
    double& health = world.creatures[person].health;
    health = std::min(world.species_of(person).health, health + effect.health);
    lift(world.people[person].needs[Need::warmth], effect.warmth);
    lift(physique.hygiene, effect.hygiene);
    lift(physique.spirits, effect.spirits);
    for (const EntityId id : effect.shared ? people_near(world, world.place_of(person), shared_m)
                                           : std::vector<EntityId>()) {
        if (id != person) {
            lift(world.people[id].physique.spirits, effect.spirits);
            strengthen_bond(world, person, id, 1);
        }
    }
}

bool suffer(World& world, EntityId id, Person& person) {
    bool harmed = bleed_a_minute(world, id, person.physique);
    for (const Illness& illness : person.physique.illnesses) {
        if (world.now >= illness.from && world.is_alive(id)) {
            harmed = ail_a_minute(world, id, person, illness) || harmed;
        }
    }
    std::erase_if(person.physique.illnesses,
                  [&](const Illness& illness) { return world.now >= illness.until; });
    return harmed;
}

void heal_injuries(World& world, EntityId id, Person& person) {
    Physique& physique = person.physique;
    for (Injury& injury : physique.injuries) {
        if (world.now == injury.festers_at) {
            Dice dice = world.dice(id, "fever");
            world.report(id, event::Festered{});
            take_risk(world, id, Trouble::wounds, 1, dice);
        } else if (world.now >= injury.festers_at + world.balance.wounds.festers) {
            dress(world, injury, {.cleans = true});
        } else if (!injury.is_festering(world.now) && injury.bleeding == 0) {
            const double knits =
                injury.depth / world.balance.wounds.knits_in_h * (injury.splinted ? 2 : 1);
            injury.unhealed = std::max(
                0.0, injury.unhealed - (injury.broken ? knits : world.balance.wounds.closes_per_h));
        }
        physique.scars[injury.part] += injury.unhealed == 0 &&
                                               injury.depth >= world.balance.wounds.scars_from &&
                                               !injury.broken
                                           ? 1
                                           : 0;
    }
    std::erase_if(physique.injuries, [](const Injury& injury) { return injury.unhealed == 0; });
}

} // namespace ochre
