#include "sim/minds/animals/defences.hpp"

#include "sim/actions/attacks.hpp"
#include "sim/minds/animals/herding.hpp"
#include "sim/minds/animals/hunts.hpp"
#include "sim/minds/animals/senses.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/stride.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/harm/wounds.hpp"

namespace ochre {
namespace {

constexpr Turns one_dash = 6 * one_second;
/// From its last fright. One that is still running by then has found no way to its goal.
constexpr Turns longest_flight = 2 * one_minute;
constexpr Turns trampling_step{3};
/// Those that are this far ahead of the hindmost wait for it. It may be cornered for days.
constexpr double waits_ahead_m = 1000;
/// People see a ring for the danger that it is from this near.
constexpr double ring_warns_m = 15;

/// Straight away from the threat if it can, or else as near to that as it can.
Vec2 way_out(const World& world, Medium medium, Vec2 from, Vec2 threat) {
    const Vec2 away = unit(from - threat);
    const Land& land = world.land;
    if (medium == Medium::shore && land.water_depth(from) < 0.5) {
        return land.terrain().landward(from) * -1;
    }
    const auto is_open = [&](Vec2 way, double out_m) {
        return medium == Medium::land
                   ? land.going_at(from + way * out_m).is_passable()
                   : medium == Medium::air || land.water_depth(from + way * (out_m / 4)) > 0.4;
    };
    for (const double angle : {0.0, 0.7, -0.7, 1.4, -1.4, 2.0, -2.0}) {
        if (const Vec2 way = turned(away, angle); is_open(way, 16) && is_open(way, 40)) {
            return way;
        }
    }
    return away;
}

void back_off(World& world, EntityId id, Vec2 threat) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const Vec2 way = way_out(world, species.medium, place_of_herd(world, herd), threat);
    for (const EntityId member : herd.members) {
        send(world, member, {world.place_of(member) + way * 18, 1.5 * species.walk_m_s}, world.now);
    }
    set_mood(world, id, Mood::wary, world.now + 3 * one_second);
}

/// The adults stand in a ring, facing out, with the young inside, and strike at what comes in
/// reach.
void ring(World& world, EntityId id, EntityId threat) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const Vec2 middle = middle_of(world, herd);
    double adults = 0;
    for (const EntityId member : herd.members) {
        adults += is_young(world, member) ? 0 : 1;
    }
    const double radius_m = species.radius_m * (2 + adults / 3);
    double angle = 0;
    for (const EntityId member : herd.members) {
        const bool young = is_young(world, member);
        if (herd.mood != Mood::ringed) {
            const Vec2 place =
                young ? heading(member.index) * species.radius_m * 0.6 : heading(angle) * radius_m;
            send(world, member, {middle + place, species.trot_m_s}, world.now);
            angle += young ? 0 : full_turn / adults;
        } else if (!young && is_in_reach(world, member, threat, species.blow)) {
            face(world, member, world.place_of(threat));
            start_strike(world, member, threat);
        } else if (!young && world.bodies[member].until <= world.now) {
            face(world, member, world.place_of(member) * 2 - middle);
        }
    }
    set_mood(world, id, Mood::ringed, world.now + one_second);
    if (const auto [apart, member] = nearest_member(world, herd, world.place_of(threat));
        apart < ring_warns_m && world.people.has(threat)) {
        world.report(threat, fact::Menaced{member, apart});
    }
}

/// Whoever is in a stampede's way is run down. The rest of the herd parts round them.
void trample(World& world, const Herd& herd) {
    const Species& species = world.content[herd.species];
    for (const EntityId member : std::vector(herd.members)) {
        for (const EntityId person :
             people_near(world, world.place_of(member), species.radius_m + 0.7)) {
            if (world.bodies[member].until > world.now &&
                world.now >= world.creatures[person].hurt_at + 2 * world.balance.herds.stampede) {
                wound(world, person,
                      {species.blow.damage / harm_per_j(Edge::blunt), Edge::blunt, Hit::flank,
                       member});
            }
        }
    }
}

bool is_running(const World& world, const Herd& herd) {
    return std::ranges::any_of(
        herd.members, [&](EntityId member) { return world.bodies[member].until > world.now; });
}

/// One that has found no way out from among the huts forces one. Only a pen holds it.
bool breaks_out_of_camp(World& world, EntityId herd) {
    constexpr double among_m = 6;
    const auto is_by = [&](EntityId animal, const auto& is_wanted) {
        return any_near(
            world, Layer::structures, world.place_of(animal), among_m,
            [&](EntityId id) { return is_wanted(world.content[world.built[id].structure]); });
    };
    const auto is_hut = [](const Structure& kind) { return kind.room.sleeps > 0; };
    const auto is_pen = [](const Structure& kind) { return kind.joins || kind.trap.pens > 0; };
    if (world.herds[herd].mood != Mood::fleeing ||
        world.now < world.herds[herd].mood_since + longest_flight) {
        return false;
    }
    bool breaks = false;
    for (const EntityId member : world.herds[herd].members) {
        if (is_by(member, is_hut) && !is_by(member, is_pen) && barge_out(world, member)) {
            set_mood(world, herd, Mood::fleeing, world.bodies[member].until);
            // A new flight begins there, or in a large camp it would barge to and fro.
            world.herds[herd].mood_since = world.now;
            breaks = true;
        }
    }
    return breaks;
}

} // namespace

void flee(World& world, EntityId herd, Vec2 threat) {
    if (breaks_out_of_camp(world, herd)) {
        return;
    }
    Herd& fleeing = world.herds[herd];
    const Species& species = world.content[fleeing.species];
    const bool stampede = species.has(Habit::stampedes) && fleeing.members.size() > 2;
    const Vec2 here = world.place_of(nearest_member(world, fleeing, threat).found);
    const bool blind = stampede || (species.medium == Medium::land && !species.hunts() &&
                                    distance(here, threat) < world.balance.herds.panics_within_m);
    const Vec2 way = blind ? unit((stampede ? place_of_herd(world, fleeing) : here) - threat)
                           : way_out(world, species.medium, here, threat);
    const bool fresh = spend_breath(world, fleeing, one_dash);
    const bool flies = species.medium == Medium::air;
    double speed = fresh ? species.run_m_s : species.trot_m_s;
    if (flies || (species.medium == Medium::shore && world.land.water_depth(here) > 0)) {
        speed = species.swim_or_fly_m_s;
    }
    const Turns span = stampede ? world.balance.herds.stampede : 2 * one_dash;
    const double run_m =
        std::min(speed * in_seconds(span), species.medium == Medium::land || flies ? 1e3 : 14);
    Dice dice = world.dice(herd, "flee");
    const double scatter_m = species.has(Habit::flocks) || stampede ? 1 : run_m / 20;
    for (const EntityId member : fleeing.members) {
        const Vec2 goal = world.place_of(member) + way * run_m + dice.within(scatter_m);
        const Turns start = world.now + Turns{dice.whole(0, 6)};
        if (distance(world.place_of(member), here) < waits_ahead_m) {
            send(world, member, {goal, speed, flies}, start);
        }
    }
    // What has been driven off keeps a little further away.
    if (fleeing.mood != Mood::fleeing && species.medium != Medium::water &&
        species.medium != Medium::shore && den_of(world, fleeing) == nullptr) {
        fleeing.home = kept_on_continent(fleeing.home + way * (run_m / 2));
    }
    fleeing.quarry = {};
    fleeing.blind_until = world.now + (blind ? span : Turns{});
    set_mood(world, herd, Mood::fleeing, world.now + (stampede ? trampling_step : one_dash));
}

void rout(World& world, EntityId herd, Vec2 threat, Turns wary_for) {
    Herd& routed = world.herds[herd];
    routed.wary_until = std::max(routed.wary_until, world.now + wary_for);
    routed.forages_at = std::max(routed.forages_at, world.now + std::min(wary_for, 3 * one_hour));
    flee(world, herd, threat);
}

void answer_threat(World& world, EntityId id, EntityId threat) {
    Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const Vec2 place = world.place_of(threat);
    const auto [apart, member] = nearest_member(world, herd, place);
    const bool startled = herd.is_unaware() && apart < std::min(world.balance.herds.startles_m,
                                                                0.15 * species.notices_m);
    const bool comes_on =
        dot(on_map(world.bodies[threat].motion(world.now)), world.place_of(member) - place) > 0;
    const bool steady =
        herd.mood != Mood::fleeing &&
        (herd.is_calm() || world.now < herd.mood_since + world.balance.herds.patience) &&
        !is_by_torch(world, place);
    const bool orphans =
        std::ranges::all_of(herd.members, [&](EntityId each) { return is_young(world, each); });
    const double breaks_m = std::max(4.0, 0.14 * species.notices_m);
    herd.threat = threat;
    if (species.has(Habit::charges) && steady && !orphans && comes_on &&
        apart < presses_m(species) && world.now >= herd.wary_until && !is_warded(world, place)) {
        charge(world, id, threat);
    } else if (species.has(Habit::rings_young) && steady && !orphans && herd.members.size() > 2 &&
               !is_warded(world, place)) {
        ring(world, id, threat);
    } else if ((orphans && species.has(Habit::tameable)) ||
               (species.has(Habit::hides) && steady && apart > breaks_m)) {
        hold_still(world, herd);
        const double safe_s = (apart - breaks_m) / world.species_of(threat).run_m_s;
        set_mood(world, id, Mood::hiding,
                 world.now + span_of(std::clamp(safe_s, 1.0, 8.0), one_second));
    } else if (species.has(Habit::keeps_distance) && steady &&
               apart > std::max(presses_m(species), 0.3 * species.notices_m)) {
        back_off(world, id, place);
    } else {
        flee(world, id, place);
        if (startled) {
            surprise(world, member);
        }
    }
}

bool keeps_defending(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    if (!herd.is_alarmed()) {
        return false;
    }
    if (herd.mood == Mood::fleeing && world.now < herd.blind_until &&
        world.content[herd.species].has(Habit::stampedes) && herd.members.size() > 2) {
        const bool crowded = is_anyone_near(world, place_of_herd(world, herd), 80);
        set_mood(world, id, Mood::fleeing, world.now + (crowded ? trampling_step : 2 * one_second));
        trample(world, herd);
        return true;
    }
    if (const EntityId threat = standing_threat(world, id)) {
        answer_threat(world, id, threat);
        return true;
    }
    // It is calm again only once all have stopped, or it would outrun what it has allowed for.
    const bool running = is_running(world, herd) && herd.mood == Mood::fleeing;
    if (running && world.now > herd.blind_until + longest_flight) {
        hold_still(world, herd);
        return false;
    }
    if (running) {
        set_mood(world, id, Mood::fleeing, world.now + 2 * one_second);
    }
    return running;
}

} // namespace ochre
