/// Who and what is near a place.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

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

Nearest<EntityId> nearest_person(const World& world, Vec2 place);

/// Whether another living person is within talking distance.
bool has_company(const World& world, EntityId person);

} // namespace ochre
