#include "render/renderer.hpp"

#include "core/error.hpp"
#include "render/cast.hpp"
#include "render/high_passes.hpp"
#include "render/lighting.hpp"
#include "sim/queries/clouds.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

namespace ochre {
namespace {

/// The shaders' patterns repeat over this distance.
constexpr double pattern_m = 8192;
constexpr double gale_m_s = 14;
/// Drifts lie with the prevailing wind, and don't turn with the day's.
constexpr Vec2 drifting_wind{0.94, -0.34};
constexpr Size grain_size{256, 256};

void light(const Program& program, const Lighting& lighting) {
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

/// The land fades out sooner in thick air.
double seen_m(const Quality& quality, const Lighting& lighting) {
    return std::clamp(5.0 * lighting.seen_to, Quality::shortest_view_m, quality.view_m);
}

void mark_bare_ground(const Program& program, const View& view, std::span<const Capsule> bare) {
    // grass.vert has the same figure.
    constexpr std::size_t most_patches = 16;
    int count = 0;
    for (const Capsule& patch : bare) {
        if (count < static_cast<int>(most_patches) && patch.radius_m > 0.3 &&
            patch.gap_m(on_map(view.eye())) < 30) {
            const glm::vec3 from = view.from_eye(at_height(patch.from, 0));
            const glm::vec3 to = view.from_eye(at_height(patch.to, 0));
            program.set(fmt::format("bare[{}]", count).c_str(),
                        glm::vec4(from.x, from.z, to.x, to.z));
            program.set(fmt::format("bare_m[{}]", count).c_str(),
                        static_cast<float>(patch.radius_m));
            ++count;
        }
    }
    program.set("bare_count", count);
}

/// Specks and blotches of light and dark, which repeat.
std::string grain_pixels() {
    constexpr int side = grain_size.width;
    std::vector<double> tones(std::size_t{side} * side);
    Dice dice(0, "grain");
    for (const auto& [radius, count, depth] :
         {std::tuple{18, 160, 0.05}, {6, 1300, 0.08}, {2, 8000, 0.11}}) {
        for (int blot = 0; blot < count; ++blot) {
            const Cell middle{dice.whole(side, 2 * side), dice.whole(side, 2 * side)};
            const double tone = depth * dice.between(-1, 1);
            each_cell_near({1.0 * middle.x, 1.0 * middle.z}, radius, 1, [&](Cell at) {
                const double out = std::hypot(at.x - middle.x, at.z - middle.z) / (radius + 0.3);
                tones[at.z % side * side + at.x % side] += tone * ramp(1, 0.2, out);
            });
        }
    }
    std::string pixels;
    for (const double tone : tones) {
        pixels.append(
            3, static_cast<char>(packed_colour(glm::vec3(static_cast<float>(0.5 + 0.7 * tone))).r));
    }
    return pixels;
}

/// A crowd or a herd shares what a band would cost. All round the eye are counted, so that nobody's
/// look changes as it turns.
double coarseness_for(const Shot& shot) {
    constexpr double within_m = 80;
    constexpr double drawn_finely = 12;
    const auto crowd = std::ranges::count_if(shot.snapshot.figures, [&](const Figure& figure) {
        return figure.radius_m > 0.2 && distance(figure.position, shot.camera.eye) < within_m;
    });
    return std::clamp(static_cast<double>(crowd) / drawn_finely, 1.0, 4.0);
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

struct Renderer::Frame {
    const Staging& staging;
    Lighting lighting;
    Cast cast;
    GrowthState growth;
};

Renderer::Solids::Solids(const Path& shaders, std::string_view fragment, Preset preset)
    : plain(shaders, "solid", fragment, preset),
      grained(shaders, "solid", fragment, preset, {"GRAINED"}),
      faceted(shaders, "solid", fragment, preset, {"FACETED"}),
      planted(shaders, "solid", fragment, preset, {"FACETED", "PLANTED"}),
      skinned(shaders, "solid", fragment, preset, {"SKINNED"}),
      textured(shaders, "solid", fragment, preset, {"SKINNED", "TEXTURED"}) {}

Renderer::Programs::Programs(const Path& shaders, Preset preset)
    : solids(shaders, preset == Preset::high ? "lit" : "shade", preset),
      grass(shaders, "grass", preset == Preset::high ? "lit" : "shade", preset),
      water(shaders, "water", preset == Preset::high ? "water" : "shade", preset),
      cloud(shaders, "cloud", "shade", preset),
      sky(shaders, "sky", preset == Preset::high ? "sky" : "shade", preset) {
    if (preset == Preset::high) {
        casters.emplace(shaders, "depth", preset);
    }
}

Renderer::Renderer(const Content& content, const Path& assets, const Quality& quality, Warn warn)
    : shaders_(assets / "shaders"), warn_(std::move(warn)), rigs_(content), figures_(rigs_),
      unseen_(rigs_), scenery_(rigs_), grain_(grain_size, grain_pixels()) {
    set_quality(quality);
}

Renderer::~Renderer() = default;

void Renderer::set_quality(Quality quality) {
    quality_.view_m = std::clamp(quality.view_m, Quality::shortest_view_m, Quality::longest_view_m);
    if (quality.preset == Preset::low || high_fails_) {
        load_preset(Preset::low);
        return;
    }
    try {
        load_preset(Preset::high);
    } catch (const Error& error) {
        give_up_high(error.what());
    }
}

void Renderer::load_preset(Preset preset) {
    if (!programs_ || preset != quality_.preset) {
        // If a shader fails, the old preset stays whole.
        auto programs = std::make_unique<Programs>(shaders_, preset);
        high_passes_ = preset == Preset::high ? std::make_unique<HighPasses>(shaders_) : nullptr;
        programs_ = std::move(programs);
        quality_.preset = preset;
    }
}

void Renderer::give_up_high(std::string_view cause) {
    warn_(fmt::format("the high preset fails on this driver, so low is used. {}", cause));
    high_fails_ = true;
    load_preset(Preset::low);
}

double Renderer::prepare(const World& world, Vec3 eye, Budget budget) {
    if (!landscape_ || landscape_->setting() != world.setting) {
        landscape_.emplace(rigs_, world);
    }
    landscape_->set_quality(quality_);
    landscape_->keep_up(world.felled);
    landscape_->keep_up(world.fortune);
    return landscape_->stream(eye, std::chrono::steady_clock::now() + budget);
}

void Renderer::use(const Program& program, const Frame& frame, const View& view,
                   glm::vec4 waterline) const {
    program.use();
    program.set("to_screen", view.to_screen());
    program.set("offset", glm::vec3(0));
    program.set("seconds", static_cast<float>(std::fmod(frame.staging.seconds, 20 * full_turn)));
    program.set("view_m", static_cast<float>(seen_m(quality_, frame.lighting)));
    light(program, frame.lighting);
    if (high_passes_) {
        const Weather& weather = frame.staging.weather;
        const Vec3 eye = view.eye();
        program.set("anchor",
                    to_gl(Vec3{std::fmod(eye.x, pattern_m), 0, std::fmod(eye.z, pattern_m)}));
        program.set("wind",
                    to_gl(at_height(unit(weather.wind_m_s),
                                    std::min(0.1 + length(weather.wind_m_s) / gale_m_s, 1.3))));
        program.set("rain", static_cast<float>(ramp(0, 1, weather.rain_mm_h())));
        program.set("waterline", waterline);
        high_passes_->inform(program);
    }
}

void Renderer::draw_loose(const Triangles& triangles) {
    loose_.fill(triangles);
    loose_.draw();
}

void Renderer::draw_solids(const Solids& solids, const Frame& frame, const View& view,
                           glm::vec4 waterline) {
    // No snow lies on what moves.
    const auto draw_figures = [&](const Program& program, const auto& draw_with) {
        use(program, frame, view, waterline);
        program.set("season", glm::vec4(0));
        draw_with(figures_);
        if (&view != &frame.staging.view) {
            draw_with(unseen_);
        }
    };
    draw_figures(solids.skinned, [&](const Troupe& troupe) { troupe.draw_plain(solids.skinned); });
    if (figures_.has_textures() || unseen_.has_textures()) {
        draw_figures(solids.textured,
                     [&](const Troupe& troupe) { troupe.draw_textured(solids.textured); });
    }
    draw_figures(solids.plain, [](const Troupe& troupe) { troupe.draw_loose(); });
    if (!landscape_) {
        return;
    }
    use(solids.planted, frame, view, waterline);
    landscape_->gather(scenery_, view, frame.growth);
    scenery_.draw();
    use(solids.grained, frame, view, waterline);
    grain_.offer(grain_unit);
    solids.grained.set("grain", grain_unit);
    landscape_->draw(view, solids.grained, Landscape::TileLayer::near_ground);
    use(solids.plain, frame, view, waterline);
    landscape_->draw(view, solids.plain, Landscape::TileLayer::ground);
    start_drawing();
    use(solids.faceted, frame, view, waterline);
    landscape_->draw(view, solids.faceted, Landscape::TileLayer::faceted);
}

void Renderer::draw_shadows_and_mirror(const Frame& frame, const Camera& camera, Size size) {
    const View& view = frame.staging.view;
    unseen_.take(frame.cast.unseen);
    high_passes_->cast_shadows(view, direction(camera.yaw, camera.pitch), frame.lighting.to_light,
                               [&](const View& from_light) {
                                   if (programs_->casters) {
                                       draw_solids(*programs_->casters, frame, from_light);
                                   }
                               });
    high_passes_->mirror(view, frame.staging.world.land.terrain(), size,
                         [&](const View& mirrored, glm::vec4 waterline) {
                             draw_solids(programs_->solids, frame, mirrored, waterline);
                             use(programs_->cloud, frame, mirrored, {0, 0, 0, 1});
                             clouds_.draw();
                         });
}

void Renderer::draw_land(const Frame& frame) {
    const View& view = frame.staging.view;
    const Programs& programs = *programs_;
    const Program& plain = programs.solids.plain;
    // Near things first, so that less is painted over. The hand is in front of everything.
    use(plain, frame, view);
    plain.set("season", glm::vec4(0));
    glDepthRange(0, 0.05);
    draw_loose(frame.cast.hand);
    glDepthRange(0, 1);
    draw_solids(programs.solids, frame, view);
    if (landscape_) {
        use(plain, frame, view);
        plain.set("season", glm::vec4(0));
        landscape_->draw(view, plain, Landscape::TileLayer::bed);
        glDisable(GL_CULL_FACE);
        use(programs.water, frame, view);
        glEnable(GL_BLEND);
        landscape_->draw(view, programs.water, Landscape::TileLayer::water);
        glDisable(GL_BLEND);
        use(programs.grass, frame, view);
        mark_bare_ground(programs.grass, view, frame.growth.trodden);
        landscape_->draw_grass(view, programs.grass);
        glEnable(GL_CULL_FACE);
    }
}

Triangles Renderer::clouds_of(const Frame& frame) {
    const Staging& staging = frame.staging;
    Triangles clouds;
    add_clouds(clouds,
               clouds_round(staging.world, on_map(staging.view.eye()),
                            mix(13'000, 8000, staging.weather.cloud)),
               staging.view);
    return clouds;
}

void Renderer::draw(const World& world, Shot shot, Size size) {
    constexpr double long_shadow_m = 14;
    motions_.follow(shot.snapshot.figures, rigs_, shot.seconds);
    const View view(shot.camera, size);
    const Weather weather = weather_outdoors(world, view.eye());
    const Staging staging{world,
                          rigs_,
                          view,
                          shot.seconds,
                          weather,
                          high_passes_ ? long_shadow_m : 0,
                          high_passes_ ? 1 : coarseness_for(shot)};
    splashes_.watch(world, shot.snapshot, shot.seconds);
    footprints_.watch(world, shot.snapshot);
    Worn worn = worn_ground(staging);
    footprints_.add_to(worn.earth, staging);
    const Lighting lighting = lighting_of(world, weather, shot.snapshot, view, shot.seconds);
    const Frame frame{
        staging,
        lighting,
        cast_of(staging, shot, splashes_.puffs(), std::move(worn.earth), quality_.preset),
        {lighting.season.y, world.frost_at(on_map(view.eye())).snow_m, drifting_wind, worn.bare,
         high_passes_ ? 2.5 : 1}};
    figures_.take(frame.cast.solids);
    if (high_passes_) {
        clouds_.fill(clouds_of(frame));
    } else if (landscape_) {
        // On `high`, what is hidden may still cast a shadow, or be mirrored.
        landscape_->leave_out_hidden(view.eye(), lighting.season.y < 0.1F,
                                     seen_m(quality_, lighting));
    }

    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glDepthFunc(GL_LEQUAL);
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    const unsigned destination = current_frame();
    try {
        if (high_passes_) {
            draw_shadows_and_mirror(frame, shot.camera, size);
            high_passes_->begin(size);
        }
    } catch (const Error& error) {
        give_up_high(error.what());
        glBindFramebuffer(GL_FRAMEBUFFER, destination);
    }
    if (!high_passes_) {
        glViewport(0, 0, size.width, size.height);
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    draw_land(frame);
    if (!high_passes_) {
        start_drawing();
        clouds_.fill(clouds_of(frame));
    }
    use(programs_->cloud, frame, view);
    clouds_.draw();
    glDepthMask(GL_FALSE);
    use(programs_->sky, frame, view);
    draw_loose(sky_of(frame.lighting, weather, world.now, on_map(view.eye())));

    use(programs_->solids.plain, frame, view);
    programs_->solids.plain.set("season", glm::vec4(0));
    programs_->solids.plain.set("opaque", 0.0F);
    glEnable(GL_BLEND);
    draw_loose(frame.cast.blended);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
    if (high_passes_) {
        high_passes_->finish(destination);
    }
}

std::string Renderer::photograph(const World& world, const Shot& shot, Size size, int samples) {
    const Size large{size.width * samples, size.height * samples};
    const Canvas canvas(large);
    draw(world, shot, large);
    return averaged(canvas.pixels(), size, samples);
}

} // namespace ochre
