/// The fonts that are installed on this machine.
#pragma once

#include <optional>
#include <string>

namespace ochre {

struct FontFile {
    std::string path;
    /// Which of the file's faces.
    int face = 0;
    std::string family;
};

/// The TrueType or OpenType font that is nearest to a pattern such as "Lato,sans-serif:semibold".
/// None only if there is no font at all.
std::optional<FontFile> find_font(const std::string& pattern);

} // namespace ochre
