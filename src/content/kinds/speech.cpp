#include "content/kinds/speech.hpp"

#include "content/kinds/form.hpp"

namespace ochre {

void describe(Form& form, SpokenLine& line) {
    form.choice({"on", "The occasion for it.", required}, line.on);
    describe(form, line.match);
    const bool has_subject = (line.on >= Occasion::tale && line.on <= Occasion::death) ||
                             (line.on >= Occasion::birth && line.on <= Occasion::burial);
    const std::string_view more = has_subject ? "{it}" : "";
    matched_prose(form, {"say", "The words.", required}, line.say, line.match, more);
    matched_prose(form, {"answer", "The listener's, if any."}, line.answer, line.match, more);
}

void describe(Form& form, TalkTopic& topic) {
    constexpr Limits shift{-100, 100};
    constexpr Limits days{0, 36500};
    form.prose({"say", "The player's words.", required}, topic.say);
    form.choice({"answer", "The occasion of the member's line.", required}, topic.answer);
    describe(form, topic.match);
    form.references({"after", "It is offered only in reply to one of these."}, topic.after);
    form.whole({"order", "Lower ones are offered first."}, topic.order, {0, 1000});
    form.number({"bond", "Added between the two."}, topic.bond, shift);
    form.number({"opinion", "Added to the member's opinion of the leading."}, topic.opinion, shift);
    form.number({"spirits", "Added to theirs."}, topic.spirits, shift);
    form.number({"envy", "Taken from the opinion of all who overhear."}, topic.envy, shift);
    form.number({"eases_days", "Their grief or fear ends so much sooner."}, topic.eases_days, days);
    form.number({"cows_days", "They refuse no order for so long."}, topic.cows_days, days);
    form.flag({"promises", "Whether it promises them their want."}, topic.promises);
    form.number({"again_after_days", "Until then it changes nothing a second time."},
                topic.again_after_days, days);
}

} // namespace ochre
