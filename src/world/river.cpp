#include "world/river.hpp"

#include "core/maths.hpp"
#include "core/random.hpp"

namespace ochre {
namespace {

constexpr double half_stretch_m = river_stretch_m / 2;

RiverStretch stretch_of(const Reach& reach, double roll) {
    const bool swift = reach.speed_m_s >= rapids_from_m_s;
    if (roll < 0.22) {
        return reach.half_width_m <= 40 ? RiverStretch::ford : RiverStretch::plain;
    }
    if (roll < 0.42) {
        return RiverStretch::island;
    }
    if (roll < 0.7 && swift) {
        return roll < 0.6 || reach.half_width_m > 14 ? RiverStretch::rapids : RiverStretch::fall;
    }
    return roll > 0.9 && reach.rugged ? RiverStretch::gorge : RiverStretch::plain;
}

/// Gathers `share` of a stretch's fall within `half_m` of its middle. The step softens away from
/// the river, and is gone where it would be as long as the stretch.
double gathered(double along_m, double to_water_m, double half_m, double share) {
    const double over_m = std::min(half_stretch_m, half_m + 0.6 * std::max(0.0, to_water_m));
    return mix(along_m, half_stretch_m * std::clamp(along_m / over_m, -1.0, 1.0), share);
}

/// Of a stretch's descent. A higher fall would make cliffs of its banks, and bar the valley.
double share_in_fall(const Reach& reach) {
    constexpr double highest_m = 3;
    return std::min(0.75, highest_m * reach.length_m / (reach.fall_m * river_stretch_m));
}

/// Bars lie on alternate sides.
void lay_bars(RiverBed& channel, const Reach& reach, double run_m, double across_m) {
    constexpr double between_bars_m = 170;
    const double phase = run_m / between_bars_m;
    const double swing = ramp(0, 0.5, std::abs(phase - static_cast<double>(floor_of(phase)) - 0.5));
    const double side = std::clamp(across_m / reach.half_width_m, -1.0, 1.0);
    const double bar_m = std::min(6.0, 0.4 * reach.half_width_m) *
                         std::max(0.0, (2 * swing - 1) * side) *
                         ramp(0, 200, std::min(run_m, reach.length_m - run_m));
    channel.form.gravel = ramp(1, 3, bar_m) * ramp(4, 1, channel.to_water_m);
    channel.to_water_m += bar_m * ramp(40, 0, channel.to_water_m);
}

} // namespace

RiverBed channel_at(const Reach& reach, double run_m, double across_m) {
    constexpr double widest_form_m = 500;
    const double apart_m = std::abs(across_m) - reach.half_width_m;
    RiverBed channel{run_m, apart_m, reach.depth_m};
    if (apart_m < 40) {
        lay_bars(channel, reach, run_m, across_m);
    }
    const std::int64_t index = floor_of(run_m / river_stretch_m);
    const double middle_m = (static_cast<double>(index) + 0.5) * river_stretch_m;
    if (apart_m > widest_form_m || index < 1 || middle_m + 3 * half_stretch_m > reach.length_m) {
        return channel;
    }
    Dice dice(reach.key, "stretch", index);
    const double along_m = run_m - middle_m;
    RiverForm& form = channel.form;
    form.stretch = stretch_of(reach, dice.fraction());
    switch (form.stretch) {
    case RiverStretch::ford: {
        const double shoal = ramp(50, 18, std::abs(along_m));
        channel.depth_m = mix(channel.depth_m, 0.38, shoal);
        channel.to_water_m -= 3 * shoal * ramp(40, 0, apart_m);
        form.gravel = std::max(form.gravel, shoal * ramp(12, 7, apart_m));
        form.white_water = 0.25 * shoal;
        break;
    }
    case RiverStretch::island: {
        // A shallow braid leaves the river, and comes back.
        const double out_m = reach.half_width_m - 5 + 24 * ramp(110, 10, std::abs(along_m));
        const double to_braid_m = std::abs(across_m * (dice.chance(0.5) ? 1 : -1) - out_m) - 3.5 +
                                  std::max(0.0, std::abs(along_m) - 110);
        channel.to_water_m = std::min(channel.to_water_m, to_braid_m);
        break;
    }
    case RiverStretch::rapids:
        channel.fallen_m = middle_m + gathered(along_m, apart_m, 45, 0.6);
        form.white_water = ramp(65, 35, std::abs(along_m));
        form.gravel = std::max(form.gravel, form.white_water * ramp(9, 4, apart_m));
        break;
    case RiverStretch::fall:
        channel.fallen_m = middle_m + gathered(along_m, apart_m, 1.5, share_in_fall(reach));
        form.white_water = ramp(-5, -1, along_m) * ramp(22, 4, along_m);
        form.gravel = std::max(form.gravel, ramp(24, 10, std::abs(along_m)) * ramp(9, 4, apart_m));
        break;
    case RiverStretch::gorge:
        form.gorge = ramp(240, 110, std::abs(along_m));
        break;
    case RiverStretch::plain:
        break;
    }
    return channel;
}

} // namespace ochre
