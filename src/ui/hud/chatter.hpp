/// What the people round the player are saying, shown over them. It is paced by real time, and
/// changes nothing in the world.
#pragma once

#include "render/shot.hpp"
#include "sim/text/speech.hpp"
#include "ui/widgets/page.hpp"

namespace ochre {

class Chatter {
public:
    /// Call once a frame, with the real time that has passed and the game's speed.
    void update(const World& world, double seconds, double speed);
    void hear(const World& world, const Event& event);
    /// Has them say something now, if they are in earshot.
    void prompt(const World& world, Occasion occasion, EntityId speaker, EntityId listener,
                const std::string& it = {});
    /// The same, in these words.
    void recite(const World& world, EntityId speaker, const std::string& words);
    /// For a talk that is shown elsewhere. Empty if they have nothing to say.
    std::string reply(const World& world, Occasion occasion, EntityId speaker);

    /// Turns those who are talking to each other.
    void pose(const World& world, Snapshot& snapshot) const;
    void show(const Page& page, const World& world, const Shot& shot) const;
    /// Those who have begun to speak since the last call.
    std::vector<EntityId> take_voices() { return std::exchange(voices_, {}); }
    /// For when so much time has passed that what was being said is stale.
    void hush() { bubbles_.clear(); }

private:
    struct Bubble {
        EntityId speaker;
        EntityId listener;
        std::string say;
        std::string answer;
        double left_s = 0;
    };

    bool utter(const World& world, Occasion occasion, EntityId speaker, EntityId listener,
               const std::string& it, bool owed);
    void begin(Bubble bubble);
    /// What has been read gives way to its answer.
    void fade(const World& world, double seconds);
    bool is_talking(EntityId id) const;
    bool greet(const World& world, EntityId id);
    bool speak_up(const World& world, EntityId id);

    Phrasebook phrasebook_;
    std::vector<Bubble> bubbles_;
    std::vector<EntityId> voices_;
    std::map<EntityId, Turns> greeted_;
    Dice dice_{0, "chatter"};
    double quiet_s_ = 4;
    double unalarmed_s_ = 0;
    double next_look_s_ = 0;
    bool hurried_ = false;
};

/// Whom a rite is for.
std::string honoured_at(const World& world, const Band& band, const Rite& rite);

} // namespace ochre
