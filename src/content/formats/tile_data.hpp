#pragma once

#include "content/formats/xml.hpp"
#include <vector>

namespace ochre {

/// The `count` tiles of a <data> or <chunk> element, in any encoding that Tiled writes.
std::vector<std::uint32_t> read_tiles(const XmlFile& file, pugi::xml_node data,
                                      pugi::xml_node chunk, std::size_t count);

} // namespace ochre
