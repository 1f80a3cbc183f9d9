/// A band's record of all who have belonged to it, and of what befell them where.
#pragma once

#include "sim/state/life.hpp"

namespace ochre {

enum class AnnalKind : std::uint8_t {
    founded,
    birth,
    death,
    paired,
    came_of_age,
    great_hunt,
    hard_winter,
    journey,
    camp_moved,
    met,
    joined,
    allied,
    robbed,
    raided,
    lore_lost,
    cave_claimed,
    cave_taken,
    won,
    moved_indoors,
    befell,
    discovered,
    ground_found,
    goal_met,
    drive,
    lost,
    named,
    left,
    chose,
    mauled,
    wintered,
    harvest,
    leads,
    heirloom,
    handed_down,
    heirloom_lost,
    helped,
    gathering,
    contest,
    painted,
    landmark,
    written
};
constexpr auto names_of(AnnalKind /*unused*/) {
    return words("founded", "birth", "death", "paired", "came_of_age", "great_hunt", "hard_winter",
                 "journey", "camp_moved", "met", "joined", "allied", "robbed", "raided",
                 "lore_lost", "cave_claimed", "cave_taken", "won", "moved_indoors", "befell",
                 "discovered", "ground_found", "goal_met", "drive", "lost", "named", "left",
                 "chose", "mauled", "wintered", "harvest", "leads", "heirloom", "handed_down",
                 "heirloom_lost", "helped", "gathering", "contest", "painted", "landmark",
                 "written");
}

struct Annal {
    Turns turn;
    AnnalKind what = AnnalKind::founded;
    SoulIndex who = no_soul;
    /// Of another person, a band, an animal or a skill.
    std::string name;
    double amount = 0;
    /// A second name, where the kind has one.
    std::string other;
    SpeciesId species;
    std::optional<Vec2> place;

    void serialize(auto& archive) {
        archive(turn, what, who, name, amount);
        if (archive.is_since(2)) {
            archive(other, species, place);
        }
    }
};

/// The state of the band, taken now and then for its charts.
struct Tally {
    Turns turn;
    std::int32_t alive = 0;
    /// Of food in packs and stores, for each member.
    double food_days = 0;
    double fat_kg = 0;

    void serialize(auto& archive) { archive(turn, alive, food_days, fat_kg); }
};

struct NamedPlace {
    Vec2 place;
    std::string name;

    void serialize(auto& archive) { archive(place, name); }
};

/// Where the band made its camp.
struct Waypoint {
    Turns turn;
    Vec2 place;
    /// By the way that it came.
    double km = 0;

    void serialize(auto& archive) { archive(turn, place, km); }
};

/// A named tool. `Lot::heirloom` is its index in `Chronicle::heirlooms`, plus 1.
struct Heirloom {
    std::string name;
    ItemId item;
    Turns made;
    /// The present one last.
    std::vector<SoulIndex> owners;
    /// Of big game, by whoever had it.
    std::int32_t kills = 0;
    /// When the band last had it in hand or in store.
    Turns seen_at;
    bool lost = false;

    void serialize(auto& archive) { archive(name, item, made, owners, kills, seen_at, lost); }
};

/// An annal, on a cave's wall.
struct Painting {
    Vec2 place;
    /// Into the wall.
    Vec2 facing;
    std::int32_t annal = 0;
    SoulIndex painter = no_soul;
    Turns turn;

    void serialize(auto& archive) { archive(place, facing, annal, painter, turn); }
};

struct Chronicle {
    /// The band's roster: all who belong to it or ever have, wherever they are.
    std::vector<Soul> souls;
    /// Oldest first.
    std::vector<Annal> annals;
    std::vector<Tally> tallies;
    bool won = false;
    std::vector<NamedPlace> places;
    std::vector<Waypoint> track;
    std::vector<Heirloom> heirlooms;
    std::vector<Painting> paintings;
    /// When the one who led it last died.
    Turns leader_died = never;

    void serialize(auto& archive) {
        archive(souls, annals, tallies, won);
        if (archive.is_since(2)) {
            archive(places, track, heirlooms, paintings, leader_died);
        }
    }
};

} // namespace ochre
