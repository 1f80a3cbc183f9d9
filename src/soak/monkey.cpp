#include "soak/monkey.hpp"

#include "core/fields.hpp"
#include "game/staging.hpp"
#include "sim/actions/targets.hpp"
#include "sim/door/properties.hpp"
#include "sim/viewpoint.hpp"

#include <cmath>

namespace ochre {
namespace {

std::size_t below(std::size_t count, Dice& dice) {
    return dice.bits() % count;
}

EntityId any_row(const auto& table, Dice& dice) {
    return table.size() == 0 ? EntityId{} : std::next(table.begin(), below(table.size(), dice))->id;
}

/// Fills a value by its type alone, so that a new command is tried with no code here.
class Filler {
public:
    Filler(const World& world, Dice& dice) : world_(world), dice_(dice) {}

    template <class Value>
    void operator()(Value& value) {
        if constexpr (std::is_enum_v<Value>) {
            value = static_cast<Value>(below(names<Value>.size(), dice_));
        } else if constexpr (std::is_integral_v<Value>) {
            value = static_cast<Value>(is_wild() ? dice_.bits() : below(5, dice_));
        } else {
            each_field(value, std::ref(*this));
        }
    }
    template <class Entry>
    void operator()(Id<Entry>& id) {
        const std::size_t count = world_.content.all<Entry>().entries.size();
        id = count == 0 || is_wild() ? Id<Entry>{}
                                     : Id<Entry>{static_cast<std::uint32_t>(below(count, dice_))};
    }
    void operator()(ItemId& item) {
        const Lots& carried = world_.people[player_of(world_)].carried;
        operator()<Item>(item);
        item = !carried.empty() && dice_.chance(0.5) ? carried[below(carried.size(), dice_)].item
                                                     : item;
    }
    template <class... Cases>
    void operator()(std::variant<Cases...>& value) {
        choose_case(value, below(sizeof...(Cases), dice_));
        std::visit(std::ref(*this), value);
    }
    template <class Value>
    void operator()(std::vector<Value>& values) {
        values.resize(below(3, dice_));
        std::ranges::for_each(values, std::ref(*this));
    }
    template <class Value>
    void operator()(std::optional<Value>& value) {
        if (dice_.chance(0.5)) {
            operator()(value.emplace());
        }
    }
    void operator()(LotName& name) {
        const Lots& carried = world_.people[player_of(world_)].carried;
        name = carried.empty() || is_wild() ? LotName{}
                                            : name_lot(carried[below(carried.size(), dice_)]);
    }
    void operator()(Order& order) {
        operator()(order.kind);
        operator()(order.place);
        operator()(order.stack);
        operator()(order.quarry);
        operator()(order.gait);
    }
    void operator()(command::Choose& answer) {
        each_field(answer, std::ref(*this));
        answer.choice_id = is_wild() ? answer.choice_id : own_band(world_).council.choice.id;
    }
    void operator()(command::Reveal& reveal) {
        each_field(reveal, std::ref(*this));
        reveal.km *= 8;
    }
    void operator()(bool& flag) { flag = dice_.chance(0.5); }
    void operator()(double& number) {
        constexpr std::array<double, 4> odd{NAN, INFINITY, -1e300, 0};
        number = is_wild() ? odd.at(below(odd.size(), dice_)) : dice_.between(-4, 4);
    }
    void operator()(std::string& text) {
        constexpr std::array odd{"", "camp", "<b>%s{}</b>", "\xFF\n", "猛犸"};
        text = odd.at(below(odd.size(), dice_));
    }
    void operator()(Turns& span) { span = span_of(dice_.fraction(), one_day); }
    void operator()(Vec2& place) {
        const double within_m = dice_.chance(0.1) ? 1500 : 25;
        place = is_wild() ? Vec2{NAN, 1e300} : here() + dice_.within(within_m);
    }
    void operator()(Vec3& point) {
        const Vec2 place = kept_on_continent(here() + dice_.within(25));
        point = at_height(place, world_.land.terrain().ground(place) + dice_.between(-1, 3));
    }
    void operator()(Cell& plot) { plot = cell_of(here() + dice_.within(25), plot_m); }
    /// A command's first entity is mostly who is to do it, and a later one what it is done to.
    void operator()(EntityId& id) {
        const bool is_first = !std::exchange(has_entity_, true);
        if (is_wild()) {
            id = {static_cast<std::uint32_t>(below(500, dice_)),
                  static_cast<std::uint32_t>(below(3, dice_))};
        } else if (dice_.chance(is_first ? 0.85 : 0.4)) {
            id = dice_.chance(0.5) ? player_of(world_) : any_row(world_.people, dice_);
        } else {
            id = something_near();
        }
    }

private:
    /// Whether to give a value that no interface would.
    bool is_wild() { return dice_.chance(0.03); }
    Vec2 here() const { return world_.place_of(player_of(world_)); }

    EntityId something_near() {
        Nearest<EntityId> nearest{1e9};
        for (int tries = dice_.whole(1, 30); tries > 0; --tries) {
            const EntityId id = any_row(world_.bodies, dice_);
            nearest.offer(id, distance(world_.place_of(id), here()));
        }
        return nearest.found;
    }

    const World& world_;
    Dice& dice_;
    bool has_entity_ = false;
};

template <class Value>
Value random(const World& world, Dice& dice) {
    Value value;
    Filler(world, dice)(value);
    return value;
}

/// What is conjured up never leaves, and years of it would fill the world.
bool would_crowd(const World& world, const Command& command) {
    const auto* scripts = std::get_if<ScriptCommand>(&command);
    if (std::get_if<command::SpawnBand>(scripts) != nullptr) {
        return world.people.size() > 6 || world.bands.size() > 12;
    }
    if (const auto* gift = std::get_if<command::Give>(scripts)) {
        return world.loose.size() > 300 || gift->stack.count > 100;
    }
    return std::get_if<command::Spawn>(scripts) != nullptr &&
           (world.bodies.size() > 200 || world.people.size() > 7);
}

/// A start at random is nearly always refused, so this finds a target and supplies the needs.
void try_an_action(Simulation& simulation, Dice& dice) {
    const World& world = simulation.view();
    const EntityId me = player_of(world);
    const auto id = random<ActionId>(world, dice);
    for (int tries = 0; id && tries < 4 && world.is_alive(me); ++tries) {
        const Target target = find_target(world, me, world.content[id], 60);
        const Refusal refusal =
            simulation.apply(PlayerCommand{me, command::Start{id, target}}).refusal;
        const auto& items = world.content.all<Item>();
        const auto tool = std::ranges::find_if(
            items, [&](const Item& item) { return contains(item.tags, refusal.tag); });
        if (refusal.why == Why::busy) {
            simulation.apply(PlayerCommand{me, command::Stop{}});
        } else if (refusal.why == Why::needs_item) {
            simulation.apply(command::Give{me, refusal.stack});
        } else if (refusal.why == Why::needs_tool && tool != items.end()) {
            simulation.apply(command::Give{me, {items.id_of(*tool), 1}});
        } else {
            return;
        }
    }
}

void send_one(Simulation& simulation, Dice& dice) {
    const World& world = simulation.view();
    const double roll = dice.fraction();
    if (roll < 0.1) {
        simulation.apply(
            PlayerCommand{any_row(world.controllers, dice), random<command::Hold>(world, dice)});
    } else if (roll < 0.2) {
        simulation.apply(
            PlayerCommand{any_row(world.controllers, dice), random<command::Press>(world, dice)});
    } else if (roll < 0.3) {
        simulation.apply(
            PlayerCommand{any_row(world.controllers, dice), random<command::Look>(world, dice)});
    } else if (roll < 0.34) {
        try_an_action(simulation, dice);
    } else if (const Command command = random_command(world, dice); !would_crowd(world, command)) {
        simulation.apply(command);
    }
}

/// Work that can't be done would be planned in vain for years, and packs would only grow.
void lift_burdens(Simulation& simulation) {
    constexpr std::size_t most_lots = 30;
    const World& world = simulation.view();
    for (const Stack& stack : std::vector(own_band(world).policy.stock)) {
        simulation.apply(
            PlayerCommand{player_of(simulation.view()), command::KeepStock{{stack.item, 0}}});
    }
    for (const Task& task : std::vector(players_controller(world).tasks)) {
        simulation.apply(PlayerCommand{player_of(world), command::Unqueue{task.id}});
    }
    for (const EntityId id : std::vector(own_band(world).members)) {
        simulation.apply(PlayerCommand{player_of(simulation.view()), command::GiveOrder{id, {}}});
        const Lots lots = world.people.has(id) ? world.people[id].carried : Lots();
        for (std::size_t lot = most_lots; lot < lots.size(); ++lot) {
            simulation.apply(command::Take{id, lots[lot].stack()});
        }
    }
}

void let_go(Simulation& simulation) {
    const World& world = simulation.view();
    for (std::int32_t seat = 1; seat < most_seats; ++seat) {
        if (const EntityId person = player_of(world, seat)) {
            simulation.apply(PlayerCommand{person, command::Leave{}});
        }
    }
    for (const Control control : all_of<Control>()) {
        if (players_controller(world).steering.held[control]) {
            simulation.apply(
                PlayerCommand{player_of(simulation.view()), command::Hold{control, false}});
        }
    }
    if (std::ranges::count_if(world.people,
                              [&](const auto& row) { return is_member(world, row.id); }) < 4) {
        simulation.apply(command::Spawn{world.creatures[player_of(world)].species,
                                        at_height(own_band(world).camp, 0)});
    }
    if (!is_member(world, player_of(world))) {
        simulation.apply(PlayerCommand{player_of(simulation.view()),
                                       command::Become{heir_of(world, own_band_id(world))}});
    }
    set_autopilot(simulation, true);
}

} // namespace

Command random_command(const World& world, Dice& dice) {
    auto command = dice.chance(0.7) ? Command(random<PlayerCommand>(world, dice))
                                    : random<ScriptCommand>(world, dice);
    if (auto* set = std::get_if<command::Set>(std::get_if<ScriptCommand>(&command))) {
        // A nudge, since a small x or z is the middle of the continent.
        set->value = 5 * set->value + read_property(world, set->entity, set->property).value_or(0);
    }
    return command;
}

Turns Monkey::play(Simulation& simulation) {
    Dice dice = simulation.view().dice({}, "monkey");
    if (left_in_bout_ == 0) {
        left_in_bout_ = dice.whole(2, 100);
        set_autopilot(simulation, dice.chance(0.25));
    }
    send_one(simulation, dice);
    Turns longest = dice.chance(0.1) ? one_minute : 2 * one_second;
    longest = dice.chance(0.01) ? 20 * one_minute : longest;
    if (--left_in_bout_ == 0) {
        if (dice.chance(0.7)) {
            lift_burdens(simulation);
        }
        let_go(simulation);
        longest = 2 * one_day;
    }
    return simulation.now() + one_turn + span_of(dice.fraction(), longest);
}

} // namespace ochre
