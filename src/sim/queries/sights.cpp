#include "sim/queries/sights.hpp"

#include <set>

namespace ochre {
namespace {

std::optional<Sight> sight_in(const World& world, Cell square, bool visited) {
    const std::optional<SitedLandmark> site = world.land.landmark_in(square);
    return site ? std::optional(Sight{static_cast<const LandmarkSite&>(*site), site->kind, visited})
                : std::nullopt;
}

} // namespace

std::vector<Sight> sights_near(const World& world, const Band& band, Vec2 place, double within_m) {
    std::vector<Sight> sights;
    for (const auto& [square, visited] : band.chart.landmarks) {
        if (distance(centre_of(square, landmark_square_m), place) > within_m + landmark_square_m) {
            continue;
        }
        if (const std::optional<Sight> sight = sight_in(world, square, visited);
            sight && distance(sight->site.centre, place) < within_m) {
            sights.push_back(*sight);
        }
    }
    std::ranges::stable_sort(sights, {},
                             [&](const Sight& each) { return distance(each.site.centre, place); });
    return sights;
}

std::optional<Sight> unvisited_sight(const World& world, const Band& band, Vec2 place,
                                     double within_m) {
    const std::vector<Sight> sights = sights_near(world, band, place, within_m);
    const auto found = std::ranges::find(sights, false, &Sight::visited);
    return found != sights.end() ? std::optional(*found) : std::nullopt;
}

std::string name_of_sight(const Band& band, const Sight& sight) {
    const std::vector<NamedPlace>& places = band.chronicle.places;
    const auto named = std::ranges::find(places, sight.site.centre, &NamedPlace::place);
    return named != places.end() ? named->name : sight.kind->name;
}

int kinds_visited(const World& world, const Band& band) {
    std::set<std::size_t> plans;
    for (const auto& [square, visited] : band.chart.landmarks) {
        if (const std::optional<Sight> sight =
                visited ? sight_in(world, square, true) : std::nullopt) {
            plans.insert(sight->site.plan);
        }
    }
    return static_cast<int>(plans.size());
}

} // namespace ochre
