/// Files from released versions, which every later one must open. See docs/saves.md.
#include "content/load.hpp"
#include "save/bytes.hpp"
#include "script/rulebook.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"
#include "soak/soak.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

Path fixture(const Path& name) {
    return source_folder() / "tests/fixtures" / name;
}

struct Frozen {
    const char* file = nullptr;
    std::int64_t turn = 0;
    int alive = 0;
    /// It holds for as long as the state's layout does.
    const char* hash = nullptr;
};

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
    const Frozen frozen =
        GENERATE(Frozen{"format-1/winter.ochre", 447'552'000, 7, "57722ec4826b0bd9"},
                 Frozen{"format-1/monkey.ochre", 180'792'000, 4, "1441e19cce91fd3f"});
    Save save = read_save(base(), fixture(frozen.file));
    Simulation simulation(base(), std::move(save.state), save.terrain.get());
    CHECK(simulation.now().count == frozen.turn);
    CHECK(count_members(simulation.view()) == frozen.alive);
    CHECK(simulation.hash() == frozen.hash);
    CHECK(run_soak(simulation, {one_day}).fate == Fate::finished);
}

TEST_CASE("A released mod loads, and its rules go on from its save") {
    const Content content =
        load_with_rules({source_folder() / "mods/base", fixture("format-1/keepsake")});
    CHECK(content[content.get<Item>("stone_knife")].mass_kg == 0.3);
    CHECK(content[content.get<Species>("warg")].mass_kg == 90);
    Save save = read_save(content, fixture("format-1/keepsake.ochre"));
    Simulation simulation(content, std::move(save.state), save.terrain.get());
    const World& world = simulation.view();
    CHECK(count_of(world.people[world.player.body].carried, content.get<Item>("jade")) == 2);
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
