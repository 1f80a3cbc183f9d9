/// Wild animals. Each belongs to a herd, a lone one too, and the herd decides for all.
#pragma once

#include "core/random.hpp"
#include "core/time.hpp"
#include "sim/state/lot.hpp"
#include "world/continent.hpp"

#include <optional>
#include <vector>

namespace ochre {

struct Animal {
    EntityId herd;
    /// Where its herd has sent it. A bird flies there if `flies`, and ends so far up.
    Vec2 goal;
    double speed_m_s = 1;
    bool flies = false;
    double altitude_m = 0;
    /// It is young until then.
    Turns grown_at;
    /// Missiles that stand in it. One that entangles it comes first.
    Lots lodged;

    void serialize(auto& archive) {
        archive(herd, goal, speed_m_s, flies, altitude_m, grown_at, lodged);
    }
};

enum class Mood : std::uint8_t {
    roaming,
    resting,
    hibernating,
    drinking,
    soaring,
    lurking,
    scavenging,
    feeding,
    stalking,
    following,
    wary,
    hiding,
    ringed,
    fleeing,
    hunting,
    charging,
    held,
    watching
};
constexpr auto names_of(Mood /*unused*/) {
    return words("roaming", "resting", "hibernating", "drinking", "soaring", "lurking",
                 "scavenging", "feeding", "stalking", "following", "wary", "hiding", "ringed",
                 "fleeing", "hunting", "charging", "held", "watching");
}

/// What a herd knows of danger: nothing; nothing that troubles it; enough to be answering one; or
/// that it is one itself.
enum class Temper : std::uint8_t { unaware, tame, alarmed, attacking };

constexpr Temper temper_of(Mood mood) {
    switch (mood) {
    case Mood::roaming:
    case Mood::resting:
    case Mood::hibernating:
    case Mood::drinking:
    case Mood::soaring:
    case Mood::lurking:
    case Mood::scavenging:
    case Mood::feeding:
    case Mood::stalking:
    case Mood::watching:
        return Temper::unaware;
    case Mood::following:
        return Temper::tame;
    case Mood::wary:
    case Mood::hiding:
    case Mood::ringed:
    case Mood::fleeing:
    case Mood::held:
        return Temper::alarmed;
    case Mood::hunting:
    case Mood::charging:
        return Temper::attacking;
    }
    return Temper::unaware;
}

/// Whether none of a herd in this mood goes faster than a walk.
constexpr bool is_leisurely(Mood mood) {
    return mood == Mood::roaming || mood == Mood::resting || mood == Mood::hibernating ||
           mood == Mood::drinking || mood == Mood::watching;
}

struct Herd {
    SpeciesId species;
    /// Never empty; the first leads.
    std::vector<EntityId> members;
    /// For one that migrates, its summer home.
    Vec2 home;
    /// The square of `post_m` in which it last decided anything.
    Cell post;
    Mood mood = Mood::roaming;
    Turns mood_since;
    /// What it hunts or feeds on; what it fears; whom it follows, if it is tame. Any may be gone.
    EntityId quarry;
    EntityId threat;
    EntityId master;
    /// Running pushes this on; it is winded while this lies too far ahead.
    Turns rested_at;
    Turns hungry_at;
    Turns thirsty_at;
    /// It looks for no food before the first, and picks no fight before the second.
    Turns forages_at;
    Turns wary_until;
    /// Until then it runs without looking; or, in a pen or a mire, is held.
    Turns blind_until;
    /// Whether anyone was near when it last looked round. Further off it lives in longer steps.
    bool watched = true;
    /// What is left of its way, if it is passing through.
    std::vector<Vec2> course;
    /// Where its tracks end, and since when; none if it has left none.
    std::optional<Vec2> trail_end;
    Turns trailed_at;
    /// How often it has been fed while wild; and where it is kept, which may be gone.
    std::int32_t trust = 0;
    EntityId pen;

    bool is_unaware() const { return temper_of(mood) == Temper::unaware; }
    bool is_calm() const { return is_unaware() || temper_of(mood) == Temper::tame; }
    bool is_alarmed() const { return temper_of(mood) == Temper::alarmed; }
    bool is_attacking() const { return temper_of(mood) == Temper::attacking; }
    void serialize(auto& archive) {
        archive(species, members, home, post, mood, mood_since, quarry, threat, master, rested_at,
                hungry_at, thirsty_at, forages_at, wary_until, blind_until, watched);
        if (archive.is_since(2)) {
            archive(course, trail_end, trailed_at, trust, pen);
        }
    }
};

inline constexpr double post_m = 250;

/// Where the seed may put one herd: a square whose size follows from the species' density, or the
/// cave of a region.
struct RangeKey {
    SpeciesId species;
    bool den = false;
    Cell cell;

    /// Ranges are asked for row by row, so a row's hashes lie side by side.
    [[nodiscard]] std::uint64_t hash() const {
        return scramble((std::uint64_t{species.index} << 32U) + cell.z) + cell.x;
    }
    friend auto operator<=>(const RangeKey&, const RangeKey&) = default;
    void serialize(auto& archive) { archive(species, den, cell); }
};

/// What is kept of an animal that is far from people.
struct Beast {
    /// As a share of its full health.
    double health = 1;
    Turns grown_at;

    void serialize(auto& archive) { archive(health, grown_at); }
};

/// Stored only while its herd is near people, or differs from what the seed made.
struct Range {
    /// Its herd, while that is individuals; otherwise its beasts.
    EntityId herd;
    std::vector<Beast> beasts;

    void serialize(auto& archive) { archive(herd, beasts); }
};

/// A square that people have been in, round which the animals of one size are individuals.
struct Haunt {
    std::int32_t size = 0;
    Cell cell;

    friend auto operator<=>(const Haunt&, const Haunt&) = default;
    void serialize(auto& archive) { archive(size, cell); }
};

enum class Spoor : std::uint8_t { tracks, blood, dung };
constexpr auto names_of(Spoor /*unused*/) {
    return words("tracks", "blood", "dung");
}

/// What animals left along one straight stretch.
struct Sign {
    Spoor spoor = Spoor::tracks;
    SpeciesId species;
    std::int32_t count = 1;
    Vec2 from;
    Vec2 to;
    Turns left_at;
    /// Rain and snow bring this forward.
    Turns gone_at;
    /// Whose it is. That may be gone.
    EntityId herd;

    /// Its point that is nearest to a place.
    Vec2 nearest_to(Vec2 place) const {
        const Vec2 way = unit(to - from);
        return from + way * std::clamp(dot(place - from, way), 0.0, distance(from, to));
    }
    void serialize(auto& archive) {
        archive(spoor, species, count, from, to, left_at, gone_at);
        if (archive.is_since(2)) {
            archive(herd);
        }
    }
};

/// The signs of one sort that one herd has left.
struct Trail {
    EntityId herd;
    Spoor spoor = Spoor::tracks;

    bool has(const Sign& sign) const { return sign.herd == herd && sign.spoor == spoor; }
    void serialize(auto& archive) { archive(herd, spoor); }
};

} // namespace ochre
