#include "sim/rules/bands/fights.hpp"

#include "sim/queries/foes.hpp"
#include "sim/queries/people.hpp"

namespace ochre {

void set_fight_orders(World& world, bool on) {
    world.policy.fight_orders = on;
    world.fight.line.clear();
    world.fight.orders.clear();
}

void note_hurt(World& world, EntityId victim, const event::Hurt& hurt) {
    if (world.is_member(victim) && world.creatures.has(hurt.culprit) &&
        !world.is_member(hurt.culprit)) {
        begin_fight(world);
        world.fight.records[victim].health_lost += hurt.health_lost;
    }
}

void note_kill(World& world, EntityId victim, const event::Died& death) {
    if (world.fight.on && world.is_member(death.culprit)) {
        world.fight.records[death.culprit].kills.push_back(world.creatures[victim].species);
    }
}

void watch_fight(World& world) {
    if (world.fight.on && std::ranges::none_of(world.people, [&](const auto& row) {
            return world.is_member(row.id) && foe_of(world, row.id);
        })) {
        world.fight = {.records = std::move(world.fight.records)};
        world.report(world.player.body, event::FightEnded{});
    }
}

void begin_fight(World& world) {
    if (std::exchange(world.fight.on, true)) {
        return;
    }
    world.fight.records.clear();
    for (const auto& [id, person] : world.people) {
        if (world.is_member(id)) {
            world.fight.records[id] = {.fighting = level_of(world.content, person, Knack::fighting),
                                       .aim = level_of(world.content, person, Knack::aim)};
        }
    }
    world.report(world.player.body, event::FightBegan{});
}

} // namespace ochre
