#include "sim/drawn_sites.hpp"

#include "sim/door/commands.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

Vec2 place_of(const PlacedSite& site, Vec2 in_tiles) {
    const Vec2 offset = (in_tiles - site.map->anchor) * plot_m;
    return kept_on_continent(site.place + right_of(site.up) * offset.x - site.up * offset.z);
}

std::vector<Vec2> line_of(const PlacedSite& site, const SiteObject& object) {
    std::vector<Vec2> line(object.points.size());
    std::ranges::transform(object.points, line.begin(),
                           [&](Vec2 point) { return place_of(site, point); });
    return line;
}

bool has_room(const PlacedSite& site, const Terrain& terrain) {
    return std::ranges::all_of(site.map->objects, [&](const SiteObject& object) {
        const std::vector<Vec2> line = line_of(site, object);
        return (object.is.kind != "cave" || cave_along(line)) &&
               std::ranges::all_of(
                   line, [&](Vec2 point) { return terrain.relief(point).to_water_m > 15; });
    });
}

void draw_tiles(const Content& content, const PlacedSite& site, Drawing& drawing) {
    const SiteMap& map = *site.map;
    for (const auto& [at, tile] : map.tiles) {
        const SiteClass& is = map.classes.at(tile);
        const Vec2 middle = place_of(site, {at.first + 0.5, at.second + 0.5});
        // The map is turned against the plots, so each plot takes the tile under its own middle.
        each_cell_near(middle, plot_m, plot_m, [&](Cell cell) {
            const Vec2 offset = centre_of(cell, plot_m) - middle;
            if (std::max(std::abs(dot(offset, site.up)),
                         std::abs(dot(offset, right_of(site.up)))) <= plot_m / 2 ||
                (cell == cell_of(middle, plot_m) && !is.id.empty())) {
                DrawnPlot& plot = drawing.plots[cell];
                plot.plant = is.kind == Plant::kind ? content.get<Plant>(is.id) : plot.plant;
                plot.deposit =
                    is.kind == Deposit::kind ? content.get<Deposit>(is.id) : plot.deposit;
            }
        });
    }
}

} // namespace

std::vector<PlacedSite> place_sites(const Content& content, const Scenario& scenario,
                                    const Terrain& terrain, const Outset& start) {
    std::vector<PlacedSite> placed;
    for (const Site& site : content.all<Site>()) {
        const bool is_wanted = contains(scenario.sites, content.id_of(site)) ||
                               (site.in_every_game && scenario.landform == Landform::continent);
        if (!site.map || !is_wanted) {
            continue;
        }
        PlacedSite& own = placed.emplace_back(PlacedSite{site.map.get(),
                                                         start.place + start.facing * site.ahead_m +
                                                             right_of(start.facing) * site.right_m,
                                                         start.facing});
        const Vec2 inland = terrain.landward(own.place);
        for (int step = 0; step < 100 && own.place != start.place && !has_room(own, terrain);
             ++step) {
            own.place = own.place + inland * plot_m;
        }
    }
    return placed;
}

void draw_site(const Content& content, const PlacedSite& site, Drawing& drawing) {
    draw_tiles(content, site, drawing);
    for (const SiteObject& object : site.map->objects) {
        const std::vector<Vec2> line = line_of(site, object);
        if (object.is.kind == "pond" || object.is.kind == "knoll") {
            (object.is.kind == "pond" ? drawing.ponds : drawing.knolls)
                .push_back({line.front(), object.radius * plot_m, object.height_m});
        } else if (const auto cave = object.is.kind == "cave" ? cave_along(line) : std::nullopt) {
            drawing.caves[cave->region] = line;
        }
    }
}

void furnish_site(World& world, EntityId band, const PlacedSite& site) {
    const Content& content = world.content;
    for (const SiteObject& object : site.map->objects) {
        const SiteClass& is = object.is;
        const Vec2 place = place_of(site, object.points.front());
        const Terrain& terrain = world.land.terrain();
        const Vec3 point = at_height(place, terrain.ground_or_water(place));
        if (is.kind == Species::kind) {
            apply_command(world, command::Spawn{content.get<Species>(is.id), point, object.count});
        } else if (is.kind == Structure::kind) {
            add_built(world, content.get<Structure>(is.id), point);
        } else if (is.kind == Item::kind) {
            add_loose(world, {content.get<Item>(is.id), object.count}, point);
        } else if (is.kind == "marker") {
            world.bands[band].chart.mark(
                place, std::string(clipped(content.text(object.name), longest_marker_name)));
        } else if (is.kind == "band") {
            apply_command(world,
                          command::SpawnBand{place, std::clamp(object.count, 3, largest_band)});
        }
    }
}

} // namespace ochre
