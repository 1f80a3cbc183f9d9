#include "content/formats/gltf_file.hpp"

#include "core/text.hpp"
#include <algorithm>

namespace ochre {
namespace {

constexpr std::size_t most_animations = 1024;
constexpr std::size_t most_channels = 32'768;

std::string clip_name(const std::string& given, std::size_t index) {
    const std::string name = lower_case(given.substr(given.rfind('|') + 1));
    return name.empty() ? fmt::format("animation_{}", index) : name;
}

/// Words part at what is no letter, and before a capital that follows a small one.
std::string words_of(const std::string& given) {
    std::string spaced = " ";
    for (const char letter : given.substr(given.rfind('|') + 1)) {
        const auto is = [](int (*test)(int), char each) {
            return test(static_cast<unsigned char>(each)) != 0;
        };
        spaced += is(std::isupper, letter) && is(std::islower, spaced.back()) ? " " : "";
        spaced += is(std::isalpha, letter) ? letter : ' ';
    }
    return lower_case(spaced);
}

Imported::Easing easing_of(const tinygltf::AnimationSampler& sampler) {
    if (sampler.interpolation == "CUBICSPLINE") {
        return Imported::Easing::spline;
    }
    return sampler.interpolation == "STEP" ? Imported::Easing::step : Imported::Easing::linear;
}

std::size_t keys_for(const Imported::Channel& channel) {
    return channel.times_s.size() * (channel.easing == Imported::Easing::spline ? 3 : 1);
}

void check_keys(const Imported::Channel& channel, const tinygltf::AnimationSampler& sampler) {
    if (channel.values.size() != keys_for(channel) || !std::ranges::is_sorted(channel.times_s)) {
        refuse_damaged(fmt::format("the times in accessor {} are out of order, or don't match the "
                                   "keyframes in accessor {}",
                                   sampler.input, sampler.output));
    }
}

/// One for each of the node's morphs.
void add_weights(std::vector<Imported::Channel>& to, GltfFile& file, const Imported& model,
                 const tinygltf::AnimationSampler& sampler, std::uint32_t node) {
    const Imported::Channel blank{0, Imported::Property::weight, easing_of(sampler),
                                  file.scalars(sampler.input)};
    const std::vector<float> weights = file.scalars(sampler.output);
    const std::size_t targets = weights.size() / keys_for(blank);
    for (std::uint32_t morph = 0; morph < model.morphs.size(); ++morph) {
        if (model.morphs[morph].node == node && model.morphs[morph].target < targets) {
            Imported::Channel& channel = to.emplace_back(blank);
            channel.node = morph;
            for (std::size_t key = 0; key < keys_for(blank); ++key) {
                channel.values.emplace_back(weights[key * targets + model.morphs[morph].target]);
            }
            check_keys(channel, sampler);
        }
    }
}

Imported::Channel channel_of(GltfFile& file, const tinygltf::AnimationSampler& sampler,
                             std::uint32_t node, const std::string& path) {
    using enum Imported::Property;
    Imported::Channel channel{.node = node,
                              .property = path == "rotation" ? rotation : translation,
                              .easing = easing_of(sampler),
                              .times_s = file.scalars(sampler.input)};
    if (path == "scale") {
        channel.property = scale;
    }
    const int width = channel.property == rotation ? 4 : 3;
    channel.values = file.vectors(sampler.output, width, width);
    check_keys(channel, sampler);
    return channel;
}

Imported::Animation animation_of(GltfFile& file, const Imported& model,
                                 const tinygltf::Animation& source,
                                 std::span<const std::uint32_t> nodes) {
    check_count(source.channels.size(), most_channels, "channels in one animation");
    Imported::Animation animation;
    for (const tinygltf::AnimationChannel& each : source.channels) {
        const std::string& path = each.target_path;
        if (each.target_node < 0) {
            continue;
        }
        entry_of(file->nodes, each.target_node, "node");
        const std::uint32_t node = nodes[each.target_node];
        const auto& sampler = entry_of(source.samplers, each.sampler, "sampler");
        if (path == "weights") {
            add_weights(animation.channels, file, model, sampler, node);
        } else if (node != Imported::none &&
                   (path == "translation" || path == "rotation" || path == "scale")) {
            animation.channels.push_back(channel_of(file, sampler, node, path));
        }
    }
    animation.from_s = animation.channels.empty() ? 0 : animation.channels.front().times_s.front();
    for (const Imported::Channel& channel : animation.channels) {
        animation.from_s = std::min(animation.from_s, channel.times_s.front());
        animation.to_s = std::max(animation.to_s, channel.times_s.back());
    }
    return animation;
}

} // namespace

std::map<std::string, Imported::Animation> animations_of(GltfFile& file, const Imported& model,
                                                         std::span<const std::uint32_t> nodes) {
    check_count(file->animations.size(), most_animations, "animations");
    std::map<std::string, Imported::Animation> animations;
    for (const tinygltf::Animation& source : file->animations) {
        Imported::Animation part = animation_of(file, model, source, nodes);
        // Those of one name, such as "Body|Walk" and "Tail|Walk", play together.
        const auto [entry, fresh] =
            animations.try_emplace(clip_name(source.name, animations.size()));
        Imported::Animation& whole = entry->second;
        whole.words = words_of(source.name);
        whole.from_s = fresh ? part.from_s : std::min(whole.from_s, part.from_s);
        whole.to_s = std::max(whole.to_s, part.to_s);
        std::ranges::move(part.channels, std::back_inserter(whole.channels));
    }
    return animations;
}

} // namespace ochre
