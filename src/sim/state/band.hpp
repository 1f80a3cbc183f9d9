/// Another band: a count while it is far off, and people while it is near.
#pragma once

#include "sim/state/lot.hpp"
#include "world/climate.hpp"
#include <map>
#include <string>

namespace ochre {

/// From `visiting` on, a few of them have come to the player's band.
enum class Presence : std::uint8_t { away, home, visiting, robbing, raiding };
constexpr auto names_of(Presence /*unused*/) {
    return words("away", "home", "visiting", "robbing", "raiding");
}

struct OtherBand {
    std::string name;
    /// The region where the seed put it or its forebears. With `key`, it decides who its people
    /// are.
    Cell origin;
    std::uint64_t key = 0;
    Vec2 camp;
    std::int32_t count = 0;
    /// How far the land round the camp is used up. It moves on at 1.
    double spent = 0;

    /// What it thinks of the player's band, from -100 to 100.
    double regard = 0;
    bool met = false;
    bool allied = false;
    /// When each thing may be said to it again.
    std::map<ReplyId, Turns> heard;
    Lots goods;
    /// What it has asked for, and by when.
    Stack request;
    Turns request_until;

    Presence presence = Presence::away;
    /// Its people and structures, unless it is away.
    std::vector<EntityId> present;
    /// When a party goes home; and until when its people attack on sight.
    Turns leaves_at;
    Turns hostile_until;

    bool is_hostile(Turns now) const { return now < hostile_until; }
    void serialize(auto& archive) {
        archive(name, origin, key, camp, count, spent, regard, met, allied, heard, goods, request,
                request_until, presence, present, leaves_at, hostile_until);
    }
};

struct Bargain {
    std::vector<Stack> given;
    std::vector<Stack> taken;
};

} // namespace ochre
