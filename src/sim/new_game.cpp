#include "sim/new_game.hpp"

#include "sim/actions/control.hpp"
#include "sim/drawn_sites.hpp"
#include "sim/physics/boats.hpp"
#include "sim/physics/contacts.hpp"
#include "sim/physics/riders.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/solids.hpp"
#include "sim/reactions.hpp"
#include "sim/rules/bands/bands.hpp"
#include "sim/rules/bands/charting.hpp"
#include "sim/rules/body/exposure.hpp"
#include "sim/rules/chronicle/annals.hpp"
#include "sim/rules/chronicle/places.hpp"
#include "sim/rules/chronicle/tallies.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/goals/goals.hpp"
#include "sim/rules/lives/membership.hpp"
#include "sim/rules/people/crafts.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/things.hpp"
#include "sim/rules/weather/cloud_fields.hpp"
#include "sim/start_place.hpp"
#include "world/climate.hpp"
#include "world/outset.hpp"

namespace ochre {
namespace {

bool is_as(Awaited awaited, const Weather& weather) {
    switch (awaited) {
    case Awaited::fair:
        return weather.cloud < 0.45 && weather.fog < 0.1;
    case Awaited::rain:
        return weather.rain_mm_h() > 0.8;
    case Awaited::storm:
        return weather.thunder > 0.8;
    case Awaited::snowfall:
        return weather.is_snowing() && weather.fall_mm_h > 0.6;
    case Awaited::fog:
        return weather.fog > 0.6;
    case Awaited::any:
        break;
    }
    return true;
}

/// The scenario's own date, if its weather doesn't come within a few years.
Turns first_turn(const Scenario& scenario, const Terrain& terrain, Vec2 place) {
    const Turns date = (scenario.year - 1) * one_year + (scenario.day - 1) * one_day +
                       span_of(scenario.hour, one_hour);
    const WeatherModel weather_model(terrain);
    const Vec3 point = at_height(place, terrain.ground(place));
    for (Turns turn = date; turn < date + 5 * one_year; turn += one_day) {
        if (is_as(scenario.weather, weather_model.weather(turn, point))) {
            return turn;
        }
    }
    return date;
}

/// The first knows all the lore, and each of the rest a little.
void hand_down_lore(World& world, EntityId id, bool first) {
    Dice dice = world.dice(id, "lore");
    for (const Skill& skill : world.content.all<Skill>()) {
        if (skill.lore && (dice.chance(0.25) || first)) {
            world.people[id].skills.try_emplace(world.content.id_of(skill),
                                                std::max(1.0, skill.start));
        }
    }
}

std::vector<Stack> kit_for(const World& world, const Scenario& scenario, Vec2 place) {
    const Relief relief = world.land.terrain().relief(place);
    const double coldest_c =
        std::min(usual_temperature_c(place, relief.ground, world.now),
                 usual_temperature_c(place, relief.ground, world.now + 14 * one_day));
    std::vector<Stack> carried = scenario.carried;
    for (const auto& [name, kit] : scenario.kits) {
        const bool suits = (coldest_c < kit.below_c && relief.rain_mm < kit.below_rain_mm) ||
                           contains(kit.always_in, world.content.id_of(world.land.biome_at(place)));
        if (!world.setting.is_flat() && suits) {
            carried.insert(carried.end(), kit.carried.begin(), kit.carried.end());
        }
    }
    return carried;
}

void add_founders(World& world, EntityId band, const NewGame& game, const Outset& start) {
    const Scenario& scenario = game.scenario;
    std::vector<Founder> founders = game.founders;
    if (founders.empty()) {
        founders = roll_founders(world.content, world.content[scenario.people].life, scenario.band,
                                 Dice(game.seed, "founders"));
        // The first is the measure of everyone else, with no trait and no talent.
        founders.front().nature.traits.clear();
        founders.front().talent = {};
    }
    for (int i = 0; i < std::ssize(founders); ++i) {
        // The first stands on the start, and the rest in a fan behind.
        const Vec2 offset = turned(start.facing, i % 2 == 0 ? 1.2 + 0.1 * i : -1.2 - 0.1 * i);
        const Vec2 place = start.place + offset * (i == 0 ? 0 : 3 + 0.15 * i);

        const EntityId id = add_person(world, band, standing_room(world, place, 0.3), founders[i]);
        world.setting.discovery ? know_basics(world, id, 0) : hand_down_lore(world, id, i == 0);
        for (const CraftId craft : scenario.knows) {
            know_already(world, id, craft);
        }
        world.bodies[id].facing = at_height(start.facing, 0);
        world.people[id].needs = {
            {scenario.water, scenario.food, full_need - scenario.fatigue, full_need}};
        for (const Stack& stack : kit_for(world, scenario, start.place)) {
            give(world.content, world.people[id], {stack.item, stack.count});
        }
    }
    const EntityId first = world.bands[band].members.front();
    world.controllers.add(first, {});
    hand_over(world, first);
}

void add_prop(World& world, const Prop& prop, const Outset& start) {
    const Vec2 place =
        start.place + start.facing * prop.ahead_m + right_of(start.facing) * prop.right_m;
    const Vec3 point = at_height(place, std::max(world.land.terrain().ground(place),
                                                 world.land.terrain().water_level(place)));
    if (prop.species) {
        add_herd(world, prop.species, place, prop.count, prop.young);
    } else if (prop.structure) {
        const EntityId built = add_built(world, prop.structure, point);
        world.bodies[built].facing = at_height(start.facing, 0);
        make_way_for(world, built);
        if (world.boats.has(built)) {
            carry_riders(world, built);
            for (const auto& row : world.people) {
                if (is_launched(world, built) && distance(world.place_of(row.id), place) < 6 &&
                    check_boarding(world, row.id, built) == Why::none) {
                    board(world, row.id, built);
                }
            }
        }
    } else {
        add_loose(world, {prop.item, prop.count}, point);
    }
}

} // namespace

std::unique_ptr<World> new_world(const Content& content, const NewGame& game, const Terrain* kin) {
    const Scenario& scenario = game.scenario;
    const Terrain terrain(
        {.landform = scenario.landform,
         .seed = game.seed,
         .mountain_height_m = scenario.mountain_height_m,
         .sculpting = scenario.landform == Landform::flat ? Sculpting{} : sculpting_of(content)},
        kin);
    const Outset start = find_outset(content, terrain, scenario);

    State state;
    state.setting = {
        terrain.spec(),      scenario.landform == Landform::flat ? scenario.biome : BiomeId{},
        scenario.difficulty, scenario.people,
        scenario.discovery,  scenario.happenings && scenario.landform != Landform::flat};
    state.setting.terrain.start = start;
    state.setting.terrain.countries = scenario.discovery;
    state.story.guide = scenario.guide;
    const std::vector<PlacedSite> sites = place_sites(content, scenario, terrain, start);
    for (const PlacedSite& site : sites) {
        draw_site(content, site, state.setting.terrain.drawing);
    }
    state.now = first_turn(scenario, terrain, start.place);
    state.fortune.quiet_since = state.now;

    auto world = std::make_unique<World>(content, std::move(state), reactions(), &terrain);
    const Outset berth = start_place_of(world->land, scenario, content);
    Dice dice(game.seed, "first band");
    const EntityId band = found_band(*world,
                                     world->land.caves().over(berth.place) != nullptr
                                         ? berth.place
                                         : berth.place + berth.facing * 5,
                                     dice);
    add_founders(*world, band, game, berth);
    for (const auto& entry : scenario.props) {
        add_prop(*world, entry.second, berth);
    }
    for (const PlacedSite& site : sites) {
        furnish_site(*world, band, site);
    }
    for (const auto& row : world->people) {
        survey_round(*world, row.id);
    }
    form_clouds(*world);
    feel_weather(*world);
    reveal_grounds(*world, band, berth.place, 1000 * scenario.charted_km);
    chart_land(*world);
    name_camp(*world, band);
    record(*world, band,
           {.what = AnnalKind::founded,
            .name = world->land.biome_at(berth.place).name,
            .amount = 1.0 * world->bands[band].count()});
    take_tally(*world);
    tend_bands(*world);
    give_neighbours(*world, band);
    world->bands[band].aims = {.pinned = world->setting.is_flat() ? GoalId{} : scenario.goal,
                               .quest = scenario.goal,
                               .deadline = scenario.goal && scenario.within_days > 0
                                               ? world->now + span_of(scenario.within_days, one_day)
                                               : never,
                               .since = world->now};
    if (!world->setting.is_flat()) {
        open_goals(*world, band);
    }
    return world;
}

} // namespace ochre
