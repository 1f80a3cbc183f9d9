/// The tiles round the eye: fine ones near, coarse ones out to the mountains.
#pragma once

#include "render/scenery.hpp"
#include "sim/state/world.hpp"

#include <chrono>
#include <stop_token>

namespace ochre {

class Landscape {
public:
    Landscape(const Rigs& rigs, const World& world);

    const Setting& setting() const { return setting_; }

    /// Tiles that it changes are built again, and stand in until then.
    void set_quality(const Quality& quality);

    /// Chooses the tiles for this eye, builds missing ones until the time is up, and drops those
    /// left behind. Meanwhile coarser ones stand in. Gives the share that is ready.
    double stream(Vec3 from, std::chrono::steady_clock::time_point until);

    /// Shapes the tiles that an eye there would want, for `stream` to take up, until it is asked to
    /// stop. Gives the share that is ready. It uses neither the driver nor the world, so it may run
    /// on another thread while the world goes on, as long as nothing else calls this landscape.
    double shape_ahead(Vec2 eye, const std::stop_token& stop);

    /// Until the next `stream`, leaves out the tiles that nearer land hides, or the air.
    void leave_out_hidden(Vec3 eye, bool in_leaf, double seen_m);

    /// Has the tiles built again wherever something has been felled or has grown back.
    void keep_up(const Felled& felled);

    /// Likewise, wherever the land has burnt, is green again or has been replanted.
    void keep_up(const Fortune& fortune);

    /// Each layer is drawn with a program of its own.
    enum class TileLayer : std::uint8_t { near_ground, ground, faceted, water, bed };

    /// With the program, which must be in use.
    void draw(const View& view, const Program& program, TileLayer layer) const;
    void draw_grass(const View& view, const Program& program) const;
    void gather(Scenery& scenery, const View& view, const GrowthState& growth) const;

private:
    /// With the trees bare, and in leaf.
    using Occluders = std::array<std::vector<Occluder>, 2>;

    /// A tile's meshes, before they are given to the driver.
    struct Shaped {
        explicit Shaped(TileShape shape, TileKey key);

        Indexed near_ground;
        Indexed ground;
        Indexed faceted;
        Indexed water;
        Indexed bed;
        std::array<Triangles, 4> grass;
        std::vector<Planted> planted;
        Occluders occluders;
        /// The height of its highest tree's top.
        double treetop_m = -1e9;
    };

    struct Tile {
        Tile(TileKey its_key, Shaped& shaped);

        TileKey key;
        /// By layer, and by quarter.
        std::array<std::optional<Mesh>, 5> meshes;
        std::array<std::optional<Mesh>, 4> grass;
        std::vector<Planted> planted;
        Occluders occluders;
        double top_m = 0;
        /// The box round it.
        Vec3 middle;
        Vec3 half;
        bool wanted = true;
        bool stale = false;
    };

    bool splits(TileKey key) const;
    void want(TileKey key, std::vector<TileKey>& wanted) const;
    /// Moves the eye, and gives the tiles that it wants, the most pressing first.
    std::vector<TileKey> look_from(Vec2 eye);
    Shaped shape(const Land& land, TileKey key) const;
    void put_up(TileKey key, Shaped& shaped);
    void build(std::span<const TileKey> keys, std::chrono::steady_clock::time_point until);
    void build_missing(std::vector<TileKey> keys, std::chrono::steady_clock::time_point until);
    void choose(TileKey key);
    void find_sights();
    void build_again(Cell plot);

    Setting setting_;
    Quality quality_;
    Felled felled_;
    Replanted replanted_;
    std::set<Cell> burnt_;
    Land land_;
    /// Until the first tiles are all there, a second thread builds too, with caches of its own.
    std::optional<Land> helpers_land_;
    const Rigs& rigs_;
    Vec2 eye_;
    /// The landmarks and caves that are near enough to be drawn finely.
    std::vector<Vec2> sights_;
    std::map<TileKey, Tile> tiles_;
    std::map<TileKey, Shaped> shaped_ahead_;
    /// They cover the land once, nearest first.
    std::vector<const Tile*> chosen_;
};

} // namespace ochre
