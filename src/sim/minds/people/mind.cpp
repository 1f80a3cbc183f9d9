#include "sim/minds/people/mind.hpp"

#include "sim/actions/activity.hpp"
#include "sim/minds/band/care.hpp"
#include "sim/minds/band/childhood.hpp"
#include "sim/minds/band/chores.hpp"
#include "sim/minds/band/company.hpp"
#include "sim/minds/band/fighting.hpp"
#include "sim/minds/band/observances.hpp"
#include "sim/minds/band/orders.hpp"
#include "sim/minds/band/packing.hpp"
#include "sim/minds/band/visits.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/errands/hunting.hpp"
#include "sim/minds/errands/upkeep.hpp"
#include "sim/minds/people/promptings.hpp"
#include "sim/minds/people/self_care.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/minds/travel/journeys.hpp"
#include "sim/minds/travel/voyage.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/zones.hpp"
#include "sim/rules/things/packs.hpp"

namespace ochre {
namespace {

/// It either starts something, and sees to the next wake, or passes.
struct UrgeRow {
    Urge urge = Urge::do_chores;
    bool (*act)(World&, EntityId, const Drive&) = nullptr;
};

/// For one that has no threshold.
template <bool (*act)(World&, EntityId)>
bool plain(World& world, EntityId id, const Drive& /*drive*/) {
    return act(world, id);
}

template <bool (*act)(World&, EntityId, double below)>
bool by_level(World& world, EntityId id, const Drive& drive) {
    return act(world, id, drive.below);
}

constexpr auto urge_rows = std::to_array<UrgeRow>({
    {Urge::stay_aboard, plain<stay_aboard>},
    {Urge::face_danger, plain<face_danger>},
    {Urge::make_for_bank, by_level<make_for_bank>},
    {Urge::pay_visit, plain<pay_visit>},
    {Urge::get_unstuck, plain<get_unstuck>},
    {Urge::give_way, plain<give_way>},
    {Urge::recover_spear, plain<recover_spear>},
    {Urge::stanch,
     [](World& world, EntityId id, const Drive& /*drive*/) { return treat(world, id, true); }},
    {Urge::treat,
     [](World& world, EntityId id, const Drive& /*drive*/) { return treat(world, id, false); }},
    {Urge::give_first_aid, plain<give_first_aid>},
    {Urge::drink, by_level<slake_thirst>},
    {Urge::eat, by_level<find_food>},
    {Urge::warm_up, by_level<warm_up>},
    {Urge::keep_post, plain<keep_post>},
    {Urge::stalk, plain<stalk>},
    {Urge::turn_back, plain<turn_back>},
    {Urge::refresh, plain<take_refreshment>},
    {Urge::convalesce, by_level<convalesce>},
    {Urge::sleep_if_tired, by_level<sleep_if_tired>},
    {Urge::spend_night, plain<spend_night>},
    {Urge::work_on_tasks, plain<work_on_tasks>},
    {Urge::travel, plain<lead_journey>},
    {Urge::work_to_order, plain<work_to_order>},
    {Urge::follow_aboard, plain<follow_aboard>},
    {Urge::feed_companion, plain<feed_companion>},
    {Urge::run_trap_line, plain<run_trap_line>},
    {Urge::do_chores, plain<do_chores>},
    {Urge::carry_water, by_level<carry_water>},
    {Urge::escape, plain<escape>},
    {Urge::finish_off, plain<finish_off>},
    {Urge::hunt_down, plain<hunt_down>},
    {Urge::pack, plain<pack>},
    {Urge::grieve, plain<grieve>},
    {Urge::play, plain<play>},
    {Urge::attend_rite, plain<attend_rite>},
    {Urge::mingle, plain<mingle>},
    {Urge::meet_needs, plain<meet_needs>},
    {Urge::work, [](World& world, EntityId id,
                    const Drive& drive) { return pursue(world, id, world.content[drive.action]); }},
    {Urge::script, follow_prompting},
});

constexpr ForEach<Urge, UrgeRow> urges = one_for_each(urge_rows, &UrgeRow::urge);

Situation situation_of(const World& world, EntityId id) {
    if (world.is_directed(id)) {
        return Situation::queue;
    }
    return is_travelling(world, id) ? Situation::journey : Situation::home;
}

bool suffers_from(const World& world, EntityId id, AilmentId ailment) {
    return std::ranges::any_of(world.people[id].physique.illnesses, [&](const Illness& illness) {
        return illness.ailment == ailment && world.now >= illness.from;
    });
}

bool follow_drives(World& world, EntityId id) {
    const Situation situation = situation_of(world, id);
    const bool careless = situation == Situation::queue && !world.controllers[id].self_care;
    return std::ranges::any_of(world.content.drives, [&](Id<Drive> each) {
        const Drive& drive = world.content[each];
        if (!drive.when[situation] || (drive.self_care && careless) ||
            (drive.ailment && !suffers_from(world, id, drive.ailment))) {
            return false;
        }
        world.people[id].mind.motive = drive.motive;
        world.people[id].mind.drive = drive.reason.empty() ? Id<Drive>{} : each;
        return urges[drive.does].act(world, id, drive);
    });
}

void decide(World& world, EntityId id) {
    const Creature& creature = world.creatures[id];
    if (creature.attack || creature.is_stunned(world.now) ||
        world.bodies[id].support == Support::air) {
        world.wake(Duty::think, id, world.now + Turns{3});
        return;
    }
    world.people[id].sneaking = false;
    world.people[id].mind.calling = {};
    while (!world.is_directed(id) && burden_of(world, id).spare_kg < 0 &&
           let_go_of_heaviest(world, id)) {
    }
    if (follow_drives(world, id)) {
        return;
    }
    world.people[id].mind.drive = {};
    world.people[id].mind.motive = is_travelling(world, id) ? Motive::journey : Motive::idle;
    // Their place may be where the danger is.
    const bool stays_away = zone_over(world, world.camp_of(id), zone_berth_m) != nullptr;
    if ((stays_away || !go_to_own_place(world, id)) && !repose(world, id, Posture::rest)) {
        world.wake(Duty::think, id, world.now + one_minute);
    }
}

} // namespace

void run_minds(World& world) {
    world.agenda.serve(Duty::think, world.now, [&](EntityId id) {
        if (const auto& activity = world.people[id].activity; !activity) {
            decide(world, id);
        } else if (activity->due <= world.now) {
            continue_action(world, id);
        } else {
            world.wake(Duty::think, id, activity->due);
        }
    });
}

} // namespace ochre
