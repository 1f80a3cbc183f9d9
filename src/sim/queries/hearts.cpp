#include "sim/queries/hearts.hpp"

#include "sim/queries/people.hpp"

namespace ochre {

const Recollection* stirred(const World& world, const Person& person, Emotion emotion) {
    const auto found = std::ranges::find_if(person.heart.memories, [&](const Recollection& each) {
        return world.now < each.fresh_until && world.content[each.memory].stirs == emotion;
    });
    return found != person.heart.memories.end() ? &*found : nullptr;
}

bool feels_towards(const World& world, const Person& person, Emotion emotion, EntityId whom) {
    return std::ranges::any_of(person.heart.memories, [&](const Recollection& each) {
        return each.whom == whom && world.now < each.fresh_until &&
               world.content[each.memory].stirs == emotion;
    });
}

double mood_from_memories(const World& world, const Person& person) {
    const Balance::Hearts& hearts = world.balance.hearts;
    const auto feels = [&](Emotion emotion) { return stirred(world, person, emotion) != nullptr; };
    return (feels(Emotion::pride) || feels(Emotion::joy) ? hearts.gladness : 0) -
           (feels(Emotion::grief) || feels(Emotion::shame) ? hearts.grief : 0) -
           (feels(Emotion::fear) ? hearts.grief / 2 : 0);
}

Tie tie_between(const Chronicle& chronicle, SoulIndex one, SoulIndex other) {
    const Soul& first = chronicle.souls.at(one);
    const Soul& second = chronicle.souls.at(other);
    if (first.mate == other) {
        return Tie::mate;
    }
    if (second.mother == one || second.father == one) {
        return Tie::child;
    }
    if (first.mother == other || first.father == other) {
        return Tie::parent;
    }
    return (first.mother != no_soul && first.mother == second.mother) ||
                   (first.father != no_soul && first.father == second.father)
               ? Tie::sibling
               : Tie::none;
}

bool are_rivals(const World& world, EntityId one, EntityId other) {
    return feels_towards(world, world.people[one], Emotion::rivalry, other) ||
           feels_towards(world, world.people[other], Emotion::rivalry, one) ||
           bond_of(world.people[one], other) < world.balance.hearts.rival_bond;
}

bool is_mutinous(const World& world, const Person& person) {
    return person.heart.opinion < world.balance.hearts.refuses_below && is_grown(world, person);
}

bool wishes_for(const World& world, const Person& person, Experience what) {
    return person.heart.wish.want && world.content[person.heart.wish.want].met_by[what];
}

bool is_adorned(const Content& content, const Person& person) {
    return std::ranges::any_of(person.carried, [&](const Lot& lot) {
        return lot.worn && content[lot.item].wear.spirits > 0 && content[lot.item].wear.clo < 0.3;
    });
}

const Heirloom* heirloom_of(const Band& band, const Lot& lot) {
    const std::vector<Heirloom>& all = band.chronicle.heirlooms;
    return lot.heirloom > 0 && lot.heirloom <= std::ssize(all) &&
                   all[lot.heirloom - 1].item == lot.item
               ? &all[lot.heirloom - 1]
               : nullptr;
}

const Heirloom* heirloom_carried(const World& world, const Person& person) {
    for (const Lot& lot : person.carried) {
        if (const Heirloom* heirloom = heirloom_of(world.bands[person.band], lot)) {
            return heirloom;
        }
    }
    return nullptr;
}

} // namespace ochre
