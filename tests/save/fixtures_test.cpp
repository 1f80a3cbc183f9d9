/// Files from released versions, which every later one must open. See docs/saves.md.
#include "content/load.hpp"
#include "save/bytes.hpp"
#include "save/recording.hpp"
#include "script/rulebook.hpp"
#include "script/script.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/inventory.hpp"
#include "soak/soak.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

#include <sstream>

namespace ochre::test {
namespace {

Path fixture(const Path& name) {
    return source_folder() / "tests/fixtures" / name;
}

struct Pot {
    std::int32_t size = 0;
    std::int32_t glaze = 7;

    void serialize(auto& archive) {
        archive(size);
        if (archive.is_since(2)) {
            archive(glaze);
        }
    }
};

} // namespace

TEST_CASE("A released save opens whole, and plays on") {
    const std::string name =
        GENERATE("format-1/winter", "format-1/monkey", "format-1/strangers", "format-2/second_year",
                 "format-2/monkey", "format-2/council");
    Save save = read_save(base(), fixture(name + ".ochre"));
    // It must be as whole once it has been saved in today's format.
    save = decode_save(base(), encode_save(base(), save.state, name), save.terrain.get());
    Simulation simulation(base(), std::move(save.state), save.terrain.get());
    std::ostringstream printed;
    run_script(simulation, contents_of(fixture("describe.lua")), "describe.lua", printed);
    if (const Path more = fixture(name).parent_path() / "describe.lua"; exists(more)) {
        run_script(simulation, contents_of(more), "describe.lua", printed);
    }
    CHECK(printed.str() == contents_of(fixture(name + ".txt")));
    CHECK(run_soak(simulation, {one_day}).fate == Fate::finished);
}

TEST_CASE("A released save keeps every recipe that it knew, and every material where it lay") {
    const std::string name = GENERATE("winter", "monkey", "strangers");
    Save save = read_save(base(), fixture("format-1/" + name + ".ochre"));
    save = decode_save(base(), encode_save(base(), save.state, name), save.terrain.get());
    const Simulation simulation(base(), std::move(save.state), save.terrain.get());
    const World& world = simulation.view();
    CHECK_FALSE(world.setting.terrain.countries);
    for (const EntityId id : own_band(world).members) {
        CHECK(std::ranges::all_of(base().all<Action>(), [&](const Action& action) {
            return knows_how(world, world.people[id], action);
        }));
    }
}

TEST_CASE("What lay about in a released save isn't overgrown as soon as it is loaded") {
    const State state = read_save(base(), fixture("format-1/monkey.ochre")).state;
    REQUIRE(state.loose.size() > 0);
    for (const auto& row : state.loose) {
        const Body& body = state.bodies[row.id];
        CHECK((body.since == state.now || body.support != Support::ground));
    }
}

TEST_CASE("A band from a released save keeps its people and its camp from then on") {
    Save save = read_save(base(), fixture("format-1/strangers.ochre"));
    Trial trial;
    trial.simulation = Simulation(base(), std::move(save.state), save.terrain.get());
    const World& world = trial.world();
    for (const auto& [id, band] : world.bands) {
        const auto owned = world.built.ids_where(
            [&, owner = id](const Built& built) { return built.owner == owner; });
        CHECK(band.count() >= 3);
        CHECK(owned.empty() == (band.presence != Presence::home));
    }
    CHECK(players_controller(world).mode == Mode::queue);
    CHECK(world.clouds.size() == 1);
}

TEST_CASE("A released recording is called older, and one of a later format newer") {
    std::string bytes = encode_preamble({});
    const auto decode_as = [&](char format) {
        bytes.at(8) = format;
        std::string_view rest = bytes;
        decode_preamble(rest);
    };
    CHECK_THROWS_WITH(decode_as(1), has("an older Ochre"));
    CHECK_THROWS_WITH(decode_as(3), has("a newer Ochre"));
}

TEST_CASE("Land from an earlier generator opens, and land from a later one is refused") {
    State state = Trial().state();
    state.setting.terrain.version = terrain_version - 1;
    CHECK_NOTHROW(decode_save(base(), encode_save(base(), state, "")));
    state.setting.terrain.version = terrain_version + 1;
    CHECK_THROWS_WITH(decode_save(base(), encode_save(base(), state, "")), has("a newer Ochre"));
}

TEST_CASE("A released mod loads, and its rules go on from its save") {
    const Content content =
        load_with_rules({source_folder() / "mods/base", fixture("format-1/keepsake")});
    CHECK(content[content.get<Item>("stone_knife")].mass_kg == 0.3);
    CHECK(content[content.get<Species>("warg")].mass_kg == 90);
    Save save = read_save(content, fixture("format-1/keepsake.ochre"));
    Simulation simulation(content, std::move(save.state), save.terrain.get());
    const World& world = simulation.view();
    CHECK(count_of(world.people[player_of(world)].carried, content.get<Item>("jade")) == 2);
    CHECK(run_soak(simulation, {one_day}).fate == Fate::finished);
    CHECK(world.story.notes.at("days") == 4);
}

TEST_CASE("What a released save had set aside returns with its mod") {
    const Content content =
        load_with_rules({source_folder() / "mods/base", fixture("format-1/keepsake")});
    const State state = read_save(content, fixture("format-1/aside.ochre")).state;
    REQUIRE_FALSE(state.aside.outlines.empty());
    Simulation simulation(content, decode_save(content, encode_save(content, state, "")).state);
    const World& world = simulation.view();
    CHECK(world.aside.outlines.empty());
    CHECK(world.herds.size() + world.built.size() ==
          state.herds.size() + state.built.size() + state.aside.outlines.size());
    CHECK(run_soak(simulation, {one_day}).fate == Fate::finished);
}

TEST_CASE("A field that a later format added keeps its initialiser in an older file") {
    const std::string bytes = packed(base(), Pot{3, 9});
    std::string_view whole = bytes;
    std::string_view older = whole.substr(0, sizeof(Pot::size));
    CHECK(unpacked<Pot>(base(), whole, 2).glaze == 9);
    const Pot pot = unpacked<Pot>(base(), older, 1);
    CHECK(pot.size == 3);
    CHECK(pot.glaze == 7);
}

} // namespace ochre::test
