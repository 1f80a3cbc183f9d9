#include "sim/simulation.hpp"

#include "sim/door/commands.hpp"
#include "sim/mods/aside.hpp"
#include "sim/reactions.hpp"
#include "sim/state/hash.hpp"

namespace ochre {
namespace {

std::unique_ptr<World> with_rules(std::unique_ptr<World> world) {
    if (world->content.rulebook) {
        world->rules = world->content.rulebook->open(*world);
    }
    return world;
}

} // namespace

Simulation::Simulation(const Content& content, const NewGame& game, const Terrain* kin)
    : world_(with_rules(new_world(content, game, kin))) {
    tell_rules(0);
}

Simulation::Simulation(const Content& content, State state, const Terrain* kin)
    : world_(with_rules(std::make_unique<World>(content, std::move(state), reactions(), kin))) {
    settle_aside(*world_);
}

Outcome Simulation::apply(const Command& command) {
    if (witness) {
        witness(now(), command);
    }
    const std::size_t first = world_->events.size();
    const Outcome outcome = apply_command(*world_, command);
    tell_rules(first);
    return outcome;
}

void Simulation::run_until(Turns turn) {
    if (!world_->rules) {
        run_turns(*world_, turn, counts_);
        return;
    }
    while (now() < turn && !has_events()) {
        const Turns due = world_->rules->next_due();
        run_turns(*world_, std::min(turn, due), counts_);
        if (now() == due) {
            world_->rules->run_systems();
        }
        tell_rules(0);
    }
}

void Simulation::tell_rules(std::size_t first) {
    for (std::size_t i = first; world_->rules && i < world_->events.size(); ++i) {
        world_->rules->hear(Event(world_->events[i]));
    }
}

std::string Simulation::hash() const {
    return hash_of(world_->content, *world_);
}

} // namespace ochre
