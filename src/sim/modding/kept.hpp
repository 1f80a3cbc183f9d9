/// The state that mods and their scripts keep.
#pragma once

#include "sim/animals/animal.hpp"
#include "sim/things/thing.hpp"
#include <map>
#include <string>

namespace ochre {

inline constexpr std::size_t most_saved_bytes = 1U << 16U;
inline constexpr std::size_t longest_note = 200;
inline constexpr std::size_t most_notes = 1000;

/// All that one mod's rules remember.
struct RulesMemory {
    /// `mod.saved`, encoded.
    std::string saved;
    /// How often they have called `math.random`.
    std::uint64_t rolls = 0;
    /// The handlers that have failed, each with the hash of the source that it failed in.
    std::map<std::string, std::uint64_t> stopped;

    void serialize(auto& archive) { archive(saved, rolls, stopped); }
};

struct AsideHerd {
    SpeciesId species;
    Vec2 place;
    std::vector<Beast> beasts;
    EntityId master;
    /// The handle that it had, which its range still holds.
    EntityId was;

    void serialize(auto& archive) { archive(species, place, beasts, master, was); }
};

struct AsideStructure {
    /// Its turns are as they were at `since`.
    Built built;
    Turns since;
    Vec3 point;
    Vec2 facing;
    Store store;

    void serialize(auto& archive) { archive(built, since, point, facing, store); }
};

/// What is out of the world while its mod is missing.
struct Aside {
    std::vector<AsideHerd> herds;
    std::map<RangeKey, Range> ranges;
    std::vector<AsideStructure> structures;

    void serialize(auto& archive) { archive(herds, ranges, structures); }
};

/// For scenes, which are no part of a save.
struct Story {
    Id<Cutscene> guide;
    std::map<std::string, double> notes;

    void serialize(auto& archive) { archive(guide, notes); }
};

} // namespace ochre
