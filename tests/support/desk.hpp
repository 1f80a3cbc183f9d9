/// A private X server, and a player at it with a keyboard and a mouse.
#pragma once

#include "save/save_folder.hpp"
#include "support/process.hpp"

#include <memory>

namespace ochre::test {

class Desk {
public:
    Desk();

    const std::string& display() const { return display_; }

    /// Starts the game, or else a copy of it.
    void launch(const Words& arguments, const Path& copy = {});
    /// Gives the game's exit status, once it has quit or been told to.
    int wait_for_exit() { return game_->wait(); }
    int stop() { return game_->stop(); }

    /// Waits for a later line of the game's log to contain `part`, and gives the rest of it.
    std::string await(const std::string& part);
    /// Gives what it prints.
    std::string xdotool(Words arguments) const;
    void key(const std::string& name) const { xdotool({"key", name}); }
    /// In pixels, and then waits for it to take effect.
    void click(int x, int y) const;
    /// Types the text, and presses Enter.
    void enter(const std::string& text) const;
    /// Presses the key, and waits for the screen that it leads to.
    void key_to(const std::string& name, const std::string& screen);
    /// Turns the view, in degrees.
    void turn(double right, double up) const;
    /// From the start of the program to its main menu.
    void launch_to_menu();

    SaveFolder save_folder() const { return SaveFolder(user / "saves"); }
    Save newest_save() const;

    Folder user;

private:
    Process server_;
    std::string display_;
    std::unique_ptr<Process> game_;
    std::size_t read_ = 0;
};

} // namespace ochre::test
