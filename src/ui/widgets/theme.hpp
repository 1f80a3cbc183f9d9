/// Hide, bone and ochre: the interface's colours and type. It is laid out on a page that is at
/// least 1280 by 720 units, and scaled to the window.
#pragma once

#include "core/log.hpp"
#include "core/names.hpp"
#include "core/pixels.hpp"
#include "display/fonts.hpp"

#include <imgui.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

namespace ochre {

namespace ink {
inline constexpr ImU32 soot = IM_COL32(24, 17, 13, 255);
inline constexpr ImU32 hide = IM_COL32(58, 40, 28, 255);
inline constexpr ImU32 thong = IM_COL32(132, 98, 62, 255);
inline constexpr ImU32 bone = IM_COL32(242, 230, 204, 255);
inline constexpr ImU32 ash = IM_COL32(184, 166, 140, 255);
inline constexpr ImU32 ochre = IM_COL32(226, 158, 62, 255);
inline constexpr ImU32 red_ochre = IM_COL32(146, 58, 30, 255);
inline constexpr ImU32 blood = IM_COL32(240, 106, 82, 255);
inline constexpr ImU32 water = IM_COL32(104, 168, 206, 255);
inline constexpr ImU32 dusk = IM_COL32(164, 142, 200, 255);
inline constexpr ImU32 moss = IM_COL32(150, 186, 96, 255);
} // namespace ink

constexpr ImU32 faded(ImU32 colour, double share) {
    const auto alpha = static_cast<ImU32>(std::clamp(share, 0.0, 1.0) * (colour >> 24U));
    return (colour & 0xffffffU) | (alpha << 24U);
}

namespace ink {
/// Behind what the HUD writes over the world.
inline constexpr ImU32 plate = faded(soot, 0.62);
} // namespace ink

enum class Face : std::uint8_t { body, small, button, heading, title };

constexpr auto names_of(Face /*unused*/) {
    return words("body", "small", "button", "heading", "title");
}

class Theme {
public:
    /// Warns of each typeface that isn't installed, and takes the nearest.
    explicit Theme(const Log& log);

    /// Sets the type and ImGui's style for a window of this size, at a `share` of the largest that
    /// fits. The title face has only ASCII and the letters of `title`.
    void fit(Size size, double share, const std::string& title);

    /// Whether `shown` gives blue and orange in place of green and red.
    bool safe_colours = false;
    ImU32 shown(ImU32 colour) const;

    /// Pixels to a unit.
    float scale() const { return scale_; }
    ImFont* font(Face face) const { return fonts_[face]; }

private:
    ForEach<Face, std::optional<FontFile>> files_;
    float scale_ = 0;
    std::string title_;
    ImVector<ImWchar> title_letters_;
    ForEach<Face, ImFont*> fonts_;
};

} // namespace ochre
