#include "render/silhouette.hpp"

namespace ochre {

Silhouette::Silhouette(std::span<const Vertex> whole) : top_m(bounds_of(whole).high.y) {
    const auto radius_of = [](const Vertex& vertex) {
        return glm::length(glm::vec2(vertex.position.x, vertex.position.z));
    };
    for (const Vertex& vertex : whole) {
        if (radius_of(vertex) > waist.y) {
            waist = {vertex.position.y, radius_of(vertex)};
        }
    }
    skirt = {waist.x, 0.5F * waist.y};
    shoulder = {glm::mix(waist.x, top_m, 0.72F), 0};
    float area_m2 = 1e-6F;
    float shed_m2 = 0;
    float lowest_m = top_m;
    for (std::size_t i = 0; i + 2 < whole.size(); i += 3) {
        for (const Vertex& corner : whole.subspan(i, 3)) {
            const float height_m = corner.position.y;
            skirt.x = radius_of(corner) > skirt.y ? std::min(skirt.x, height_m) : skirt.x;
            shoulder.y =
                height_m >= shoulder.x ? std::max(shoulder.y, radius_of(corner)) : shoulder.y;
            if (height_m < lowest_m) {
                lowest_m = height_m;
                trunk_colour = glm::vec3(corner.colour) / 255.0F;
            }
        }
        const float face_m2 = glm::length(glm::cross(whole[i + 1].position - whole[i].position,
                                                     whole[i + 2].position - whole[i].position));
        colour += glm::vec3(whole[i].colour) / 255.0F * face_m2;
        shed_m2 += whole[i].normal.w < 0 ? face_m2 : 0;
        area_m2 += face_m2;
    }
    colour /= area_m2;
    sheds = shed_m2 > area_m2 / 2;
    sheds_any = shed_m2 > 0;
    // Only its longest boughs reach so far.
    waist.y *= 0.88F;
    shoulder.y *= 0.88F;
}

Triangles Silhouette::cut_out(bool fine) const {
    Triangles faces;
    const auto add = [&](std::array<glm::vec2, 3> corners, glm::vec3 facing, glm::vec3 paint,
                         bool leafy) {
        for (const glm::vec2 corner : corners) {
            faces.push_back(
                {.position = {0, corner.x, 0},
                 .normal = packed_normal(glm::normalize(facing), leafy && sheds ? -0.5F : 0),
                 .colour = packed_colour(paint),
                 .surface = Finish::cut_out,
                 .aside_dm = static_cast<std::int16_t>(std::lround(10 * corner.y))});
        }
    };
    const auto left = [](glm::vec2 corner) { return glm::vec2(corner.x, -corner.y); };
    const glm::vec2 top{top_m, 0};
    if (fine && skirt.x > 0.15F * top_m) {
        const glm::vec2 foot{-0.5F, 0.035F * top_m};
        add({left(foot), foot, {waist.x, 0}}, {0, 0, 1}, trunk_colour, false);
    }
    if (shoulder.y < 0.5F * waist.y && waist.x < 0.5F * top_m) {
        const glm::vec2 hem{fine ? skirt.x : 0, waist.y};
        if (fine) {
            add({left(hem), {hem.x - 0.4F, 0}, top}, {-0.7F, 0.35F, 0.6F}, colour, true);
            add({{{hem.x - 0.4F, 0}, hem, top}}, {0.7F, 0.35F, 0.6F}, colour, true);
        } else {
            add({left(hem), hem, top}, {0, 0.45F, 0.7F}, colour, true);
        }
        return faces;
    }
    const glm::vec2 crest{glm::mix(shoulder.x, top_m, 0.7F), 0.8F * shoulder.y};
    if (fine) {
        add({left(skirt), skirt, waist}, {0.3F, -0.1F, 1}, 0.85F * colour, true);
        add({left(skirt), waist, left(waist)}, {-0.3F, 0, 1}, 0.9F * colour, true);
    } else {
        const glm::vec2 hem{glm::mix(skirt.x, waist.x, 0.4F), waist.y};
        add({left(hem), hem, crest}, {0.3F, 0.3F, 0.9F}, 0.92F * colour, true);
        add({left(hem), crest, left(crest)}, {-0.3F, 0.7F, 0.6F}, colour, true);
        return faces;
    }
    add({left(waist), waist, crest}, {0.4F, 0.55F, 0.6F}, colour, true);
    add({left(waist), crest, left(crest)}, {-0.4F, 0.75F, 0.5F}, colour, true);
    return faces;
}

} // namespace ochre
