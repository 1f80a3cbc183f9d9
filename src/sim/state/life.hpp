/// Who people are, and whose kin.
#pragma once

#include "core/geometry.hpp"
#include "core/time.hpp"
#include "sim/state/refusal.hpp"
#include <map>
#include <optional>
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
    /// When they came from one.
    Turns came = never;
    BynameId byname;
    /// The beast or the person that killed them, and where they died.
    std::string killer;
    std::optional<Vec2> died_at;

    bool is_member() const { return died == never && left == never; }

    void serialize(auto& archive) {
        archive(name, nature, born, died, cause, mother, father, mate, generation);
        if (archive.is_since(2)) {
            archive(left, came, byname, killer, died_at);
        }
    }
};

/// In years: now, or when they died or left.
inline double age_of(const Soul& soul, Turns now) {
    return ratio(std::min({now, soul.died, soul.left}) - soul.born, one_year);
}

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

} // namespace ochre
