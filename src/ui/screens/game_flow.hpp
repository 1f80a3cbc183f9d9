/// Into a game, out of it, and saving it on the way. What goes wrong is shown to the player.
#pragma once

#include "ui/context/app.hpp"

namespace ochre {

/// Any 64-bit seed will do; a drawn one is short enough to pass on.
std::uint64_t drawn_seed();

/// A trial is never saved.
enum class Keeping : std::uint8_t { saved, trial };

/// For `kin`, see `Terrain`.
void start_game(App& app, const std::string& name, const NewGame& game,
                Keeping keeping = Keeping::saved, const Terrain* kin = nullptr);
/// The game waits, paused, just as it was saved.
void resume_game(App& app, Save save, Keeping keeping = Keeping::saved);
void load_game(App& app, const Path& path);
/// If the newest save is bad, says why and offers the last good one.
void continue_game(App& app);

/// Gives what went wrong, or nothing.
std::string save_game(App& app, Slot slot);

/// Each autosaves first. If that fails, the player chooses whether to go on.
void leave_for_menu(App& app);
void quit(App& app);

/// Points the camera through the player's eye.
void look_through_player(App& app, Snapshot snapshot);

bool is_anyone_alive(const World& world);

/// Ends any game, and shows a recorded one in its place.
void watch_replay(App& app, const Replayer& replayer);

/// Goes to the screen for the game's phase, in whichever body the player has.
void show_game(App& app);
/// For a screen that shows the game going on: if a render is due, runs its turns. True if so.
bool advance_game(App& app);

/// Of those who have just begun to speak.
void sound_voices(App& app);

} // namespace ochre
