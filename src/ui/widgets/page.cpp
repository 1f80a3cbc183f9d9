#include "ui/widgets/page.hpp"

#include "core/random.hpp"
#include "core/text.hpp"
#include "display/imgui_versions.hpp"
#include "sim/physics/boats.hpp"

#include <imgui_stdlib.h>

namespace ochre {
namespace {

/// Points every `step` or so round the box, clockwise, with the corners cut.
std::vector<Point> outline_of(const Box& box, double step) {
    constexpr double cut = 9;
    std::vector<Point> points;
    const auto side = [&](Point from, Point to) {
        const int steps = 1 + static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / step);
        for (int i = 0; i <= steps; ++i) {
            points.push_back({std::lerp(from.x, to.x, 1.0 * i / steps),
                              std::lerp(from.y, to.y, 1.0 * i / steps)});
        }
    };
    side({box.x + cut, box.y}, {box.right() - cut, box.y});
    side({box.right(), box.y + cut}, {box.right(), box.bottom() - cut});
    side({box.right() - cut, box.bottom()}, {box.x + cut, box.bottom()});
    side({box.x, box.bottom() - cut}, {box.x, box.y + cut});
    return points;
}

} // namespace

Page::Page(const Theme& theme) : theme_(theme) {
    const ImVec2 size = ImGui::GetIO().DisplaySize;
    whole_ = {0, 0, size.x / theme.scale(), size.y / theme.scale()};
    ImGui::SetNextWindowPos({});
    ImGui::SetNextWindowSize(size);
    ImGui::Begin("page", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground |
                     ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoScrollWithMouse);
    list_ = ImGui::GetWindowDrawList();
}

Page::~Page() {
    ImGui::End();
}

ImVec2 Page::pixels(Point point) const {
    return {std::round(pixels(point.x)), std::round(pixels(point.y))};
}

Box Page::centred(double width, double height) const {
    return {(whole_.width - width) / 2, (whole_.height - height) / 2, width, height};
}

Point Page::measure(std::string_view text, Face face, double wrap) const {
    ImFont& font = *theme_.font(face);
    const ImVec2 size =
        font.CalcTextSizeA(imgui::size_of(font), FLT_MAX, pixels(wrap), std::string(text).c_str());
    return {size.x / theme_.scale(), size.y / theme_.scale()};
}

double Page::text(Point at, std::string_view text, const Lettering& lettering) const {
    ImFont* font = theme_.font(lettering.face);
    const Point size = measure(text, lettering.face, lettering.wrap);
    const double x = at.x - size.x * static_cast<int>(lettering.align) / 2;
    const std::string whole(text);
    const auto put = [&](Point place, ImU32 colour) {
        list_->AddText(font, imgui::size_of(*font), pixels(place), colour, whole.c_str(), nullptr,
                       pixels(lettering.wrap));
    };
    // The shadow keeps light text readable over snow and sky.
    if (lettering.colour != ink::soot) {
        const double drop = lettering.face == Face::title ? 3 : 1;
        put({x + drop, at.y + drop}, faded(ink::soot, (lettering.colour >> 24U) / 300.0));
    }
    put({x, at.y}, theme_.shown(lettering.colour));
    return size.y;
}

std::string Page::fitted(std::string text, Face face, double width) const {
    std::ranges::replace(text, '\n', ' ');
    std::string shown = text;
    for (std::size_t bytes = std::min<std::size_t>(text.size(), 300);
         bytes > 0 && measure(shown, face).x > width; --bytes) {
        shown = std::string(clipped(text, bytes)) + "…";
    }
    return shown;
}

void Page::fill(const Box& box, ImU32 colour, double rounding) const {
    list_->AddRectFilled(start_of(box), end_of(box), theme_.shown(colour), pixels(rounding));
}

void Page::shade(const Box& box, ImU32 left, ImU32 right) const {
    list_->AddRectFilledMultiColor(start_of(box), end_of(box), left, right, right, left);
}

void Page::dot(Point middle, double radius, ImU32 colour) const {
    list_->AddCircleFilled(pixels(middle), pixels(radius), theme_.shown(colour),
                           radius < 3 ? 6 : 0);
}

void Page::line(Point from, Point to, ImU32 colour, double thickness) const {
    list_->AddLine(pixels(from), pixels(to), theme_.shown(colour), pixels(thickness));
}

void Page::picture(const Box& box, const Texture& texture, const Box& part) const {
    const auto uv = [](double x, double y) {
        return ImVec2(static_cast<float>(x), static_cast<float>(y));
    };
    list_->AddImage(imgui::texture_id(texture.name()), start_of(box), end_of(box),
                    uv(part.x, part.y), uv(part.right(), part.bottom()));
}

void Page::nine_slice(const Box& box, const Texture& texture, double edge) const {
    const std::array xs{box.x, box.x + edge, box.right() - edge, box.right()};
    const std::array ys{box.y, box.y + edge, box.bottom() - edge, box.bottom()};
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column) {
            picture({xs.at(column), ys.at(row), xs.at(column + 1) - xs.at(column),
                     ys.at(row + 1) - ys.at(row)},
                    texture, {column / 3.0, row / 3.0, 1 / 3.0, 1 / 3.0});
        }
    }
}

void Page::region(const Box& box, const char* id, const std::function<void()>& fill_in) const {
    ImGui::SetCursorScreenPos(start_of(box));
    ImGui::PushFont(theme_.font(Face::small));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, pixels(Point{7, 4}));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, pixels(Point{5, 4}));
    ImGui::BeginChild(id, pixels(Point{box.width, box.height}));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, pixels(Point{10, 10}));
    fill_in();
    ImGui::PopStyleVar();
    ImGui::EndChild();
    ImGui::PopStyleVar(2);
    ImGui::PopFont();
}

void Page::bar(const Box& box, double share, ImU32 colour) const {
    fill(box, faded(ink::soot, 0.85), box.height / 2);
    Box filled = box.inset(2);
    filled.width *= std::clamp(share, 0.0, 1.0);
    if (filled.width >= 1) {
        fill(filled, colour, filled.height / 2);
    }
}

double Page::key(Point at, std::string_view name) const {
    const Box chip{at.x, at.y, std::max(22.0, measure(name, Face::small).x + 12), 22};
    fill(chip, ink::bone, 5);
    text({chip.middle().x, at.y + 3}, name, {Face::small, ink::soot, Align::centre});
    return chip.width;
}

Box Page::panel(const Box& box, std::string_view heading) const {
    Dice dice(0, "hide");
    std::vector<ImVec2> edge;
    for (const Point point : outline_of(box, 38)) {
        edge.push_back(pixels(Point{point.x + dice.between(-3, 3), point.y + dice.between(-3, 3)}));
    }
    // The ragged edge isn't convex, so it is filled as a fan, whose joins must not be smoothed.
    const ImDrawListFlags smoothing = std::exchange(list_->Flags, ImDrawListFlags_None);
    for (std::size_t i = 0; i < edge.size(); ++i) {
        list_->AddTriangleFilled(pixels(box.middle()), edge[i], edge[(i + 1) % edge.size()],
                                 ink::hide);
    }
    list_->Flags = smoothing;
    list_->AddPolyline(edge.data(), static_cast<int>(edge.size()), ink::soot, ImDrawFlags_Closed,
                       pixels(3));
    const std::vector<Point> stitches = outline_of(box.inset(13), 11);
    for (std::size_t i = 0; i + 1 < stitches.size(); i += 2) {
        line(stitches[i], stitches[i + 1], ink::thong, 2);
    }
    text({box.middle().x, box.y + 26}, fitted(std::string(heading), Face::heading, box.width - 60),
         {Face::heading, ink::ochre, Align::centre});
    return {box.x + 40, box.y + 86, box.width - 80, box.height - 120};
}

bool Page::field(const Box& box, const char* id, std::string& value, const std::string& hint,
                 bool take_keyboard) const {
    ImGui::SetCursorScreenPos(start_of(box));
    ImGui::SetNextItemWidth(pixels(box.width));
    if (take_keyboard) {
        imgui::focus_next_field();
    }
    ImGui::InputTextWithHint(id, hint.c_str(), &value, ImGuiInputTextFlags_AutoSelectAll);
    return ImGui::IsItemActive();
}

bool Page::is_pointed_at(const Box& box) const {
    return ImGui::IsMouseHoveringRect(start_of(box), end_of(box)) &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool Page::is_clicked(const Box& box, int id) const {
    ImGui::SetCursorScreenPos(start_of(box));
    ImGui::PushID(id);
    const bool clicked = ImGui::InvisibleButton("", {pixels(box.width), pixels(box.height)});
    ImGui::PopID();
    return clicked;
}

} // namespace ochre
