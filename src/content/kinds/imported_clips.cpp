#include "content/kinds/imported_clips.hpp"

#include "content/formats/gltf.hpp"
#include "content/kinds/action.hpp"
#include "core/text.hpp"

namespace ochre {
namespace {

/// Each clip, and the beginnings of words that may name it, the likeliest first.
constexpr auto likely_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"idle", "idle stand survey look breath static"},
    {"walk", "walk trot march swim crawl move"},
    {"run", "run gallop sprint jog"},
    {"sneak", "sneak crouch"},
    {"attack", "attack bite punch strike slash slice chop kick"},
    {"throw", "throw"},
    {"block", "block"},
    {"reel", "hit hurt"},
    {"feed", "feed eat graz"},
    {"work", "work interact pick"},
    {"rest", "rest sit"},
    {"sleep", "sleep lie"},
    {"fly", "fly flight flap"},
    {"dead", "dead death die dying"},
});

/// Of those with the word, the one that says least else. Empty if none has any.
std::string likeliest(const Imported& model, std::string_view words) {
    for (const std::string& word : split(words, ' ')) {
        std::string best;
        for (const auto& [name, animation] : model.animations) {
            if (animation.words.find(" " + word) != std::string::npos &&
                (best.empty() || name.size() < best.size())) {
                best = name;
            }
        }
        if (!best.empty()) {
            return best;
        }
    }
    return {};
}

} // namespace

std::vector<std::string> played_clips() {
    std::vector<std::string> clips(likely_names.size());
    std::ranges::transform(likely_names, clips.begin(), [](const auto& row) { return row.first; });
    clips.insert(clips.end(),
                 {"watch", "threat", "snarl", "pounce", "shoot", "brace", "floored", "reach"});
    for (const std::string_view posture : names<Posture>) {
        if (std::ranges::count(clips, posture) == 0) {
            clips.emplace_back(posture);
        }
    }
    return clips;
}

std::map<std::string, Clip> clips_of(const Imported& model) {
    std::map<std::string, Clip> clips;
    for (const auto& [name, animation] : model.animations) {
        const double length_s = std::clamp<double>(animation.to_s - animation.from_s, 0.05, 600);
        clips[name] = {.length_s = length_s, .animation = name};
    }
    bool is_any_known = false;
    for (const auto& [clip, words] : likely_names) {
        if (const std::string name = likeliest(model, words); !name.empty()) {
            clips.try_emplace(std::string(clip), clips.at(name)).first->second.holds =
                clip == "dead";
            is_any_known = true;
        }
    }
    // Any motion is better than none.
    if (!model.animations.empty() && !is_any_known) {
        const Clip first = clips.begin()->second;
        clips.insert({{"idle", first}, {"walk", first}});
    }
    if (clips.contains("walk") || clips.contains("run")) {
        const Clip gait = clips.at(clips.contains("walk") ? "walk" : "run");
        clips.insert({{"walk", gait}, {"run", gait}});
    }
    clips.try_emplace("dead", Clip{.topples = true});
    return clips;
}

} // namespace ochre
