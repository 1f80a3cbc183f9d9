/// Where the seed puts plenty, and how it stands this year. There is none on `flat`.
#pragma once

#include "core/season.hpp"
#include "sim/state/world.hpp"

namespace ochre {

std::optional<Ground> ground_of(const World& world, const GroundKey& key);

/// False if the region's valley is too far off. That is far quicker to tell than where a ground is.
bool may_have_ground_near(const World& world, Cell region, Vec2 place, double within_m);

/// Calls `visit(key, ground)` for each ground of the kind that is this near.
void each_ground_near(const World& world, const Plenty& plenty, Vec2 place, double within_m,
                      const auto& visit) {
    each_cell_near(place, within_m + region_m, region_m, [&](Cell region) {
        const GroundKey key{world.content.id_of(plenty), region};
        if (const std::optional<Ground> ground =
                may_have_ground_near(world, region, place, within_m) ? ground_of(world, key)
                                                                     : std::nullopt;
            ground && distance(ground->place, place) < within_m) {
            visit(key, *ground);
        }
    });
}

inline bool is_in_season(const Plenty& plenty, Turns now) {
    return is_within_days(date_of(now).day, plenty.from_day, plenty.to_day);
}

/// 0 while it is in season.
inline int days_until_season(const Plenty& plenty, Turns now) {
    return is_in_season(plenty, now) ? 0 : days_between(date_of(now).day, plenty.from_day);
}

/// When the season that is on, or is next, will be over.
inline Turns end_of_season(const Plenty& plenty, Turns now) {
    return next_multiple(now, one_day) + days_between(date_of(now).day, plenty.to_day) * one_day;
}

bool has_failed(const World& world, const GroundKey& key);
/// Of that season, against a usual one.
double strength_of(const World& world, const GroundKey& key);
/// What is yet to come or to be reaped in it.
int stock_left(const World& world, const GroundKey& key);

/// The ground, in season and with stock left, that the action would reap at a place.
std::optional<GroundKey> ground_reaped(const World& world, ActionId action, Vec2 place);
/// The ground that a band is camped by, while its food is there or soon will be.
std::optional<GroundKey> ground_at_camp(const World& world, const Band& band);

} // namespace ochre
