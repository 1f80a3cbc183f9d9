#include "sim/rules/hearts/experiences.hpp"

#include "core/text.hpp"
#include "sim/queries/happenings.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/hearts/memories.hpp"

namespace ochre {
namespace {

/// Of a beast, with no article; of a person, their name.
std::string foe_name(const World& world, EntityId id) {
    if (const Person* person = world.people.find(id)) {
        return person->name;
    }
    return world.creatures.has(id) ? lower_case(world.species_of(id).name) : "";
}

Experience loss_of(const World& world, const Soul& dead, const Person* person) {
    if (dead.died - dead.born < span_of(world.life_course().weaned_y, one_year)) {
        return Experience::lost_infant;
    }
    switch (dead.cause) {
    case Cause::drowning:
        return Experience::lost_to_water;
    case Cause::hunger:
    case Cause::thirst:
    case Cause::cold:
        return Experience::lost_to_want;
    case Cause::old_age:
        return Experience::lost_to_age;
    default:
        break;
    }
    if (!dead.killer.empty() && person != nullptr && person->heart.last_beast) {
        return Experience::lost_to_beast;
    }
    return dead.cause == Cause::illness || dead.cause == Cause::poison
               ? Experience::lost_to_sickness
               : Experience::lost_by_mishap;
}

/// Kin always; and of friends, the closest few.
std::vector<EntityId> closest_to(const World& world, EntityId band, SoulIndex soul,
                                 EntityId person) {
    constexpr int most_friends = 2;
    std::vector<EntityId> members = living_members(world, band);
    std::erase(members, person);
    std::ranges::stable_sort(members, std::greater(),
                             [&](EntityId id) { return bond_of(world.people[id], person); });
    int friends = 0;
    std::erase_if(members, [&](EntityId id) {
        const Person& other = world.people[id];
        return tie_between(world.bands[band].chronicle, other.life.soul, soul) == Tie::none &&
               (bond_of(other, person) < world.balance.hearts.close_bond ||
                ++friends > most_friends);
    });
    return members;
}

void all_undergo(World& world, EntityId band, const fact::Underwent& experience) {
    for (const EntityId id : living_members(world, band)) {
        world.report(id, experience);
    }
}

} // namespace

void feel_blow(World& world, EntityId victim, const event::Hurt& hurt) {
    Person* person = world.people.find(victim);
    if (person == nullptr || !world.creatures.has(hurt.culprit)) {
        return;
    }
    const bool by_beast = !world.people.has(hurt.culprit);
    const Occurrence* man_eater = occurrence_about(world, hurt.culprit);
    const std::string name = foe_name(world, hurt.culprit);
    Heart& heart = person->heart;
    const bool goes_on = world.now < heart.hurt_at + one_hour && !heart.last_foe.empty();
    const double before = goes_on ? heart.harm_taken : 0;
    heart.harm_taken = before + hurt.health_lost;
    heart.hurt_at = world.now;
    heart.last_beast = by_beast ? world.creatures[hurt.culprit].species : SpeciesId{};
    heart.last_foe = by_beast ? world.content.text("wording.the_beast", {{"beast", name}}) : name;
    heart.last_foe =
        man_eater != nullptr && !man_eater->name.empty() ? man_eater->name : heart.last_foe;
    const double mauling = world.balance.hearts.mauling;
    if (by_beast && before < mauling && heart.harm_taken >= mauling) {
        world.report(victim, fact::Underwent{Experience::mauled, {}, name, heart.last_beast});
    } else if (!by_beast && world.people[hurt.culprit].band != person->band) {
        world.report(victim, fact::Underwent{Experience::struck, hurt.culprit});
    }
}

void feel_kill(World& world, EntityId victim, const event::Died& death) {
    if (!world.people.has(death.culprit) || world.people.has(victim)) {
        return;
    }
    const Species& species = world.species_of(victim);
    const Person& hunter = world.people[death.culprit];
    const bool big = species.mass_kg >= world.balance.hearts.big_game_kg;
    const bool fierce = is_fierce(world.content, species);
    const bool great = fierce || species.mass_kg >= world.balance.hearts.great_game_kg;
    // Founders have hunted before.
    const bool first = big && hunter.heart.times[Experience::big_kill] == 0 &&
                       soul_of(world, hunter).mother != no_soul;
    for (const auto& [what, holds] : {std::pair{Experience::first_kill, first},
                                      {Experience::big_kill, big},
                                      {Experience::great_kill, great},
                                      {Experience::slew_hunter, fierce}}) {
        if (holds) {
            world.report(death.culprit,
                         fact::Underwent{
                             what, {}, foe_name(world, victim), world.creatures[victim].species});
        }
    }
}

void note_death(World& world, EntityId person, const event::Died& death) {
    constexpr Turns wounds_kill_within = 2 * one_day;
    if (!world.people.has(person)) {
        return;
    }
    const Heart& heart = world.people[person].heart;
    Chronicle& chronicle = world.band_of(person).chronicle;
    if ((death.cause == Cause::wounds || death.cause == Cause::bleeding) &&
        world.now < heart.hurt_at + wounds_kill_within) {
        chronicle.souls.at(world.people[person].life.soul).killer = heart.last_foe;
    }
    if (world.controllers.has(person)) {
        chronicle.leader_died = world.now;
    }
}

void feel_loss(World& world, EntityId person, const fact::LifeEnded& end) {
    const Person& own = world.people[person];
    const bool is_infant = own.life.soul != end.soul;
    const EntityId dead = is_infant ? EntityId{} : person;
    const SpeciesId beast = own.heart.last_beast;
    const fact::Underwent loss{.what = loss_of(world,
                                               world.band_of(person).chronicle.souls.at(end.soul),
                                               is_infant ? nullptr : &own),
                               .whom = dead,
                               .thing = beast ? lower_case(world.content[beast].name) : "",
                               .soul = end.soul};
    for (const EntityId id : closest_to(world, own.band, end.soul, dead)) {
        world.report(id, loss);
    }
}

void feel_parting(World& world, EntityId leaver) {
    const Person& person = world.people[leaver];
    const std::vector<EntityId> close = closest_to(world, person.band, person.life.soul, leaver);
    const EntityId missed = close.empty() ? head_of(world, person.band) : close.front();
    for (const EntityId id : close) {
        world.report(id, fact::Underwent{Experience::kin_left, leaver});
    }
    world.report(leaver, fact::Underwent{Experience::left_home, missed});
}

void feel_birth(World& world, EntityId mother) {
    const Life& life = world.people[mother].life;
    const fact::Underwent birth{.what = Experience::child_born, .soul = life.infants.back()};
    for (const EntityId id : living_members(world, world.people[mother].band)) {
        if (id == mother || world.people[id].life.soul == life.sire) {
            world.report(id, birth);
        }
    }
}

void feel_joining(World& world, EntityId person, const event::Joined& joined) {
    world.report(person, fact::Underwent{Experience::came_over, {}, joined.band_name});
}

void feel_meal(World& world, EntityId person, const event::Ate& meal) {
    constexpr double rich_kcal = 300;
    if (meal.kcal >= rich_kcal && world.content[meal.stack.item].lean < 0.25 &&
        wishes_for(world, world.people[person], Experience::feasted)) {
        world.report(person, fact::Underwent{Experience::feasted});
    }
}

void feel_discovery(World& world, EntityId person, const event::Discovered& news) {
    world.report(
        person,
        fact::Underwent{Experience::found_craft, {}, lower_case(world.content[news.craft].name)});
}

void feel_find(World& world, EntityId person, const event::GroundFound& news) {
    if (distance(news.place, world.place_of(person)) < 2000) {
        world.report(person, fact::Underwent{Experience::found_ground,
                                             {},
                                             lower_case(world.content[news.plenty].name)});
    }
}

void feel_happening(World& world, const Event& event, const event::Befell& news) {
    const Happening& happening = world.content[news.happening];
    if (!happening.welcome && world.bands.has(event.band)) {
        all_undergo(world, event.band, {Experience::happening, {}, lower_case(happening.name)});
    }
}

void feel_move(World& world, EntityId leader, const event::CampMoved& move) {
    if (move.metres > 2000) {
        all_undergo(world, world.people[leader].band, {Experience::moved_camp});
    }
}

} // namespace ochre
