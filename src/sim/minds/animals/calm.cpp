#include "sim/minds/animals/calm.hpp"

#include "sim/minds/animals/herding.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/habitats.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/ecology/signs.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

/// Far from everyone, each step of its day is this many times as long. The smallest can't be seen
/// at all from there, and the largest are specks from twice as far.
double slowness_of(const World& world, const Herd& herd, Vec2 here) {
    constexpr double specks_beyond_m = 800;
    if (herd.watched) {
        return 1;
    }
    return size_class(world.content[herd.species]) > 0 &&
                   is_anyone_near(world, here, specks_beyond_m)
               ? 4
               : 12;
}

bool suits(const World& world, const Herd& herd, Vec2 place) {
    const Species& species = world.content[herd.species];
    if (species.medium == Medium::water) {
        return world.land.sounding(place) > 0.3;
    }
    if (species.medium == Medium::shore) {
        return std::abs(world.land.terrain().relief(place).to_water_m) < 20;
    }
    if (!herd.watched && world.land.is_open_country(cell_of(place, plot_m))) {
        return true;
    }
    const Going plot = world.land.going_at(place);
    return plot.is_passable() && !plot.wet;
}

/// Grazers come to a lick for some hours every few days.
std::optional<Vec2> lick_for(const World& world, EntityId id, Vec2 here) {
    const Species& species = world.content[world.herds[id].species];
    std::optional<Vec2> lick;
    if (species.medium == Medium::land && species.diet != Diet::meat &&
        (world.now / (6 * one_hour) + id.index) % 8 == 0) {
        world.land.each_landmark_near(here, std::min(1500.0, 2 * species.roams_m),
                                      [&](const LandmarkSite& site, const Landmark& kind) {
                                          lick = kind.draws_game ? site.centre : lick;
                                      });
    }
    return lick;
}

/// Of a few places nearby, the one that is most out of a strong wind.
Vec2 out_of_wind(const World& world, Vec2 place, Dice& dice) {
    constexpr double strong_m_s = 8;
    const Vec2 wind_m_s =
        weather_at(world, at_height(place, world.land.rough_height(place))).wind_m_s;
    Nearest<Vec2> best{0, place};
    for (int look = 0; look < 6 && length(wind_m_s) > strong_m_s; ++look) {
        const Vec2 tried = place + dice.within(50);
        best.offer(tried, -world.land.lee_at(tried, wind_m_s));
    }
    return best.found;
}

void roam(World& world, EntityId id, Dice& dice) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const Vec2 here = place_of_herd(world, herd);
    const std::optional<Vec2> lick = lick_for(world, id, here);
    const Vec2 homeward = lick.value_or(herd.home + wintering(world, species)) - here;
    const bool astray = length(homeward) > (lick ? 25 : species.roams_m);
    const double slow = slowness_of(world, herd, here);
    const bool flies = species.medium == Medium::air && (astray || dice.chance(0.12));
    const double step_m = flies ? species.roams_m / 3 : std::max(6.0, species.roams_m / 12);
    const double pull_m = astray ? std::min(length(homeward), std::max(3 * step_m, 100 * slow)) : 0;
    Vec2 middle = here + unit(homeward) * pull_m + dice.within(step_m);
    if (herd.watched && !astray && species.medium == Medium::land) {
        middle = out_of_wind(world, middle, dice);
    }
    for (const Vec2 place : {middle, here}) {
        if (const EntityId fire = herd.watched ? warding_fire(world, place) : EntityId{}) {
            middle = here + unit(here - world.place_of(fire)) * 40;
        }
    }
    double speed = astray || species.diet == Diet::meat ? species.walk_m_s : species.sneak_m_s;
    speed = flies ? species.swim_or_fly_m_s / 2 : speed;
    const double spread = spread_of(species, herd.members.size());
    const bool as_one = flies || species.has(Habit::flocks);
    const bool stranded = !suits(world, herd, here);
    for (const EntityId member : herd.members) {
        const Vec2 goal = middle + dice.within(spread);
        const Turns start =
            world.now + span_of(dice.fraction(), as_one ? one_second : 2 * one_minute);
        if (stranded || astray || suits(world, herd, goal)) {
            send(world, member, {goal, speed, flies}, start);
        }
    }
    const double minutes =
        species.medium == Medium::water && herd.watched ? 1 : dice.between(2.5, 5) * slow;
    set_mood(world, id, Mood::roaming, world.now + span_of(minutes, one_minute));
}

/// It lies in its den, and goes back there after a hunt or a fright.
void keep_den(World& world, EntityId id, const Cave& den, Dice& dice) {
    const Herd& herd = world.herds[id];
    const double room_m = den.passage.back().radius_m;
    if (distance(place_of_herd(world, herd), den.den()) < room_m) {
        set_mood(world, id, is_hibernating_time(world, herd) ? Mood::hibernating : Mood::resting,
                 world.now + 2 * one_hour);
        return;
    }
    for (const EntityId member : herd.members) {
        send(world, member,
             {den.den() + dice.within(room_m - 1), world.content[herd.species].walk_m_s},
             world.now);
    }
    set_mood(world, id, Mood::roaming, world.now + 3 * one_minute);
}

/// Takes the herd to just outside the water's edge, or to `inside_m` within it.
bool go_to_water(World& world, EntityId id, double inside_m, Mood mood, Turns stay) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const Terrain& terrain = world.land.terrain();
    const Vec2 here = place_of_herd(world, herd);
    const std::optional<Vec2> edge = terrain.waterside(
        here + terrain.landward(here) * std::max(0.0, 1 - terrain.relief(here).to_water_m));
    if (!edge || distance(*edge, here) > world.balance.herds.drinks_within_m ||
        world.frost_at(here).is_frozen() || is_warded(world, *edge)) {
        return false;
    }
    const Vec2 landward = terrain.landward(*edge);
    double along_m = 0;
    for (const EntityId member : herd.members) {
        send(world, member,
             {*edge - landward * inside_m + right_of(landward) * along_m, species.walk_m_s},
             world.now);
        along_m = along_m > 0 ? -along_m : 3 * species.radius_m - along_m;
    }
    set_mood(world, id, mood,
             world.now + stay + span_of(distance(*edge, here) / species.walk_m_s, one_second));
    return true;
}

bool drinks(World& world, EntityId id) {
    Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    if (world.now < herd.thirsty_at || species.medium != Medium::land || species.mass_kg < 12) {
        return false;
    }
    herd.thirsty_at = world.now + one_day;
    return go_to_water(world, id, -0.6 - species.radius_m, Mood::drinking, 5 * one_minute);
}

/// It lies just under the water by the bank, and stays there.
bool lurks(World& world, EntityId id) {
    if (world.herds[id].mood != Mood::lurking) {
        return go_to_water(world, id, 3, Mood::lurking, one_minute);
    }
    set_mood(world, id, Mood::lurking, world.now + 2 * one_minute);
    return true;
}

/// One side of a circle, high over where the herd is.
void soar(World& world, EntityId id) {
    constexpr Turns side = 4 * one_second;
    const Herd& herd = world.herds[id];
    const double speed = world.content[herd.species].swim_or_fly_m_s / 2;
    for (const EntityId member : herd.members) {
        const Vec2 way = turned(world.bodies[member].forward(), 0.8);
        send(world, member,
             {world.place_of(member) + way * (speed * (in_seconds(side) + 1)), speed, true,
              28.0 + member.index % 5 * 3},
             world.now);
    }
    set_mood(world, id, Mood::soaring, world.now + side);
}

} // namespace

void come_into_view(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    if (!is_leisurely(herd.mood)) {
        return;
    }
    if (herd.mood == Mood::roaming && herd.course.empty()) {
        const Turns soon = world.now + span_of(world.dice(id, "view").between(0.5, 4), one_minute);
        world.wake(Duty::move, id, std::min(soon, world.agenda[Duty::move].turn_of(id)));
        look_soon(world, id);
    }
    for (const EntityId member : herd.members) {
        const Body& body = world.bodies[member];
        if (body.support != Support::ground) {
            continue;
        }
        const Vec2 place = body.place(world.now);
        if (body.until > world.now) {
            world.wake(Duty::move, member, world.now + one_turn);
        } else if (world.land.tread_at(place).solid) {
            const Vec2 clear =
                clear_of_land(world.land, place, on_the_ground, species.radius_m + 0.1);
            if (clear != place) {
                put_at(world, member, at_height(clear, world.land.terrain().ground(clear)));
            }
        }
    }
}

bool is_drowsy(const World& world, const Herd& herd) {
    const double sun = sun_direction(world.now, place_of_herd(world, herd)).y;
    switch (world.content[herd.species].rhythm) {
    case Rhythm::day:
        return sun < -0.04;
    case Rhythm::night:
        return sun > 0.05;
    case Rhythm::twilight:
        return sun < -0.3 || sun > 0.45;
    }
    return false;
}

bool is_hibernating_time(const World& world, const Herd& herd) {
    return world.content[herd.species].has(Habit::hibernates) && summer_of(world.now) < -0.25;
}

void live_calmly(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    Dice dice = world.dice(id, "calm");
    const bool settled = world.now >= herd.wary_until;
    const bool drowsy = is_drowsy(world, herd);
    const bool aloft = world.bodies[herd.members.front()].support == Support::wing;
    const bool at_home = distance(place_of_herd(world, herd),
                                  herd.home + wintering(world, species)) < 3 * species.roams_m;
    if (!species.behaviour.empty()) {
        world.report(herd.members.front(), event::Pondered{herd.species});
    }
    if (const Cave* den = den_of(world, herd); den != nullptr && settled) {
        keep_den(world, id, *den, dice);
    } else if (settled && is_hibernating_time(world, herd)) {
        hold_still(world, herd);
        set_mood(world, id, Mood::hibernating, world.now + one_day);
    } else if (herd.mood == Mood::soaring
                   ? world.now < herd.mood_since + 90 * one_second
                   : species.has(Habit::soars) && herd.watched && !drowsy && dice.chance(0.12)) {
        soar(world, id);
    } else if (aloft || (!herd.is_unaware() && species.medium == Medium::air)) {
        hold_still(world, herd);
        set_mood(world, id, Mood::roaming, world.now + 20 * one_second);
    } else if (species.has(Habit::ambushes) && lurks(world, id)) {
        return;
    } else if (herd.mood == Mood::roaming && at_home && dice.chance(drowsy ? 0.7 : 0.02) &&
               suits(world, herd, place_of_herd(world, herd))) {
        leave_dung(world, herd);
        set_mood(world, id, Mood::resting, world.now + span_of(dice.between(1, 2.5), one_hour));
    } else if (drowsy || !drinks(world, id)) {
        roam(world, id, dice);
    }
}

} // namespace ochre
