#include "sim/rules/body/exposure.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/shelter.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/surroundings.hpp"

namespace ochre {
namespace {

constexpr double bed_reach_m = 4;
constexpr double step_h = ratio(between_exposures, one_hour);

/// Of the still air round a body, and of its own chilled flesh.
constexpr double bare_clo = 1.45;
constexpr double core_c = 37;
constexpr double m2k_per_w = 0.155;
/// A body at rest makes 58 W a square metre, and loses a fifth of that in its breath.
constexpr double resting_w_m2 = 46;

Weather weather_on(const World& world, Vec2 place) {
    const Relief relief = world.land.terrain().relief(place);
    return weather_at(world, at_height(place, relief.ground_or_water()));
}

/// A bed warms only whoever is nearest to it.
bool has_bed(const World& world, EntityId person, EntityId bed) {
    return bed && nearest_person(world, world.place_of(bed), 2 * bed_reach_m).found == person;
}

/// All about a place that bears on the heat of whoever is there.
struct Environs {
    Comforts comforts;
    Weather weather;
    Shelter shelter;

    Environs(const World& world, Vec2 place)
        : comforts(comforts_at(world, place)), weather(weather_on(world, place)),
          shelter(shelter_at(world, place, weather.wind_m_s)) {}
    double rain_mm_h() const { return (1 - shelter.dry) * weather.rain_mm_h(); }
};

BodyClimate exposure_in(const World& world, EntityId id, const Environs& here) {
    const Person& person = world.people[id];
    const Comforts& comforts = here.comforts;
    double bed_clo = 0;
    if (const Action* work = work_in_hand(world, person); work != nullptr && work->is_restful()) {
        for (const Lot& lot : person.carried) {
            bed_clo = std::max(bed_clo, world.content[lot.item].bed_clo);
        }
        bed_clo +=
            std::max(comforts.floor_clo, has_bed(world, id, comforts.bed) ? comforts.bed_clo : 0);
    }
    const Balance::Body& body = world.balance.body;
    const double air_c = wind_chill_c(here.weather.temperature_c,
                                      (1 - here.shelter.still) * length(here.weather.wind_m_s)) +
                         here.shelter.warms_k - world.difficulty().colder_k -
                         person.wetness * body.soaked_chill_k;
    // Rain takes up to half of a fire's heat.
    const double fire_k =
        comforts.fireside * body.fireside_k * mix(1, 0.5, ramp(0, 2, here.rain_mm_h()));
    return {std::max(air_c, std::min(air_c + fire_k, body.sits_back_c)),
            (whole_clo(clo_by_part(world.content, person)) + bed_clo) *
                (1 - body.soaked_loss * person.wetness)};
}

void expose(World& world, EntityId id, Person& person) {
    const Vec2 place = world.place_of(id);
    const Environs here(world, place);
    double sheds = 0;
    for (const Lot& lot : person.carried) {
        sheds = std::max(sheds, lot.worn ? world.content[lot.item].wear.sheds : 0);
    }
    const double drying_per_h =
        0.1 + 0.3 * ramp(0, 25, here.weather.temperature_c) + 1.2 * here.comforts.fireside;
    const double wetting_per_h = (1 - sheds) * here.rain_mm_h() / world.balance.body.soaked_by_mm;
    person.wetness = std::clamp(person.wetness + step_h * (wetting_per_h - drying_per_h), 0.0, 1.0);
    if (!world.riders.has(id)) {
        person.wetness = std::max(person.wetness, ramp(0.2, 1.2, open_water_depth(world, place)));
    }
    const BodyClimate exposure = exposure_in(world, id, here);
    person.feels_c = exposure.feels_c;
    person.physique.clo = exposure.clo;
    person.physique.fireside = here.comforts.fireside;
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
                  const double sound = upkeep_of(world, built);
                  if (apart < structure.warms_m && built.is_burning(world.now) &&
                      !is_screened(world, place, world.place_of(id))) {
                      raise(best.fireside, ramp(structure.warms_m, 0.3 * structure.warms_m, apart));
                  }
                  if (structure.room.radius_m > 0) {
                      raise(best.floor_clo,
                            apart < 1.5 * structure.room.radius_m &&
                                    structure.room.holds(in_space_of(world.bodies[id], place))
                                ? sound * structure.bed_clo
                                : 0);
                  } else if (structure.bed_clo > 0 && apart < bed_m) {
                      bed_m = apart;
                      best.bed = id;
                      best.bed_clo = sound * structure.bed_clo;
                  }
                  best.spirits += apart < cheers_m ? structure.spirits : 0;
              });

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

BodyClimate exposure_now(const World& world, EntityId person) {
    return exposure_in(world, person, Environs(world, world.place_of(person)));
}

double heat_deficit(BodyClimate climate, double effort) {
    return (core_c - climate.feels_c) / (m2k_per_w * (bare_clo + climate.clo)) -
           resting_w_m2 * effort;
}

double coldest_borne_c(double clo, double effort) {
    return core_c - m2k_per_w * (bare_clo + clo) * resting_w_m2 * effort;
}

void feel_weather(World& world) {
    for (auto& [id, built] : world.built) {
        if (built.is_burning(world.now)) {
            // Each millimetre an hour costs it as much wood again as it burns.
            const Vec2 place = world.place_of(id);
            const double falls_mm_h = weather_on(world, place).rain_mm_h();
            const double rain_mm_h =
                falls_mm_h > 0 ? falls_mm_h * (1 - shelter_at(world, place, {}).dry) : 0;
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
