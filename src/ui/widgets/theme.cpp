#include "ui/widgets/theme.hpp"

#include "display/imgui_versions.hpp"

#include <fmt/format.h>
#include <set>

namespace ochre {
namespace {

struct Typeface {
    Face face;
    std::string_view family;
    /// The rest of its pattern: what may stand in for it, and its weight.
    std::string_view style;
    float size;
};

/// ImGui takes the first as its default.
constexpr std::array<Typeface, names<Face>.size()> typefaces{{
    {Face::body, "Lato", "sans-serif:semibold", 20},
    {Face::small, "Lato", "sans-serif:semibold", 16},
    {Face::button, "Vollkorn", "serif:semibold", 32},
    {Face::heading, "Vollkorn", "serif:bold", 46},
    {Face::title, "Vollkorn", "serif:bold", 150},
}};

/// Latin, Greek, Cyrillic, punctuation and the euro. The large title needs less.
constexpr std::array<ImWchar, 11> letters{0x20,   0x17f,  0x370,  0x3ff,  0x400, 0x45f,
                                          0x2010, 0x2026, 0x20ac, 0x20ac, 0};
constexpr std::array<ImWchar, 3> ascii{0x20, 0x7e, 0};

void set_style(float scale) {
    ImGuiStyle style;
    style.FramePadding = {12, 9};
    style.FrameRounding = 6;
    style.PopupRounding = 6;
    style.ScrollbarSize = 10;
    style.FrameBorderSize = 1;
    style.WindowPadding = {};
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(scale);
    for (const auto& [part, colour] : {std::pair{ImGuiCol_Text, ink::bone},
                                       {ImGuiCol_TextDisabled, ink::thong},
                                       {ImGuiCol_FrameBg, ink::soot},
                                       {ImGuiCol_Border, ink::thong},
                                       {ImGuiCol_NavHighlight, ink::ochre},
                                       {ImGuiCol_FrameBgHovered, faded(ink::thong, 0.5)},
                                       {ImGuiCol_FrameBgActive, ink::red_ochre},
                                       {ImGuiCol_PopupBg, ink::soot},
                                       {ImGuiCol_ModalWindowDimBg, faded(ink::soot, 0.6)},
                                       {ImGuiCol_Button, faded(ink::soot, 0.55)},
                                       {ImGuiCol_ButtonHovered, ink::red_ochre},
                                       {ImGuiCol_ButtonActive, ink::thong},
                                       {ImGuiCol_Header, faded(ink::thong, 0.7)},
                                       {ImGuiCol_HeaderHovered, ink::red_ochre},
                                       {ImGuiCol_HeaderActive, ink::red_ochre},
                                       {ImGuiCol_CheckMark, ink::ochre},
                                       {ImGuiCol_ScrollbarBg, faded(ink::soot, 0.5)},
                                       {ImGuiCol_ScrollbarGrab, ink::thong},
                                       {ImGuiCol_ScrollbarGrabHovered, ink::ochre},
                                       {ImGuiCol_ScrollbarGrabActive, ink::ochre},
                                       {ImGuiCol_Separator, ink::thong},
                                       {ImGuiCol_SliderGrab, ink::ochre},
                                       {ImGuiCol_SliderGrabActive, ink::bone},
                                       {ImGuiCol_TextSelectedBg, ink::red_ochre}}) {
        style.Colors[part] = ImColor(colour);
    }
    ImGui::GetStyle() = style;
}

} // namespace

Theme::Theme(const Log& log) {
    std::set<std::string_view> missing;
    for (const auto& [face, family, style, points] : typefaces) {
        const auto& file = files_[face] = find_font(fmt::format("{},{}", family, style));
        if ((!file || file->family != family) && missing.insert(family).second) {
            log.warn(fmt::format("the font {} is not installed; using {}", family,
                                 file ? file->family : "a plain one"));
        }
    }
}

ImU32 Theme::shown(ImU32 colour) const {
    constexpr ImU32 hue = 0xffffffU;
    for (const auto& [usual, safe] : {std::pair{ink::moss, IM_COL32(120, 200, 255, 255)},
                                      {ink::blood, IM_COL32(255, 140, 20, 255)}}) {
        if (safe_colours && (colour & hue) == (usual & hue)) {
            return (colour & ~hue) | (safe & hue);
        }
    }
    return colour;
}

void Theme::fit(Size size, double share, const std::string& title) {
    // In steps, so that dragging the window's edge doesn't set the type again on every frame.
    const double fits = share * std::min(size.width / 1280.0, size.height / 720.0);
    const auto scale = static_cast<float>(std::clamp(std::floor(fits * 16) / 16, 0.25, 4.0));
    if (scale_ == scale && title_ == title) {
        return;
    }
    scale_ = scale;
    title_ = title;
    ImFontGlyphRangesBuilder builder;
    builder.AddRanges(ascii.data());
    builder.AddText(title.c_str());
    title_letters_.clear();
    builder.BuildRanges(&title_letters_);
    set_style(scale);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    for (const auto& [face, family, style, points] : typefaces) {
        ImFontConfig config;
        config.SizePixels = std::round(points * scale);
        config.OversampleH = 1;
        config.PixelSnapH = true;
        config.GlyphRanges = face == Face::title ? title_letters_.Data : letters.data();
        if (const std::optional<FontFile>& file = files_[face]) {
            config.FontNo = static_cast<decltype(config.FontNo)>(file->face);
            fonts_[face] = atlas.AddFontFromFileTTF(file->path.c_str(), config.SizePixels, &config);
        } else {
            fonts_[face] = atlas.AddFontDefault(&config);
        }
    }
    imgui::upload_fonts();
}

} // namespace ochre
