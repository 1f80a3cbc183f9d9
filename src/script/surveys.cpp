#include "script/binding.hpp"
#include "script/sealed.hpp"
#include "script/tables.hpp"
#include "sim/queries/clouds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/text/signs.hpp"
#include "sim/viewpoint.hpp"

namespace ochre::script {
namespace {

void push_numbers(lua_State* lua, std::initializer_list<std::pair<const char*, double>> numbers) {
    lua_newtable(lua);
    for (const auto& [key, value] : numbers) {
        lua_pushnumber(lua, value);
        lua_setfield(lua, -2, key);
    }
}

int weather(lua_State* lua) {
    const World& world = world_of(lua);
    const Vec3 point = check_point(lua, 1);
    const Weather air = weather_at(world, point);
    const Frost frost = world.frost_at(on_map(point));
    push_numbers(lua, {{"temperature_c", air.temperature_c},
                       {"wind_x", air.wind_m_s.x},
                       {"wind_z", air.wind_m_s.z},
                       {"cloud", air.cloud},
                       {"shade", shade_at(world, on_map(point))},
                       {"fog", air.fog},
                       {"thunder", air.thunder},
                       {"fall_mm_h", air.fall_mm_h},
                       {"snow_m", frost.snow_m},
                       {"ice_m", frost.ice_m},
                       {"light", light_at(world, on_map(point))}});
    return 1;
}

int biome(lua_State* lua) {
    push_text(lua, world_of(lua).land.biome_at(on_map(check_point(lua, 1))).id);
    return 1;
}

int land(lua_State* lua) {
    const Terrain& terrain = world_of(lua).land.terrain();
    const Vec2 place = on_map(check_point(lua, 1));
    const Relief relief = terrain.relief(place);
    const Vec2 current = terrain.current(place);
    push_numbers(lua, {{"ground", terrain.ground(place)},
                       {"water", relief.water},
                       {"to_water_m", relief.to_water_m},
                       {"to_rill_m", relief.rill.to_edge_m()},
                       {"brush", world_of(lua).land.hiding_at(place, false, world_of(lua).now)},
                       {"current_x", current.x},
                       {"current_z", current.z}});
    return 1;
}

int feature(lua_State* lua) {
    const Cell cell = cell_of(on_map(check_point(lua, 1)), plot_m);
    const Plot plot = world_of(lua).land.plot(cell);
    if (plot.feature == nullptr) {
        return 0;
    }
    push_numbers(lua, {{"x", plot.base.x},
                       {"y", plot.base.y},
                       {"z", plot.base.z},
                       {"stock", stock_left(world_of(lua), cell)}});
    set_text(lua, "id", plot.feature->id);
    return 1;
}

int cave(lua_State* lua) {
    const Cave* found = world_of(lua).land.caves().nearest(on_map(check_point(lua, 1)));
    if (found == nullptr) {
        return 0;
    }
    push_numbers(lua, {{"length_m", found->passage.back().along_m}});
    set_text(lua, "kind", name_of(found->kind));
    for (const auto& [key, place] :
         {std::pair{"mouth", found->mouth()}, {"hall", found->hall()}, {"den", found->den()}}) {
        push_numbers(lua, {{"x", place.x}, {"z", place.z}});
        lua_setfield(lua, -2, key);
    }
    return 1;
}

int landmark(lua_State* lua) {
    constexpr double within_m = 20'000;
    const World& world = world_of(lua);
    const Vec2 place = on_map(check_point(lua, 1));
    const std::string_view wanted = luaL_optstring(lua, 2, "");
    Nearest<std::optional<SitedLandmark>> nearest{within_m};
    world.land.each_landmark_near(
        place, within_m, [&](const LandmarkSite& site, const Landmark& kind) {
            if (wanted.empty() || wanted == kind.id) {
                nearest.offer(SitedLandmark{site, &kind}, distance(site.centre, place));
            }
        });
    if (!nearest.found) {
        return 0;
    }
    const SitedLandmark site = *nearest.found;
    push_numbers(lua, {{"x", site.centre.x}, {"z", site.centre.z}});
    set_text(lua, "id", site.kind->id);
    push_numbers(lua, {{"x", site.approach().x}, {"z", site.approach().z}});
    lua_setfield(lua, -2, "approach");
    return 1;
}

ThingKind kind_of(const World& world, EntityId id) {
    if (const Creature* creature = world.creatures.find(id)) {
        return creature->species;
    }
    return world.loose.has(id) ? ThingKind(world.loose[id].lot.item) : world.built[id].structure;
}

int near(lua_State* lua) {
    const World& world = world_of(lua);
    const Vec2 place = on_map(check_point(lua, 1));
    const double within_m = luaL_checknumber(lua, 2);
    const std::optional<ThingKind> kind =
        lua_isnoneornil(lua, 3)
            ? std::nullopt
            : std::optional(kind_named(world.content, luaL_checkstring(lua, 3)));
    std::vector<std::pair<double, EntityId>> found;
    for (const auto& [id, body] : world.bodies) {
        if (const double apart = distance(body.place(world.now), place);
            apart <= within_m && (!kind || kind_of(world, id) == kind)) {
            found.emplace_back(apart, id);
        }
    }
    std::ranges::sort(found);
    lua_newtable(lua);
    for (std::size_t i = 0; i < found.size(); ++i) {
        push_handle(lua, found[i].second);
        lua_rawseti(lua, -2, static_cast<lua_Integer>(i) + 1);
    }
    return 1;
}

int census(lua_State* lua) {
    const World& world = world_of(lua);
    const Species& wanted = world.content[world.content.get<Species>(luaL_checkstring(lua, 1))];
    const double within_m = luaL_checknumber(lua, 3);
    luaL_argcheck(lua, within_m >= 0 && within_m <= region_m, 3,
                  "a census reaches from 0 to 8000 m");
    lua_pushinteger(lua, count_wild(world, on_map(check_point(lua, 2)), within_m,
                                    [&](const Species& species) { return &species == &wanted; }));
    return 1;
}

int sign(lua_State* lua) {
    const World& world = world_of(lua);
    const Sign* found = sign_near(world, on_map(check_point(lua, 1)), 2);
    if (found == nullptr) {
        return 0;
    }
    push_text(lua, read_sign(world, world.people[player_of(world)], *found));
    return 1;
}

} // namespace

void add_surveys(lua_State* lua) {
    constexpr std::array<luaL_Reg, 10> functions{{{"weather", sealed<weather>},
                                                  {"biome", guarded<biome>},
                                                  {"land", guarded<land>},
                                                  {"feature", guarded<feature>},
                                                  {"cave", guarded<cave>},
                                                  {"landmark", guarded<landmark>},
                                                  {"near", guarded<near>},
                                                  {"census", guarded<census>},
                                                  {"sign", guarded<sign>},
                                                  {}}};
    luaL_setfuncs(lua, functions.data(), 0);
}

} // namespace ochre::script
