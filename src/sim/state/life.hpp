/// Who people are, and a band's record of all who have belonged to it.
#pragma once

#include "core/time.hpp"
#include "sim/state/refusal.hpp"
#include <map>
#include <string>
#include <vector>

namespace ochre {

/// Each runs from 0 to 1: from fair to dark, short to tall, and slight to broad.
struct Looks {
    double skin = 0.5;
    double hair = 0.5;
    double height = 0.5;
    double build = 0.5;

    void serialize(auto& archive) { archive(skin, hair, height, build); }
};

/// What a person is born with.
struct Nature {
    bool female = false;
    Looks looks;
    std::vector<TraitId> traits;

    void serialize(auto& archive) { archive(female, looks, traits); }
};

/// An index into the chronicle's souls.
using SoulIndex = std::int32_t;
inline constexpr SoulIndex no_soul = -1;

/// One who belongs to the band, or once did.
struct Soul {
    std::string name;
    Nature nature;
    /// Before the clock began, for the old.
    Turns born;
    Turns died = never;
    Cause cause = Cause::none;
    SoulIndex mother = no_soul;
    SoulIndex father = no_soul;
    SoulIndex mate = no_soul;
    /// Founders are the first; 0 for those who came from other bands.
    std::int32_t generation = 1;
    /// When they went over to another band.
    Turns left = never;

    bool is_member() const { return died == never && left == never; }

    void serialize(auto& archive) {
        archive(name, nature, born, died, cause, mother, father, mate, generation);
        if (archive.is_since(2)) {
            archive(left);
        }
    }
};

struct Life {
    Nature nature;
    Turns born;
    /// In their band's chronicle.
    SoulIndex soul = no_soul;
    /// Against an adult in their prime. Both follow from age, day by day.
    double size = 1;
    double vigour = 1;
    EntityId mate;
    /// How they feel about others, from -100 to 100.
    std::map<EntityId, double> bonds;
    /// While she is with child, and by whom.
    Turns due = never;
    SoulIndex sire = no_soul;
    Turns barren_until;
    /// The infants whom they carry and feed.
    std::vector<SoulIndex> infants;

    void serialize(auto& archive) {
        archive(nature, born, soul, size, vigour, mate, bonds, due, sire, barren_until, infants);
    }
};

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
    lost
};
constexpr auto names_of(AnnalKind /*unused*/) {
    return words("founded", "birth", "death", "paired", "came_of_age", "great_hunt", "hard_winter",
                 "journey", "camp_moved", "met", "joined", "allied", "robbed", "raided",
                 "lore_lost", "cave_claimed", "cave_taken", "won", "moved_indoors", "befell",
                 "discovered", "ground_found", "goal_met", "drive", "lost");
}

struct Annal {
    Turns turn;
    AnnalKind what = AnnalKind::founded;
    SoulIndex who = no_soul;
    /// Of another person, a band, an animal or a skill.
    std::string name;
    double amount = 0;

    void serialize(auto& archive) { archive(turn, what, who, name, amount); }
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

struct Chronicle {
    /// The band's roster: all who belong to it or ever have, wherever they are.
    std::vector<Soul> souls;
    /// Oldest first.
    std::vector<Annal> annals;
    std::vector<Tally> tallies;
    bool won = false;

    void serialize(auto& archive) { archive(souls, annals, tallies, won); }
};

} // namespace ochre
