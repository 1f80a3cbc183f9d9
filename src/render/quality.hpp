/// What the player may trade for speed.
#pragma once

#include "core/names.hpp"
#include <cstdint>

namespace ochre {

enum class Preset : std::uint8_t { low, high };

constexpr auto names_of(Preset /*unused*/) {
    return words("low", "high");
}

struct Quality {
    static constexpr double shortest_view_m = 500;
    static constexpr double longest_view_m = 12'000;

    Preset preset = Preset::low;
    /// Where the land fades into the sky.
    double view_m = 9000;

    friend bool operator==(const Quality&, const Quality&) = default;
};

/// Whether a renderer of this name, as `check_context` gives it, draws without a GPU.
bool is_software_renderer(std::string_view name);

/// For the current context: `low` on a software renderer, and otherwise `high`.
Preset suited_preset();

} // namespace ochre
