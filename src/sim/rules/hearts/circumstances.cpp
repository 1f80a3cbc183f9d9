#include "sim/rules/hearts/circumstances.hpp"

#include "core/text.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/queries/wording.hpp"
#include "sim/rules/hearts/band_conditions.hpp"
#include "sim/rules/lives/society.hpp"

namespace ochre {
namespace {

bool is_old(const World& world, const Person& person) {
    return age_y(world, person) >= world.life_course().old_y;
}

bool is_newcomer(const World& world, const Person& person) {
    const Turns came = soul_of(world, person).came;
    return came != never && world.now < came + one_year;
}

bool is_sore(const Person& person) {
    return std::ranges::any_of(person.physique.injuries,
                               [](const Injury& injury) { return injury.unhealed > 5; });
}

bool is_ill(const World& world, const Person& person) {
    return std::ranges::any_of(person.physique.illnesses,
                               [&](const Illness& illness) { return illness.from <= world.now; });
}

bool is_best_hunter(const World& world, EntityId id) {
    const auto kills = [&](EntityId each) {
        return world.people[each].heart.times[Experience::big_kill];
    };
    return kills(id) >= 3 && std::ranges::none_of(world.band_of(id).members, [&](EntityId other) {
               return other != id && kills(other) >= kills(id);
           });
}

void add_station(Particulars& to, const World& world, EntityId id) {
    using enum Condition;
    const Person& person = world.people[id];
    const bool adult = is_grown(world, person);
    to.set(woman, adult && person.life.nature.female);
    to.set(man, adult && !person.life.nature.female);
    to.set(child, is_child(world, person));
    to.set(youth, !adult && !is_child(world, person));
    to.set(grown, adult);
    to.set(old, is_old(world, person));
    to.set(single, !person.life.mate && age_y(world, person) >= world.life_course().fertile_from_y);
    to.set(expecting, person.life.due != never);
    to.set(newcomer, is_newcomer(world, person));
    to.set(bynamed, static_cast<bool>(soul_of(world, person).byname));
    to.set(best_hunter, is_best_hunter(world, id));
    to.set(adorned, is_adorned(world.content, person));
}

void add_body(Particulars& to, const World& world, EntityId id) {
    using enum Condition;
    const Person& person = world.people[id];
    const Physique& physique = person.physique;
    const Species& species = world.species_of(id);
    to.set(hungry, person.needs[Need::food] < 50);
    to.set(starving, physique.fat_kg < 0.45 * species.fat_kg);
    to.set(thirsty, person.needs[Need::water] < 45);
    to.set(cold, person.needs[Need::warmth] < 75);
    to.set(tired, person.needs[Need::rest] < 35);
    to.set(wet, person.wetness > 0.4);
    to.set(hurt, is_sore(person));
    to.set(lame, std::ranges::any_of(physique.injuries, &Injury::broken) ||
                     (is_sore(person) && world.creatures[id].health < 0.6 * species.health));
    to.set(ill, is_ill(world, person));
    to.set(scarred, std::ranges::max(physique.scars.values) > 0);
}

void add_heart(Particulars& to, const World& world, const Person& person) {
    using enum Condition;
    const Balance::Hearts& hearts = world.balance.hearts;
    const double opinion = person.heart.opinion;
    to.set(glad, person.physique.spirits > 75);
    to.set(low, person.physique.spirits < 40);
    to.set(grieving, stirred(world, person, Emotion::grief) != nullptr);
    to.set(afraid, stirred(world, person, Emotion::fear) != nullptr);
    to.set(loyal, opinion >= hearts.loyal_from);
    to.set(doubting, opinion < hearts.doubts_below && !is_mutinous(world, person));
    to.set(mutinous, is_mutinous(world, person));
    to.set(wanting, static_cast<bool>(person.heart.wish.want));
    to.set(promised, person.heart.wish.promised);
}

void add_family(Particulars& to, const World& world, const Person& person) {
    const Chronicle& chronicle = world.bands[person.band].chronicle;
    if (const Person* mate = world.people.find(person.life.mate)) {
        to.fill(Condition::has_mate, {{"mate", mate->name}});
        to.set(Condition::mate_expecting, mate->life.due != never);
    }
    if (!person.life.infants.empty()) {
        to.fill(Condition::has_infant,
                {{"infant", chronicle.souls.at(person.life.infants.back()).name}});
    }
    for (const EntityId id : living_members(world, person.band)) {
        if (tie_between(chronicle, person.life.soul, world.people[id].life.soul) == Tie::child) {
            to.fill(Condition::has_child, {{"child", world.people[id].name}});
            return;
        }
    }
}

void add_keepsakes(Particulars& to, const World& world, EntityId id) {
    const Content& content = world.content;
    const Chronicle& chronicle = world.band_of(id).chronicle;
    if (const CraftId craft = sole_craft(world, id)) {
        to.fill(Condition::sole_keeper, {{"craft", lower_case(content[craft].name)}});
    }
    if (const Heirloom* heirloom = heirloom_carried(world, world.people[id])) {
        to.fill(Condition::has_heirloom,
                {{"heirloom", heirloom->name},
                 {"tool", lower_case(content[heirloom->item].name)},
                 {"first_owner", chronicle.souls.at(heirloom->owners.front()).name}});
    }
    if (const Painting* painting = painting_near(chronicle, world.place_of(id), 25)) {
        to.fill(
            Condition::by_painting,
            {{"painter", chronicle.souls.at(painting->painter).name},
             {"painted", annal_text(content, chronicle, chronicle.annals.at(painting->annal))}});
    }
}

void add_listener(Particulars& to, const World& world, EntityId speaker, EntityId id) {
    using enum Condition;
    const Person& person = world.people[id];
    const bool adult = is_grown(world, person);
    const bool rival = are_rivals(world, speaker, id);
    to.blanks.push_back({"you", person.name});
    to.set(to_friend,
           !rival && bond_of(world.people[speaker], id) >= world.balance.hearts.close_bond);
    to.set(to_rival, rival);
    to.set(to_beloved, could_pair(world, speaker, id));
    to.set(to_woman, adult && person.life.nature.female);
    to.set(to_man, adult && !person.life.nature.female);
    to.set(to_child, is_child(world, person));
    to.set(to_grown, adult);
    to.set(to_elder, is_old(world, person));
    to.set(to_hurt, is_sore(person));
    to.set(to_expecting, person.life.due != never);
    to.set(to_newcomer, is_newcomer(world, person));
    to.set(to_grieving, stirred(world, person, Emotion::grief) != nullptr);
    to.set(to_armed, static_cast<bool>(weapon_in_hand(world.content, person)));
    to.set(to_leader, id == head_of(world, person.band));
}

void add_fellowship(Particulars& to, const World& world, EntityId speaker, EntityId listener) {
    using enum Condition;
    const Person& one = world.people[speaker];
    const Tie tie = tie_between(world.bands[one.band].chronicle, one.life.soul,
                                world.people[listener].life.soul);
    to.set(to_mate, one.life.mate == listener);
    to.set(to_own_child, tie == Tie::child);
    to.set(to_parent, tie == Tie::parent);
    to.set(to_sibling, tie == Tie::sibling);
    if (const EntityId beloved = beloved_of(world, speaker, listener)) {
        to.fill(rivals_in_love, {{"beloved", world.people[beloved].name}});
    }
}

void add_strangeness(Particulars& to, const World& world, EntityId speaker, EntityId listener) {
    using enum Condition;
    const Person& stranger = world.people[speaker];
    const Band& band = world.bands[stranger.band];
    const double regard = band.relation_to(world.people[listener].band).regard;
    const Balance::Encounters& encounters = world.balance.encounters;
    to.set(acquainted, stranger.life.bonds.contains(listener));
    to.set(once_ours, stranger.heart.once_of == world.people[listener].band);
    to.set(friendly, regard >= 20);
    to.set(hostile, regard < encounters.raids_below);
    to.set(wary, regard >= encounters.raids_below && regard < 0);
    to.set(land_poor, band.spent > 0.5);
}

Particulars between(const World& world, EntityId speaker, EntityId listener) {
    Particulars all;
    const bool are_fellows = listener && world.people[listener].band == world.people[speaker].band;
    if (listener) {
        add_listener(all, world, speaker, listener);
        (are_fellows ? add_fellowship : add_strangeness)(all, world, speaker, listener);
    }
    for (const EntityId id : world.band_of(speaker).members) {
        if (id != speaker && id != listener && is_ill(world, world.people[id]) &&
            world.is_alive(id)) {
            all.fill(Condition::someone_ill, {{"patient", world.people[id].name}});
            break;
        }
    }
    return all;
}

bool meets_lists(const World& world, const Match& match, const Person& person) {
    const auto is_on = [&](const Occurrence& each) {
        return contains(match.happenings, each.happening);
    };
    const auto is_theirs = [&](TraitId trait) {
        return contains(person.life.nature.traits, trait);
    };
    const People* people = match.peoples.empty() ? nullptr : people_of(world, person.band);
    return (match.traits.empty() || std::ranges::any_of(match.traits, is_theirs)) &&
           (match.wants.empty() || contains(match.wants, person.heart.wish.want)) &&
           (match.happenings.empty() || std::ranges::any_of(world.fortune.occurrences, is_on)) &&
           (match.peoples.empty() ||
            (people != nullptr && contains(match.peoples, world.content.id_of(*people))));
}

} // namespace

EntityId beloved_of(const World& world, EntityId one, EntityId other) {
    if (world.people[one].life.mate || world.people[other].life.mate) {
        return {};
    }
    const auto is_fond = [&](EntityId suitor, EntityId id) {
        return could_pair(world, suitor, id) &&
               bond_of(world.people[suitor], id) >= world.balance.society.courts_from / 2;
    };
    const std::vector<EntityId>& members = world.band_of(one).members;
    const auto beloved = std::ranges::find_if(members, [&](EntityId id) {
        return world.is_alive(id) && !world.controllers.has(id) && is_fond(one, id) &&
               is_fond(other, id);
    });
    return beloved != members.end() ? *beloved : EntityId{};
}

CraftId sole_craft(const World& world, EntityId person) {
    const std::vector<CraftId>& crafts = world.people[person].crafts;
    const auto sole = std::ranges::find_if(crafts, [&](CraftId craft) {
        return std::ranges::none_of(world.band_of(person).members, [&](EntityId id) {
            return id != person && knows(world, world.people[id], craft);
        });
    });
    return sole != crafts.end() ? *sole : CraftId{};
}

Circumstances::Circumstances(const World& world, EntityId band)
    : world_(world), band_(band), shared_(band_particulars(world, band)) {}

const Particulars& Circumstances::of_person(EntityId id) const {
    const auto [known, is_new] = people_.try_emplace(id);
    if (Particulars& own = known->second; is_new) {
        const Person& person = world_.people[id];
        own.blanks.push_back({"me", person.name});
        add_station(own, world_, id);
        add_body(own, world_, id);
        add_heart(own, world_, person);
        add_family(own, world_, person);
        add_keepsakes(own, world_, id);
    }
    return known->second;
}

Conditions Circumstances::without_listener(EntityId speaker) const {
    Conditions holds = world_.people[speaker].band == band_
                           ? shared_.holds
                           : shared_.holds.before(Condition::no_food);
    holds.add(of_person(speaker).holds);
    return holds;
}

bool Circumstances::may_fit(const Match& match, EntityId speaker) const {
    const Conditions holds = without_listener(speaker);
    const std::vector<Recollection>& memories = world_.people[speaker].heart.memories;
    const auto is_asked_for = [&](const Recollection& each) {
        return contains(match.memories, each.memory);
    };
    return holds.has_all(match.when.before(Condition::at_the_place)) &&
           !holds.has_any(match.unless) && meets_lists(world_, match, world_.people[speaker]) &&
           (match.memories.empty() || std::ranges::any_of(memories, is_asked_for));
}

std::optional<Fit> Circumstances::fit(const Match& match, EntityId speaker,
                                      EntityId listener) const {
    constexpr double at_the_place_m = 1500;
    if (!may_fit(match, speaker)) {
        return std::nullopt;
    }
    Conditions holds = without_listener(speaker);
    holds.add(between(world_, speaker, listener).holds);
    const auto is_met = [&] { return holds.has_all(match.when) && !holds.has_any(match.unless); };
    for (const Recollection& memory : world_.people[speaker].heart.memories) {
        if (contains(match.memories, memory.memory)) {
            holds.set(Condition::at_the_place,
                      distance(memory.place, world_.place_of(speaker)) < at_the_place_m);
            holds.set(Condition::to_them, listener && memory.whom == listener);
            if (is_met()) {
                return Fit{&memory};
            }
        }
    }
    return match.memories.empty() && is_met() ? std::optional(Fit{}) : std::nullopt;
}

std::vector<Blank> Circumstances::blanks(EntityId speaker, EntityId listener, const Fit& fit,
                                         const std::string& whose) const {
    std::vector<Blank> all = between(world_, speaker, listener).blanks;
    std::ranges::copy(of_person(speaker).blanks, std::back_inserter(all));
    std::ranges::copy(shared_.blanks, std::back_inserter(all));
    all.push_back({"you", world_.content.text("wording.friend")});
    if (fit.memory != nullptr) {
        add_recollection(all, world_, *fit.memory, whose);
    }
    return all;
}

} // namespace ochre
