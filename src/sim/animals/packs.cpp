#include "sim/animals/packs.hpp"

#include "sim/animals/herds.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/bodies/stride.hpp"
#include "sim/creatures/attacks.hpp"
#include "sim/things/things.hpp"

namespace ochre {
namespace {

constexpr double scents_prey_m = 1500;
constexpr double charges_from_m = 90;
constexpr Turns close_step{5};
constexpr Turns meal = 40 * one_minute;
constexpr Turns after_failure = 3 * one_hour;
/// The rest circle, waiting their chance.
constexpr std::size_t most_on_a_person = 2;

EntityId nearest_wild_prey(const World& world, const Herd& pack) {
    const Vec2 here = place_of_herd(world, pack);
    Nearest<EntityId> nearest{scents_prey_m};
    for (const auto& [id, herd] : world.herds) {
        if (contains(world.content[pack.species].prey, herd.species)) {
            const auto member = nearest_member(world, herd, here);
            nearest.offer(member.found, member.distance_m);
        }
    }
    return nearest.found;
}

void feed(World& world, EntityId id) {
    Herd& pack = world.herds[id];
    const Species& species = world.content[pack.species];
    const Vec2 kill = world.place_of(pack.quarry);
    for (const EntityId member : pack.members) {
        const Vec2 goal = kill + unit(world.place_of(member) - kill) * species.blow.reach_m;
        send(world, member, goal, species.trot_m_s, world.now);
    }
    pack.hungry_at = world.now + span_of(species.hungry_after_h, one_hour);
    set_mood(world, id, Mood::feeding, world.now + meal);
}

void finish_meal(World& world, Herd& pack) {
    for (std::size_t i = 0; i < 2 * pack.members.size() && world.carcasses.has(pack.quarry); ++i) {
        take_portion(world, pack.quarry);
    }
    pack.quarry = {};
}

void give_up(World& world, Herd& pack) {
    pack.hungry_at = std::max(pack.hungry_at, world.now + after_failure);
    pack.quarry = {};
}

/// One member's part in the chase. It makes for its post beside where the quarry is going.
void close_in(World& world, EntityId member, EntityId quarry, Vec2 post, double speed) {
    if (world.creatures[member].is_surprised(world.now)) {
        return;
    }
    const Vec2 ahead = world.bodies[quarry].place(world.now + close_step + one_turn);
    const Vec2 goal = ahead + post;
    world.animals[member].goal = goal;
    world.agenda.cancel(Duty::move, member);
    stride(world, member, goal, speed);
    if (is_in_reach(world, member, quarry, blow_of(world, member))) {
        face(world, member, world.place_of(quarry));
        start_strike(world, member);
    }
}

/// False if the pack has to give up.
bool chase(World& world, EntityId id) {
    Herd& pack = world.herds[id];
    const Species& species = world.content[pack.species];
    const Vec2 target = world.place_of(pack.quarry);
    const double gap_m = nearest_member(world, pack, target).distance_m;

    if (gap_m > charges_from_m) {
        for (const EntityId member : pack.members) {
            send(world, member, target, species.trot_m_s, world.now);
        }
        const double quiet_s = std::max(2.0, (gap_m - charges_from_m) / (2 * species.trot_m_s));
        set_mood(world, id, Mood::hunting, world.now + span_of(quiet_s, one_second));
        // Ground that they can't cross would hold them here for ever.
        return world.now < pack.hungry_at + one_hour;
    }

    const double touch_m = world.species_of(pack.quarry).radius_m + 0.85 * species.blow.reach_m;
    const bool person = world.people.has(pack.quarry);
    const Vec2 leaders_side = unit(place_of_herd(world, pack) - target);
    for (std::size_t i = 0; i < pack.members.size(); ++i) {
        const bool waits = person && i >= most_on_a_person;
        const Vec2 side = turned(leaders_side, (i % 2 == 0 ? -0.4 : 0.6) * static_cast<double>(i));
        close_in(world, pack.members[i], pack.quarry, side * (waits ? 5 : touch_m),
                 species.run_m_s);
    }
    set_mood(world, id, Mood::hunting, world.now + close_step);
    // Standing at bay is no running, though it can't last for ever either.
    const bool at_bay = gap_m < 2 * touch_m;
    return spend_breath(world, pack, at_bay ? Turns{2} : close_step);
}

} // namespace

bool goes_hunting(World& world, EntityId pack) {
    Herd& herd = world.herds[pack];
    if (herd.mood == Mood::feeding) {
        finish_meal(world, herd);
        return false;
    }
    if (herd.mood != Mood::hunting) {
        const bool hungry =
            world.now >= herd.hungry_at && !world.content[herd.species].prey.empty();
        const EntityId prey = hungry ? nearest_wild_prey(world, herd) : EntityId{};
        if (prey) {
            hunt(world, pack, prey);
        }
        return static_cast<bool>(prey);
    }

    if (world.is_alive(herd.quarry)) {
        const Vec2 target = world.place_of(herd.quarry);
        if (!is_warded(world, target) && chase(world, pack)) {
            return true;
        }
        give_up(world, herd);
        rout(world, pack, target, after_failure);
    } else if (world.bodies.has(herd.quarry)) {
        feed(world, pack);
    } else {
        give_up(world, herd);
        return false;
    }
    return true;
}

void hunt(World& world, EntityId pack, EntityId quarry) {
    Herd& herd = world.herds[pack];
    herd.quarry = quarry;
    herd.hungry_at = world.now;
    set_mood(world, pack, Mood::hunting, world.now);
}

void rout(World& world, EntityId pack, Vec2 threat, Turns wary_for) {
    Herd& herd = world.herds[pack];
    herd.wary_until = std::max(herd.wary_until, world.now + wary_for);
    herd.hungry_at = std::max(herd.hungry_at, world.now + one_hour);
    flee(world, pack, threat);
}

EntityId nearest_assailant(const World& world, Vec2 place, double range_m) {
    Nearest<EntityId> nearest{range_m};
    for (const auto& [id, herd] : world.herds) {
        if (herd.mood == Mood::hunting && world.people.has(herd.quarry)) {
            const auto member = nearest_member(world, herd, place);
            nearest.offer(member.found, member.distance_m);
        }
    }
    return nearest.found;
}

} // namespace ochre
