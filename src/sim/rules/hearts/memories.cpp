#include "sim/rules/hearts/memories.hpp"

#include "sim/queries/hearts.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/wording.hpp"
#include "sim/rules/people/bonds.hpp"

namespace ochre {
namespace {

/// Strangers know a place by the name that a played band has for it.
std::string name_of_here(const World& world, EntityId person) {
    const Vec2 here = world.place_of(person);
    std::string name = place_name(world.band_of(person).chronicle, here);
    for (const EntityId band : played_bands(world)) {
        name = name.empty() ? place_name(world.bands[band].chronicle, here) : name;
    }
    return name;
}

void name_the_other(const World& world, const Person& person, const fact::Underwent& experience,
                    Recollection& memory) {
    const Chronicle& chronicle = world.bands[person.band].chronicle;
    const Person* other = world.people.find(experience.whom);
    const SoulIndex soul =
        other != nullptr && other->band == person.band ? other->life.soul : experience.soul;
    if (soul != no_soul) {
        memory.who = chronicle.souls.at(soul).name;
        memory.female = chronicle.souls.at(soul).nature.female;
        memory.tie = tie_between(chronicle, person.life.soul, soul);
    } else if (other != nullptr) {
        memory.who = other->name;
        memory.female = other->life.nature.female;
    }
}

void meet_wish(World& world, EntityId id) {
    Person& person = world.people[id];
    const Wish wish = std::exchange(person.heart.wish, {});
    shift_opinion(person, world.balance.hearts.for_want * (wish.promised ? 2 : 1));
    world.report(id, event::WishMet{wish.want});
    world.report(id, fact::Underwent{Experience::wish_met});
}

} // namespace

void shift_opinion(Person& person, double by) {
    person.heart.opinion = std::clamp(person.heart.opinion + by, -100.0, 100.0);
}

void shift_spirits(Person& person, double by) {
    person.physique.spirits = std::clamp(person.physique.spirits + by, 0.0, full_need);
}

void leave_memory(World& world, EntityId person, MemoryId memory,
                  const fact::Underwent& experience) {
    const Memory& kind = world.content[memory];
    Recollection fresh{.memory = memory,
                       .when = world.now,
                       .fresh_until = world.now + span_of(kind.days, one_day),
                       .place = world.place_of(person),
                       .where = name_of_here(world, person),
                       .whom = experience.whom,
                       .thing = experience.thing};
    name_the_other(world, world.people[person], experience, fresh);
    std::vector<Recollection>& memories = world.people[person].heart.memories;
    // Each loss is its own. Anything else takes the place of the last of its kind.
    const bool is_new =
        0 == std::erase_if(memories, [&](const Recollection& old) {
            return old.memory == memory && (kind.stirs != Emotion::grief || old.who == fresh.who);
        });
    memories.insert(memories.begin(), fresh);
    // What is old and no longer felt gives way sooner, so that a life goes on changing.
    std::ranges::stable_sort(memories, std::greater(), [&](const Recollection& each) {
        return world.content[each.memory].weight + (world.now < each.fresh_until ? 30 : 0) -
               2 * ratio(world.now - each.when, one_year);
    });
    memories.resize(
        std::min(memories.size(), static_cast<std::size_t>(world.balance.hearts.memories)));
    const double bond = world.balance.hearts.grateful_bond;
    if (is_new && world.people.has(fresh.whom) && fresh.whom != person &&
        (kind.stirs == Emotion::gratitude || kind.stirs == Emotion::rivalry)) {
        strengthen_bond(world, person, fresh.whom, kind.stirs == Emotion::gratitude ? bond : -bond);
    }
}

void give_byname(World& world, EntityId person, BynameId byname) {
    std::vector<Soul>& souls = world.band_of(person).chronicle.souls;
    Soul& soul = souls.at(world.people[person].life.soul);
    // A name is for telling people apart.
    const bool is_taken = std::ranges::any_of(
        souls, [&](const Soul& other) { return other.is_member() && other.byname == byname; });
    if (!is_taken &&
        (!soul.byname || world.content[soul.byname].rank < world.content[byname].rank)) {
        soul.byname = byname;
        world.report(person, event::Named{byname, full_name(world.content, soul)});
    }
}

void undergo(World& world, EntityId person, const fact::Underwent& experience) {
    const Content& content = world.content;
    if (!world.people.has(person) || !world.is_alive(person)) {
        return;
    }
    std::int32_t& count = world.people[person].heart.times[experience.what];
    const int times = count = std::min(count + 1, largest_stack);
    for (const Memory& memory : content.all<Memory>()) {
        if (memory.from == experience.what) {
            leave_memory(world, person, content.id_of(memory), experience);
        }
    }
    for (const Byname& byname : content.all<Byname>()) {
        if (byname.after == experience.what && times >= byname.times &&
            (byname.species.empty() || contains(byname.species, experience.species))) {
            give_byname(world, person, content.id_of(byname));
        }
    }
    if (wishes_for(world, world.people[person], experience.what)) {
        meet_wish(world, person);
    }
}

} // namespace ochre
