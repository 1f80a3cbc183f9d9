/// Loading other content into the window, and carrying the game across.
#pragma once

#include "ui/context/app.hpp"

namespace ochre {

/// A game, apart from any content.
struct Parked {
    std::string bytes;
    std::string saved_hash;
    bool paused = false;
    bool is_trial = false;
};

/// Nothing if there is no game.
std::optional<Parked> park_game(App& app);
/// What opens an app on that game, or on the main menu if there is none. Whatever the game has
/// and the content lacks is set aside. Throws an `Error` if the game doesn't load.
Handover handover_to(std::shared_ptr<const Content> content, const std::optional<Parked>& game);

/// Loads the mods as they are on disk. If they are broken it says why, and all goes on as it was.
void reload_mods(App& app);

} // namespace ochre
