#include "support/trial.hpp"

#include "sim/queries/inventory.hpp"

#include <set>

namespace ochre::test {

TEST_CASE("Without water a person is warned, and dies of thirst in three to seven days") {
    Trial trial;
    const Turns start = trial.now();
    const auto death = trial.wait_for<event::Died>(trial.me(), 7 * one_day);
    CHECK(death.cause == Cause::thirst);
    CHECK(death.turn - start > 3 * one_day);
    CHECK(std::ranges::count(trial.events<event::Interrupted>(trial.me()), Cause::thirst,
                             &event::Interrupted::cause) == 5);
    CHECK(trial.start("rest").why == Why::dead);
}

TEST_CASE("With water but no food a person lasts 45 to 61 days") {
    Trial trial;
    trial.apply(command::Autopilot{});
    const Turns start = trial.now();
    const auto death = trial.wait_for<event::Died>(trial.me(), 61 * one_day);
    CHECK(death.cause == Cause::hunger);
    CHECK(death.turn - start > 45 * one_day);
}

TEST_CASE("A need that turns critical interrupts once, busy or idle") {
    const auto [property, level, cause] =
        GENERATE(table<Property, double, Cause>({{Property::water, 15.1, Cause::thirst},
                                                 {Property::food, 15.02, Cause::hunger},
                                                 {Property::fatigue, 89.9, Cause::fatigue}}));
    Trial trial;
    trial.set(trial.me(), property, level);
    if (GENERATE(true, false)) {
        trial.start("walk_there", Vec2{-5000, 0});
    }
    CHECK(trial.wait_for<event::Interrupted>(trial.me(), 5 * one_minute).cause == cause);
    CHECK_FALSE(trial.is_busy());
    trial.wait(one_hour);
    CHECK(trial.events<event::Interrupted>(trial.me()).size() == 1);
}

TEST_CASE("What interrupts is chosen by a command, and saved") {
    Trial trial;
    trial.apply(command::InterruptOn{Cause::danger, false});
    trial.reload();
    trial.start("rest");
    trial.spawn<Species>("wolf", {10, 0, 0});
    CHECK(trial.wait_for<event::Interrupted>(trial.me()).cause == Cause::damage);
    CHECK_FALSE(trial.is_busy());
}

TEST_CASE("A sleeper wakes surprised when a wolf is upon them") {
    Trial trial;
    trial.start("sleep");
    const EntityId wolf = trial.spawn<Species>("wolf", {10, 0, 0});
    const auto alarm = trial.wait_for<event::Interrupted>(trial.me());
    CHECK(alarm.cause == Cause::danger);
    CHECK(alarm.source == wolf);
    CHECK(trial.events<event::Surprised>(trial.me()).size() == 1);
}

TEST_CASE("The rest of the band lives by the player's own actions, while the player idles") {
    Trial trial(valley(GENERATE(1, 2, 3), 4));
    trial.wait(10 * one_day);
    CHECK_FALSE(trial.world().is_alive(trial.me()));
    std::set<std::string> done;
    for (const auto& [id, person] : trial.world().people) {
        CHECK((id == trial.me() || trial.get(id, Property::health) > 50));
        for (const auto& work : trial.events<event::ActionFinished>(id)) {
            done.insert(base()[work.action].id);
        }
    }
    for (const char* action : {"drink_water", "gather_wood", "eat", "make_stone_knife", "sleep",
                               "make_wooden_spear", "make_fire", "butcher", "cook_meat"}) {
        INFO(action);
        CHECK(done.contains(action));
    }
}

TEST_CASE("The player can go on as another, and the band's AI takes over the first") {
    Trial trial(valley(1, 2));
    const EntityId first = trial.me();
    const EntityId second = std::next(trial.world().people.begin())->id;
    trial.wait(one_minute);
    trial.apply(command::Become{second});
    CHECK(trial.me() == second);
    CHECK(trial.is_busy());
    CHECK(trial.wait_for<event::ActionFinished>(first, one_hour).action);
}

TEST_CASE("What is dropped lies on the ground until it is picked up") {
    Trial trial;
    trial.give("stone", 3);
    CHECK(trial.apply(command::Drop{{base().get<Item>("stone"), 4}}).refusal);
    const EntityId pile = trial.apply(command::Drop{{base().get<Item>("stone"), 2}}).made;
    trial.wait_for<event::Landed>(pile);
    CHECK(trial.count("stone") == 1);
    trial.finish("pick_up");
    CHECK(trial.count("stone") == 3);
}

TEST_CASE("Weapons and what they shoot are gear, and not materials to be put away") {
    Trial trial;
    for (const char* item : {"bow", "arrow", "stone_knife", "wood", "cord"}) {
        trial.give(item);
    }
    const Person& person = trial.world().people[trial.me()];
    std::vector<std::string> materials;
    for (const Lot& lot : person.carried) {
        if (!is_gear(base(), person, lot)) {
            materials.push_back(base()[lot.item].id);
        }
    }
    std::ranges::sort(materials);
    CHECK(materials == std::vector<std::string>{"cord", "wood"});
}

} // namespace ochre::test
