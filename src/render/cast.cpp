#include "render/cast.hpp"

#include "render/effects.hpp"
#include "render/happenings.hpp"
#include "render/murals.hpp"
#include "render/particles.hpp"
#include "render/precipitation.hpp"
#include "render/spoor.hpp"

namespace ochre {
namespace {

constexpr double shadows_within_m = 55;
/// Under true shadows, a blob is only the darkness where a thing meets the ground.
constexpr ForEach<Preset, double> blob_darkness{{0.42, 0.22}};

void add_plot_shadows(Triangles& to, const Staging& staging, double darkness) {
    each_cell_near(on_map(staging.view.eye()), shadows_within_m, plot_m, [&](Cell cell) {
        const Plot plot = staging.world.land.plot(cell);
        if (plot.feature != nullptr && !plot.crag && staging.view.sees(plot.base, 5)) {
            const Cylinder shape = plot.shape();
            add_shadow(to, staging, on_map(plot.base),
                       std::min(4.0, 1.5 * shape.radius + 0.25 * shape.height), darkness);
        }
    });
}

void add_weather(Triangles& to, const Staging& staging, const Camera& camera) {
    const Land& land = staging.world.land;
    const Vec2 here = on_map(camera.eye);
    if (camera.eye.y >= land.terrain().water_level(here) || land.water_depth(here) <= 0) {
        add_precipitation(to, staging.weather, staging.world, staging.view, staging.seconds);
    }
    if (is_lightning(staging.weather, staging.seconds)) {
        add_lightning(to, camera, staging.seconds);
    }
}

/// What is in the air goes to `airborne`, to be drawn over what lies on the ground.
void add_with_effects(Cast& cast, Triangles& airborne, const Staging& staging, const Shot& shot,
                      const Figure& figure) {
    const bool own = shot.first_person && figure.id == shot.snapshot.body;
    Triangles& to = own ? cast.hand : cast.solids.loose;
    const std::size_t first = to.size();
    const std::size_t first_actor = cast.solids.actors.size();
    own ? add_own_hand(to, staging, figure, shot.camera) : add_figure(cast.solids, staging, figure);
    if (const Cave* cave = staging.world.land.caves().over(on_map(figure.position))) {
        const double open = cave_mouth_light * cave->openness(on_map(figure.position));
        shade_from(to, first, open);
        for (Actor& actor : std::span(cast.solids.actors).subspan(first_actor)) {
            actor.open = static_cast<float>(open);
        }
    } else {
        add_breath(airborne, staging, figure,
                   own ? std::optional(direction(shot.camera.yaw, shot.camera.pitch))
                       : std::nullopt);
    }
    if (figure.light_m > 0) {
        add_fire(airborne, staging, figure, std::span(to).subspan(first));
    }
    add_wake(cast.blended, staging, figure);
}

} // namespace

Cast cast_of(const Staging& staging, const Shot& shot, std::span<const Puff> splashes,
             Triangles on_ground, Preset preset) {
    Cast cast{.blended = std::move(on_ground)};
    Triangles airborne;
    for (const Figure& figure : shot.snapshot.figures) {
        if (figure.fits) {
            Bodies ghost;
            add_figure(ghost, staging, figure);
            airborne.insert(airborne.end(), ghost.loose.begin(), ghost.loose.end());
            continue;
        }
        add_with_effects(cast, airborne, staging, shot, figure);
        if (shot.first_person && figure.id == shot.snapshot.body) {
            if (preset == Preset::high) {
                add_figure(cast.unseen, staging, figure);
            }
        } else if (figure.radius_m > 0 &&
                   distance(figure.position, shot.camera.eye) < shadows_within_m) {
            add_shadow(cast.blended, staging, on_map(figure.position), 2 * figure.radius_m,
                       blob_darkness[preset]);
        }
    }
    add_stock(cast.solids.loose, staging);
    add_murals(cast.solids.loose, staging);
    add_happenings(cast.blended, airborne, staging);
    add_plumes(airborne, staging);
    add_spoor(cast.blended, staging.world, staging.view);
    add_plot_shadows(cast.blended, staging, blob_darkness[preset]);
    for (const std::span<const Puff> puffs : {splashes, std::span(shot.puffs)}) {
        for (const Puff& puff : puffs) {
            add_puff(airborne, puff, staging.view, staging.weather.wind_m_s);
        }
    }
    for (const Puff& splash : splashes) {
        add_ring(cast.blended, staging.view.from_eye(splash.place), 1.5 * splash.size,
                 splash.age_s / lifetime_s(splash.kind));
    }
    cast.blended.insert(cast.blended.end(), airborne.begin(), airborne.end());
    add_weather(cast.blended, staging, shot.camera);
    return cast;
}

} // namespace ochre
