#include "audio/acoustics.hpp"

#include "core/maths.hpp"

namespace ochre {

Bearing bearing_of(const Ear& ear, const Origin& origin, double range_m) {
    Bearing bearing;
    if (origin.place) {
        // It is half as loud at a twentieth of its range, and the air takes the treble first.
        const double distance_m = distance(*origin.place, ear.place);
        const double walled = std::abs(ear.enclosed - origin.enclosed);
        bearing.from = unit(*origin.place - ear.place);
        bearing.gain = ramp(range_m, 0.6 * range_m, distance_m) / (1 + 20 * distance_m / range_m) *
                       mix(1, 0.3, walled);
        bearing.treble = std::exp(-distance_m / 300 - 3 * walled);
    }
    if (origin.in_world) {
        bearing.reverb = ear.enclosed;
        bearing.gain *= ear.under_water ? 0.5 : 1;
        bearing.treble *= ear.under_water ? 0.002 : 1;
    }
    return bearing;
}

} // namespace ochre
