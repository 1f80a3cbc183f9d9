#include "ui/hud/phrases.hpp"

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/rules/things/carcasses.hpp"

#include "sim/queries/decks.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/shelter.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/queries/wording.hpp"
#include "sim/rules/body/exposure.hpp"
#include "sim/text/signs.hpp"
#include "sim/viewpoint.hpp"
#include "ui/hud/item_phrases.hpp"
#include "ui/widgets/theme.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

std::string animal_text(const World& world, EntityId id, const std::string& name) {
    const Content& content = world.content;
    const Herd& herd = world.herds[world.animals[id].herd];
    std::string text =
        is_young(world, id) ? content.text("sight.young", {{"name", lower_case(name)}}) : name;
    const std::string mood = "mood." + std::string(name_of(herd.mood));
    for (const auto& [key, holds] :
         {std::pair{mood.c_str(), herd.mood != Mood::roaming},
          {"sight.tame", static_cast<bool>(herd.master)},
          {"sight.hungry", herd.master && world.now > herd.hungry_at},
          {"sight.tangled", static_cast<bool>(world.creatures[id].tangle)},
          {"sight.bleeding", world.creatures[id].bleeding > 0}}) {
        if (holds) {
            add_clause(text, content.text(key));
        }
    }
    return text;
}

std::string creature_text(const World& world, EntityId id, std::string name) {
    const Content& content = world.content;
    if (!world.is_alive(id)) {
        return content.text("sight.dead", {{"name", name}});
    }
    if (is_stranger(world, id)) {
        add_clause(name, world.bands[world.people[id].band].name);
    }
    if (const Person* person = world.people.find(id); person != nullptr && person->activity) {
        const Action& action = content[person->activity->action];
        add_clause(name, action.doing_or_name());
    }
    const bool wounded = world.creatures[id].health < 0.8 * full_health(world, id);
    name = wounded ? content.text("sight.wounded", {{"name", name}}) : name;
    return world.animals.has(id) ? animal_text(world, id, name) : name;
}

std::string entity_text(const World& world, EntityId id) {
    const Content& content = world.content;
    std::string name = entity_name(world, id);
    if (const Built* built = world.built.find(id);
        built != nullptr && content[built->structure].burns_h > 0) {
        const Turns left = std::max(Turns{}, built->burns_until - world.now);
        return content.text(built->is_burning(world.now) ? "sight.burning" : "sight.ashes",
                            {{"name", name}, {"time", duration_text(content, left)}});
    }
    if (const Boat* boat = world.boats.find(id)) {
        add_clause(name,
                   content.text("sight.load",
                                {{"load", fmt::format("{:.0f}", load_of(world, id))},
                                 {"most", fmt::format("{:.0f}", hull_of(world, id).carries_kg)}}));
        for (const auto& [key, holds] : {std::pair{"sight.moored", boat->moored},
                                         {"sight.swamped", world.now < boat->swamped_until},
                                         {"sight.battered", boat->health < 0.7 * sound_boat}}) {
            if (holds) {
                add_clause(name, content.text(key));
            }
        }
        return name;
    }
    if (const Carcass* carcass = world.carcasses.find(id)) {
        return content.text(
            "sight.carcass",
            {{"name", name}, {"kg", fmt::format("{:.0f}", flesh_kg(content, *carcass))}});
    }
    add_clause(name, world.stores.has(id) ? store_text(world, id) : "");
    if (world.built.has(id) && soundness(world, world.built[id]) < 0.5) {
        add_clause(name, content.text("sight.weathered"));
    }
    if (const Trap* trap = world.traps.find(id); trap != nullptr && trap->caught) {
        add_clause(name, content.text("sight.caught", {{"name", content[trap->caught].name}}));
    }
    return world.creatures.has(id) ? creature_text(world, id, name) : name;
}

std::string_view sky_key(const Weather& weather) {
    if (weather.thunder > 0.3) {
        return "weather.thunder";
    }
    if (weather.fall_mm_h > 0.03) {
        return weather.is_snowing() ? "weather.snow" : "weather.rain";
    }
    if (weather.fog > 0.3) {
        return "weather.fog";
    }
    return weather.cloud > 0.75 ? "weather.overcast" : "weather.fair";
}

std::string degrees(double celsius) {
    return std::to_string(std::lround(celsius));
}

} // namespace

BiomeId biome_here(const World& world) {
    return world.content.id_of(world.land.biome_at(world.place_of(player_of(world))));
}

void add_clause(std::string& text, const std::string& clause) {
    text += (text.empty() || clause.empty() ? "" : "  ·  ") + clause;
}

std::string stack_text(const Content& content, const Stack& stack) {
    return content.text(
        stack.count == 1 ? "unit.one" : "unit.several",
        {{"item", content[stack.item].name}, {"count", std::to_string(stack.count)}});
}

std::string duration_text(const Content& content, Turns span) {
    if (span >= 3 * one_day) {
        return days_text(content, ratio(span, one_day));
    }
    const std::int64_t minutes = (span + 30 * one_second) / one_minute;
    if (minutes >= 60) {
        return content.text(
            minutes % 60 == 0 ? "unit.whole_hours" : "unit.hours",
            {{"hours", std::to_string(minutes / 60)}, {"minutes", std::to_string(minutes % 60)}});
    }
    if (span >= one_minute) {
        return content.text("unit.minutes", {{"minutes", std::to_string(minutes)}});
    }
    return content.text("unit.seconds",
                        {{"seconds", std::to_string((span + Turns{14}) / one_second)}});
}

std::string terms_of(const Content& content, const Action& action) {
    std::string text;
    if (action.posture == Posture::sleep) {
        add_clause(text, content.text("pack.until_rested"));
    } else if (action.duration_s >= 2) {
        add_clause(text, duration_text(content, span_of(action.duration_s, one_second)));
    }
    for (const Stack& input : action.inputs) {
        add_clause(text, content.text("pack.uses", {{"stack", stack_text(content, input)}}));
    }
    for (const TagId tool : action.tools) {
        add_clause(text, content.text("pack.with", {{"tool", content[tool].name}}));
    }
    return text;
}

std::string weather_text(const World& world, Vec3 point) {
    const Weather weather = weather_at(world, point);
    const double wind_m_s = length(weather.wind_m_s);
    if (const Cave* cave = world.land.caves().over(on_map(point))) {
        return world.content.text("weather.indoors", {{"name", cave_name(world, *cave)},
                                                      {"degrees", degrees(weather.temperature_c)}});
    }
    std::string text = world.land.biome_at(on_map(point)).name;
    add_clause(text,
               world.content.text(sky_key(weather), {{"degrees", degrees(weather.temperature_c)}}));
    if (wind_m_s >= 2) {
        add_clause(
            text, world.content.text("weather.wind", {{"speed", fmt::format("{:.0f}", wind_m_s)}}));
    }
    return text;
}

std::string exposure_text(const World& world, EntityId person) {
    const Content& content = world.content;
    const Person& body = world.people[person];
    const BodyClimate exposure = exposure_now(world, person);
    std::string text = content.text("weather.feels", {{"degrees", degrees(exposure.feels_c)}});
    add_clause(text, content.text("fact.clo", {{"amount", fmt::format("{:.1f}", exposure.clo)}}));
    if (torchlight_m(world, body) > 0) {
        add_clause(text,
                   content.text("sight.burning",
                                {{"name", content[body.torch].name},
                                 {"time", duration_text(content, body.torch_until - world.now)}}));
    }
    if (is_afloat(world, person)) {
        add_clause(text, content.text("weather.swimming"));
    } else if (body.wetness > 0.1) {
        add_clause(text, content.text(body.wetness > 0.6 ? "weather.soaked" : "weather.damp"));
    }
    const Vec3 point = position_of(world, person);
    if (const Shelter shelter = shelter_at(world, on_map(point), weather_at(world, point).wind_m_s);
        shelter.dry + shelter.still > 0.2) {
        add_clause(text, content.text(shelter.dry > 0 ? "weather.sheltered" : "weather.in_lee"));
    }
    return text;
}

std::string bearing_text(const World& world, Vec2 place) {
    constexpr double beside_m = 4;
    const Body& body = world.bodies[player_of(world)];
    const Vec2 way = seen_along(body.forward(), place - body.place(world.now));
    std::string_view side = way.z > 0 ? "bearing.right" : "bearing.left";
    if (std::abs(way.x) > std::abs(way.z)) {
        side = way.x > 0 ? "bearing.ahead" : "bearing.behind";
    }
    const double rounded_m = length(way) > 30 ? 10 * std::round(length(way) / 10) : length(way);
    return world.content.text(
        side, {{"far", length(way) < beside_m ? world.content.text("bearing.close")
                                              : distance_text(world.content, rounded_m)}});
}

std::string distance_text(const Content& content, double metres) {
    return metres < 1000 ? content.text("unit.metres", {{"metres", fmt::format("{:.0f}", metres)}})
                         : content.text("unit.km", {{"km", fmt::format("{:.1f}", metres / 1000)}});
}

std::string cave_name(const World& world, const Cave& cave) {
    const std::string name = world.content.text("cave." + std::string(name_of(cave.kind)));
    return own_band(world).chart.is_home(cave.region)
               ? world.content.text("cave.home", {{"name", name}})
               : name;
}

std::string entity_name(const World& world, EntityId id) {
    if (const Person* person = world.people.find(id)) {
        return person->name;
    }
    if (const Loose* loose = world.loose.find(id)) {
        return stack_text(world.content, loose->lot.stack());
    }
    if (const Built* built = world.built.find(id)) {
        return world.content[built->structure].name;
    }
    return world.creatures.has(id) ? world.species_of(id).name : "";
}

std::string target_text(const World& world, const Target& target) {
    return std::visit(
        Overloaded{[&](Vec2 place) {
                       const Relief relief = world.land.terrain().relief(place);
                       const char* water = relief.to_sea_m < 0 ? "sight.sea" : "sight.water";
                       if (const Sign* sign = sign_near(world, place, 1);
                           sign != nullptr && relief.to_water_m > 0 &&
                           distance(place, world.place_of(player_of(world))) < 20) {
                           return read_sign(world, world.people[player_of(world)], *sign);
                       }
                       return relief.to_water_m < 0
                                  ? world.content.text(
                                        world.frost_at(place).is_frozen() ? "sight.ice" : water)
                                  : "";
                   },
                   [&](Cell cell) {
                       const Feature* feature = world.land.plot(cell).feature;
                       return feature != nullptr ? feature->name : "";
                   },
                   [&](EntityId id) { return entity_text(world, id); },
                   [](const auto& /*placeless*/) { return std::string(); }},
        target);
}

} // namespace ochre
