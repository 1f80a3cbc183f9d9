#include "core/text_style.hpp"

namespace ochre {

std::string in_style_of(std::string_view old, std::string_view text) {
    using namespace std::string_view_literals;
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    const bool windows = old.find("\r\n") != old.npos || old.find("\r\0\n"sv) != old.npos;
    std::string styled(old.starts_with(mark) ? mark : "");
    for (const char letter : text) {
        styled.append(windows && letter == '\n' ? "\r" : "") += letter;
    }
    return styled;
}

} // namespace ochre
