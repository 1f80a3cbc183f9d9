#include "sim/simulation.hpp"

#include "sim/hash.hpp"

namespace ochre {

Simulation::Simulation(const Content& content, const NewGame& game, const Terrain* kin)
    : world_(new_world(content, game, kin)) {}

Simulation::Simulation(const Content& content, State state, const Terrain* kin)
    : world_(std::make_unique<World>(content, std::move(state), kin)) {}

std::string Simulation::hash() const {
    return hash_of(world_->content, *world_);
}

} // namespace ochre
