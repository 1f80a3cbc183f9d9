/// All that the shape of a world's land follows from.
#pragma once

#include "content/kinds/landmark.hpp"
#include "content/kinds/scenario.hpp"
#include "world/continent.hpp"

#include <map>

namespace ochre {

struct Content;

/// Rises whenever the same spec would give other ground.
inline constexpr std::uint32_t terrain_version = 2;

/// Where a game began. No wood grows there.
struct Outset {
    Vec2 place;
    Vec2 facing{1, 0};

    friend bool operator==(const Outset&, const Outset&) = default;
    void serialize(auto& archive) { archive(place, facing); }
};

/// A round pond, or a knoll of some height.
struct Round {
    Vec2 middle;
    double radius_m = 0;
    double height_m = 0;

    friend bool operator==(const Round&, const Round&) = default;
    void serialize(auto& archive) { archive(middle, radius_m, height_m); }
};

/// With neither, the plot is bare.
struct DrawnPlot {
    Id<Plant> plant;
    Id<Deposit> deposit;

    friend bool operator==(const DrawnPlot&, const DrawnPlot&) = default;
    void serialize(auto& archive) { archive(plant, deposit); }
};

/// What scripts have put in place of what stood on plots.
using Replanted = std::map<Cell, DrawnPlot>;

/// What sites have put in place of what the seed would have.
struct Drawing {
    std::vector<Round> ponds;
    std::vector<Round> knolls;
    std::map<Cell, DrawnPlot> plots;
    /// By region: the middle line of its cave, from the mouth inward.
    std::map<Cell, std::vector<Vec2>> caves;

    friend bool operator==(const Drawing&, const Drawing&) = default;
    void serialize(auto& archive) { archive(ponds, knolls, plots, caves); }
};

/// A biome as it shapes the ground.
struct Countryside {
    Lies lies = Lies::inland;
    double mean_c = 0;
    double rain_mm = 0;
    GroundForms forms;

    friend bool operator==(const Countryside&, const Countryside&) = default;
    void serialize(auto& archive) { archive(lies, mean_c, rain_mm, forms); }
};

/// A kind of landmark as it shapes the ground.
struct LandmarkPlan {
    /// Of its entry, which a later change of mods may have taken away.
    std::string id;
    /// Places in the list of countrysides.
    std::vector<std::uint32_t> countrysides;
    LandmarkShape shape;

    friend bool operator==(const LandmarkPlan&, const LandmarkPlan&) = default;
    void serialize(auto& archive) { archive(id, countrysides, shape); }
};

/// The layers that give the land its detail, as the mods had them when the game began. A save of
/// format 1 has none of them.
struct Sculpting {
    std::vector<Countryside> countrysides;
    std::vector<LandmarkPlan> landmarks;

    /// Whether there are any; the forms of rivers and the hills of caves come with them.
    explicit operator bool() const { return !countrysides.empty(); }
    friend bool operator==(const Sculpting&, const Sculpting&) = default;
    void serialize(auto& archive) { archive(countrysides, landmarks); }
};

Sculpting sculpting_of(const Content& content);
/// Whether all that it holds is in the range that mods may give.
bool is_possible(const Sculpting& sculpting);

/// Saved with each game, so that no later release or mod moves the ground under a camp.
struct TerrainSpec {
    std::uint32_t version = terrain_version;
    Landform landform = Landform::flat;
    std::uint64_t seed = 0;
    double mountain_height_m = 0;
    Outset start;
    Drawing drawing;
    /// Whether features keep to their countries. In an older save they lie everywhere.
    bool countries = false;
    Sculpting sculpting;

    friend bool operator==(const TerrainSpec&, const TerrainSpec&) = default;
    void serialize(auto& archive) {
        archive(version, landform, seed, mountain_height_m, start, drawing);
        if (archive.is_since(2)) {
            archive(countries, sculpting);
        }
    }
};

} // namespace ochre
