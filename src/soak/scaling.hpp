/// The benchmarks that ask what ten times as much of a thing costs.
#pragma once

#include "soak/bench.hpp"

namespace ochre {

/// For animals, members, dropped items, structures and mod entries: the cost at two sizes, and
/// their ratio.
void bench_scaling(const Content& content, Figures& figures);

} // namespace ochre
