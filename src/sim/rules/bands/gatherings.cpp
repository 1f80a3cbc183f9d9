#include "sim/rules/bands/gatherings.hpp"

#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/bands/absence.hpp"
#include "sim/rules/bands/bands.hpp"
#include "sim/rules/bands/dealings.hpp"

namespace ochre {
namespace {

/// Round the green, away from the water and from each other.
std::optional<Vec2> pitch_at(const World& world, const GatheringPlace& place, int turn) {
    constexpr double ring_m = 30;
    constexpr int sides = 7;
    const int ring = turn / sides;
    const Vec2 site = place.green + turned(unit(place.camp - place.green),
                                           full_turn * (turn % sides + 1) / (sides + 1)) *
                                        (ring_m * (1 + ring));
    const Tread going = world.land.tread_at(site);
    return going.is_passable() && !going.wet && !going.solid ? std::optional(site) : std::nullopt;
}

void convene_bands(World& world, EntityId played, const GatheringPlace& place) {
    constexpr int most_pitches = 21;
    constexpr double welcome = 10;
    const double reach_m = 800 * world.balance.gatherings.country_km;
    draw_bands_near(world, place.green, reach_m);
    std::vector<EntityId> comers = world.bands.ids_where([&](const Band& band) {
        return band.presence == Presence::away && distance(band.camp, place.green) < reach_m &&
               band.relation_to(played).regard > world.balance.encounters.raids_below;
    });
    std::ranges::stable_sort(
        comers, {}, [&](EntityId id) { return distance(world.bands[id].camp, place.green); });
    double people = 0;
    auto comer = comers.begin();
    for (int turn = 0;
         turn < most_pitches && comer != comers.end() && people < world.balance.gatherings.people;
         ++turn) {
        if (const std::optional<Vec2> site = pitch_at(world, place, turn)) {
            const EntityId id = *comer++;
            world.bands[id].camp_before = world.bands[id].camp;
            move_far_camp(world, id, *site);
            Relation& relation = world.bands[id].relate_to(played);
            relation.shift_regard(welcome);
            relation.met = true;
            people += world.bands[id].count();
        }
    }
    if (people > 0) {
        world.report(head_of(world, played),
                     event::GatheringBegan{place.green, people + world.bands[played].count()});
    }
}

void break_up_gathering(World& world) {
    for (const EntityId id :
         world.bands.ids_where([](const Band& band) { return band.camp_before.has_value(); })) {
        if (world.bands[id].presence != Presence::away && !world.is_played(id)) {
            fold_band(world, id);
        }
        Band* band = world.bands.find(id);
        const std::optional<Vec2> home =
            band != nullptr ? std::exchange(band->camp_before, {}) : std::nullopt;
        if (home && band->presence == Presence::away) {
            move_far_camp(world, id, *home);
        }
    }
}

} // namespace

void hold_gatherings(World& world) {
    constexpr double comes_within_m = 6000;
    if (days_until_gathering(world) > 0) {
        break_up_gathering(world);
        return;
    }
    for (const EntityId band : played_bands(world)) {
        const Vec2 here = world.place_of(head_of(world, band));
        if (const std::optional<GatheringPlace> place = gathering_place(world, here);
            place && distance(place->green, here) < comes_within_m &&
            !is_at_gathering(world, place->green)) {
            convene_bands(world, band, *place);
        }
    }
}

} // namespace ochre
