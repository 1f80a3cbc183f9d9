/// The choices that are put to a band's leader, what it has resolved, and what it aims at.
#pragma once

#include "content/kinds/happening.hpp"
#include "sim/state/grounds.hpp"
#include "sim/state/life.hpp"

#include <optional>

namespace ochre {

/// Who chooses while no player is at the controls. A player who is, is always asked.
enum class Leader : std::uint8_t { wise, idle, player };

constexpr auto names_of(Leader /*unused*/) {
    return words("wise", "idle", "player");
}

/// What a choice is about: plenty that is coming, land that is spent, the winter's stores, what to
/// take up, a happening, or a dilemma.
enum class Matter : std::uint8_t { season, lean, winter, craft, danger, people };

constexpr auto names_of(Matter /*unused*/) {
    return words("season", "lean", "winter", "craft", "danger", "people");
}

struct Counsel {
    Course course = Course::carry_on;
    SoulIndex speaker = no_soul;
    /// Its name among a happening's answers.
    std::string answer;
    Vec2 place;
    GroundKey ground;
    CraftId craft;
    /// The walk, and the days that it or the work would take.
    double km = 0;
    double days = 0;
    /// What the speaker expects of it; and for a move, what would stay behind.
    double food_days = 0;
    double left_days = 0;
    /// To a wise leader. The player isn't shown it.
    double worth = 0;

    void serialize(auto& archive) {
        archive(course, speaker, answer, place, ground, craft, km, days, food_days, left_days,
                worth);
    }
};

struct Choice {
    /// Counts up from 1, so that a late answer can't be taken for one to the next choice.
    std::uint32_t id = 0;
    Matter matter = Matter::season;
    HappeningId happening;
    /// Two or three; none while there is nothing to choose.
    std::vector<Counsel> options;
    Turns lapses_at;
    /// For a dilemma: whom it is about, and its blanks as they stood when it was put.
    DilemmaId dilemma;
    EntityId one;
    EntityId other;
    EntityId beloved;
    std::map<std::string, std::string> blanks;

    bool is_open() const { return !options.empty(); }
    void serialize(auto& archive) {
        archive(id, matter, happening, options, lapses_at, dilemma, one, other, beloved, blanks);
    }
};

/// When a dilemma was last settled, and how often it has been.
struct Precedent {
    Turns when;
    std::int32_t times = 0;

    void serialize(auto& archive) { archive(when, times); }
};

struct Council {
    Leader leader = Leader::wise;
    /// What a player leaves to the band during a time-lapse.
    ForEach<Matter, bool> delegated;
    Choice choice;
    /// No such matter is raised before this.
    ForEach<Matter, Turns> rests_until;
    /// A course that lasts is followed until then.
    ForEach<Course, Turns> holds_until;
    /// The crafts that it has taken up, the newest last; and those that a player has ended.
    std::vector<CraftId> customs;
    std::vector<CraftId> given_up;
    std::map<DilemmaId, Precedent> settled;
    /// The gathering isn't proposed before this.
    Turns next_gathering;

    bool holds(Course course, Turns now) const { return now < holds_until[course]; }
    void serialize(auto& archive) {
        archive(leader, delegated, choice, rests_until, holds_until, customs, given_up, settled,
                next_gathering);
    }
};

/// A goal as this world has made it.
struct Pursuit {
    GoalId goal;
    std::optional<Vec2> place;
    std::string name;
    /// From 0 to 1.
    double progress = 0;

    void serialize(auto& archive) { archive(goal, place, name, progress); }
};

struct Aims {
    std::vector<Pursuit> open;
    std::vector<GoalId> met;
    GoalId pinned;
    /// A scenario's own goal, and by when.
    GoalId quest;
    Turns deadline = never;
    bool lost = false;
    /// Of the camp, in all.
    double moved_km = 0;
    Turns since;

    void serialize(auto& archive) {
        archive(open, met, pinned, quest, deadline, lost, moved_km, since);
    }
};

/// How near a band is to finding a craft.
struct Insight {
    /// On how many days it has been thought on, and the last of those.
    std::int32_t days = 0;
    Turns last;

    void serialize(auto& archive) { archive(days, last); }
};

} // namespace ochre
