/// A mod with no rules, only data, changes how the game plays.
#include "support/trial.hpp"

namespace ochre::test {
namespace {

const Content& retuned() {
    static const Content content = modded(R"(
        [balance.world]
        falls = { harmless_m = 9, least_deadly_m = 20, median_deadly_m = 40, most_deadly_m = 60 }
        victory.generation = 1
        bands = { fewest = 4, most = 5 }

        [drive.hungry]
        priority = 630
    )");
    return content;
}

NewGame in(const Content& content, std::string_view scenario, int band = 1) {
    NewGame game = new_game_of(content, scenario, 1);
    game.scenario.band = band;
    return game;
}

double health_after_fall(const Content& content) {
    Trial trial(in(content, "flat"), content);
    trial.set(trial.me(), Property::y, 8);
    trial.wait_for<event::Landed>(trial.me());
    return trial.get(trial.me(), Property::health);
}

bool founder_wins(const Content& content) {
    Trial trial(in(content, "flat"), content);
    trial.set(trial.me(), Property::age, 14.999);
    trial.wait_for<event::CameOfAge>(trial.me(), 2 * one_day);
    return own_band(trial.world()).chronicle.won;
}

std::set<int> sizes_of_other_bands(const Content& content) {
    const Trial trial(in(content, "valley"), content);
    std::set<int> sizes;
    for (const auto& [id, band] : trial.world().bands) {
        if (id != own_band_id(trial.world())) {
            sizes.insert(band.count());
        }
    }
    REQUIRE_FALSE(sizes.empty());
    return sizes;
}

Motive first_motive(const Content& content) {
    Trial trial(in(content, "flat"), content);
    trial.give("dried_meat", 3);
    trial.set(trial.me(), Property::water, 50);
    trial.set(trial.me(), Property::food, 50);
    trial.apply(command::Autopilot{});
    trial.wait_for<event::ActionStarted>(trial.me());
    return trial.person().mind.motive;
}

} // namespace

TEST_CASE("Mod data sets the harm of a fall") {
    CHECK(health_after_fall(base()) < 90);
    CHECK(health_after_fall(retuned()) == 100);
}

TEST_CASE("Mod data sets the rule of victory") {
    CHECK_FALSE(founder_wins(base()));
    CHECK(founder_wins(retuned()));
}

TEST_CASE("Mod data sets the size of other bands") {
    CHECK(*sizes_of_other_bands(base()).begin() >= 7);
    CHECK(*sizes_of_other_bands(retuned()).rbegin() <= 5);
}

TEST_CASE("Mod data sets which drive comes first") {
    CHECK(first_motive(base()) == Motive::thirst);
    CHECK(first_motive(retuned()) == Motive::hunger);
}

TEST_CASE("A balance that contradicts itself, or has another name, is refused") {
    CHECK_THROWS_WITH(modded("balance.world.bands.fewest = 21"), has("fewest is more than most"));
    CHECK_THROWS_WITH(modded("[balance.mine]\nlike = 'world'"), has("there is one balance"));
}

} // namespace ochre::test
