/// Plain commands and Lua, a line at a time. Whatever it changes goes through the simulation's
/// door.
#pragma once

#include "sim/simulation.hpp"

namespace ochre {

namespace script {
class Sandbox;
}

class Console {
public:
    /// The simulation must outlive it. `overhear` is handed the events that it takes.
    Console(Simulation& simulation, std::function<void(const Event&)> overhear);
    ~Console();
    Console(const Console&) = delete;
    Console& operator=(const Console&) = delete;

    struct Line {
        enum class Sort : std::uint8_t { typed, answer, error };
        std::string text;
        Sort sort = Sort::answer;
    };

    void enter(const std::string& line);
    /// Every longer line that this could be the start of, up to the end of a word.
    std::vector<std::string> complete(const std::string& line);
    /// For listeners that a line has added. One that fails takes them all off.
    void hear(const Event& event);

    /// The latest, oldest first.
    const std::vector<Line>& lines() const { return lines_; }
    void print(std::string_view text, Line::Sort sort = Line::Sort::answer);

private:
    std::unique_ptr<script::Sandbox> sandbox_;
    std::vector<Line> lines_;
};

} // namespace ochre
