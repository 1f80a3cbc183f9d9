#include "sim/minds/animals/senses.hpp"

#include "sim/minds/animals/calm.hpp"
#include "sim/minds/animals/carrion.hpp"
#include "sim/minds/animals/defences.hpp"
#include "sim/minds/animals/herding.hpp"
#include "sim/minds/animals/hunts.hpp"
#include "sim/minds/animals/lookout.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/perception.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/wildlife.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

int company_of(const World& world, Vec2 place) {
    return static_cast<int>(people_near(world, place, world.balance.herds.company_m).size());
}

/// For a beast that hunts people, or holds a den or a kill against them.
void weigh_up(World& world, EntityId id, EntityId person, double apart_m) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const Vec2 place = world.place_of(person);
    const Cave* den = den_of(world, herd);
    const bool at_home = den != nullptr && den->covers(place_of_herd(world, herd));
    const bool dares = world.now >= herd.wary_until && !is_warded(world, place) &&
                       !is_by_torch(world, place) && !is_young(world, herd.members.front());
    const bool eats_people = species.has(Habit::hunts_people);
    const bool holds = at_home || is_heedless_of(world, herd, person);
    const bool tempted = eats_people && occurrence_about(world, herd.members.front()) == nullptr &&
                         !holds && herd.mood != Mood::stalking && !species.has(Habit::ambushes) &&
                         world.now >= herd.hungry_at + world.balance.herds.famished &&
                         (company_of(world, place) == 1 || is_dark(world.now, place));
    const bool provoked = apart_m < world.balance.herds.provokes_m &&
                          (!at_home || den->covers(place)) && (holds || eats_people) &&
                          (at_home || company_of(world, place) < 3);
    const bool bold = apart_m < world.balance.alarms.danger_m &&
                      occurrence_about(world, herd.members.front()) != nullptr;
    if (dares && (provoked || tempted || bold)) {
        eats_people ? hunt(world, id, person) : charge(world, id, person);
    } else if (apart_m < (holds || species.has(Habit::ambushes) ? world.balance.herds.provokes_m
                                                                : world.balance.alarms.danger_m)) {
        is_young(world, herd.members.front()) ? answer_threat(world, id, person)
                                              : flee(world, id, place);
    }
}

/// Grazers that all but notice someone stir stand and stare. It is the last warning before they
/// bolt.
bool would_look_up(const World& world, const Herd& herd, EntityId member, EntityId person) {
    const Species& species = world.content[herd.species];
    return is_leisurely(herd.mood) && herd.mood != Mood::hibernating && herd.course.empty() &&
           species.medium == Medium::land && !species.hunts() && !species.has(Habit::dens) &&
           species.mass_kg >= world.balance.hunting.game_from_kg &&
           world.bodies[person].until >= world.now &&
           perceives(world, member, person, world.balance.stalking.looks_up_at);
}

void look_up(World& world, EntityId id, EntityId person) {
    Herd& herd = world.herds[id];
    herd.threat = person;
    hold_still(world, herd);
    set_mood(world, id, Mood::watching, world.now + world.balance.stalking.watches);
}

void look_round(World& world, EntityId id, Lookout& lookout) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const bool eats_people = species.has(Habit::hunts_people);
    Nearest<EntityId> nearest{1e9};
    EntityId suspect;
    lookout.check_people([&](EntityId person, EntityId member, double apart) {
        const bool heedless = is_heedless_of(world, herd, person);
        const bool guards_food = heedless && species.has(Habit::steals_kills);
        const bool ignored = heedless && !guards_food;
        if (herd.is_calm() && !ignored && apart < nearest.distance_m &&
            ((eats_people && apart < world.balance.herds.provokes_m) ||
             perceives(world, member, person))) {
            nearest.offer(person, apart);
        } else if (!suspect && would_look_up(world, herd, member, person)) {
            suspect = person;
        }
        if ((eats_people || guards_food) && !is_young(world, member)) {
            world.report(person, fact::Menaced{member, apart});
        }
    });
    if (!nearest.found && suspect) {
        look_up(world, id, suspect);
    }
    if (!nearest.found || (herd.mood == Mood::stalking && world.people.has(herd.quarry))) {
        return;
    }
    const Cave* den = den_of(world, herd);
    if (eats_people || is_heedless_of(world, herd, nearest.found) ||
        (den != nullptr && den->covers(place_of_herd(world, herd)))) {
        weigh_up(world, id, nearest.found, nearest.distance_m);
    } else {
        answer_threat(world, id, nearest.found);
    }
}

} // namespace

void sense_surroundings(World& world) {
    world.agenda.serve(Duty::sense, world.now, [&](EntityId id) {
        // A tame one has nothing to fear from people, until it goes wild.
        if (world.herds[id].master) {
            world.herds[id].watched = true;
            world.wake(Duty::sense, id, world.now + 10 * one_minute);
            return;
        }
        Lookout lookout(world, id);
        look_round(world, id, lookout);
        if (!std::exchange(world.herds[id].watched, lookout.is_watched()) && lookout.is_watched()) {
            come_into_view(world, id);
        }
        // If its mood has changed, it has been roused already.
        if (world.agenda[Duty::sense].turn_of(id) == never) {
            world.wake(Duty::sense, id, lookout.next_look());
        }
    });
}

EntityId standing_threat(const World& world, EntityId id) {
    constexpr double pursued_within_m = 120;
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    if (const Animal* hunter = world.animals.find(herd.threat);
        hunter != nullptr && world.herds[hunter->herd].is_attacking() &&
        nearest_member(world, herd, world.place_of(herd.threat)).distance_m < pursued_within_m) {
        return herd.threat;
    }
    const EntityId person = nearest_person(world, place_of_herd(world, herd)).found;
    if (!person || herd.master) {
        return {};
    }
    const auto [apart, member] = nearest_member(world, herd, world.place_of(person));
    if (species.has(Habit::hunts_people)) {
        return apart < (is_young(world, member) ? world.balance.herds.provokes_m
                                                : world.balance.alarms.danger_m)
                   ? person
                   : EntityId{};
    }
    // It doesn't lose sight of someone just because they have crouched.
    return (person == herd.threat &&
            apart < (herd.mood == Mood::fleeing ? 0.5 : 0.7) * species.notices_m) ||
                   perceives(world, member, person)
               ? person
               : EntityId{};
}

void answer_attack(World& world, EntityId id, const fact::Attacked& attack) {
    const auto [victim, culprit] = attack;
    Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const Vec2 threat = world.place_of(culprit);
    const bool fights =
        species.has(Habit::hunts_people) || species.has(Habit::charges) || herd.is_attacking();
    if (herd.mood == Mood::held) {
        return;
    }
    // A man-eater has lost its fear.
    const double nerve = occurrence_about(world, victim) != nullptr ? 0.4 : 1;
    const bool beaten = !world.is_alive(victim) ||
                        world.creatures[victim].health <
                            nerve * world.balance.herds.beaten_below * full_health(world, victim);
    herd.threat = culprit;
    if (culprit == herd.master || (fights && beaten)) {
        rout(world, id, threat, world.balance.herds.wary);
    } else if (herd.is_attacking() || herd.mood == Mood::fleeing || !world.is_alive(culprit)) {
        return;
    } else if (fights && !is_young(world, herd.members.front())) {
        species.has(Habit::hunts_people) ? hunt(world, id, culprit) : charge(world, id, culprit);
    } else if (herd.mood != Mood::ringed || beaten) {
        flee(world, id, threat);
        if (world.is_alive(victim)) {
            world.wake(Duty::move, victim, world.now);
        }
    }
}

} // namespace ochre
