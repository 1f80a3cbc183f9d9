#include "sim/rules/bands/encounters.hpp"

#include "sim/queries/rosters.hpp"
#include "sim/rules/bands/absence.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

Presence purpose_of(const World& world, const Band& band, EntityId host) {
    const double regard = band.relation_to(host).regard;
    if (regard < world.balance.encounters.raids_below) {
        return Presence::raiding;
    }
    return regard < world.balance.encounters.robs_below && band.spent > 0.5 ? Presence::robbing
                                                                            : Presence::visiting;
}

/// One roll, for a party of a played band.
void roll_for_encounter(World& world, EntityId leader) {
    const Balance::Encounters& encounters = world.balance.encounters;
    const Vec2 place = world.place_of(leader);
    Nearest<EntityId> nearest{encounters.territory_m};
    for (const auto& [id, band] : world.bands) {
        if (band.presence == Presence::away && !band.camp_before && band.count() > 2) {
            nearest.offer(id, distance(band.camp, place));
        }
    }
    if (nearest.found && !is_dark(world.now, place) && !world.riders.has(leader) &&
        world.dice(leader, "encounter")
            .chance(encounters.meets_per_h * ramp(encounters.territory_m, 0, nearest.distance_m))) {
        send_party(world, nearest.found, leader);
    }
}

} // namespace

void send_party(World& world, EntityId band, EntityId member, bool alone) {
    const Vec2 here = world.place_of(member);
    const EntityId host = world.people[member].band;
    const Presence purpose =
        alone ? Presence::visiting : purpose_of(world, world.bands[band], host);
    Vec2 place = kept_on_continent(here + unit(world.bands[band].camp - here) * 110);
    for (int turn = 0;
         turn < 8 && (world.land.going_at(place).wet || !world.land.going_at(place).is_passable());
         ++turn) {
        place = kept_on_continent(here + heading(full_turn * turn / 8) * 110);
    }
    const Balance::Encounters& encounters = world.balance.encounters;
    const int usual = purpose == Presence::robbing ? encounters.thieves : encounters.party;
    const std::vector<EntityId> party = unfold_party(world, band, place, alone ? 1 : usual);
    if (party.empty()) {
        return;
    }
    Band& comers = world.bands[band];
    comers.go_abroad(purpose, host,
                     world.now +
                         (purpose == Presence::visiting ? encounters.visit : encounters.raid));
    meet(world, host, band);
    if (purpose == Presence::raiding) {
        Relation& relation = comers.relate_to(host);
        relation.hostile_until = comers.leaves_at + world.balance.dealings.anger;
        relation.shift_regard(encounters.raid_appeases);
    }
    world.report(party.front(), event::StrangersCame{member, comers.name}, host);
}

void check_encounters(World& world) {
    for (const EntityId band : played_bands(world)) {
        for (const EntityId leader : parties_of(world, band)) {
            roll_for_encounter(world, leader);
        }
    }
}

} // namespace ochre
