#include "render/scenery.hpp"

namespace ochre {
namespace {

Detail detail_of(double away_m, double size_m) {
    if (away_m < 12 + 1.8 * size_m) {
        return Detail::near;
    }
    return away_m < 30 + 4 * size_m ? Detail::middle : Detail::far;
}

/// Its size now, against the usual. What is about to be left out shrinks away.
float share_shown(const Planted& planted, Vec2 place, double away_m,
                  const GrowthState& conditions) {
    const double seen_m = planted.seen_m * std::sqrt(conditions.fineness);
    const double near = ramp(seen_m, 0.85 * seen_m, away_m);
    if (planted.kind == Planted::Kind::feature || near == 0) {
        return static_cast<float>(near);
    }
    if (std::ranges::any_of(conditions.trodden,
                            [&](const Capsule& patch) { return patch.gap_m(place) < 1.2; })) {
        return 0;
    }
    return static_cast<float>(
        near * (planted.kind == Planted::Kind::drift ? ramp(0.03, 0.5, conditions.snow_m) : 1));
}

} // namespace

Scenery::Batch& Scenery::batch_of(ModelId model, Detail detail, int leaf_stage) {
    auto& batches = batches_[detail];
    const std::size_t index = (model ? model.index + std::size_t{1} : 0) * leaf_stages + leaf_stage;
    batches.resize(std::max(batches.size(), index + 1));
    if (!batches[index]) {
        batches[index] = std::make_unique<Batch>(
            faceted(rigs_[model].in_leaf(detail, leaf_stage / (leaf_stages - 1.0))));
    }
    return *batches[index];
}

void Scenery::gather(std::span<const Planted> planted, Vec2 corner, const View& view,
                     const GrowthState& conditions) {
    const glm::vec3 offset = view.from_eye(at_height(corner, 0));
    for (const Planted& each : planted) {
        const glm::vec3 place = each.place + offset;
        const double away_m = glm::length(place);
        const Vec3 point = view.eye() + Vec3{place.x, place.y, place.z};
        const Rig& rig = rigs_[each.model];
        const double size_m = rig.size_m() * each.scale;
        float shown = share_shown(each, on_map(point), away_m, conditions);
        // What the eye is pushing through is pressed down, or one leaf would fill the picture.
        if (each.kind == Planted::Kind::undergrowth && rig.silhouette().top_m < 5) {
            const double half_m = rig.silhouette().waist.y * each.scale;
            shown *= static_cast<float>(
                mix(0.45, 1,
                    ramp(0.5 * half_m, half_m + 1.5, distance(on_map(point), on_map(view.eye())))));
        }
        if (shown < 0.05F || !view.sees(point + Vec3{0, 0.4 * size_m, 0}, 0.65 * size_m)) {
            continue;
        }
        // Each tree is a little earlier or later than the next.
        const double leaves = 1 - conditions.leaves_fallen * (1.25 + 0.25 * each.facing.x);
        const int stage =
            leaves < 1 && rig.silhouette().sheds_any
                ? static_cast<int>(std::lround(std::max(0.0, leaves) * (leaf_stages - 1)))
                : leaf_stages - 1;
        const bool drifts = each.kind == Planted::Kind::drift;
        const glm::vec2 facing =
            drifts ? glm::vec2(conditions.wind.x, conditions.wind.z) : each.facing;
        const double pressed_m =
            each.kind == Planted::Kind::undergrowth ? 0.6 * conditions.snow_m : 0;
        batch_of(each.model, detail_of(away_m / conditions.fineness, size_m), stage)
            .instances.push_back(
                {{place - glm::vec3(0, std::min(pressed_m, 0.4), 0), each.scale * shown},
                 // A plant's light is negative, which lets it sway.
                 {facing, rigs_.grows(each.model) ? -each.light : each.light, each.open},
                 each.slope});
    }
}

void Scenery::draw() {
    for (const auto& batches : batches_.values) {
        for (const std::unique_ptr<Batch>& batch : batches) {
            if (batch) {
                batch->mesh.draw_each(batch->instances);
                batch->instances.clear();
            }
        }
        start_drawing();
    }
}

} // namespace ochre
