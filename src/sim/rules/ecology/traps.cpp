#include "sim/rules/ecology/traps.hpp"

#include "sim/queries/nearby.hpp"
#include "sim/queries/scarcity.hpp"
#include "sim/rules/ecology/plenty.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/things/carcasses.hpp"

namespace ochre {
namespace {

constexpr double round_h = ratio(between_trap_rounds, one_hour);

bool is_fish(const Species& species) {
    return species.medium == Medium::water;
}

/// Each of the animals round about has this chance of being the one that is taken.
SpeciesId draw(World& world, Vec2 place, double within_m, const Wanted& wanted, double luck,
               double most, Dice& dice) {
    const double roll = dice.fraction();
    const int count = roll < most ? count_wild(world, place, within_m, wanted) : 0;
    return roll < count * luck ? take_wild(world, place, within_m, wanted, dice.whole(0, count - 1))
                               : SpeciesId{};
}

/// A weir goes on filling while a run passes. True if one is.
bool work_run(World& world, EntityId id, const Snare& snare, Dice& dice) {
    const Vec2 place = world.place_of(id);
    const SpeciesId species = snare.in_water ? run_at(world, place, snare.draws_m) : SpeciesId{};
    if (!species || (world.traps[id].caught && world.traps[id].caught != species)) {
        return false;
    }
    const Wanted runs = [&](const Species& other) { return &other == &world.content[species]; };
    const int count = count_wild(world, place, snare.draws_m, runs);
    const int held = world.traps[id].caught ? world.traps[id].more + 1 : 0;
    const int caught = std::min(
        {count, snare.holds - held,
         static_cast<int>(count * snare.luck * snare.in_a_run * round_h + dice.fraction())});
    for (int i = 0; i < caught; ++i) {
        take_wild(world, place, snare.draws_m, runs, 0);
    }
    if (caught > 0) {
        world.traps[id] = {species, world.now, held + caught - 1};
        world.report(id, event::Trapped{species});
    }
    return true;
}

void work(World& world, EntityId id) {
    const Snare& snare = world.content[world.built[id].structure].trap;
    const Vec2 place = world.place_of(id);
    const Trap trap = world.traps[id];
    Dice dice = world.dice(id, "trap");
    if (snare.pens > 0 || work_run(world, id, snare, dice)) {
        return;
    }
    const auto tell = [&](const event::Any& what, SpeciesId left) {
        world.traps[id] = {left, world.now};
        world.report(id, what);
    };
    if (!trap.caught) {
        const Wanted fits = [&](const Species& species) {
            return is_fish(species) == snare.in_water && species.mass_kg >= snare.from_kg &&
                   species.mass_kg <= snare.to_kg && (snare.in_water || !species.hunts());
        };
        const bool shunned =
            !snare.in_water && is_anyone_near(world, place, world.balance.traps.shunned_within_m);
        if (const SpeciesId caught =
                draw(world, place, snare.draws_m, fits,
                     snare.luck * round_h * (snare.in_water ? fishing_luck(world, place) : 1),
                     shunned ? 0 : world.balance.traps.best_chance, dice)) {
            tell(event::Trapped{caught}, caught);
        }
        return;
    }
    const Wanted thieves = [](const Species& species) { return species.has(Habit::scavenges); };
    if (!snare.kills && dice.chance(world.balance.traps.escapes_per_h * round_h)) {
        return_to_wild(world, trap.caught, place, snare.draws_m);
        tell(event::CatchEscaped{trap.caught}, {});
    } else if (dice.chance(world.balance.traps.stolen_per_h * round_h *
                           std::min(8, count_wild(world, place, 800, thieves))) ||
               world.now >
                   trap.since + span_of(2 * world.content[trap.caught].rots_in_h, one_hour)) {
        tell(event::CatchStolen{trap.caught}, {});
    }
}

Vec2 beside(const World& world, EntityId person) {
    return world.place_of(person) + right_of(world.bodies[person].forward()) * 0.7;
}

} // namespace

void work_traps(World& world) {
    for (const EntityId id : world.traps.all_ids()) {
        work(world, id);
    }
}

void empty_trap(World& world, EntityId person, EntityId trap) {
    world.built[trap].tended_at = world.now;
    const Trap emptied = std::exchange(world.traps[trap], Trap{.since = world.traps[trap].since});
    // They are laid out in a row behind, where it is dry.
    for (int i = 0; i <= emptied.more; ++i) {
        add_carcass(
            world, emptied.caught,
            kept_on_continent(beside(world, person) - world.bodies[person].forward() *
                                                          (emptied.more > 0 ? 1.5 + 0.3 * i : 0)));
    }
}

int fish_near(const World& world, Vec2 place) {
    return count_wild(world, place, world.balance.traps.fishes_within_m, is_fish);
}

void try_for_fish(World& world, EntityId person, Vec2 place, double luck) {
    Dice dice = world.dice(person, "fishing");
    if (const SpeciesId caught =
            draw(world, place, world.balance.traps.fishes_within_m, is_fish,
                 luck * fishing_luck(world, place), world.balance.traps.best_bite, dice)) {
        world.report(person, event::Trapped{caught});
        add_carcass(world, caught, kept_on_continent(beside(world, person)));
    } else {
        world.report(person, event::NoBite{});
    }
}

} // namespace ochre
