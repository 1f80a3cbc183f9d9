#include "sim/rules/hearts/rites.hpp"

#include "sim/queries/hearts.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/hearts/memories.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

void call_rite(World& world, EntityId person, const Rite& rite) {
    constexpr std::size_t most_waiting = 6;
    std::vector<Rite>& rites = world.band_of(person).rites;
    if (!world.life_course().rites[rite.kind] || rites.size() >= most_waiting ||
        !world.is_played(world.people[person].band)) {
        return;
    }
    rites.insert(rite.place ? std::ranges::find(rites, never, &Rite::ends_at) : rites.end(), rite);
    world.report(person, event::RiteCalled{std::string(name_of(rite.kind))});
}

bool is_dusk(const World& world, Vec2 place) {
    const int hour = date_of(world.now).hour;
    return hour >= 12 && !is_dark(world.now - 20 * one_minute, place)
               ? is_dark(world.now + 40 * one_minute, place) || hour == 22
               : hour == 14 && is_dark(world.now - 2 * one_hour, place);
}

void end_rite(World& world, EntityId id) {
    Band& band = world.bands[id];
    for (const EntityId member : living_members(world, id)) {
        shift_opinion(world.people[member],
                      band.rites.front().attended ? world.balance.hearts.for_rite : 0);
    }
    band.rites.erase(band.rites.begin());
}

void hold_rite(World& world, EntityId id) {
    constexpr double attends_within_m = 12;
    Band& band = world.bands[id];
    Rite& rite = band.rites.front();
    const Vec2 place = rite.place.value_or(band.camp);
    const ActionId action = world.life_course().rites[rite.kind];
    if (!action || world.now >= rite.ends_at ||
        (!rite.place && !band.chronicle.souls.at(rite.soul).is_member())) {
        end_rite(world, id);
    } else if (rite.ends_at != never) {
        rite.attended |= std::ranges::any_of(band.members, [&](EntityId each) {
            return world.is_steered(each) &&
                   distance(world.place_of(each), place) < attends_within_m;
        });
    } else if (rite.place ||
               (!band.journey.moves_camp() && !band.fight.on && is_dusk(world, place))) {
        rite.ends_at = world.now + 4 * span_of(world.content[action].duration_s, one_second);
        world.report(head_of(world, id), event::RiteBegan{std::string(name_of(rite.kind))});
    }
}

} // namespace

void call_birth_rite(World& world, EntityId mother) {
    call_rite(world, mother, {RiteKind::birth, world.people[mother].life.infants.back()});
}

void call_age_rite(World& world, EntityId person) {
    call_rite(world, person, {RiteKind::coming_of_age, world.people[person].life.soul});
}

void call_pairing_rite(World& world, EntityId person, const event::Paired& pairing) {
    call_rite(
        world, person,
        {RiteKind::pairing, world.people[person].life.soul, world.people[pairing.mate].life.soul});
}

void call_burial_rite(World& world, EntityId dead) {
    call_rite(world, dead,
              {RiteKind::burial, world.people[dead].life.soul, no_soul, world.place_of(dead)});
}

void hold_rites(World& world) {
    for (const auto& [id, band] : world.bands) {
        if (!band.rites.empty()) {
            hold_rite(world, id);
        }
    }
}

} // namespace ochre
