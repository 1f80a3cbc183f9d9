#include "input/helm.hpp"

#include "sim/queries/decks.hpp"
#include "sim/viewpoint.hpp"

namespace ochre {
namespace {

constexpr Input input_for(Control control) {
    return static_cast<Input>(control);
}

static_assert(std::ranges::all_of(all_of<Control>(), [](Control control) {
    return name_of(control) == name_of(input_for(control));
}));

} // namespace

Helm::Helm(const World& world) {
    const Vec3 facing = world.bodies[player_of(world)].facing;
    gaze_ = {std::atan2(facing.z, facing.x), std::atan2(facing.y, length(on_map(facing)))};
}

void Helm::turn(double right, double up) {
    gaze_.yaw = std::remainder(gaze_.yaw + right, full_turn);
    gaze_.pitch = std::clamp(gaze_.pitch + up, -steepest_look, steepest_look);
    turned_ = turned_ || right != 0 || up != 0;
}

void Helm::ride(const World& world) {
    const EntityId boat = boat_under(world, player_of(world));
    const Vec2 forward = boat ? world.boats[boat].forward : Vec2{1, 0};
    const double yaw = std::atan2(forward.z, forward.x);
    gaze_.yaw += std::exchange(boat_, boat) == boat ? yaw - boat_yaw_ : 0;
    boat_yaw_ = yaw;
}

bool Helm::note(const InputTable& table) {
    bool eager = false;
    for (const Control control : all_of<Control>()) {
        if (table.pressed(input_for(control))) {
            pressed_[control] = true;
            eager = eager || (control != Control::sprint && control != Control::sneak);
        }
    }
    return eager;
}

std::vector<PlayerRequest> Helm::commands(const InputTable& table, const World& world) {
    std::vector<PlayerRequest> commands;
    for (const Control control : all_of<Control>()) {
        const bool held = table.held(input_for(control));
        if (held != players_controller(world).steering.held[control]) {
            commands.emplace_back(command::Hold{control, held});
        }
        if (std::exchange(pressed_[control], false)) {
            commands.emplace_back(command::Press{control});
        }
    }
    // At work the eyes may wander, but the body keeps facing its task.
    if (world.people[player_of(world)].activity || players_controller(world).mode == Mode::queue) {
        turned_ = true;
    } else if (std::exchange(turned_, false)) {
        commands.emplace_back(gaze_);
    }
    return commands;
}

} // namespace ochre
