#include "render/treading.hpp"

#include "render/spoor.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/sites.hpp"
#include "world/noise.hpp"

namespace ochre {
namespace {

constexpr double worn_seen_m = 90;
constexpr double prints_seen_m = 60;
constexpr std::size_t most_prints = 1500;

/// A strip that wanders a little between its ends, and fades at its edges.
void add_path(Triangles& to, const Staging& staging, const Capsule& path, double opacity) {
    constexpr double step_m = 1.5;
    const Terrain& terrain = staging.world.land.terrain();
    const Vec2 along = unit(path.to - path.from);
    const Vec2 start = path.from - along * path.radius_m;
    const double span_m = distance(path.from, path.to) + 2 * path.radius_m;
    const int steps = 2 + static_cast<int>(span_m / step_m);
    const auto corner = [&](int step, double across) {
        const Vec2 middle = start + along * (span_m * step / steps);
        const Vec2 place =
            middle + right_of(along) * (1.7 * across * path.radius_m + 0.35 * noise(7, middle, 5));
        const bool is_edge = std::abs(across) == 1 || step == 0 || step == steps;
        return Vertex{
            staging.view.from_eye(at_height(place, terrain.ground(place) + 0.04)),
            packed_normal({0, 1, 0}),
            packed_colour({0.44F, 0.35F, 0.24F}, is_edge ? 0 : static_cast<float>(opacity))};
    };
    constexpr std::array lanes{-1.0, -0.4, 0.4, 1.0};
    for (int step = 0; step < steps; ++step) {
        for (std::size_t lane = 1; lane < lanes.size(); ++lane) {
            const Vertex near_left = corner(step, lanes.at(lane - 1));
            const Vertex far_right = corner(step + 1, lanes.at(lane));
            to.insert(to.end(), {near_left, corner(step, lanes.at(lane)), far_right, near_left,
                                 far_right, corner(step + 1, lanes.at(lane - 1))});
        }
    }
}

void add_floors(Worn& worn, const Staging& staging) {
    const World& world = staging.world;
    const Vec2 eye = on_map(staging.view.eye());
    each_near(world, Layer::structures, eye, worn_seen_m, [&](EntityId id, double /*apart*/) {
        const Structure& kind = world.content[world.built[id].structure];
        if (!kind.on_wall && !world.boats.has(id)) {
            const bool is_floor = kind.room.radius_m > 0 || kind.bed_clo > 0 || kind.burns_h > 0;
            worn.bare.push_back(
                {world.place_of(id), world.place_of(id), is_floor ? kind.radius_m + 0.2 : 0.3});
        }
    });
    std::ranges::stable_sort(worn.bare, {}, [&](const Capsule& floor) {
        return distance(floor.from, eye) - 8 * floor.radius_m;
    });
}

std::vector<Capsule> paths_of(const World& world, Vec2 camp) {
    constexpr double half_m = 0.35;
    constexpr double within_m = 70;
    std::vector<Capsule> paths{{camp - Vec2{1.2, 0}, camp + Vec2{1.2, 0}, 2.6}};
    const Terrain& terrain = world.land.terrain();
    if (const std::optional<Vec2> water = terrain.waterside(camp);
        water && distance(*water, camp) < within_m) {
        paths.push_back({camp, *water + unit(camp - *water) * 2, 1.4 * half_m});
    }
    each_near(world, Layer::structures, camp, within_m, [&](EntityId id, double apart) {
        if (apart > 5 && !world.land.going_at(world.place_of(id)).wet) {
            paths.push_back({camp, world.place_of(id), half_m});
        }
    });
    return paths;
}

} // namespace

Worn worn_ground(const Staging& staging) {
    constexpr std::size_t most_paths = 10;
    const World& world = staging.world;
    Worn worn;
    add_floors(worn, staging);
    for (const auto& [id, band] : world.bands) {
        if (band.journey.moves_camp() || world.setting.biome ||
            distance(band.camp, on_map(staging.view.eye())) > worn_seen_m ||
            world.land.caves().over(band.camp) != nullptr) {
            continue;
        }
        const Turns since = std::max(band.policy.camped_at, band.aims.since);
        const double wear = std::sqrt(std::min(1.0, ratio(world.now - since, 8 * one_day)));
        std::vector<Capsule> paths = paths_of(world, band.camp);
        paths.resize(std::min(paths.size(), most_paths));
        for (const Capsule& path : paths) {
            add_path(worn.earth, staging, path,
                     (world.frost_at(band.camp).snow_m > 0.03 ? 0.3 : 0.8) * wear);
            if (wear > 0.3) {
                worn.bare.push_back(path);
            }
        }
    }
    return worn;
}

void Footprints::watch(const World& world, const Snapshot& snapshot) {
    std::map<EntityId, Walker> before = std::exchange(walkers_, {});
    const double firn_m = world.land.biome_at(on_map(snapshot.eye)).icy ? 0.1 : 0;
    const double snow_m = world.frost_at(on_map(snapshot.eye)).snow_m + firn_m;
    std::erase_if(prints_, [&](const Print& print) {
        return std::abs(snow_m - print.snow_m) > 0.04 ||
               !is_between(ratio(world.now - print.left_at, one_day), 0, 1);
    });
    for (const Figure& figure : snapshot.figures) {
        const Vec2 here = on_map(figure.position);
        if (!figure.id || !figure.stands ||
            distance(figure.position, snapshot.eye) > prints_seen_m ||
            (snow_m < 0.03 && world.land.terrain().relief(here).footing.sand < 0.6F) ||
            world.land.caves().over(here) != nullptr) {
            continue;
        }
        Walker walker = before.try_emplace(figure.id, Walker{here}).first->second;
        const double step_m = 0.35 + 1.2 * figure.radius_m;
        // After a longer gap, the way that they took is not known.
        walker.stepped = distance(walker.stepped, here) > 30 ? here : walker.stepped;
        while (distance(walker.stepped, here) > step_m) {
            const Vec2 way = unit(here - walker.stepped);
            walker = {walker.stepped + way * step_m, -walker.side};
            prints_.push_back(
                {walker.stepped + right_of(way) * (0.35 * walker.side * figure.radius_m),
                 way * (0.04 + 0.25 * figure.radius_m), world.now, snow_m});
        }
        walkers_[figure.id] = walker;
    }
    while (prints_.size() > most_prints) {
        prints_.pop_front();
    }
}

void Footprints::add_to(Triangles& to, const Staging& staging) const {
    for (const Print& print : prints_) {
        add_mark(to, staging.world, staging.view, print.place, print.along,
                 print.snow_m >= 0.03 ? packed_colour({0.45F, 0.55F, 0.75F}, 0.6F)
                                      : packed_colour({0.4F, 0.28F, 0.16F}, 0.35F));
    }
}

} // namespace ochre
