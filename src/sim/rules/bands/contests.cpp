#include "sim/rules/bands/contests.hpp"

#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/wording.hpp"
#include "sim/rules/people/practice.hpp"

namespace ochre {

std::optional<std::string> hold_contest(World& world, EntityId member, EntityId band,
                                        SkillId skill) {
    // So many levels make the odds about three to one.
    constexpr double luck = 45;
    constexpr double lesson = 0.02;
    const auto prowess = [&](EntityId id) {
        const Person& person = world.people[id];
        return (skill ? level_of(world.content, person, skill) : 0) * person.life.vigour;
    };
    Nearest<EntityId> best{1};
    for (const EntityId id : living_members(world, band)) {
        best.offer(id, is_grown(world, world.people[id]) ? -prowess(id) : 1);
    }
    if (!best.found || !is_grown(world, world.people[member])) {
        return std::nullopt;
    }
    const bool won =
        prowess(member) + world.dice(member, "contest").between(-luck, luck) > prowess(best.found);
    if (skill) {
        practise(world, member, skill, lesson);
    }
    world.report(member, event::Contested{best.found, skill, won});
    world.report(won ? member : best.found, fact::Underwent{Experience::won_contest});
    return world.content.text(won ? "tidings.won" : "tidings.lost",
                              {{"name", world.people[best.found].name}});
}

std::string tell_news(const World& world, EntityId band) {
    constexpr std::size_t most = 3;
    const Content& content = world.content;
    const Band& own = world.bands[band];
    std::vector<std::string> items;
    if (own.missing) {
        items.push_back(content.text("tidings.missing",
                                     {{"name", own.chronicle.souls.at(own.missing->soul).name}}));
    }
    for (const auto& [id, relation] : own.relations) {
        if (relation.regard < world.balance.encounters.raids_below && !world.is_played(id)) {
            items.push_back(content.text("tidings.feud", {{"name", world.bands[id].name}}));
        }
    }
    for (const Soul& soul : own.chronicle.souls) {
        if (soul.died != never && world.now < soul.died + one_year) {
            items.push_back(
                content.text("tidings.died", {{"name", soul.name},
                                              {"ago", ago_text(content, soul.died, world.now)}}));
        } else if (soul.mother != no_soul && world.now < soul.born + one_year) {
            items.push_back(content.text(
                "tidings.born",
                {{"name", soul.name}, {"mother", own.chronicle.souls.at(soul.mother).name}}));
        }
    }
    items.resize(std::min(items.size(), most));
    std::string news;
    for (const std::string& item : items) {
        news += item + " ";
    }
    return news + content.text(own.spent > 0.5 ? "tidings.land_poor" : "tidings.land_good");
}

} // namespace ochre
