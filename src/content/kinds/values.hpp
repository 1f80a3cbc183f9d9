/// The small values that entries are made of.
#pragma once

#include "core/ids.hpp"

#include "core/files.hpp"
#include <algorithm>
#include <cstdint>
#include <string>
#include <vector>

namespace ochre {

struct Action;
struct Ailment;
struct Biome;
struct Cutscene;
struct Craft;
struct Goal;
struct Happening;
struct Plenty;
struct Difficulty;
struct Item;
struct Landmark;
struct Model;
struct Reply;
struct Scenario;
struct Site;
struct Skill;
struct Sound;
struct Species;
struct Structure;
struct Tag;
struct Trait;
struct Byname;
struct Dilemma;
struct Memory;
struct People;
struct TalkTopic;
struct Want;

using ActionId = Id<Action>;
using AilmentId = Id<Ailment>;
using BiomeId = Id<Biome>;
using ItemId = Id<Item>;
using LandmarkId = Id<Landmark>;
using ModelId = Id<Model>;
using ScenarioId = Id<Scenario>;
using SkillId = Id<Skill>;
using SoundId = Id<Sound>;
using SpeciesId = Id<Species>;
using StructureId = Id<Structure>;
using TagId = Id<Tag>;
using TraitId = Id<Trait>;
using ReplyId = Id<Reply>;
using DifficultyId = Id<Difficulty>;
using CraftId = Id<Craft>;
using GoalId = Id<Goal>;
using HappeningId = Id<Happening>;
using PlentyId = Id<Plenty>;
using BynameId = Id<Byname>;
using DilemmaId = Id<Dilemma>;
using MemoryId = Id<Memory>;
using PeopleId = Id<People>;
using TopicId = Id<TalkTopic>;
using WantId = Id<Want>;

/// sRGB.
struct Colour {
    std::uint8_t red = 128;
    std::uint8_t green = 128;
    std::uint8_t blue = 128;

    friend bool operator==(Colour, Colour) = default;
};

/// A file that an entry names. It is looked for in the last mod first.
struct Asset {
    /// As written: from a mod's folder.
    std::string name;
    /// Where it was found.
    Path path;

    explicit operator bool() const { return !name.empty(); }
};

/// So many of one item.
struct Stack {
    ItemId item;
    std::int32_t count = 0;

    void serialize(auto& archive) { archive(item, count); }
};

template <class Entry>
bool contains(const std::vector<Id<Entry>>& ids, Id<Entry> id) {
    return std::ranges::find(ids, id) != ids.end();
}

} // namespace ochre
