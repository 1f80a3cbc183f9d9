/// A player at the desk who can find their way about a world.
#pragma once

#include "input/helm.hpp"
#include "sim/actions/offers.hpp"
#include "support/desk.hpp"
#include "support/trial.hpp"

namespace ochre::test {

/// In place of eyes it has the quick save, which it reads to know where things are.
class Pupil {
public:
    explicit Pupil(Desk& desk) : desk_(desk) {}

    const World& look_round() {
        desk_.key("F5");
        desk_.await("saved turn ");
        Save save = desk_.newest_save();
        seen_.simulation = Simulation(base(), std::move(save.state), save.terrain.get());
        return seen_.world();
    }

    Vec2 marker(std::string_view name) {
        const auto& markers = own_band(look_round()).chart.markers;
        const auto found = std::ranges::find_if(
            markers, [&](const Marker& one) { return one.name.find(name) != std::string::npos; });
        REQUIRE(found != markers.end());
        return found->place;
    }

    void run_to(Vec2 goal, double within_m) {
        for (int dash = 0; dash < 12; ++dash) {
            const Vec2 way = goal - look_round().place_of(seen_.me());
            if (length(way) < within_m) {
                return;
            }
            face({std::atan2(way.z, way.x), -0.1});
            desk_.xdotool({"keydown", "shift", "keydown", "w", "sleep",
                           std::to_string(std::min(5.0, length(way) / 8)), "keyup", "w", "keyup",
                           "shift", "sleep", "0.3"});
        }
        FAIL("the way is blocked");
    }

    /// Looks for something whose first offer is this action, and presses the key.
    void use(std::string_view action) {
        const World& world = look_round();
        const auto offers_it = [&](double yaw, double pitch) {
            const auto offers =
                offers_for(world, seen_.me(), look(world, seen_.me(), direction(yaw, pitch)));
            const auto first = std::ranges::find_if(offers, [](auto& one) { return !one.refusal; });
            return first != offers.end() && base()[first->action].id == action;
        };
        for (int down = 30; down > 0; --down) {
            for (int round = 0; round < 180; ++round) {
                const command::Look gaze{radians(2 * round), radians(-down)};
                if (offers_it(gaze.yaw, gaze.pitch) &&
                    offers_it(gaze.yaw - 0.01, gaze.pitch - 0.01) &&
                    offers_it(gaze.yaw + 0.01, gaze.pitch + 0.01)) {
                    face(gaze);
                    desk_.key("e");
                    return;
                }
            }
        }
        FAIL("nothing in sight offers " << action);
    }

    void make(const std::string& name) {
        desk_.key_to("k", "handbook");
        desk_.click(150, 155);
        desk_.xdotool({"type", name});
        desk_.click(1040, 640);
    }

    void listen() {
        desk_.await("screen: scene");
        desk_.xdotool({"sleep", "0.5"});
        desk_.key_to("Return", "play");
    }

private:
    void face(const command::Look& gaze) {
        const command::Look now = Helm(seen_.world()).gaze();
        desk_.turn(std::remainder(gaze.yaw - now.yaw, full_turn) / radians(1),
                   (gaze.pitch - now.pitch) / radians(1));
    }

    Desk& desk_;
    Trial seen_;
};

} // namespace ochre::test
