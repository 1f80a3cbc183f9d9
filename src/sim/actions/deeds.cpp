#include "sim/actions/deeds.hpp"

#include "sim/animals/dens.hpp"
#include "sim/animals/signs.hpp"
#include "sim/animals/taming.hpp"
#include "sim/bodies/afloat.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/crafts/crafts.hpp"
#include "sim/crafts/deck.hpp"
#include "sim/lives/society.hpp"
#include "sim/people/inventory.hpp"
#include "sim/people/skills.hpp"
#include "sim/things/things.hpp"
#include "sim/things/traps.hpp"

namespace ochre {
namespace {

/// How far a craft can be dragged to the water, and how far out it can be hauled or tied from.
constexpr double drags_m = 40;
constexpr double line_m = 9;
/// In water no deeper than this a stake will hold it.
constexpr double stake_m = 2;

Why unless(bool holds, Why why) {
    return holds ? Why::none : why;
}

Why check_craft(const World& world, EntityId person, Deed deed, EntityId id) {
    const Craft* craft = world.crafts.find(id);
    if (craft == nullptr || world.bodies[id].support == Support::air) {
        return Why::needless;
    }
    const Vec2 place = world.place_of(id);
    const double to_water_m = world.land.terrain().relief(place).to_water_m;
    const bool launched = is_launched(world, id);
    switch (deed) {
    case Deed::board:
        return craft_under(world, person) == id ? Why::needless : check_boarding(world, person, id);
    case Deed::launch:
        if (launched || to_water_m > drags_m) {
            return launched ? Why::needless : Why::far_from_water;
        }
        return unless(!world.frost_at(place).is_frozen(), Why::frozen);
    case Deed::beach:
        return launched ? unless(to_water_m > -line_m, Why::far_from_bank) : Why::needless;
    case Deed::moor:
        return launched && !craft->moored
                   ? unless(to_water_m > -line_m || world.land.water_depth(place) < stake_m,
                            Why::far_from_bank)
                   : Why::needless;
    default:
        return unless(craft->moored, Why::needless);
    }
}

/// The index of the most worn lot of an item that is carried.
std::size_t to_mend(const Person& person, ItemId item) {
    return std::ranges::max_element(
               person.carried, {},
               [&](const Lot& lot) { return lot.item == item ? lot.wear : -1; }) -
           person.carried.begin();
}

void kindle(World& world, Person& person, const Action& action) {
    const Stack torch = std::ranges::max(
        action.inputs, {}, [&](const Stack& input) { return world.content[input.item].light_m; });
    person.torch = torch.item;
    person.torch_until = world.now + span_of(world.content[torch.item].burns_h, one_hour);
}

void handle_craft(World& world, EntityId person, Deed deed, EntityId craft) {
    if (deed == Deed::board) {
        board(world, person, craft);
    } else if (deed == Deed::launch || deed == Deed::beach) {
        deed == Deed::launch ? launch_craft(world, craft) : beach_craft(world, craft);
        if (craft_under(world, person) != craft) {
            const Vec2 astern =
                world.place_of(craft) -
                world.bodies[craft].forward() * (hull_of(world, craft).length_m / 2 + 1.2);
            put_at(world, person, at_height(kept_on_continent(astern), -1e4));
        }
    } else {
        world.crafts[craft].moored = deed == Deed::moor;
        dip(world, craft);
    }
}

} // namespace

Why check_deed(const World& world, EntityId person, const Action& action, const Target& target) {
    if (action.on == On::person) {
        return check_social_deed(world, person, action, std::get<EntityId>(target));
    }
    switch (action.deed) {
    case Deed::none:
    case Deed::fell:
    case Deed::kindle:
    case Deed::dismantle:
    case Deed::empty:
        return Why::none;
    case Deed::mend: {
        const Person& owner = world.people[person];
        return unless(owner.carried.at(to_mend(owner, std::get<ItemId>(target))).wear >= 0.15,
                      Why::not_worn);
    }
    case Deed::repair:
        return unless(soundness(world, world.built[std::get<EntityId>(target)]) < 0.9,
                      Why::not_worn);
    case Deed::claim:
        return check_claim(world, world.place_of(person));

    case Deed::fish:
        return unless(fish_near(world, std::get<Vec2>(target)) > 0, Why::no_fish);
    case Deed::tame:
        return check_feeding(world, std::get<EntityId>(target));
    case Deed::track:
        return unless(sign_near(world, world.place_of(person), 4) != nullptr, Why::no_signs);
    default:
        return check_craft(world, person, action.deed, std::get<EntityId>(target));
    }
}

void do_deed(World& world, EntityId person, const Action& action, const Target& target) {
    if (action.on == On::person) {
        do_social_deed(world, person, action, std::get<EntityId>(target));
        return;
    }
    switch (action.deed) {
    case Deed::none:
        break;
    case Deed::fell:
        fell(world, std::get<Cell>(target));
        break;
    case Deed::kindle:
        kindle(world, world.people[person], action);
        break;
    case Deed::mend: { // It is never quite as good as new.
        Person& owner = world.people[person];
        if (!owner.carried.empty()) {
            owner.carried[to_mend(owner, std::get<ItemId>(target))].wear *= 0.2;
        }
        break;
    }
    case Deed::repair:
        world.built[std::get<EntityId>(target)].tended_at = world.now;
        break;
    case Deed::claim:
        claim_cave(world, person);
        break;
    case Deed::empty:
        empty_trap(world, person, std::get<EntityId>(target));
        break;
    case Deed::fish:
        try_for_fish(world, person, std::get<Vec2>(target), action.luck);
        break;
    case Deed::tame:
        feed_by_hand(world, person, std::get<EntityId>(target));
        break;
    case Deed::track:
        practise(world, person, Knack::tracking, 0.08);
        break;
    case Deed::dismantle:
        break_up(world, std::get<EntityId>(target));
        break;
    default:
        handle_craft(world, person, action.deed, std::get<EntityId>(target));
    }
}

} // namespace ochre
