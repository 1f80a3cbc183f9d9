#include "content/formats/gltf_file.hpp"

#include <meshoptimizer.h>

#include <algorithm>

namespace ochre {
namespace {

constexpr std::size_t most_drawn = 30'000;

/// Faces of one material. Their corners are numbered from the lowest.
void add_simplified(std::vector<Imported::Face>& to, std::span<const Imported::Face> faces,
                    std::span<const Imported::Corner> all, double share) {
    std::vector<unsigned> indices;
    for (const Imported::Face& face : faces) {
        indices.insert(indices.end(), face.corners.begin(), face.corners.end());
    }
    const auto [lowest, highest] = std::ranges::minmax(indices);
    for (unsigned& index : indices) {
        index -= lowest;
    }
    const std::span corners = all.subspan(lowest, highest - lowest + 1);
    constexpr std::size_t stride = sizeof(Imported::Corner);
    // A flat-shaded mesh has its own corners for each face, and so no edge that could be closed.
    std::vector<unsigned> welded(indices.size());
    meshopt_generateShadowIndexBuffer(welded.data(), indices.data(), indices.size(), corners.data(),
                                      corners.size(), stride, stride);
    const std::size_t wanted =
        3 * static_cast<std::size_t>(share * static_cast<double>(faces.size()));
    const float* places = &corners.front().position.x;
    std::size_t kept = meshopt_simplify(indices.data(), welded.data(), welded.size(), places,
                                        corners.size(), stride, wanted, 0.02F, 0, nullptr);
    if (kept > wanted + wanted / 4) {
        kept = meshopt_simplifySloppy(indices.data(), welded.data(), welded.size(), places,
                                      corners.size(), stride, wanted, 1, nullptr);
    }
    for (std::size_t i = 0; i < kept; i += 3) {
        to.push_back({{lowest + indices[i], lowest + indices[i + 1], lowest + indices[i + 2]},
                      faces.front().material,
                      faces.front().two_sided});
    }
}

void drop_unused_corners(Imported& model) {
    std::vector<std::uint32_t> moved(model.corners.size(), Imported::none);
    std::vector<Imported::Corner> kept;
    for (Imported::Face& face : model.faces) {
        for (std::uint32_t& corner : face.corners) {
            if (moved[corner] == Imported::none) {
                moved[corner] = static_cast<std::uint32_t>(kept.size());
                kept.push_back(model.corners[corner]);
            }
            corner = moved[corner];
        }
    }
    model.corners = std::move(kept);
    for (Imported::Morph& morph : model.morphs) {
        std::erase_if(morph.shifts, [&](auto& shift) {
            return (shift.first = moved[shift.first]) == Imported::none;
        });
    }
}

} // namespace

void simplify(Imported& model) {
    if (model.faces.size() <= most_drawn) {
        return;
    }
    const double share = 0.8 * most_drawn / static_cast<double>(model.faces.size());
    std::vector<Imported::Face> faces;
    for (std::span<const Imported::Face> left = model.faces; !left.empty();) {
        const auto count = static_cast<std::size_t>(
            std::ranges::find_if(left,
                                 [&](const Imported::Face& face) {
                                     return face.material != left.front().material;
                                 }) -
            left.begin());
        add_simplified(faces, left.first(count), model.corners, share);
        left = left.subspan(count);
    }
    if (faces.empty()) {
        throw Error("it is made of thousands of tiny meshes; join them into a few");
    }
    model.faces = std::move(faces);
    drop_unused_corners(model);
}

} // namespace ochre
