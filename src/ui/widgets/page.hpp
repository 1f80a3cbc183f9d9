/// What a screen paints on. Every length is in the theme's units, and text is only ever text:
/// never a format or a widget's id.
#pragma once

#include "render/gl.hpp"
#include "ui/widgets/theme.hpp"

#include <functional>

namespace ochre {

struct Point {
    double x = 0;
    double y = 0;
};

struct Box {
    double x = 0;
    double y = 0;
    double width = 0;
    double height = 0;

    double right() const { return x + width; }
    double bottom() const { return y + height; }
    Point middle() const { return {x + width / 2, y + height / 2}; }
    Box inset(double by) const { return {x + by, y + by, width - 2 * by, height - 2 * by}; }
};

inline bool overlap(const Box& one, const Box& other) {
    return one.x < other.right() && other.x < one.right() && one.y < other.bottom() &&
           other.y < one.bottom();
}

enum class Align : std::uint8_t { left, centre, right };

struct Lettering {
    Face face = Face::body;
    ImU32 colour = ink::bone;
    Align align = Align::left;
    /// Longer text is wrapped; 0 for never.
    double wrap = 0;
};

/// Lives for one frame.
class Page {
public:
    explicit Page(const Theme& theme);
    ~Page();
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;

    const Box& whole() const { return whole_; }
    Box centred(double width, double height) const;

    /// `at` is the top of the text. Gives its height.
    double text(Point at, std::string_view text, const Lettering& lettering = {}) const;
    Point measure(std::string_view text, Face face, double wrap = 0) const;
    /// Cut short with an ellipsis if it is wider.
    std::string fitted(std::string text, Face face, double width) const;

    void fill(const Box& box, ImU32 colour, double rounding = 0) const;
    /// From one colour at the left to another at the right.
    void shade(const Box& box, ImU32 left, ImU32 right) const;
    void dot(Point middle, double radius, ImU32 colour) const;
    void line(Point from, Point to, ImU32 colour, double thickness) const;
    /// `part` is of the texture, from 0 to 1.
    void picture(const Box& box, const Texture& texture, const Box& part = {0, 0, 1, 1}) const;
    /// The texture's corners keep their size, and the rest stretches.
    void nine_slice(const Box& box, const Texture& texture, double edge) const;
    /// A box that scrolls, for ImGui's own widgets.
    void region(const Box& box, const char* id, const std::function<void()>& fill_in) const;
    void bar(const Box& box, double share, ImU32 colour) const;
    /// A key's name on a chip of bone. Gives its width.
    double key(Point at, std::string_view name) const;
    /// A stitched hide with a heading. Gives the room inside.
    Box panel(const Box& box, std::string_view heading) const;

    /// Whatever `paint` puts outside the box is cut off.
    void clipped_to(const Box& box, const auto& paint) const {
        list_->PushClipRect(start_of(box), end_of(box));
        paint();
        list_->PopClipRect();
    }

    Point units(ImVec2 in_pixels) const {
        return {in_pixels.x / theme_.scale(), in_pixels.y / theme_.scale()};
    }

    /// A one-line text field. True while it has the keyboard.
    bool field(const Box& box, const char* id, std::string& value, const std::string& hint,
               bool take_keyboard) const;
    bool is_pointed_at(const Box& box) const;
    /// Each call in a frame needs an `id` of its own.
    bool is_clicked(const Box& box, int id) const;

private:
    ImVec2 pixels(Point point) const;
    ImVec2 start_of(const Box& box) const { return pixels({box.x, box.y}); }
    ImVec2 end_of(const Box& box) const { return pixels({box.right(), box.bottom()}); }
    float pixels(double length) const { return static_cast<float>(length) * theme_.scale(); }

    const Theme& theme_;
    Box whole_;
    ImDrawList* list_ = nullptr;
};

} // namespace ochre
