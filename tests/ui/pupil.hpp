/// A player at the desk who can find their way about a world.
#pragma once

#include "input/helm.hpp"
#include "sim/actions/attacks.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/offers.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/queries/wildlife.hpp"
#include "support/desk.hpp"
#include "support/trial.hpp"
#include "ui/hud/focus.hpp"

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

    /// Looks for something whose first offer is this action, and takes it: from the prompt, or if
    /// it is `far`, from the list.
    void use(std::string_view action, bool far = false) {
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
                    far ? pick_first_from_list() : desk_.key("e");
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

    /// Finds game by its tracks, stalks it and throws, until there is a carcass at hand. It
    /// needs a weapon that carries 25 m.
    void hunt() {
        for (int step = 0; step < 150; ++step) {
            const World& world = look_round();
            const EntityId me = seen_.me();
            const auto [apart_m, animal] =
                nearest_in(world, Layer::animals, world.place_of(me), 110, [&](EntityId id) {
                    return world.carcasses.has(id) || is_quarry(world, id);
                });
            if (world.people[me].activity || world.creatures[me].attack) {
                desk_.xdotool({"sleep", "0.5"});
            } else if (animal && world.carcasses.has(animal)) {
                run_to(world.place_of(animal), 3);
                return;
            } else if (animal && has_tracked_) {
                stalk(animal, apart_m);
            } else {
                track();
            }
        }
        FAIL("the hunt came to nothing");
    }

    void listen() {
        desk_.await("screen: scene");
        desk_.xdotool({"sleep", "0.5"});
        desk_.key_to("Return", "play");
    }

private:
    static bool is_quarry(const World& world, EntityId id) {
        const Species& species = world.species_of(id);
        return world.animals.has(id) && is_game(base(), species) && !species.has(Habit::charges) &&
               species.mass_kg < 400 && world.herds[world.animals[id].herd].mood != Mood::fleeing;
    }

    void pick_first_from_list() {
        desk_.xdotool({"keydown", "r"});
        desk_.await("screen: actions");
        desk_.xdotool({"sleep", "0.3", "key", "e", "sleep", "0.3", "keyup", "r"});
        desk_.await("screen: play");
    }

    /// With the eyes on the sky, the list has only what can be done on the spot.
    void track() {
        const World& world = seen_.world();
        const bool has_trail = trail_offer(world).has_value();
        const bool walks_on = !has_trail && std::exchange(has_cast_, false);
        face({Helm(world).gaze().yaw + (walks_on ? 0.8 : 0), walks_on ? -0.02 : 1.2});
        if (has_trail || walks_on) {
            desk_.xdotool({"key", has_trail ? "e" : "g", "sleep", "0.5"});
            has_tracked_ = has_tracked_ || has_trail;
            has_cast_ = false;
        } else {
            pick_first_from_list();
            has_cast_ = true;
        }
    }

    void stalk(EntityId animal, double apart_m) {
        const World& world = seen_.world();
        const ItemId missile = missile_in_hand(base(), seen_.person());
        REQUIRE(missile);
        const Vec3 aim = aim_at(world, seen_.me(), animal, base()[missile]);
        face({std::atan2(aim.z, aim.x), apart_m < throws_from_m_ ? std::asin(aim.y) : 0});
        if (apart_m < throws_from_m_) {
            desk_.xdotool({"mousedown", "3", "sleep", "1.3", "mouseup", "3", "sleep", "2"});
            // Something may be in the way, so the next throw is from nearer.
            throws_from_m_ = std::clamp(apart_m - 4, 8.0, 25.0);
        } else if (world.herds[world.animals[animal].herd].mood != Mood::watching) {
            const double seconds = std::clamp((apart_m - throws_from_m_) / 3, 0.4, 4.0);
            desk_.xdotool({"key", "equal", "equal", "keydown", "c", "keydown", "w", "sleep",
                           std::to_string(seconds), "keyup", "w", "sleep", "0.2", "keyup", "c",
                           "key", "BackSpace"});
        }
    }

    void face(const command::Look& gaze) {
        const command::Look now = Helm(seen_.world()).gaze();
        desk_.turn(std::remainder(gaze.yaw - now.yaw, full_turn) / radians(1),
                   (gaze.pitch - now.pitch) / radians(1));
    }

    Desk& desk_;
    Trial seen_;
    double throws_from_m_ = 25;
    bool has_cast_ = false;
    bool has_tracked_ = false;
};

} // namespace ochre::test
