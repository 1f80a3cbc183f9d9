#include "render/baking.hpp"

#include "render/triangles.hpp"
#include <algorithm>
#include <set>

namespace ochre {
namespace {

/// How many places on the whole model are looked at.
constexpr float surface_samples = 100'000;
/// How many patches each level may add to the faces.
constexpr std::array<std::size_t, 4> budgets{0, 1500, 6000, 24'000};
/// How many cells across the model is, at the levels that merge its corners.
constexpr std::array cells_across{6.0F, 24.0F};
/// A variance of colour that no eye would miss.
constexpr float even = 0.0002F;

using Piece = std::array<glm::vec2, 3>;

template <class Value>
Value within(const std::array<Value, 3>& corners, glm::vec2 at) {
    return corners[0] * (1 - at.x - at.y) + corners[1] * at.x + corners[2] * at.y;
}

int wrapped(float at, int size, Imported::Wrap wrap) {
    if (wrap == Imported::Wrap::mirror) {
        at = 1 - std::abs(1 - 2 * glm::fract(at / 2));
    }
    at = wrap == Imported::Wrap::repeat ? glm::fract(at) : std::clamp(at, 0.0F, 1.0F);
    return std::min(static_cast<int>(at * static_cast<float>(size)), size - 1);
}

/// One face, halved again and again across its longest side.
class Cuts {
public:
    Cuts(const Imported& model, const Stance& rest, const Imported::Face& face)
        : face_(face), material_(model.materials[face.material]),
          image_(material_.image == Imported::none ? nullptr : &model.images[material_.image]) {
        for (std::size_t i = 0; i < 3; ++i) {
            places_[i] = rest.of_corner(face.corners[i]);
            uvs_[i] = model.corners[face.corners[i]].uv;
            colours_[i] = model.corners[face.corners[i]].colour;
        }
    }

    float area_m2() const {
        return glm::length(glm::cross(places_[1] - places_[0], places_[2] - places_[0])) / 2;
    }

    /// Samples it about once for each `sample_m2`, and lists what each cut would mend.
    void survey(float sample_m2, std::vector<float>& errors) {
        const bool plain =
            image_ == nullptr && colours_[0] == colours_[1] && colours_[1] == colours_[2];
        survey(Patch{}.at, area_m2(), plain ? area_m2() : sample_m2, errors);
    }

    /// Makes the cuts that mend more than `error`.
    void add_patches(std::vector<Patch>& to, float error) const { add(to, 0, Patch{}.at, error); }

private:
    struct Cut {
        glm::vec4 colour{};
        /// The variance of its colour, times its area.
        float error = 0;
        /// Its first half follows it. 0 if it isn't worth cutting.
        std::size_t second = 0;
    };

    std::array<Piece, 2> halves_of(Piece piece) const {
        const auto side = [&](int i) {
            return glm::distance(within(places_, piece[i]), within(places_, piece[(i + 1) % 3]));
        };
        const std::array sides{side(0), side(1), side(2)};
        std::ranges::rotate(piece,
                            piece.begin() + (std::ranges::max_element(sides) - sides.begin()));
        const glm::vec2 middle = (piece[0] + piece[1]) / 2.0F;
        return {{{piece[0], middle, piece[2]}, {middle, piece[1], piece[2]}}};
    }

    glm::vec4 colour_at(glm::vec2 at) const {
        glm::vec4 colour = within(colours_, at);
        if (image_ != nullptr) {
            const glm::vec2 uv = within(uvs_, at);
            const int texel = wrapped(uv.y, image_->size.y, material_.wrap[1]) * image_->size.x +
                              wrapped(uv.x, image_->size.x, material_.wrap[0]);
            colour *= glm::vec4(image_->pixels[texel]) / 255.0F;
        }
        // With opacity multiplied in, what is cut away tints nothing.
        return colour.a < material_.cutoff ? glm::vec4(0) : glm::vec4(glm::vec3(colour), 1);
    }

    Cut survey(const Piece& piece, float area, float sample_m2, std::vector<float>& errors) {
        const std::size_t index = cuts_.size();
        if (area <= sample_m2) {
            return cuts_.emplace_back(Cut{colour_at((piece[0] + piece[1] + piece[2]) / 3.0F)});
        }
        cuts_.emplace_back();
        const auto [left, right] = halves_of(piece);
        const Cut first = survey(left, area / 2, sample_m2, errors);
        const std::size_t second_at = cuts_.size();
        const Cut second = survey(right, area / 2, sample_m2, errors);
        const glm::vec4 apart = (first.colour - second.colour) / 2.0F;
        Cut cut{second.colour + apart, first.error + second.error + area * glm::dot(apart, apart)};
        if (cut.error > even * area || first.second != 0 || second.second != 0) {
            cut.second = second_at;
            errors.push_back(cut.error);
        } else {
            cuts_.resize(index + 1);
        }
        return cuts_[index] = cut;
    }

    void add(std::vector<Patch>& to, std::size_t index, const Piece& piece, float error) const {
        const Cut& cut = cuts_[index];
        if (cut.second != 0 && cut.error > error) {
            const auto [left, right] = halves_of(piece);
            add(to, index + 1, left, error);
            add(to, cut.second, right, error);
        } else if (cut.colour.a >= 0.4F) {
            to.push_back({face_.corners, piece, packed_colour(glm::vec3(cut.colour) / cut.colour.a),
                          material_.glows, face_.two_sided});
        }
    }

    const Imported::Face& face_;
    const Imported::Material& material_;
    const Imported::Image* image_;
    std::array<glm::vec3, 3> places_{};
    std::array<glm::vec2, 3> uvs_{};
    std::array<glm::vec4, 3> colours_{};
    std::vector<Cut> cuts_;
};

/// Whole faces, with all the corners in each cell merged into one.
std::vector<Patch> merged(const std::vector<Patch>& faces, const Stance& rest, float cell_m) {
    std::map<std::array<int, 3>, std::uint32_t> by_cell;
    std::set<std::array<std::uint32_t, 3>> seen;
    std::vector<Patch> kept;
    for (Patch face : faces) {
        for (std::uint32_t& corner : face.corners) {
            const glm::ivec3 cell = glm::round(rest.of_corner(corner) / cell_m);
            corner = by_cell.try_emplace({cell.x, cell.y, cell.z}, corner).first->second;
        }
        std::ranges::rotate(face.corners, std::ranges::min_element(face.corners));
        const auto [a, b, c] = face.corners;
        if (a != b && b != c && c != a && seen.insert(face.corners).second) {
            kept.push_back(face);
        }
    }
    return kept;
}

std::vector<Baked> textured(const Imported& model, const Stance& rest) {
    std::vector<Cuts> faces;
    faces.reserve(model.faces.size());
    float area_m2 = 0;
    for (const Imported::Face& face : model.faces) {
        area_m2 += faces.emplace_back(model, rest, face).area_m2();
    }
    std::vector<float> errors;
    for (Cuts& face : faces) {
        face.survey(std::max(area_m2 / surface_samples, 1e-12F), errors);
    }
    std::ranges::sort(errors, std::greater());
    std::vector<Baked> levels;
    for (const std::size_t budget : budgets) {
        const bool finest = budget >= errors.size() || budget == budgets.back();
        Baked& level = levels.emplace_back();
        level.grain_m = finest ? 0 : std::sqrt(area_m2 / static_cast<float>(budget + 300));
        for (const Cuts& face : faces) {
            face.add_patches(level.patches, budget < errors.size() ? errors[budget] : 0);
        }
        if (finest) {
            break;
        }
    }
    return levels;
}

} // namespace

std::vector<Baked> bake(const Imported& model, const Stance& rest) {
    std::vector<Baked> fine = textured(model, rest);
    Bounds bounds;
    for (std::uint32_t corner = 0; corner < model.corners.size(); ++corner) {
        bounds.add(rest.of_corner(corner));
    }
    std::vector<Baked> levels;
    for (const float cells : cells_across) {
        const float cell_m = std::max(bounds.longest() / cells, 1e-4F);
        Baked level{1.5F * cell_m, merged(fine.front().patches, rest, cell_m)};
        if (level.patches.size() >= 8 && 2 * level.patches.size() < fine.front().patches.size()) {
            levels.push_back(std::move(level));
        }
    }
    std::ranges::move(fine, std::back_inserter(levels));
    return levels;
}

} // namespace ochre
