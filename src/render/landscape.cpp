#include "render/landscape.hpp"

#include "sim/rules/things/building.hpp"

#include <atomic>
#include <future>
#include <ranges>

namespace ochre {
namespace {

constexpr int coarsest_level = 6;
/// A tile gives way to four finer ones within this many of its own sides.
constexpr ForEach<Preset, double> splits_within{{1.1, 2}};
/// On `high`, grass.vert has the same figure.
constexpr ForEach<Preset, double> grass_m{{36, 70}};
constexpr double sights_seen_m = Landmark::furthest_seen_m;
constexpr int tiles_in_batch = 16;
constexpr std::size_t tiles_built_at_once = 32;

double distance_to(TileKey key, Vec2 point) {
    return Occluder{key.corner(), key.side_m()}.nearest_m(point);
}

/// Blackens what stands on burnt squares, to a ragged edge, and takes away their grass.
void scorch(TileShape& shape, TileKey key, const std::set<Cell>& burnt) {
    const auto is_burnt = [&](glm::vec3 position) {
        const Vec2 place = key.corner() + Vec2{position.x, position.z};
        return burnt.contains(
            cell_of(place + Vec2{sine(place.z / 9), sine(place.x / 7)} * 8, fire_square_m));
    };
    const auto blacken = [&](Triangles& layer, float sinks_m) {
        for (Vertex& vertex : layer) {
            if (is_burnt(vertex.position)) {
                const auto grey = static_cast<std::uint8_t>(26 + vertex.colour.g / 6);
                vertex.colour = {grey + 3, grey, grey, vertex.colour.a};
                vertex.position.y -= sinks_m;
            }
        }
    };
    blacken(shape.ground, 0);
    blacken(shape.faceted, 0);
    for (Triangles& grass : shape.grass) {
        blacken(grass, 0.35F);
    }
    std::erase_if(shape.planted, [&](Planted& planted) {
        planted.light *=
            is_burnt(planted.place) && planted.kind == Planted::Kind::feature ? 0.22F : 1;
        return planted.kind == Planted::Kind::undergrowth && is_burnt(planted.place);
    });
}

std::array<TileKey, 4> quarters_of(TileKey key) {
    const auto quarter = [&](int x, int z) {
        return TileKey{key.level - 1, {2 * key.cell.x + x, 2 * key.cell.z + z}};
    };
    return {quarter(0, 0), quarter(1, 0), quarter(0, 1), quarter(1, 1)};
}

std::vector<TileKey> coarsest_round(Vec2 eye, double horizon_m) {
    std::vector<TileKey> keys;
    each_cell_near(eye, horizon_m, TileKey{coarsest_level}.side_m(), [&](Cell cell) {
        if (const TileKey key{coarsest_level, cell}; distance_to(key, eye) < horizon_m) {
            keys.push_back(key);
        }
    });
    return keys;
}

} // namespace

Landscape::Shaped::Shaped(TileShape shape, TileKey key)
    : water(welded(shape.water)), bed(welded(shape.bed)), grass(std::move(shape.grass)),
      planted(std::move(shape.planted)), occluders{occluders_of(shape, key, false),
                                                   occluders_of(shape, key, true)} {
    for (const Crown& crown : shape.crowns) {
        treetop_m = std::max<double>(treetop_m, crown.foot.y + crown.height_m);
    }
    if (key.level == 0) {
        near_ground = welded(shape.ground);
    } else {
        Triangles& layer = key.level <= smooth_to_level ? shape.rock : shape.faceted;
        layer.insert(layer.end(), shape.ground.begin(), shape.ground.end());
    }
    ground = welded(shape.rock);
    faceted = ochre::faceted(shape.faceted);
}

Landscape::Tile::Tile(TileKey its_key, Shaped& shaped)
    : key(its_key), planted(std::move(shaped.planted)), occluders(std::move(shaped.occluders)) {
    Bounds bounds;
    const std::array layers{&shaped.near_ground, &shaped.ground, &shaped.faceted, &shaped.water,
                            &shaped.bed};
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        for (const Vertex& vertex : layers.at(layer)->vertices) {
            bounds.add(vertex.position);
        }
        if (!layers.at(layer)->indices.empty()) {
            meshes.at(layer).emplace(*layers.at(layer));
        }
    }
    for (std::size_t quarter = 0; quarter < grass.size(); ++quarter) {
        if (!shaped.grass.at(quarter).empty()) {
            grass.at(quarter).emplace(shaped.grass.at(quarter));
        }
    }
    const auto [low, high] = bounds;
    constexpr double tallest_bush_m = 4;
    top_m = std::max(shaped.treetop_m, high.y + (planted.empty() ? 0 : tallest_bush_m));
    half = Vec3{high.x - low.x, high.y - low.y + 1, high.z - low.z} * 0.5;
    middle = at_height(key.corner(), 0) + Vec3{low.x, low.y, low.z} + half;
}

Landscape::Landscape(const Rigs& rigs, const World& world)
    : setting_(world.setting), land_(world.content, world.land.terrain(), world.setting.biome,
                                     felled_, nullptr, &replanted_),
      helpers_land_(std::in_place, world.content, world.land.terrain(), world.setting.biome,
                    felled_, nullptr, &replanted_),
      rigs_(rigs) {}

void Landscape::build_again(Cell plot) {
    land_.forget(plot);
    std::erase_if(shaped_ahead_, [&](const auto& entry) {
        return cell_of(centre_of(plot, plot_m), entry.first.side_m()) == entry.first.cell;
    });
    for (auto& [key, tile] : tiles_) {
        tile.stale = tile.stale || (key.level < coarsest_level - 1 &&
                                    cell_of(centre_of(plot, plot_m), key.side_m()) == key.cell);
    }
}

void Landscape::keep_up(const Felled& felled) {
    Felled changed;
    std::ranges::set_symmetric_difference(felled, felled_, std::inserter(changed, changed.end()));
    for (const auto& entry : changed) {
        build_again(entry.first);
    }
    if (!changed.empty()) {
        felled_ = felled;
    }
}

void Landscape::keep_up(const Fortune& fortune) {
    if (replanted_ != fortune.replanted) {
        const auto build_differing = [&](const Replanted& these, const Replanted& those) {
            for (const auto& [plot, grows] : these) {
                if (const auto other = those.find(plot);
                    other == those.end() || other->second != grows) {
                    build_again(plot);
                }
            }
        };
        build_differing(fortune.replanted, replanted_);
        build_differing(replanted_, fortune.replanted);
        replanted_ = fortune.replanted;
    }
    std::vector<Cell> changed;
    std::ranges::set_symmetric_difference(std::views::keys(fortune.burnt), burnt_,
                                          std::back_inserter(changed));
    for (const Cell square : changed) {
        shaped_ahead_.clear();
        if (burnt_.erase(square) == 0) {
            burnt_.insert(square);
        }
        for (auto& [key, tile] : tiles_) {
            tile.stale =
                tile.stale || (key.level < coarsest_level - 1 &&
                               distance_to(key, centre_of(square, fire_square_m)) < fire_square_m);
        }
    }
}

void Landscape::set_quality(const Quality& quality) {
    if (quality.preset != quality_.preset) {
        shaped_ahead_.clear();
        for (auto& [key, tile] : tiles_) {
            tile.stale = true;
        }
    }
    quality_ = quality;
}

void Landscape::find_sights() {
    sights_.clear();
    land_.each_landmark_near(eye_, sights_seen_m,
                             [&](const LandmarkSite& site, const Landmark& /*kind*/) {
                                 if (site.shape.contour != Contour::level) {
                                     sights_.push_back(site.centre);
                                 }
                             });
    each_cell_near(eye_, sights_seen_m, region_m, [&](Cell region) {
        if (const Cave* cave = land_.caves().in(region); cave != nullptr && cave->hill_m > 0) {
            sights_.push_back(cave->centre);
        }
    });
}

bool Landscape::splits(TileKey key) const {
    constexpr double sight_m = 45;
    const double away_m = distance_to(key, eye_);
    const bool shows_sight =
        key.level > smooth_to_level && away_m < std::min(sights_seen_m, 3.5 * key.side_m()) &&
        std::ranges::any_of(sights_, [&](Vec2 sight) { return distance_to(key, sight) < sight_m; });
    return key.level > 0 && away_m < quality_.view_m &&
           (shows_sight || away_m < splits_within[quality_.preset] * key.side_m());
}

void Landscape::want(TileKey key, std::vector<TileKey>& wanted) const {
    wanted.push_back(key);
    if (splits(key)) {
        for (const TileKey quarter : quarters_of(key)) {
            want(quarter, wanted);
        }
    }
}

std::vector<TileKey> Landscape::look_from(Vec2 eye) {
    eye_ = eye;
    find_sights();
    std::vector<TileKey> wanted;
    for (const TileKey key : coarsest_round(eye, quality_.view_m)) {
        want(key, wanted);
    }
    // The ground underfoot comes first, at every level.
    std::ranges::stable_sort(wanted, {}, [&](TileKey key) {
        return std::floor(2 * distance_to(key, eye) / key.side_m());
    });
    return wanted;
}

Landscape::Shaped Landscape::shape(const Land& land, TileKey key) const {
    TileShape shape;
    add_ground(shape, land, rigs_, key, quality_.preset);
    add_cover(shape, land, rigs_, key);
    if (key.level == 0) {
        add_grass(shape, land, key, quality_.preset);
    }
    if (!burnt_.empty()) {
        scorch(shape, key, burnt_);
    }
    return Shaped(std::move(shape), key);
}

void Landscape::put_up(TileKey key, Shaped& shaped) {
    tiles_.erase(key);
    tiles_.try_emplace(key, key, shaped);
}

double Landscape::shape_ahead(Vec2 eye, const std::stop_token& stop) {
    const std::vector<TileKey> wanted = look_from(eye);
    std::erase_if(shaped_ahead_,
                  [&](const auto& entry) { return std::ranges::count(wanted, entry.first) == 0; });
    double ready = 0;
    for (const TileKey key : wanted) {
        const auto old = tiles_.find(key);
        const bool is_ready =
            shaped_ahead_.contains(key) || (old != tiles_.end() && !old->second.stale);
        if (!is_ready && !stop.stop_requested()) {
            shaped_ahead_.emplace(key, shape(land_, key));
        }
        ready += is_ready || shaped_ahead_.contains(key) ? 1 : 0;
    }
    return ready / static_cast<double>(wanted.size());
}

void Landscape::build(std::span<const TileKey> keys, std::chrono::steady_clock::time_point until) {
    std::vector<std::optional<Shaped>> shapes(keys.size());
    std::atomic<std::size_t> next = 0;
    const auto shape_some = [&](const Land& land) {
        for (std::size_t i = next++; i < keys.size() && std::chrono::steady_clock::now() < until;
             i = next++) {
            shapes[i].emplace(shape(land, keys[i]));
        }
    };
    std::future<void> helper;
    if (helpers_land_) {
        helper = std::async(std::launch::async, shape_some, std::cref(*helpers_land_));
    }
    shape_some(land_);
    if (helper.valid()) {
        helper.get();
    }
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (std::optional<Shaped>& shaped = shapes[i]) {
            put_up(keys[i], *shaped);
        }
    }
}

void Landscape::build_missing(std::vector<TileKey> keys,
                              std::chrono::steady_clock::time_point until) {
    std::erase_if(keys, [&](TileKey key) {
        const auto old = tiles_.find(key);
        return old != tiles_.end() && !old->second.stale;
    });
    if (keys.empty()) {
        helpers_land_.reset();
    }
    for (std::span left(keys); !left.empty() && std::chrono::steady_clock::now() < until;) {
        const std::size_t count = std::min(left.size(), tiles_built_at_once);
        build(left.first(count), until);
        left = left.subspan(count);
    }
}

void Landscape::choose(TileKey key) {
    const auto is_built = [&](TileKey each) { return tiles_.contains(each); };
    if (splits(key) && std::ranges::all_of(quarters_of(key), is_built)) {
        for (const TileKey quarter : quarters_of(key)) {
            choose(quarter);
        }
    } else if (is_built(key)) {
        chosen_.push_back(&tiles_.at(key));
    }
}

void Landscape::leave_out_hidden(Vec3 eye, bool in_leaf, double seen_m) {
    std::erase_if(chosen_, [&](const Tile* tile) { return distance_to(tile->key, eye_) > seen_m; });
    std::vector<std::pair<double, const Occluder*>> occluders;
    for (const Tile* tile : chosen_) {
        for (const Occluder& occluder : tile->occluders.at(in_leaf ? 1 : 0)) {
            occluders.emplace_back(occluder.furthest_m(eye_), &occluder);
        }
    }
    std::ranges::sort(occluders, {}, [](const auto& entry) { return entry.first; });
    Skyline skyline(eye);
    auto next = occluders.begin();
    std::vector<const Tile*> seen;
    for (const Tile* tile : chosen_) {
        // A crag reaches beyond its tile.
        const double side_m = std::max(tile->half.x, tile->half.z) * 2;
        const Occluder whole{on_map(tile->middle) - Vec2{side_m, side_m} * 0.5, side_m,
                             tile->top_m};
        const double away_m = whole.nearest_m(eye_);
        for (; next != occluders.end() && next->first <= away_m; ++next) {
            skyline.raise(*next->second);
        }
        if (side_m > 1.2 * tile->key.side_m() || !skyline.hides(whole)) {
            seen.push_back(tile);
        }
    }
    chosen_ = std::move(seen);
}

double Landscape::stream(Vec3 from, std::chrono::steady_clock::time_point until) {
    const Vec2 eye = on_map(from);
    const std::vector<TileKey> wanted = look_from(eye);
    for (const TileKey key : wanted) {
        if (auto ahead = shaped_ahead_.extract(key)) {
            put_up(key, ahead.mapped());
        }
    }
    build_missing(wanted, until);
    double ready = 0;
    for (const TileKey key : wanted) {
        if (const auto tile = tiles_.find(key); tile != tiles_.end()) {
            tile->second.wanted = true;
            ++ready;
        }
    }
    std::erase_if(tiles_, [](const auto& entry) { return !entry.second.wanted; });
    for (auto& entry : tiles_) {
        entry.second.wanted = false;
    }

    chosen_.clear();
    for (const TileKey key : coarsest_round(eye, quality_.view_m)) {
        choose(key);
    }
    std::ranges::sort(chosen_, {}, [&](const Tile* tile) { return distance_to(tile->key, eye); });
    return ready / static_cast<double>(wanted.size());
}

void Landscape::draw(const View& view, const Program& program, TileLayer layer) const {
    int drawn = 0;
    for (const Tile* tile : chosen_) {
        const std::optional<Mesh>& mesh = tile->meshes.at(static_cast<std::size_t>(layer));
        const double seen_m =
            layer == TileLayer::bed ? 0.7 * grass_m[quality_.preset] : quality_.view_m;
        if (mesh && distance_to(tile->key, eye_) < seen_m && view.sees(tile->middle, tile->half)) {
            program.set("offset", view.from_eye(at_height(tile->key.corner(), 0)));
            mesh->draw();
            if (++drawn % tiles_in_batch == 0) {
                start_drawing();
            }
        }
    }
}

void Landscape::draw_grass(const View& view, const Program& program) const {
    for (const Tile* tile : chosen_) {
        for (std::size_t index = 0; index < tile->grass.size(); ++index) {
            const std::optional<Mesh>& mesh = tile->grass.at(index);
            const Occluder quarter = tile->key.quarter(index);
            const double near = 1 - quarter.nearest_m(eye_) / grass_m[quality_.preset];
            const Vec2 half{quarter.side_m / 2, quarter.side_m / 2};
            if (mesh && near > 0 &&
                view.sees(at_height(quarter.corner + half, tile->middle.y),
                          at_height(half * 1.1, tile->half.y + 1))) {
                program.set("offset", view.from_eye(at_height(tile->key.corner(), 0)));
                mesh->draw(near * near);
            }
        }
    }
}

void Landscape::gather(Scenery& scenery, const View& view, const GrowthState& growth) const {
    constexpr Vec3 tallest{12, 40, 12};
    for (const Tile* tile : chosen_) {
        if (!tile->planted.empty() && view.sees(tile->middle, tile->half + tallest)) {
            scenery.gather(tile->planted, tile->key.corner(), view, growth);
        }
    }
}

} // namespace ochre
