#include "content/formats/gltf_file.hpp"
#include <algorithm>

namespace ochre {
namespace {

constexpr std::size_t most_animations = 64;
constexpr std::size_t most_channels = 3072;

std::string clip_name(const std::string& given, std::size_t index) {
    std::string name = given.substr(given.rfind('|') + 1);
    for (char& letter : name) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return name.empty() ? fmt::format("animation_{}", index) : name;
}

Imported::Channel channel_of(GltfFile& file, const tinygltf::AnimationSampler& sampler,
                             std::uint32_t node, const std::string& path) {
    using enum Imported::Property;
    Imported::Channel channel{.node = node,
                              .property = path == "rotation" ? rotation : translation,
                              .times_s = file.scalars(sampler.input)};
    if (path == "scale") {
        channel.property = scale;
    }
    const int width = channel.property == rotation ? 4 : 3;
    channel.values = file.vectors(sampler.output, width, width);
    const bool spline = sampler.interpolation == "CUBICSPLINE";
    if (spline || sampler.interpolation == "STEP") {
        channel.easing = spline ? Imported::Easing::spline : Imported::Easing::step;
    }
    if (channel.values.size() != channel.times_s.size() * (spline ? 3 : 1) ||
        !std::ranges::is_sorted(channel.times_s)) {
        refuse_damaged(fmt::format("the times in accessor {} are out of order, or don't match the "
                                   "keyframes in accessor {}",
                                   sampler.input, sampler.output));
    }
    return channel;
}

Imported::Animation animation_of(GltfFile& file, const tinygltf::Animation& source,
                                 std::span<const std::uint32_t> nodes) {
    check_count(source.channels.size(), most_channels, "channels in one animation");
    Imported::Animation animation;
    for (const tinygltf::AnimationChannel& each : source.channels) {
        const std::string& path = each.target_path;
        if (each.target_node < 0 ||
            (path != "translation" && path != "rotation" && path != "scale")) {
            continue;
        }
        entry_of(file->nodes, each.target_node, "node");
        if (nodes[each.target_node] == Imported::none) {
            continue;
        }
        Imported::Channel channel =
            channel_of(file, entry_of(source.samplers, each.sampler, "sampler"),
                       nodes[each.target_node], path);
        const float from_s = channel.times_s.front();
        animation.from_s = animation.channels.empty() ? from_s : std::min(animation.from_s, from_s);
        animation.to_s = std::max(animation.to_s, channel.times_s.back());
        animation.channels.push_back(std::move(channel));
    }
    return animation;
}

} // namespace

std::map<std::string, Imported::Animation> animations_of(GltfFile& file,
                                                         std::span<const std::uint32_t> nodes) {
    check_count(file->animations.size(), most_animations, "animations");
    std::map<std::string, Imported::Animation> animations;
    for (const tinygltf::Animation& source : file->animations) {
        Imported::Animation part = animation_of(file, source, nodes);
        // Those of one name, such as "Body|Walk" and "Tail|Walk", play together.
        const auto [entry, fresh] =
            animations.try_emplace(clip_name(source.name, animations.size()));
        Imported::Animation& whole = entry->second;
        whole.from_s = fresh ? part.from_s : std::min(whole.from_s, part.from_s);
        whole.to_s = std::max(whole.to_s, part.to_s);
        std::ranges::move(part.channels, std::back_inserter(whole.channels));
    }
    return animations;
}

} // namespace ochre
