#include "sim/rules/bands/partings.hpp"

#include "sim/queries/hearts.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/lives/membership.hpp"
#include "sim/rules/lives/society.hpp"

namespace ochre {
namespace {

void vanish(World& world, EntityId id) {
    part_from_mate(world, id);
    const Person& person = world.people[id];
    std::vector<Soul>& souls = world.band_of(id).chronicle.souls;
    for (const SoulIndex infant : person.life.infants) {
        souls.at(infant).left = world.now;
    }
    souls.at(person.life.soul).left = world.now;
    world.ledger.debit_all(person.carried);
    remove_person(world, id);
}

std::vector<EntityId> dependants_of(const World& world, EntityId parent) {
    const std::vector<Soul>& souls = world.band_of(parent).chronicle.souls;
    const SoulIndex own = world.people[parent].life.soul;
    std::vector<EntityId> children = living_members(world, world.people[parent].band);
    std::erase_if(children, [&](EntityId id) {
        const Soul& soul = soul_of(world, world.people[id]);
        const SoulIndex other = soul.mother == own ? soul.father : soul.mother;
        return !is_child(world, world.people[id]) || world.controllers.has(id) ||
               (soul.mother != own && soul.father != own) ||
               (other != no_soul && souls.at(other).is_member());
    });
    return children;
}

} // namespace

void send_home(World& world, EntityId person, EntityId band) {
    if (!world.bands.has(band)) {
        vanish(world, person);
        return;
    }
    // They walk off, as a party does whose visit is over.
    if (Band& haven = world.bands[band]; haven.presence == Presence::away) {
        haven.go_abroad(Presence::visiting, world.people[person].band, world.now + one_minute);
    }
    change_band(world, person, band);
}

void depart(World& world, EntityId person, EntityId band) {
    std::vector<EntityId> party = dependants_of(world, person);
    party.insert(party.begin(), person);
    for (const EntityId id : party) {
        world.people[id].heart.once_of = world.people[id].band;
        world.report(id, event::Left{band ? world.bands[band].name : ""});
        send_home(world, id, band);
    }
}

} // namespace ochre
