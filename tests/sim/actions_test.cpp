#include "sim/actions/offers.hpp"
#include "sim/actions/targets.hpp"
#include "sim/queries/structures.hpp"
#include "sim/text/explanations.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

Target nearest_for(const Trial& trial, std::string_view action) {
    return find_target(trial.world(), trial.me(), base()[base().get<Action>(action)], 500);
}

std::string why_not(Trial& trial, std::string_view action) {
    return explain(base(), trial.start(action));
}

} // namespace

TEST_CASE("A person lives through a day from bare hands") {
    Trial trial(valley(1, 1));
    const auto work_at_nearest = [&](std::string_view action) {
        trial.finish(action, nearest_for(trial, action));
    };
    work_at_nearest("drink_water");
    CHECK(trial.get(trial.me(), Property::water) == 100);
    work_at_nearest("pick_berries");
    CHECK(trial.count("berries") == 2 * base()[base().get<Plant>("berry_bush")].stock);
    const double food = trial.get(trial.me(), Property::food);
    trial.finish("eat");
    CHECK(trial.count("berries") == 0);
    CHECK(trial.get(trial.me(), Property::food) > food + 5);

    work_at_nearest("gather_stone");
    trial.finish("make_stone_knife");
    work_at_nearest("gather_wood");
    work_at_nearest("gather_wood");
    trial.finish("make_wooden_spear");
    work_at_nearest("gather_wood");
    trial.finish("make_hand_drill");
    trial.finish("shred_tinder");
    CHECK(trial.count("wooden_spear") == 1);

    const Vec2 camp = own_band(trial.world()).camp;
    const EntityId deer = trial.spawn<Species>("red_deer", at_height(camp + Vec2{5, 0}, 0));
    trial.set(deer, Property::health, 0);
    trial.finish("butcher", deer);
    trial.finish("walk_there", camp);
    trial.finish("make_fire");
    trial.finish("cook_meat");
    CHECK(trial.count("cooked_meat") == 6);
    CHECK(trial.count("raw_meat") == 0);

    trial.wait(7 * one_hour);
    CHECK(why_not(trial, "feed_fire") == "Needs a burning fire within reach");
    trial.wait(2 * one_hour);
    trial.finish("sleep");
    CHECK(trial.get(trial.me(), Property::fatigue) == 0);
    CHECK(date_of(trial.now()).hour == 5);
}

TEST_CASE("An action that can't be done says why, and changes nothing") {
    Trial trial;
    trial.give("stone");
    const std::string before = trial.simulation.hash();
    CHECK(why_not(trial, "make_stone_knife") == "Needs Stone ×2");
    CHECK(why_not(trial, "make_wooden_spear") == "Needs a knife");
    CHECK(why_not(trial, "drink_water") == "There is no water within reach");
    CHECK(why_not(trial, "pick_berries") == "Needs a berry bush within reach");
    CHECK(why_not(trial, "eat") == "You carry nothing fit to eat");
    CHECK(trial.simulation.hash() == before);
}

TEST_CASE("Work takes its stated time, and stopping it loses nothing") {
    Trial trial;
    trial.give("stone", 2);
    trial.start("make_stone_knife");
    trial.wait(19 * one_minute);
    trial.apply(command::Stop{});
    CHECK(trial.count("stone") == 2);

    const Turns start = trial.now();
    trial.finish("make_stone_knife");
    CHECK(trial.now() - start == one_minute);
    CHECK(trial.count("stone") == 0);
    CHECK(trial.count("stone_knife") == 1);
}

TEST_CASE("Walking there covers the ground at a walk") {
    Trial trial;
    const Turns start = trial.now();
    trial.finish("walk_there", Vec2{-840, 0});
    CHECK(distance(trial.world().place_of(trial.me()), Vec2{-840, 0}) < 0.3);
    CHECK(ratio(trial.now() - start, one_minute) == Approx(10).margin(0.05));
}

TEST_CASE("A picked bush is bare until it has grown back") {
    const Content content = modded("plant.berry_bush = { regrow_days = 0.5, stock = 3 }");
    Trial trial(valley(1, 1), content);
    const Target bush =
        find_target(trial.world(), trial.me(), content[content.get<Action>("pick_berries")], 500);
    trial.finish("pick_berries", bush);
    trial.wait(12 * one_hour - one_turn - one_turn);
    CHECK(trial.start("pick_berries", bush).why == Why::used_up);
    trial.wait(one_second);
    CHECK(stock_left(trial.world(), std::get<Cell>(bush)) == 3);
}

TEST_CASE("A fire burns for as long as its wood lasts") {
    Trial trial;
    trial.give("wood", 7);
    trial.give("tinder", 2);
    trial.give("hand_drill");
    trial.finish("make_fire");
    CHECK(trial.start("make_fire").why == Why::no_room);
    trial.finish("feed_fire");
    trial.wait(6 * one_hour - one_minute);
    CHECK(is_warded(trial.world(), {}));
    trial.wait(one_minute);
    CHECK_FALSE(is_warded(trial.world(), {}));
}

TEST_CASE("Looking at a thing offers its actions, with reasons for those that can't be done") {
    Trial trial;
    const EntityId fire = trial.spawn<Structure>("campfire", {10, 0, 0});
    trial.give("wood");
    const Sighting sighting = look(trial.world(), trial.me(), unit(Vec3{10, -1.4, 0}));
    CHECK(sighting.target == Target(fire));
    std::map<std::string, Why> offered;
    for (const Offer& offer : offers_for(trial.world(), trial.me(), sighting)) {
        offered[base()[offer.action].id] = offer.refusal.why;
    }
    CHECK_FALSE(offered.contains("cook_meat"));
    CHECK(offered.at("feed_fire") == Why::none);
    CHECK(offered.at("walk_there") == Why::none);
    CHECK_FALSE(offered.contains("drink_water"));

    const EntityId deer = trial.spawn<Species>("red_deer", {0, 0, 3});
    trial.set(deer, Property::health, 0);
    const auto first_offer = [&] {
        return offers_for(trial.world(), trial.me(), {deer, {0, 0, 3}, 3}).front();
    };
    CHECK(base()[first_offer().action].id != "butcher");
    trial.give("stone_knife");
    CHECK(base()[first_offer().action].id == "butcher");

    const EntityId spear = trial.spawn<Item>("wooden_spear", {0.3, 0, 3});
    const Offer second = offers_for(trial.world(), trial.me(), {deer, {0, 0, 3}, 3}).at(1);
    CHECK(base()[second.action].id == "pick_up");
    CHECK(second.target == Target(spear));
}

TEST_CASE("A mod's new action is data alone") {
    const Content content = modded("[action.split_stone]\nname = 'Split'\nduration_s = 4\n"
                                   "inputs = { stone = 1 }\noutputs = { stone_knife = 2 }\n");
    Trial trial(new_game_of(content, "flat", 1), content);
    trial.give("stone");
    trial.finish("split_stone");
    CHECK(trial.count("stone_knife") == 2);
}

} // namespace ochre::test
