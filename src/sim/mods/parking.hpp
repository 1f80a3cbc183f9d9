/// Taking entities out of a world whole, and putting them back under the same handles. Caches are
/// the caller's to mend.
#pragma once

#include "sim/state/state.hpp"

namespace ochre {

ParkedGroup park(State& state, const std::vector<EntityId>& ids);

/// Whether the handle's slot is reserved, and nothing uses it.
bool is_held(const State& state, EntityId id);
/// Whether its slots are still held for it, as they are in any state that this program has saved.
bool can_unpark(const State& state, const ParkedGroup& group);

/// Every moment that it holds moves on by as long as it has been away.
void unpark(State& state, ParkedGroup group);

} // namespace ochre
