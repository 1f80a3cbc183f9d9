#include "content/species_fit.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

const Node* key_of(const Merged& merged, const Species& species, std::string_view key) {
    const Tables& tables = merged.tables.at(std::string(Species::kind));
    const auto table = tables.find(species.id);
    return table != tables.end() ? table->second.find(key) : nullptr;
}

/// The species that wrote the value which this one has by way of `like`.
const Species& author_of(const Content& content, const Merged& merged, const Species& species,
                         std::string_view key) {
    const auto like = merged.likes.find({std::string(Species::kind), species.id});
    const SpeciesId parent =
        like != merged.likes.end() ? content.find<Species>(like->second) : SpeciesId{};
    const Node* own = key_of(merged, species, key);
    const Node* theirs = parent ? key_of(merged, content[parent], key) : nullptr;
    return own != nullptr && theirs != nullptr && own->place.text() == theirs->place.text()
               ? author_of(content, merged, content[parent], key)
               : species;
}

/// How much more its model is stretched than that of the key's author, if one is made from the
/// other.
Vec3 stretch_over(const Content& content, const Merged& merged, const Species& species,
                  std::string_view key) {
    const Species& author = author_of(content, merged, species, key);
    if (!species.model || !author.model) {
        return {1, 1, 1};
    }
    const Model& own = content[species.model];
    const Model& theirs = content[author.model];
    const bool is_kin =
        own.file.name == theirs.file.name && own.parts.size() == theirs.parts.size();
    return is_kin ? Vec3{own.stretch.x / theirs.stretch.x, own.stretch.y / theirs.stretch.y,
                         own.stretch.z / theirs.stretch.z}
                  : Vec3{1, 1, 1};
}

void check_yields(const Content& content, const Merged& merged, const Species& species,
                  Problems& problems) {
    const Node* tags = key_of(merged, species, "carcass_tags");
    for (const Node& tag : tags != nullptr ? tags->children : std::vector<Node>()) {
        const Item* best = nullptr;
        bool yields = false;
        for (const Item& item : content.all<Item>()) {
            if (item.yield.share > 0 && item.yield.tag == content.find<Tag>(tag.text)) {
                yields = yields || yield_of(species, item, 1) > 0;
                best = best == nullptr ||
                               item.yield.share / item.mass_kg > best->yield.share / best->mass_kg
                           ? &item
                           : best;
            }
        }
        if (best != nullptr && !yields && merged.mod_at(tag.place) != &merged.mods.front()) {
            problems.warn(tag.place,
                          fmt::format("a {} is too small to yield any {}; that takes a mass_kg of "
                                      "{:.0f}, or an item with a larger yield.share",
                                      species.id, best->id,
                                      std::ceil(0.5 * best->mass_kg / best->yield.share)));
        }
    }
}

} // namespace

void fit_species(Content& content, const Merged& merged, Problems& problems) {
    for (Species& species : std::get<Catalog<Species>>(content.catalogs).entries) {
        if (merged.mod_at(key_of(merged, species, "model") != nullptr
                              ? key_of(merged, species, "model")->place
                              : Place{}) != &merged.mods.front()) {
            const Vec3 across = stretch_over(content, merged, species, "radius_m");
            species.radius_m = std::clamp(species.radius_m * (across.x + across.z) / 2, 0.02, 3.0);
            species.height_m =
                std::clamp(species.height_m * stretch_over(content, merged, species, "height_m").y,
                           0.02, 10.0);
        }
        check_yields(content, merged, species, problems);
    }
}

} // namespace ochre
