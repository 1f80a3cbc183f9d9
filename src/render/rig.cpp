#include "render/rig.hpp"

#include "core/maths.hpp"
#include "core/random.hpp"
#include "render/shapes.hpp"

#include "render/carcass.hpp"
#include "render/puppet.hpp"
#include "render/supple.hpp"
#include <glm/ext/matrix_transform.hpp>

namespace ochre {
namespace {

/// The size of a pixel, against the model's, for which each detail is made.
constexpr ForEach<Detail, double> pixels_across{{600, 110, 30}};

/// Whether the part is so small or so thin that it would cover hardly a pixel.
bool is_lost(const Bone& bone, double pixel_m) {
    const Part& part = *bone.part;
    const double girth_m = part.radius_m.front() + part.radius_m.back();
    return distance(part.from, part.to) * girth_m < 2 * pixel_m * pixel_m && bone.parent != no_bone;
}

Triangles coarse_triangles(Part part, std::uint64_t seed) {
    part.sides = std::min(part.sides, part.shape == Shape::ball ? 5 : 4);
    const bool is_curved = part.swell.size() > 3 || part.bow != Vec3{};
    return triangles_of(part, seed, false, is_curved ? 3 : 0);
}

/// Gives it the joint that it moves with, which may be its own.
const Bone& add_bone(std::vector<Bone>& bones, std::vector<std::size_t>& joints, Bone bone) {
    if (bone.is_joint) {
        joints.push_back(bones.size());
    }
    bone.joint =
        bone.is_joint || bone.parent == no_bone ? joints.size() - 1 : bones[bone.parent].joint;
    return bones.emplace_back(std::move(bone));
}

/// A model with no clips needs only one joint, for all of its parts.
bool is_joint(const Model& model, const std::string& name, bool is_first) {
    if (model.parts.at(name).parent.empty()) {
        return is_first || !model.clips.empty();
    }
    return std::ranges::any_of(model.clips, [&](const auto& entry) {
        const Clip& clip = entry.second;
        return clip.pitch_deg.contains(name) || clip.roll_deg.contains(name) ||
               clip.yaw_deg.contains(name) || clip.lift_m.contains(name);
    });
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

} // namespace

Rig::Rig(const Model& model) : model_(std::make_unique<Model>(worked_out(model))) {
    if (model.imported) {
        puppet_ = std::make_shared<Puppet>(model);
        size_m_ = puppet_->size_m();
        for (const Detail detail : all_of<Detail>()) {
            puppet_->add_posed(still_[detail], glm::mat4(1),
                               {.pixel_m = 4 * size_m_ / pixels_across[detail]});
        }
    } else {
        add_children(*model_, "", no_bone, no_bone);
        size_m_ = std::max(bounds_of(still_[Detail::near]).longest(), 0.0F);
        still_[Detail::middle] = in_leaf(Detail::middle, 1);
        still_[Detail::far] = in_leaf(Detail::far, 1);
    }
    silhouette_ = Silhouette(still_[Detail::near]);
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
        const Triangles coarse = coarse_triangles(part, hash_text(name));
        const bool moves = is_joint(model, name, joints_.empty());
        add_still(add_bone(bones_, joints_,
                           {&name, &part, false, parent, 0, moves, false, whole, coarse}));
        if (part.mirror) {
            add_still(add_bone(bones_, joints_,
                               {&name, &part, true, parents_twin, 0, moves, false, mirrored(whole),
                                mirrored(coarse)}));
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

void Rig::add_still(const Bone& bone) {
    const Shown shown = bone.part->shown;
    if (shown == Shown::stock) {
        extend(stock_, bone.triangles);
    }
    if (shown == Shown::always || shown == Shown::near) {
        extend(still_[Detail::near], bone.triangles);
    }
}

Detail Rig::detail_at(double pixel_m) const {
    const double pixels = size_m_ / pixel_m;
    if (pixels > 1.2 * pixels_across[Detail::middle]) {
        return Detail::near;
    }
    return pixels > 1.6 * pixels_across[Detail::far] ? Detail::middle : Detail::far;
}

Skin Rig::skin(const Dress& dress, Detail detail, bool stocked) const {
    if (puppet_) {
        return puppet_->skin(detail);
    }
    const double pixel_m = size_m_ / pixels_across[detail];
    const std::vector<Guise> guises = guises_of(bones_, dress);
    Skin whole;
    for (std::size_t i = 0; i < bones_.size(); ++i) {
        const Bone& bone = bones_[i];
        if (!guises[i].shown || (bone.part->shown == Shown::stock && !stocked) ||
            (detail != Detail::near && is_lost(bone, pixel_m))) {
            continue;
        }
        const bool is_thin = girth_of(*bone.part) < 4 * pixel_m && detail != Detail::near;
        const std::size_t first = whole.mesh.vertices.size();
        whole.add(model_->supple ? supple_skin(bones_, i, detail, size_m_)
                                 : rigid_skin(is_thin ? bone.coarse : bone.triangles, bone.joint),
                  guises[i].shaped);
        guises[i].colour(std::span(whole.mesh.vertices).subspan(first), *bone.part);
    }
    return whole;
}

glm::vec3 Rig::add_posed(Triangles& to, const glm::mat4& transform, const Pose& pose) const {
    if (puppet_) {
        return puppet_->add_posed(to, transform, pose);
    }
    std::vector<glm::mat4> frames;
    const glm::vec3 grip = add_joints(frames, transform, pose);
    const std::vector<Guise> guises = guises_of(bones_, pose.dress, pose.lit_part);
    const auto is_stock = [](const Bone& bone) { return bone.part->shown == Shown::stock; };
    double stock_left =
        pose.stocked ? pose.filled * static_cast<double>(std::ranges::count_if(bones_, is_stock))
                     : 0;
    for (std::size_t i = 0; i < bones_.size(); ++i) {
        const Bone& bone = bones_[i];
        const Part& part = *bone.part;
        const bool is_out = is_stock(bone) && std::exchange(stock_left, stock_left - 1) <= 0;
        if (!guises[i].shown || is_out || is_lost(bone, pose.pixel_m)) {
            continue;
        }
        const std::size_t first = to.size();
        glm::mat4 frame = frames[bone.joint] * guises[i].shaped;
        frame[1] *= is_stock(bone) ? pose.grown : 1;
        if (!pose.remains.is_whole() && !bone.of_head) {
            add_butchered(to, {part, bone.twin, bone.triangles, *bones_.front().part}, frame,
                          pose.remains);
        } else if (model_->supple) {
            Skin piece;
            piece.add(supple_skin(bones_, i, detail_at(pose.pixel_m), size_m_), guises[i].shaped);
            piece.add_bent(to, frames);
        } else {
            append(to, girth_of(part) < 4.5 * pose.pixel_m ? bone.coarse : bone.triangles, frame);
        }
        guises[i].colour(std::span(to).subspan(first), part);
        tint(std::span(to).subspan(first), *bone.name, part, pose, i + 1);
    }
    return grip;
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
    const std::vector<Guise> guises = guises_of(bones_, dress);
    for (std::size_t i = 0; grip_ != no_bone && i < bones_.size(); ++i) {
        std::size_t on = i;
        while (on != grip_ && on != no_bone) {
            on = bones_[on].parent;
        }
        if (on == grip_ && guises[i].shown) {
            const std::size_t first = to.size();
            append(to,
                   model_->supple ? unwelded(supple_skin(bones_, i, Detail::near, size_m_).mesh)
                                  : bones_[i].triangles,
                   glm::translate(transform, -to_gl(bones_[grip_].part->to)));
            guises[i].colour(std::span(to).subspan(first), *bones_[i].part);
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
    for (const Biome& biome : content.all<Biome>()) {
        for (const auto& [name, growth] : biome.undergrowth) {
            // What nothing is seen through, and that stands on stony ground, is stone.
            grows_[growth.model.index] =
                grows_[growth.model.index] || growth.hides < 1 || growth.stony == 0;
        }
    }
}

} // namespace ochre
