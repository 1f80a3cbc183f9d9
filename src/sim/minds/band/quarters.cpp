#include "sim/minds/band/quarters.hpp"

#include "sim/minds/band/stock.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/shelter.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/surroundings.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

/// The sick may come to the fire only when they are chilled.
bool is_kept_apart(const World& world, EntityId id) {
    const Person& person = world.people[id];
    const Occurrence* sickness = world.band_of(id).council.holds(Course::keep_apart, world.now)
                                     ? occurrence_of(world, Works::sickness)
                                     : nullptr;
    return sickness != nullptr && person.needs[Need::warmth] > 70 &&
           std::ranges::any_of(person.physique.illnesses, [&](const Illness& illness) {
               return illness.ailment == world.content[sickness->happening].ailment &&
                      illness.from <= world.now;
           });
}

/// Those under a roof.
std::vector<OwnPlace> berths_of(const World& world, EntityId person) {
    std::vector<OwnPlace> berths;
    each_near(world, Layer::structures, world.camp_of(person), by_fire_m,
              [&](EntityId id, double /*apart*/) {
                  const Room& room = world.content[world.built[id].structure].room;
                  for (int i = 0;
                       i < room.sleeps && room.has_roof() && !is_anothers(world, id, person); ++i) {
                      const Vec2 berth = room.berth(i);
                      berths.push_back({on_map_from(world.bodies[id], berth),
                                        on_map_from(world.bodies[id],
                                                    room.round ? Vec2{} : berth - Vec2{0, 100})});
                  }
              });
    return berths;
}

/// The youngest are housed first.
std::size_t rank_of(const World& world, EntityId person) {
    const auto age_of = [&](EntityId id) {
        return std::pair(world.now - world.people[id].life.born, id);
    };
    return std::ranges::count_if(world.band_of(person).members, [&](EntityId id) {
        return age_of(id) < age_of(person) && world.is_alive(id);
    });
}

/// A bed at the camp is theirs once they have claimed it.
EntityId claim_bed(World& world, EntityId id) {
    const auto is_bed = [&](EntityId bed) {
        const Built* built = world.built.find(bed);
        return built != nullptr && world.content[built->structure].bed_clo > 0 &&
               world.content[built->structure].room.radius_m == 0 && !is_anothers(world, bed, id);
    };
    const auto is_free = [&](EntityId bed) {
        return is_bed(bed) && std::ranges::none_of(world.band_of(id).members, [&](EntityId other) {
                   return other != id && world.people[other].mind.bed == bed &&
                          world.is_alive(other);
               });
    };
    EntityId& own = world.people[id].mind.bed;
    if (!is_bed(own) || distance(world.place_of(own), world.camp_of(id)) >= by_fire_m) {
        own = nearest_in(world, Layer::structures, world.camp_of(id), by_fire_m, is_free).found;
    }
    return own;
}

/// They keep to the side of the fire that is most out of the wind.
Vec2 place_by_fire(const World& world, EntityId person, std::size_t rank, Vec2 wind_m_s) {
    const Vec2 camp = world.camp_of(person);
    const auto turn = static_cast<double>(rank);
    const double out_m = 1.7 + 0.3 * std::sqrt(turn);
    const bool windy = length(wind_m_s) > 0;
    Nearest<Vec2> stillest{2};
    for (int side = 0; side < 3 && (windy || stillest.distance_m > 0); ++side) {
        const Vec2 place = camp + heading(2.4 * turn + side * full_turn / 3) * out_m;
        const bool is_still = windy && shelter_at(world, place, wind_m_s).still > 0.4;
        // Under a roof they would take the berth of another.
        stillest.offer(place, roof_over(world, place) ? 1 : -static_cast<double>(is_still));
    }
    return stillest.found;
}

} // namespace

bool sits_up(const World& world, EntityId person) {
    const Person& own = world.people[person];
    const Vec2 camp = world.camp_of(person);
    return date_of(world.now).hour >= 12 && own.needs[Need::warmth] > 90 &&
           own.needs[Need::rest] > 35 && !world.is_directed(person) &&
           !world.band_of(person).journey.takes(person) &&
           !is_dark(world.now - world.balance.minds.sits_up, camp) && is_warded(world, camp);
}

OwnPlace own_place(World& world, EntityId person) {
    const Vec2 camp = world.camp_of(person);
    const Weather weather =
        weather_at(world, at_height(camp, world.land.terrain().relief(camp).ground));
    const std::size_t rank = rank_of(world, person);
    const bool night = (is_dark(world.now, camp) || is_dark(world.now + one_hour, camp)) &&
                       !sits_up(world, person);
    const bool raw = weather.temperature_c < 10;
    if (is_kept_apart(world, person)) {
        constexpr double apart_m = 16;
        return {camp + turned(world.land.terrain().landward(camp),
                              0.3 * static_cast<double>(rank % 5) - 0.6) *
                           apart_m,
                camp};
    }
    if (night || weather.fall_mm_h > 0.1) {
        const std::vector<OwnPlace> berths = berths_of(world, person);
        const bool chilled = world.people[person].needs[Need::warmth] < world.balance.minds.wanting;
        const EntityId bed = rank < berths.size() ? EntityId{} : claim_bed(world, person);
        if (rank < berths.size()) {
            world.people[person].mind.bed = {};
        }
        if (rank < berths.size() || bed) {
            const OwnPlace own = bed ? OwnPlace{world.place_of(bed), camp} : berths[rank];
            if (!chilled || !is_screened(world, own.place, camp)) {
                return {own.place, night ? own.faces : camp};
            }
        }
    }
    return {place_by_fire(world, person, rank, raw ? weather.wind_m_s : Vec2{}), camp};
}

bool wants_another(const World& world, EntityId person, const Structure& kind, int standing) {
    constexpr int most_of_a_kind = 4;
    const bool is_shelter = kind.shelters_m > 0 && !kind.barriers.empty();
    if (!is_shelter && kind.bed_clo == 0) {
        return kind.holds_kg > 0
                   ? standing < 2 * most_of_a_kind && are_stores_full(world, world.camp_of(person))
                   : standing == 0;
    }
    const Vec2 camp = world.camp_of(person);
    const bool in_cave = world.land.caves().over(camp) != nullptr;
    const auto unhoused = std::ssize(living_members(world, world.people[person].band)) -
                          std::ssize(berths_of(world, person));
    // A bed in the open, like a wall with no roof, is a makeshift.
    const bool makes_shift = standing == 0 && unhoused > 0;
    if (!is_shelter) {
        return makes_shift ||
               (in_cave && standing < unhoused &&
                site_near(world, camp, world.content.id_of(kind), by_fire_m)) ||
               site_indoors(world, camp, world.content.id_of(kind));
    }
    return !in_cave && standing < most_of_a_kind &&
           (kind.room.sleeps > 0 ? unhoused > 0 : makes_shift);
}

} // namespace ochre
