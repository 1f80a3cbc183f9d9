#include "ui/screens/eyes.hpp"

#include "render/cameras.hpp"
#include "render/worksite.hpp"
#include "sim/viewpoint.hpp"

namespace ochre {
namespace {

constexpr double turn_per_count = radians(0.13);
constexpr double stick_turns_a_second = radians(170);

/// A tracker's eyes go where their feet do.
void look_along_trail(Game& game, double seconds) {
    const World& world = game.world();
    if (const auto& activity = world.people[game.player()].activity;
        activity && activity->trail.herd) {
        const Vec2 way = world.bodies[game.player()].forward();
        game.helm.turn_towards({std::atan2(way.z, way.x), -0.2}, std::min(1.0, 4 * seconds));
    }
}

} // namespace

void Eyes::turn(App& app, Game& game) {
    const Preferences& preferences = app.preferences;
    const Vec2 turn =
        app.window.take_motion() * (turn_per_count * preferences[Option::sensitivity]) +
        app.devices.gamepads.look() * (stick_turns_a_second * preferences[Option::pad_sensitivity] *
                                       std::min(0.1, app.frame_time.count()));
    const bool outside = is_seen_from_outside(game.world());
    game.orbit = outside ? game.orbit + turn.x : 0;
    game.helm.turn(outside ? 0 : turn.x, preferences.is_on(Option::invert) ? turn.z : -turn.z);
    look_along_trail(game, app.frame_time.count());
    look_at_finished_work(game, outside);
    // The mouse's own counts are no event, and a paused game is drawn only when stirred.
    app.stirred = turn != Vec2{} ? app.now : app.stirred;
}

/// Back in their own eyes, they see what they were last at.
void Eyes::look_at_finished_work(Game& game, bool outside) {
    const World& world = game.world();
    const Vec2 way = last_work_.value_or(Vec2{}) - world.place_of(game.player());
    if (outside) {
        const std::optional<Vec2> place = place_of_work(world, game.player());
        last_work_ = place ? place : last_work_;
    } else if (std::exchange(last_work_, {}) && length(way) > 0.5 && length(way) < 6) {
        game.helm.turn_towards({std::atan2(way.z, way.x), -std::atan2(1.1, length(way))}, 1);
    }
}

void Eyes::bob(App& app, Game& game) {
    const World& world = game.world();
    const Body& body = world.bodies[game.player()];
    const bool walks = body.support == Support::ground &&
                       players_controller(world).steering.wants_to_move() &&
                       !game.pace().is_paused();
    bob_ += walks ? std::min(11.0, 6 + length(on_map(body.velocity))) * app.frame_time.count() : 0;
    if (app.shot.first_person && app.preferences.is_on(Option::head_bob)) {
        app.shot.camera.eye.y += 0.025 * sine(bob_);
    }
}

} // namespace ochre
