#include "world/sculptor.hpp"

#include "world/climate.hpp"
#include "world/noise.hpp"

namespace ochre {
namespace {

constexpr double climate_square_m = 4000;
constexpr std::uint32_t cached_squares = 8;

/// Fields from about -1 to 1 that the forms share, each of which places or bends them.
struct Grain {
    double broad = 0;
    double middling = 0;
    double fine = 0;
};

double fraction_of(double value) {
    return value - static_cast<double>(floor_of(value));
}

void raise(float& share, double to) {
    share = std::max(share, static_cast<float>(to));
}

/// Old floors of the valley, each a step above the last.
double terraces_m(const Drained& drained, const Grain& grain) {
    const double out_m = drained.to_valley_m + 42 * grain.broad + 13 * grain.middling;
    const double half_m = mix(10, 4, ramp(-0.3, 0.3, grain.middling));
    const auto step = [&](double at_m) { return ramp(at_m - half_m, at_m + half_m, out_m); };
    return 2.6 * step(88) + 3.4 * step(205) + 3 * step(345);
}

/// Long, low waves that the wind has laid.
double swales_m(Vec2 point, const Grain& grain) {
    const double phase = dot(point, {0.8, 0.6}) / 125 + 0.9 * grain.broad + 0.2 * grain.middling;
    return ramp(0, 0.5, std::abs(fraction_of(phase) - 0.5)) * (4.6 + 2.5 * grain.middling);
}

/// Each rises gently to windward, and slips steeply in its lee.
double dunes_m(Vec2 point, const Grain& grain) {
    constexpr double crest = 0.76;
    const double along =
        fraction_of(dot(point, {0.94, -0.34}) / 66 + 0.8 * grain.broad + 0.36 * grain.middling);
    const double windward = along / crest;
    return (along < crest ? windward * windward * (2 - windward) : (1 - along) / (1 - crest)) *
           (5 + 3 * grain.middling + 1.2 * grain.fine);
}

double outcrop_m(Relief& relief, std::uint64_t seed, Vec2 point, double strength,
                 const Grain& grain) {
    constexpr double square_m = 150;
    const Cell square = cell_of(point, square_m);
    Dice dice(seed, "outcrop", square.x, square.z);
    // One is lower where its kind is about to give out, so that none is cut through.
    const double stands = ramp(0, 0.02, 0.3 * strength - dice.fraction());
    if (stands == 0) {
        return 0;
    }
    const Vec2 middle = centre_of(square, square_m) + dice.within(18);
    const Vec2 local = seen_along(unit(dice.within(1)), point - middle);
    const double radius_m = dice.between(6, 13);
    const double height_m = dice.between(7, 10.5);
    const Tor tor{radius_m, height_m, 3.2 * height_m};
    const double apron = stands * ramp(12, 1, tor.to_brink_m(local));
    raise(relief.footing.stones, apron * ramp(-5, -1, tor.to_brink_m(local)));
    return stands * tor.rise_m(local, 3 * grain.fine) + 1.3 * apron;
}

/// Cuts down to the nearest valley from one side, and may carry a brook from a spring at its head.
void cut_gully(Relief& relief, const Drained& drained, const GroundForms& forms,
               const Grain& grain) {
    constexpr double between_m = river_stretch_m / 3;
    constexpr double floor_half_m = 2.2;
    const ValleyPlace& valley = drained.valley;
    const std::int64_t index = floor_of(valley.run_m / between_m);
    Dice dice(valley.key, "gully", index, valley.across_m > 0 ? 1 : 0);
    const double cuts =
        valley.alone * ramp(0, 0.02, 0.55 * forms[GroundForm::gullies] - dice.fraction());
    if (cuts == 0) {
        return;
    }
    const double out_m = std::max(0.0, drained.to_valley_m);
    const double mouth_m = (static_cast<double>(index) + 0.5) * between_m + dice.between(-22, 22);
    const double aside_m =
        valley.run_m - mouth_m - (12 * grain.middling + 2.5 * grain.fine) * ramp(0, 60, out_m);
    const double past_head_m = out_m - dice.between(130, 360);
    const double bed = relief.water + 0.03 + 0.024 * out_m + 0.3 * std::max(0.0, past_head_m);
    const double side = bed + 0.42 * std::max(0.0, std::abs(aside_m) - floor_half_m);
    const double within = cuts * ramp(62, 40, std::abs(aside_m)) * ramp(120, 60, past_head_m);
    relief.ground = mix(relief.ground, std::min(relief.ground, side), within);
    const double floor = cuts * ramp(8, 3, std::abs(aside_m)) * ramp(14, 2, past_head_m);
    relief.ground = mix(relief.ground, bed, floor);
    relief.footing.bog *= static_cast<float>(1 - within);
    relief.rill.to_pool_m += static_cast<float>(20 * within);

    const bool is_even = drained.river.stretch != RiverStretch::rapids &&
                         drained.river.stretch != RiverStretch::fall;
    if (dice.fraction() >= 0.6 * forms[GroundForm::brooks] || !valley.watered || !is_even) {
        raise(relief.footing.gravel, 0.7 * floor * ramp(4, 2, std::abs(aside_m)));
    } else if (cuts == 1) {
        relief.rill.from_brook_m = past_head_m < 0 ? static_cast<float>(aside_m) : Rill::far_m;
        relief.rill.to_pool_m =
            std::min(relief.rill.to_pool_m,
                     static_cast<float>(length(Vec2{aside_m, past_head_m + 2}) - 2.4));
    }
}

} // namespace

double Tor::to_brink_m(Vec2 local) const {
    const double back = std::clamp(-local.x / ramp_m, 0.0, 1.0);
    return distance(local, {-back * ramp_m, 0}) - radius_m * (1 - 0.2 * back);
}

double Tor::rise_m(Vec2 local, double ragged_m) const {
    const double down =
        std::clamp((-local.x - 0.4 * radius_m) / (ramp_m - 0.4 * radius_m), 0.0, 1.0);
    // The upper part stands on a ledge, which is widest where the cliff is most worn back.
    const double out_m = to_brink_m(local);
    return height_m * (1 - down) *
           (0.55 * ramp(0.06 * height_m + 2.5, 0, out_m - ragged_m) +
            0.45 * ramp(0.06 * height_m, -2, out_m + std::abs(ragged_m) + 0.05 * height_m));
}

Sculptor::Sculptor(std::uint64_t seed, std::vector<Countryside> countrysides)
    : seed_(seed), countrysides_(std::move(countrysides)) {}

GroundForms Sculptor::inland_forms(Vec2 point, const Atlas& atlas) const {
    const Atlas::Blend blended = atlas.blend_at(point);
    const double mean_c = mean_temperature_c(point, blended(&Region::level_m));
    const Countryside* best = nullptr;
    double least = 1e9;
    for (const Countryside& country : countrysides_) {
        if (const double unlike = misfit(country, mean_c, blended(&Region::rain_mm));
            country.lies == Lies::inland && unlike < least) {
            least = unlike;
            best = &country;
        }
    }
    return best != nullptr ? best->forms : GroundForms{};
}

GroundForms Sculptor::forms_at(Vec2 point, const Relief& relief, const Atlas& atlas) const {
    const Cell square = cell_of(point, climate_square_m);
    const Vec2 corner{square.x * climate_square_m, square.z * climate_square_m};
    corners_.resize(std::size_t{cached_squares} * cached_squares);
    Corners& known = corners_[window_slot(square, cached_squares)];
    if (known.square != square) {
        const auto at = [&](Vec2 step) {
            return inland_forms(corner + step * climate_square_m, atlas);
        };
        known = {square, {at({0, 0}), at({1, 0}), at({0, 1}), at({1, 1})}};
    }
    GroundForms forms = known.forms[0];
    const auto blend = [](GroundForms& into, const GroundForms& other, double share) {
        for (std::size_t i = 0; i < into.values.size(); ++i) {
            into.values[i] = mix(into.values[i], other.values[i], share);
        }
    };
    const Vec2 share = (point - corner) * (1 / climate_square_m);
    GroundForms south = known.forms[2];
    blend(forms, known.forms[1], share.x);
    blend(south, known.forms[3], share.x);
    blend(forms, south, share.z);
    // Only a plain is marsh, and only the coast is shore.
    if (relief.rugged < 0.2 || relief.to_sea_m < 500) {
        for (const Countryside& country : countrysides_) {
            if (country.lies == Lies::marsh || country.lies == Lies::shore) {
                blend(forms, country.forms,
                      lie_of(country.lies, relief, mean_temperature_c(point, relief.water)));
            }
        }
    }
    return forms;
}

void Sculptor::carve(Relief& relief, Vec2 point, const Drained& drained,
                     const Drainage& drainage) const {
    using enum GroundForm;
    const GroundForms forms = forms_at(point, relief, *drainage.atlas());
    const Grain grain{noise_layer(seed_, 13, point, 240), noise_layer(seed_, 14, point, 88),
                      noise_layer(seed_, 15, point, 37)};
    const double inland = ramp(32, 75, relief.to_water_m);
    const double low = ramp(70, 30, relief.above_valley());

    const double bog = inland * low * ramp(0, 0.16, 0.22 * forms[bogs] - 0.5 - grain.middling) *
                       ramp(0, 0.2, forms[bogs]);
    double heaped_m = forms[hummocks] * 2.8 * ramp(0.05, 0.7, grain.fine);
    if (forms[ridges] > 0) {
        // Gravel that streams laid under the ice.
        heaped_m += forms[ridges] * 5 * ramp(-0.3, 0.15, grain.broad) *
                    ramp(0.115, 0, std::abs(noise_layer(seed_, 16, point, 290)));
    }
    const double sandy = forms[dunes] * ramp(-0.45, -0.1, grain.broad) * low;
    heaped_m += forms[swales] * swales_m(point, grain) + sandy * dunes_m(point, grain);
    relief.ground += inland * (forms[terraces] * terraces_m(drained, grain) + heaped_m * (1 - bog));
    if (const double rocky = ramp(60, 100, relief.to_water_m); rocky > 0) {
        relief.ground += rocky * outcrop_m(relief, seed_, point, forms[outcrops], grain);
        relief.footing.stones *= static_cast<float>(rocky);
    }
    if (const double gorge = drained.river.gorge * drained.valley.alone; gorge > 0) {
        const double out_m = relief.to_water_m + 3 * grain.fine * ramp(2, 8, relief.to_water_m);
        relief.ground += gorge * 16 * ramp(9, 14, out_m) * ramp(190, 40, out_m);
        raise(relief.footing.stones, gorge * ramp(14, 9, out_m));
    }

    raise(relief.footing.sand, inland * std::min(1.0, sandy));
    raise(relief.footing.bog, bog);
    raise(relief.footing.stones, inland *
                                     ramp(0, 0.12, 0.2 * forms[boulders] - 0.62 + grain.middling) *
                                     ramp(0, 0.2, forms[boulders]));
    if (bog > 0) {
        relief.rill.to_pool_m =
            static_cast<float>(9 * (noise_layer(seed_, 17, point, 13) + 0.3) + 14 * (1 - bog));
    }
    if (drained.to_valley_m < 480) {
        cut_gully(relief, drained, forms, grain);
    }
}

} // namespace ochre
