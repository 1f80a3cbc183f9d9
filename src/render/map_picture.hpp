/// The map, painted from the land itself wherever the band has seen it.
#pragma once

#include "render/gl.hpp"
#include "sim/state/world.hpp"

namespace ochre {

enum class MapLayer : std::uint8_t { relief, water, biome, places, markers };

constexpr auto names_of(MapLayer /*unused*/) {
    return words("relief", "water", "biome", "places", "markers");
}

struct MapView {
    Vec2 middle;
    double width_m = 16'000;
    ForEach<MapLayer, bool> hidden;
    /// Whether what nobody has seen is painted too.
    bool whole = false;

    friend bool operator==(const MapView&, const MapView&) = default;
};

/// Three bytes a pixel, north row first. Places and markers are not painted.
std::string paint_map(const World& world, const MapView& view, Size size);

} // namespace ochre
