#include "sim/rules/bands/fights.hpp"

#include "sim/queries/foes.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"

namespace ochre {

void begin_fight(World& world, EntityId band) {
    Fight& fight = world.bands[band].fight;
    if (std::exchange(fight.on, true)) {
        return;
    }
    fight.records.clear();
    for (const EntityId id : living_members(world, band)) {
        const Person& person = world.people[id];
        fight.records[id] = {.fighting = level_of(world.content, person, Knack::fighting),
                             .aim = level_of(world.content, person, Knack::aim)};
    }
    world.report(head_of(world, band), event::FightBegan{}, band);
}

void set_fight_orders(Band& band, bool on) {
    band.policy.fight_orders = on;
    band.fight.line.clear();
    band.fight.orders.clear();
}

void note_hurt(World& world, EntityId victim, const event::Hurt& hurt) {
    const Person* person = world.people.find(victim);
    if (person != nullptr && world.creatures.has(hurt.culprit) &&
        !world.belongs(hurt.culprit, person->band)) {
        begin_fight(world, person->band);
        world.band_of(victim).fight.records[victim].health_lost += hurt.health_lost;
    }
}

void note_kill(World& world, EntityId victim, const event::Died& death) {
    if (world.people.has(death.culprit) && world.band_of(death.culprit).fight.on) {
        world.band_of(death.culprit)
            .fight.records[death.culprit]
            .kills.push_back(world.creatures[victim].species);
    }
}

void watch_fights(World& world) {
    const auto has_foe = [&](EntityId id) { return world.is_alive(id) && foe_of(world, id); };
    for (auto& [id, band] : world.bands) {
        if (band.fight.on && std::ranges::none_of(band.members, has_foe)) {
            band.fight = {.records = std::move(band.fight.records)};
            world.report(head_of(world, id), event::FightEnded{}, id);
        }
    }
}

} // namespace ochre
