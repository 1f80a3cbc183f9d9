#include "sim/animals/senses.hpp"

#include "sim/animals/dens.hpp"
#include "sim/animals/herds.hpp"
#include "sim/animals/lookout.hpp"
#include "sim/animals/packs.hpp"
#include "sim/creatures/harm.hpp"
#include "sim/people/alarm.hpp"
#include "sim/things/things.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

/// A calm animal that first notices a threat this near is surprised.
constexpr double startles_m = 8;
/// A pack attacks anyone this near, hungry or not.
constexpr double provokes_m = 12;
constexpr double company_m = 25;
constexpr Turns wary_after_rout = 5 * one_day;

struct Meeting {
    EntityId other;
    EntityId member;
};

/// The nearest person or predator that the herd notices.
Nearest<Meeting> nearest_threat(const World& world, const Herd& herd, Lookout& lookout) {
    Nearest<Meeting> threat{1e9};
    const auto meet = [&](EntityId other, EntityId member, double apart) {
        if (lookout.notices(other, apart)) {
            threat.offer({other, member}, apart);
        }
    };
    lookout.check_people(meet);
    for (const auto& row : world.herds) {
        if (!contains(world.content[row.component.species].prey, herd.species)) {
            continue;
        }
        const Leeway leeway = leeway_of(world, row.id);
        for (const EntityId hunter : row.component.members) {
            if (const auto [apart, member] = lookout.check(hunter, leeway); member) {
                meet(hunter, member, apart);
            }
        }
    }
    return threat;
}

void watch_for_threats(World& world, EntityId id, Lookout& lookout) {
    const Herd& herd = world.herds[id];
    const auto [apart, meeting] = nearest_threat(world, herd, lookout);
    if (meeting.other && herd.is_calm()) {
        flee(world, id, world.place_of(meeting.other));
        if (apart < startles_m) {
            surprise(world, meeting.member);
        }
    }
}

/// Away from any fire, and either alone or in the dark.
bool is_easy_prey(const World& world, EntityId person) {
    const Vec2 place = world.place_of(person);
    const auto company = std::ranges::count_if(world.people, [&](const auto& row) {
        return world.is_alive(row.id) && distance(world.place_of(row.id), place) < company_m;
    });
    return company == 1 || is_dark(world.now, place);
}

void watch_for_people(World& world, EntityId id, Lookout& lookout) {
    Nearest<EntityId> nearest{1e9};
    lookout.check_people([&](EntityId person, EntityId member, double apart) {
        if (apart < provokes_m || lookout.notices(person, apart)) {
            nearest.offer(person, apart);
        }
        notice_predator(world, person, member, apart);
    });
    const Herd& pack = world.herds[id];
    const auto [apart, person] = nearest;
    if (!person || !pack.is_calm()) {
        return;
    }
    const Vec2 place = world.place_of(person);
    const bool dares = world.now >= pack.wary_until && !is_warded(world, place) &&
                       contains(world.content[pack.species].prey, world.creatures[person].species);
    const bool tempted = world.now >= pack.hungry_at && is_easy_prey(world, person);
    const Cave* den = den_of(world, pack);
    const bool at_home =
        den != nullptr && den->covers(place_of_herd(world, pack)) && world.now >= pack.wary_until;
    if (at_home && !den->covers(place)) {
        return;
    }
    if (dares && (apart < provokes_m || tempted)) {
        hunt(world, id, person);
    } else if (!(at_home && dares) &&
               apart < (pack.mood == Mood::feeding ? provokes_m : danger_m)) {
        flee(world, id, place);
    }
}

void look_soon(World& world, EntityId herd) {
    world.wake(Duty::sense, herd, next_multiple(world.now, one_second));
}

} // namespace

void sense_surroundings(World& world) {
    world.agenda.serve(Duty::sense, world.now, [&](EntityId id) {
        Lookout lookout(world, id);
        if (world.content[world.herds[id].species].prey.empty()) {
            watch_for_threats(world, id, lookout);
        } else {
            watch_for_people(world, id, lookout);
        }
        // If it has begun to run, it has been roused already.
        if (world.agenda[Duty::sense].turn_of(id) == never) {
            world.wake(Duty::sense, id, lookout.next_look());
        }
    });
}

void rouse_senses(World& world) {
    for (const auto& row : world.herds) {
        look_soon(world, row.id);
    }
}

void rouse_senses(World& world, EntityId runner) {
    const auto& prey = world.content[world.herds[runner].species].prey;
    for (const auto& [id, herd] : world.herds) {
        if (id == runner || contains(prey, herd.species)) {
            look_soon(world, id);
        }
    }
}

bool keeps_fleeing(World& world, EntityId herd) {
    const Herd& fleeing = world.herds[herd];
    if (fleeing.mood != Mood::fleeing) {
        return false;
    }
    Lookout lookout(world, herd);
    if (const EntityId threat = nearest_threat(world, fleeing, lookout).found.other) {
        flee(world, herd, world.place_of(threat));
        return true;
    }
    // It is calm again only once all have stopped, or it would outrun what others allow for.
    const bool running = std::ranges::any_of(
        fleeing.members, [&](EntityId member) { return world.bodies[member].until > world.now; });
    if (running) {
        world.wake(Duty::move, herd, world.now + 2 * one_second);
    }
    return running;
}

void answer_attack(World& world, EntityId herd, EntityId victim, EntityId culprit) {
    const Herd& attacked = world.herds[herd];
    const Species& species = world.content[attacked.species];
    const Vec2 threat = world.place_of(culprit);
    if (species.prey.empty()) {
        if (attacked.is_calm()) {
            flee(world, herd, threat);
        }
    } else if (world.creatures[victim].health < 0.6 * species.health) {
        rout(world, herd, threat, wary_after_rout);
    } else if (attacked.is_calm() && world.is_alive(culprit)) {
        hunt(world, herd, culprit);
    }
}

} // namespace ochre
