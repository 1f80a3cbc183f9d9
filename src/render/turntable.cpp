#include "render/turntable.hpp"

#include "content/formats/gltf.hpp"
#include "core/maths.hpp"
#include "render/raster.hpp"
#include <glm/ext/matrix_transform.hpp>

namespace ochre {
namespace {

/// How far off the camera stays, in radii. It zooms by its lens, so nothing need be clipped.
constexpr float away = 4.5F;
/// A larger picture takes one sample a pixel instead of four.
constexpr int most_smoothed = 800 * 600;

constexpr glm::vec3 backdrop_top{96, 104, 112};
constexpr glm::vec3 backdrop_foot{52, 46, 42};

/// So that garments, and the parts of both sexes, can be seen when they are picked.
Dress dress_to_show(const Part* part) {
    Dress dress{.man = part == nullptr || part->shown != Shown::women};
    dress.woman = !dress.man;
    if (part != nullptr && part->worn != WornOn::none) {
        dress.garments[part->worn] = part->colour;
        dress.cuts[part->worn] = part->cuts.empty() ? std::string_view() : part->cuts.front();
    }
    return dress;
}

std::string over_backdrop(const Raster& raster, Size size, int samples) {
    std::string pixels(std::size_t{3} * size.width * size.height, '\0');
    auto byte = pixels.begin();
    for (int y = 0; y < size.height; ++y) {
        const glm::vec3 backdrop = blend(backdrop_top, backdrop_foot, 1.0 * y / size.height);
        for (int x = 0; x < size.width; ++x) {
            const glm::vec4 mean = raster.mean(x, y, samples);
            const glm::ivec3 pixel = glm::vec3(mean) + backdrop * (1 - mean.a);
            *byte++ = static_cast<char>(pixel.r);
            *byte++ = static_cast<char>(pixel.g);
            *byte++ = static_cast<char>(pixel.b);
        }
    }
    return pixels;
}

} // namespace

Turntable::Turntable(const Model& model) : rig_(model) {
    for (const auto& entry : model.clips) {
        if (rig_.clip(entry.first) != nullptr) {
            clips_.push_back(entry.first);
        }
    }
    if (model.imported) {
        for (const Imported::Node& node : model.imported->nodes) {
            parts_.push_back(node.name);
        }
        std::erase(parts_, "");
        std::ranges::sort(parts_);
    } else {
        for (const auto& entry : model.parts) {
            parts_.push_back(entry.first);
        }
    }
    Triangles rest;
    rig_.add_posed(rest, glm::mat4(1), {});
    Bounds bounds = bounds_of(rest);
    bounds.add(glm::vec3(0));
    middle_ = bounds.middle();
    radius_m_ = rest.empty() ? 1 : std::max(glm::length(bounds.size()) / 2, 0.005F);
    grid_m_ = std::pow(10, std::floor(std::log10(radius_m_ * 1.2)));
}

double Turntable::length_s(std::string_view clip) const {
    const Clip* found = rig_.clip(clip);
    return found != nullptr ? found->length_s : 1;
}

Triangles Turntable::grid() const {
    const auto step = static_cast<float>(grid_m_);
    const float lines = std::ceil(1.2F * radius_m_ / step);
    const glm::vec3 centre = glm::round(middle_ / step) * glm::vec3(step, 0, step);
    Triangles strips;
    const auto add = [&](glm::vec3 from, glm::vec3 to, float width, glm::vec3 colour) {
        const glm::vec3 side =
            glm::normalize(glm::cross(to - from, {0, 1, 0})) * (width * radius_m_);
        const std::array corners{from - side, from + side, to + side, to - side};
        for (const int corner : {0, 1, 2, 0, 2, 3, 2, 1, 0, 3, 2, 0}) {
            strips.push_back({corners.at(corner), packed_normal({}, 1), packed_colour(colour)});
        }
    };
    for (int line = -static_cast<int>(lines); line <= static_cast<int>(lines); ++line) {
        for (const glm::vec3 along : {glm::vec3(step, 0, 0), glm::vec3(0, 0, step)}) {
            const glm::vec3 middle =
                centre + glm::vec3(along.z, 0, along.x) * static_cast<float>(line);
            add(middle - along * lines, middle + along * lines, 0.004F, {0.47F, 0.45F, 0.42F});
        }
    }
    const glm::vec3 above(0, 0.002F * radius_m_, 0);
    add(above, above + glm::vec3(centre.x + lines * step, 0, 0), 0.008F, {0.85F, 0.52F, 0.18F});
    return strips;
}

std::string Turntable::picture(Size size, const Turn& turn) const {
    if (size.width <= 0 || size.height <= 0) {
        return {};
    }
    const int samples = size.width * size.height <= most_smoothed ? 2 : 1;
    const Size large{size.width * samples, size.height * samples};
    const glm::vec2 half = glm::vec2(large.width, large.height) / 2.0F;
    const float lens = 0.95F * away * std::min(half.x, half.y) * static_cast<float>(turn.zoom);
    const glm::vec3 eye =
        middle_ +
        to_gl(direction(turn.yaw, std::clamp(turn.pitch, -1.55, 1.55))) * (away * radius_m_);
    const glm::mat4 camera = glm::lookAt(eye, middle_, {0, 1, 0});

    Triangles triangles = grid();
    rig_.add_posed(triangles, glm::mat4(1),
                   {.clip = rig_.clip(turn.clip),
                    .loops = turn.loops,
                    .dress = dress_to_show(rig_.part(turn.lit_part)),
                    .lit_part = turn.lit_part});
    Raster raster(large);
    for (std::size_t first = 0; first < triangles.size(); first += 3) {
        std::array<glm::vec3, 3> corners{};
        for (std::size_t i = 0; i < 3; ++i) {
            const glm::vec3 seen = camera * glm::vec4(triangles[first + i].position, 1);
            const float nearness = 1 / std::max(-seen.z, 0.1F * radius_m_);
            corners[i] = {half + glm::vec2(seen) * (lens * nearness), nearness};
        }
        const Vertex& face = triangles[first];
        const glm::vec3 normal = glm::mat3(camera) * glm::vec3(face.normal) / 127.0F;
        const float light = 0.8F + 0.42F * glm::dot(normal, {-0.45F, 0.7F, 0.55F});
        raster.fill(corners, glm::vec3(face.colour) * (face.normal.w > 0 ? 1 : light));
    }
    return over_backdrop(raster, size, samples);
}

} // namespace ochre
