#include "render/rig.hpp"

#include "core/maths.hpp"
#include "core/random.hpp"
#include "render/shapes.hpp"

#include "render/carcass.hpp"
#include "render/puppet.hpp"
#include <glm/ext/matrix_transform.hpp>

namespace ochre {
namespace {

/// The looped track's value, eased from key to key.
float sample(const Tracks& tracks, const std::string& part, double loops) {
    const auto track = tracks.find(part);
    if (track == tracks.end()) {
        return 0;
    }
    const std::vector<double>& keys = track->second;
    const double place = (loops - std::floor(loops)) * static_cast<double>(keys.size());
    const auto key = static_cast<std::size_t>(place);
    const double share = place - std::floor(place);
    const double eased = mix(share, ramp(0, 1, share), 0.5);
    return static_cast<float>(mix(keys[key % keys.size()], keys[(key + 1) % keys.size()], eased));
}

std::optional<Colour> own_colour(const Part& part, const Dress& dress) {
    if (part.shown == Shown::painted) {
        return dress.paint;
    }
    for (const WornOn layer : {WornOn::over, WornOn::body}) {
        if (part.shown == Shown::expecting && dress.garments[layer]) {
            return dress.garments[layer];
        }
    }
    if (part.worn != WornOn::none || !dress.skin) {
        return dress.garments[part.worn];
    }
    if (part.paint == "skin") {
        return dress.skin;
    }
    return part.paint == "hair" ? dress.hair : std::nullopt;
}

void add_part(Triangles& to, const Part& part, const Triangles& triangles,
              const glm::mat4& transform, const Dress& dress, bool fronts_only = false) {
    const std::optional<Colour> colour = own_colour(part, dress);
    const bool worn = part.worn != WornOn::none;
    if ((worn && !colour) || dress.garments[part.under] ||
        (part.shown == Shown::men && !dress.man) || (part.shown == Shown::women && !dress.woman) ||
        (part.shown == Shown::painted && !dress.paint) ||
        (part.shown == Shown::expecting && dress.expecting == 0)) {
        return;
    }
    const std::size_t first = to.size();
    // It comes forward out of the body, and further through thick clothes.
    const double out_m =
        part.radius_m.front() * (dress.expecting - (dress.garments[WornOn::over] ? 0.7 : 1));
    const glm::mat4 moved = part.shown == Shown::expecting
                                ? glm::translate(transform, to_gl(Vec3{out_m, 0, 0}))
                                : transform;
    fronts_only ? append_fronts(to, triangles, moved) : append(to, triangles, moved);
    const glm::vec4 dye(packed_colour(to_gl(colour.value_or(Colour{}))));
    for (std::size_t face = first; colour && face < to.size(); face += 3) {
        to[face].colour = to[face + 1].colour = to[face + 2].colour =
            glm::mix(dye, glm::vec4(to[face].colour), worn ? 0.3F : 0);
    }
}

/// Makes a flame leap and lean, more the higher up it.
void flicker(std::span<Vertex> flame, double seconds) {
    const float foot = bounds_of(flame).low.y;
    const glm::vec3 leap = to_gl(Vec3{0.11 * sine(seconds * 7.3),
                                      0.16 * sine(seconds * 11) + 0.1 * sine(seconds * 4.3),
                                      0.11 * sine(seconds * 9.1)});
    for (Vertex& vertex : flame) {
        vertex.position += leap * (vertex.position.y - foot);
    }
}

void extend(Triangles& to, const Triangles& more) {
    to.insert(to.end(), more.begin(), more.end());
}

/// Colours a posed part for what it holds, for its flames, and for an editor's pointer.
void tint(std::span<Vertex> vertices, const std::string& name, const Part& part, const Pose& pose,
          std::size_t place_in_rig) {
    if (part.shown == Shown::stock && pose.stock_colour) {
        const glm::vec4 stock(packed_colour(*pose.stock_colour));
        for (Vertex& vertex : vertices) {
            vertex.colour = glm::mix(glm::vec4(vertex.colour), stock, 0.7F);
        }
    }
    if (part.glows && part.shown == Shown::stock && pose.seconds != 0) {
        flicker(vertices, pose.seconds + 1.7 * static_cast<double>(place_in_rig));
    }
    for (Vertex& vertex : vertices.first(name == pose.lit_part ? vertices.size() : 0)) {
        vertex.colour = highlighted(vertex.colour);
    }
}

/// A pole, a stone or a wall of a structure that is going up.
struct Timber {
    explicit Timber(std::span<const Vertex> of) : triangles(of), bounds(bounds_of(of)) {
        for (std::size_t i = 0; i + 2 < of.size(); i += 3) {
            area_m2 += glm::length(glm::cross(of[i + 1].position - of[i].position,
                                              of[i + 2].position - of[i].position)) /
                       2;
        }
    }

    /// It is too broad to be put up at once, and grows.
    bool is_cover() const { return area_m2 > 4 && bounds.high.y - bounds.low.y > 0.7F; }
    float work() const { return std::sqrt(area_m2) + 0.01F; }
    /// The frame comes before its cover, and the low before the high. Of pieces that are about
    /// level, one side is done before the other.
    std::pair<bool, float> turn() const {
        return {is_cover(), bounds.low.y + 0.1F * bounds.high.y + 0.02F * bounds.middle().z};
    }

    std::span<const Vertex> triangles;
    Bounds bounds;
    float area_m2 = 0;
};

} // namespace

Rig::Rig(const Model& model) : model_(std::make_unique<Model>(worked_out(model))) {
    if (!model.imported) {
        add_children(*model_, "", no_bone, no_bone);
        size_m_ = std::max(bounds_of(still_[Detail::near]).longest(), 0.0F);
        return;
    }
    puppet_ = std::make_shared<Puppet>(model);
    size_m_ = puppet_->size_m();
    constexpr ForEach<Detail, double> pixels_across{{120, 40, 10}};
    for (const Detail detail : all_of<Detail>()) {
        puppet_->add_posed(still_[detail], glm::mat4(1),
                           {.pixel_m = size_m_ / pixels_across[detail]});
    }
}

const Clip* Rig::clip(std::string_view name) const {
    const auto found = model_->clips.find(std::string(name));
    return found != model_->clips.end() ? &found->second : nullptr;
}

const Part* Rig::part(std::string_view name) const {
    const auto found = model_->parts.find(std::string(name));
    return found != model_->parts.end() ? &found->second : nullptr;
}

void Rig::add_children(const Model& model, const std::string& of, std::size_t parent,
                       std::size_t parents_twin) {
    for (const auto& [name, part] : model.parts) {
        if (part.parent != of || name.empty()) {
            continue;
        }
        const std::size_t first = bones_.size();
        const Triangles whole = triangles_of(part, hash_text(name));
        const Triangles open = triangles_of(part, hash_text(name), false);
        Part plain = part;
        plain.sides = std::min(part.sides, part.shape == Shape::ball ? 5 : 4);
        const Triangles coarse = triangles_of(plain, hash_text(name), false);
        add_still(bones_.emplace_back(Bone{&name, &part, false, parent, whole, coarse}), open);
        if (part.mirror) {
            add_still(bones_.emplace_back(Bone{&name, &part, true, parents_twin, mirrored(whole),
                                               mirrored(coarse)}),
                      mirrored(open));
        }
        for (Bone& bone : std::span(bones_).subspan(first)) {
            bone.of_head = name == "head" || (parent != no_bone && bones_[parent].of_head);
        }
        if (const Bounds head = bounds_of(whole); name == "head") {
            mouth_ = {head.high.x, glm::mix(head.low.y, head.high.y, 0.25F), 0};
        }
        if (name == model.grip) {
            grip_ = first;
        }
        add_children(model, name, first, bones_.size() - 1);
    }
}

void Rig::add_still(const Bone& bone, const Triangles& open) {
    const Shown shown = bone.part->shown;
    if (shown == Shown::stock) {
        extend(stock_, bone.triangles);
    }
    if (shown == Shown::always || shown == Shown::near) {
        extend(still_[Detail::near], bone.triangles);
        extend(still_[Detail::middle], open);
    }
    if (shown == Shown::always || shown == Shown::far) {
        extend(still_[Detail::far], open);
    }
}

std::optional<glm::mat4> Rig::motion_of(const Bone& bone, const Pose& pose) {
    if (pose.clip == nullptr) {
        return std::nullopt;
    }
    const Clip& clip = *pose.clip;
    const float side = bone.twin ? -1 : 1;
    const double loops = pose.loops - (bone.twin ? clip.twin_lag : 0);
    const auto angle = [&](Tracks Clip::*tracks) {
        double degrees = pose.strength * sample(clip.*tracks, *bone.name, loops);
        for (const auto& [leaning, share] : pose.leanings) {
            degrees += leaning != nullptr && share != 0
                           ? share * sample(leaning->*tracks, *bone.name, 0)
                           : 0;
        }
        return static_cast<float>(radians(degrees));
    };
    const glm::vec3 joint = to_gl(bone.part->from) * glm::vec3(1, 1, side);
    const glm::vec3 lift(0, pose.strength * pose.strength * sample(clip.lift_m, *bone.name, loops),
                         0);
    const glm::vec3 angles(side * angle(&Clip::roll_deg), side * angle(&Clip::yaw_deg),
                           angle(&Clip::pitch_deg));
    if (angles == glm::vec3(0) && lift.y == 0) {
        return std::nullopt;
    }
    glm::mat4 motion = glm::translate(glm::mat4(1), joint + lift);
    for (const int axis : {1, 0, 2}) {
        motion = angles[axis] == 0 ? motion : glm::rotate(motion, angles[axis], glm::mat3(1)[axis]);
    }
    return glm::translate(motion, -joint);
}

glm::vec3 Rig::add_posed(Triangles& to, const glm::mat4& transform, const Pose& pose) const {
    if (puppet_) {
        return puppet_->add_posed(to, transform, pose);
    }
    std::vector<glm::mat4> frames;
    frames.reserve(bones_.size());
    const auto is_stock = [](const Bone& bone) { return bone.part->shown == Shown::stock; };
    double stock_left =
        pose.stocked ? pose.filled * static_cast<double>(std::ranges::count_if(bones_, is_stock))
                     : 0;
    for (const Bone& bone : bones_) {
        const Part& part = *bone.part;
        const glm::mat4& carrier = bone.parent == no_bone ? transform : frames[bone.parent];
        const std::optional<glm::mat4> motion = motion_of(bone, pose);
        frames.push_back(motion ? carrier * *motion : carrier);
        const double girth_m = part.radius_m.front() + part.radius_m.back();
        const double area_px =
            distance(part.from, part.to) * girth_m / (pose.pixel_m * pose.pixel_m);
        const bool is_out = is_stock(bone) && std::exchange(stock_left, stock_left - 1) <= 0;
        if (part.shown != Shown::far && !is_out && (area_px >= 2 || bone.parent == no_bone)) {
            const std::size_t first = to.size();
            if (pose.remains.is_whole() || bone.of_head || part.shown == Shown::hidden) {
                add_part(to, part, girth_m < 9 * pose.pixel_m ? bone.coarse : bone.triangles,
                         frames.back(), pose.dress, pose.fronts_only && !part.glows);
            } else {
                add_butchered(to, {part, bone.twin, bone.triangles, *bones_.front().part},
                              frames.back(), pose.remains);
            }
            tint(std::span(to).subspan(first), *bone.name, part, pose, frames.size());
        }
    }
    return grip_ == no_bone ? transform[3]
                            : frames[grip_] * glm::vec4(to_gl(bones_[grip_].part->to), 1);
}

void Rig::add_raised(Triangles& to, const glm::mat4& transform, double share,
                     const Rig* stage) const {
    if (puppet_) {
        puppet_->add_posed(to, glm::scale(transform, to_gl(Vec3{1, std::max(0.05, share), 1})), {});
        return;
    }
    std::vector<Timber> pieces;
    float work = 0;
    for (const Bone& bone : bones_) {
        const Shown shown = bone.part->shown;
        if ((shown != Shown::always && shown != Shown::near) ||
            (stage != nullptr && stage->part(*bone.name) != nullptr)) {
            continue;
        }
        const std::size_t each = bone.triangles.size() / bone.part->copies;
        for (std::size_t start = 0; each > 0 && start + each <= bone.triangles.size();
             start += each) {
            pieces.emplace_back(std::span(bone.triangles).subspan(start, each));
            work += pieces.back().work();
        }
    }
    std::ranges::stable_sort(pieces, {}, &Timber::turn);
    work *= static_cast<float>(share);
    for (auto piece = pieces.begin(); piece != pieces.end() && work >= 0; ++piece) {
        const float risen = piece->is_cover() ? std::clamp(work / piece->work(), 0.02F, 1.0F) : 1;
        const glm::vec3 foot{0, piece->bounds.low.y, 0};
        append(to, piece->triangles,
               glm::translate(glm::scale(glm::translate(transform, foot), {1, risen, 1}), -foot));
        work -= piece->work();
    }
}

glm::vec3 Rig::colour() const {
    glm::vec3 sum(0);
    for (const Vertex& vertex : still_[Detail::near]) {
        sum += glm::vec3(vertex.colour) / 255.0F;
    }
    return sum / static_cast<float>(std::max<std::size_t>(1, still_[Detail::near].size()));
}

void Rig::add_hand(Triangles& to, const glm::mat4& transform, const Dress& dress) const {
    if (puppet_) {
        puppet_->add_hand(to, transform);
    }
    for (std::size_t i = 0; grip_ != no_bone && i < bones_.size(); ++i) {
        if (i == grip_ || bones_[i].parent == grip_) {
            add_part(to, *bones_[i].part, bones_[i].triangles,
                     glm::translate(transform, -to_gl(bones_[grip_].part->to)), dress);
        }
    }
}

Rigs::Rigs(const Content& content) {
    static const Model lump{
        .parts = {{"lump", {.shape = Shape::ball, .to = {0, 0.3, 0}, .radius_m = {0.2}}}}};
    for (const Model& model : content.all<Model>()) {
        rigs_.emplace_back(model);
    }
    rigs_.emplace_back(lump);
    grows_.resize(rigs_.size());
    for (const Plant& plant : content.all<Plant>()) {
        if (plant.model) {
            grows_[plant.model.index] = true;
        }
    }
}

} // namespace ochre
