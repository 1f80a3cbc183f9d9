#include "sim/text/portrayal.hpp"

#include "core/text.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/wording.hpp"
#include "sim/text/story.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

/// Sentences about one person, with their pronouns filled in.
class Sentences {
public:
    Sentences(const Content& content, const Soul& soul)
        : content_(content), blanks_{{"me", soul.name}} {
        add_pronouns(blanks_, content, soul.nature.female);
    }

    void add(std::string_view key, Blanks more = {}) {
        add_words(content_.text("portrayal." + std::string(key)), more);
    }
    void add_words(const std::string& words, std::span<const Blank> more) {
        std::vector<Blank> all(more.begin(), more.end());
        all.insert(all.end(), blanks_.begin(), blanks_.end());
        add_plain(fill_blanks(words, all));
    }
    void add_plain(const std::string& sentence) {
        text_ += (text_.empty() || sentence.empty() ? "" : " ") + sentence;
    }
    void add_memory(const World& world, const std::string& words, const Recollection& memory) {
        std::vector<Blank> more;
        add_recollection(more, world, memory, fill_blanks("{his}", blanks_));
        add_words(words, more);
    }
    std::string take() { return std::exchange(text_, {}); }

private:
    const Content& content_;
    std::vector<Blank> blanks_;
    std::string text_;
};

void add_kin(Sentences& to, const Content& content, const Chronicle& chronicle, SoulIndex index,
             bool lives) {
    const Soul& soul = chronicle.souls.at(index);
    std::vector<std::string> parents;
    std::vector<std::string> children;
    for (SoulIndex other = 0; other < std::ssize(chronicle.souls); ++other) {
        const Tie tie = tie_between(chronicle, index, other);
        if (tie == Tie::parent || tie == Tie::child) {
            (tie == Tie::parent ? parents : children).push_back(chronicle.souls[other].name);
        }
    }
    if (!parents.empty()) {
        to.add("born_to", {{"names", list_text(content, parents)}});
    } else {
        to.add(soul.generation == 0 ? "came_over" : "founder");
    }
    if (soul.mate != no_soul) {
        to.add(lives && chronicle.souls.at(soul.mate).is_member() ? "mate" : "mate_was",
               {{"name", chronicle.souls.at(soul.mate).name}});
    }
    if (!children.empty()) {
        to.add(fmt::format("{}{}", soul.nature.female ? "mother_of" : "father_of",
                           lives ? "" : "_was"),
               {{"names", list_text(content, children)}});
    }
}

void add_nature(Sentences& to, const Content& content, const Soul& soul, bool lives) {
    std::vector<std::string> traits;
    traits.reserve(soul.nature.traits.size());
    for (const TraitId trait : soul.nature.traits) {
        traits.push_back(lower_case(content[trait].name));
    }
    if (!traits.empty()) {
        to.add(lives ? "traits" : "traits_was", {{"traits", list_text(content, traits)}});
    }
    if (soul.byname && !content.is_absent(soul.byname)) {
        to.add("byname", {{"name", full_name(content, soul)}, {"why", content[soul.byname].why}});
    }
}

void add_company(Sentences& to, const World& world, EntityId id) {
    const Person& person = world.people[id];
    Nearest<EntityId> closest{-world.balance.hearts.close_bond};
    std::vector<std::string> rivals;
    for (const EntityId other : living_members(world, person.band)) {
        if (other != id && are_rivals(world, id, other)) {
            rivals.push_back(world.people[other].name);
        } else if (other != person.life.mate) {
            closest.offer(other, -bond_of(person, other));
        }
    }
    if (!rivals.empty()) {
        to.add("rival", {{"name", list_text(world.content, rivals)}});
    }
    if (closest.found) {
        to.add("friend", {{"name", world.people[closest.found].name}});
    }
}

/// The one in which they are furthest ahead of all the rest, or none.
SkillId special_skill(const World& world, const Person& person) {
    constexpr double least_lead = 3;
    const std::vector<EntityId> members = living_members(world, person.band);
    Nearest<SkillId> best{-least_lead};
    for (const auto& [skill, level] : person.skills) {
        double next_best = world.content[skill].start;
        for (const EntityId id : members) {
            const Person& other = world.people[id];
            next_best =
                std::max(next_best, &other != &person ? level_of(world.content, other, skill) : 0);
        }
        best.offer(skill, next_best - level);
    }
    return best.found;
}

std::string opinion_key(const World& world, double opinion) {
    const Balance::Hearts& hearts = world.balance.hearts;
    constexpr auto keys = words("leaving", "mutinous", "doubting", "content", "loyal");
    return std::string(
        keys.at(std::ranges::count_if(std::array{hearts.leaves_below, hearts.refuses_below,
                                                 hearts.doubts_below, hearts.loyal_from},
                                      [&](double from) { return opinion >= from; })));
}

} // namespace

std::string wish_text(const World& world, const Person& person) {
    Sentences text(world.content, soul_of(world, person));
    if (const WantId want = person.heart.wish.want) {
        const auto cause =
            std::ranges::find_if(person.heart.memories, [&](const Recollection& each) {
                return contains(world.content[want].match.memories, each.memory);
            });
        text.add_memory(world, world.content[want].tells,
                        cause != person.heart.memories.end()
                            ? *cause
                            : Recollection{.who = world.content.text("wording.someone")});
    }
    return text.take();
}

Portrayal portray(const World& world, EntityId person) {
    const Content& content = world.content;
    const Person& own = world.people[person];
    const Chronicle& chronicle = world.bands[own.band].chronicle;
    Sentences text(content, soul_of(world, own));
    Portrayal page;

    text.add("age", {{"age", std::to_string(floor_of(age_y(world, own)))}});
    add_kin(text, content, chronicle, own.life.soul, true);
    if (own.life.due != never) {
        text.add("expecting", {{"day", content.day_text(date_of(own.life.due).day)}});
    }
    add_nature(text, content, soul_of(world, own), true);
    if (const SkillId skill = special_skill(world, own)) {
        text.add("skill", {{"skill", lower_case(content[skill].name)}});
    }
    if (const Heirloom* heirloom = heirloom_carried(world, own)) {
        text.add("carries", {{"name", heirloom->name}});
        text.add_plain(heirloom_text(content, chronicle, *heirloom));
    }
    page.who = text.take();

    for (const Recollection& memory : own.heart.memories) {
        text.add_memory(world, content[memory.memory].tells, memory);
        page.memories.push_back(text.take());
    }
    for (const Emotion emotion : all_of<Emotion>()) {
        if (const Recollection* memory = stirred(world, own, emotion);
            memory != nullptr && emotion != Emotion::none && emotion != Emotion::rivalry) {
            text.add(name_of(emotion), {{"name", memory->who}});
        }
    }
    add_company(text, world, person);
    page.feels = text.take();

    text.add_plain(wish_text(world, own));
    if (const Wish& wish = own.heart.wish; wish.want) {
        page.help = content[wish.want].help;
        if (wish.promised) {
            text.add("promised",
                     {{"days", days_text(content, ratio(wish.until - world.now, one_day))}});
        }
    } else {
        text.add("no_want");
    }
    page.wants = text.take();
    text.add(opinion_key(world, own.heart.opinion));
    page.opinion = text.take();
    return page;
}

std::string epitaph(const Content& content, const Chronicle& chronicle, SoulIndex index) {
    const Soul& soul = chronicle.souls.at(index);
    Sentences text(content, soul);
    const Annal* end = nullptr;
    constexpr double memorable = 45;
    Nearest<const Annal*> deed{-memorable};
    for (const Annal& annal : chronicle.annals) {
        const bool is_end = annal.what == AnnalKind::death || annal.what == AnnalKind::left;
        const bool is_of_kin = annal.what == AnnalKind::birth || annal.what == AnnalKind::paired ||
                               annal.what == AnnalKind::named ||
                               annal.what == AnnalKind::came_of_age;
        if (annal.who == index && is_end) {
            end = &annal;
        } else if (annal.who == index && !is_of_kin) {
            deed.offer(&annal, -weight_of(annal));
        }
    }
    add_kin(text, content, chronicle, index, false);
    if (std::min(soul.died, soul.left) - soul.born > 3 * one_year) {
        add_nature(text, content, soul, false);
    }
    for (const Annal* annal : {deed.found, end}) {
        text.add_plain(annal != nullptr ? annal_text(content, chronicle, *annal) : "");
    }
    return text.take();
}

std::string heirloom_text(const Content& content, const Chronicle& chronicle,
                          const Heirloom& heirloom) {
    std::vector<std::string> owners;
    owners.reserve(heirloom.owners.size());
    for (const SoulIndex owner : heirloom.owners) {
        owners.push_back(chronicle.souls.at(owner).name);
    }
    return content.text(heirloom.kills > 1 ? "portrayal.heirloom_hunted" : "portrayal.heirloom",
                        {{"tool", lower_case(content[heirloom.item].name)},
                         {"year", std::to_string(date_of(heirloom.made).year)},
                         {"names", list_text(content, owners)},
                         {"kills", std::to_string(heirloom.kills)}});
}

} // namespace ochre
