#include "render/renderer.hpp"

#include "core/error.hpp"
#include "render/cast.hpp"
#include "render/heavens.hpp"
#include "render/high_passes.hpp"
#include "sim/queries/clouds.hpp"
#include "sim/queries/nearby.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

namespace ochre {
namespace {

/// The shaders' patterns repeat over this distance.
constexpr double pattern_m = 8192;
constexpr double gale_m_s = 14;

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

/// No grass grows on the nearest floors, beds and hearths.
void mark_bare_ground(const Program& program, const Staging& staging) {
    // grass.vert has the same figure.
    constexpr std::size_t most_patches = 8;
    constexpr double within_m = 30;
    const World& world = staging.world;
    std::vector<std::pair<double, glm::vec3>> patches;
    each_near(world, Layer::structures, on_map(staging.view.eye()), within_m,
              [&](EntityId id, double apart) {
                  const Structure& kind = world.content[world.built[id].structure];
                  if (kind.room.radius_m > 0 || kind.bed_clo > 0 || kind.burns_h > 0) {
                      const glm::vec3 middle = staging.view.from_eye(world.bodies[id].origin);
                      patches.emplace_back(apart - 4 * kind.radius_m,
                                           glm::vec3(middle.x, kind.radius_m + 0.2, middle.z));
                  }
              });
    std::ranges::stable_sort(patches, {}, [](const auto& patch) { return patch.first; });
    patches.resize(std::min(patches.size(), most_patches));
    program.set("bare_count", static_cast<int>(patches.size()));
    for (std::size_t i = 0; i < patches.size(); ++i) {
        program.set(fmt::format("bare[{}]", i).c_str(), patches[i].second);
    }
}

/// A crowd shares what a band would cost. All round the eye are counted, so that nobody's look
/// changes as it turns.
double coarseness_for(const Shot& shot) {
    constexpr double within_m = 80;
    constexpr double drawn_finely = 12;
    const auto crowd = std::ranges::count_if(shot.snapshot.figures, [&](const Figure& figure) {
        return figure.dress.skin && distance(figure.position, shot.camera.eye) < within_m;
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
};

Renderer::Programs::Programs(const Path& shaders, Preset preset)
    : solid(shaders, "solid", preset == Preset::high ? "lit" : "shade", preset),
      grass(shaders, "grass", preset == Preset::high ? "lit" : "shade", preset),
      water(shaders, preset == Preset::high ? "plain" : "water",
            preset == Preset::high ? "water" : "shade", preset),
      cloud(shaders, "cloud", "shade", preset),
      sky(shaders, "sky", preset == Preset::high ? "sky" : "shade", preset) {}

Renderer::Renderer(const Content& content, const Path& assets, const Quality& quality, Warn warn)
    : shaders_(assets / "shaders"), warn_(std::move(warn)), rigs_(content) {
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
    return landscape_->stream(on_map(eye), std::chrono::steady_clock::now() + budget);
}

void Renderer::use(const Program& program, const Frame& frame, const View& view) const {
    program.use();
    program.set("to_screen", view.to_screen());
    program.set("offset", glm::vec3(0));
    program.set("seconds", static_cast<float>(std::fmod(frame.staging.seconds, 20 * full_turn)));
    program.set("view_m", static_cast<float>(quality_.view_m));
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
        high_passes_->inform(program);
    }
}

void Renderer::draw_loose(const Triangles& triangles) {
    loose_.fill(triangles);
    loose_.draw();
}

void Renderer::draw_scenery(const Program& program, const Frame& frame, const View& view) const {
    program.set("offset", glm::vec3(0));
    program.set("season", glm::vec4(0));
    figures_.draw();
    if (&view != &frame.staging.view) {
        unseen_.draw();
    }
    program.set("season", frame.lighting.season);
    if (landscape_) {
        landscape_->draw_solids(view, program);
    }
}

void Renderer::draw_shadows_and_mirror(const Frame& frame, const Camera& camera, Size size) {
    const View& view = frame.staging.view;
    unseen_.fill(frame.cast.unseen);
    use(high_passes_->caster(), frame, view);
    high_passes_->cast_shadows(view, direction(camera.yaw, camera.pitch), frame.lighting.to_light,
                               [&](const View& from_light, const Program& caster) {
                                   draw_scenery(caster, frame, from_light);
                               });
    high_passes_->mirror(view, frame.staging.world.land.terrain(), size,
                         [&](const View& mirrored, glm::vec4 waterline) {
                             use(programs_->solid, frame, mirrored);
                             programs_->solid.set("waterline", waterline);
                             draw_scenery(programs_->solid, frame, mirrored);
                             use(programs_->cloud, frame, mirrored);
                             programs_->cloud.set("waterline", glm::vec4(0, 0, 0, 1));
                             clouds_.draw();
                         });
}

void Renderer::draw_land(const Frame& frame) {
    const View& view = frame.staging.view;
    const Programs& programs = *programs_;
    // Near things first, so that less is painted over. The hand is in front of everything.
    use(programs.solid, frame, view);
    programs.solid.set("season", glm::vec4(0));
    glDepthRange(0, 0.05);
    draw_loose(frame.cast.hand);
    glDepthRange(0, 1);
    draw_scenery(programs.solid, frame, view);
    if (landscape_) {
        programs.solid.set("season", glm::vec4(0));
        landscape_->draw_beds(view, programs.solid);
        glDisable(GL_CULL_FACE);
        use(programs.water, frame, view);
        glEnable(GL_BLEND);
        landscape_->draw_water(view, programs.water);
        glDisable(GL_BLEND);
        use(programs.grass, frame, view);
        mark_bare_ground(programs.grass, frame.staging);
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

void Renderer::draw(const World& world, const Shot& shot, Size size) {
    constexpr double long_shadow_m = 14;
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
    const Frame frame{staging, lighting_of(world, weather, shot.snapshot, view, shot.seconds),
                      cast_of(staging, shot, splashes_.puffs(), quality_.preset)};
    figures_.fill(frame.cast.solids);
    clouds_.fill(clouds_of(frame));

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
    use(programs_->cloud, frame, view);
    clouds_.draw();
    glDepthMask(GL_FALSE);
    use(programs_->sky, frame, view);
    draw_loose(sky_of(frame.lighting, weather, world.now, on_map(view.eye())));

    use(programs_->solid, frame, view);
    programs_->solid.set("season", glm::vec4(0));
    programs_->solid.set("opaque", 0.0F);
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
