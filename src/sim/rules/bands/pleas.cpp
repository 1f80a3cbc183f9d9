#include "sim/rules/bands/pleas.hpp"

#include "core/text.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/bands/absence.hpp"
#include "sim/rules/bands/charting.hpp"
#include "sim/rules/bands/partings.hpp"
#include "sim/rules/lives/membership.hpp"

namespace ochre {
namespace {

Plea for_lost_hunter(const World& world, const Band& band, EntityId member) {
    constexpr double known_to_m = 250;
    return band.missing && world.now < band.missing->dies_at
               ? Plea{.kind = PleaKind::lost_hunter,
                      .place =
                          band.missing->place + world.dice(member, "last seen").within(known_to_m),
                      .name = band.chronicle.souls.at(band.missing->soul).name}
               : Plea{};
}

Plea for_feud(const World& world, const Band& band) {
    for (const auto& [id, relation] : band.relations) {
        if (relation.regard < world.balance.encounters.raids_below && !world.is_played(id)) {
            const Band& enemy = world.bands[id];
            return {.kind = PleaKind::feud,
                    .place = enemy.usual_camp(),
                    .other = id,
                    .name = enemy.name};
        }
    }
    return {};
}

Plea for_drive(const World& world, EntityId id) {
    constexpr int plans_days = 70;
    const People* people = people_of(world, id);
    const Band& band = world.bands[id];
    Nearest<Plea> nearest{1000 * world.balance.gatherings.ranges_km};
    for (const PlentyId each : people != nullptr ? people->follows : std::vector<PlentyId>()) {
        const Plenty& plenty = world.content[each];
        if (const int days = days_until_season(plenty, world.now);
            plenty.passes && days > 0 && days < plans_days) {
            const Vec2 home = band.usual_camp();
            each_ground_near(
                world, plenty, home, nearest.distance_m,
                [&](const GroundKey& key, const Ground& ground) {
                    nearest.offer({PleaKind::drive, ground.place, {}, key, lower_case(plenty.name)},
                                  distance(ground.place, home));
                });
        }
    }
    return nearest.found;
}

/// A band whose land is spent would be shown a ground that the other has found.
Plea for_guide(const World& world, EntityId id, EntityId member) {
    const Band& band = world.bands[id];
    const std::vector<EntityId> members = living_members(world, id);
    const auto scout = std::ranges::find_if(members, [&](EntityId each) {
        const Person& person = world.people[each];
        return is_grown(world, person) && !person.life.mate && person.life.infants.empty() &&
               person.life.due == never && !world.controllers.has(each);
    });
    Nearest<Plea> nearest{1000 * world.balance.gatherings.ranges_km};
    if (band.spent < 0.5 || scout == members.end() ||
        band.count() <= world.balance.bands.keeps_at_least ||
        world.band_of(member).count() >= largest_band) {
        return {};
    }
    for (const auto& [key, known] : world.band_of(member).chart.grounds) {
        if (const double apart = distance(known.place, world.place_of(member));
            known.found && apart > 3000 && world.content[key.plenty].kcal > 0) {
            nearest.offer({PleaKind::guide, known.place, *scout, key, world.people[*scout].name},
                          apart);
        }
    }
    return nearest.found;
}

void let_scout_go(World& world, const Plea& plea, EntityId band, EntityId hosts) {
    if (plea.kind == PleaKind::guide && world.belongs(plea.other, hosts) &&
        !world.controllers.has(plea.other) && !world.people[plea.other].life.mate) {
        send_home(world, plea.other, band);
    }
}

void find_hunter(World& world, EntityId id, EntityId finder) {
    Band& band = world.bands[id];
    const EntityId hunter = unfold_missing(world, id);
    world.creatures[hunter].health /= 2;
    if (band.presence == Presence::away) {
        band.go_abroad(Presence::visiting, world.people[finder].band, world.now + one_hour);
    }
    meet_plea(world, id, finder);
}

void follow_plea(World& world, EntityId id, EntityId helpers) {
    constexpr double hails_m = 150;
    constexpr double shown_m = 600;
    const Band& band = world.bands[id];
    Relation& relation = world.bands[id].relate_to(helpers);
    const Plea plea = relation.plea;
    if (world.now > relation.request_until) {
        relation.plea = {};
        relation.shift_regard(-world.balance.dealings.regard_for_neglect);
        let_scout_go(world, plea, id, helpers);
    } else if (plea.kind == PleaKind::lost_hunter && band.missing) {
        if (const EntityId finder =
                nearest_person(world, band.missing->place, hails_m, helpers).found) {
            find_hunter(world, id, finder);
        }
    } else if (plea.kind == PleaKind::guide && world.belongs(plea.other, helpers) &&
               distance(world.place_of(plea.other), plea.place) < shown_m) {
        world.bands[id].origin = plea.ground.region;
        world.bands[id].spent = 1;
        let_scout_go(world, plea, id, helpers);
        meet_plea(world, id, head_of(world, helpers));
    }
}

} // namespace

void make_plea(World& world, EntityId band, EntityId member) {
    const EntityId helpers = world.people[member].band;
    Band& own = world.bands[band];
    const std::array pleas{for_lost_hunter(world, own, member), for_feud(world, own),
                           for_drive(world, band), for_guide(world, band, member)};
    const auto* plea =
        std::ranges::find_if(pleas, [](const Plea& each) { return each.kind != PleaKind::none; });
    if (plea == pleas.end()) {
        return;
    }
    Relation& relation = own.relate_to(helpers);
    relation.plea = *plea;
    relation.request_until = world.now + world.balance.dealings.request;
    if (plea->kind == PleaKind::lost_hunter && own.missing) {
        relation.request_until = own.missing->dies_at;
    } else if (plea->kind == PleaKind::drive) {
        relation.request_until = end_of_season(world.content[plea->ground.plenty], world.now);
        reveal_grounds(world, helpers, plea->place, 100);
    } else if (plea->kind == PleaKind::feud) {
        world.bands[plea->other].relate_to(helpers).met = true;
    } else {
        change_band(world, plea->other, helpers);
    }
}

EntityId peace_asked_by(const World& world, EntityId band, EntityId member) {
    const auto asker = std::ranges::find_if(world.bands, [&](const auto& row) {
        const Plea plea = row.component.relation_to(world.people[member].band).plea;
        return plea.kind == PleaKind::feud && plea.other == band;
    });
    return asker != world.bands.end() ? asker->id : EntityId{};
}

void meet_plea(World& world, EntityId band, EntityId member) {
    Band& own = world.bands[band];
    Relation& relation = own.relate_to(world.people[member].band);
    relation.shift_regard(world.balance.gatherings.regard_for_help);
    if (relation.plea.kind == PleaKind::feud) {
        own.relate_to(relation.plea.other).regard = 0;
        world.bands[relation.plea.other].relate_to(band).regard = 0;
    }
    world.report(member, event::PleaMet{band, own.name});
    own.relate_to(world.people[member].band).plea = {};
    for (const EntityId id : living_members(world, band)) {
        world.report(id, fact::Underwent{Experience::helped, member});
    }
    // They tell all that they know of their land.
    reveal_grounds(world, world.people[member].band, own.usual_camp(),
                   1000 * world.balance.gatherings.ranges_km);
}

void follow_pleas(World& world) {
    std::vector<std::pair<EntityId, EntityId>> open;
    for (const auto& [id, band] : world.bands) {
        for (const auto& [helpers, relation] : band.relations) {
            if (relation.plea.kind != PleaKind::none) {
                open.emplace_back(id, helpers);
            }
        }
    }
    for (const auto& [id, helpers] : open) {
        follow_plea(world, id, helpers);
    }
}

void count_drive_kill(World& world, EntityId victim, const event::Died& death) {
    constexpr double at_ground_m = 2000;
    if (!world.people.has(death.culprit)) {
        return;
    }
    for (const EntityId id : world.bands.ids_where([&](const Band& band) {
             const auto relation = band.relations.find(world.people[death.culprit].band);
             return relation != band.relations.end() &&
                    relation->second.plea.kind == PleaKind::drive;
         })) {
        const Plea plea = world.bands[id].relation_to(world.people[death.culprit].band).plea;
        const Plenty& plenty = world.content[plea.ground.plenty];
        if (plenty.species == world.creatures[victim].species && is_in_season(plenty, world.now) &&
            distance(world.place_of(victim), plea.place) < at_ground_m) {
            meet_plea(world, id, death.culprit);
        }
    }
}

} // namespace ochre
