/// Charts as inline SVG. Every name that they are given is shown as plain text.
#pragma once

#include "soak/history.hpp"

namespace ochre {

struct Curve {
    std::string name;
    /// Days since the start of the run, and values.
    std::vector<Vec2> points;
    /// Which of the palette's.
    std::size_t colour = 0;
    bool dashed = false;
};

/// The seasons are shaded, counting from `first_day`.
std::string line_chart(std::string_view title, const std::vector<Curve>& curves, double first_day);

/// The longest bars of each row first; a row has one bar for each campaign.
std::string bar_chart(std::string_view title, const Columns& rows);

std::string track_chart(std::string_view title, const History& history);

} // namespace ochre
