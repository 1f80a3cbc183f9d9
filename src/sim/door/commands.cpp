#include "sim/door/commands.hpp"

#include "core/overloaded.hpp"
#include "sim/actions/activity.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/control.hpp"
#include "sim/door/properties.hpp"
#include "sim/minds/band/fighting.hpp"
#include "sim/minds/band/orders.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/minds/travel/journeys.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/riders.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/rules/bands/bands.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/bands/encounters.hpp"
#include "sim/rules/bands/fights.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/lives/lives.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/stores.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

using namespace command;

Outcome obey(World& world, const Hold& hold) {
    world.player.steering.held[hold.control] = hold.held;
    return {};
}

Outcome obey(World& world, const Press& press) {
    world.player.steering.pressed[press.control] = !world.player.autopilot;
    return {};
}

Outcome obey(World& world, const Look& look) {
    if (!(std::abs(look.yaw) < 1e6) || !std::isfinite(look.pitch)) {
        return invalid_command;
    }
    const double pitch = std::clamp(look.pitch, -steepest_look, steepest_look);
    world.bodies[world.player.body].facing = direction(look.yaw, pitch);
    return {};
}

Outcome obey(World& world, const Start& start) {
    if (world.is_directed(start.person) &&
        !can_start(world, start.person, start.action, start.target)) {
        pause_tasks(world);
    }
    return {
        start_action(world, start.person, start.action, start.target, std::max(0, start.rounds))};
}

Outcome obey(World& world, const Stop& stop) {
    if (!world.is_member(stop.person)) {
        return invalid_command;
    }
    if (world.is_directed(stop.person)) {
        pause_tasks(world);
    }
    stop_action(world, stop.person);
    return {};
}

Outcome obey(World& world, const Drop& drop) {
    if (!world.is_member(drop.person) || !is_sound(drop.stack) ||
        count_of(world.people[drop.person], drop.stack.item) < drop.stack.count) {
        return invalid_command;
    }
    const Vec3 forward = at_height(world.bodies[drop.person].forward(), 0);
    EntityId id;
    for (const Lot& lot : take_from(world.people[drop.person].carried, drop.stack)) {
        id = add_loose(world, lot, eye_of(world, drop.person) - Vec3{0, 0.6, 0});
        world.loose[id].thrower = drop.person;
        world.loose[id].spent = true;
        // On a deck it is put down, not tossed.
        ride(world, id, boat_under(world, drop.person));
        launch(world, id, forward * (world.riders.has(id) ? 0.5 : 2.5));
    }
    return {.made = id};
}

Outcome obey(World& world, const Transfer& move) {
    return world.is_member(move.person)
               ? Outcome{transfer(world, move.person, move.from, move.lot, move.count, move.to)}
               : invalid_command;
}

Outcome obey(World& world, const Wear& wear) {
    const std::span<const Lot> lots = lots_in(world, wear.person);
    if (!world.is_member(wear.person) || wear.lot >= lots.size() ||
        !world.content[lots[wear.lot].item].is_garment()) {
        return invalid_command;
    }
    set_worn(world.content, world.people[wear.person], wear.lot, wear.on);
    return {};
}

Outcome obey(World& world, const Queue& queue) {
    return {queue_task(world, queue.task)};
}

Outcome obey(World& world, const Unqueue& unqueue) {
    std::vector<Task>& tasks = world.player.tasks;
    if (unqueue.index >= tasks.size()) {
        return invalid_command;
    }
    tasks.erase(tasks.begin() + static_cast<std::ptrdiff_t>(unqueue.index));
    if (unqueue.index == 0 && world.player.directed) {
        stop_action(world, world.player.body);
    }
    return {};
}

Outcome obey(World& world, const Resume& /*resume*/) {
    return {resume_tasks(world)};
}

Outcome obey(World& world, const SelfCare& care) {
    world.player.self_care = care.on;
    return {};
}

Outcome obey(World& world, const GiveOrder& given) {
    return {give_order(world, given.person, given.order)};
}

Outcome obey(World& world, const SetJob& job) {
    if (!world.is_member(job.person) || job.priority < 0 || job.priority > top_priority) {
        return invalid_command;
    }
    world.people[job.person].jobs[job.job] = job.priority;
    world.people[job.person].mind.next_chore = world.now;
    return {};
}

Outcome obey(World& world, const KeepStock& target) {
    if (!target.stack.item || target.stack.count < 0 || target.stack.count > most_in_a_task) {
        return invalid_command;
    }
    std::vector<Stack>& stock = world.policy.stock;
    const auto old = std::ranges::find(stock, target.stack.item, &Stack::item);
    (old != stock.end() ? *old : stock.emplace_back()) = target.stack;
    std::erase_if(stock, [](const Stack& stack) { return stack.count == 0; });
    for (auto& row : world.people) {
        row.component.mind.next_chore = world.now;
    }
    return {};
}

Outcome obey(World& world, const FightOrders& orders) {
    set_fight_orders(world, orders.on);
    return {};
}

Outcome obey(World& world, const FightOrder& order) {
    return {give_fight_order(world, order)};
}

Outcome obey(World& world, const Say& words) {
    return {say(world, words.member, words.stranger, words.reply)};
}

Outcome obey(World& world, const Trade& deal) {
    return {trade(world, deal.member, deal.stranger, deal.bargain)};
}

Outcome obey(World& world, const SpawnBand& spawn) {
    if (!is_on_continent(at_height(spawn.camp, 0)) || spawn.count < 3 ||
        spawn.count > largest_band || !(std::abs(spawn.regard) <= 100) ||
        world.entities.is_full()) {
        return invalid_command;
    }
    const EntityId id = add_band(
        world, spawn.camp, spawn.count,
        Dice(world.setting.terrain.seed, "spawned band", world.now.count, world.bands.size()));
    world.bands[id].regard = spawn.regard;
    world.bands[id].spent = 0.6;
    spawn.comes ? send_party(world, id, world.player.body) : survey_bands(world);
    return {.made = id};
}

Outcome obey(World& world, const Teach& lesson) {
    if (!world.people.has(lesson.person) || !lesson.skill || !std::isfinite(lesson.level)) {
        return invalid_command;
    }
    world.people[lesson.person].skills[lesson.skill] = std::clamp(lesson.level, 0.0, 100.0);
    return {};
}

Outcome obey(World& world, const Wield& wield) {
    if (!world.is_member(wield.person) || (wield.item && !world.content[wield.item].is_weapon())) {
        return invalid_command;
    }
    Person& person = world.people[wield.person];
    if (wield.item && count_of(person, wield.item) == 0) {
        return {{.why = Why::needs_item, .stack = {wield.item, 1}}};
    }
    person.wielded = wield.item;
    return {};
}

Outcome obey(World& world, const Autopilot& autopilot) {
    end_journey(world);
    pause_tasks(world);
    world.player.autopilot = autopilot.on;
    hand_over(world, world.player.body);
    return {};
}

Outcome obey(World& world, const Become& become) {
    if (!world.is_member(become.person)) {
        return invalid_command;
    }
    end_journey(world);
    pause_tasks(world);
    hand_over(world, std::exchange(world.player.body, become.person));
    hand_over(world, become.person);
    return {};
}

Outcome obey(World& world, const InterruptOn& choice) {
    world.player.ignores[choice.cause] = !choice.on;
    return {};
}

Outcome obey(World& world, const Travel& travel) {
    return {begin_journey(world, travel.goal)};
}

Outcome obey(World& world, const Mark& mark) {
    if (!is_on_continent(at_height(mark.marker.place, 0)) ||
        mark.marker.name.size() > longest_marker_name ||
        world.chart.markers.size() >= most_markers) {
        return invalid_command;
    }
    world.chart.markers.push_back(mark.marker);
    return {};
}

Outcome obey(World& world, const Unmark& unmark) {
    const auto is_there = [&](const Marker& marker) { return marker.place == unmark.place; };
    return std::erase_if(world.chart.markers, is_there) > 0 ? Outcome{} : invalid_command;
}

Outcome obey(World& world, const Give& gift) {
    if (!world.people.has(gift.person) || !is_sound(gift.stack)) {
        return invalid_command;
    }
    give(world.content, world.people[gift.person], {gift.stack.item, gift.stack.count});
    world.ledger.credit(gift.stack);
    return {};
}

/// Women and men by turns.
Founder plain_adult(const World& world) {
    const Life& last = std::prev(world.people.end())->component.life;
    Dice dice(world.setting.terrain.seed, "spawned", world.chronicle.souls.size());
    return {.name = roll_name(world.life_course(), !last.nature.female, {}, dice),
            .nature = {!last.nature.female}};
}

EntityId spawn_creature(World& world, SpeciesId species, const Spawn& spawn) {
    const Vec2 place = on_map(spawn.point);
    const EntityId id = species == world.creatures[world.player.body].species
                            ? add_person(world, species, place, plain_adult(world))
                            : world.herds[add_herd(world, species, place, spawn.count, spawn.young)]
                                  .members.front();
    if (world.bodies[id].support != Support::water ||
        spawn.point.y > world.land.terrain().water_level(place)) {
        put_at(world, id, spawn.point);
    }
    return id;
}

Outcome obey(World& world, const Spawn& spawn) {
    const bool named = std::visit([](auto id) { return static_cast<bool>(id); }, spawn.what);
    if (!named || !is_on_continent(spawn.point) || world.entities.is_full() || spawn.count < 1 ||
        spawn.count > 200 || spawn.young < 0) {
        return invalid_command;
    }
    const Overloaded make{[&](SpeciesId id) { return spawn_creature(world, id, spawn); },
                          [&](ItemId id) {
                              world.ledger.credit(Stack{id, 1});
                              return add_loose(world, {id, 1}, spawn.point);
                          },
                          [&](StructureId id) { return add_built(world, id, spawn.point); }};
    return {.made = std::visit(make, spawn.what)};
}

Outcome obey(World& world, const Surprise& order) {
    if (!world.creatures.has(order.creature)) {
        return invalid_command;
    }
    surprise(world, order.creature);
    return {};
}

Outcome obey(World& world, const Set& set) {
    return write_property(world, set.entity, set.property, set.value) ? Outcome{} : invalid_command;
}

} // namespace

Outcome apply_command(World& world, const Command& command) {
    const Outcome outcome =
        std::visit([&](const auto& order) { return obey(world, order); }, command);
    if (const Take* take = std::get_if<Take>(&command); take != nullptr && !outcome.refusal) {
        world.ledger.debit(take->stack);
    }
    return outcome;
}

} // namespace ochre
