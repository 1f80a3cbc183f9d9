#include "sim/minds/animals/hunts.hpp"

#include "sim/actions/attacks.hpp"
#include "sim/minds/animals/calm.hpp"
#include "sim/minds/animals/carrion.hpp"
#include "sim/minds/animals/defences.hpp"
#include "sim/minds/animals/herding.hpp"
#include "sim/minds/animals/pounce.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/perception.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {
namespace {

constexpr double closes_from_m = 90;
constexpr Turns close_step{5};
constexpr Turns one_lunge = 2 * one_second;

/// The weakest of the nearest herd that it would hunt.
EntityId choose_prey(const World& world, const Herd& pack) {
    const Species& species = world.content[pack.species];
    const Vec2 here = place_of_herd(world, pack);
    const double furthest_m =
        species.has(Habit::ambushes)
            ? world.balance.herds.lunges_from_m
            : std::min(world.balance.herds.scents_prey_m, 3 * species.roams_m);
    Nearest<EntityId> nearest;
    while (!nearest.found && nearest.distance_m < furthest_m) {
        const double range_m = std::min(std::max(100.0, 4 * nearest.distance_m), furthest_m);
        nearest = {range_m};
        each_herd_near(world, here, range_m, [&](EntityId id) {
            const Herd& herd = world.herds[id];
            if (!herd.master && herd.mood != Mood::hibernating &&
                preys_on(species, world.content[herd.species])) {
                nearest.offer(id, nearest_member(world, herd, here).distance_m);
            }
        });
    }
    if (!nearest.found) {
        return {};
    }
    Nearest<EntityId> weakest{1e9};
    for (const EntityId member : world.herds[nearest.found].members) {
        weakest.offer(member, (distance(world.place_of(member), here) + 30) *
                                  world.creatures[member].health);
    }
    return weakest.found;
}

/// Half the time it makes do with mice and the like.
void go_without(World& world, EntityId id) {
    Herd& pack = world.herds[id];
    pack.forages_at = world.now + world.balance.herds.after_failure;
    pack.quarry = {};
    if (world.dice(id, "scraps").chance(0.5)) {
        pack.hungry_at = world.now + one_day;
    }
}

/// One member's part in the chase. It makes for its post beside where the quarry is going.
void close_in(World& world, EntityId member, EntityId quarry, Vec2 post, double speed,
              bool strikes) {
    const Species& species = world.species_of(member);
    if (!world.creatures[member].can_act(world.now)) {
        return;
    }
    if (strikes && keeps_pouncing(world, member, quarry)) {
        return;
    }
    const Vec2 ahead = world.bodies[quarry].place(world.now + close_step);
    send_now(world, member, {ahead + post, speed, species.medium == Medium::air, 0.3});
    if (is_in_reach(world, member, quarry, species.blow)) {
        face(world, member, world.place_of(quarry));
        start_strike(world, member, quarry);
    }
}

/// From far off it trots, or flies high; nearer, a stalker creeps.
bool approach(World& world, EntityId id, double gap_m, bool creeps) {
    const Herd& pack = world.herds[id];
    const Species& species = world.content[pack.species];
    const bool flies = species.medium == Medium::air;
    double speed = creeps ? species.sneak_m_s : species.trot_m_s;
    speed = flies ? species.swim_or_fly_m_s / 2 : speed;
    for (const EntityId member : pack.members) {
        send(world, member, {world.place_of(pack.quarry), speed, flies, flies ? 30.0 : 0},
             world.now);
    }
    const double closes_m = creeps ? world.balance.herds.rushes_from_m : closes_from_m;
    // A person may walk up to what creeps after them, and prey seldom does.
    const double longest_s = creeps ? (world.people.has(pack.quarry) ? 2 : 10) : 1e9;
    const double quiet_s = std::clamp((gap_m - closes_m) / (2 * speed), 2.0, longest_s);
    set_mood(world, id, species.has(Habit::stalks) ? Mood::stalking : Mood::hunting,
             world.now + span_of(quiet_s, one_second));
    // Ground that they can't cross would hold them here for ever.
    return world.now < pack.mood_since + one_hour;
}

bool rush(World& world, EntityId id, double gap_m) {
    Herd& pack = world.herds[id];
    const Species& species = world.content[pack.species];
    const bool charging = pack.mood == Mood::charging;
    const double touch_m = world.species_of(pack.quarry).radius_m + 0.85 * species.blow.reach_m;
    const bool person = world.people.has(pack.quarry);
    double speed = species.has(Habit::ambushes) && world.now < pack.mood_since + one_lunge
                       ? 2.5 * species.run_m_s
                       : species.run_m_s;
    speed = species.has(Habit::stoops) ? 1.5 * species.swim_or_fly_m_s : speed;
    const Vec2 leaders_side = unit(place_of_herd(world, pack) - world.place_of(pack.quarry));
    // The rest circle, waiting their chance.
    const std::size_t most_on_a_person = species.has(Habit::pounces) ? 1 : 2;
    const bool alone = charging || species.has(Habit::ambushes);
    for (std::size_t i = 0; i < (alone ? 1 : pack.members.size()); ++i) {
        const bool waits =
            (person && i >= most_on_a_person) || (i > 0 && is_young(world, pack.members[i]));
        const Vec2 side = turned(leaders_side, (i % 2 == 0 ? -0.4 : 0.6) * static_cast<double>(i));
        close_in(world, pack.members[i], pack.quarry, side * (waits ? touch_m + 3.5 : touch_m),
                 speed, !waits);
    }
    set_mood(world, id, charging ? Mood::charging : Mood::hunting, world.now + close_step);
    // Standing at bay is no running, though it can't last for ever either.
    const double at_bay_m = person && species.has(Habit::pounces)
                                ? world.balance.blows.springs_from_m + touch_m
                                : 2 * touch_m;
    return charging || spend_breath(world, pack, gap_m < at_bay_m ? one_turn : close_step);
}

/// Gives the prey its chance to notice. False if it is unaware still.
bool is_seen(World& world, EntityId hunter, EntityId quarry) {
    const Animal* animal = world.animals.find(quarry);
    if (animal == nullptr) {
        return world.now < world.people[quarry].alert_until;
    }
    const EntityId id = animal->herd;
    const Herd& herd = world.herds[id];
    if (!herd.is_calm() || herd.master) {
        return true;
    }
    const bool seen =
        perceives(world, nearest_member(world, herd, world.place_of(hunter)).found, hunter);
    if (seen) {
        answer_threat(world, id, hunter);
    }
    return seen;
}

/// The adult that is nearest to the target.
void let_foremost_lead(const World& world, Herd& herd, EntityId target) {
    const auto foremost = std::ranges::min_element(herd.members, {}, [&](EntityId member) {
        return distance(world.place_of(member), world.place_of(target)) +
               (is_young(world, member) ? 1e3 : 0);
    });
    std::iter_swap(herd.members.begin(), foremost);
}

/// False if it has to give up.
bool chase(World& world, EntityId id) {
    Herd& pack = world.herds[id];
    const Species& species = world.content[pack.species];
    const auto [gap_m, foremost] = nearest_member(world, pack, world.place_of(pack.quarry));
    // A pack is looked for where its leader is, so one that has been held up must give place.
    if (distance(place_of_herd(world, pack), world.place_of(pack.quarry)) > gap_m + closes_from_m) {
        let_foremost_lead(world, pack, pack.quarry);
    }
    // An ambush has one try.
    if (species.has(Habit::ambushes) &&
        world.now > pack.mood_since + one_lunge + attack_resolves_after) {
        return false;
    }
    if (gap_m > (species.has(Habit::stoops) ? world.balance.herds.stoops_from_m : closes_from_m)) {
        return approach(world, id, gap_m, false);
    }
    const bool seen = is_seen(world, foremost, pack.quarry);
    if (pack.mood == Mood::stalking && !seen && gap_m > world.balance.herds.rushes_from_m) {
        return approach(world, id, gap_m, true);
    }
    return rush(world, id, gap_m);
}

/// In its den it fights on; elsewhere one blow is enough.
bool is_charge_over(const World& world, const Herd& herd) {
    const Cave* den = den_of(world, herd);
    if (den != nullptr && den->covers(world.place_of(herd.quarry))) {
        return false;
    }
    return world.now >
               herd.mood_since + world.balance.blows.paws + world.balance.herds.longest_charge ||
           world.creatures[herd.quarry].hurt_at > herd.mood_since;
}

/// Before a charge it stands and threatens. One who has backed well off by the end of that, and has
/// done it no harm, is let go.
bool threatens(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    const EntityId beast = herd.members.front();
    const Vec2 target = world.place_of(herd.quarry);
    const Turns goes_at = herd.mood_since + world.balance.blows.paws;
    if (world.now < goes_at) {
        face(world, beast, target);
        set_mood(world, id, Mood::charging, std::min(goes_at, world.now + close_step));
        return true;
    }
    const bool lets_go =
        world.now == goes_at && den_of(world, herd) == nullptr &&
        world.now > world.creatures[beast].hurt_at + one_minute &&
        distance(world.place_of(beast), target) > 1.2 * presses_m(world.content[herd.species]);
    if (lets_go) {
        set_mood(world, id, Mood::wary, world.now + 3 * one_second);
    }
    return lets_go;
}

} // namespace

void hunt(World& world, EntityId herd, EntityId quarry) {
    Herd& pack = world.herds[herd];
    const bool creeps = world.content[pack.species].has(Habit::stalks) && pack.is_unaware();
    if (world.content[pack.species].has(Habit::ambushes)) {
        let_foremost_lead(world, pack, quarry);
    }
    pack.quarry = quarry;
    set_mood(world, herd, creeps ? Mood::stalking : Mood::hunting, world.now);
}

void charge(World& world, EntityId herd, EntityId threat) {
    Herd& charging = world.herds[herd];
    hold_still(world, charging);
    let_foremost_lead(world, charging, threat);
    charging.quarry = threat;
    set_mood(world, herd, Mood::charging, world.now);
    if (world.people.has(threat)) {
        world.report(threat, fact::Menaced{charging.members.front(), 0});
    }
}

bool keeps_attacking(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    if (!herd.is_attacking() && herd.mood != Mood::stalking) {
        return false;
    }
    if (!world.is_alive(herd.quarry)) {
        const bool eats =
            world.bodies.has(herd.quarry) && herd.mood != Mood::charging && !herd.master;
        if (eats) {
            feed_on(world, id, herd.quarry);
        } else {
            hold_still(world, herd);
        }
        return eats;
    }
    const Vec2 target = world.place_of(herd.quarry);
    const bool by_fire = !herd.master && (is_warded(world, target) || is_by_torch(world, target));
    if (herd.mood == Mood::charging) {
        if (by_fire || is_charge_over(world, herd)) {
            rout(world, id, target, one_minute);
        } else if (!threatens(world, id)) {
            rush(world, id, 0);
        }
        return true;
    }
    if (!by_fire && chase(world, id)) {
        return true;
    }
    const bool from_people = by_fire || world.people.has(herd.quarry);
    go_without(world, id);
    if (from_people) {
        rout(world, id, target, world.balance.herds.after_failure);
    } else {
        hold_still(world, herd);
    }
    return from_people;
}

bool prowls(World& world, EntityId id) {
    constexpr double circles_m = 220;
    constexpr double picks_within_m = 700;
    Herd& herd = world.herds[id];
    const Occurrence* terror = occurrence_about(world, herd.members.front());
    if (terror == nullptr || !world.bands.has(terror->band) || world.now < herd.wary_until) {
        return false;
    }
    const Vec2 camp = world.bands[terror->band].camp;
    const Vec2 here = place_of_herd(world, herd);
    const auto is_easy = [&](EntityId person) {
        const Vec2 place = world.place_of(person);
        return world.belongs(person, terror->band) && distance(place, camp) > strayed_m &&
               !is_warded(world, place) &&
               people_near(world, place, world.balance.herds.company_m).size() == 1;
    };
    const bool hungry = terror->begun && world.now >= std::max(herd.hungry_at, herd.forages_at) &&
                        !is_drowsy(world, herd);
    if (const EntityId quarry =
            hungry ? nearest_in(world, Layer::people, here, picks_within_m, is_easy).found
                   : EntityId{}) {
        hunt(world, id, quarry);
        return true;
    }
    // It doesn't follow a band that is leaving, or has left.
    const bool haunts =
        distance(camp, here) < 3500 && !world.bands[terror->band].journey.moves_camp();
    const Vec2 post = haunts ? camp + turned(unit(here - camp), 0.5) * circles_m : here;
    herd.home = post;
    send(world, herd.members.front(), {post, world.content[herd.species].walk_m_s}, world.now);
    set_mood(world, id, Mood::roaming, world.now + 8 * one_minute);
    return true;
}

bool goes_hunting(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    if (!species.hunts() || world.now < std::max(herd.hungry_at, herd.forages_at) ||
        is_hibernating_time(world, herd) || is_young(world, herd.members.front())) {
        return false;
    }
    if (const EntityId prey = choose_prey(world, herd)) {
        hunt(world, id, prey);
        return true;
    }
    if (!species.has(Habit::ambushes)) {
        world.herds[id].forages_at = world.now + 20 * one_minute;
    }
    if (world.dice(id, "search").chance(0.1)) {
        go_without(world, id);
    }
    return false;
}

} // namespace ochre
