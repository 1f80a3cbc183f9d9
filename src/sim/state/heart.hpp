/// What a person remembers, wants, and thinks of the leading.
#pragma once

#include "content/kinds/heart.hpp"
#include "core/geometry.hpp"
#include "core/time.hpp"
#include <map>

namespace ochre {

/// What another is to a person.
enum class Tie : std::uint8_t { none, mate, child, parent, sibling };

constexpr auto names_of(Tie /*unused*/) {
    return words("none", "mate", "child", "parent", "sibling");
}

/// Its names are as they were, since those whom it is about may be gone.
struct Recollection {
    MemoryId memory;
    Turns when;
    /// Until then it stirs its emotion.
    Turns fresh_until;
    Vec2 place;
    std::string where;
    EntityId whom;
    std::string who;
    Tie tie = Tie::none;
    bool female = false;
    std::string thing;

    void serialize(auto& archive) {
        archive(memory, when, fresh_until, place, where, whom, who, tie, female, thing);
    }
};

struct Wish {
    WantId want;
    /// They give up then.
    Turns until;
    bool promised = false;

    void serialize(auto& archive) { archive(want, until, promised); }
};

struct Heart {
    /// The weightiest first.
    std::vector<Recollection> memories;
    Wish wish;
    /// From -100 to 100.
    double opinion = 15;
    ForEach<Experience, std::int32_t> times;
    /// They refuse no order before this.
    Turns cowed_until;
    /// When each topic will touch them again.
    std::map<TopicId, Turns> heard;
    /// Who or what last hurt them, when, and how much in that fight.
    std::string last_foe;
    SpeciesId last_beast;
    Turns hurt_at;
    double harm_taken = 0;
    /// The played band that they have left, if any.
    EntityId once_of;

    void serialize(auto& archive) {
        archive(memories, wish, opinion, times, cowed_until, heard, last_foe, last_beast, hurt_at,
                harm_taken, once_of);
    }
};

} // namespace ochre
