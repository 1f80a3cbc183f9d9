#include "sim/rules/happenings/wildfire.hpp"

#include "sim/queries/clouds.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/rules/happenings/ruin.hpp"
#include "sim/rules/harm/harm.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

constexpr double bare_bank_m = 14;
constexpr Turns green_again = 330 * one_day;

/// From 0 to 1.
double fuel_in(const World& world, Cell square) {
    const Vec2 place = kept_on_continent(centre_of(square, fire_square_m));
    const Relief relief = world.land.terrain().relief(place);
    if (relief.to_water_m < bare_bank_m || world.fortune.burnt.contains(square)) {
        return 0;
    }
    const Cover cover = world.land.cover(place, relief);
    const double grass = std::min(0.75, 1.5 * cover.mixed(&Biome::tufts_per_m2) *
                                            cover.mixed(&Biome::tuft_height_m));
    const double tree_line_m = cover.mixed(&Biome::tree_line_m);
    return std::max(world.land.woodland(place, relief, cover),
                    grass * ramp(1.3 * tree_line_m, tree_line_m / 2, relief.above_valley()));
}

void ignite(World& world, Occurrence& fire, Cell square) {
    world.fortune.burnt[square] = world.now;
    fire.flames.push_back(square);
    ++fire.count;
}

void burn_what_is_there(World& world, const Occurrence& fire) {
    constexpr double burns_a_minute = 14;
    constexpr double alarms_m = 110;
    const auto is_alight = [&](EntityId id) {
        return std::ranges::count(fire.flames, cell_of(world.place_of(id), fire_square_m)) > 0 &&
               world.land.caves().over(world.place_of(id)) == nullptr;
    };
    ruin_all(world, is_alight, true);
    for (const EntityId id : world.people.all_ids()) {
        const Vec2 place = world.place_of(id);
        if (!world.is_alive(id) || !flames_near(world, place, alarms_m) ||
            world.land.terrain().relief(place).to_water_m < 4) {
            continue;
        }
        if (is_alight(id)) {
            hurt(world, id, burns_a_minute * world.difficulty().harm, Cause::burns, {});
        } else if (world.now >=
                   std::exchange(world.people[id].alert_until, world.now + 2 * one_minute)) {
            world.report(id, fact::Alarmed{Cause::burns});
        }
    }
}

} // namespace

bool light_wildfire(World& world, Occurrence& fire, Dice& dice) {
    const Vec2 upwind =
        unit(weather_outdoors(world,
                              at_height(fire.place, world.land.terrain().water_level(fire.place)))
                 .wind_m_s) *
        -1;
    for (int tries = 0; tries < 24; ++tries) {
        const Vec2 way = turned(upwind, dice.between(-0.05, 0.05) * tries);
        const Cell square =
            cell_of(kept_on_continent(fire.place + way * dice.between(600, 1100)), fire_square_m);
        if (fuel_in(world, square) > 0.5) {
            fire.place = centre_of(square, fire_square_m);
            for (const Cell each :
                 {square, Cell{square.x + 1, square.z}, Cell{square.x, square.z + 1}}) {
                ignite(world, fire, each);
            }
            return true;
        }
    }
    return false;
}

void spread_wildfire(World& world, Occurrence& fire) {
    // The chance in a minute that it takes a square of the best fuel: in still air, and downwind.
    constexpr double creeps = 0.035;
    constexpr double runs = 0.3;
    const Weather weather = weather_outdoors(
        world, at_height(fire.place, world.land.terrain().water_level(fire.place)));
    const double most = world.content[fire.happening].amount;
    const double dryness =
        ramp(0.4, 0, weather.fall_mm_h) * mix(0.45, 1, daylight(world.now, fire.place)) *
        ramp(most, 0.7 * most, fire.count) * (world.frost_at(fire.place).has_snow() ? 0 : 1);
    for (const Cell from : std::vector(fire.flames)) {
        Dice dice(world.setting.terrain.seed, "wildfire", from.x, from.z, world.now.count);
        for (const Cell step : {Cell{1, 0}, Cell{-1, 0}, Cell{0, 1}, Cell{0, -1}}) {
            const double blows_m_s = dot(weather.wind_m_s, Vec2{1.0 * step.x, 1.0 * step.z});
            const double chance =
                dryness * (creeps * ramp(-5, 0, blows_m_s) + runs * ramp(0, 6, blows_m_s));
            const Cell next{from.x + step.x, from.z + step.z};
            if (const double roll = dice.fraction();
                roll < chance && roll < chance * fuel_in(world, next)) {
                ignite(world, fire, next);
            }
        }
    }
    std::erase_if(fire.flames, [&](Cell square) {
        return world.fortune.burnt[square] + square_burns <= world.now;
    });
    if (fire.flames.empty()) {
        fire.until = std::min(fire.until, world.now);
    }
    burn_what_is_there(world, Occurrence(fire));
}

void forget_burns(World& world) {
    std::erase_if(world.fortune.burnt,
                  [&](const auto& entry) { return entry.second + green_again <= world.now; });
}

} // namespace ochre
