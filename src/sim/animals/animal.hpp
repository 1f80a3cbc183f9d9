/// Wild animals. Each belongs to a herd, a lone one too, and the herd decides for all.
#pragma once

#include "content/values.hpp"
#include "core/names.hpp"
#include "core/time.hpp"
#include "world/continent.hpp"

namespace ochre {

/// Where its herd has sent it.
struct Animal {
    EntityId herd;
    Vec2 goal;
    double speed_m_s = 1;

    void serialize(auto& archive) { archive(herd, goal, speed_m_s); }
};

enum class Mood : std::uint8_t { roaming, resting, feeding, fleeing, hunting };

constexpr auto names_of(Mood /*unused*/) {
    return words("roaming", "resting", "feeding", "fleeing", "hunting");
}

struct Herd {
    SpeciesId species;
    /// Never empty; the first leads.
    std::vector<EntityId> members;
    Vec2 home;
    Mood mood = Mood::roaming;
    /// What it hunts, or the carcass that it feeds on. It may be gone.
    EntityId quarry;
    /// Running pushes this on; it is winded while this lies too far ahead.
    Turns rested_at;
    Turns hungry_at;
    /// Until then it gives people a wide berth.
    Turns wary_until;
    /// Until then it runs without looking.
    Turns blind_until;

    bool is_calm() const { return mood != Mood::fleeing && mood != Mood::hunting; }

    void serialize(auto& archive) {
        archive(species, members, home, mood, quarry, rested_at, hungry_at, wary_until,
                blind_until);
    }
};

/// The seed gives each square of this size at most one herd of each species.
inline constexpr double range_side_m = 500;

struct RangeKey {
    Cell cell;
    SpeciesId species;

    friend auto operator<=>(const RangeKey&, const RangeKey&) = default;
    void serialize(auto& archive) { archive(cell, species); }
};

/// Stored only while its herd is near people, or smaller than the seed made it.
struct Range {
    /// Its herd, while that is individuals.
    EntityId herd;
    /// How many it has while it is a count.
    std::int32_t count = 0;

    void serialize(auto& archive) { archive(herd, count); }
};

} // namespace ochre
