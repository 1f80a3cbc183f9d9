#include "sim/rules/chronicle/annals.hpp"

#include "core/text.hpp"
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
        record(world, band, {.what = AnnalKind::hard_winter, .amount = static_cast<double>(lost)});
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
            return annal.what == AnnalKind::great_hunt && annal.name == species.name &&
                   world.now - annal.turn < 10 * one_year;
        })) {
        record(world, world.people[hunter].band,
               {.what = AnnalKind::great_hunt,
                .who = world.people[hunter].life.soul,
                .name = species.name});
    }
}

void record_death(World& world, EntityId person, const fact::LifeEnded& end) {
    const Turns age = world.now - world.band_of(person).chronicle.souls.at(end.soul).born;
    record(
        world, world.people[person].band,
        {.what = AnnalKind::death, .who = end.soul, .amount = static_cast<double>(age / one_year)});
}

void record_birth(World& world, EntityId mother) {
    const Person& person = world.people[mother];
    record(world, world.people[mother].band,
           {.what = AnnalKind::birth, .who = person.life.infants.back(), .name = person.name});
}

void record_coming_of_age(World& world, EntityId person) {
    record(world, world.people[person].band,
           {.what = AnnalKind::came_of_age, .who = soul_of(world, person)});
}

void record_victory(World& world, EntityId person, const event::Won& won) {
    if (won.goal) {
        return;
    }
    record(world, world.people[person].band,
           {.what = AnnalKind::won, .who = soul_of(world, person)});
}

void record_pairing(World& world, EntityId person, const event::Paired& pairing) {
    record(world, world.people[person].band,
           {.what = AnnalKind::paired,
            .who = soul_of(world, person),
            .name = world.people[pairing.mate].name});
}

void record_lost_lore(World& world, EntityId person, const event::LoreLost& loss) {
    record(world, world.people[person].band,
           {.what = AnnalKind::lore_lost,
            .who = soul_of(world, person),
            .name = world.content[loss.skill].name});
}

void record_journey(World& world, EntityId leader, const event::JourneyEnded& journey) {
    if (const double km = distance(journey.start, world.place_of(leader)) / 1000;
        km >= world.balance.story.journey_from_km && world.is_steered(leader)) {
        record(world, world.people[leader].band, {.what = AnnalKind::journey, .amount = km});
    }
}

void record_move(World& world, EntityId leader, const event::CampMoved& move) {
    const Vec2 camp = world.band_of(leader).camp;
    const std::vector<Annal>& annals = world.band_of(leader).chronicle.annals;
    const bool is_told = !annals.empty() && annals.back().what == AnnalKind::journey &&
                         annals.back().turn == world.now;
    if (is_told || (move.metres < 1000 && world.land.caves().over(camp) == nullptr)) {
        return;
    }
    record(world, world.people[leader].band,
           {.what = world.land.caves().over(camp) != nullptr ? AnnalKind::moved_indoors
                                                             : AnnalKind::camp_moved,
            .amount = move.metres / 1000});
}

void record_meeting(World& world, const Event& event, const event::BandMet& met) {
    record(world, event.band, {.what = AnnalKind::met, .name = met.band_name});
}

void record_joining(World& world, EntityId person, const event::Joined& joined) {
    record(world, world.people[person].band,
           {.what = AnnalKind::joined, .who = soul_of(world, person), .name = joined.band_name});
}

void record_alliance(World& world, EntityId band, const fact::Allied& alliance) {
    record(world, alliance.with, {.what = AnnalKind::allied, .name = world.bands[band].name});
}

void record_robbery(World& world, const Event& event, const event::Robbed& robbery) {
    record(world, event.band, {.what = AnnalKind::robbed, .name = robbery.band_name});
}

void record_raid(World& world, const Event& event, const event::StrangersCame& came) {
    if (world.band_of(event.subject).presence == Presence::raiding) {
        record(world, event.band, {.what = AnnalKind::raided, .name = came.band_name});
    }
}

void record_claim(World& world, EntityId person) {
    record(world, world.people[person].band, {.what = AnnalKind::cave_claimed});
}

void record_lost_cave(World& world, const Event& event, const event::CaveTaken& taken) {
    record(world, event.band, {.what = AnnalKind::cave_taken, .name = taken.band_name});
}

void record_happening(World& world, const Event& event, const event::Befell& news) {
    const Content& content = world.content;
    record(world, event.band,
           {.what = AnnalKind::befell,
            .name = fill_blanks(
                content[news.happening].annal,
                {{"name", news.name},
                 {"beast", news.species ? lower_case(content[news.species].name) : ""}})});
}

void record_discovery(World& world, EntityId person, const event::Discovered& news) {
    record(world, world.people[person].band,
           {.what = AnnalKind::discovered,
            .who = soul_of(world, person),
            .name = world.content[news.craft].name});
}

void record_lost_craft(World& world, EntityId person, const event::CraftLost& loss) {
    record(world, world.people[person].band,
           {.what = AnnalKind::lore_lost,
            .who = soul_of(world, person),
            .name = world.content[loss.craft].name});
}

void record_ground(World& world, EntityId person, const event::GroundFound& news) {
    const Band& band = world.band_of(person);
    const auto is_like = [&](const auto& entry) {
        return entry.first.plenty == news.plenty && entry.second.found;
    };
    if (std::ranges::count_if(band.chart.grounds, is_like) == 1) {
        record(world, world.people[person].band,
               {.what = AnnalKind::ground_found,
                .who = soul_of(world, person),
                .name = world.content[news.plenty].name});
    }
}

void record_drive(World& world, const Event& event, const event::Penned& penned) {
    const auto is_recent = [&](const Annal& annal) {
        return annal.what == AnnalKind::drive && world.now - annal.turn < 60 * one_day;
    };
    if (world.bands.has(event.band) &&
        std::ranges::none_of(world.bands[event.band].chronicle.annals, is_recent)) {
        record(world, event.band,
               {.what = AnnalKind::drive,
                .name = world.content[penned.species].name,
                .amount = penned.count});
    }
}

void record_goal(World& world, const Event& event, const event::GoalMet& met) {
    record(world, event.band,
           {.what = AnnalKind::goal_met,
            .name = fill_blanks(world.content[met.goal].name, {{"name", met.name}})});
}

void record_defeat(World& world, const Event& event, const event::Lost& lost) {
    record(world, event.band, {.what = AnnalKind::lost, .name = world.content[lost.goal].name});
}

void take_tally(World& world) {
    for (const EntityId band : played_bands(world)) {
        tally_up(world, band);
    }
}

} // namespace ochre
