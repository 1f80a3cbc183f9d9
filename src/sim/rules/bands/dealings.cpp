#include "sim/rules/bands/dealings.hpp"

#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"
#include "sim/rules/lives/lives.hpp"
#include "sim/rules/lives/society.hpp"
#include "sim/rules/things/packs.hpp"

namespace ochre {
namespace {

using Answer = std::optional<std::string>;

void shift_regard(OtherBand& band, double by) {
    band.regard = std::clamp(band.regard + by, -100.0, 100.0);
    band.allied = band.allied && band.regard > 0;
}

std::string stack_words(const Content& content, Stack stack) {
    return content.text("unit.several", {{"item", content[stack.item].name},
                                         {"count", std::to_string(stack.count)}});
}

double worth_of(const World& world, const OtherBand& band, const std::vector<Stack>& stacks,
                int direction) {
    double sum = 0;
    for (const Stack& stack : stacks) {
        for (int i = 0; i < std::min(stack.count, 200); ++i) {
            sum += worth_to(world, band, stack.item,
                            count_of(band.goods, stack.item) + (direction > 0 ? i : -1 - i));
        }
    }
    return sum;
}

Refusal check_meeting(const World& world, EntityId member, EntityId stranger) {
    if (!world.is_member(member) || !world.is_alive(stranger) || !world.people.has(stranger) ||
        !world.people[stranger].band) {
        return {Why::invalid};
    }
    if (distance(world.place_of(member), world.place_of(stranger)) > talks_within_m) {
        return {Why::too_far};
    }
    return {world.bands[world.people[stranger].band].is_hostile(world.now) ? Why::in_fight
                                                                           : Why::none};
}

/// The caves round their camp, and the other bands.
Answer tell_places(World& world, const OtherBand& band) {
    constexpr double known_m = 20'000;
    int told = 0;
    each_cell_near(band.camp, known_m, region_m, [&](Cell region) {
        told +=
            world.land.caves().in(region) != nullptr && world.chart.caves.try_emplace(region).second
                ? 1
                : 0;
    });
    each_cell_near(band.camp, known_m / 2, chart_square_m, [&](Cell square) {
        if (distance(centre_of(square, chart_square_m), band.camp) < known_m / 2) {
            world.chart.seen.try_emplace(square);
        }
    });
    for (auto& row : world.bands) {
        told += distance(row.component.camp, band.camp) < known_m &&
                        !std::exchange(row.component.met, true)
                    ? 1
                    : 0;
    }
    return std::to_string(told);
}

/// Each band is master of a fifth of the skills. Lore that the member lacks comes first.
Answer give_lesson(World& world, EntityId member, const OtherBand& band) {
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

Answer make_request(const World& world, OtherBand& band, Dice& dice) {
    const std::vector<ItemId>& kept = world.content.recipes.kept;
    if (!band.request.item && !kept.empty()) {
        const ItemId item = kept[dice.bits() % kept.size()];
        band.request = {
            item, static_cast<std::int32_t>(std::clamp(3600 * world.balance.dealings.request_h /
                                                           world.content.recipes.item_s[item],
                                                       1.0, 12.0))};
        band.request_until = world.now + world.balance.dealings.request;
    }
    return band.request.item ? Answer(stack_words(world.content, band.request)) : std::nullopt;
}

/// The best of their goods.
Answer hand_over_gift(World& world, EntityId member, OtherBand& band) {
    const auto best = std::ranges::max_element(
        band.goods, {}, [&](const Lot& lot) { return world.content.recipes.item_s[lot.item]; });
    if (best == band.goods.end()) {
        return world.content.text("talk.nothing");
    }
    const Lot gift = split_off(band.goods, best - band.goods.begin(), 1);
    gain(world, member, gift);
    return world.content[gift.item].name;
}

Answer fulfil(World& world, EntityId member, OtherBand& band) {
    const Stack asked = std::exchange(band.request, {});
    const Answer reward = hand_over_gift(world, member, band);
    for (const Lot& lot : take_from(world.people[member].carried, asked)) {
        add_to(band.goods, lot);
    }
    return reward;
}

Answer send_one(World& world, EntityId member, OtherBand& band, bool as_mate) {
    const auto willing = std::ranges::find_if(band.present, [&](EntityId id) {
        return world.people.has(id) && world.is_alive(id) &&
               (as_mate ? could_pair(world, member, id) : is_grown(world, world.people[id]));
    });
    if (willing == band.present.end() || band.count <= world.balance.bands.keeps_at_least) {
        return std::nullopt;
    }
    const EntityId joiner = *willing;
    band.present.erase(willing);
    --band.count;
    band.key = scramble(band.key);
    enrol(world, joiner, 0);
    world.report(joiner, event::Joined{band.name});
    if (as_mate) {
        pair_off(world, member, joiner);
    }
    return world.people[joiner].name;
}

/// They give way only to greater numbers, and otherwise fight.
Answer exact_tribute(World& world, EntityId member, OtherBand& band) {
    const auto near = [&](EntityId of) {
        return std::ranges::count_if(world.people, [&](const auto& row) {
            return row.component.band == of && world.is_alive(row.id) &&
                   is_grown(world, row.component) &&
                   distance(world.place_of(row.id), world.place_of(member)) < 40;
        });
    };
    const auto own =
        std::ranges::find_if(world.bands, [&](const auto& row) { return &row.component == &band; });
    if (near({}) > near(own->id)) {
        return hand_over_gift(world, member, band);
    }
    shift_regard(band, -world.balance.dealings.regard_for_threat);
    band.hostile_until = world.now + world.balance.dealings.anger;
    world.report(own->id, fact::Provoked{});
    return std::nullopt;
}

Answer strike_deal(World& world, EntityId member, EntityId stranger, Deal deal) {
    OtherBand& band = world.bands[world.people[stranger].band];
    Dice dice = world.dice(member, "deal");
    switch (deal) {
    case Deal::places:
        return tell_places(world, band);
    case Deal::teaching:
        return give_lesson(world, member, band);
    case Deal::request:
        return make_request(world, band, dice);
    case Deal::fulfil:
        return fulfil(world, member, band);
    case Deal::court:
    case Deal::invite:
        return send_one(world, member, band, deal == Deal::court);
    case Deal::ally:
        band.allied = true;
        world.report(world.people[stranger].band, fact::Allied{});
        return band.name;
    case Deal::tribute:
        return exact_tribute(world, member, band);
    default:
        return band.name;
    }
}

} // namespace

void restock(World& world, OtherBand& band, Dice& dice) {
    constexpr std::size_t wares = 14;
    const Content& content = world.content;
    const std::vector<Item>& items = content.all<Item>().entries;
    world.ledger.debit_all(band.goods);
    band.goods.resize(std::min(band.goods.size(), wares / 2));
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

void meet(World& world, EntityId band) {
    if (OtherBand& met = world.bands[band]; !std::exchange(met.met, true)) {
        world.report(band, event::BandMet{met.name});
    }
}

void remember(const World& world, OtherBand& band) {
    constexpr double fades = 1.0 / (10 * 365);
    band.regard *= band.allied ? 1 : 1 - fades;
    if (band.request.item && world.now > band.request_until) {
        band.request = {};
        shift_regard(band, -world.balance.dealings.regard_for_neglect);
    }
}

void take_offence(World& world, EntityId victim, const event::Hurt& hurt) {
    const EntityId id = world.people.has(victim) ? world.people[victim].band : EntityId{};
    if (!id || !world.is_member(hurt.culprit)) {
        return;
    }
    OtherBand& band = world.bands[id];
    shift_regard(band, band.is_hostile(world.now) ? -2 : -world.balance.dealings.regard_for_attack);
    band.hostile_until = band.presence == Presence::raiding
                             ? band.hostile_until
                             : world.now + world.balance.dealings.anger;
    world.report(id, fact::Provoked{});
}

double worth_to(const World& world, const OtherBand& band, ItemId item, int held) {
    const Item& kind = world.content[item];
    const bool cold = date_of(world.now).day > 183;
    double need = kind.kcal > 0 ? mix(0.8, 2.2, band.spent) * (cold ? 1.3 : 1) : 1;
    need *= kind.wear.clo > 1 && cold ? 1.6 : 1;
    need *= item == band.request.item ? 1.5 : 1;
    // Nobody wants what lies about everywhere.
    const double hours = std::min(100.0, world.content.recipes.item_s[item] / 3600);
    return need * hours * ramp(0, 0.15, hours) /
           (1 + world.balance.dealings.glut * std::max(0, held));
}

double fairness(const World& world, const OtherBand& band, const Bargain& bargain) {
    const double markup = band.allied ? 1 : world.balance.dealings.markup - band.regard / 300;
    return worth_of(world, band, bargain.given, 1) /
           std::max(1e-6, markup * worth_of(world, band, bargain.taken, -1));
}

Refusal trade(World& world, EntityId member, EntityId stranger, const Bargain& bargain) {
    if (const Refusal refusal = check_meeting(world, member, stranger)) {
        return refusal;
    }
    OtherBand& band = world.bands[world.people[stranger].band];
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
    const double fair = fairness(world, band, bargain);
    if (fair < 1) {
        return {Why::unfair};
    }
    shift_regard(band, std::min(world.balance.dealings.most_regard_for_gift,
                                3 * worth_of(world, band, bargain.given, 1) * (1 - 1 / fair)));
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
    if (const Refusal refusal =
            reply ? check_meeting(world, member, stranger) : Refusal{Why::invalid}) {
        return refusal;
    }
    const OtherBand& band = world.bands[world.people[stranger].band];
    const Deal deal = world.content[reply].deal;
    if ((deal == Deal::fulfil && !band.request.item) || (deal == Deal::ally && band.allied) ||
        (deal == Deal::court && world.people[member].life.mate)) {
        return {Why::needless};
    }
    if (deal == Deal::fulfil &&
        count_of(world.people[member], band.request.item) < band.request.count) {
        return {.why = Why::needs_item, .stack = band.request};
    }
    if ((deal == Deal::court || deal == Deal::invite) && count_members(world) >= largest_band) {
        return {Why::band_full};
    }
    const auto heard = band.heard.find(reply);
    return {heard != band.heard.end() && world.now < heard->second ? Why::too_soon : Why::none};
}

Refusal say(World& world, EntityId member, EntityId stranger, ReplyId reply) {
    if (const Refusal refusal = can_say(world, member, stranger, reply)) {
        return refusal;
    }
    const Reply& words = world.content[reply];
    OtherBand& band = world.bands[world.people[stranger].band];
    const Answer answer = band.regard >= words.needs_regard
                              ? strike_deal(world, member, stranger, words.deal)
                              : std::nullopt;
    if (answer) {
        shift_regard(band, words.regard *
                               (words.regard > 0
                                    ? by_traits(world.content, world.people[member].life.nature,
                                                &Trait::charm)
                                    : 1));
        band.heard[reply] = world.now + span_of(words.again_after_days, one_day);
    }
    world.report(member, event::Answered{stranger, answer.has_value(), answer.value_or("")});
    return {};
}

} // namespace ochre
