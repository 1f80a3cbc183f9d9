#include "display/fonts.hpp"

#include "core/text.hpp"

#include <fontconfig/fontconfig.h>
#include <memory>
#include <span>

namespace ochre {
namespace {

std::string string_of(FcPattern* font, const char* property) {
    FcChar8* text = nullptr;
    return FcPatternGetString(font, property, 0, &text) == FcResultMatch
               ? reinterpret_cast<const char*>(text)
               : "";
}

} // namespace

std::optional<FontFile> find_font(const std::string& pattern) {
    const std::unique_ptr<FcPattern, decltype(&FcPatternDestroy)> wanted(
        FcNameParse(reinterpret_cast<const FcChar8*>(pattern.c_str())), FcPatternDestroy);
    FcConfigSubstitute(nullptr, wanted.get(), FcMatchPattern);
    FcDefaultSubstitute(wanted.get());
    FcResult result = FcResultNoMatch;
    const std::unique_ptr<FcFontSet, decltype(&FcFontSetDestroy)> nearest(
        FcFontSort(nullptr, wanted.get(), FcFalse, nullptr, &result), FcFontSetDestroy);
    for (FcPattern* font :
         nearest ? std::span(nearest->fonts, nearest->nfont) : std::span<FcPattern*>()) {
        // ImGui reads neither web fonts nor bitmaps.
        const std::string path = string_of(font, FC_FILE);
        const std::string name = lower_case(path);
        if (name.ends_with(".ttf") || name.ends_with(".otf") || name.ends_with(".ttc")) {
            int index = 0;
            FcPatternGetInteger(font, FC_INDEX, 0, &index);
            // The upper half names a weight of a variable font.
            return FontFile{path, index % 0x10000, string_of(font, FC_FAMILY)};
        }
    }
    return std::nullopt;
}

} // namespace ochre
