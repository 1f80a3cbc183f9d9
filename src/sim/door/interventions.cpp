#include "sim/door/interventions.hpp"

#include "sim/physics/boats.hpp"
#include "sim/queries/structures.hpp"
#include "sim/rules/ecology/taming.hpp"
#include "sim/rules/goals/goals.hpp"
#include "sim/rules/happenings/zones.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/things/stores.hpp"

namespace ochre {
namespace {

bool is_living_person(const World& world, EntityId id) {
    return world.people.has(id) && world.is_alive(id);
}

bool is_played_person(const World& world, EntityId id) {
    return world.people.has(id) && world.is_played(world.people[id].band);
}

void damage_structure(World& world, EntityId id, double share) {
    Built& built = world.built[id];
    const double lasts_days = world.content[built.structure].lasts_days;
    if (share < soundness(world, built)) {
        built.tended_at = built.tended_at - span_of(share * lasts_days, one_day);
        return;
    }
    spill_store(world, id);
    world.report(id, event::Ruined{built.structure});
    world.remove(id);
}

bool take_effect_of(World& world, const command::Harm& harm) {
    if (!is_between(harm.amount, 0, 1e6) || harm.cause < Cause::thirst ||
        (harm.culprit && !world.creatures.has(harm.culprit))) {
        return false;
    }
    if (world.is_alive(harm.victim)) {
        hurt(world, harm.victim, harm.amount, harm.cause, harm.culprit);
    } else if (world.boats.has(harm.victim)) {
        damage_boat(world, harm.victim, harm.amount);
    } else if (const Built* built = world.built.find(harm.victim);
               built != nullptr &&
               (harm.amount >= 100 || world.content[built->structure].lasts_days > 0)) {
        damage_structure(world, harm.victim, harm.amount / 100);
    } else {
        return false;
    }
    return true;
}

bool take_effect_of(World& world, const command::Afflict& order) {
    if (!is_living_person(world, order.person) || !order.ailment) {
        return false;
    }
    (order.on ? fall_ill : cure)(world, order.person, order.ailment);
    return true;
}

bool take_effect_of(World& world, const command::SetReserve& set) {
    if (!is_living_person(world, set.person) || !set.reserve ||
        !is_between(set.level, 0, full_need)) {
        return false;
    }
    world.people[set.person].physique.reserves[set.reserve] = set.level;
    return true;
}

bool take_effect_of(World& world, const command::Replant& order) {
    if (!is_on_continent(at_height(order.place, 0)) ||
        world.fortune.replanted.size() >= most_replanted) {
        return false;
    }
    const Cell plot = cell_of(order.place, plot_m);
    Replanted& all = world.fortune.replanted;
    const auto before = all.extract(plot);
    all[plot] = order.with;
    auto stump = world.felled.extract(plot);
    const bool stands = world.land.scatter(plot).feature != nullptr;
    if (stands != (order.with != DrawnPlot{})) {
        all.erase(plot);
        if (before) {
            all[plot] = before.mapped();
        }
        world.felled.insert(std::move(stump));
        return false;
    }
    world.harvests.erase(plot);
    world.land.forget(plot);
    return true;
}

bool take_effect_of(World& world, const command::SetMaster& order) {
    if (!world.animals.has(order.animal) ||
        (order.master && !is_living_person(world, order.master)) ||
        (order.pen && (!order.master || !world.built.has(order.pen)))) {
        return false;
    }
    set_master(world, order.animal, order.master, order.pen);
    return true;
}

bool take_effect_of(World& world, const command::SetRelation& set) {
    if (!is_played_person(world, set.person) || !world.bands.has(set.band) ||
        set.band == world.people[set.person].band || !is_between(set.regard, -100, 100)) {
        return false;
    }
    Band& other = world.bands[set.band];
    const EntityId own = world.people[set.person].band;
    Relation& relation = other.relations.try_emplace(own, other.relation_to(own)).first->second;
    relation.regard = set.regard;
    relation.met = relation.met || set.allied;
    relation.allied = set.allied;
    return true;
}

bool take_effect_of(World& world, const command::WriteAnnal& annal) {
    if (!world.people.has(annal.person) || annal.text.empty() ||
        annal.text.size() > 2 * longest_note) {
        return false;
    }
    world.report(annal.person, fact::Related{annal.text});
    return true;
}

bool take_effect_of(World& world, const command::Advance& step) {
    if (!is_played_person(world, step.person) || !step.goal ||
        world.content[step.goal].aim != Aim::script || !is_between(step.amount, 0, 1e12) ||
        (step.place && !is_on_continent(at_height(*step.place, 0)))) {
        return false;
    }
    advance_goal(world, world.people[step.person].band, step.goal, step.amount, step.place);
    return true;
}

bool take_effect_of(World& world, const command::Conclude& end) {
    if (!is_played_person(world, end.person) || !end.goal) {
        return false;
    }
    conclude(world, world.people[end.person].band, end.goal, end.won);
    return true;
}

bool take_effect_of(World& world, const command::Endanger& zone) {
    if (!is_on_continent(at_height(zone.place, 0)) || !is_between(zone.radius_m, 1, 2000) ||
        zone.lasts <= Turns{} || zone.lasts > 100 * one_year ||
        zone.name.size() > longest_marker_name) {
        return false;
    }
    return add_danger_zone(world, {zone.place, zone.radius_m, world.now + zone.lasts, zone.name});
}

bool take_effect_of(World& world, const command::Present& cue) {
    if (!world.bodies.has(cue.subject) || cue.name.size() > longest_note ||
        !is_on_continent(cue.point) ||
        (cue.what == Spectacle::line && !is_living_person(world, cue.subject))) {
        return false;
    }
    world.report(cue.subject, event::Cued{cue.what, cue.name, cue.point});
    return true;
}

} // namespace

Outcome intervene(World& world, const Intervention& intervention) {
    return std::visit([&](const auto& order) { return take_effect_of(world, order); }, intervention)
               ? Outcome{}
               : invalid_command;
}

} // namespace ochre
