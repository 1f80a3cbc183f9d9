/// The state that mods and their scripts keep.
#pragma once

#include "content/kinds/scripted.hpp"
#include "sim/state/agenda.hpp"
#include "sim/state/animal.hpp"
#include "sim/state/boat.hpp"
#include "sim/state/body.hpp"
#include "sim/state/creature.hpp"
#include "sim/state/thing.hpp"
#include <map>
#include <string>
#include <variant>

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

/// An entity out of the world, with all that it had there.
struct ParkedEntity {
    EntityId id;
    std::optional<Body> body;
    std::optional<Creature> creature;
    std::optional<Animal> animal;
    std::optional<Herd> herd;
    std::optional<Carcass> carcass;
    std::optional<Loose> loose;
    std::optional<Built> built;
    std::optional<Store> store;
    std::optional<Trap> trap;
    std::optional<Boat> boat;
    std::optional<Rider> rider;
    ForEach<Duty, Turns> wakes;

    void serialize(auto& archive) {
        archive(id, body, creature, animal, herd, carcass, loose, built, store, trap, boat, rider,
                wakes);
    }
};

/// A herd and its members, a carcass, or a structure and its cargo. Time stands still for them.
struct ParkedGroup {
    Turns since;
    /// The first says what the group is.
    std::vector<ParkedEntity> entities;

    void serialize(auto& archive) {
        archive(since, entities);
        archive.expect(!entities.empty());
    }
};

/// A herd that is out of the world, from which it is made anew.
struct HerdOutline {
    SpeciesId species;
    Vec2 place;
    std::vector<Beast> beasts;
    EntityId master;
    /// The handle that it had, which its range still holds.
    EntityId was;

    void serialize(auto& archive) { archive(species, place, beasts, master, was); }
};

/// What is out of the world while its mod is missing.
struct Aside {
    std::vector<ParkedGroup> groups;
    std::map<RangeKey, Range> ranges;
    /// Only a save of format 1 has these.
    std::vector<std::variant<HerdOutline, StructureOutline>> outlines;

    void serialize(auto& archive) { archive(groups, ranges, outlines); }
};

/// For scenes, which are no part of a save.
struct Story {
    Id<Cutscene> guide;
    std::map<std::string, double> notes;

    void serialize(auto& archive) { archive(guide, notes); }
};

} // namespace ochre
