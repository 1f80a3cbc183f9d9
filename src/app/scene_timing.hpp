/// The part of the bench command that draws.
#pragma once

#include "app/requests.hpp"
#include "soak/bench.hpp"

namespace ochre {

/// Without a display it adds nothing, or throws an `Error` if scenes were asked for by name.
void bench_scenes(const Content& content, const Path& assets, const request::Bench& bench,
                  BenchReport& report);

} // namespace ochre
