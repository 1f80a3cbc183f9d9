#include "render/dress.hpp"

#include "core/maths.hpp"
#include "core/random.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace ochre {
namespace {

using WornCuts = ForEach<WornOn, std::string_view>;

bool lists(const std::vector<std::string>& cuts, std::string_view cut) {
    return std::ranges::find(cuts, cut) != cuts.end();
}

/// A cut that the model has no parts for is drawn as the plain one.
WornCuts known_cuts(std::span<const Bone> bones, const Dress& dress) {
    WornCuts known;
    for (const Bone& bone : bones) {
        if (const WornOn place = bone.part->worn; lists(bone.part->cuts, dress.cuts[place])) {
            known[place] = dress.cuts[place];
        }
    }
    return known;
}

bool is_shown(const Part& part, const Dress& dress, const WornCuts& cuts) {
    const bool worn = part.worn != WornOn::none;
    const bool is_cut = part.cuts.empty()
                            ? cuts[part.worn].empty() || (!worn && part.shown != Shown::painted)
                            : lists(part.cuts, cuts[part.worn]);
    const bool covered = dress.garments[part.under] &&
                         (part.under_cuts.empty() || lists(part.under_cuts, cuts[part.under]));
    if (!is_cut || covered || (worn && !dress.garments[part.worn])) {
        return false;
    }
    switch (part.shown) {
    case Shown::men:
        return dress.man;
    case Shown::women:
        return dress.woman;
    case Shown::old:
        return dress.old;
    case Shown::painted:
        return dress.paint.has_value();
    case Shown::expecting:
        return dress.expecting > 0;
    default:
        return part.shown != Shown::far;
    }
}

bool has_trait(const Part& part, const Dress& dress) {
    const double roll =
        dress.face == 0 ? 0 : Dice(dress.face, "trait", hash_text(part.trait)).fraction();
    return part.trait.empty() || (roll >= part.among.front() && roll < part.among.back());
}

std::optional<Colour> dye_of(const Part& part, const Dress& dress) {
    if (part.shown == Shown::painted && part.paint.empty()) {
        return dress.paint;
    }
    for (const WornOn layer : {WornOn::over, WornOn::body}) {
        if (part.shown == Shown::expecting && dress.garments[layer]) {
            return dress.garments[layer];
        }
    }
    if (part.paint == "skin" || part.paint == "hair") {
        return part.paint == "skin" ? dress.skin : dress.hair;
    }
    // A trimming, which has a paint, keeps its own colour.
    return part.paint.empty() ? dress.garments[part.worn] : std::nullopt;
}

glm::mat4 shaping_of(const Bone& bone, const Dress& dress) {
    const Part& part = *bone.part;
    if (part.shown == Shown::expecting) {
        // It comes forward out of the body, and further through thick clothes.
        const double out = dress.expecting - (dress.garments[WornOn::over] ? 0.7 : 1);
        return glm::translate(glm::mat4(1), to_gl(Vec3{part.radius_m.front() * out, 0, 0}));
    }
    Dice dice(dress.face, "varies", hash_text(*bone.name));
    const double by = dress.face == 0 ? 0 : part.varies;
    const Vec3 size = Vec3{1 + by * dice.between(-1, 1), 1 + by * dice.between(-1, 1),
                           1 + by * dice.between(-1, 1)} *
                      mix(1, part.infant_grow, dress.infancy);
    const glm::vec3 joint = bone.own(part.from);
    return glm::translate(glm::scale(glm::translate(glm::mat4(1), joint), to_gl(size)), -joint);
}

} // namespace

std::uint64_t Dress::hash() const {
    constexpr double steps = 24;
    std::uint64_t sum = Dice(face, "dress", man, woman, old, floor_of(std::ceil(steps * expecting)),
                             floor_of(steps * infancy))
                            .bits();
    const auto add = [&](std::optional<Colour> colour) {
        sum = colour ? Dice(sum, "colour", colour->red, colour->green, colour->blue).bits()
                     : scramble(sum + 1);
    };
    for (const WornOn place : all_of<WornOn>()) {
        add(garments[place]);
        sum += hash_text(cuts[place]);
    }
    add(skin);
    add(hair);
    add(paint);
    return sum;
}

void Guise::colour(std::span<Vertex> vertices, const Part& part) const {
    const glm::vec3 own = glm::max(to_gl(part.colour), 0.02F);
    const glm::vec3 wanted =
        blend(to_gl(dye.value_or(part.colour)), own, part.worn != WornOn::none ? 0.3 : 0);
    for (Vertex& vertex : vertices.first(dye ? vertices.size() : 0)) {
        vertex.colour = packed_colour(glm::vec3(vertex.colour) / 255.0F * wanted / own);
    }
}

std::vector<Guise> guises_of(std::span<const Bone> bones, const Dress& dress,
                             std::string_view always_shown) {
    const WornCuts cuts = known_cuts(bones, dress);
    std::vector<Guise> guises;
    std::vector<bool> inherited;
    for (const Bone& bone : bones) {
        const Part& part = *bone.part;
        const bool rooted = bone.parent == no_bone;
        const bool is_asked = *bone.name == always_shown;
        inherited.push_back(is_asked ||
                            (has_trait(part, dress) && (rooted || inherited[bone.parent])));
        Guise guise{is_asked || (inherited.back() && is_shown(part, dress, cuts)),
                    rooted ? glm::mat4(1) : guises[bone.parent].shaped, dye_of(part, dress)};
        if (part.varies > 0 || part.infant_grow != 1 || part.shown == Shown::expecting) {
            guise.shaped *= shaping_of(bone, dress);
        }
        guises.push_back(guise);
    }
    return guises;
}

} // namespace ochre
