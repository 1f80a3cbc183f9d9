#include "sim/minds/animals/carrion.hpp"

#include "sim/minds/animals/calm.hpp"
#include "sim/minds/animals/defences.hpp"
#include "sim/minds/animals/herding.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/things/carcasses.hpp"
#include "sim/rules/things/stores.hpp"

namespace ochre {
namespace {

constexpr Turns longest_approach = 30 * one_minute;

double mass_of_herd(const World& world, const Herd& herd) {
    return world.content[herd.species].mass_kg * static_cast<double>(herd.members.size());
}

bool is_plunder(const Item& item) {
    return item.flesh || item.kcal > 0;
}

/// The lot that a raider would take from a pile, or from a sleeper's pack. A store is safe.
std::optional<std::size_t> plunder_of(const World& world, EntityId id) {
    const Person* person = world.people.find(id);
    if (world.stores.has(id) || (person != nullptr && !is_asleep(world, *person))) {
        return std::nullopt;
    }
    const std::span<const Lot> lots = lots_in(world, id);
    const auto lot = std::ranges::find_if(
        lots, [&](const Lot& each) { return is_plunder(world.content[each.item]); });
    return lot != lots.end() ? std::optional<std::size_t>(lot - lots.begin()) : std::nullopt;
}

bool is_worth_having(const World& world, EntityId id) {
    const Carcass* carcass = world.carcasses.find(id);
    return (carcass != nullptr ? flesh_kg(world.content, *carcass) > 0
                               : plunder_of(world, id).has_value()) &&
           !is_warded(world, world.place_of(id));
}

void sate(World& world, Herd& herd, double eaten_kg) {
    const double share = std::clamp(
        eaten_kg / (world.balance.herds.appetite * mass_of_herd(world, herd)), 0.15, 1.0);
    herd.hungry_at =
        world.now + span_of(share * world.content[herd.species].hungry_after_h, one_hour);
    herd.quarry = {};
}

void raid(World& world, EntityId id, std::size_t lot) {
    Herd& herd = world.herds[id];
    const EntityId source = herd.quarry;
    Stack plunder = lots_in(world, source)[lot].stack();
    const double piece_kg = world.content[plunder.item].mass_kg;
    plunder.count = static_cast<std::int32_t>(
        std::clamp(world.balance.herds.appetite * mass_of_herd(world, herd) / piece_kg, 1.0,
                   1.0 * plunder.count));
    world.report(herd.members.front(), event::Raided{source, plunder});
    sate(world, herd, plunder.count * piece_kg);
    rout(world, id, world.place_of(source), one_hour);
    remove_from(world, source, lot, plunder.count);
    world.ledger.debit(plunder);
}

/// A thief drives off any lighter herd that is feeding. False if the carcass stays another's.
bool win_carcass(World& world, EntityId id, EntityId carcass) {
    const Herd& comer = world.herds[id];
    EntityId owner;
    each_herd_near(world, world.place_of(carcass), 0, [&](EntityId other) {
        const Herd& herd = world.herds[other];
        owner = herd.mood == Mood::feeding && herd.quarry == carcass &&
                        world.content[herd.species].medium != Medium::air
                    ? other
                    : owner;
    });
    if (!owner || world.content[comer.species].medium == Medium::air) {
        return true;
    }
    const bool wins = world.content[comer.species].has(Habit::steals_kills) &&
                      mass_of_herd(world, comer) > mass_of_herd(world, world.herds[owner]);
    if (wins) {
        rout(world, owner, place_of_herd(world, comer), one_hour);
    }
    return wins;
}

void make_for(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const Vec2 food = world.place_of(herd.quarry);
    const bool flies = species.medium == Medium::air;
    const double speed = flies ? species.swim_or_fly_m_s / 2 : species.trot_m_s;
    Dice dice = world.dice(id, "carrion");
    for (const EntityId member : herd.members) {
        send(world, member, {food + dice.within(1.5), speed, flies}, world.now);
    }
    const double gap_s = distance(place_of_herd(world, herd), food) / speed;
    set_mood(world, id, Mood::scavenging,
             world.now + span_of(std::max(2.0, 0.8 * gap_s), one_second));
}

} // namespace

void feed_on(World& world, EntityId id, EntityId carcass) {
    Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const Vec2 kill = world.place_of(carcass);
    const double out_m = 0.6 * species.blow.reach_m + world.species_of(carcass).radius_m;
    for (const EntityId member : herd.members) {
        send(world, member, {kill + unit(world.place_of(member) - kill) * out_m, species.trot_m_s},
             world.now);
    }
    herd.quarry = carcass;
    set_mood(world, id, Mood::feeding, world.now + world.balance.herds.meal);
}

bool keeps_eating(World& world, EntityId id) {
    Herd& herd = world.herds[id];
    if (herd.mood == Mood::feeding) {
        const double wanted_kg = world.balance.herds.appetite * mass_of_herd(world, herd);
        sate(world, herd,
             world.carcasses.has(herd.quarry) ? gnaw(world, herd.quarry, wanted_kg) : wanted_kg);
        return false;
    }
    if (herd.mood != Mood::scavenging) {
        return false;
    }
    if (is_worth_having(world, herd.quarry) && world.now < herd.mood_since + longest_approach) {
        const double gap_m = nearest_member(world, herd, world.place_of(herd.quarry)).distance_m;
        if (gap_m > 3 + world.content[herd.species].radius_m) {
            make_for(world, id);
            return true;
        }
        if (const std::optional<std::size_t> plunder = plunder_of(world, herd.quarry)) {
            raid(world, id, *plunder);
            return true;
        }
        if (win_carcass(world, id, herd.quarry)) {
            feed_on(world, id, herd.quarry);
            return true;
        }
    }
    herd.forages_at = world.now + one_hour;
    return false;
}

bool seeks_carrion(World& world, EntityId id) {
    Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    if (world.now < std::max(herd.hungry_at, herd.forages_at) ||
        (!species.has(Habit::scavenges) && !species.has(Habit::raids)) ||
        is_hibernating_time(world, herd)) {
        return false;
    }
    const Vec2 here = place_of_herd(world, herd);
    Nearest<EntityId> nearest{world.balance.herds.smells_food_m};
    const auto sniff = [&](Layer layer, Habit habit) {
        if (species.has(habit)) {
            const auto [apart, food] =
                nearest_in(world, layer, here, nearest.distance_m,
                           [&](EntityId each) { return is_worth_having(world, each); });
            nearest.offer(food, apart);
        }
    };
    sniff(Layer::animals, Habit::scavenges);
    sniff(Layer::things, Habit::raids);
    sniff(Layer::people, Habit::raids);
    if (nearest.found) {
        herd.quarry = nearest.found;
        make_for(world, id);
    }
    return static_cast<bool>(nearest.found);
}

bool is_heedless_of(const World& world, const Herd& herd, EntityId person) {
    const Species& species = world.content[herd.species];
    const bool at_food = herd.mood == Mood::scavenging || herd.mood == Mood::feeding;
    return at_food && (species.has(Habit::steals_kills) ||
                       (species.has(Habit::raids) && is_asleep(world, world.people[person])));
}

} // namespace ochre
