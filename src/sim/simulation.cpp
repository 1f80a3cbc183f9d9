#include "sim/simulation.hpp"

#include "sim/hash.hpp"

namespace ochre {

Simulation::Simulation(const Content& content, const NewGame& game)
    : Simulation(content, empty_state(game)) {
    populate(*world_, game);
}

Simulation::Simulation(const Content& content, State state)
    : world_(std::make_unique<World>(content, std::move(state))) {}

std::string Simulation::hash() const {
    return hash_of(world_->content, *world_);
}

} // namespace ochre
