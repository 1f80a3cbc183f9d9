/// What can lie over any screen.
#pragma once

#include "audio/repertoire.hpp"
#include "ui/widgets/page.hpp"

#include <deque>

namespace ochre {

struct App;

/// Sounds in words, each with an arrow to where it is.
class Captions {
public:
    void add(std::vector<Caption> captions, bool wanted);
    void show(const Page& page, const App& app);

private:
    /// Newest first, each with the seconds that it has left.
    std::deque<std::pair<Caption, double>> shown_;
};

/// How fast the game runs, and what is playing.
class FrameTimesOverlay {
public:
    void show(const Page& page, const App& app);

private:
    /// The latest: how long each lasted, and how much of that was drawing, in milliseconds.
    std::deque<std::pair<double, double>> frames_;
};

} // namespace ochre
