/// The world as one player has it, for whoever shows or scripts their game. The layers of the
/// simulation stand below this file, and so can't ask who the player is.
#pragma once

#include "sim/queries/rosters.hpp"

namespace ochre {

/// The body that they have, living or dead. None for an empty seat, which 0 never is.
inline EntityId player_of(const State& state, std::int32_t seat = 0) {
    return person_in_seat(state, seat);
}

inline const Controller& players_controller(const State& state) {
    return state.controllers[player_of(state)];
}

inline EntityId own_band_id(const State& state) {
    return state.people[player_of(state)].band;
}

inline const Band& own_band(const State& state) {
    return state.bands[own_band_id(state)];
}

/// Whether it is a living member of their band.
inline bool is_member(const World& world, EntityId id) {
    return world.belongs(id, own_band_id(world));
}

/// Whether it is a person of another band, living or dead.
inline bool is_stranger(const State& state, EntityId id) {
    return state.people.has(id) && state.people[id].band != own_band_id(state);
}

} // namespace ochre
