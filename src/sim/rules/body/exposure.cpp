#include "sim/rules/body/exposure.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/surroundings.hpp"

namespace ochre {
namespace {

constexpr double bed_reach_m = 4;
constexpr double step_h = ratio(between_exposures, one_hour);
constexpr double fire_warmth_k = 30;
/// Of the still air round a body, and of its own chilled flesh.
constexpr double bare_clo = 1.45;

/// As it is felt behind any shelter.
Weather weather_behind(const World& world, Vec2 place, const Comforts& comforts) {
    const Relief relief = world.land.terrain().relief(place);
    Weather weather = weather_at(world, at_height(place, std::max(relief.ground, relief.water)));
    weather.wind_m_s = weather.wind_m_s * (1 - comforts.keeps_out);
    weather.fall_mm_h *= 1 - comforts.keeps_out;
    return weather;
}

/// A bed warms only whoever is nearest to it.
bool has_bed(const World& world, EntityId person, EntityId bed) {
    return bed && nearest_person(world, world.place_of(bed), 2 * bed_reach_m).found == person;
}

void expose(World& world, EntityId id, Person& person) {
    const Vec2 place = world.place_of(id);
    const Comforts comforts = comforts_at(world, place);
    const Weather weather = weather_behind(world, place, comforts);
    double sheds = 0;
    double bedding_clo = 0;
    for (const Lot& lot : person.carried) {
        sheds = std::max(sheds, lot.worn ? world.content[lot.item].wear.sheds : 0);
        bedding_clo = std::max(bedding_clo, world.content[lot.item].bed_clo);
    }

    const double drying_per_h =
        0.1 + 0.3 * ramp(0, 25, weather.temperature_c) + 1.2 * comforts.fireside;
    const double wetting_per_h =
        (1 - sheds) * weather.rain_mm_h() / world.balance.body.soaked_by_mm;
    person.wetness = std::clamp(person.wetness + step_h * (wetting_per_h - drying_per_h), 0.0, 1.0);
    if (!world.riders.has(id)) {
        person.wetness = std::max(person.wetness, ramp(0.2, 1.2, open_water_depth(world, place)));
    }

    const Action* work = work_in_hand(world, person);
    const double bed_clo =
        work != nullptr && work->is_restful()
            ? bedding_clo + (has_bed(world, id, comforts.bed) ? comforts.bed_clo : 0)
            : 0;
    person.physique.clo = (whole_clo(clo_by_part(world.content, person)) + bed_clo) *
                          (1 - world.balance.body.soaked_loss * person.wetness);
    person.physique.fireside = comforts.fireside;
    person.feels_c = wind_chill_c(weather.temperature_c, length(weather.wind_m_s)) +
                     comforts.warms_k - world.difficulty().colder_k +
                     comforts.fireside * fire_warmth_k -
                     person.wetness * world.balance.body.soaked_chill_k;
}

} // namespace

Comforts comforts_at(const World& world, Vec2 place) {
    double bed_m = bed_reach_m;
    constexpr double cheers_m = 25;
    Comforts best;
    const auto raise = [](double& value, double to) { value = std::max(value, to); };
    each_near(world, Layer::structures, place, std::max(cheers_m, world.structure_reach_m),
              [&](EntityId id, double apart) {
                  const Built& built = world.built[id];
                  const Structure& structure = world.content[built.structure];
                  const double sound = mix(0.4, 1, ramp(0, 0.5, soundness(world, built)));
                  if (structure.warms_m > 0 && built.is_burning(world.now)) {
                      raise(best.fireside, ramp(structure.warms_m, 0.3 * structure.warms_m, apart));
                  }
                  if (apart < structure.shelters_m) {
                      raise(best.keeps_out, sound * structure.keeps_out);
                      raise(best.warms_k, sound * structure.warms_k);
                  }
                  if (structure.bed_clo > 0 && apart < bed_m) {
                      bed_m = apart;
                      best.bed = id;
                      best.bed_clo = sound * structure.bed_clo;
                  }
                  best.spirits += apart < cheers_m ? structure.spirits : 0;
              });
    raise(best.keeps_out, world.land.caves().over(place) != nullptr ? 0.8 : 0);
    return best;
}

ForEach<BodyPart, double> clo_by_part(const Content& content, const Person& person) {
    ForEach<BodyPart, double> parts;
    for (const Lot& lot : person.carried) {
        if (!lot.worn) {
            continue;
        }
        const Garment& garment = content[lot.item].wear;
        const double clo =
            garment.clo * worth_by_grade[lot.grade] * mix(1, 0.6, ramp(0.5, 1, lot.wear));
        for (const BodyPart part : all_of<BodyPart>()) {
            parts[part] += garment.covers[part] ? clo : 0;
        }
    }
    return parts;
}

double whole_clo(const ForEach<BodyPart, double>& parts) {
    double conductance = 0;
    for (const BodyPart part : all_of<BodyPart>()) {
        conductance += skin_share[part] / (bare_clo + parts[part]);
    }
    return std::max(0.0, 1 / conductance - bare_clo);
}

double heat_deficit(const Person& person, double effort) {
    constexpr double core_c = 37;
    constexpr double m2k_per_w = 0.155;
    // A body at rest makes 58 W a square metre, and loses a fifth of that in its breath.
    constexpr double resting_w_m2 = 46;
    return (core_c - person.feels_c) / (m2k_per_w * (bare_clo + person.physique.clo)) -
           resting_w_m2 * effort;
}

void feel_weather(World& world) {
    for (auto& [id, built] : world.built) {
        if (built.is_burning(world.now)) {
            // Each millimetre an hour costs it as much wood again as it burns.
            const Vec2 place = world.place_of(id);
            const double rain_mm_h =
                weather_behind(world, place, comforts_at(world, place)).rain_mm_h();
            built.burns_until =
                std::max(world.now, built.burns_until - span_of(rain_mm_h, between_exposures));
        }
    }
    for (auto& [id, person] : world.people) {
        if (world.is_alive(id)) {
            expose(world, id, person);
        }
    }
}

} // namespace ochre
