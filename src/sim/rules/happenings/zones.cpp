#include "sim/rules/happenings/zones.hpp"

#include "sim/queries/nearby.hpp"

namespace ochre {
namespace {

void alarm_those_in(World& world, const DangerZone& zone, bool is_new) {
    for (const EntityId id : people_near(world, zone.place, zone.radius_m)) {
        const Person& person = world.people[id];
        const bool knows =
            world.is_steered(id) ? !person.activity : person.mind.motive == Motive::fleeing;
        if (world.is_alive(id) && (!knows || (is_new && world.is_steered(id)))) {
            world.report(id, fact::Alarmed{Cause::danger});
        }
    }
}

} // namespace

bool add_danger_zone(World& world, const DangerZone& zone) {
    std::vector<DangerZone>& zones = world.fortune.zones;
    const bool is_new = std::erase_if(zones, [&](const DangerZone& other) {
                            return other.place == zone.place && other.name == zone.name;
                        }) == 0;
    if (zones.size() >= most_danger_zones) {
        return false;
    }
    zones.push_back(zone);
    alarm_those_in(world, zone, is_new);
    return true;
}

void watch_zones(World& world) {
    std::erase_if(world.fortune.zones,
                  [&](const DangerZone& zone) { return zone.until <= world.now; });
    for (const DangerZone& zone : world.fortune.zones) {
        alarm_those_in(world, zone, false);
    }
}

} // namespace ochre
