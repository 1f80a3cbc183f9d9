/// Which line a person says. Speech is no part of the state: whoever listens keeps one of these, so
/// that they are seldom told a thing twice.
#pragma once

#include "sim/rules/hearts/circumstances.hpp"

namespace ochre {

struct Utterance {
    Id<SpokenLine> line;
    std::string say;
    /// The listener's, if any.
    std::string answer;
};

class Phrasebook {
public:
    /// The most specific line that fits and is fresh. If none is fresh and one is `owed`, the one
    /// that was heard longest ago. `it` is what the occasion is about. The speaker or the listener
    /// is of a played band, whose head lives.
    std::optional<Utterance> utter(const World& world, Occasion occasion, EntityId speaker,
                                   EntityId listener, const std::string& it, bool owed);

private:
    /// How many had been said when each last was.
    std::map<Id<SpokenLine>, int> said_at_;
    int said_ = 0;
};

/// The event that a person who is telling a tale has chosen, in words.
std::string tale_of(const World& world, EntityId teller);

} // namespace ochre
