/// Writing text back as its owner saved it.
#pragma once

#include <string>

namespace ochre {

/// The text, with the line endings and any UTF-8 byte-order mark of the file's old bytes.
std::string in_style_of(std::string_view old, std::string_view text);

} // namespace ochre
