#include "game/test_range.hpp"

#include "content/formats/widgets.hpp"
#include "game/staging.hpp"
#include "game/start_choices.hpp"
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
    simulation.apply(
        command::Set{player_of(world), command::Property::y, terrain.ground_or_water(place)});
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

/// What happens among people, or to the land, can't be seen on the range.
bool needs_a_band(const EntryName& subject) {
    return std::ranges::count(words(Happening::kind, Dilemma::kind, SpokenLine::kind,
                                    TalkTopic::kind, Memory::kind, Plenty::kind, Landmark::kind,
                                    Goal::kind, Craft::kind, Calling::kind, Drive::kind),
                              subject.kind) > 0;
}

NewGame valley_for(const Content& content, const EntryName& subject) {
    constexpr int people = 8;
    const auto land_of = [&](const std::vector<BiomeId>& biomes) {
        const BiomeId usual = chosen_scenario(content, {}).biome;
        return content[biomes.empty() || contains(biomes, usual) ? usual : biomes.front()].id;
    };
    StartChoices choices{.band = people};
    int day = first_day_of(Season::summer);
    const LandmarkId landmark = id_of<Landmark>(content, subject);
    if (const HappeningId happening = id_of<Happening>(content, subject)) {
        choices.land = land_of(content[happening].biomes);
        const int days = days_between(content[happening].from_day, content[happening].to_day);
        day = days < 300 ? (content[happening].from_day - 1 + days / 2) % 365 + 1 : day;
    } else if (const PlentyId plenty = id_of<Plenty>(content, subject)) {
        choices.land = land_of(content[plenty].biomes);
    } else if (landmark) {
        choices.land = land_of(content[landmark].biomes);
    }
    NewGame game{chosen_scenario(content, choices), 1};
    game.scenario.day = day;
    game.scenario.landmark = landmark;
    game.scenario.goal = id_of<Goal>(content, subject);
    return game;
}

Refusal set_out_among_people(Simulation& simulation, const EntryName& subject) {
    const World& world = simulation.view();
    const Content& content = world.content;
    const EntityId me = player_of(world);
    const EntityId other = own_band(world).members.back();
    if (const HappeningId happening = id_of<Happening>(content, subject)) {
        return simulation.apply(command::Befall{me, happening}).refusal;
    }
    if (const DilemmaId dilemma = id_of<Dilemma>(content, subject)) {
        return simulation.apply(command::PutDilemma{me, dilemma}).refusal;
    }
    if (const MemoryId memory = id_of<Memory>(content, subject)) {
        simulation.apply(command::Remember{other, memory, me});
    } else if (const CraftId craft = id_of<Craft>(content, subject)) {
        simulation.apply(command::TeachCraft{me, craft});
    } else if (subject.kind == Plenty::kind) {
        simulation.apply(command::Reveal{me, 60});
    } else if (subject.kind == SpokenLine::kind) {
        const Vec2 ahead = world.place_of(me) + world.bodies[me].forward() * 3;
        simulation.apply(command::Set{other, command::Property::x, ahead.x});
        simulation.apply(command::Set{other, command::Property::z, ahead.z});
        simulation.apply(command::FaceTo{other, world.place_of(me)});
    }
    return {};
}

} // namespace

std::shared_ptr<const Content> content_for(std::shared_ptr<const Content> content,
                                           const EntryName& subject) {
    if (const DilemmaId id = id_of<Dilemma>(*content, subject)) {
        auto loosened = std::make_shared<Content>(*content);
        Dilemma& dilemma = std::get<Catalog<Dilemma>>(loosened->catalogs).entries[id.index];
        dilemma.match = {};
        dilemma.starving = false;
        return loosened;
    }
    return content;
}

NewGame range_for(const Content& content, const EntryName& subject) {
    if (needs_a_band(subject)) {
        return valley_for(content, subject);
    }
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

Refusal set_out(Simulation& simulation, const EntryName& subject, std::optional<Vec2> place) {
    if (needs_a_band(subject)) {
        return set_out_among_people(simulation, subject);
    }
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
    } else if (const AilmentId ailment = id_of<Ailment>(content, subject)) {
        simulation.apply(Intervention(command::Afflict{player_of(world), ailment}));
    } else if (const Id<Reserve> reserve = id_of<Reserve>(content, subject)) {
        simulation.apply(Intervention(
            command::SetReserve{player_of(world), reserve, content[reserve].wanting / 2}));
    }
    return {};
}

} // namespace ochre
