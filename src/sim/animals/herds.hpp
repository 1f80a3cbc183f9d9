/// Herds: their making, and the means by which their habits move them.
#pragma once

#include "sim/world.hpp"

#include <span>

namespace ochre {

/// A herd spread about a place. A single animal stands right on it.
EntityId add_herd(World& world, SpeciesId species, Vec2 place, std::span<const Beast> beasts);
/// The last `young` of them are a quarter grown.
EntityId add_herd(World& world, SpeciesId species, Vec2 place, int count, int young);
void add_member(World& world, EntityId herd, Vec2 place, Beast beast);
/// The herd goes with its last member.
void leave_herd(World& world, EntityId animal);
/// Makes the animal a herd of its own, and gives that.
EntityId part_from_herd(World& world, EntityId animal);
void remove_herd(World& world, EntityId herd);

inline Vec2 place_of_herd(const World& world, const Herd& herd) {
    return world.place_of(herd.members.front());
}
inline bool is_young(const World& world, EntityId animal) {
    return world.now < world.animals[animal].grown_at;
}
/// The radius of the circle that its members keep to.
double spread_of(const Species& species, std::size_t members);

/// The member nearest to a place.
Nearest<EntityId> nearest_member(const World& world, const Herd& herd, Vec2 place);

/// Calls `visit(id)` for each herd whose post is about this near, in a fixed order.
void each_herd_near(const World& world, Vec2 place, double within_m, const auto& visit) {
    const Cell low = cell_of(place - Vec2{within_m, within_m}, post_m);
    const Cell high = cell_of(place + Vec2{within_m, within_m}, post_m);
    for (std::int32_t x = low.x - 1; x <= high.x + 1; ++x) {
        for (auto post = world.posts.lower_bound({{x, low.z - 1}, {}});
             post != world.posts.end() && post->first <= Cell{x, high.z + 1}; ++post) {
            visit(post->second);
        }
    }
}

/// Where and how an animal is sent.
struct Sending {
    Vec2 goal;
    double speed_m_s = 1;
    bool flies = false;
    double altitude_m = 0;
};

/// Sets an animal going, on the given turn.
void send(World& world, EntityId animal, const Sending& errand, Turns when);
/// Lays its first leg at once.
void send_now(World& world, EntityId animal, const Sending& errand);
/// Stops them all, but for any on the wing, which alight.
void hold_still(World& world, const Herd& herd);

/// Counts running against the herd's stamina. False, and nothing counted, if it is winded.
bool spend_breath(World& world, Herd& herd, Turns running);

/// Changes the mood, and has the herd decide again at `until`.
void set_mood(World& world, EntityId herd, Mood mood, Turns until);

/// The frame-tier system: herds that are due decide, and animals lay their next legs.
void move_animals(World& world);

} // namespace ochre
