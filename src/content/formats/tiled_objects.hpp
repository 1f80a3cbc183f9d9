/// Tiled's tiles and objects, with what each takes from its template and its tile.
#pragma once

#include "content/formats/tiled.hpp"
#include "content/formats/xml.hpp"

#include <list>

namespace ochre {

/// An element, and the file that it is in.
struct Element {
    const XmlFile* file = nullptr;
    pugi::xml_node node;
    /// For a tile.
    pugi::xml_node tileset;
};

/// An object and then its template and its tile, or a tile alone. The first that has a value gives
/// it.
class Traits {
public:
    explicit Traits(std::vector<Element> chain) : chain_(std::move(chain)) {}

    std::string text(const char* attribute) const;
    double number(const char* attribute, double otherwise) const;
    double property(const char* name, double otherwise, double high) const;
    /// With no node if there is none.
    Element child(const char* name) const;
    /// Tiled 1.9 writes "class" where the versions before and after it write "type".
    SiteClass site_class() const;
    /// From its origin to its top left corner, in shares of its size.
    Vec2 corner() const;

private:
    std::vector<Element> chain_;
};

/// A map's tilesets and templates, each read once.
class TiledLibrary {
public:
    explicit TiledLibrary(const XmlFile& map) : map_(map) {}

    /// The element of a tile in the tilesets that `holder` lists; with no node if it has none.
    Element tile(const XmlFile& holder, std::uint32_t gid);
    Traits traits_of(pugi::xml_node object);

private:
    const XmlFile& file_named(const XmlFile& from, pugi::xml_node node, const char* attribute,
                              std::string_view root);

    const XmlFile& map_;
    std::list<XmlFile> files_;
    std::map<std::pair<const XmlFile*, std::string>, const XmlFile*> named_;
    std::map<std::pair<const XmlFile*, std::uint32_t>, Element> tiles_;
};

} // namespace ochre
