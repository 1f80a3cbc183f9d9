#include "sim/rules/bands/encounters.hpp"

#include "sim/rules/bands/bands.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

constexpr double hail_m = 150;

Presence purpose_of(const World& world, const OtherBand& band) {
    if (band.regard < world.balance.encounters.raids_below) {
        return Presence::raiding;
    }
    return band.regard < world.balance.encounters.robs_below && band.spent > 0.5
               ? Presence::robbing
               : Presence::visiting;
}

} // namespace

std::vector<EntityId> parties_of(const World& world) {
    std::vector<EntityId> leaders;
    for (const auto& row : world.people) {
        if (world.is_member(row.id) && std::ranges::none_of(leaders, [&](EntityId leader) {
                return distance(world.place_of(leader), world.place_of(row.id)) < hail_m;
            })) {
            leaders.push_back(row.id);
        }
    }
    return leaders;
}

void send_party(World& world, EntityId band, EntityId member) {
    const Vec2 here = world.place_of(member);
    const Presence purpose = purpose_of(world, world.bands[band]);
    Vec2 place = kept_on_continent(here + unit(world.bands[band].camp - here) * 110);
    for (int turn = 0;
         turn < 8 && (world.land.going_at(place).wet || !world.land.going_at(place).is_passable());
         ++turn) {
        place = kept_on_continent(here + heading(full_turn * turn / 8) * 110);
    }
    unfold_band(world, band, purpose, place,
                std::min(world.bands[band].count - 1, purpose == Presence::robbing
                                                          ? world.balance.encounters.thieves
                                                          : world.balance.encounters.party));
    OtherBand& comers = world.bands[band];
    comers.leaves_at = world.now + (purpose == Presence::visiting ? world.balance.encounters.visit
                                                                  : world.balance.encounters.raid);
    meet(world, band);
    if (purpose == Presence::raiding) {
        comers.hostile_until = comers.leaves_at + 10 * one_minute;
        comers.regard += world.balance.encounters.raid_appeases;
    }
    world.report(comers.present.front(), event::StrangersCame{member, comers.name});
}

void check_encounters(World& world) {
    for (const EntityId leader :
         world.bands.size() > 0 ? parties_of(world) : std::vector<EntityId>()) {
        const Vec2 place = world.place_of(leader);
        Nearest<EntityId> nearest{world.balance.encounters.territory_m};
        for (const auto& [id, band] : world.bands) {
            if (band.presence == Presence::away && band.count > 2) {
                nearest.offer(id, distance(band.camp, place));
            }
        }
        if (nearest.found && !is_dark(world.now, place) && !world.riders.has(leader) &&
            world.dice(leader, "encounter")
                .chance(world.balance.encounters.meets_per_h *
                        ramp(world.balance.encounters.territory_m, 0, nearest.distance_m))) {
            send_party(world, nearest.found, leader);
        }
    }
}

} // namespace ochre
