/// Putting text in a web page.
#pragma once

#include <string>
#include <string_view>

namespace ochre {

/// Safe between tags and in a quoted attribute.
inline std::string escaped(std::string_view text) {
    std::string safe;
    for (const char letter : text) {
        safe += std::string_view("&<>\"'").find(letter) != std::string_view::npos
                    ? "&#" + std::to_string(int{letter}) + ';'
                    : std::string(1, letter);
    }
    return safe;
}

} // namespace ochre
