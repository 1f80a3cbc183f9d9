#include "sim/rules/happenings/fortune.hpp"

#include "core/season.hpp"
#include "sim/queries/clouds.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/happenings/beasts.hpp"
#include "sim/rules/happenings/perils.hpp"
#include "sim/rules/happenings/wildfire.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "world/years.hpp"

namespace ochre {
namespace {

struct Mechanism {
    Works works = Works::spell;
    /// At its sign. False if it can't arise after all.
    bool (*arise)(World&, Occurrence&, Dice&) = nullptr;
    /// Each minute from then on.
    void (*go_on)(World&, Occurrence&) = nullptr;
};

constexpr auto mechanism_rows = std::to_array<Mechanism>({
    {Works::spell},
    {Works::fire, light_wildfire, spread_wildfire},
    {Works::flood, nullptr, flood_land},
    {Works::thin_ice, nullptr, try_ice},
    {Works::failure, fail_migration},
    {Works::sickness, begin_sickness, spread_sickness},
    {Works::man_eater, rouse_man_eater, follow_man_eater},
    {Works::mired, mire_beast},
    {Works::carrion, strand_carcasses},
});
constexpr ForEach<Works, Mechanism> mechanisms = one_for_each(mechanism_rows, &Mechanism::works);

ForEach<Gauge, double> gauges_at(const World& world, const Band& band) {
    const Vec3 point = at_height(band.camp, world.land.terrain().ground(band.camp));
    const Weather weather = weather_outdoors(world, point);
    const Frost frost = world.frost_at(band.camp);
    double rain_mm = 0;
    for (Turns ago; ago < std::min(world.now, 10 * one_day); ago += 6 * one_hour) {
        rain_mm += 6 * world.land.weather_model().weather(world.now - ago, point).fall_mm_h;
    }
    const std::uint64_t seed = world.setting.terrain.seed;
    return {{weather.temperature_c, length(weather.wind_m_s), frost.snow_m, frost.ice_m, rain_mm,
             character_of(seed, winter_of(world.now)).warmer_k,
             character_of(seed, world.now / one_year).dry,
             ratio(world.now - band.policy.camped_at, one_day)}};
}

bool can_arise(const World& world, const Band& band, const Happening& happening,
               const ForEach<Gauge, double>& gauges) {
    const auto last = world.fortune.last.find(world.content.id_of(happening));
    return is_within_days(date_of(world.now).day, happening.from_day, happening.to_day) &&
           (last == world.fortune.last.end() ||
            world.now > last->second + span_of(happening.again_after_days, one_day)) &&
           (happening.biomes.empty() ||
            contains(happening.biomes, world.content.id_of(world.land.biome_at(band.camp)))) &&
           std::ranges::all_of(all_of<Gauge>(), [&](Gauge gauge) {
               return gauges[gauge] >= happening.when[gauge].low &&
                      gauges[gauge] <= happening.when[gauge].high;
           });
}

double pacing(const World& world) {
    const Balance::Fortune& fortune = world.balance.fortune;
    const double days = ratio(world.now - world.fortune.quiet_since, one_day);
    return ramp(fortune.quiet_days, fortune.usual_days, days) *
           mix(1, fortune.overdue, ramp(fortune.usual_days, fortune.overdue_days, days));
}

void tempt(World& world, EntityId id) {
    const ForEach<Gauge, double> gauges = gauges_at(world, world.bands[id]);
    for (const Happening& happening : world.content.all<Happening>()) {
        const double chance =
            happening.chance * pacing(world) * (happening.welcome ? 1 : world.difficulty().trouble);
        if (Dice(world.setting.terrain.seed, "fortune", id.number(), hash_text(happening.id),
                 world.now.count)
                .chance(chance) &&
            can_arise(world, world.bands[id], happening, gauges)) {
            befall(world, id, world.content.id_of(happening));
        }
    }
}

template <class News>
void tell(World& world, const Occurrence& occurrence) {
    if (world.bands.has(occurrence.band)) {
        world.report(
            head_of(world, occurrence.band),
            News{occurrence.happening, occurrence.place, occurrence.species, occurrence.name},
            occurrence.band);
    }
}

Occurrence occurrence_for(const World& world, EntityId band, const Happening& happening) {
    const Turns from = world.now + span_of(happening.warns_h, one_hour);
    const double length = world.dice(band, "length").between(0.7, 1);
    return {world.content.id_of(happening), band, world.bands[band].camp, from,
            from + span_of(length * happening.lasts_h, one_hour)};
}

void give_sign(World& world, const Occurrence& occurrence) {
    world.fortune.occurrences.push_back(occurrence);
    world.fortune.last[occurrence.happening] = world.now;
    world.fortune.quiet_since = world.now;
    tell<event::Foreboded>(world, occurrence);
}

void expose_to(World& world, const Occurrence& occurrence) {
    const Risk& risk = world.content[occurrence.happening].spell.risk;
    for (const EntityId id : world.people.all_ids()) {
        if (Dice dice = world.dice(id, "spell"); world.is_alive(id)) {
            take_risk(world, id,
                      {risk.ailment, risk.chance * world.force_at(occurrence, world.place_of(id))},
                      dice);
        }
    }
}

/// It works on a copy, since what it does may bring on another.
void run_happening(World& world, std::size_t index) {
    Occurrence occurrence = world.fortune.occurrences[index];
    const Happening& happening = world.content[occurrence.happening];
    const bool begins = !occurrence.begun && world.now >= occurrence.from;
    occurrence.begun = occurrence.begun || begins;
    if (mechanisms[happening.works].go_on != nullptr) {
        mechanisms[happening.works].go_on(world, occurrence);
    }
    world.fortune.occurrences[index] = occurrence;
    world.fortune.quiet_since = happening.slow ? world.fortune.quiet_since : world.now;
    if (begins && world.now < occurrence.until) {
        tell<event::Befell>(world, occurrence);
    }
    if (happening.spell.risk.ailment && world.now % one_hour == Turns{}) {
        expose_to(world, occurrence);
    }
}

} // namespace

void roll_for_happenings(World& world) {
    constexpr int hour = 10;
    if (date_of(world.now).hour != hour || !world.setting.happenings) {
        return;
    }
    for (const EntityId band : played_bands(world)) {
        if (!world.bands[band].journey.is_under_way() && heir_of(world, band)) {
            tempt(world, band);
        }
    }
}

void run_happenings(World& world) {
    std::vector<Occurrence>& all = world.fortune.occurrences;
    for (std::size_t i = 0; i < all.size(); ++i) {
        run_happening(world, i);
    }
    const auto is_over = [&](const Occurrence& one) { return world.now >= one.until; };
    for (auto over = std::ranges::find_if(all, is_over); over != all.end();
         over = std::ranges::find_if(all, is_over)) {
        const Occurrence ended = std::move(*over);
        all.erase(over);
        release_beast(world, ended);
        tell<event::Passed>(world, ended);
    }
}

bool befall(World& world, EntityId band, HappeningId happening) {
    const Works works = world.content[happening].works;
    if (std::ranges::count(world.fortune.occurrences, happening, &Occurrence::happening) > 0 ||
        (works != Works::spell && occurrence_of(world, works) != nullptr)) {
        return false;
    }
    Occurrence occurrence = occurrence_for(world, band, world.content[happening]);
    Dice dice = world.dice(band, "arising");
    const bool arises =
        mechanisms[works].arise == nullptr || mechanisms[works].arise(world, occurrence, dice);
    if (arises) {
        give_sign(world, occurrence);
    }
    return arises;
}

void note_man_eater(World& world, EntityId dead, const event::Died& death) {
    if (const Occurrence* known = occurrence_about(world, dead);
        known != nullptr && works_of(world, *known) == Works::man_eater &&
        world.bands.has(known->band)) {
        world.report(known->band, fact::Avenged{});
    }
    if (!world.people.has(dead) || !world.animals.has(death.culprit) || !world.setting.happenings ||
        !world.is_played(world.people[dead].band) || !heir_of(world, world.people[dead].band) ||
        occurrence_of(world, Works::man_eater) != nullptr) {
        return;
    }
    for (const Happening& happening : world.content.all<Happening>()) {
        if (happening.works == Works::man_eater &&
            contains(happening.species, world.creatures[death.culprit].species)) {
            Dice dice = world.dice(dead, "name");
            Occurrence occurrence = occurrence_for(world, world.people[dead].band, happening);
            occurrence.beast = death.culprit;
            occurrence.place = world.place_of(death.culprit);
            occurrence.species = world.creatures[death.culprit].species;
            occurrence.name = name_beast(happening, dice);
            give_sign(world, occurrence);
            return;
        }
    }
}

} // namespace ochre
