#pragma once

#include "core/files.hpp"
#include "game/start_choices.hpp"

#include <optional>

namespace ochre {

/// What the window opens on.
struct Opening {
    enum class Way : std::uint8_t { menu, new_game, last_save, file, last_save_or_new, replay };

    Way way = Way::menu;
    Path file;
    /// For a new game. With no seed, one is drawn.
    StartChoices start;
    std::optional<std::uint64_t> seed;
    /// Where to record what is played.
    std::optional<Path> record;
};

} // namespace ochre
