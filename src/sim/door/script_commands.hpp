/// The commands that serve scenes, rules and the console.
#pragma once

#include "sim/state/commands.hpp"
#include "sim/state/world.hpp"

namespace ochre {

Outcome obey(World& world, const command::Signal& signal);
Outcome obey(World& world, const command::SetWeather& spell);
Outcome obey(World& world, const command::Note& note);
Outcome obey(World& world, const command::Lead& lead);
Outcome obey(World& world, const command::FaceTo& turn);
Outcome obey(World& world, const command::Take& take);
Outcome obey(World& world, const command::Tell& tell);

} // namespace ochre
