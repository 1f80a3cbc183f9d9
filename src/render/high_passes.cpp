#include "render/high_passes.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace ochre {
namespace {

constexpr int map_side = 2048;
/// Half the width of each shadow map.
constexpr std::array reaches_m{16.0F, 64.0F, 320.0F, 3000.0F};

const Offscreen& sized(std::optional<Offscreen>& target, Size size, Offscreen::Kind kind) {
    size = {std::max(size.width, 1), std::max(size.height, 1)};
    return target && target->size() == size ? *target : target.emplace(size, kind);
}

/// The map moves over the ground by whole texels, so that the edges of shadows don't crawl.
glm::mat4 from_the_light(Vec3 eye, Vec3 ahead, glm::vec3 to_light, float reach_m) {
    const glm::mat4 turn = glm::lookAt(glm::vec3(0), -to_light, {0.001F, 1, 0});
    const auto past_post = [&](double at) { return std::remainder(at, 4.0 * reach_m); };
    const glm::vec4 eye_at =
        turn * glm::vec4(to_gl(Vec3{past_post(eye.x), past_post(eye.y), past_post(eye.z)}), 0);
    const glm::vec4 middle_at = eye_at + turn * glm::vec4(to_gl(ahead) * (0.6F * reach_m), 0);
    const float texel_m = 2 * reach_m / map_side;
    const glm::vec3 shift = eye_at - glm::round(middle_at / texel_m) * texel_m;
    return glm::ortho(-reach_m, reach_m, -reach_m, reach_m, -2 * reach_m, 2 * reach_m) *
           glm::translate(glm::mat4(1), shift) * turn;
}

} // namespace

HighPasses::HighPasses(const Path& shaders)
    : grade_(shaders, "plain", "grade", Preset::high),
      screen_(Triangles{{{-1, -1, 0}}, {{3, -1, 0}}, {{-1, 3, 0}}}) {}

void HighPasses::cast_shadows(const View& view, Vec3 ahead, glm::vec3 to_light,
                              const std::function<void(const View&)>& scenery) {
    const Offscreen& target = sized(shadows_, {2 * map_side, 2 * map_side}, Offscreen::Kind::depth);
    target.begin();
    // A far mountain is pressed flat against the map, and still casts its shadow.
    glEnable(GL_DEPTH_CLAMP);
    glDisable(GL_CULL_FACE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1.5F, 2);
    for (int map = 0; map < std::ssize(reaches_m); ++map) {
        to_shadows_.at(map) = from_the_light(view.eye(), ahead, to_light, reaches_m.at(map));
        shadow_texel_m_[map] = 2 * reaches_m.at(map) / map_side;
        glViewport(map % 2 * map_side, map / 2 * map_side, map_side, map_side);
        scenery(view.through(to_shadows_.at(map)));
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
    glEnable(GL_CULL_FACE);
    glDisable(GL_DEPTH_CLAMP);
    target.offer(shadows_unit);
}

void HighPasses::inform(const Program& program) const {
    program.set("shadows", shadows_unit);
    program.set("picture", picture_unit);
    program.set("shadow_texel", shadow_texel_m_);
    for (std::size_t map = 0; map < maps; ++map) {
        program.set(fmt::format("to_shadows[{}]", map).c_str(), to_shadows_.at(map));
    }
}

void HighPasses::mirror(const View& view, const Terrain& terrain, Size size,
                        const std::function<void(const View&, glm::vec4)>& scenery) {
    // A river falls, so the mirror leans as the water does round the eye.
    constexpr double span_m = 25;
    const Vec2 here = on_map(view.eye());
    const auto fall = [&](Vec2 way) {
        return (terrain.water_level(here - way * span_m) -
                terrain.water_level(here + way * span_m)) /
               (2 * span_m);
    };
    const glm::vec4 waterline =
        glm::dvec4(fall({1, 0}), 1, fall({0, 1}), view.eye().y - terrain.water_level(here));
    glm::mat4 flip(1);
    for (int column = 0; column < 4; ++column) {
        flip[column].y -= 2 * waterline[column];
    }
    const Offscreen& target =
        sized(mirrored_, {size.width * 2 / 3, size.height * 2 / 3}, Offscreen::Kind::picture);
    target.begin();
    glEnable(GL_CLIP_DISTANCE0);
    glFrontFace(GL_CW);
    scenery(view.through(view.to_screen() * flip), waterline);
    glFrontFace(GL_CCW);
    glDisable(GL_CLIP_DISTANCE0);
    target.offer(picture_unit);
}

void HighPasses::begin(Size size) {
    sized(resolved_, size, Offscreen::Kind::picture);
    sized(smooth_, size, Offscreen::Kind::smooth).begin();
}

void HighPasses::finish(unsigned frame) const {
    if (!smooth_ || !resolved_) {
        return;
    }
    smooth_->resolve_into(*resolved_);
    resolved_->offer(picture_unit);
    glBindFramebuffer(GL_FRAMEBUFFER, frame);
    glDisable(GL_DEPTH_TEST);
    grade_.use();
    grade_.set("to_screen", glm::mat4(1));
    grade_.set("picture", picture_unit);
    screen_.draw();
}

} // namespace ochre
