/// The map on a page: it scrolls by dragging or the movement keys, and zooms by the wheel.
#pragma once

#include "render/map_picture.hpp"
#include "ui/widgets/toolkit.hpp"
#include "world/waterway.hpp"

namespace ochre {

class MapSheet {
public:
    explicit MapSheet(Vec2 middle) : view_{middle} {}

    MapView& view() { return view_; }

    /// Gives the place that was clicked, if any.
    std::optional<Vec2> show(const Page& page, const Box& box, const Toolkit& kit,
                             const World& world);

    /// A dot, if the place is on the sheet.
    bool pin(const Page& page, Vec2 place, ImU32 colour) const;

private:
    Point point_of(Vec2 place) const;
    Vec2 place_of(Point point) const;
    std::optional<Vec2> answer(const Page& page, const Toolkit& kit);
    void repaint_if_stale(const World& world, Clock::time_point now);
    void pin(const Page& page, Vec2 place, ImU32 colour, std::string name);
    /// Each goes on a free side of its dot, or is left out. The last to be pinned choose first.
    void show_names(const Page& page);
    void show_flows(const Page& page) const;
    void show_game(const Page& page, const World& world);
    void show_landmarks(const Page& page, const World& world);
    void show_grounds(const Page& page, const World& world);
    /// The band's track, names and graves, and where it is wanted.
    void show_past(const Page& page, const World& world);
    void show_happenings(const Page& page, const World& world);
    void show_places(const Page& page, const Toolkit& kit, const World& world);

    MapView view_;
    Box box_;
    std::vector<std::pair<Point, std::string>> names_;
    /// Painting takes several frames' time, so the picture lags while the view is moving.
    std::optional<Texture> picture_;
    MapView painted_;
    std::vector<Flow> flows_;
    std::size_t painted_squares_ = 0;
    Clock::time_point next_painting_;
};

/// Paints the panel. Gives the sheet's box, and the column beside it.
std::pair<Box, Box> lay_out_map(const Page& page, std::string_view heading);

} // namespace ochre
