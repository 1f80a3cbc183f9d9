#include "sim/rules/chronicle/annals.hpp"

#include "core/text.hpp"
#include "sim/queries/fears.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/chronicle/places.hpp"

namespace ochre {
namespace {

bool is_told_since(const World& world, EntityId band, Turns span, const auto& is_like) {
    return std::ranges::any_of(world.bands[band].chronicle.annals, [&](const Annal& annal) {
        return world.now - annal.turn < span && is_like(annal);
    });
}

/// The beast of the last mauling, if the band dreads that place and has only now left it.
std::string beast_fled(const World& world, const Band& band) {
    const std::vector<Annal>& annals = band.chronicle.annals;
    const auto last = std::find_if(annals.rbegin(), annals.rend(), [](const Annal& annal) {
        return annal.what == AnnalKind::mauled || annal.what == AnnalKind::camp_moved;
    });
    return last != annals.rend() && last->what == AnnalKind::mauled && last->place &&
                   days_of_dread(world, band, *last->place) > 0 &&
                   days_of_dread(world, band, band.camp) == 0
               ? last->name
               : "";
}

} // namespace

void record(World& world, EntityId subject, Annal annal) {
    const Person* person = world.people.find(subject);
    Band& band = world.bands[person != nullptr ? person->band : subject];
    annal.turn = world.now;
    annal.place = person != nullptr ? world.place_of(subject) : band.camp;
    annal.who = person != nullptr && annal.who == no_soul ? person->life.soul : annal.who;
    band.chronicle.annals.push_back(std::move(annal));
}

void record_kill(World& world, EntityId victim, const event::Died& death) {
    const EntityId hunter = death.culprit;
    if (!world.people.has(hunter)) {
        return;
    }
    const Species& species = world.species_of(victim);
    const bool fierce = is_fierce(world.content, species);
    const EntityId band = world.people[hunter].band;
    if ((fierce || species.mass_kg >= world.balance.story.great_beast_kg) &&
        !is_told_since(world, band, (fierce ? 2 : 10) * one_year, [&](const Annal& annal) {
            return annal.what == AnnalKind::great_hunt && annal.name == species.name;
        })) {
        name_place(world, band, world.place_of(hunter), Locale::kill, species.short_name());
        record(world, hunter,
               {.what = AnnalKind::great_hunt,
                .name = species.name,
                .species = world.creatures[victim].species});
    }
}

void record_death(World& world, EntityId person, const fact::LifeEnded& end) {
    const Soul& soul = world.band_of(person).chronicle.souls.at(end.soul);
    name_place(world, world.people[person].band, world.place_of(person), Locale::death, soul.name);
    record(world, person,
           {.what = AnnalKind::death,
            .who = end.soul,
            .amount = static_cast<double>((world.now - soul.born) / one_year),
            .species = soul.killer.empty() ? SpeciesId{} : world.people[person].heart.last_beast});
}

void record_mauling(World& world, EntityId person, const fact::Underwent& experience) {
    if (experience.what == Experience::mauled && world.is_alive(person)) {
        const Species& beast = world.content[experience.species];
        name_place(world, world.people[person].band, world.place_of(person), Locale::open,
                   beast.short_name());
        record(world, person,
               {.what = AnnalKind::mauled,
                .name = world.people[person].heart.last_foe,
                .species = experience.species});
    }
}

void record_birth(World& world, EntityId mother) {
    const Life& life = world.people[mother].life;
    const std::vector<Soul>& souls = world.band_of(mother).chronicle.souls;
    const SoulIndex father = souls.at(life.infants.back()).father;
    record(world, mother,
           {.what = AnnalKind::birth,
            .who = life.infants.back(),
            .name = world.people[mother].name,
            .other = father != no_soul ? souls.at(father).name : ""});
}

void record_coming_of_age(World& world, EntityId person) {
    record(world, person, {.what = AnnalKind::came_of_age});
}

void record_victory(World& world, EntityId person, const event::Won& won) {
    if (!won.goal) {
        record(world, person, {.what = AnnalKind::won});
    }
}

void record_pairing(World& world, EntityId person, const event::Paired& pairing) {
    record(world, person, {.what = AnnalKind::paired, .name = world.people[pairing.mate].name});
}

void record_lost_lore(World& world, EntityId person, const event::LoreLost& loss) {
    record(world, person, {.what = AnnalKind::lore_lost, .name = world.content[loss.skill].name});
}

void record_journey(World& world, EntityId leader, const event::JourneyEnded& journey) {
    if (const double km = distance(journey.start, world.place_of(leader)) / 1000;
        km >= world.balance.story.journey_from_km && world.is_steered(leader)) {
        record(world, leader, {.what = AnnalKind::journey, .amount = km});
    }
}

void record_move(World& world, EntityId leader, const event::CampMoved& move) {
    const Band& band = world.band_of(leader);
    const bool indoors = world.land.caves().over(band.camp) != nullptr;
    const bool is_told =
        is_told_since(world, world.people[leader].band, one_turn,
                      [](const Annal& annal) { return annal.what == AnnalKind::journey; });
    if (const std::string beast = beast_fled(world, band); !beast.empty()) {
        record(world, world.people[leader].band,
               {.what = AnnalKind::camp_moved, .name = beast, .amount = move.metres / 1000});
    } else if (!is_told && (indoors || move.metres >= 1000 * world.balance.story.move_from_km)) {
        record(world, world.people[leader].band,
               {.what = indoors ? AnnalKind::moved_indoors : AnnalKind::camp_moved,
                .amount = move.metres / 1000});
    }
}

void record_meeting(World& world, const Event& event, const event::BandMet& met) {
    record(world, event.band, {.what = AnnalKind::met, .name = met.band_name});
}

void record_joining(World& world, EntityId person, const event::Joined& joined) {
    record(world, person, {.what = AnnalKind::joined, .name = joined.band_name});
}

void record_leaving(World& world, EntityId person, const event::Left& left) {
    record(world, person, {.what = AnnalKind::left, .name = left.band_name});
}

void record_alliance(World& world, EntityId band, const fact::Allied& alliance) {
    record(world, alliance.with, {.what = AnnalKind::allied, .name = world.bands[band].name});
}

void record_words(World& world, EntityId person, const fact::Related& words) {
    record(world, person, {.what = AnnalKind::written, .name = words.text});
}

void record_robbery(World& world, const Event& event, const event::Robbed& robbery) {
    record(world, event.band, {.what = AnnalKind::robbed, .name = robbery.band_name});
}

void record_raid(World& world, const Event& event, const event::StrangersCame& came) {
    if (world.band_of(event.subject).presence == Presence::raiding) {
        record(world, event.band, {.what = AnnalKind::raided, .name = came.band_name});
    }
}

void record_help(World& world, EntityId person, const event::PleaMet& met) {
    const Plea plea = world.bands[met.asker].relation_to(world.people[person].band).plea;
    record(world, person,
           {.what = AnnalKind::helped,
            .name = met.band_name,
            .other = world.content.text("plea." + std::string(name_of(plea.kind)) + "_done",
                                        {{"name", plea.name}})});
}

void record_gathering(World& world, const Event& event, const event::GatheringBegan& news) {
    name_place(world, event.band, news.place, Locale::open,
               world.content.text("wording.gathering"));
    record(world, event.band, {.what = AnnalKind::gathering, .amount = news.people});
    world.bands[event.band].chronicle.annals.back().place = news.place;
}

void record_contest(World& world, EntityId person, const event::Contested& contest) {
    if (contest.won &&
        !is_told_since(world, world.people[person].band, 100 * one_day,
                       [](const Annal& annal) { return annal.what == AnnalKind::contest; })) {
        record(world, person,
               {.what = AnnalKind::contest,
                .name = world.band_of(contest.rival).name,
                .other = world.people[contest.rival].name});
    }
}

void record_claim(World& world, EntityId person) {
    record(world, person, {.what = AnnalKind::cave_claimed});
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
    record(world, person, {.what = AnnalKind::discovered, .name = world.content[news.craft].name});
}

void record_lost_craft(World& world, EntityId person, const event::CraftLost& loss) {
    record(world, person, {.what = AnnalKind::lore_lost, .name = world.content[loss.craft].name});
}

void record_ground(World& world, EntityId person, const event::GroundFound& news) {
    const auto is_like = [&](const auto& entry) {
        return entry.first.plenty == news.plenty && entry.second.found;
    };
    if (std::ranges::count_if(world.band_of(person).chart.grounds, is_like) == 1) {
        record(world, person,
               {.what = AnnalKind::ground_found, .name = world.content[news.plenty].name});
    }
}

void record_landmark(World& world, EntityId person, const event::LandmarkReached& news) {
    const std::string what = lower_case(world.content[news.landmark].name);
    if (std::ranges::none_of(world.band_of(person).chronicle.annals, [&](const Annal& annal) {
            return annal.what == AnnalKind::landmark && annal.name == what;
        })) {
        record(world, person, {.what = AnnalKind::landmark, .name = what, .other = news.name});
    }
}

void record_drive(World& world, const Event& event, const event::Penned& penned) {
    if (world.bands.has(event.band) &&
        !is_told_since(world, event.band, 60 * one_day,
                       [](const Annal& annal) { return annal.what == AnnalKind::drive; })) {
        record(world, event.band,
               {.what = AnnalKind::drive,
                .name = world.content[penned.species].name,
                .amount = penned.count,
                .species = penned.species});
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

void record_byname(World& world, EntityId person, const event::Named& named) {
    record(
        world, person,
        {.what = AnnalKind::named, .name = named.name, .other = world.content[named.byname].why});
}

void record_ruling(World& world, EntityId person, const event::Settled& settled) {
    if (!settled.annal.empty()) {
        record(world, person, {.what = AnnalKind::chose, .name = settled.annal});
    }
}

void record_painting(World& world, EntityId painter, const fact::Underwent& experience) {
    if (experience.what != Experience::painted) {
        return;
    }
    const Action* work = work_in_hand(world, world.people[painter]);
    const StructureId frame = work != nullptr ? work->builds : StructureId{};
    Chronicle& chronicle = world.band_of(painter).chronicle;
    if (const std::optional<std::int32_t> annal = next_to_paint(chronicle)) {
        chronicle.paintings.push_back(
            {frame ? building_site(world, painter, frame) : world.place_of(painter),
             world.bodies[painter].forward(), *annal, world.people[painter].life.soul, world.now});
        record(world, painter,
               {.what = AnnalKind::painted,
                .amount = static_cast<double>(date_of(chronicle.annals[*annal].turn).year)});
    }
}

} // namespace ochre
