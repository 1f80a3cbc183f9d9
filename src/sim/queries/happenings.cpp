#include "sim/queries/happenings.hpp"

namespace ochre {

const Occurrence* occurrence_of(const World& world, Works works) {
    const std::vector<Occurrence>& all = world.fortune.occurrences;
    const auto found =
        std::ranges::find(all, works, [&](const Occurrence& one) { return works_of(world, one); });
    return found != all.end() ? &*found : nullptr;
}

const Occurrence* occurrence_about(const World& world, EntityId beast) {
    const std::vector<Occurrence>& all = world.fortune.occurrences;
    const auto found = std::ranges::find(all, beast, &Occurrence::beast);
    return beast && found != all.end() ? &*found : nullptr;
}

Weather under_spells(const World& world, Weather weather, Vec2 place) {
    for (const Occurrence& occurrence : world.fortune.occurrences) {
        const Spell& spell = world.content[occurrence.happening].spell;
        const double force = world.force_at(occurrence, place);
        // Cloud gathers ahead of whatever will fall.
        const bool gathers = !occurrence.begun && (spell.fall_mm_h > 0 || spell.ash);
        const double overcast =
            gathers ? ramp(18, 3, ratio(occurrence.from - world.now, one_hour))
                    : std::min(1.0, force * (spell.fall_mm_h + (spell.ash ? 1 : 0)));
        if (const double speed = length(weather.wind_m_s); speed < spell.wind_m_s && force > 0) {
            weather.wind_m_s = unit(weather.wind_m_s) * mix(speed, spell.wind_m_s, force);
        }
        weather.temperature_c -= force * spell.colder_k;
        weather.cloud = std::max(weather.cloud * (1 - force * spell.dries), overcast);
        weather.fall_mm_h =
            std::max(weather.fall_mm_h * (1 - force * spell.dries), force * spell.fall_mm_h);
        weather.fog = std::max(weather.fog, force * spell.haze);
    }
    return weather;
}

double by_spells(const World& world, Vec2 place, double Spell::*factor) {
    double product = 1;
    for (const Occurrence& occurrence : world.fortune.occurrences) {
        if (const double own = world.content[occurrence.happening].spell.*factor; own != 1) {
            product *= mix(1, own, world.force_at(occurrence, place));
        }
    }
    return product;
}

double flood_rise_m(const World& world, Vec2 place) {
    const Occurrence* flood = occurrence_of(world, Works::flood);
    return flood != nullptr ? world.content[flood->happening].amount * world.force_at(*flood, place)
                            : 0;
}

double flood_depth_m(const World& world, Vec2 place) {
    const double rise_m = flood_rise_m(world, place);
    return rise_m > 0
               ? std::clamp(rise_m - world.land.terrain().relief(place).above_valley(), 0.0, 0.7)
               : 0;
}

std::optional<Vec2> flames_near(const World& world, Vec2 place, double within_m) {
    Nearest<std::optional<Vec2>> nearest{within_m};
    for (const Occurrence& occurrence : world.fortune.occurrences) {
        for (const Cell square : occurrence.flames) {
            const Vec2 middle = centre_of(square, fire_square_m);
            nearest.offer(middle, distance(middle, place));
        }
    }
    return nearest.found;
}

} // namespace ochre
