#include "sim/rules/bands/dealings.hpp"

#include "sim/queries/crafts.hpp"
#include "sim/queries/foes.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/bands/charting.hpp"
#include "sim/rules/bands/contests.hpp"
#include "sim/rules/bands/pleas.hpp"
#include "sim/rules/lives/membership.hpp"
#include "sim/rules/lives/society.hpp"
#include "sim/rules/people/bonds.hpp"
#include "sim/rules/people/crafts.hpp"
#include "sim/rules/things/packs.hpp"

namespace ochre {
namespace {

using Answer = std::optional<std::string>;

/// A member, and the band of the stranger whom they deal with.
struct Meeting {
    EntityId member;
    EntityId own;
    EntityId other;
    Band& band;
    /// Of that band to the member's.
    Relation& relation;
};

Meeting meeting_of(World& world, EntityId member, EntityId stranger) {
    const EntityId own = world.people[member].band;
    Band& band = world.band_of(stranger);
    return {member, own, world.people[stranger].band, band, band.relate_to(own)};
}

std::string stack_words(const Content& content, Stack stack) {
    return content.text("unit.several", {{"item", content[stack.item].name},
                                         {"count", std::to_string(stack.count)}});
}

/// Of the stacks as they would be taken from the lots: what is worn, stale or crude is worth less.
double worth_of(const World& world, const Band& band, EntityId partner,
                const std::vector<Stack>& stacks, Lots from, int direction) {
    double sum = 0;
    for (const Stack& stack : stacks) {
        int held = count_of(band.goods, stack.item) + std::min(direction, 0);
        for (const Lot& lot : take_from(
                 from, {stack.item, std::min(stack.count, direction > 0 ? 200 : largest_stack)})) {
            for (int i = 0; i < lot.count; ++i, held += direction) {
                sum += worth_to(world, band, partner, stack.item, held) *
                       worth_by_grade[lot.grade] * (1 - lot.decay) * (i == 0 ? 1 - lot.wear : 1);
            }
        }
    }
    return sum;
}

Refusal check_meeting(const World& world, EntityId member, EntityId stranger) {
    const auto is_there = [&](EntityId id) { return world.people.has(id) && world.is_alive(id); };
    if (!is_there(member) || !is_there(stranger) ||
        world.people[member].band == world.people[stranger].band) {
        return {Why::invalid};
    }
    if (distance(world.place_of(member), world.place_of(stranger)) > talks_within_m) {
        return {Why::too_far};
    }
    return {are_enemies(world, member, stranger) ? Why::in_fight : Why::none};
}

/// The caves and the grounds round their camp, and the other bands.
Answer tell_places(World& world, const Meeting& meeting) {
    const Band& band = meeting.band;
    Chart& chart = world.bands[meeting.own].chart;
    constexpr double known_m = 20'000;
    int told = reveal_grounds(world, meeting.own, band.camp, known_m);
    each_cell_near(band.camp, known_m, region_m, [&](Cell region) {
        told += world.land.caves().in(region) != nullptr && chart.caves.try_emplace(region).second
                    ? 1
                    : 0;
    });
    each_cell_near(band.camp, known_m / 2, chart_square_m, [&](Cell square) {
        if (distance(centre_of(square, chart_square_m), band.camp) < known_m / 2) {
            chart.seen.try_emplace(square);
        }
    });
    for (auto& row : world.bands) {
        told += row.id != meeting.own && distance(row.component.camp, band.camp) < known_m &&
                        !std::exchange(row.component.relate_to(meeting.own).met, true)
                    ? 1
                    : 0;
    }
    return std::to_string(told);
}

/// A craft that the member's band is ready for; or else one of the fifth of the skills that each
/// band is master of, and lore before all.
Answer give_lesson(World& world, EntityId member, const Band& band) {
    const People* people = people_of(world.content, band);
    for (const EntityId teacher : band.members) {
        std::vector<CraftId> crafts = world.people[teacher].crafts;
        std::ranges::stable_partition(crafts, [&](CraftId craft) {
            return people != nullptr && contains(people->crafts, craft);
        });
        for (const CraftId craft : crafts) {
            if (is_findable(world, world.band_of(member), craft)) {
                learn_craft(world, member, craft);
                return world.content[craft].name;
            }
        }
    }
    Nearest<SkillId> weakest{world.balance.dealings.mastery - 10};
    for (const Skill& skill : world.content.all<Skill>()) {
        if (Dice(band.key, "mastery", hash_text(skill.id)).chance(skill.lore ? 0.5 : 0.2)) {
            weakest.offer(world.content.id_of(skill), level_of(world.content, world.people[member],
                                                               world.content.id_of(skill)));
        }
    }
    if (!weakest.found) {
        return std::nullopt;
    }
    world.people[member].skills[weakest.found] =
        mix(weakest.distance_m, world.balance.dealings.mastery, 0.4);
    return world.content[weakest.found].name;
}

Answer make_request(World& world, const Meeting& meeting, Dice& dice) {
    Relation& relation = meeting.relation;
    if (!relation.request.item && world.now >= relation.request_until) {
        make_plea(world, meeting.other, meeting.member);
    }
    if (relation.plea.kind != PleaKind::none) {
        return relation.plea.name;
    }
    const People* people = people_of(world, meeting.other);
    const std::vector<ItemId>& kept =
        people != nullptr && !people->lacks.empty() ? people->lacks : world.content.recipes.kept;
    // One that has been met is followed by no other until its time is up.
    if (!relation.request.item && world.now >= relation.request_until && !kept.empty()) {
        const ItemId item = kept[dice.bits() % kept.size()];
        relation.request = {
            item, static_cast<std::int32_t>(std::clamp(3600 * world.balance.dealings.request_h /
                                                           world.content.recipes.item_s[item],
                                                       1.0, 12.0))};
        relation.request_until = world.now + world.balance.dealings.request;
    }
    return relation.request.item ? Answer(stack_words(world.content, relation.request))
                                 : std::nullopt;
}

/// The best of their goods.
Answer hand_over_gift(World& world, EntityId member, Band& band) {
    const auto best = std::ranges::max_element(
        band.goods, {}, [&](const Lot& lot) { return world.content.recipes.item_s[lot.item]; });
    if (best == band.goods.end()) {
        return world.content.text("talk.nothing");
    }
    const Lot gift = split_off(band.goods, best - band.goods.begin(), 1);
    gain(world, member, gift);
    return world.content[gift.item].name;
}

Answer fulfil(World& world, const Meeting& meeting) {
    const auto& [member, own, other, band, relation] = meeting;
    const Stack asked = std::exchange(relation.request, {});
    const Answer reward = hand_over_gift(world, member, band);
    for (const Lot& lot : take_from(world.people[member].carried, asked)) {
        add_to(band.goods, lot);
    }
    for (const EntityId id : living_members(world, other)) {
        world.report(id, fact::Underwent{Experience::helped, member});
    }
    return reward;
}

Answer send_one(World& world, const Meeting& meeting, bool as_mate) {
    const std::vector<EntityId> members = living_members(world, meeting.other);
    const auto willing = std::ranges::find_if(members, [&](EntityId id) {
        const Person& person = world.people[id];
        return !world.controllers.has(id) && person.life.infants.empty() &&
               person.life.due == never &&
               (as_mate ? could_pair(world, meeting.member, id) : is_grown(world, person));
    });
    if (willing == members.end() || meeting.band.count() <= world.balance.bands.keeps_at_least) {
        return std::nullopt;
    }
    change_band(world, *willing, meeting.own);
    world.report(*willing, event::Joined{meeting.band.name});
    if (as_mate) {
        pair_off(world, meeting.member, *willing);
    }
    return world.people[*willing].name;
}

/// They give way only to greater numbers, and otherwise fight.
Answer exact_tribute(World& world, const Meeting& meeting) {
    const std::vector<EntityId> near = people_near(world, world.place_of(meeting.member), 40);
    const auto strength = [&](EntityId band) {
        return std::ranges::count_if(near, [&](EntityId id) {
            return world.people[id].band == band && is_grown(world, world.people[id]);
        });
    };
    if (strength(meeting.own) > strength(meeting.other)) {
        return hand_over_gift(world, meeting.member, meeting.band);
    }
    meeting.relation.shift_regard(-world.balance.dealings.regard_for_threat);
    meeting.relation.hostile_until = world.now + world.balance.dealings.anger;
    world.report(meeting.other, fact::Provoked{});
    return std::nullopt;
}

Answer strike_deal(World& world, const Meeting& meeting, const Reply& reply) {
    const Deal deal = reply.deal;
    Dice dice = world.dice(meeting.member, "deal");
    switch (deal) {
    case Deal::places:
        return tell_places(world, meeting);
    case Deal::teaching:
        return give_lesson(world, meeting.member, meeting.band);
    case Deal::request:
        return make_request(world, meeting, dice);
    case Deal::fulfil:
        return fulfil(world, meeting);
    case Deal::court:
    case Deal::invite:
        return send_one(world, meeting, deal == Deal::court);
    case Deal::tribute:
        return exact_tribute(world, meeting);
    case Deal::news:
        return tell_news(world, meeting.other);
    case Deal::contest:
        return hold_contest(world, meeting.member, meeting.other, reply.skill);
    case Deal::peace: {
        const EntityId asker = peace_asked_by(world, meeting.other, meeting.member);
        meet_plea(world, asker, meeting.member);
        return world.bands[asker].name;
    }
    case Deal::ally:
        meeting.relation.allied = true;
        world.report(meeting.other, fact::Allied{meeting.own});
        break;
    case Deal::none:
    case Deal::trade:
        break;
    }
    return meeting.band.name;
}

} // namespace

void restock(World& world, EntityId id, Dice& dice) {
    Band& band = world.bands[id];
    constexpr std::size_t wares = 14;
    const Content& content = world.content;
    const std::vector<Item>& items = content.all<Item>().entries;
    world.ledger.debit_all(band.goods);
    band.goods.resize(std::min(band.goods.size(), wares / 2));
    const People* people = people_of(world, id);
    for (const ItemId item : people != nullptr ? people->wares : std::vector<ItemId>()) {
        if (count_of(band.goods, item) == 0) {
            const double hours = std::max(0.3, content.recipes.item_s[item] / 3600);
            add_to(band.goods, {item, 1 + static_cast<int>(2 / hours),
                                content[item].is_durable() ? Grade::fine : Grade::fair});
        }
    }
    for (int tries = 0; tries < 200 && band.goods.size() < wares && !items.empty(); ++tries) {
        const Item& item = items[dice.bits() % items.size()];
        const double hours = content.recipes.item_s[content.id_of(item)] / 3600;
        if (hours > 0.1 && hours < 30 && item.mass_kg < 5 &&
            (item.keeps_days == 0 || item.keeps_days > 60)) {
            add_to(band.goods, {content.id_of(item), 1 + static_cast<int>(std::min(7.0, 2 / hours)),
                                item.is_durable() && dice.chance(0.4) ? Grade::fine : Grade::fair});
        }
    }
    world.ledger.credit_all(band.goods);
}

void meet(World& world, EntityId band, EntityId other) {
    if (Band& met = world.bands[other]; !std::exchange(met.relate_to(band).met, true)) {
        world.report(other, event::BandMet{met.name}, band);
    }
}

void fade_relations(const World& world, Band& band) {
    for (auto& [other, relation] : band.relations) {
        relation.regard *= relation.allied ? 1 : 1 - 1 / (365 * world.balance.dealings.fades_in_y);
        if (relation.request.item && world.now > relation.request_until) {
            relation.request = {};
            relation.shift_regard(-world.balance.dealings.regard_for_neglect);
        }
    }
}

void take_offence(World& world, EntityId victim, const event::Hurt& hurt) {
    if (!world.people.has(victim) || !world.people.has(hurt.culprit) ||
        world.people[victim].band == world.people[hurt.culprit].band) {
        return;
    }
    // A band that is played makes up its own mind.
    if (world.is_played(world.people[victim].band)) {
        return;
    }
    const Balance::Dealings& dealings = world.balance.dealings;
    const Meeting meeting = meeting_of(world, hurt.culprit, victim);
    Relation& relation = meeting.relation;
    relation.shift_regard(relation.is_hostile(world.now) ? -2 : -dealings.regard_for_attack);
    if (meeting.band.presence != Presence::raiding) {
        relation.hostile_until = world.now + dealings.anger;
    }
    world.report(meeting.other, fact::Provoked{});
}

double worth_to(const World& world, const Band& band, EntityId partner, ItemId item, int held) {
    const Item& kind = world.content[item];
    const bool cold = date_of(world.now).day > 183;
    double need = kind.kcal > 0 ? mix(0.8, 2.2, band.spent) * (cold ? 1.3 : 1) : 1;
    need *= kind.wear.clo > 1 && cold ? 1.6 : 1;
    need *= item == band.relation_to(partner).request.item ? 1.5 : 1;
    const People* people = people_of(world.content, band);
    need *= people != nullptr && contains(people->lacks, item) ? 1.5 : 1;
    // Nobody wants what lies about everywhere.
    const double hours = std::min(100.0, world.content.recipes.item_s[item] / 3600);
    return need * hours * ramp(0, 0.15, hours) /
           (1 + world.balance.dealings.glut * std::max(0, held));
}

double fairness(const World& world, const Band& band, EntityId member, const Bargain& bargain) {
    const EntityId partner = world.people[member].band;
    const Relation relation = band.relation_to(partner);
    const double markup =
        relation.allied ? 1 : world.balance.dealings.markup - relation.regard / 300;
    return worth_of(world, band, partner, bargain.given, world.people[member].carried, 1) /
           std::max(1e-6, markup * worth_of(world, band, partner, bargain.taken, band.goods, -1));
}

Refusal trade(World& world, EntityId member, EntityId stranger, const Bargain& bargain) {
    if (const Refusal refusal = check_meeting(world, member, stranger)) {
        return refusal;
    }
    Band& band = world.band_of(stranger);
    const EntityId partner = world.people[member].band;
    const auto are_held = [](const std::vector<Stack>& stacks, const Lots& lots) {
        return std::ranges::all_of(stacks, [&](const Stack& stack) {
            return is_sound(stack) && count_of(lots, stack.item) >= stack.count &&
                   std::ranges::count(stacks, stack.item, &Stack::item) == 1;
        });
    };
    if (!are_held(bargain.given, world.people[member].carried) ||
        !are_held(bargain.taken, band.goods)) {
        return {Why::nothing_there};
    }
    const double fair = fairness(world, band, member, bargain);
    if (fair < 1) {
        return {Why::unfair};
    }
    band.relate_to(partner).shift_regard(std::min(
        world.balance.dealings.most_regard_for_gift,
        3 * worth_of(world, band, partner, bargain.given, world.people[member].carried, 1) *
            (1 - 1 / fair)));
    for (const Stack& stack : bargain.taken) {
        for (const Lot& lot : take_from(band.goods, stack)) {
            gain(world, member, lot);
        }
    }
    for (const Stack& stack : bargain.given) {
        for (const Lot& lot : take_from(world.people[member].carried, stack)) {
            add_to(band.goods, lot);
        }
    }
    world.report(member, event::Traded{stranger, band.name});
    return {};
}

Refusal can_say(const World& world, EntityId member, EntityId stranger, ReplyId reply) {
    if (const Refusal refusal = reply && !world.content.is_absent(reply)
                                    ? check_meeting(world, member, stranger)
                                    : Refusal{Why::invalid}) {
        return refusal;
    }
    const Relation relation = world.band_of(stranger).relation_to(world.people[member].band);
    const Deal deal = world.content[reply].deal;
    if ((deal == Deal::fulfil && !relation.request.item) ||
        (deal == Deal::ally && relation.allied) ||
        (deal == Deal::peace && !peace_asked_by(world, world.people[stranger].band, member)) ||
        (world.content[reply].at_gathering && !world.band_of(stranger).camp_before) ||
        (deal == Deal::court && world.people[member].life.mate)) {
        return {Why::needless};
    }
    if (deal == Deal::fulfil &&
        count_of(world.people[member], relation.request.item) < relation.request.count) {
        return {.why = Why::needs_item, .stack = relation.request};
    }
    if ((deal == Deal::court || deal == Deal::invite) &&
        world.band_of(member).count() >= largest_band) {
        return {Why::band_full};
    }
    const auto heard = relation.heard.find(reply);
    return {heard != relation.heard.end() && world.now < heard->second ? Why::too_soon : Why::none};
}

Refusal say(World& world, EntityId member, EntityId stranger, ReplyId reply) {
    if (const Refusal refusal = can_say(world, member, stranger, reply)) {
        return refusal;
    }
    const Reply& words = world.content[reply];
    const Meeting meeting = meeting_of(world, member, stranger);
    const Answer answer = meeting.relation.regard >= words.needs_regard
                              ? strike_deal(world, meeting, words)
                              : std::nullopt;
    if (answer) {
        meeting.relation.shift_regard(
            words.regard *
            (words.regard > 0
                 ? by_traits(world.content, world.people[member].life.nature, &Trait::charm)
                 : 1));
        meeting.relation.heard[reply] = world.now + span_of(words.again_after_days, one_day);
        strengthen_bond(world, member, stranger, words.regard / 2);
        world.report(member, fact::Underwent{Experience::met_strangers, {}, meeting.band.name});
    }
    world.report(member, event::Answered{stranger, answer.has_value(), answer.value_or("")});
    return {};
}

} // namespace ochre
