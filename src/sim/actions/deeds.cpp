#include "sim/actions/deeds.hpp"

#include "sim/physics/afloat.hpp"
#include "sim/physics/boats.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/wildlife.hpp"

#include "sim/queries/ground.hpp"
#include "sim/rules/bands/clues.hpp"
#include "sim/rules/ecology/dens.hpp"
#include "sim/rules/ecology/plenty.hpp"
#include "sim/rules/ecology/taming.hpp"
#include "sim/rules/ecology/traps.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/lives/lives.hpp"
#include "sim/rules/lives/society.hpp"
#include "sim/rules/people/bonds.hpp"
#include "sim/rules/people/crafts.hpp"
#include "sim/rules/people/practice.hpp"
#include "sim/rules/things/fire.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

/// Who does a deed, and to what. The target suits the action.
struct Doing {
    EntityId person;
    const Action& action;
    const Target& target;

    EntityId entity() const { return std::get<EntityId>(target); }
};

Why unless(bool holds, Why why) {
    return holds ? Why::none : why;
}

/// The index of the most worn of their lots of the item.
std::size_t to_mend(const World& world, const Doing& it) {
    const Lots& carried = world.people[it.person].carried;
    const auto wear_of = [&](const Lot& lot) {
        return lot.item == std::get<ItemId>(it.target) ? lot.wear : -1;
    };
    return std::ranges::max_element(carried, {}, wear_of) - carried.begin();
}

Why check_mending(const World& world, const Doing& it) {
    return unless(world.people[it.person].carried.at(to_mend(world, it)).wear >= 0.15,
                  Why::not_worn);
}

void mend_lot(World& world, const Doing& it) {
    if (Lots& carried = world.people[it.person].carried; !carried.empty()) {
        carried[to_mend(world, it)].wear *= 0.2;
    }
}

bool is_boat_at_hand(const World& world, const Doing& it) {
    return world.boats.has(it.entity()) && world.bodies[it.entity()].support != Support::air;
}

double to_water_m(const World& world, const Doing& it) {
    return world.land.terrain().relief(world.place_of(it.entity())).to_water_m;
}

Why check_climbing_aboard(const World& world, const Doing& it) {
    return is_boat_at_hand(world, it) && boat_under(world, it.person) != it.entity()
               ? check_boarding(world, it.person, it.entity())
               : Why::needless;
}

Why check_launching(const World& world, const Doing& it) {
    if (!is_boat_at_hand(world, it) || is_launched(world, it.entity())) {
        return Why::needless;
    }
    return to_water_m(world, it) > world.balance.water.drags_m
               ? Why::far_from_water
               : unless(!world.frost_at(world.place_of(it.entity())).is_frozen(), Why::frozen);
}

Why check_beaching(const World& world, const Doing& it) {
    return is_boat_at_hand(world, it) && is_launched(world, it.entity())
               ? unless(to_water_m(world, it) > -world.balance.water.line_m, Why::far_from_bank)
               : Why::needless;
}

Why check_mooring(const World& world, const Doing& it) {
    const Why why = check_beaching(world, it);
    if (why == Why::needless || world.boats[it.entity()].moored) {
        return Why::needless;
    }
    return unless(world.land.water_depth(world.place_of(it.entity())) < world.balance.water.stake_m,
                  why);
}

Why check_casting_off(const World& world, const Doing& it) {
    return unless(is_boat_at_hand(world, it) && world.boats[it.entity()].moored, Why::needless);
}

/// Whoever isn't aboard ends up astern of it.
template <void (*haul)(World&, EntityId)>
void haul_boat(World& world, const Doing& it) {
    const EntityId boat = it.entity();
    haul(world, boat);
    if (boat_under(world, it.person) != boat) {
        const Vec2 astern = world.place_of(boat) - world.bodies[boat].forward() *
                                                       (hull_of(world, boat).length_m / 2 + 1.2);
        put_at(world, it.person, at_height(kept_on_continent(astern), -1e4));
    }
}

template <bool moored>
void set_moored(World& world, const Doing& it) {
    world.boats[it.entity()].moored = moored;
    dip(world, it.entity());
}

/// Another living member of their own band.
bool is_fellow(const World& world, const Doing& it) {
    return it.entity() != it.person && world.is_alive(it.entity()) &&
           world.people[it.entity()].band == world.people[it.person].band;
}

Why check_talking(const World& world, const Doing& it) {
    return unless(is_fellow(world, it), Why::needless);
}

Why check_teaching(const World& world, const Doing& it) {
    if (!is_fellow(world, it)) {
        return Why::needless;
    }
    return unless(craft_to_teach(world, world.people[it.person], world.people[it.entity()]) ||
                      lesson_for(world, it.person, it.entity()),
                  Why::nothing_to_teach);
}

Why check_courting(const World& world, const Doing& it) {
    if (!is_fellow(world, it)) {
        return Why::needless;
    }
    if (!could_pair(world, it.person, it.entity())) {
        return Why::not_free;
    }
    return unless(bond_of(world.people[it.entity()], it.person) >=
                      world.balance.society.courts_from,
                  Why::not_close);
}

Why check_tending(const World& world, const Doing& it) {
    return unless(is_fellow(world, it) &&
                      would_treat(world, world.people[it.entity()], it.action.effect),
                  Why::needless);
}

void tend_other(World& world, const Doing& it) {
    take_effect(world, it.entity(), it.action.effect);
    strengthen_bond(world, it.person, it.entity(), world.balance.society.tending_bond);
    world.report(it.entity(), fact::Underwent{Experience::tended, it.person});
    world.report(it.person, fact::Underwent{Experience::healed, it.entity()});
}

Why check_copying(const World& world, const Doing& it) {
    return unless(is_fellow(world, it) && is_child(world, world.people[it.person]), Why::needless);
}

void copy_work(World& world, const Doing& it) {
    constexpr double each_go = 0.002;
    const Action* work = work_in_hand(world, world.people[it.entity()]);
    if (work != nullptr && !work->skills.empty() &&
        knows(world.content, world.people[it.person], work->skills.front())) {
        practise(world, it.person, work->skills.front(), each_go);
    }
}

Why check_burial(const World& world, const Doing& it) {
    return unless(!world.is_alive(it.entity()) && !world.controllers.has(it.entity()),
                  Why::needless);
}

/// Work with no deed can be done to anything but a stranger or the dead.
Why check_plain(const World& world, const Doing& it) {
    return it.action.on == On::person ? check_talking(world, it) : Why::none;
}

Why always(const World& /*world*/, const Doing& /*it*/) {
    return Why::none;
}

template <Why (*check)(const World&, EntityId person, EntityId animal)>
Why check_beast(const World& world, const Doing& it) {
    return check(world, it.person, it.entity());
}

struct DeedRule {
    Deed deed = Deed::none;
    Why (*check)(const World&, const Doing&) = nullptr;
    void (*perform)(World&, const Doing&) = nullptr;
};

constexpr auto deed_rules = std::to_array<DeedRule>({
    {Deed::none, check_plain, [](World& /*world*/, const Doing& /*it*/) {}},
    {Deed::fell, always,
     [](World& world, const Doing& it) { fell(world, std::get<Cell>(it.target)); }},
    {Deed::kindle, always,
     [](World& world, const Doing& it) { kindle(world, world.people[it.person], it.action); }},
    {Deed::claim, [](const World& world, const Doing& it) { return check_claim(world, it.person); },
     [](World& world, const Doing& it) { claim_cave(world, it.person); }},
    {Deed::dismantle, always, [](World& world, const Doing& it) { break_up(world, it.entity()); }},
    {Deed::board, check_climbing_aboard,
     [](World& world, const Doing& it) { board(world, it.person, it.entity()); }},
    {Deed::launch, check_launching, haul_boat<launch_boat>},
    {Deed::beach, check_beaching, haul_boat<beach_boat>},
    {Deed::moor, check_mooring, set_moored<true>},
    {Deed::cast_off, check_casting_off, set_moored<false>},
    {Deed::empty, always,
     [](World& world, const Doing& it) { empty_trap(world, it.person, it.entity()); }},
    {Deed::fish,
     [](const World& world, const Doing& it) {
         return unless(fish_near(world, std::get<Vec2>(it.target)) > 0, Why::no_fish);
     },
     [](World& world, const Doing& it) {
         try_for_fish(world, it.person, std::get<Vec2>(it.target), it.action.luck);
     }},
    {Deed::tame,
     [](const World& world, const Doing& it) { return check_feeding(world, it.entity()); },
     [](World& world, const Doing& it) { feed_by_hand(world, it.person, it.entity()); }},
    {Deed::track,
     [](const World& world, const Doing& it) {
         return unless(sign_near(world, world.place_of(it.person), 4) != nullptr, Why::no_signs);
     },
     [](World& world, const Doing& it) {
         practise(world, it.person, Knack::tracking, world.balance.skills.each_study);
     }},
    {Deed::mend, check_mending, mend_lot},
    {Deed::repair,
     [](const World& world, const Doing& it) {
         return unless(soundness(world, world.built[it.entity()]) < 0.9, Why::not_worn);
     },
     [](World& world, const Doing& it) { world.built[it.entity()].tended_at = world.now; }},
    {Deed::talk, check_talking,
     [](World& world, const Doing& it) { talk(world, it.person, it.entity(), it.action); }},
    {Deed::teach, check_teaching,
     [](World& world, const Doing& it) { teach(world, it.person, it.entity()); }},
    {Deed::court, check_courting,
     [](World& world, const Doing& it) { pair_off(world, it.person, it.entity()); }},
    {Deed::tend, check_tending, tend_other},
    {Deed::bury, check_burial,
     [](World& world, const Doing& it) { bury(world, it.entity(), false); }},
    {Deed::entomb, check_burial,
     [](World& world, const Doing& it) { bury(world, it.entity(), true); }},
    {Deed::cast_about,
     [](const World& world, const Doing& it) {
         return unless(open_water_depth(world, world.place_of(it.person)) == 0, Why::in_water);
     },
     [](World& world, const Doing& it) { cast_about(world, it.person); }},
    {Deed::reap, always,
     [](World& world,
        const Doing&
            it) { reap(world, world.content.id_of(it.action), world.place_of(it.person)); }},
    {Deed::tell, always,
     [](World& world,
        const Doing& it) { world.report(it.person, fact::Underwent{Experience::told_tale}); }},
    {Deed::paint,
     [](const World& world, const Doing& it) {
         return unless(next_to_paint(world.band_of(it.person).chronicle).has_value(),
                       Why::nothing_to_paint);
     },
     [](World& world, const Doing& it) {
         world.report(it.person, fact::Underwent{Experience::painted});
     }},
    {Deed::copy, check_copying, copy_work},
    {Deed::lead, check_beast<check_leading>,
     [](World& world, const Doing& it) { set_master(world, it.entity(), it.person); }},
    {Deed::pen, check_beast<check_penning>,
     [](World& world, const Doing& it) { put_in_pen(world, it.person, it.entity()); }},
    {Deed::mount, check_beast<check_mounting>,
     [](World& world, const Doing& it) { mount(world, it.person, it.entity()); }},
});

constexpr ForEach<Deed, DeedRule> rule_for = one_for_each(deed_rules, &DeedRule::deed);

} // namespace

Why check_deed(const World& world, EntityId person, const Action& action, const Target& target) {
    return rule_for[action.deed].check(world, {person, action, target});
}

void do_deed(World& world, EntityId person, const Action& action, const Target& target) {
    rule_for[action.deed].perform(world, {person, action, target});
}

} // namespace ochre
