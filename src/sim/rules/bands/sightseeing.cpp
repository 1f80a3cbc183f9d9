#include "sim/rules/bands/sightseeing.hpp"

#include "sim/physics/motion.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/rules/bands/charting.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

/// One of its names that no other place has; or, when all are taken, the plain word for it.
std::string christen(Band& band, const LandmarkSite& site, const Landmark& kind) {
    std::vector<NamedPlace>& places = band.chronicle.places;
    Nearest<std::string> best{2, kind.name};
    for (const auto& [key, name] : kind.names) {
        if (std::ranges::count(places, name, &NamedPlace::name) == 0) {
            best.offer(name, Dice(site.key, "name", hash_text(key)).fraction());
        }
    }
    if (best.found != kind.name) {
        places.push_back({site.centre, best.found});
    }
    return best.found;
}

void visit(World& world, EntityId person, const LandmarkSite& site, const Landmark& kind) {
    const EntityId id = world.people[person].band;
    Band& band = world.bands[id];
    for (const EntityId member : band.members) {
        if (distance(world.place_of(member), site.centre) < landmark_reach_m) {
            double& spirits = world.people[member].physique.spirits;
            spirits = std::min(full_need, spirits + kind.spirits);
        }
    }
    const double reveals_m = 1000 * kind.reveals_km;
    reveal_grounds(world, id, site.centre, reveals_m);
    chart_as_seen(band.chart, site.centre, reveals_m);
    world.land.each_landmark_near(site.centre, reveals_m,
                                  [&](const LandmarkSite& other, const Landmark& /*kind*/) {
                                      band.chart.landmarks.try_emplace(other.square);
                                  });
    world.report(person, event::LandmarkReached{world.content.id_of(kind), site.centre,
                                                christen(band, site, kind)});
    world.ledger.credit_all(kind.finds);
    for (const Stack& find : kind.finds) {
        gain(world, person, {find.item, find.count});
    }
}

} // namespace

void face_landmark(World& world, EntityId traveller) {
    if (const auto site = world.land.landmark_by(world.place_of(traveller));
        site && world.is_alive(traveller)) {
        face(world, traveller, site->centre);
    }
}

void look_for_landmarks(World& world, EntityId person) {
    if (!world.is_played(world.people[person].band) || !world.is_alive(person)) {
        return;
    }
    const Vec2 place = world.place_of(person);
    world.land.each_landmark_near(
        place, Landmark::furthest_seen_m, [&](const LandmarkSite& site, const Landmark& kind) {
            std::map<Cell, bool>& known = world.band_of(person).chart.landmarks;
            const bool is_there = site.holds(place);
            if (!is_there && !known.contains(site.square) &&
                distance(place, site.centre) < kind.seen_m && daylight_at(world, place) > 0.3) {
                known.try_emplace(site.square);
                world.report(person, event::LandmarkSeen{world.content.id_of(kind), site.centre});
            }
            if (is_there && !std::exchange(known[site.square], true)) {
                visit(world, person, site, kind);
            }
        });
}

} // namespace ochre
