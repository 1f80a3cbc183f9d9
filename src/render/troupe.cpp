#include "render/troupe.hpp"

namespace ochre {
namespace {

constexpr int kept_frames = 300;

} // namespace

void Troupe::load_textures(ModelId model) {
    const Imported& imported = *rigs_[model].model().imported;
    for (std::uint32_t index = 0; index < imported.materials.size(); ++index) {
        const Imported::Material& material = imported.materials[index];
        static const Imported::Image white{{1, 1}, {glm::u8vec4(255)}};
        const Imported::Image& image =
            material.image == Imported::none ? white : imported.images[material.image];
        if (!textures_.contains({model, index})) {
            const std::string pixels(reinterpret_cast<const char*>(image.pixels.data()),
                                     image.pixels.size() * sizeof(glm::u8vec4));
            const Texture& texture =
                textures_.try_emplace({model, index}, Size{image.size.x, image.size.y}, pixels)
                    .first->second;
            texture.wrap(material.wrap);
            texture.add_mipmaps();
        }
    }
}

void Troupe::take(const Bodies& bodies) {
    for (auto& [key, costume] : costumes_) {
        costume.idle_frames = costume.wearers.empty() ? costume.idle_frames + 1 : 0;
        costume.wearers.clear();
    }
    std::erase_if(costumes_,
                  [](const auto& entry) { return entry.second.idle_frames > kept_frames; });
    for (const Actor& actor : bodies.actors) {
        const std::uint64_t key =
            Dice(actor.dress.hash(), "costume", actor.model.index, actor.detail, actor.stocked)
                .bits();
        auto costume = costumes_.find(key);
        if (costume == costumes_.end()) {
            const Skin skin = rigs_[actor.model].skin(actor.dress, actor.detail, actor.stocked);
            costume = costumes_.try_emplace(key, actor.model, skin).first;
            if (!skin.runs.empty()) {
                load_textures(actor.model);
            }
        }
        costume->second.wearers.push_back(
            {{actor.first_joint, actor.open, actor.flinch, actor.tone}});
    }
    joints_.fill(bodies.joints);
    loose_.fill(bodies.loose);
}

bool Troupe::has_textures() const {
    return !textures_.empty();
}

void Troupe::offer_joints(const Program& program) const {
    joints_.offer(joints_unit);
    program.set("joints", joints_unit);
}

void Troupe::draw_plain(const Program& program) const {
    offer_joints(program);
    for (const auto& [key, costume] : costumes_) {
        if (costume.runs.empty()) {
            costume.mesh.draw_each(costume.wearers);
        }
    }
}

void Troupe::draw_textured(const Program& program) const {
    offer_joints(program);
    program.set("skin", texture_unit);
    for (const auto& [key, costume] : costumes_) {
        for (const Skin::Run& run : costume.runs) {
            textures_.at({costume.model, run.material}).offer(texture_unit);
            program.set("cutoff",
                        rigs_[costume.model].model().imported->materials[run.material].cutoff);
            costume.mesh.draw_each(costume.wearers, &run);
        }
    }
}

} // namespace ochre
