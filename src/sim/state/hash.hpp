#pragma once

#include "core/log.hpp"

#include <string>

namespace ochre {

struct Content;
struct State;

/// Sixteen hex digits that cover exactly what a save holds.
std::string hash_of(const Content& content, const State& state);

} // namespace ochre
