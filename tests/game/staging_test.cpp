#include "game/staging.hpp"
#include "support/trial.hpp"

namespace ochre::test {

TEST_CASE("In every scene that names an action, the player does it") {
    int staged = 0;
    for (Scene scene : base().all<Scene>()) {
        if (scene.action) {
            INFO(scene.id);
            scene.after_s = 0;
            const Simulation simulation = stage(base(), scene);
            const World& world = simulation.view();
            CHECK(world.people[player_of(world)].activity.value_or(Activity{}).action ==
                  scene.action);
            ++staged;
        }
    }
    CHECK(staged > 0);
}

TEST_CASE("A scene's band stays where the camera is") {
    Scene scene = base()[base().get<Scene>("lived_in_camp")];
    const Vec2 later = own_band(stage(base(), scene).view()).camp;
    scene.after_s = 0;
    CHECK(later == own_band(stage(base(), scene).view()).camp);
}

} // namespace ochre::test
