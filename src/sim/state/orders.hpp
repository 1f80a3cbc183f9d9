/// What the band has been told to do, and what it is doing.
#pragma once

#include "content/kinds/values.hpp"
#include "core/geometry.hpp"
#include "core/log.hpp"
#include "core/names.hpp"
#include "core/time.hpp"
#include <map>
#include <vector>

namespace ochre {

enum class OrderKind : std::uint8_t {
    none,
    follow,
    stay,
    go,
    gather,
    make,
    hunt,
    guard,
    flee,
    lurk,
    flank,
    drive
};
constexpr auto names_of(OrderKind /*unused*/) {
    return words("none", "follow", "stay", "go", "gather", "make", "hunt", "guard", "flee", "lurk",
                 "flank", "drive");
}

/// Whether it is a sign made on a hunt.
constexpr bool is_signal(OrderKind kind) {
    return kind == OrderKind::lurk || kind == OrderKind::flank || kind == OrderKind::drive;
}

enum class Gait : std::uint8_t { walk, sneak, sprint };
constexpr auto names_of(Gait /*unused*/) {
    return words("walk", "sneak", "sprint");
}

/// It stands until it is done or another is given. Needs that press still come first.
struct Order {
    OrderKind kind = OrderKind::none;
    /// To go to, stay at or guard; or to drive game to.
    Vec2 place;
    /// To gather or make. Once it is given, the count is how many they must have.
    Stack stack;
    /// None for any game.
    EntityId quarry;
    /// Whether the hunter has set out.
    bool begun = false;
    /// On the way to the place.
    Gait gait = Gait::walk;
    /// Of the player who gave it, whom they follow or bring things to.
    std::int32_t seat = 0;

    void serialize(auto& archive) {
        archive(kind, place, stack, quarry, begun);
        if (archive.is_since(2)) {
            archive(gait, seat);
        }
    }
};

/// In the order that they are seen to, where their priorities are equal.
enum class Job : std::uint8_t { fire, care, hunt, camp, stores, kit, scout };
constexpr auto names_of(Job /*unused*/) {
    return words("fire", "care", "hunt", "camp", "stores", "kit", "scout");
}

/// 0 is never.
inline constexpr int usual_priority = 2;
inline constexpr int top_priority = 3;

enum class Move : std::uint8_t { strike, hurl, guard, flee };
constexpr auto names_of(Move /*unused*/) {
    return words("strike", "throw", "guard", "flee");
}

struct FightOrder {
    EntityId person;
    Move move = Move::strike;
    /// None for the nearest foe.
    EntityId target;

    void serialize(auto& archive) { archive(person, move, target); }
};

/// What a fight has cost and taught one member.
struct FightRecord {
    double health_lost = 0;
    std::vector<SpeciesId> kills;
    /// Their levels as it began.
    double fighting = 0;
    double aim = 0;

    void serialize(auto& archive) { archive(health_lost, kills, fighting, aim); }
};

struct Fight {
    bool on = false;
    /// Who is ready and waits for an order, and the orders not yet begun; each first come, first
    /// served.
    std::vector<EntityId> line;
    std::vector<FightOrder> orders;
    /// Kept after it has ended, until the next.
    std::map<EntityId, FightRecord> records;

    void serialize(auto& archive) { archive(on, line, orders, records); }
};

struct Policy {
    /// What is to be kept at the camp.
    std::vector<Stack> stock;
    bool fight_orders = false;
    /// Days running on which the land has not fed the band well.
    std::int32_t lean_days = 0;
    Turns camped_at;

    void serialize(auto& archive) { archive(stock, fight_orders, lean_days, camped_at); }
};

} // namespace ochre
