#include "audio/repertoire.hpp"

namespace ochre {
namespace {

constexpr double between_captions_s = 4;
/// Captions that nobody takes are dropped beyond this.
constexpr std::size_t most_captions = 16;
/// Fainter than this is not worth playing.
constexpr double faintest = 0.004;

} // namespace

Repertoire::Repertoire(const Content& content, Speakers& speakers)
    : content_(content), speakers_(speakers) {
    ForEach<Posture, SoundId> by_posture;
    for (const Sound& sound : content.all<Sound>()) {
        for (const Cue cue : all_of<Cue>()) {
            if (sound.cues[cue]) {
                by_cue_[cue].push_back(content.id_of(sound));
            }
        }
        for (const Posture posture : all_of<Posture>()) {
            by_posture[posture] =
                sound.postures[posture] ? content.id_of(sound) : by_posture[posture];
        }
    }
    for (const Action& action : content.all<Action>()) {
        work_.push_back(by_posture[action.posture]);
    }
    for (const Sound& sound : content.all<Sound>()) {
        for (const ActionId action : sound.actions) {
            work_[action.index] = content.id_of(sound);
        }
    }
}

std::vector<SoundId> Repertoire::all_for(Cue cue) const {
    std::vector<SoundId> ids = by_cue_[cue];
    std::erase_if(ids, [&](SoundId id) {
        return !content_[id].biomes.empty() && !contains(content_[id].biomes, biome_);
    });
    return ids;
}

SoundId Repertoire::one_for(Cue cue) {
    std::vector<SoundId> ids = all_for(cue);
    if (ids.size() > 1) {
        std::erase(ids, last_[cue]);
    }
    return last_[cue] = ids.empty() ? SoundId{} : ids[dice_.bits() % ids.size()];
}

bool Repertoire::carries(SoundId id, const Origin& origin, double gain) const {
    return id && gain * content_[id].gain *
                         bearing_of(speakers_.ear(), origin, content_[id].range_m).gain >
                     faintest;
}

Ticket Repertoire::play(SoundId id, Airing airing, bool captioned) {
    if (!id) {
        return Ticket::none;
    }
    if (content_[id].channel == Channel::music) {
        // Music is large and seldom played, so only what has been asked for last is kept.
        std::erase_if(recordings_, [&](const auto& entry) {
            return entry.first != id && content_[entry.first].channel == Channel::music;
        });
    }
    std::shared_ptr<Recording>& recording = recordings_[id];
    if (!recording) {
        recording = std::make_shared<Recording>(content_[id]);
    }
    airing.recording = recording;
    if (captioned) {
        caption(id, airing.origin.place);
    }
    return speakers_.start(std::move(airing));
}

void Repertoire::caption(SoundId id, const std::optional<Vec3>& place) {
    const Sound& sound = content_[id];
    const auto last = captioned_at_s_.find(sound.caption);
    if (sound.caption.empty() ||
        (last != captioned_at_s_.end() && now_s_ < last->second + between_captions_s)) {
        return;
    }
    captioned_at_s_[sound.caption] = now_s_;
    const double far_m = place && !sound.loops ? distance(*place, speakers_.ear().place) : 0;
    captions_.emplace(now_s_ + far_m / sound_speed_m_s, Caption{sound.caption, place});
    if (captions_.size() > most_captions) {
        captions_.erase(captions_.begin());
    }
}

std::vector<Caption> Repertoire::take_captions() {
    std::vector<Caption> due;
    while (!captions_.empty() && captions_.begin()->first <= now_s_) {
        due.push_back(std::move(captions_.extract(captions_.begin()).mapped()));
    }
    return due;
}

} // namespace ochre
