#include "audio/places.hpp"

#include "sim/queries/decks.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/viewpoint.hpp"

namespace ochre {

double enclosure_at(const World& world, Vec3 point) {
    const Vec2 place = on_map(point);
    const Cave* cave = world.land.caves().over(place);
    if (cave == nullptr || point.y > world.land.terrain().ground(place) + cave->roof_m(place)) {
        return 0;
    }
    return 1 - cave->openness(place);
}

bool is_under_water(const World& world, Vec3 point) {
    const Vec2 place = on_map(point);
    return world.land.water_depth(place) > 0 && point.y < world.land.terrain().water_level(place);
}

Origin origin_of(const World& world, EntityId id, const Ear& ear) {
    if (id == player_of(world) && distance(eye_of(world, id), ear.place) < 2) {
        return {};
    }
    const Vec3 point = position_of(world, id) + Vec3{0, 0.5, 0};
    return {point, enclosure_at(world, point)};
}

Cue footfall_of(const World& world, EntityId id) {
    const Vec2 place = world.place_of(id);
    if (world.bodies[id].support == Support::perch) {
        return boat_under(world, id) ? Cue::step_deck : Cue::step_rock;
    }
    if (const double depth_m = open_water_depth(world, place); depth_m > 0) {
        return depth_m > deepest_wade_m ? Cue::stroke : Cue::step_water;
    }
    if (world.land.caves().over(place) != nullptr) {
        return Cue::step_rock;
    }
    if (world.land.water_depth(place) > 0) {
        return Cue::step_ice;
    }
    const Relief relief = world.land.terrain().relief(place);
    const Cover cover = world.land.cover(place, relief);
    if (world.frost_at(place).has_snow() ||
        relief.above_valley() > cover.mixed(&Biome::snow_line_m)) {
        return Cue::step_snow;
    }
    if (length(world.land.terrain().slope(place)) > 0.6 ||
        relief.above_valley() > cover.mixed(&Biome::tree_line_m)) {
        return Cue::step_rock;
    }
    if (relief.to_water_m < 3 || cover.mixed(&Biome::tufts_per_m2) < 0.05) {
        return Cue::step_sand;
    }
    return world.land.woodland(place, relief, cover) > 0.4 ? Cue::step_leaves : Cue::step_grass;
}

} // namespace ochre
