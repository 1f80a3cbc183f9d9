#include "render/effects.hpp"

#include "render/particles.hpp"

namespace ochre {
namespace {

constexpr double breath_shows_c = 4;
constexpr double breath_seen_m = 35;
constexpr double water_seen_m = 60;
constexpr double sparks_seen_m = 45;
constexpr std::size_t most_splashes = 16;

/// None over land or ice.
std::optional<double> open_water_at(const World& world, Vec3 point) {
    const Vec2 place = on_map(point);
    if (!world.land.going_at(place).wet || world.land.water_depth(place) <= 0 ||
        world.frost_at(place).is_frozen()) {
        return std::nullopt;
    }
    return world.land.terrain().water_level(place);
}

} // namespace

void add_fire(Triangles& to, const Staging& staging, const Figure& figure,
              std::span<const Vertex> drawn) {
    Bounds flame;
    for (const Vertex& vertex : drawn) {
        if (vertex.normal.w > 0) {
            flame.add(vertex.position);
        }
    }
    if (flame.longest() <= 0) {
        return;
    }
    const glm::vec3 heart = flame.middle();
    const Vec3 place = staging.view.eye() + Vec3{heart.x, heart.y, heart.z};
    // By the reach of its light, since the flames' own size flickers.
    const double size = figure.held ? 0.22 : std::min(figure.light_m * figure.light_m / 280, 1.2);
    const bool sheltered = staging.world.land.caves().over(on_map(place)) != nullptr;
    const Vec2 wind = sheltered ? Vec2{} : staging.weather.wind_m_s;
    const auto stream = [&](PuffKind kind, double period_s, double share) {
        add_stream(to, {kind, place, staging.seconds, size, figure.id.index}, period_s,
                   staging.view, wind, share);
    };
    const std::size_t smoke = to.size();
    stream(PuffKind::smoke, 0.3, 0.07);
    // What is blended is lit as if in the open.
    for (Vertex& vertex : std::span(to).subspan(sheltered ? smoke : to.size())) {
        vertex.colour /= glm::u8vec4(4, 5, 6, 2);
    }
    add_blob(to, heart, 0.9 * size, {1, 0.6F, 0.2F}, 0.4 + 0.06 * sine(staging.seconds * 11), true);
    if (glm::length(heart) < sparks_seen_m) {
        stream(PuffKind::sparks, 0.22, 0.05);
    }
}

void add_breath(Triangles& to, const Staging& staging, const Figure& figure,
                std::optional<Vec3> gaze) {
    const std::optional<glm::vec3> mouth = staging.rigs[figure.model].mouth();
    // In the other clips the head is away from its place at rest.
    const bool upright = figure.clip == "idle" || figure.clip == "walk" || figure.clip == "run";
    if (staging.weather.temperature_c > breath_shows_c || !mouth || !upright ||
        figure.radius_m <= 0 || distance(figure.position, staging.view.eye()) > breath_seen_m) {
        return;
    }
    const double period_s = figure.clip == "run" ? 1.5 : 3.4;
    const double seconds = staging.seconds + 0.7 + 1.3 * figure.id.index;
    const double age_s = std::fmod(seconds, period_s);
    const double size = gaze ? 0.7 : std::clamp(0.75 * mouth->y * figure.scale, 0.3, 2.0);
    const Vec3 ahead = gaze.value_or(figure.facing);
    const Vec3 from =
        gaze ? staging.view.eye() + ahead * 0.55 - Vec3{0, 0.22, 0}
             : figure.position + (ahead * mouth->x + Vec3{0, mouth->y, 0}) * figure.scale;
    add_puff(to,
             {PuffKind::breath, from + ahead * (0.35 * size * std::sqrt(age_s)), age_s, size,
              static_cast<std::uint64_t>(floor_of(seconds / period_s))},
             staging.view, staging.weather.wind_m_s, gaze ? 0.4 : 1);
}

void add_wake(Triangles& to, const Staging& staging, const Figure& figure) {
    if (distance(figure.position, staging.view.eye()) > water_seen_m ||
        !staging.view.sees(figure.position, 4)) {
        return;
    }
    const std::optional<double> level = open_water_at(staging.world, figure.position);
    const double reach_m = staging.rigs[figure.model].size_m() * figure.scale;
    if (!level || figure.position.y > *level + 0.05 || figure.position.y + reach_m < *level) {
        return;
    }
    const Vec3 place = at_height(on_map(figure.position), *level);
    for (const double lag : {0.0, 0.5}) {
        const double through = std::fmod(staging.seconds / 2 + lag + 0.618 * figure.id.index, 1);
        add_ring(to,
                 staging.view.from_eye(place - figure.facing * (0.8 * figure.speed_m_s * through)),
                 0.4 + 0.7 * reach_m, through);
    }
    if (figure.speed_m_s > 0.3) {
        add_stream(to,
                   {PuffKind::splash, place, staging.seconds,
                    std::min(0.35 + 0.12 * figure.speed_m_s, 1.0), figure.id.index},
                   0.3, staging.view, {}, 0.25);
    }
}

void add_plumes(Triangles& to, const Staging& staging) {
    constexpr double seen_m = 2500;
    struct Stream {
        PuffKind kind = PuffKind::steam;
        double size = 1;
        double period_s = 1;
        double share = 0;
    };
    constexpr ForEach<Plume, Stream> streams{{{{},
                                               {PuffKind::steam, 3.2, 0.9, 0.15},
                                               {PuffKind::steam, 1.7, 0.6, 0.15},
                                               {PuffKind::smoke, 14, 0.5, 0.3},
                                               {PuffKind::birds, 1.2, 1.5, 0.12}}}};
    const Land& land = staging.world.land;
    land.each_landmark_near(
        on_map(staging.view.eye()), seen_m, [&](const LandmarkSite& site, const Landmark& kind) {
            const Stream& stream = streams[kind.plume];
            const Vec3 source = at_height(site.pool(), land.rough_height(site.pool()) +
                                                           (kind.plume == Plume::birds ? 14 : 0.5));
            add_stream(to, {stream.kind, source, staging.seconds, stream.size, site.key},
                       stream.period_s, staging.view, staging.weather.wind_m_s * 0.4, stream.share);
        });
}

void Splashes::watch(const World& world, const Snapshot& snapshot, double seconds) {
    const double passed_s = seconds - std::exchange(seconds_, seconds);
    for (Puff& puff : puffs_) {
        puff.age_s += passed_s;
    }
    std::erase_if(puffs_, [](const Puff& puff) {
        return puff.age_s < 0 || puff.age_s > lifetime_s(puff.kind);
    });
    std::set<EntityId> aloft;
    for (const Figure& figure : snapshot.figures) {
        if (!figure.id || distance(figure.position, snapshot.eye) > water_seen_m) {
            continue;
        }
        const std::optional<double> level = open_water_at(world, figure.position);
        if (figure.falling && (!level || figure.position.y > *level + 0.1)) {
            aloft.insert(figure.id);
        } else if (level && figure.position.y <= *level + 0.1 && aloft_.contains(figure.id) &&
                   puffs_.size() < most_splashes) {
            puffs_.push_back({PuffKind::splash, at_height(on_map(figure.position), *level), 0,
                              world.creatures.has(figure.id) ? 1.4 : 0.7, figure.id.index});
        }
    }
    aloft_ = std::move(aloft);
}

} // namespace ochre
