#include "sim/rules/chronicle/annals.hpp"

#include "sim/queries/rosters.hpp"

namespace ochre {
namespace {

constexpr double kcal_a_day = 2300;

/// At winter's end, if it has cost lives or most of the band's fat.
void judge_winter(World& world, EntityId band) {
    const Chronicle& chronicle = world.bands[band].chronicle;
    const Turns from = world.now - 100 * one_day;
    const auto lost = std::ranges::count_if(chronicle.souls, [&](const Soul& soul) {
        return soul.died != never && soul.died > from &&
               (soul.cause == Cause::cold || soul.cause == Cause::hunger);
    });
    const bool lean = std::ranges::any_of(chronicle.tallies, [&](const Tally& tally) {
        return tally.turn > from && tally.fat_kg < 0.8 * world.content[world.setting.people].fat_kg;
    });
    if (lost > 0 || lean) {
        record(world, band, {.what = Happening::hard_winter, .amount = static_cast<double>(lost)});
    }
}

SoulIndex soul_of(const World& world, EntityId person) {
    return world.people[person].life.soul;
}

void tally_up(World& world, EntityId band) {
    constexpr std::size_t most_tallies = 600;
    Tally tally{world.now, world.bands[band].count()};
    double people = 0;
    const auto count_food = [&](const Lots& lots) {
        for (const Lot& lot : lots) {
            tally.food_days += lot.count * world.content[lot.item].kcal / kcal_a_day;
        }
    };
    for (const EntityId id : living_members(world, band)) {
        const Person& person = world.people[id];
        count_food(person.carried);
        tally.fat_kg += person.physique.fat_kg;
        ++people;
    }
    for (const auto& row : world.stores) {
        if (const EntityId owner = world.built[row.id].owner; !owner || owner == band) {
            count_food(row.component.lots);
        }
    }
    tally.food_days /= std::max(1.0, people);
    tally.fat_kg /= std::max(1.0, people);
    std::vector<Tally>& tallies = world.bands[band].chronicle.tallies;
    if (tallies.size() == most_tallies) {
        std::size_t i = 0;
        std::erase_if(tallies, [&](const Tally& /*old*/) { return i++ % 2 == 1; });
    }
    tallies.push_back(tally);
    if (date_of(world.now).day <= 10 && tallies.size() > 1) {
        judge_winter(world, band);
    }
}

} // namespace

void record(World& world, EntityId band, Annal annal) {
    annal.turn = world.now;
    world.bands[band].chronicle.annals.push_back(std::move(annal));
}

void record_kill(World& world, EntityId victim, const event::Died& death) {
    const EntityId hunter = death.culprit;
    if (!world.people.has(hunter)) {
        return;
    }
    const Species& species = world.species_of(victim);
    const bool great = species.mass_kg >= world.balance.story.great_beast_kg ||
                       (species.hunts() && species.mass_kg >= world.balance.story.fierce_beast_kg);
    if (great &&
        std::ranges::none_of(world.band_of(hunter).chronicle.annals, [&](const Annal& annal) {
            return annal.what == Happening::great_hunt && annal.name == species.name &&
                   world.now - annal.turn < 10 * one_year;
        })) {
        record(world, world.people[hunter].band,
               {.what = Happening::great_hunt,
                .who = world.people[hunter].life.soul,
                .name = species.name});
    }
}

void record_death(World& world, EntityId person, const fact::LifeEnded& end) {
    const Turns age = world.now - world.band_of(person).chronicle.souls.at(end.soul).born;
    record(
        world, world.people[person].band,
        {.what = Happening::death, .who = end.soul, .amount = static_cast<double>(age / one_year)});
}

void record_birth(World& world, EntityId mother) {
    const Person& person = world.people[mother];
    record(world, world.people[mother].band,
           {.what = Happening::birth, .who = person.life.infants.back(), .name = person.name});
}

void record_coming_of_age(World& world, EntityId person) {
    record(world, world.people[person].band,
           {.what = Happening::came_of_age, .who = soul_of(world, person)});
}

void record_victory(World& world, EntityId person) {
    record(world, world.people[person].band,
           {.what = Happening::won, .who = soul_of(world, person)});
}

void record_pairing(World& world, EntityId person, const event::Paired& pairing) {
    record(world, world.people[person].band,
           {.what = Happening::paired,
            .who = soul_of(world, person),
            .name = world.people[pairing.mate].name});
}

void record_lost_lore(World& world, EntityId person, const event::LoreLost& loss) {
    record(world, world.people[person].band,
           {.what = Happening::lore_lost,
            .who = soul_of(world, person),
            .name = world.content[loss.skill].name});
}

void record_journey(World& world, EntityId leader, const event::JourneyEnded& journey) {
    if (const double km = distance(journey.start, world.place_of(leader)) / 1000;
        km >= world.balance.story.journey_from_km) {
        record(world, world.people[leader].band, {.what = Happening::journey, .amount = km});
    }
}

void record_move(World& world, EntityId leader, const event::CampMoved& move) {
    const Vec2 camp = world.band_of(leader).camp;
    record(world, world.people[leader].band,
           {.what = world.land.caves().over(camp) != nullptr ? Happening::moved_indoors
                                                             : Happening::camp_moved,
            .amount = distance(camp, move.from) / 1000});
}

void record_meeting(World& world, const Event& event, const event::BandMet& met) {
    record(world, event.band, {.what = Happening::met, .name = met.band_name});
}

void record_joining(World& world, EntityId person, const event::Joined& joined) {
    record(world, world.people[person].band,
           {.what = Happening::joined, .who = soul_of(world, person), .name = joined.band_name});
}

void record_alliance(World& world, EntityId band, const fact::Allied& alliance) {
    record(world, alliance.with, {.what = Happening::allied, .name = world.bands[band].name});
}

void record_robbery(World& world, const Event& event, const event::Robbed& robbery) {
    record(world, event.band, {.what = Happening::robbed, .name = robbery.band_name});
}

void record_raid(World& world, const Event& event, const event::StrangersCame& came) {
    if (world.band_of(event.subject).presence == Presence::raiding) {
        record(world, event.band, {.what = Happening::raided, .name = came.band_name});
    }
}

void record_claim(World& world, EntityId person) {
    record(world, world.people[person].band, {.what = Happening::cave_claimed});
}

void record_lost_cave(World& world, const Event& event, const event::CaveTaken& taken) {
    record(world, event.band, {.what = Happening::cave_taken, .name = taken.band_name});
}

void take_tally(World& world) {
    for (const EntityId band : played_bands(world)) {
        tally_up(world, band);
    }
}

} // namespace ochre
