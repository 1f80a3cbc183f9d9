#include "game/test_range.hpp"

#include "content/formats/widgets.hpp"
#include "game/staging.hpp"
#include "sim/viewpoint.hpp"

namespace ochre {
namespace {

constexpr std::string_view range_scenario = "try_it";
/// Where the range's lake begins.
constexpr double shore_x = 100;

template <class Entry>
Id<Entry> id_of(const Content& content, const EntryName& name) {
    return name.kind == Entry::kind ? content.find<Entry>(name.id) : Id<Entry>();
}

void put_player(Simulation& simulation, Vec2 place) {
    const World& world = simulation.view();
    const Terrain& terrain = world.land.terrain();
    simulation.apply(command::Set{player_of(world), command::Property::x, place.x});
    simulation.apply(command::Set{player_of(world), command::Property::z, place.z});
    simulation.apply(command::Set{player_of(world), command::Property::y,
                                  std::max(terrain.ground(place), terrain.water_level(place))});
}

void set_out_action(Simulation& simulation, const Action& action) {
    const World& world = simulation.view();
    const Content& content = world.content;
    for (const Stack& input : action.inputs) {
        simulation.apply(command::Give{player_of(world), {input.item, 3 * input.count}});
    }
    for (const TagId tag : action.tools) {
        if (const std::vector<ItemId>& tools = content.recipes.tools[tag]; !tools.empty()) {
            simulation.apply(command::Give{player_of(world), {tools.front(), 1}});
        }
    }
    for (const SkillId skill : action.skills) {
        simulation.apply(
            command::Teach{player_of(world), skill, std::min(100.0, action.difficulty)});
    }
    const auto place =
        std::ranges::find_if(content.all<Structure>(), [&](const Structure& structure) {
            return structure.may_serve_as(action.tag);
        });
    if (action.on == On::structure && place != content.all<Structure>().end()) {
        simulation.apply(command::Spawn{content.id_of(*place), {3, 0, 0}});
    } else if (action.on == On::water) {
        put_player(simulation, {shore_x - 1, 0});
    }
}

} // namespace

NewGame range_for(const Content& content, const EntryName& subject) {
    NewGame game =
        new_game_of(content, subject.kind == Scenario::kind ? subject.id : range_scenario, 1);
    std::vector<const Feature*> features;
    if (const auto plant = id_of<Plant>(content, subject)) {
        features.push_back(&content[plant]);
    } else if (const auto deposit = id_of<Deposit>(content, subject)) {
        features.push_back(&content[deposit]);
    } else if (const ActionId action = id_of<Action>(content, subject);
               action && content[action].on == On::feature) {
        features = features_with(content, content[action].tag);
    } else if (const auto site = id_of<Site>(content, subject)) {
        game.scenario.sites.push_back(site);
    } else if (const BiomeId biome = id_of<Biome>(content, subject)) {
        game.scenario.biome = biome;
    }
    if (!features.empty() && !features.front()->biomes.empty()) {
        game.scenario.biome = features.front()->biomes.front();
        game.scenario.day = features.front()->ripe_from_day > 1 ? features.front()->ripe_from_day
                                                                : game.scenario.day;
    }
    return game;
}

void set_out(Simulation& simulation, const EntryName& subject, std::optional<Vec2> place) {
    const World& world = simulation.view();
    const Content& content = world.content;
    if (place) {
        put_player(simulation, *place);
    } else if (const SpeciesId species = id_of<Species>(content, subject)) {
        const bool swims =
            content[species].medium == Medium::water || content[species].medium == Medium::shore;
        put_player(simulation, {swims ? shore_x - 4 : 0, 0});
        const double away_m = swims ? 8 : 8 + 5 * content[species].height_m;
        const EntityId first =
            simulation
                .apply(command::Spawn{
                    species,
                    {world.place_of(player_of(world)).x + away_m, 0, 0},
                    content[species].hunts() ? 1 : std::min(3, content[species].herd_max)})
                .made;
        // So that there is time to look at it.
        simulation.apply(command::Surprise{first});
    } else if (const ItemId item = id_of<Item>(content, subject)) {
        simulation.apply(command::Give{player_of(world), {item, 1}});
        simulation.apply(PlayerCommand{player_of(world), command::Wield{item}});
        simulation.apply(command::Spawn{item, {3, 0, 0}});
    } else if (const StructureId structure = id_of<Structure>(content, subject)) {
        simulation.apply(command::Spawn{structure, {3 + 2 * content[structure].radius_m, 0, 0}});
    } else if (const ActionId action = id_of<Action>(content, subject)) {
        set_out_action(simulation, content[action]);
    } else if (const auto panel = id_of<Panel>(content, subject);
               panel && content[panel].root->kind == WidgetKind::dialog) {
        simulation.apply(command::Tell{.person = player_of(world), .panel = panel});
    }
}

} // namespace ochre
