#include "content/formats/xml.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include <algorithm>
#include <cmath>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ochre {

XmlFile::XmlFile(const Path& path, std::initializer_list<std::string_view> roots)
    : path_(path), name_(std::make_shared<const std::string>(path.string())) {
    const std::string text = read_text(path);
    for (std::size_t at = text.find('\n'); at != std::string::npos; at = text.find('\n', at + 1)) {
        breaks_.push_back(static_cast<std::ptrdiff_t>(at));
    }
    const pugi::xml_parse_result result =
        document_.load_buffer(text.data(), text.size(), pugi::parse_default, pugi::encoding_utf8);
    if (!result) {
        const bool curly =
            text.find("=“") != std::string::npos || text.find("=”") != std::string::npos;
        throw Error(fmt::format("{}: {}; {}", place_at(result.offset).text(),
                                lower_case(result.description()),
                                curly ? "use straight quotes (\"), not curly ones"
                                      : "close each tag, and put each value in quotes"));
    }
    if (std::ranges::find(roots, root().name()) == roots.end()) {
        refuse(root(), fmt::format("it starts with <{}>; start it with <{}>", root().name(),
                                   fmt::join(roots, "> or <")));
    }
}

Place XmlFile::place_at(std::ptrdiff_t offset) const {
    return {name_,
            1 + static_cast<int>(std::ranges::lower_bound(breaks_, offset) - breaks_.begin())};
}

void XmlFile::refuse(pugi::xml_node node, std::string_view complaint) const {
    throw Error(fmt::format("{}: {}", place_of(node).text(), complaint));
}

double XmlFile::number(pugi::xml_node node, const char* attribute, double otherwise, double low,
                       double high) const {
    const std::string_view text = trimmed(node.attribute(attribute).value());
    const std::optional<double> value = text.empty() ? otherwise : parse_number<double>(text);
    if (!value || std::isnan(*value) || *value < low || *value > high) {
        refuse(node,
               fmt::format("{} is '{}'; write a number from {} to {}", attribute, text, low, high));
    }
    return *value;
}

} // namespace ochre
