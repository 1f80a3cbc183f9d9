#include "soak/charts.hpp"

#include "core/html.hpp"
#include "core/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <fmt/format.h>

namespace ochre {
namespace {

constexpr std::array palette{"#b5541c", "#2f6f8f", "#5b7f2b", "#8a4a8f",
                             "#c9971c", "#3d8f7f", "#a33b4f", "#5c5248"};

// The plot of a line chart, within its picture of 480 by 240.
constexpr double left = 44;
constexpr double top = 20;
constexpr double width = 420;
constexpr double height = 190;

const char* colour_of(std::size_t index) {
    return palette.at(index % palette.size());
}

std::string figure(std::string_view title, double across, double down, std::string_view drawing,
                   std::string_view below = "") {
    return fmt::format("<figure><figcaption>{}</figcaption><svg viewBox='0 0 {} {}' "
                       "role='img'>{}</svg>{}</figure>\n",
                       escaped(title), across, down, drawing, below);
}

std::string label(double x, double y, std::string_view anchor, std::string_view text) {
    return fmt::format("<text x='{:.1f}' y='{:.1f}' text-anchor='{}'>{}</text>", x, y, anchor,
                       escaped(text));
}

std::string box(double x, double y, double across, double down, std::string_view fill) {
    return fmt::format("<rect x='{:.1f}' y='{:.1f}' width='{:.1f}' height='{:.1f}' fill='{}'/>", x,
                       y, across, down, fill);
}

std::string polyline(const std::vector<Vec2>& points, const auto& place, std::string_view stroke,
                     bool dashed) {
    std::string list;
    for (const Vec2 point : points) {
        list += fmt::format("{:.1f},{:.1f} ", place(point).x, place(point).z);
    }
    return fmt::format("<polyline fill='none' stroke='{}' stroke-width='1.6' "
                       "stroke-linejoin='round'{} points='{}'/>",
                       stroke, dashed ? " stroke-dasharray='4 3'" : "", list);
}

/// 1, 2 or 5 times a power of ten, of which at most five span `most`.
double tick_for(double most) {
    const double power = std::pow(10, std::floor(std::log10(most / 5)));
    for (const double times : {1, 2, 5}) {
        if (5 * times * power >= most) {
            return times * power;
        }
    }
    return 10 * power;
}

std::string seasons(double first_day, double days) {
    constexpr double quarter_days = 365.0 / 4;
    constexpr std::array called{"spring", "summer", "autumn", "winter"};
    constexpr std::array shades{"#f1f4e3", "#faf3da", "#f7e9dc", "#e6edf3"};
    std::string drawing;
    const double into = std::fmod(std::abs(first_day), 365);
    for (int season = 0; season < 200 && days < 16'000; ++season) {
        const double from = std::max(0.0, season * quarter_days - into) / days * width;
        const double to = std::min(days, (season + 1) * quarter_days - into) / days * width;
        drawing += to > from ? box(left + from, top, to - from, height, shades.at(season % 4)) : "";
        drawing += to - from > 44
                       ? label(left + (from + to) / 2, top - 5, "middle", called.at(season % 4))
                       : "";
    }
    return drawing;
}

std::string shade_of(char letter) {
    const int level = std::clamp(letter - '0', 0, 9);
    return letter == '~' ? "#9cc0d6"
                         : fmt::format("#{:02x}{:02x}{:02x}", 205 - 2 * level, 219 - 6 * level,
                                       176 - 5 * level);
}

} // namespace

std::string line_chart(std::string_view title, const std::vector<Curve>& curves, double first_day) {
    Vec2 most{0.01, 0.01};
    for (const Curve& curve : curves) {
        for (const Vec2 point : curve.points) {
            most = {std::max(most.x, point.x), std::max(most.z, point.z)};
        }
    }
    const Vec2 tick{tick_for(most.x), tick_for(most.z)};
    most.z = std::ceil(most.z / tick.z) * tick.z;
    const auto place = [&](Vec2 point) {
        return Vec2{left + width * point.x / most.x, top + height * (1 - point.z / most.z)};
    };
    std::string drawing = seasons(first_day, most.x);
    for (int i = 0; i <= 5; ++i) {
        const Vec2 at = place(tick * i);
        if (at.z > top - 1) {
            drawing += box(left, at.z, width, 0.5, "#b9ad9a") +
                       label(left - 5, at.z + 4, "end", fmt::format("{:g}", tick.z * i));
        }
        if (at.x < left + width + 1) {
            drawing += label(at.x, top + height + 16, "middle",
                             fmt::format("{}{:g}", i == 0 ? "day " : "", tick.x * i));
        }
    }
    std::string legend;
    for (const Curve& curve : curves) {
        drawing += polyline(curve.points, place, colour_of(curve.colour), curve.dashed);
        legend += curve.dashed ? ""
                               : fmt::format("<span style='color:{}'>{}</span> ",
                                             colour_of(curve.colour), escaped(curve.name));
    }
    return figure(title, 480, 240, drawing, legend);
}

std::string bar_chart(std::string_view title, const Columns& rows) {
    constexpr std::size_t most_rows = 14;
    std::vector<std::pair<std::string, std::vector<double>>> sorted(rows.begin(), rows.end());
    std::ranges::stable_sort(sorted, std::greater(),
                             [](const auto& row) { return std::ranges::max(row.second); });
    sorted.resize(std::min(sorted.size(), most_rows));
    std::string drawing = rows.empty() ? label(10, 20, "start", "None") : "";
    double y = 6;
    for (const auto& [name, values] : sorted) {
        drawing +=
            label(125, y + 4 + 6.5 * static_cast<double>(values.size()), "end", clipped(name, 22));
        for (std::size_t i = 0; i < values.size(); ++i) {
            const double long_by =
                290 * values[i] / std::max(1e-9, std::ranges::max(sorted.front().second));
            drawing += box(130, y, long_by, 12, colour_of(i)) +
                       label(134 + long_by, y + 10, "start", fmt::format("{:.3g}", values[i]));
            y += 13;
        }
        y += 4;
    }
    return figure(title, 480, std::max(y, 30.0), drawing);
}

std::string track_chart(std::string_view title, const History& history) {
    constexpr double side = 240;
    const Sketch& map = history.map;
    const double cell = side / static_cast<double>(map.rows.size());
    std::string drawing = "<g shape-rendering='crispEdges'>";
    double y = 0;
    for (const std::string& row : map.rows) {
        for (std::size_t from = 0; from < row.size();) {
            const std::size_t to = std::min(row.size(), row.find_first_not_of(row[from], from));
            drawing += box(cell * static_cast<double>(from), y,
                           cell * static_cast<double>(to - from), cell, shade_of(row[from]));
            from = to;
        }
        y += cell;
    }
    const auto place = [&](Vec2 point) { return (point - map.corner) * (side / map.side_m); };
    drawing += "</g><g opacity='.75'>" + polyline(history.track, place, "#7a1f10", false) + "</g>";
    if (!history.track.empty()) {
        for (const auto& [point, fill] :
             {std::pair(history.track.front(), "#fff"), std::pair(history.track.back(), "#000")}) {
            drawing +=
                fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='3.5' fill='{}' stroke='#000'/>",
                            place(point).x, place(point).z, fill);
        }
    }
    return figure(fmt::format("{}, {:.1f} km across", title, map.side_m / 1000), side, side,
                  drawing);
}

} // namespace ochre
