#include "sim/door/commands.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/attacks.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/control.hpp"
#include "sim/actions/handwork.hpp"
#include "sim/door/script_commands.hpp"
#include "sim/minds/band/fighting.hpp"
#include "sim/minds/band/orders.hpp"
#include "sim/minds/council/council.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/minds/travel/journeys.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/bands/fights.hpp"
#include "sim/rules/hearts/loyalty.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/stores.hpp"

#include <cmath>

namespace ochre {
namespace {

using namespace command;

/// What anyone can be asked to do. The rest is for one who has a controller.
template <class Asked>
constexpr bool is_for_anyone =
    std::is_same_v<Asked, Start> || std::is_same_v<Asked, Stop> || std::is_same_v<Asked, Drop> ||
    std::is_same_v<Asked, Transfer> || std::is_same_v<Asked, Wear> ||
    std::is_same_v<Asked, Wield> || std::is_same_v<Asked, Say> || std::is_same_v<Asked, Trade>;

bool takes_requests(const World& world, EntityId id) {
    return world.is_alive(id) && world.is_played(world.people[id].band);
}

Outcome grant(World& world, EntityId id, const Hold& hold) {
    world.controllers[id].steering.held[hold.control] = hold.held;
    return {};
}

Outcome grant(World& world, EntityId id, const Press& press) {
    world.controllers[id].steering.pressed[press.control] = world.is_steered(id);
    return {};
}

Outcome grant(World& world, EntityId id, const Look& look) {
    if (!(std::abs(look.yaw) < 1e6) || !std::isfinite(look.pitch)) {
        return invalid_command;
    }
    world.bodies[id].facing =
        direction(look.yaw, std::clamp(look.pitch, -steepest_look, steepest_look));
    return {};
}

Outcome grant(World& world, EntityId id, const Start& start) {
    if (world.is_directed(id) && !can_start(world, id, start.action, start.target)) {
        pause_tasks(world, id);
    }
    return {start_action(world, id, start.action, start.target, std::max(0, start.rounds))};
}

Outcome grant(World& world, EntityId id, const Stop& /*stop*/) {
    if (!takes_requests(world, id)) {
        return invalid_command;
    }
    pause_tasks(world, id);
    lower_weapon(world, id);
    stop_action(world, id);
    return {};
}

Outcome grant(World& world, EntityId id, const Drop& drop) {
    if (!takes_requests(world, id) || !is_sound(drop.stack) ||
        count_of(world.people[id], drop.stack.item) < drop.stack.count) {
        return invalid_command;
    }
    return {.made = drop_from_pack(world, id, drop.stack)};
}

Outcome grant(World& world, EntityId id, const Transfer& move) {
    const std::size_t lot = find_lot(lots_in(world, move.from), move.lot);
    return takes_requests(world, id)
               ? Outcome{transfer(world, id, move.from, lot, move.count, move.to)}
               : invalid_command;
}

Outcome grant(World& world, EntityId id, const Wear& wear) {
    const std::span<const Lot> lots = lots_in(world, id);
    const std::size_t lot = find_lot(lots, wear.lot);
    if (!takes_requests(world, id) || lot >= lots.size() ||
        !world.content[lots[lot].item].is_garment()) {
        return invalid_command;
    }
    set_worn(world.content, world.people[id], lot, wear.on);
    return {};
}

Outcome grant(World& world, EntityId id, const Wield& wield) {
    if (!takes_requests(world, id) || (wield.item && !world.content[wield.item].is_weapon())) {
        return invalid_command;
    }
    Person& person = world.people[id];
    if (wield.item && count_of(person, wield.item) == 0) {
        return {{.why = Why::needs_item, .stack = {wield.item, 1}}};
    }
    person.wielded = wield.item;
    return {};
}

Outcome grant(World& world, EntityId id, const Queue& queue) {
    return {queue_task(world, id, queue.task)};
}

Outcome grant(World& world, EntityId id, const Unqueue& unqueue) {
    std::vector<Task>& tasks = world.controllers[id].tasks;
    const auto task = std::ranges::find(tasks, unqueue.task_id, &Task::id);
    if (task == tasks.end()) {
        return invalid_command;
    }
    const bool in_hand = task == tasks.begin() && world.is_directed(id);
    tasks.erase(task);
    if (in_hand) {
        stop_action(world, id);
    }
    return {};
}

Outcome grant(World& world, EntityId id, const Resume& /*resume*/) {
    return {resume_tasks(world, id)};
}

Outcome grant(World& world, EntityId id, const SelfCare& care) {
    world.controllers[id].self_care = care.on;
    return {};
}

Outcome grant(World& world, EntityId id, const Autopilot& autopilot) {
    // A move that the band has begun becomes the player's, to take up again.
    if (Journey& journey = world.band_of(id).journey; !autopilot.on && journey.leader == id) {
        journey.unasked = false;
    }
    take_back_control(world, id);
    world.controllers[id].mode = autopilot.on ? Mode::mind : Mode::steered;
    hand_over(world, id);
    return {};
}

Outcome grant(World& world, EntityId id, const Become& become) {
    if (!world.belongs(become.member, world.people[id].band) ||
        (become.member != id && world.controllers.has(become.member))) {
        return invalid_command;
    }
    take_back_control(world, id);
    move_controller(world, id, become.member);
    return {};
}

Outcome grant(World& world, EntityId id, const Leave& /*leave*/) {
    if (world.controllers[id].seat == 0) {
        return invalid_command;
    }
    take_back_control(world, id);
    world.controllers.remove(id);
    hand_over(world, id);
    return {};
}

Outcome grant(World& world, EntityId id, const InterruptOn& choice) {
    world.controllers[id].ignores[choice.cause] = !choice.on;
    return {};
}

Outcome grant(World& world, EntityId id, const GiveOrder& given) {
    Order order = given.order;
    order.seat = world.controllers[id].seat;
    return world.belongs(given.member, world.people[id].band)
               ? Outcome{give_order(world, given.member, order)}
               : invalid_command;
}

Outcome grant(World& world, EntityId id, const SetJob& job) {
    if (!world.belongs(job.member, world.people[id].band) || job.priority < 0 ||
        job.priority > top_priority) {
        return invalid_command;
    }
    Person& member = world.people[job.member];
    (job.calling ? member.callings[job.calling] : member.jobs[job.job]) = job.priority;
    world.people[job.member].mind.reconsider(world.now);
    return {};
}

Outcome grant(World& world, EntityId id, const KeepStock& target) {
    if (!target.stack.item || target.stack.count < 0 || target.stack.count > most_in_a_task) {
        return invalid_command;
    }
    std::vector<Stack>& stock = world.band_of(id).policy.stock;
    const auto old = std::ranges::find(stock, target.stack.item, &Stack::item);
    (old != stock.end() ? *old : stock.emplace_back()) = target.stack;
    std::erase_if(stock, [](const Stack& stack) { return stack.count == 0; });
    reconsider_chores(world, world.people[id].band);
    return {};
}

Outcome grant(World& world, EntityId id, const FightOrders& orders) {
    set_fight_orders(world.band_of(id), orders.on);
    return {};
}

Outcome grant(World& world, EntityId id, const OrderInFight& given) {
    return {give_fight_order(world, world.people[id].band, given.order)};
}

Outcome grant(World& world, EntityId id, const Say& words) {
    return takes_requests(world, id) ? Outcome{say(world, id, words.stranger, words.reply)}
                                     : invalid_command;
}

Outcome grant(World& world, EntityId id, const Speak& words) {
    return {speak(world, id, words.member, words.topic)};
}

Outcome grant(World& world, EntityId id, const Trade& deal) {
    return takes_requests(world, id) ? Outcome{trade(world, id, deal.stranger, deal.bargain)}
                                     : invalid_command;
}

Outcome grant(World& world, EntityId id, const SetOut& set_out) {
    const Itinerary& trip = set_out.itinerary;
    if (trip.moves_camp) {
        return {begin_journey(world, id, trip.goal, {}, trip.by_river)};
    }
    std::vector<EntityId> party{id};
    for (const EntityId companion : trip.companions) {
        if (!world.belongs(companion, world.people[id].band) || world.controllers.has(companion) ||
            std::ranges::count(party, companion) > 0) {
            return invalid_command;
        }
        party.push_back(companion);
    }
    return {world.band_of(id).journey.is_under_way()
                ? Refusal{Why::busy}
                : begin_journey(world, id, trip.goal, party, trip.by_river)};
}

Outcome grant(World& world, EntityId id, const Travel& travel) {
    return grant(world, id, SetOut{{travel.goal}});
}

Outcome grant(World& world, EntityId id, const Visit& visit) {
    return grant(world, id, SetOut{{visit.goal, false, visit.companions}});
}

Outcome grant(World& world, EntityId id, const ByHand& wish) {
    set_by_hand(world, id, wish.on);
    return {};
}

Outcome grant(World& world, EntityId id, const Stroke& /*stroke*/) {
    return {make_stroke(world, id)};
}

Outcome grant(World& world, EntityId id, const Choose& answer) {
    return {choose(world, world.people[id].band, answer.choice_id, answer.option)};
}

Outcome grant(World& world, EntityId id, const Convene& /*call*/) {
    return {convene(world, world.people[id].band)};
}

Outcome grant(World& world, EntityId id, const Resolve& word) {
    return {resolve_on(world, world.people[id].band, word.course, word.on)};
}

Outcome grant(World& world, EntityId id, const TakeUp& word) {
    return {take_up(world, world.people[id].band, word.craft, word.on)};
}

Outcome grant(World& world, EntityId id, const SetLeader& word) {
    world.band_of(id).council.leader = word.leader;
    return {};
}

Outcome grant(World& world, EntityId id, const Delegate& word) {
    world.band_of(id).council.delegated[word.matter] = word.on;
    return {};
}

Outcome grant(World& world, EntityId id, const Pin& pin) {
    Aims& aims = world.band_of(id).aims;
    if (pin.goal && std::ranges::count(aims.open, pin.goal, &Pursuit::goal) == 0) {
        return invalid_command;
    }
    aims.pinned = pin.goal;
    return {};
}

Outcome grant(World& world, EntityId id, const Mark& mark) {
    Chart& chart = world.band_of(id).chart;
    if (!is_on_continent(at_height(mark.place, 0)) || mark.label.size() > longest_marker_name ||
        chart.markers.size() >= most_markers) {
        return invalid_command;
    }
    chart.mark(mark.place, mark.label);
    return {};
}

Outcome grant(World& world, EntityId id, const Unmark& unmark) {
    const auto is_it = [&](const Marker& marker) { return marker.id == unmark.marker_id; };
    return std::erase_if(world.band_of(id).chart.markers, is_it) > 0 ? Outcome{} : invalid_command;
}

Outcome grant(World& world, EntityId id, const Signal& signal) {
    if (!signal.panel || signal.click.size() > longest_note) {
        return invalid_command;
    }
    world.report(id, event::Signalled{signal.panel, signal.click});
    return {};
}

template <class Asked>
Outcome answer_request(World& world, EntityId id, const Asked& request) {
    const bool may_ask = is_for_anyone<Asked> ? world.people.has(id) : world.controllers.has(id);
    const Outcome outcome = may_ask ? grant(world, id, request) : invalid_command;
    const std::string kind(Asked::kind);
    world.report(world.people.has(id) ? id : EntityId{},
                 outcome.refusal ? event::Any(event::Refused{kind, outcome.refusal})
                                 : event::Obeyed{kind});
    return outcome;
}

} // namespace

Outcome apply_command(World& world, const Command& command) {
    if (const auto* players = std::get_if<PlayerCommand>(&command)) {
        return std::visit(
            [&](const auto& request) { return answer_request(world, players->person, request); },
            players->request);
    }
    return apply_script_command(world, std::get<ScriptCommand>(command));
}

} // namespace ochre
