/// The controls and a mind move a body by the same rules.
#include "sim/actions/steering.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/perception.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

/// Two worlds that are alike but for who moves the walker, who sets out west from the origin.
class Walk {
public:
    Walk(Gait gait, bool by_keys) {
        NewGame game = flat();
        game.scenario.band = 2;
        trial_ = std::make_unique<Trial>(game);
        const EntityId onlooker = own_band(trial().world()).members.at(1);
        walker_ = trial().me();
        trial().set(onlooker, Property::z, 4000);
        if (by_keys) {
            trial().apply(command::Look{pi, 0});
            trial().apply(command::Hold{Control::forward});
            trial().apply(command::Hold{Control::sprint, gait == Gait::sprint});
            trial().apply(command::Hold{Control::sneak, gait == Gait::sneak});
        } else {
            trial().apply(command::Become{onlooker});
            REQUIRE_FALSE(
                trial()
                    .apply(command::GiveOrder{
                        walker_, {.kind = OrderKind::go, .place = {-650, 0}, .gait = gait}})
                    .refusal);
        }
    }

    Trial& trial() { return *trial_; }
    double get(Property property) { return trial().get(walker_, property); }
    double kcal() { return trial().world().people[walker_].physique.kcal_spent; }
    Exposure exposure() { return exposure_of(trial().world(), walker_); }

    /// How near they come to a deer that lies in their way before it knows of them.
    double stalk() {
        const EntityId deer = trial().spawn<Species>("red_deer", {-160, 0, 0});
        const World& world = trial().world();
        while (world.herds[world.animals[deer].herd].is_unaware()) {
            // It would otherwise graze off, by rolls that follow from its id.
            trial().apply(command::Lead{deer, {-160, 0}});
            trial().wait(one_second);
            REQUIRE(get(Property::x) > -170);
        }
        return get(Property::x) + 160;
    }

private:
    std::unique_ptr<Trial> trial_;
    EntityId walker_;
};

} // namespace

TEST_CASE("A walk, a sprint and a creep go as far and cost as much by the keys as by a mind") {
    const Gait gait = GENERATE(Gait::walk, Gait::sprint, Gait::sneak);
    INFO(name_of(gait));
    Walk keys(gait, true);
    Walk mind(gait, false);
    for (const Turns span : {20 * one_second, 110 * one_second}) {
        keys.trial().wait(span);
        mind.trial().wait(span);
        CHECK(keys.get(Property::x) < -10);
        CHECK(mind.get(Property::x) == Approx(keys.get(Property::x)).epsilon(0.01));
        CHECK(mind.get(Property::stamina) == Approx(keys.get(Property::stamina)).margin(0.5));
        CHECK(mind.get(Property::water) == Approx(keys.get(Property::water)).margin(0.001));
        CHECK(mind.kcal() == Approx(keys.kcal()).epsilon(0.01));
        CHECK(mind.exposure().sight == Approx(keys.exposure().sight));
        CHECK(mind.exposure().noise == keys.exposure().noise);
    }
    CHECK(keys.kcal() > 0);
    CHECK(mind.get(Property::stamina) == (gait == Gait::sprint ? 0 : 100));
}

TEST_CASE("A deer notices a stalker as soon by the keys as by a mind, and a creeper last") {
    ForEach<Gait, double> noticed_m;
    for (const Gait gait : all_of<Gait>()) {
        INFO(name_of(gait));
        noticed_m[gait] = Walk(gait, true).stalk();
        CHECK(Walk(gait, false).stalk() == Approx(noticed_m[gait]).margin(1));
    }
    CHECK(noticed_m[Gait::sneak] < noticed_m[Gait::walk]);
    CHECK(noticed_m[Gait::walk] < noticed_m[Gait::sprint]);
}

TEST_CASE("A band knows only of the game that it has seen, and in time forgets it") {
    Trial trial;
    const std::vector<GameSeen>& known = own_band(trial.world()).chart.game;
    const EntityId near = trial.spawn<Species>("red_deer", {-300, 0, 0});
    trial.spawn<Species>("red_deer", {-1500, 0, 0});
    trial.wait(10 * one_minute);
    REQUIRE(known.size() == 1);
    CHECK(known.front().herd == trial.world().animals[near].herd);
    trial.set(trial.me(), Property::z, 8000);
    trial.wait(2 * one_day + one_hour);
    CHECK(known.empty());
}

TEST_CASE("A hunter goes to where a herd was seen, not to where it is") {
    NewGame game = flat();
    game.scenario.band = 2;
    Trial trial(game);
    const EntityId hunter = own_band(trial.world()).members.at(1);
    const EntityId deer = trial.spawn<Species>("red_deer", {-400, 0, 0});
    trial.apply(command::Give{hunter, {base().get<Item>("wooden_spear"), 1}});
    REQUIRE_FALSE(
        trial.apply(command::GiveOrder{hunter, {.kind = OrderKind::hunt, .quarry = deer}}).refusal);
    trial.set(deer, Property::z, 2000);
    CHECK(trial.wait_for<event::OrderDone>(hunter, 20 * one_minute).refusal.why == Why::got_away);
    CHECK(distance(trial.world().place_of(hunter), Vec2{-400, 0}) < 40);
}

TEST_CASE("A hunter goes round ground that is too steep to walk") {
    NewGame game = valley();
    game.scenario.band = 2;
    int barred = 0;
    for (int bearing = 0; bearing < 24; ++bearing) {
        Trial trial(game);
        const World& world = trial.world();
        const EntityId hunter = own_band(world).members.at(1);
        const Vec2 from = world.place_of(hunter);
        const Vec2 way = heading(bearing * full_turn / 24);
        bool steep = false;
        bool wet = false;
        for (int out_m = 0; out_m <= 600; out_m += 4) {
            const Going going = world.land.going(cell_of(from + way * out_m, plot_m));
            steep = steep || (out_m < 400 && going.bars_way(false));
            wet = wet || going.deep;
        }
        if (!steep || wet) {
            continue;
        }
        ++barred;
        INFO("bearing " << bearing);
        const EntityId deer = trial.spawn<Species>("red_deer", at_height(from + way * 600, 0));
        trial.apply(command::Give{hunter, {base().get<Item>("wooden_spear"), 1}});
        REQUIRE_FALSE(
            trial.apply(command::GiveOrder{hunter, {.kind = OrderKind::hunt, .quarry = deer}})
                .refusal);
        trial.wait_for<event::HuntEnded>(hunter, 2 * one_hour);
        CHECK(distance(world.place_of(hunter), from) > 400);
    }
    CHECK(barred > 0);
}

TEST_CASE("A steered sleeper's turns are skipped, and the world is as if each had been run") {
    Trial quick(valley());
    Trial slow(valley());
    for (Trial* trial : {&quick, &slow}) {
        trial->set(trial->me(), Property::fatigue, 60);
        REQUIRE_FALSE(trial->start("sleep"));
    }
    CHECK(next_played_turn(quick.world()) > quick.now() + one_second);
    quick.wait(one_hour);
    while (slow.now() < quick.now()) {
        slow.wait(one_turn);
    }
    CHECK(slow.simulation.hash() == quick.simulation.hash());
    quick.apply(command::Stop{});
    quick.apply(command::Hold{Control::forward});
    CHECK(next_played_turn(quick.world()) == quick.now());
}

TEST_CASE("The grid finds just what a look at every body would") {
    Trial trial(valley(GENERATE(1, 2)));
    trial.apply(command::Autopilot{});
    Dice dice(1, "places");
    const World& world = trial.world();
    for (int round = 0; round < 60; ++round) {
        trial.wait(7 * one_minute + one_turn);
        const Vec2 place = world.place_of(trial.me()) + dice.within(100);
        const double within_m = dice.between(1, 30) * dice.between(1, 30);
        std::set<EntityId> found;
        for (const Layer layer :
             {Layer::people, Layer::animals, Layer::structures, Layer::things}) {
            each_near(world, layer, place, within_m,
                      [&](EntityId id, double) { found.insert(id); });
        }
        const auto all = world.bodies.ids_where(
            [&](const Body& body) { return distance(body.place(world.now), place) < within_m; });
        CHECK(found == std::set(all.begin(), all.end()));
    }
}

} // namespace ochre::test
