/// An XML file whose elements know their lines.
#pragma once

#include "content/formats/node.hpp"
#include <pugixml.hpp>

namespace ochre {

class XmlFile {
public:
    /// Throws an `Error` that names the line, unless the file is XML with such a root.
    XmlFile(const Path& path, std::initializer_list<std::string_view> roots);

    const Path& path() const { return path_; }
    pugi::xml_node root() const { return document_.document_element(); }
    Place place_of(pugi::xml_node node) const { return place_at(node.offset_debug()); }
    [[noreturn]] void refuse(pugi::xml_node node, std::string_view complaint) const;
    /// Refuses what isn't a number in that range.
    double number(pugi::xml_node node, const char* attribute, double otherwise, double low,
                  double high) const;

private:
    Place place_at(std::ptrdiff_t offset) const;

    Path path_;
    std::shared_ptr<const std::string> name_;
    /// The offset of each line break.
    std::vector<std::ptrdiff_t> breaks_;
    pugi::xml_document document_;
};

} // namespace ochre
