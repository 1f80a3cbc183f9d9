/// Laying drawn sites over the land, once, as a game begins.
#pragma once

#include "content/content.hpp"
#include "content/formats/tiled.hpp"
#include "core/log.hpp"
#include "world/terrain.hpp"

namespace ochre {

struct World;

/// Where a site's map lies. The top of its picture is the way that the band faces.
struct PlacedSite {
    const SiteMap* map = nullptr;
    /// Of its anchor.
    Vec2 place;
    Vec2 up;
};

/// Those of the scenario and those of every game. One that lies away from the start is moved inland
/// until its objects are dry.
std::vector<PlacedSite> place_sites(const Content& content, const Scenario& scenario,
                                    const Terrain& terrain, const Outset& start);

/// A site's tiles, ponds, knolls and cave.
void draw_site(const Content& content, const PlacedSite& site, Drawing& drawing);

/// Its animals, items, structures, markers and bands.
void furnish_site(World& world, EntityId band, const PlacedSite& site);

} // namespace ochre
