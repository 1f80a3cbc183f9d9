#include "sim/queries/perception.hpp"

#include "sim/queries/people.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/surroundings.hpp"

namespace ochre {
namespace {

/// Scent spreads about 30 degrees to either side of the wind.
constexpr double scent_cone = 0.86;

bool keeps_low(const World& world, EntityId id) {
    if (const Person* person = world.people.find(id)) {
        return person->sneaking;
    }
    const Mood mood = world.herds[world.animals[id].herd].mood;
    return mood == Mood::stalking || mood == Mood::lurking;
}

bool offers_food(const World& world, const Person& person, const Species& to) {
    const Action* action =
        to.tame.feeds > 0 && person.activity ? &world.content[person.activity->action] : nullptr;
    return action != nullptr && action->deed == Deed::tame &&
           (!action->tag || contains(to.tags, action->tag));
}

/// By how it moves and works, in full light and with no cover.
Exposure bare_exposure_of(const World& world, EntityId creature) {
    const double speed = length(world.bodies[creature].motion(world.now));
    Exposure exposure = speed > 0 ? Exposure{0.6, 0.4} : Exposure{seen_when_still, 0};
    if (speed > 1.1 * world.species_of(creature).walk_m_s) {
        exposure = {1, 1};
    } else if (keeps_low(world, creature)) {
        exposure = speed > 0 ? Exposure{0.2, 0.08} : Exposure{0.15, 0};
    }
    const Person* person = world.people.find(creature);
    if (const Action* work = person != nullptr ? work_in_hand(world, *person) : nullptr;
        work != nullptr && !work->is_restful()) {
        exposure.noise = seen_when_still;
    }
    exposure.noise *= world.bodies[creature].support == Support::wing ? 0 : 1;
    return exposure;
}

/// That, lessened by the dark and by cover.
Exposure veiled(const World& world, EntityId creature, Exposure exposure, bool sees_in_dark) {
    const Vec2 place = world.place_of(creature);
    const bool low = keeps_low(world, creature);
    const Person* person = world.people.find(creature);
    const bool lit = person != nullptr && torchlight_m(world, *person) > 0;
    exposure.sight *= lit ? 1 : mix(sees_in_dark ? 0.85 : 0.5, 1, daylight_at(world, place));
    exposure.sight *= 1 - (low ? 0.45 : 0.15) * world.land.plot_at(place).cover;
    exposure.sight *=
        1 - world.balance.hunting.brush_hides * world.land.hiding_at(place, low, world.now);
    return exposure;
}

} // namespace

Exposure exposure_of(const World& world, EntityId creature, bool sees_in_dark) {
    return veiled(world, creature, bare_exposure_of(world, creature), sees_in_dark);
}

bool perceives(const World& world, EntityId animal, EntityId other, double nearer) {
    const Species& species = world.species_of(animal);
    const Mood mood = world.herds[world.animals[animal].herd].mood;
    const Vec2 place = world.place_of(animal);
    const Vec2 downwind = place - world.place_of(other);
    const double apart_m = length(downwind) * (mood == Mood::hibernating ? 20 : 1) / nearer;
    if (apart_m >= std::max({species.notices_m, species.hears_m, species.smells_m})) {
        return false;
    }
    if (const Person* person = world.people.find(other);
        person != nullptr &&
        (is_concealed(world, *person) || offers_food(world, *person, species))) {
        return false;
    }
    // Light and cover can only lessen what is seen.
    const Exposure bare = bare_exposure_of(world, other);
    const Exposure exposure = apart_m < species.notices_m * bare.sight
                                  ? veiled(world, other, bare, species.rhythm != Rhythm::day)
                                  : bare;
    const bool heard = apart_m < species.hears_m * exposure.noise;
    if (apart_m >= species.notices_m * exposure.sight && !heard && apart_m >= species.smells_m) {
        return false;
    }
    const Weather weather = weather_at(world, at_height(place, world.land.rough_height(place)));
    const double wind_m_s = length(weather.wind_m_s);
    const double din = 1 + wind_m_s / 12 + weather.rain_mm_h() / 2;
    return (apart_m < species.notices_m * exposure.sight * (1 - 0.6 * weather.fog) &&
            !is_screened(world, place, world.place_of(other)) &&
            !world.land.is_behind_ground(place, species.height_m, world.place_of(other),
                                         world.species_of(other).height_m *
                                             (keeps_low(world, other) ? 0.5 : 1))) ||
           apart_m * din < species.hears_m * exposure.noise ||
           (apart_m < species.smells_m * ramp(0, 1.5, wind_m_s) &&
            dot(unit(downwind), unit(weather.wind_m_s)) > scent_cone);
}

double visibility_at(const World& world, Vec2 place) {
    const double light = daylight_at(world, place);
    return light > 0
               ? light *
                     (1 -
                      0.85 *
                          weather_at(world, at_height(place, world.land.rough_height(place))).fog)
               : 0;
}

bool makes_out(const World& world, Vec2 place, double visibility, EntityId animal) {
    const Balance::Hunting& hunting = world.balance.hunting;
    const Vec2 there = world.place_of(animal);
    const double tall_m = world.species_of(animal).height_m;
    const double open_m = hunting.sees_game_m * std::sqrt(tall_m) * std::max(visibility, 0.08);
    if (distance(place, there) >= open_m) {
        return false;
    }
    constexpr double eye_m = 1.6;
    const double cover = world.land.plot_at(there).cover;
    return distance(place, there) <
               open_m * (1 - hunting.cover_hides * cover) *
                   (1 - hunting.brush_hides * world.land.hiding_at(there, tall_m < 1, world.now)) &&
           !is_screened(world, place, there) &&
           !world.land.is_behind_ground(place, eye_m, there, tall_m);
}

} // namespace ochre
