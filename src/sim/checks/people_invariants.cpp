#include "sim/checks/people_invariants.hpp"

#include "sim/checks/limits.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

bool is_sound_heart(const Heart& heart) {
    const auto is_memory = [](const Recollection& each) {
        return each.memory && are_turns({each.when, each.fresh_until}) && is_place(each.place);
    };
    return std::ranges::all_of(heart.memories, is_memory) && is_between(heart.opinion, -100, 100) &&
           std::ranges::all_of(heart.times.values,
                               [](int times) { return is_between(times, 0, largest_stack); }) &&
           are_turns({heart.wish.until, heart.cowed_until, heart.hurt_at}) &&
           is_between(heart.harm_taken, 0, 1e12) && (heart.wish.want || !heart.wish.promised) &&
           !heart.heard.contains({});
}

bool has_soul(const Band& band, SoulIndex index) {
    return index >= 0 && index < std::ssize(band.chronicle.souls);
}

bool has_sound_story(const Band& band) {
    const Chronicle& chronicle = band.chronicle;
    const auto is_heirloom = [&](const Heirloom& each) {
        return each.item && !each.owners.empty() && are_turns({each.made, each.seen_at}) &&
               is_between(each.kills, 0, 1e9) &&
               std::ranges::all_of(each.owners,
                                   [&](SoulIndex owner) { return has_soul(band, owner); });
    };
    const auto is_painting = [&](const Painting& each) {
        return is_place(each.place) && is_between(length(each.facing), 0, 1.01) &&
               has_soul(band, each.painter) && each.annal >= 0 &&
               each.annal < std::ssize(chronicle.annals) && are_turns({each.turn});
    };
    const auto is_waypoint = [](const Waypoint& each) {
        return is_place(each.place) && are_turns({each.turn}) && is_between(each.km, 0, 1e9);
    };
    return std::ranges::all_of(chronicle.heirlooms, is_heirloom) &&
           std::ranges::all_of(chronicle.paintings, is_painting) &&
           std::ranges::all_of(chronicle.track, is_waypoint) &&
           std::ranges::all_of(chronicle.places, is_place, &NamedPlace::place) &&
           std::ranges::all_of(
               chronicle.annals,
               [](const Annal& each) { return is_place(each.place.value_or(Vec2{})); }) &&
           std::ranges::all_of(chronicle.souls,
                               [](const Soul& each) {
                                   return is_place(each.died_at.value_or(Vec2{})) &&
                                          (each.came == never || are_turns({each.came}));
                               }) &&
           (chronicle.leader_died == never || are_turns({chronicle.leader_died}));
}

bool has_sound_affairs(const State& state, const Band& band) {
    const auto is_rite = [&](const Rite& rite) {
        return has_soul(band, rite.soul) && (rite.other == no_soul || has_soul(band, rite.other)) &&
               is_place(rite.place.value_or(Vec2{})) &&
               (rite.ends_at == never || are_turns({rite.ends_at}));
    };
    const auto is_plea = [&](const auto& entry) {
        const Plea& plea = entry.second.plea;
        const bool has_ground = plea.kind == PleaKind::drive || plea.kind == PleaKind::guide;
        return is_place(plea.place) &&
               (!has_ground ||
                (plea.ground.plenty && is_place(centre_of(plea.ground.region, region_m)))) &&
               (plea.kind == PleaKind::none || state.bands.has(entry.first));
    };
    const auto was_settled = [](const auto& entry) {
        return entry.first && are_turns({entry.second.when}) && entry.second.times > 0 &&
               entry.second.times <= largest_stack;
    };
    const std::optional<Missing>& missing = band.missing;
    return std::ranges::all_of(band.rites, is_rite) &&
           std::ranges::all_of(band.relations, is_plea) &&
           std::ranges::all_of(band.council.settled, was_settled) &&
           is_place(band.camp_before.value_or(Vec2{})) &&
           is_place(band.broken_off.value_or(Itinerary{}).goal) &&
           (!missing ||
            (has_soul(band, missing->soul) && band.chronicle.souls[missing->soul].is_member() &&
             is_place(missing->place) && are_turns({missing->dies_at})));
}

} // namespace

void check_people(const State& state, std::vector<std::string>& found) {
    const auto expect = [&](bool holds, EntityId id, std::string_view complaint) {
        if (!holds) {
            found.push_back(fmt::format("entity {} {}", id.number(), complaint));
        }
    };
    for (const auto& [id, person] : state.people) {
        expect(is_sound_heart(person.heart), id, "has an impossible memory, want or opinion");
    }
    for (const auto& [id, band] : state.bands) {
        expect(
            std::ranges::all_of(
                band.absent, [](const Absentee& one) { return is_sound_heart(one.person.heart); }),
            id, "has one far off with an impossible memory, want or opinion");
        expect(has_sound_story(band), id, "has an impossible place, heirloom or painting");
        expect(has_sound_affairs(state, band), id,
               "has an impossible rite, plea or missing hunter");
    }
}

} // namespace ochre
