#include "content/kinds/mechanics.hpp"

#include "content/kinds/form.hpp"

#include <cmath>
#include <fmt/format.h>

namespace ochre {

void describe(Form& form, Reserve& reserve) {
    form.prose({"name", "Of its gauge on the body screen.", required}, reserve.name);
    form.prose({"lack", "What the body screen says while it is wanting.", required}, reserve.lack);
    form.prose({"why", "Why that is."}, reserve.why);
    form.prose({"help", "What would help."}, reserve.help);
    form.number({"lasts_days", "From full to empty."}, reserve.lasts_days, {0.1, 3650});
    form.number({"wanting", "Below this a player is warned, and a mind sees to it."},
                reserve.wanting, {0, 100});
    form.reference({"ailment", "They have it for as long as this is empty."}, reserve.ailment);
    form.number({"spirits", "Lost while it is wanting, up to so much when it is empty."},
                reserve.spirits, {0, 100});
    form.stacks({"foods", "The points that eating one of each gives."}, reserve.foods);
    form.references({"actions", "Work or pastimes that restore it."}, reserve.actions);
    form.number({"each_action", "The points that a round of one gives."}, reserve.each_action,
                {0, 100});
}

void describe(Form& form, Stint& stint) {
    form.reference({"action", "What it lacks is planned for.", required}, stint.action);
    form.whole({"rank", "Lower ranks are tried first."}, stint.rank, {0, 100});
    form.whole({"at_most", "If not 0, it is left once the camp has so many of what it builds."},
               stint.at_most, {0, 100});
    form.stacks({"until", "It is left once the band has all of these."}, stint.until);
}

void describe(Form& form, Calling& calling) {
    form.prose({"name", "On the band screen.", required}, calling.name);
    form.prose({"reason", "What that gives as a worker's reason.", required}, calling.reason);
    form.whole({"priority", "That of everyone at first: 0 is never, and 3 first."},
               calling.priority, {0, 3});
    form.whole({"workers", "How many do it at once."}, calling.workers, {1, 40});
    form.records({"work", "Its pieces, by name.", required}, calling.stints);
}

void describe(Form& form, ModSetting& setting) {
    constexpr Limits any{-1e9, 1e9};
    form.prose({"name", "What the Mods tab calls it.", required}, setting.name);
    form.prose({"help", "What it changes."}, setting.help);
    form.number({"value", "What `game.setting` gives.", required}, setting.value, any);
    form.number({"low", "The least that it may be."}, setting.low, any);
    form.number({"high", "The most."}, setting.high, any);
    form.flag({"whole", "Whether it is a count; from 0 to 1, it is then a switch."}, setting.whole);
    form.require(setting.value >= setting.low && setting.value <= setting.high &&
                     (!setting.whole || setting.value == std::floor(setting.value)),
                 "value",
                 fmt::format("value is {}; it should be a {}number from {} to {}", setting.value,
                             setting.whole ? "whole " : "", setting.low, setting.high));
}

} // namespace ochre
