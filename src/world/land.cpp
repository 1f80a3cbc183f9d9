#include "world/land.hpp"

#include "world/noise.hpp"
#include <span>

namespace ochre {
namespace {

constexpr double plot_ha = plot_m * plot_m / 10'000;

/// Neighbours in a row get neighbouring slots.
std::uint64_t hash_of(Cell cell) {
    return scramble(cell.z) + cell.x;
}

} // namespace

Land::Land(const Content& content, Terrain terrain, BiomeId only, const Felled& felled,
           const ForcedWeather* forced_weather, const Replanted* replanted)
    : biomes_(content.all<Biome>()), plants_(content.all<Plant>()),
      deposits_(content.all<Deposit>()), felled_(felled), replanted_(replanted),
      terrain_(std::move(terrain)), weather_model_(terrain_, forced_weather), caves_(terrain_),
      only_(only), candidates_(biomes_.entries.size()),
      patches_(std::size_t{cached_patches} * cached_patches), goings_(going_patches) {
    const auto add_all = [&](const auto& catalog) {
        for (const Feature& feature : catalog) {
            for (const BiomeId biome : feature.biomes) {
                candidates_[biome.index].push_back({&feature, hash_text(feature.id)});
            }
        }
    };
    add_all(content.all<Plant>());
    add_all(content.all<Deposit>());
    for (const Model& model : content.all<Model>()) {
        sheds_.push_back(
            std::ranges::any_of(model.parts, [](const auto& part) { return part.second.sheds; }));
    }
    for (const LandmarkPlan& plan : terrain_.spec().sculpting.landmarks) {
        const LandmarkId kind = content.find<Landmark>(plan.id);
        landmarks_.push_back(kind ? &content[kind] : nullptr);
    }
}

Cover Land::cover(Vec2 point, const Relief& relief) const {
    return only_ ? Cover{&biomes_[only_], &biomes_[only_]} : cover_for(biomes_, point, relief);
}

inline Plot& Land::plot_slot(Cell cell) const {
    const auto along = [](std::int32_t at) {
        return static_cast<std::uint32_t>(at) / patch_plots % cached_patches;
    };
    auto& patch = patches_[along(cell.z) * cached_patches + along(cell.x)];
    if (!patch) {
        patch = std::make_unique<Patch>();
    }
    return slot_in(*patch, cell);
}

void Land::forget(Cell cell) const {
    plot_slot(cell).known = false;
    going_slot(cell).known = false;
    obstacles_.forget(hash_of(cell));
    tagged_.forget(
        window_slot(cell_of(centre_of(cell, plot_m), block_plots * plot_m), tagged_side));
}

const Plot& Land::plot(Cell cell) const {
    Plot& found = plot_slot(cell);
    if (!found.known) {
        found = set_down(survey(cell));
    }
    return found;
}

Cylinder Land::obstacle(Cell cell) const {
    return obstacles_.get(cell, hash_of(cell), [&] { return sown(cell).shape(); });
}

double Land::sounding(Vec2 point) const {
    const Cell cell = cell_of(point, 1);
    return soundings_.get(cell, hash_of(cell),
                          [&] { return terrain_.bed_depth(centre_of(cell, 1)); });
}

Land::Tagged Land::tags_in(Cell block) const {
    Tagged tags;
    for (int i = 0; i < block_plots * block_plots; ++i) {
        const Feature* feature = standing({block.x * block_plots + i % block_plots,
                                           block.z * block_plots + i / block_plots})
                                     .feature;
        for (const TagId own :
             feature != nullptr ? std::span(feature->tags) : std::span<const TagId>()) {
            const auto known = std::ranges::find(tags, own, &Tagged::value_type::first);
            (known != tags.end() ? *known : tags.emplace_back(own, 0)).second |= std::uint64_t{1}
                                                                                 << i;
        }
    }
    return tags;
}

std::uint64_t Land::plots_with(Cell block, TagId tag) const {
    const Tagged& tags =
        tagged_.get(block, window_slot(block, tagged_side), [&] { return tags_in(block); });
    const auto known = std::ranges::find(tags, tag, &Tagged::value_type::first);
    return known != tags.end() ? known->second : 0;
}

Plot Land::survey(Cell cell) const {
    Plot found = standing(cell);
    static_cast<Going&>(found) = going(cell);
    const Vec2 centre = centre_of(cell, plot_m);
    const Relief middle = terrain_.relief(centre);
    const Cover here = cover(centre, middle);
    const double grass = here.mixed(&Biome::tufts_per_m2) * here.mixed(&Biome::tuft_height_m);
    weigh_undergrowth(found, centre, middle, here);
    found.solid = found.feature != nullptr && found.feature->solid;
    if (found.solid && !felled_.contains(cell)) {
        // Whoever asks of the going here is about to ask what is in the way.
        obstacles_.get(cell, hash_of(cell), [&] { return found.shape(); });
    }
    found.cover = static_cast<float>(
        middle.to_water_m < 3
            ? 0
            : std::min(1.0,
                       0.5 * grass +
                           (found.feature != nullptr && found.feature->height_m > 0.6 ? 0.6 : 0)));
    going_slot(cell) = static_cast<const Tread&>(found);
    return found;
}

Land::Lie Land::lie_at(Vec2 point, const Relief& relief, const Cover& cover,
                       const Biome& biome) const {
    return {woodland(point, relief, cover),
            ramp(16, 6, std::min(relief.to_water_m, 2 * relief.rill.to_edge_m())),
            ramp(biome.tree_line_m * 1.3, biome.tree_line_m, relief.above_valley()) *
                (1 - 0.5 * relief.footing.sand),
            ramp(20, 50, relief.above_valley()), relief.footing.stony()};
}

bool Land::is_in_patch(const Candidate& candidate, Vec2 point) const {
    const auto& [feature, key] = candidate;
    const TerrainSpec& spec = terrain_.spec();
    return (feature->patch_m == 0 || noise(spec.seed ^ key, point, feature->patch_m) > 0.3) &&
           (feature->country_m == 0 || !spec.countries ||
            noise(scramble(spec.seed ^ key), point, feature->country_m) > 0.25);
}

double Land::usual_per_ha(TagId tag, Vec2 point) const {
    const Relief relief = terrain_.relief(point);
    const Cover here = cover(point, relief);
    const Lie lie = lie_at(point, relief, here, *here.first);
    double sum = 0;
    for (const Candidate& candidate : candidates_[biomes_.id_of(*here.first).index]) {
        if (relief.to_water_m >= 1 && contains(candidate.feature->tags, tag) &&
            is_in_patch(candidate, point)) {
            sum += lie.per_ha(*candidate.feature);
        }
    }
    return sum;
}

const Feature* Land::choose(Vec2 point, const Relief& relief, Dice& dice) const {
    const Cover here = cover(point, relief);
    const Biome& biome = dice.chance(here.share) ? *here.second : *here.first;
    const Lie lie = lie_at(point, relief, here, biome);

    // Each feature rolls for itself, so a mod that adds one moves none of the others.
    const std::uint64_t plot_key = dice.bits();
    const Feature* winner = nullptr;
    double best = 1;
    for (const Candidate& candidate : candidates_[biomes_.id_of(biome).index]) {
        const double roll = Dice(plot_key ^ candidate.key, "feature").fraction();
        if (const double chance = lie.per_ha(*candidate.feature) * plot_ha;
            roll < best * chance && is_in_patch(candidate, point)) {
            best = roll / chance;
            winner = candidate.feature;
        }
    }
    return winner;
}

const Feature* Land::choose_by(const SitedLandmark& site, Vec2 point, const Relief& relief,
                               Dice& dice) const {
    const Landmark& kind = *site.kind;
    const double own = site.share_of(point);
    const double out = distance(point, site.centre) / site.shape.radius_m;
    for (const auto& [name, strewn] : kind.strewn) {
        if (dice.chance(std::max(own, 0.5 * ramp(1.1, 0.7, out)) * strewn.per_ha * plot_ha)) {
            return drawn({strewn.plant, strewn.deposit});
        }
    }
    return dice.chance(own * kind.bare) ? nullptr : choose(point, relief, dice);
}

Plot Land::find_in(const Cave& cave, Cell cell) const {
    const auto room = std::ranges::find_if(cave.passage, [&](const Hollow& each) {
        return each.has_find && cell_of(each.place, plot_m) == cell;
    });
    Plot plot;
    double least = 1e9;
    for (const Deposit& deposit : deposits_) {
        const double roll =
            Dice(cave.key, "find", cell.x, cell.z, hash_text(deposit.id)).fraction();
        if (room != cave.passage.end() && !deposit.solid && roll < least * deposit.in_caves) {
            least = roll / deposit.in_caves;
            plot.feature = &deposit;
            plot.base = at_height(room->place, 0);
        }
    }
    return plot;
}

const Feature* Land::drawn(const DrawnPlot& plot) const {
    const Feature* feature = plot.deposit ? &deposits_[plot.deposit] : nullptr;
    feature = plot.plant ? &plants_[plot.plant] : feature;
    // One whose mod is missing has no model.
    return feature != nullptr && feature->model ? feature : nullptr;
}

Plot Land::set_down(Plot plot) const {
    plot.base.y = plot.feature != nullptr ? terrain_.ground(on_map(plot.base)) : 0;
    return plot;
}

Plot Land::scatter(Cell cell) const {
    return set_down(standing(cell));
}

Plot Land::untouched(Cell cell) const {
    return set_down(sown(cell));
}

Plot Land::standing(Cell cell) const {
    if (const Cave* cave = caves_.over(centre_of(cell, plot_m))) {
        return find_in(*cave, cell);
    }
    Plot plot = sown(cell);
    if (plot.feature == nullptr) {
        return plot;
    }
    const Cave* cave = caves_.near(on_map(plot.base), 40);
    if (cave != nullptr && (distance(on_map(plot.base), cave->centre) < cave->radius_m + 7 ||
                            distance(on_map(plot.base), cave->mouth()) < 36)) {
        return {};
    }
    if (felled_.contains(cell)) {
        plot.feature = plot.feature->stump ? &plants_[plot.feature->stump] : nullptr;
    }
    return plot;
}

Plot Land::sown(Cell cell) const {
    // The margin leaves room for the widest feature, and for a body to pass between two.
    constexpr double leeway_m = plot_m / 2 - 1.9;
    Dice dice(terrain_.spec().seed, "plot", cell.x, cell.z);
    const Vec2 point = centre_of(cell, plot_m) +
                       Vec2{dice.between(-leeway_m, leeway_m), dice.between(-leeway_m, leeway_m)};
    const Relief relief = terrain_.relief(point);
    const bool dry = relief.to_water_m >= 1 && relief.rill.to_edge_m() > 0.8;
    const bool open = dry && distance(point, terrain_.start().place) >= 10;
    const std::optional<SitedLandmark> site = landmark_by(point);
    if (site && cell_of(site->centre, plot_m) == cell) {
        const Strewn& centrepiece = site->kind->centrepiece;
        return {.feature = drawn({centrepiece.plant, centrepiece.deposit}),
                .base = at_height(site->centre, 0)};
    }
    const Feature* feature = nullptr;
    if (open) {
        feature = site ? choose_by(*site, point, relief, dice) : choose(point, relief, dice);
    }
    const auto& plots = terrain_.spec().drawing.plots;
    if (const auto own = plots.find(cell);
        own != plots.end() && (open || (dry && terrain_.spec().version > 1))) {
        feature = drawn(own->second);
    }
    if (replanted_ != nullptr && !replanted_->empty() && replanted_->contains(cell)) {
        feature = dry ? drawn(replanted_->at(cell)) : nullptr;
    }
    if (feature == nullptr) {
        return {};
    }
    // On sculpted land, trees are of all ages.
    const double spread = terrain_.spec().sculpting && feature->stump ? 0.45 : 0.3;
    return {.feature = feature,
            .base = at_height(point, 0),
            .scale = dice.between(1 - spread, 1 + spread)};
}

Going Land::take_levels(Cell cell) const {
    const Vec2 centre = centre_of(cell, plot_m);
    const Relief middle = terrain_.relief(centre);
    const Cave* cave = caves_.near(centre, plot_m);
    Going going{.known = true,
                .deep = middle.to_water_m < -longest_swim_m,
                .wet = middle.to_water_m < 0.75 * plot_m,
                .crag = cave != nullptr};
    const double height = middle.ground_or_water();
    constexpr double half = plot_m / 2;
    double sunk_m = 0;
    for (const Vec2 offset :
         {Vec2{half, half}, Vec2{-half, half}, Vec2{half, -half}, Vec2{-half, -half}}) {
        const double rise_m =
            std::max(terrain_.relief(centre + offset).ground, middle.water) - height;
        going.steep = going.steep || std::abs(rise_m) >= 0.75 * steepest_walk * length(offset);
        sunk_m += rise_m / 4;
    }
    going.drift = static_cast<std::uint8_t>(std::lround(drift_of(sunk_m))) & 3U;
    // What is steep beside a passage is inside the rock.
    going.steep = going.steep && (cave == nullptr || cave->to_passage_m(centre) > 6);
    going_slot(cell) = {going};
    return going;
}

double Land::woodland(Vec2 point, const Relief& relief, const Cover& cover) const {
    const double tree_line_m = cover.mixed(&Biome::tree_line_m);
    const double wooded = cover.mixed(&Biome::wooded);
    const double low = ramp(tree_line_m, tree_line_m / 2, relief.above_valley());
    if (low == 0 || wooded == 0) {
        return 0;
    }
    const double stands =
        terrain_.noise_of(20, point, 300) + 0.35 * terrain_.noise_of(21, point, 60);
    const double clearing = ramp(45, 120, distance(point, terrain_.start().place));
    const std::optional<LandmarkSite> site = terrain_.landmark_by(point);
    return low * clearing * (site ? 1 - site->glade_at(point) : 1) *
           ramp(-0.2, 0.2, stands + 1.6 * (wooded - 0.5)) * ramp(4, 22, relief.to_water_m) *
           (1 - 0.8 * std::max({relief.footing.bog, relief.footing.stones, relief.footing.sand}));
}

double Land::surface_under(Vec3 point) const {
    const double ground = terrain_.ground(on_map(point));
    const Plot& here = plot_at(on_map(point));
    if (const Cave* cave = here.crag ? caves_.over(on_map(point)) : nullptr) {
        const double top = ground + cave->top_m(on_map(point));
        return top <= point.y ? top : ground;
    }
    if (here.solid) {
        const Cylinder solid = here.shape();
        const double top = solid.base.y + solid.height;
        if (top <= point.y && distance(on_map(point), on_map(solid.base)) <= solid.radius) {
            return std::max(top, ground);
        }
    }
    return ground;
}

bool Land::is_in_crag(Vec3 point) const {
    const Cave* cave = caves_.over(on_map(point));
    if (cave == nullptr) {
        return false;
    }
    const double height = point.y - terrain_.ground(on_map(point));
    return height >= cave->roof_m(on_map(point)) && height < cave->top_m(on_map(point));
}

double Land::water_depth(Vec2 point) const {
    const Relief relief = terrain_.relief(point);
    return std::max(0.0, relief.water - relief.ground);
}

} // namespace ochre
