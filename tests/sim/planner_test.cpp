#include "sim/checks/invariants.hpp"
#include "sim/minds/planning/planner.hpp"
#include "support/trial.hpp"
#include <set>

namespace ochre::test {

TEST_CASE("Make this takes a naked adult to a bow with arrows, and to winter clothes") {
    const std::uint64_t seed = GENERATE(1, 2, 3, 4, 5, 6, 7, 8, 9, 10);
    INFO("seed " << seed);
    // No plan would save one who is naked and alone from a pack.
    static const Content no_wolves = modded("species.wolf.per_km2 = 0");
    Trial trial(new_game_of(no_wolves, "bare_hands", seed), no_wolves);
    REQUIRE(trial.person().carried.empty());
    const std::vector wanted{"bow",       "arrow",   "parka",   "fur_trousers",
                             "fur_boots", "mittens", "fur_hood"};
    for (const char* item : wanted) {
        REQUIRE_FALSE(trial.apply(command::Queue{{.item = base().get<Item>(item)}}).refusal);
    }
    // As a player would, it goes on after each warning.
    while (!players_controller(trial.world()).tasks.empty()) {
        REQUIRE_FALSE(trial.apply(command::Resume{}).refusal);
        const Refusal refusal = trial.wait_for<event::TasksEnded>(trial.me(), 20 * one_day).refusal;
        INFO(name_of(refusal.why) << ", on day " << date_of(trial.now()).day);
        REQUIRE_FALSE(refusal);
    }
    for (const char* item : wanted) {
        CHECK(trial.count(item) > 0);
    }
    trial.wait(5 * one_minute);
    CHECK(trial.person().physique.clo / (1 - trial.person().wetness / 2) > 3);
    CHECK(find_violations(base(), trial.state(), &trial.world().land.terrain()).empty());
}

TEST_CASE("A queue gives the same world across reloads, and planning changes nothing") {
    const NewGame game = new_game_of(base(), "bare_hands", 1);
    const Task bow{.item = base().get<Item>("bow")};
    Trial steady(game);
    Trial restless(game);
    steady.apply(command::Queue{bow});
    restless.apply(command::Queue{bow});
    steady.wait(10 * one_hour);
    for (int hour = 0; hour < 10; ++hour) {
        restless.wait(one_hour);
        plan_task(restless.world(), restless.me(), {.item = base().get<Item>("parka")});
        restless.reload();
    }
    CHECK(steady.count("stone_knife") == 1);
    CHECK(restless.simulation.hash() == steady.simulation.hash());
}

TEST_CASE("Recipes that lead in a circle are refused, not followed for ever") {
    const Content content =
        modded("[item.egg]\nname = 'Egg'\n[item.hen]\nname = 'Hen'\n"
               "[action.lay]\nname = 'Lay'\ninputs.hen = 1\noutputs.egg = 2\n"
               "[action.hatch]\nname = 'Hatch'\ninputs.egg = 1\noutputs.hen = 1\n");
    Trial trial(new_game_of(content, "flat", 1), content);
    CHECK(trial.apply(command::Queue{{.item = content.get<Item>("egg")}}).refusal.why ==
          Why::no_recipe);
    CHECK(find_dead_ends(content).size() == 4);
}

TEST_CASE("All of the base mod can be reached from bare hands, and is of use") {
    CHECK(find_dead_ends(base()).empty());
    CHECK(base().all<Action>().entries.size() >= 200);
    CHECK(base().all<Item>().entries.size() >= 200);
    CHECK(base().all<Skill>().entries.size() >= 30);
    CHECK(find_dead_ends(modded("item.needle.tags = []"))
              .front()
              .ends_with("make it the output of an action that can"));
}

TEST_CASE("No two actions need and give the same") {
    std::set<std::string> known;
    for (const Action& action : base().all<Action>()) {
        std::string terms = std::to_string(action.tag.index) + std::to_string(action.builds.index) +
                            std::string(name_of(action.on)) + std::string(name_of(action.deed)) +
                            std::string(name_of(action.needs)) +
                            std::string(name_of(action.handler));
        terms += action.outputs.empty()
                     ? std::string(name_of(action.posture)) +
                           std::to_string(action.effect.spirits + action.effect.hygiene) +
                           (action.effect.cleans ? "cleans" : "")
                     : "";
        for (const TagId tool : action.tools) {
            terms += " with " + base()[tool].id;
        }
        for (const Stack& input : action.inputs) {
            terms += " from " + base()[input.item].id;
        }
        for (const Stack& output : action.outputs) {
            terms += " to " + base()[output.item].id;
        }
        INFO(action.id);
        CHECK(known.insert(terms).second);
    }
}

} // namespace ochre::test
