#include "sim/rules/hearts/loyalty.hpp"

#include "sim/queries/hearts.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/bands/partings.hpp"
#include "sim/rules/hearts/circumstances.hpp"
#include "sim/rules/hearts/memories.hpp"
#include "sim/rules/people/bonds.hpp"

namespace ochre {
namespace {

double fat_share(const World& world, EntityId id) {
    return world.people[id].physique.fat_kg / world.species_of(id).fat_kg;
}

/// What their opinion tends to.
double deserved_opinion(const World& world, EntityId id) {
    const Balance::Hearts& hearts = world.balance.hearts;
    const Person& person = world.people[id];
    double level = hearts.at_ease - hearts.for_hunger * ramp(0.75, 0, fat_share(world, id)) +
                   hearts.for_spirits * (person.physique.spirits - world.balance.body.even_spirits);
    for (const Recollection& memory : person.heart.memories) {
        level += world.now < memory.fresh_until ? world.content[memory.memory].opinion : 0;
    }
    return std::clamp(level, -100.0, 100.0);
}

void give_up_wish(World& world, EntityId id) {
    Person& person = world.people[id];
    const Wish wish = std::exchange(person.heart.wish, {});
    shift_opinion(person, -world.balance.hearts.for_want * (wish.promised ? 2 : 1.0 / 3));
    if (wish.promised) {
        world.report(id, fact::Underwent{Experience::broken_promise, head_of(world, person.band)});
    }
}

Wish new_wish(const World& world, const Circumstances& now, EntityId id, Dice& dice) {
    Wish wish;
    double total = 0;
    for (const Want& want : world.content.all<Want>()) {
        if (want.weight > 0 && now.fit(want.match, id, {})) {
            total += want.weight;
            wish = dice.chance(want.weight / total)
                       ? Wish{world.content.id_of(want),
                              world.now + span_of(want.patience_days, one_day)}
                       : wish;
        }
    }
    return wish;
}

void live_with_it(World& world, EntityId id) {
    Person& person = world.people[id];
    const auto has_starved = [&](const Recollection& memory) {
        return world.content[memory.memory].from == Experience::starved &&
               world.now < memory.fresh_until;
    };
    person.heart.opinion =
        mix(person.heart.opinion, deserved_opinion(world, id), world.balance.hearts.drifts_a_day);
    if (fat_share(world, id) < 0.3 && person.needs[Need::food] < 50 &&
        std::ranges::none_of(person.heart.memories, has_starved)) {
        world.report(id, fact::Underwent{Experience::starved});
    }
    if (wishes_for(world, person, Experience::adorned) && is_adorned(world.content, person)) {
        world.report(id, fact::Underwent{Experience::adorned});
    }
    if (person.heart.wish.want && world.now >= person.heart.wish.until) {
        give_up_wish(world, id);
    }
}

/// With a mate or a friend who doubts the leading too.
void walk_out(World& world, EntityId id) {
    const Balance::Hearts& hearts = world.balance.hearts;
    const Person& first = world.people[id];
    std::vector<EntityId> party = living_members(world, first.band);
    std::erase_if(party, [&](EntityId other) {
        const Person& person = world.people[other];
        const double goes_below =
            other == first.life.mate ? hearts.loyal_from : hearts.refuses_below;
        return other != id &&
               (world.controllers.has(other) || !is_grown(world, person) ||
                person.heart.opinion >= goes_below || bond_of(person, id) < hearts.close_bond);
    });
    const EntityId haven = nearest_band(world, first.band, anywhere_m).found;
    for (const EntityId leaver : party) {
        depart(world, leaver, haven);
    }
}

bool walks_out(const World& world, EntityId id) {
    const Person& person = world.people[id];
    return person.heart.opinion < world.balance.hearts.leaves_below && is_grown(world, person) &&
           !world.controllers.has(id) && !world.band_of(id).journey.is_under_way() &&
           stirred(world, person, Emotion::gratitude) == nullptr &&
           world.dice(id, "leaving").chance(world.balance.hearts.leaves_a_day);
}

void tend_loyalty_of(World& world, EntityId band) {
    const std::vector<EntityId> members = living_members(world, band);
    std::vector<EntityId> idle;
    for (const EntityId id : members) {
        live_with_it(world, id);
        if (!world.people[id].heart.wish.want && !world.controllers.has(id) &&
            world.dice(id, "wanting").chance(1 / world.balance.hearts.wants_in_days)) {
            idle.push_back(id);
        }
    }
    if (!idle.empty()) {
        const Circumstances now(world, band);
        for (const EntityId id : idle) {
            Dice dice = world.dice(id, "want");
            world.people[id].heart.wish = new_wish(world, now, id, dice);
        }
    }
    const auto leaver =
        std::ranges::find_if(members, [&](EntityId id) { return walks_out(world, id); });
    if (leaver != members.end()) {
        walk_out(world, *leaver);
    }
}

void take_to_heart(World& world, EntityId player, EntityId id, const TalkTopic& topic) {
    constexpr double overheard_m = 15;
    Person& member = world.people[id];
    strengthen_bond(world, player, id, topic.bond);
    shift_opinion(member, topic.opinion);
    shift_spirits(member, topic.spirits);
    for (Recollection& memory : member.heart.memories) {
        const Emotion stirs = world.content[memory.memory].stirs;
        if (stirs == Emotion::grief || stirs == Emotion::fear) {
            memory.fresh_until =
                std::max(memory.when, memory.fresh_until - span_of(topic.eases_days, one_day));
        }
    }
    member.heart.cowed_until =
        std::max(member.heart.cowed_until, world.now + span_of(topic.cows_days, one_day));
    member.heart.wish.promised |= topic.promises && member.heart.wish.want;
    for (const EntityId other : people_near(world, world.place_of(id), overheard_m)) {
        shift_opinion(world.people[other], other != id ? -topic.envy : 0);
    }
}

} // namespace

void tend_loyalty(World& world) {
    for (const EntityId band : played_bands(world)) {
        if (world.is_alive(head_of(world, band))) {
            tend_loyalty_of(world, band);
        }
    }
}

Refusal can_speak(const World& world, EntityId player, EntityId member, TopicId topic) {
    if (!topic || member == player || !world.is_alive(player) ||
        !world.belongs(member, world.people[player].band)) {
        return {Why::invalid};
    }
    if (distance(world.place_of(player), world.place_of(member)) > talks_within_m) {
        return {Why::too_far};
    }
    const Circumstances now(world, world.people[player].band);
    return {now.fit(world.content[topic].match, member, player) ? Why::none : Why::needless};
}

Refusal speak(World& world, EntityId player, EntityId member, TopicId topic) {
    if (const Refusal refusal = can_speak(world, player, member, topic)) {
        return refusal;
    }
    if (Turns& again = world.people[member].heart.heard[topic]; world.now >= again) {
        again = world.now + span_of(world.content[topic].again_after_days, one_day);
        take_to_heart(world, player, member, world.content[topic]);
    }
    world.report(player, event::Spoke{member, topic});
    return {};
}

} // namespace ochre
