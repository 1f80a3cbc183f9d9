#include "game/black_box.hpp"
#include "save/save_file.hpp"
#include "sim/queries/habitats.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "soak/soak.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

/// Soaks for a day, with a bug that strikes once, three hours in.
SoakReport soak_with(const std::function<void(World&)>& bug, SoakPlan plan = {}) {
    Trial trial(valley());
    const Turns strikes = trial.now() + 3 * one_hour;
    plan.length = one_day;
    return run_soak(trial.simulation, plan, [&](Turns now) {
        if (now == strikes) {
            bug(const_cast<World&>(trial.world()));
        }
        return true;
    });
}

void conjure_stones(World& world) {
    add_to(world.people[player_of(world)].carried, {base().get<Item>("stone"), 2});
}

} // namespace

TEST_CASE("An item from nowhere is a violation, which leaves the black box behind") {
    const Folder folder;
    const SoakReport report = soak_with(conjure_stones, {.black_box = folder / "box"});
    CHECK(report.violations.at(0).what == "item.stone is not conserved: 2 came from nowhere");
    CHECK(report.turns == 4 * one_hour);
    CHECK_NOTHROW(read_save(base(), BlackBox::checkpoint_in(folder / "box")));
    CHECK(std::filesystem::exists(BlackBox::recording_in(folder / "box")));

    CHECK(soak_with([](World&) {}, {.black_box = folder / "sound"}).violations.empty());
    CHECK_FALSE(std::filesystem::exists(folder / "sound"));
}

TEST_CASE("A reload doesn't hide an item from nowhere") {
    CHECK_THAT(soak_with(conjure_stones, {.reload_every = 20 * one_minute}).violations.at(0).what,
               has("not conserved"));
}

TEST_CASE("An animal that vanishes is a violation") {
    const SoakReport report = soak_with([](World& world) {
        const EntityId id = world.animals.begin()->id;
        leave_herd(world, id);
        world.remove(id);
    });
    CHECK_THAT(report.violations.at(0).what, has("species.") && has("1 vanished"));
}

TEST_CASE("Only a paranoid soak notices a stale cache") {
    const auto spoil = [](World& world) {
        const RangeKey key = world.ranges.begin()->first;
        const NaturalHerd herd = natural_herd(world, key);
        world.natural_herds = {};
        world.natural_herds.get(key, key.hash(), [&] {
            return std::pair(herd.home + Vec2{0.5, 0}, herd.count);
        });
    };
    CHECK(soak_with(spoil).violations.empty());
    CHECK_THAT(soak_with(spoil, {.paranoid = true}).violations.back().what,
               has("natural herds is stale"));
}

TEST_CASE("A paranoid soak notices a change that its twin doesn't make") {
    const auto nudge = [](World& world) { world.story.notes["unasked"] = 1; };
    CHECK_THAT(soak_with(nudge, {.paranoid = true}).violations.at(0).what, has("tables: story"));
}

TEST_CASE("A monkey breaks nothing, and plays the same under paranoia and reloads") {
    const NewGame game = GENERATE(valley(3), flat());
    const auto soak = [&](SoakPlan plan) {
        Trial trial(game);
        plan.length = 3 * one_day;
        return run_soak(trial.simulation, plan);
    };
    const SoakReport plain = soak({.monkey = true});
    const SoakReport wary = soak({.reload_every = Turns{99'991}, .monkey = true, .paranoid = true});
    CHECK(wary.violations.empty());
    CHECK(wary.hash == plain.hash);
    CHECK(plain.hash != soak({}).hash);
}

} // namespace ochre::test
