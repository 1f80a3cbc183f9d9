#pragma once

#include "audio/speakers.hpp"
#include "content/content.hpp"

namespace ochre {

struct Caption {
    std::string text;
    /// None for what is all round.
    std::optional<Vec3> place;
};

/// The sounds of one `Content`, which must outlive it: finds them by occasion, sets them playing
/// and captions them. Its clock is real time.
class Repertoire {
public:
    Repertoire(const Content& content, Speakers& speakers);

    const Sound& operator[](SoundId id) const { return content_[id]; }
    Speakers& speakers() const { return speakers_; }
    Dice& dice() { return dice_; }
    double now_s() const { return now_s_; }
    void advance(double seconds) { now_s_ += seconds; }
    /// Sounds that name other biomes answer no cue. With none, only those that name none do.
    void set_biome(BiomeId biome) { biome_ = biome; }

    std::vector<SoundId> all_for(Cue cue) const;
    /// One of those, by chance, but not the last one again. None if there is none.
    SoundId one_for(Cue cue);
    /// The one that names the action, or else its posture; or none.
    SoundId of_work(ActionId action) const { return work_[action.index]; }

    /// Does nothing for no sound. Fills in the airing's recording.
    Ticket play(SoundId id, Airing airing, bool captioned = true);
    /// Whether it would carry to the ear.
    bool carries(SoundId id, const Origin& origin, double gain = 1) const;
    /// For something that is playing already. The same words are not repeated for some seconds.
    void caption(SoundId id, const std::optional<Vec3>& place);
    /// Those whose sound has arrived.
    std::vector<Caption> take_captions();

private:
    const Content& content_;
    Speakers& speakers_;
    ForEach<Cue, std::vector<SoundId>> by_cue_;
    ForEach<Cue, SoundId> last_;
    /// By action.
    std::vector<SoundId> work_;
    std::map<SoundId, std::shared_ptr<Recording>> recordings_;
    BiomeId biome_;
    Dice dice_{0, "repertoire"};
    double now_s_ = 0;
    /// By when each is due.
    std::multimap<double, Caption> captions_;
    std::map<std::string_view, double> captioned_at_s_;
};

} // namespace ochre
