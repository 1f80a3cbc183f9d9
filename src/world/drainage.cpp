#include "world/drainage.hpp"

#include "core/random.hpp"
#include "world/noise.hpp"

#include <bit>

namespace ochre {
namespace {

constexpr double block_m = 2000;
/// Just enough for the discs of four neighbours to leave no gap.
constexpr double standing_radius_m = 5700;
constexpr double standing_depth_m = 30;
/// A valley is level this near its nodes, so that rivers meet at one height.
constexpr double level_end_m = 400;
/// Up to this width a person can wade a river.
constexpr double wadeable_half_m = 15;
constexpr double wading_depth_m = 0.9;

/// Overwhelming at the water's edge, and gone at the limit of reach.
constexpr double say_at(double distance_m) {
    const double near = 1 - distance_m / drainage_reach_m;
    const double soft = distance_m + 3;
    return near * near / (soft * soft * soft);
}

} // namespace

Drainage::Drainage(std::shared_ptr<const Atlas> atlas, bool sculpted)
    : atlas_(std::move(atlas)), noise_seed_(Dice(atlas_->seed(), "drainage").bits()),
      sculpted_(sculpted) {}

[[gnu::always_inline]] inline Vec2 Drainage::shift(int layer, Vec2 point, double size_m) const {
    return {noise_layer(noise_seed_, layer, point, size_m),
            noise_layer(noise_seed_, layer + 1, point, size_m)};
}

[[gnu::flatten]] Vec2 Drainage::crumple(Vec2 point) const {
    return shift(1, point, 3600) * 620 + shift(3, point, 400) * 68;
}

[[gnu::flatten]] Vec2 Drainage::bend(Vec2 point) const {
    return shift(5, point, 150) * 24;
}

Vec2 Drainage::to_sheet(Vec2 point) const {
    const Vec2 bent = sculpted_ ? point + bend(point) : point;
    return bent + crumple(bent);
}

Reach Drainage::reach_of(Cell region) const {
    const Region& here = (*atlas_)[region];
    if (here.water == Standing::none) {
        return valley_of(region);
    }
    return {.from = atlas_->node(region),
            .top_m = here.level_m,
            .half_width_m = standing_radius_m,
            .depth_m = standing_depth_m,
            .sea = here.water == Standing::sea};
}

Reach Drainage::valley_of(Cell region) const {
    const Region& here = (*atlas_)[region];
    const Cell next = atlas_->downstream(region);
    Reach reach{.from = atlas_->node(region), .top_m = here.level_m};
    reach.along = unit(atlas_->node(next) - reach.from);
    reach.length_m = distance(atlas_->node(next), reach.from);
    reach.fall_m = here.level_m - (*atlas_)[next].level_m;
    reach.half_width_m = here.half_width_m;
    reach.depth_m = wading_depth_m + 0.15 * std::max(0.0, here.half_width_m - wadeable_half_m);
    reach.speed_m_s =
        std::min(2.0, 0.3 + 12 * std::sqrt(std::max(0.0, reach.fall_m) / reach.length_m));
    reach.swiftest_m_s =
        sculpted_ && reach.speed_m_s >= rapids_from_m_s ? rapids_m_s : reach.speed_m_s;
    reach.rugged = here.rugged > 0.45;
    reach.key = Dice(noise_seed_, "reach", region.x, region.z).bits();
    return reach;
}

const std::vector<Reach>& Drainage::reaches_near(Vec2 point) const {
    const Cell cell = cell_of(point, block_m);
    Block& block = blocks_[window_slot(cell, 8)];
    if (block.cell == cell) {
        return block.reaches;
    }
    block = {cell};
    const Vec2 middle = centre_of(cell, block_m);
    const auto consider = [&](const Reach& reach) {
        if (reach.locate(middle).second < drainage_reach_m + 0.71 * block_m) {
            block.reaches.push_back(reach);
        }
    };
    each_cell_near(middle, 2 * region_m, region_m, [&](Cell region) {
        consider(reach_of(region));
        if ((*atlas_)[region].water == Standing::lake &&
            (*atlas_)[atlas_->downstream(region)].water == Standing::none) {
            consider(valley_of(region));
        }
    });
    return block.reaches;
}

Drained Drainage::at(Vec2 point) const {
    const Vec2 sheet = to_sheet(point);
    const Atlas::Blend blended = atlas_->blend_at(sheet);
    Drained found{.rugged = blended(&Region::rugged), .rain_mm = blended(&Region::rain_mm)};
    // Where no valley is near, the regions' own levels speak.
    double say = say_at(3000);
    double sum = say * blended(&Region::level_m);
    double to_next_valley_m = drainage_reach_m;
    for (const Reach& reach : reaches_near(sheet)) {
        const auto [run, apart] = reach.locate(sheet);
        if (apart >= drainage_reach_m) {
            continue;
        }
        const bool watered = reach.half_width_m > 0;
        const double across = std::copysign(apart + reach.half_width_m,
                                            dot(sheet - reach.from, right_of(reach.along)));
        const RiverBed channel =
            sculpted_ && watered && reach.length_m > 0 && apart < river_stretch_m
                ? channel_at(reach, run, across)
                : RiverBed{run, apart, reach.depth_m};
        const double down = std::clamp(
            (channel.fallen_m - level_end_m) / (reach.length_m - 2 * level_end_m), 0.0, 1.0);
        const double its_say = say_at(std::max(0.0, apart));
        say += its_say;
        sum += its_say * (reach.top_m - reach.fall_m * down);
        to_next_valley_m = std::min(to_next_valley_m, std::max(found.to_valley_m, apart));
        if (apart < found.to_valley_m) {
            found.to_valley_m = apart;
            found.valley = {reach.key, run, across,
                            ramp(0, 120, std::min(run, reach.length_m - run)), watered};
            found.river = channel.form;
        }
        found.to_sea_m = reach.sea ? std::min(found.to_sea_m, apart) : found.to_sea_m;
        if (watered) {
            found.depth_m =
                std::max(found.depth_m, std::min(channel.depth_m, -channel.to_water_m * 0.2));
            if (channel.to_water_m < found.to_water_m) {
                found.to_water_m = channel.to_water_m;
                found.current_m_s = reach.along * mix(reach.speed_m_s, reach.swiftest_m_s,
                                                      channel.form.white_water);
            }
        }
    }
    found.valley.alone *= ramp(0, 90, to_next_valley_m - found.to_valley_m);
    found.level_m = sum / say;
    return found;
}

Vec2 Drainage::along_valley(Cell region, double share) const {
    const std::uint64_t hash =
        scramble(scramble(std::bit_cast<std::uint64_t>(share) + region.z) + region.x);
    return valley_points_.get({region, share}, hash, [&] {
        const Vec2 from = atlas_->node(region);
        return from_sheet(from + (atlas_->node(atlas_->downstream(region)) - from) * share);
    });
}

Vec2 Drainage::from_sheet(Vec2 sheet) const {
    // The crumpling never folds, so this settles on the one point that it takes there.
    Vec2 point = sheet;
    for (int step = 0; step < 40; ++step) {
        point = sheet - crumple(point);
    }
    const Vec2 bent = point;
    for (int step = 0; sculpted_ && step < 16; ++step) {
        point = bent - bend(point);
    }
    return point;
}

} // namespace ochre
