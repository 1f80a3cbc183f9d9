#include "sim/rules/lives/lives.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/people.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/lives/membership.hpp"
#include "sim/rules/things/stores.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

/// The chance of each sort of death on one day.
struct Odds {
    double illness = 0;
    double old_age = 0;
};

Odds odds_at(const Hazard& hazard, double age) {
    return {(hazard.infant * exponential(std::max(-60.0, -hazard.eases * age)) + hazard.steady) /
                365,
            hazard.senile * exponential(std::min(60.0, hazard.grows * age)) / 365};
}

bool conceives(const LifeCourse& life, double age, Dice& dice) {
    return age >= life.fertile_from_y && age < life.fertile_to_y &&
           dice.chance(1 / life.conceives_in_days);
}

void end_soul(World& world, EntityId person, SoulIndex index, Cause cause) {
    Soul& soul = world.band_of(person).chronicle.souls.at(index);
    soul.died = world.now;
    soul.cause = cause;
    soul.died_at = world.place_of(person);
    world.report(person, fact::LifeEnded{index});
}

void lose_infant(World& world, EntityId carer, SoulIndex infant, Cause cause) {
    Person& person = world.people[carer];
    std::erase(person.life.infants, infant);
    person.life.barren_until = std::min(person.life.barren_until, world.now + 60 * one_day);
    person.physique.spirits *= 0.3;
    end_soul(world, carer, infant, cause);
    world.report(carer,
                 event::InfantDied{cause, world.band_of(carer).chronicle.souls.at(infant).name});
}

void give_birth(World& world, EntityId id, Dice& dice) {
    Life& life = world.people[id].life;
    Chronicle& chronicle = world.band_of(id).chronicle;
    std::vector<Soul>& souls = chronicle.souls;
    const Soul child = newborn(world, chronicle, life.soul, life.sire, dice);
    life.due = never;
    life.barren_until = world.now + span_of(world.life_course().barren_days, one_day);
    life.infants.push_back(static_cast<SoulIndex>(souls.size()));
    souls.push_back(child);
    world.report(id, event::Born{child.name});
}

void wean(World& world, EntityId carer, SoulIndex index) {
    std::erase(world.people[carer].life.infants, index);
    const EntityId id = embody(world, world.people[carer].band, index, world.band_of(carer).camp);
    world.people[id].life.bonds[carer] = 80;
    world.people[carer].life.bonds[id] = 80;
    world.report(id, event::Weaned{carer});
}

void nurse(World& world, EntityId carer, SoulIndex index, Dice& dice) {
    const Soul& soul = world.band_of(carer).chronicle.souls.at(index);
    const double age = ratio(world.now - soul.born, one_year);
    if (dice.chance(odds_at(world.life_course().hazard, age).illness *
                    by_traits(world.content, soul.nature, &Trait::frailty))) {
        lose_infant(world, carer, index, Cause::illness);
    } else if (world.people[carer].physique.fat_kg < 1 && dice.chance(0.1)) {
        lose_infant(world, carer, index, Cause::hunger);
    } else if (age >= world.life_course().weaned_y && !world.band_of(carer).journey.takes(carer) &&
               (world.setting.is_flat() || summer_of(world.now) > 0.3)) {
        // In summer, so that there is time to make its clothes.

        wean(world, carer, index);
    }
}

void come_of_age(World& world, EntityId id, SoulIndex soul) {
    world.report(id, event::CameOfAge{});
    Chronicle& chronicle = world.band_of(id).chronicle;
    if (world.is_played(world.people[id].band) &&
        chronicle.souls.at(soul).generation >= world.balance.victory.generation &&
        !std::exchange(chronicle.won, true)) {
        world.report(id, event::Won{});
    }
}

void try_for_child(World& world, EntityId id, Dice& dice) {
    Person& woman = world.people[id];
    Life& life = woman.life;
    const Band& band = world.band_of(id);
    const auto expected = std::ranges::count_if(
        band.members, [&](EntityId each) { return world.people[each].life.due != never; });
    if (world.belongs(life.mate, woman.band) && world.now >= life.barren_until &&
        woman.physique.fat_kg >
            world.balance.society.conceives_from_fat * world.species_of(id).fat_kg &&
        band.count() + expected < largest_band &&
        conceives(world.life_course(), age_y(world, woman), dice) &&
        distance(world.place_of(id), world.place_of(life.mate)) < 1000) {
        life.due = world.now + span_of(world.life_course().pregnant_days, one_day);
        life.sire = world.people[life.mate].life.soul;
        world.report(id, event::Conceived{life.mate});
    }
}

void live_their_day(World& world, EntityId id) {
    Person& person = world.people[id];
    const LifeCourse& course = world.life_course();
    const double age = age_y(world, person);
    const Odds odds = odds_at(course.hazard, age);
    const double frailty = by_traits(world.content, person.life.nature, &Trait::frailty);
    Dice dice = world.dice(id, "life");
    follow_age(world, person);
    take_risk(world, id, Trouble::fate, odds.illness * frailty, dice);
    take_risk(world, id, age < course.old_y ? Trouble::fate : Trouble::age, odds.old_age * frailty,
              dice);
    if (const Turns since = world.now - person.life.born - span_of(course.grown_y, one_year);
        since >= Turns{} && since < one_day) {
        come_of_age(world, id, person.life.soul);
    }
    if (world.now >= person.life.due) {
        give_birth(world, id, dice);
    } else if (person.life.nature.female && person.life.due == never) {
        try_for_child(world, id, dice);
    }
    // A copy, since weaning adds a person.
    for (const SoulIndex infant : std::vector(person.life.infants)) {
        nurse(world, id, infant, dice);
    }
}

void lose_lore(World& world, EntityId dead) {
    for (const auto& [skill, level] : world.people[dead].skills) {
        const SkillId lore = skill;
        // With discovery, it is the craft that is missed.
        if (world.content[lore].lore && !world.setting.discovery &&
            std::ranges::none_of(world.band_of(dead).members, [&](EntityId id) {
                return world.is_alive(id) && knows(world.content, world.people[id], lore);
            })) {
            world.report(dead, event::LoreLost{lore});
        }
    }
}

/// Their things are left lying, but for what they wore if `with_clothes`.
void remove_remains(World& world, EntityId person, bool with_clothes) {
    const Vec3 point = position_of(world, person);
    for (Lot lot : std::exchange(world.people[person].carried, {})) {
        if (std::exchange(lot.worn, false) && with_clothes) {
            world.ledger.debit(lot.stack());
        } else {
            pile_up(world, lot, point + Vec3{1.5, 0.3, 0});
        }
    }
    remove_person(world, person);
}

} // namespace

void set_age(World& world, EntityId person, double years) {
    Life& life = world.people[person].life;
    life.born = world.now - span_of(years, one_year);
    follow_age(world, world.people[person]);
    world.band_of(person).chronicle.souls.at(life.soul).born = life.born;
}

void mourn(World& world, EntityId person, const event::Died& death) {
    if (!world.people.has(person)) {
        return;
    }
    Life& life = world.people[person].life;
    end_soul(world, person, life.soul, death.cause);
    life.due = never;
    for (const EntityId id : world.band_of(person).members) {
        Person& other = world.people[id];
        const auto bond = other.life.bonds.find(person);
        other.physique.spirits *=
            bond != other.life.bonds.end() ? mix(0.9, 0.2, ramp(0, 100, bond->second)) : 1;
        other.life.mate = other.life.mate == person ? EntityId{} : other.life.mate;
    }
    for (const SoulIndex infant : std::vector(life.infants)) {
        if (const EntityId foster = foster_parent(world, world.people[person].band)) {
            world.people[foster].life.infants.push_back(infant);
        } else {
            lose_infant(world, person, infant, Cause::hunger);
        }
    }
    life.infants.clear();
    lose_lore(world, person);
}

void bury(World& world, EntityId person, bool in_clothes) {
    const Vec3 point = position_of(world, person);
    world.report(person, fact::Buried{});
    remove_remains(world, person, in_clothes);
    if (world.life_course().grave) {
        add_built(world, world.life_course().grave, point);
    }
}

void live_a_day(World& world) {
    for (const EntityId id : world.people.all_ids()) {
        const Turns died = world.band_of(id).chronicle.souls.at(world.people[id].life.soul).died;
        if (world.is_alive(id)) {
            live_their_day(world, id);
        } else if (!world.controllers.has(id) &&
                   world.now > died + world.balance.society.unburied) {
            remove_remains(world, id, true);
        }
    }
}

void mark_birthdays(World& world) {
    for (const auto& row : world.people) {
        if (world.is_alive(row.id)) {
            world.report(row.id, event::Birthday{});
        }
    }
}

LifeTable life_table(const LifeCourse& life, int lives, Dice dice) {
    constexpr int oldest_days = 120 * 365;
    std::vector<double> dies(oldest_days);
    for (int day = 0; day < oldest_days; ++day) {
        const Odds odds = odds_at(life.hazard, day / 365.0);
        dies[day] = odds.illness + odds.old_age;
    }
    LifeTable table;
    double gaps = 0;
    for (int i = 0; i < lives; ++i) {
        int day = 0;
        for (double last_birth = 0; day < oldest_days && !dice.chance(dies[day]); ++day) {
            if ((last_birth == 0 || day > last_birth + life.barren_days) &&
                conceives(life, day / 365.0, dice)) {
                const double birth = day + life.pregnant_days;
                table.between_births_y += last_birth > 0 ? (birth - last_birth) / 365 : 0;
                gaps += last_birth > 0 ? 1 : 0;
                last_birth = birth;
            }
        }
        table.expectancy_y += day / 365.0 / lives;
        table.share_grown += day >= 365 * life.grown_y ? 1.0 / lives : 0;
    }
    table.between_births_y /= std::max(1.0, gaps);
    return table;
}

double yearly_hazard(const Hazard& hazard, double age) {
    const Odds odds = odds_at(hazard, age);
    return 365 * (odds.illness + odds.old_age);
}

} // namespace ochre
