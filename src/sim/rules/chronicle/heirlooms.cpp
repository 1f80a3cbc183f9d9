#include "sim/rules/chronicle/heirlooms.hpp"

#include "core/text.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/chronicle/annals.hpp"
#include "sim/rules/things/packs.hpp"

namespace ochre {
namespace {

void make_heirloom(World& world, EntityId id, Grade least) {
    Person& person = world.people[id];
    std::vector<Heirloom>& heirlooms = world.band_of(id).chronicle.heirlooms;
    const std::vector<std::string>& patterns = world.life_course().heirlooms;
    const auto worth = [&](const Lot& lot) {
        const Item& item = world.content[lot.item];
        return item.lasts_h > 0 && item.blow.damage > 0 && item.mass_kg < 1.5 && !item.sticks &&
                       lot.grade >= least && lot.heirloom == 0
                   ? worth_by_grade[lot.grade] * world.content.recipes.item_s[lot.item]
                   : 0;
    };
    const auto best = std::ranges::max_element(person.carried, {}, worth);
    const auto kept = static_cast<double>(std::ranges::count(heirlooms, false, &Heirloom::lost));
    if (best == person.carried.end() || worth(*best) == 0 || patterns.empty() ||
        kept >= world.balance.hearts.heirlooms || heirloom_carried(world, person) != nullptr) {
        return;
    }
    Lot lot = split_off(person.carried, best - person.carried.begin(), 1);
    const std::string& pattern =
        patterns[(world.band_of(id).key % 64 + heirlooms.size()) % patterns.size()];
    heirlooms.push_back({.name = fill_blanks(pattern, {{"name", person.name}}),
                         .item = lot.item,
                         .made = world.now,
                         .owners = {person.life.soul},
                         .seen_at = world.now});
    lot.heirloom = static_cast<std::int32_t>(heirlooms.size());
    person.carried.push_back(lot);
    record(world, id,
           {.what = AnnalKind::heirloom,
            .name = world.content[lot.item].name,
            .other = heirlooms.back().name});
}

/// The closest kin who is no child, or else the closest friend.
EntityId next_of_kin(const World& world, EntityId dead) {
    constexpr ForEach<Tie, double> claims{{0, 300, 400, 150, 200}};
    Nearest<EntityId> closest{1e9};
    for (const EntityId id : living_members(world, world.people[dead].band)) {
        if (const Person& person = world.people[id]; !is_child(world, person)) {
            closest.offer(id,
                          -bond_of(person, dead) -
                              claims[tie_between(world.band_of(dead).chronicle,
                                                 world.people[dead].life.soul, person.life.soul)]);
        }
    }
    return closest.found;
}

void note_holder(World& world, EntityId band, const Lot& lot, SoulIndex holder) {
    if (heirloom_of(world.bands[band], lot) != nullptr) {
        Heirloom& heirloom = world.bands[band].chronicle.heirlooms[lot.heirloom - 1];
        heirloom.seen_at = world.now;
        heirloom.lost = false;
        if (holder != no_soul && heirloom.owners.back() != holder) {
            // Each stands in the line once, but the first keeps their place.
            heirloom.owners.erase(
                std::remove(heirloom.owners.begin() + 1, heirloom.owners.end(), holder),
                heirloom.owners.end());
            heirloom.owners.push_back(holder);
        }
    }
}

void keep_heirlooms_of(World& world, EntityId band) {
    constexpr Turns missed_after = 60 * one_day;
    constexpr double prized_in_days = 1500;
    for (const EntityId id : living_members(world, band)) {
        if (world.dice(id, "heirloom").chance(1 / prized_in_days)) {
            make_heirloom(world, id, Grade::masterly);
        }
        for (const Lot& lot : world.people[id].carried) {
            note_holder(world, band, lot, world.people[id].life.soul);
        }
    }
    for (const auto& row : world.stores) {
        for (const Lot& lot : row.component.lots) {
            note_holder(world, band, lot, no_soul);
        }
    }
    for (Heirloom& heirloom : world.bands[band].chronicle.heirlooms) {
        if (world.now > heirloom.seen_at + missed_after && !std::exchange(heirloom.lost, true)) {
            record(world, band,
                   {.what = AnnalKind::heirloom_lost,
                    .who = heirloom.owners.back(),
                    .name = world.content[heirloom.item].name,
                    .other = heirloom.name});
        }
    }
}

} // namespace

void honour_tool(World& world, EntityId person, const fact::Underwent& experience) {
    const bool great = experience.what == Experience::great_kill;
    if ((!great && experience.what != Experience::big_kill) || !world.people.has(person) ||
        !world.is_played(world.people[person].band)) {
        return;
    }
    if (great) {
        make_heirloom(world, person, Grade::fine);
    } else if (const Heirloom* own = heirloom_carried(world, world.people[person])) {
        std::vector<Heirloom>& all = world.band_of(person).chronicle.heirlooms;
        ++all[own - all.data()].kills;
    }
}

void hand_down_heirlooms(World& world, EntityId dead) {
    const EntityId heir = world.people.has(dead) ? next_of_kin(world, dead) : EntityId{};
    if (!heir) {
        return;
    }
    Lots& carried = world.people[dead].carried;
    for (std::size_t i = carried.size(); i-- > 0;) {
        if (const Heirloom* heirloom = heirloom_of(world.band_of(dead), carried[i])) {
            give(world.content, world.people[heir], split_off(carried, i, 1));
            record(world, heir,
                   {.what = AnnalKind::handed_down,
                    .name = world.people[dead].name,
                    .other = heirloom->name});
            world.report(heir, fact::Underwent{Experience::inherited, dead, heirloom->name});
        }
    }
}

void keep_heirlooms(World& world) {
    for (const EntityId band : played_bands(world)) {
        keep_heirlooms_of(world, band);
    }
}

} // namespace ochre
