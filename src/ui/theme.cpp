#include "ui/theme.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

struct Typeface {
    Face face;
    std::string_view file;
    float size;
};

/// ImGui takes the first as its default.
constexpr std::array<Typeface, names<Face>.size()> typefaces{{
    {Face::body, "lato/Lato-Semibold.ttf", 20},
    {Face::small, "lato/Lato-Semibold.ttf", 16},
    {Face::button, "vollkorn/Vollkorn-SemiBold.ttf", 32},
    {Face::heading, "vollkorn/Vollkorn-Bold.ttf", 46},
    {Face::title, "vollkorn/Vollkorn-Bold.ttf", 150},
}};

/// Latin, Greek, Cyrillic and punctuation. The large title needs less.
constexpr std::array<ImWchar, 9> letters{0x20,  0x17f,  0x370,  0x3ff, 0x400,
                                         0x45f, 0x2010, 0x2026, 0};
constexpr std::array<ImWchar, 3> title_letters{0x20, 0x7e, 0};

/// Distributions file their fonts differently.
std::optional<Path> find_font(const Path& file) {
    const Path fonts = "/usr/share/fonts";
    for (const Path& path : {fonts / "truetype" / file, fonts / file,
                             fonts / "TTF" / file.filename(), "/usr/local/share/fonts" / file}) {
        if (std::error_code ignored; std::filesystem::is_regular_file(path, ignored)) {
            return path;
        }
    }
    return std::nullopt;
}

void set_style(float scale) {
    ImGuiStyle style;
    style.FramePadding = {12, 9};
    style.FrameRounding = 6;
    style.FrameBorderSize = 1;
    style.WindowPadding = {};
    style.WindowBorderSize = 0;
    style.ScaleAllSizes(scale);
    for (const auto& [part, colour] : {std::pair{ImGuiCol_Text, ink::bone},
                                       {ImGuiCol_TextDisabled, ink::thong},
                                       {ImGuiCol_FrameBg, ink::soot},
                                       {ImGuiCol_Border, ink::thong},
                                       {ImGuiCol_NavHighlight, ink::ochre},
                                       {ImGuiCol_TextSelectedBg, ink::red_ochre}}) {
        style.Colors[part] = ImColor(colour);
    }
    ImGui::GetStyle() = style;
}

} // namespace

bool Theme::fit(Size size, const Log& log) {
    // In steps, so that dragging the window's edge doesn't set the type again on every frame.
    const double fits = std::min(size.width / 1280.0, size.height / 720.0);
    const auto scale = static_cast<float>(std::clamp(std::floor(fits * 16) / 16, 0.25, 4.0));
    if (std::exchange(scale_, scale) == scale) {
        return false;
    }
    set_style(scale);
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    atlas.Clear();
    for (const auto& [face, file, points] : typefaces) {
        ImFontConfig config;
        config.SizePixels = std::round(points * scale);
        config.OversampleH = 1;
        config.PixelSnapH = true;
        config.GlyphRanges = face == Face::title ? title_letters.data() : letters.data();
        if (const auto path = find_font(file)) {
            fonts_[face] = atlas.AddFontFromFileTTF(path->c_str(), config.SizePixels, &config);
        } else {
            log.warn(fmt::format("the font {} is not installed; using a plain one", file));
            fonts_[face] = atlas.AddFontDefault(&config);
        }
    }
    return true;
}

} // namespace ochre
