#include "sim/text/speech.hpp"

#include "core/text.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/rosters.hpp"

namespace ochre {

std::optional<Utterance> Phrasebook::utter(const World& world, Occasion occasion, EntityId speaker,
                                           EntityId listener, const std::string& it, bool owed) {
    constexpr int fresh_after = 250;
    const Content& content = world.content;
    const bool is_stranger = listener && !world.is_played(world.people[speaker].band);
    const Circumstances now(world, world.people[is_stranger ? listener : speaker].band);
    Dice dice(world.setting.terrain.seed, "speech", world.now.count, said_);
    Nearest<std::pair<const SpokenLine*, Fit>> best{owed ? 1e9 : 1};
    for (const SpokenLine& line : content.all<SpokenLine>()) {
        if (const std::optional<Fit> fit =
                line.on == occasion ? now.fit(line.match, speaker, listener) : std::nullopt) {
            const auto last = said_at_.find(content.id_of(line));
            const int stale = last != said_at_.end() ? fresh_after - (said_ - last->second) : 0;
            best.offer({&line, *fit},
                       stale > 0 ? 1 + stale : dice.fraction() - line.match.specificity());
        }
    }
    const auto [line, fit] = best.found;
    if (line == nullptr) {
        // Silence counts too, so that those with little to say are not dumb for good.
        ++said_;
        return std::nullopt;
    }
    said_at_[content.id_of(*line)] = ++said_;
    std::vector<Blank> blanks = now.blanks(speaker, listener, fit, content.text("wording.my"));
    blanks.push_back({"it", it});
    const auto filled = [&](const std::string& words) {
        return sentence_case(fill_blanks(words, blanks));
    };
    return Utterance{content.id_of(*line), filled(line->say), filled(line->answer)};
}

std::string tale_of(const World& world, EntityId teller) {
    constexpr double worth_telling = 40;
    const Person& person = world.people[teller];
    const Chronicle& chronicle = world.bands[person.band].chronicle;
    Dice dice(world.setting.terrain.seed, "tale", teller.number(), world.now / (2 * one_minute));
    Nearest<const Annal*> chosen{0};
    for (const Annal& annal : chronicle.annals) {
        chosen.offer(&annal, weight_of(annal) < worth_telling
                                 ? 0
                                 : -weight_of(annal) * dice.between(0.1, 1));
    }
    return chosen.found != nullptr ? annal_text(world.content, chronicle, *chosen.found) : "";
}

} // namespace ochre
