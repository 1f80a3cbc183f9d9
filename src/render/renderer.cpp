#include "render/renderer.hpp"

#include "render/figures.hpp"
#include "render/heavens.hpp"
#include "render/precipitation.hpp"
#include "render/spoor.hpp"

#include <epoxy/gl.h>

namespace ochre {
namespace {

constexpr double shadows_within_m = 70;

void light(const Program& program, const Lighting& lighting, const View& view, double seconds) {
    program.use();
    program.set("to_screen", view.to_screen());
    program.set("offset", glm::vec3(0));
    program.set("seconds", static_cast<float>(std::fmod(seconds, 20 * full_turn)));
    program.set("to_sun", lighting.to_sun);
    program.set("to_light", lighting.to_light);
    program.set("direct_light", lighting.direct_light);
    program.set("sky_light", lighting.sky_light);
    program.set("zenith", lighting.zenith);
    program.set("horizon", lighting.horizon);
    program.set("sun_glow", lighting.sun_glow);
    program.set("fires[0]", lighting.fires[0]);
    program.set("fires[1]", lighting.fires[1]);
    program.set("fire_light", lighting.fire_light);
    program.set("seen_to", lighting.seen_to);
    program.set("season", lighting.season);
    program.set("murk", lighting.murk);
    program.set("opaque", 1.0F);
}

/// The frame's own triangles, by how they are drawn.
struct Cast {
    Triangles hand;
    Triangles solids;
    Triangles blended;
};

Cast cast_of(const Staging& staging, const Shot& shot) {
    Cast cast;
    const Vec3 eye = shot.camera.eye;
    for (const Figure& figure : shot.snapshot.figures) {
        if (figure.fits) {
            add_figure(cast.blended, staging, figure);
            continue;
        }
        const bool own = shot.first_person && figure.id == shot.snapshot.body;
        Triangles& to = own ? cast.hand : cast.solids;
        const std::size_t first = to.size();
        own ? add_own_hand(to, staging, figure, shot.camera) : add_figure(to, staging, figure);
        if (const Cave* cave = staging.world.land.caves().over(on_map(figure.position))) {
            shade_from(to, first, 0.8 * cave->openness(on_map(figure.position)));
        }
        if (!own && figure.radius_m > 0 && distance(figure.position, eye) < shadows_within_m) {
            add_shadow(cast.blended, staging, on_map(figure.position), 2 * figure.radius_m);
        }
    }
    add_stock(cast.solids, staging);
    add_spoor(cast.blended, staging.world, staging.view);
    each_cell_near(on_map(eye), shadows_within_m, plot_m, [&](Cell cell) {
        const Plot plot = staging.world.land.plot(cell);
        if (plot.feature != nullptr && staging.view.sees(plot.base, 5)) {
            const Cylinder shape = plot.shape();
            add_shadow(cast.blended, staging, on_map(plot.base),
                       1.5 * shape.radius + 0.3 * shape.height);
        }
    });
    return cast;
}

std::string averaged(const std::string& large, Size size, int samples) {
    std::vector<int> sums(std::size_t{3} * size.width * size.height);
    const std::size_t large_width = static_cast<std::size_t>(size.width) * samples;
    for (std::size_t byte = 0; byte < large.size(); ++byte) {
        const std::size_t x = byte / 3 % large_width / samples;
        const std::size_t y = byte / 3 / large_width / samples;
        sums[3 * (y * size.width + x) + byte % 3] += static_cast<unsigned char>(large[byte]);
    }
    std::string small(sums.size(), '\0');
    std::ranges::transform(sums, small.begin(),
                           [&](int sum) { return static_cast<char>(sum / (samples * samples)); });
    return small;
}

} // namespace

Renderer::Renderer(const Content& content, const Path& assets)
    : rigs_(content), solid_(assets / "shaders", "solid"), grass_(assets / "shaders", "grass"),
      water_(assets / "shaders", "water"), cloud_(assets / "shaders", "cloud"),
      sky_(assets / "shaders", "sky") {}

double Renderer::prepare(const World& world, Vec3 eye, Budget budget) {
    if (!landscape_ || landscape_->setting() != world.setting) {
        landscape_.emplace(rigs_, world);
    }
    landscape_->keep_up(world.felled);
    return landscape_->stream(on_map(eye), std::chrono::steady_clock::now() + budget);
}

void Renderer::draw_loose(const Triangles& triangles) {
    loose_.fill(triangles);
    loose_.draw();
}

void Renderer::drift_clouds(const Weather& weather, Turns now) {
    constexpr double faster_aloft = 2.5;
    const Turns span = std::clamp(now - std::exchange(drifted_to_, now), Turns{}, one_hour);
    cloud_drift_ = cloud_drift_ + weather.wind_m_s * (faster_aloft * in_seconds(span));
}

void Renderer::draw(const World& world, const Shot& shot, Size size) {
    const View view(shot.camera, size);
    const Weather weather = world.land.skies().weather(world.now, view.eye());
    const Lighting lighting = lighting_of(world, weather, shot.snapshot, view, shot.seconds);
    const auto use = [&](const Program& program) { light(program, lighting, view, shot.seconds); };
    Cast cast = cast_of({world, rigs_, view, shot.seconds}, shot);

    glViewport(0, 0, size.width, size.height);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);

    // Near things first, so that less is painted over. The hand is in front of everything.
    use(solid_);
    solid_.set("season", glm::vec4(0));
    glDepthRange(0, 0.05);
    draw_loose(cast.hand);
    glDepthRange(0, 1);
    draw_loose(cast.solids);
    solid_.set("season", lighting.season);
    if (landscape_) {
        landscape_->draw_solids(view, solid_);
        solid_.set("season", glm::vec4(0));
        landscape_->draw_beds(view, solid_);
        glDisable(GL_CULL_FACE);
        use(water_);
        glEnable(GL_BLEND);
        landscape_->draw_water(view, water_);
        glDisable(GL_BLEND);
        use(grass_);
        landscape_->draw_grass(view, grass_);
        glEnable(GL_CULL_FACE);
    }

    Triangles clouds;
    drift_clouds(weather, world.now);
    const Vec3 floor =
        at_height(on_map(view.eye()), world.land.terrain().water_level(on_map(view.eye())));
    add_clouds(clouds,
               clouds_near(world.setting.terrain.seed, cloud_drift_, weather.cloud, floor,
                           mix(13'000, 8000, weather.cloud)),
               view);
    use(cloud_);
    draw_loose(clouds);
    glDepthMask(GL_FALSE);
    use(sky_);
    draw_loose(sky_of(lighting, weather, world.now, on_map(view.eye())));

    if (lighting.murk.w == 0) {
        add_precipitation(cast.blended, weather, world.land.caves().near(on_map(view.eye()), 20),
                          view, shot.seconds);
    }
    if (is_lightning(weather, shot.seconds)) {
        add_lightning(cast.blended, shot.camera, shot.seconds);
    }
    use(solid_);
    solid_.set("season", glm::vec4(0));
    solid_.set("opaque", 0.0F);
    glEnable(GL_BLEND);
    draw_loose(cast.blended);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

std::string Renderer::photograph(const World& world, const Shot& shot, Size size, int samples) {
    const Size large{size.width * samples, size.height * samples};
    const Canvas canvas(large);
    draw(world, shot, large);
    return averaged(canvas.pixels(), size, samples);
}

} // namespace ochre
