/// Into a game, out of it, and saving it on the way. What goes wrong is shown to the player.
#pragma once

#include "ui/shell.hpp"

namespace ochre {

/// Any 64-bit seed will do; a drawn one is short enough to pass on.
std::uint64_t drawn_seed();

void start_game(Shell& shell, const std::string& name, const NewGame& game);
/// The game waits, paused, just as it was saved.
void resume_game(Shell& shell, Save save);
void load_game(Shell& shell, const Path& path);
/// If the newest save is bad, says why and offers the last good one.
void continue_game(Shell& shell);

/// Gives what went wrong, or nothing.
std::string save_game(Shell& shell, Slot slot);

/// Each autosaves first. If that fails, the player chooses whether to go on.
void leave_for_menu(Shell& shell);
void quit(Shell& shell);

/// Points the camera through the player's eye.
void look_through_player(Shell& shell, Snapshot snapshot);

bool is_anyone_alive(const World& world);

/// Goes back to play, in the body of this member.
void play_as(Shell& shell, EntityId member);

/// For each event, from whoever hosts the loop: tells the scenes, the console and the log.
void pass_on(Shell& shell, const Event& event);

} // namespace ochre
