#include "sim/minds/council/dilemmas.hpp"

#include "sim/actions/control.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/wording.hpp"
#include "sim/rules/bands/encounters.hpp"
#include "sim/rules/hearts/circumstances.hpp"
#include "sim/rules/hearts/upshots.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

constexpr double guests_within_m = 200;

std::vector<EntityId> unplayed_members(const World& world, EntityId band) {
    std::vector<EntityId> members = living_members(world, band);
    std::erase_if(members, [&](EntityId id) { return world.controllers.has(id); });
    return members;
}

/// Those of other bands who are at the camp in peace, and whom theirs could spare.
std::vector<EntityId> guests_at(const World& world, EntityId band) {
    std::vector<EntityId> guests = people_near(world, world.bands[band].camp, guests_within_m);
    std::erase_if(guests, [&](EntityId id) {
        const Person& person = world.people[id];
        const Band& theirs = world.bands[person.band];
        return world.is_played(person.band) || theirs.is_hostile_to(band, world.now) ||
               theirs.presence == Presence::robbing || !person.life.infants.empty() ||
               theirs.count() <= world.balance.bands.keeps_at_least;
    });
    return guests;
}

void send_for_guest(World& world, EntityId band, const Dilemma& dilemma) {
    constexpr double starved_to = 0.3;
    const EntityId from =
        nearest_band(world, band, 1.5 * world.balance.encounters.territory_m).found;
    if (!from || dilemma.match.when[Condition::at_gathering]) {
        return;
    }
    const Band& theirs = world.bands[from];
    if (theirs.presence != Presence::away || theirs.camp_before ||
        theirs.is_hostile_to(band, world.now) ||
        theirs.count() <= world.balance.bands.keeps_at_least) {
        return;
    }
    send_party(world, from, head_of(world, band), true);
    for (const EntityId id : dilemma.starving ? theirs.members : std::vector<EntityId>()) {
        double& fat_kg = world.people[id].physique.fat_kg;
        fat_kg = std::min(fat_kg, starved_to * world.species_of(id).fat_kg);
    }
}

std::map<std::string, std::string> blanks_for(const World& world, const Circumstances& now,
                                              const Choice& choice, const Fit& fit,
                                              const Counsel* move) {
    const Person& one = world.people[choice.one];
    const Person& other = world.people[choice.other];
    std::map<std::string, std::string> blanks{{"one", one.name}, {"other", other.name}};
    if (other.band != one.band) {
        blanks["band"] = world.bands[other.band].name;
    }
    if (move != nullptr) {
        blanks["way"] = way_text(world.content, move->place - world.bands[one.band].camp);
        blanks["km"] = fmt::format("{:.0f}", std::max(1.0, move->km));
    }
    std::vector<Blank> all;
    add_pronouns(all, world.content, other.life.nature.female);
    for (const Blank& blank : std::exchange(all, {})) {
        blanks["o_" + std::string(blank.name)] = blank.value;
    }
    all = now.blanks(choice.one, choice.other, fit,
                     world.content.text(one.life.nature.female ? "woman.his" : "man.his"));
    add_pronouns(all, world.content, one.life.nature.female);
    for (const Blank& blank : all) {
        blanks.emplace(blank.name, blank.value);
    }
    return blanks;
}

void add_options(const World& world, EntityId band, Choice& choice, const Counsel* move,
                 Dice& dice) {
    std::vector<EntityId> bystanders = unplayed_members(world, band);
    std::erase_if(bystanders, [&](EntityId id) {
        return id == choice.one || id == choice.other || !is_grown(world, world.people[id]);
    });
    bystanders.resize(std::max<std::size_t>(bystanders.size(), 1), head_of(world, band));
    std::size_t turn = dice.bits() % 64;
    for (const auto& [key, ruling] : world.content[choice.dilemma].options) {
        Counsel option = ruling.does == Course::move_on && move != nullptr
                             ? *move
                             : Counsel{.course = ruling.does, .days = ruling.days};
        EntityId speaker = ruling.by == Principal::one ? choice.one : choice.other;
        if (ruling.by == Principal::anyone || !world.belongs(speaker, band)) {
            speaker = bystanders[turn++ % bystanders.size()];
        }
        option.speaker = world.people[speaker].life.soul;
        option.answer = key;
        option.worth = ruling.worth + world.balance.council.whim * dice.between(-1, 1);
        choice.options.push_back(option);
    }
}

/// A question that the band has twice had out is let lie, until it is a new one to most of them.
Turns rest_after(const World& world, const Dilemma& dilemma, int times) {
    const double longest =
        std::max(dilemma.again_after_days, 365 * world.balance.hearts.dilemmas_lie_y);
    const double patience = dilemma.pressing ? 1 : 1.0 * times * times;
    return span_of(std::min(longest, patience * dilemma.again_after_days), one_day);
}

bool is_due(const World& world, EntityId band, const Dilemma& dilemma) {
    const Band& own = world.bands[band];
    const auto last = own.council.settled.find(world.content.id_of(dilemma));
    const bool has_rested = world.now >= std::max(own.council.rests_until[Matter::people],
                                                  own.aims.since + 10 * one_day);
    return (dilemma.pressing || has_rested) &&
           (last == own.council.settled.end() ||
            world.now >= last->second.when + rest_after(world, dilemma, last->second.times)) &&
           Dice(world.setting.terrain.seed, "dilemma", band.number(), world.now / one_day,
                hash_text(dilemma.id))
               .chance(dilemma.chance);
}

} // namespace

std::optional<Choice> cast_dilemma(World& world, EntityId band, DilemmaId dilemma,
                                   const Counsel* move) {
    const Dilemma& kind = world.content[dilemma];
    std::vector<EntityId> ones = unplayed_members(world, band);
    const Circumstances now(world, band);
    std::erase_if(ones, [&](EntityId id) { return !now.may_fit(kind.match, id); });
    if (ones.empty() || kind.options.empty() || (kind.arises == Arising::move && move == nullptr)) {
        return std::nullopt;
    }
    const bool has_guest = kind.arises == Arising::guest;
    if (has_guest && guests_at(world, band).empty()) {
        send_for_guest(world, band, kind);
    } else if (kind.starving) {
        return std::nullopt;
    }
    Dice dice = world.dice(band, "casting");
    Nearest<std::tuple<EntityId, EntityId, Fit>> drawn{1};
    for (const EntityId other :
         has_guest ? guests_at(world, band) : unplayed_members(world, band)) {
        for (const EntityId one : ones) {
            if (const std::optional<Fit> fit =
                    one != other ? now.fit(kind.match, one, other) : std::nullopt) {
                drawn.offer({one, other, *fit}, dice.fraction());
            }
        }
    }
    const auto& [one, other, fit] = drawn.found;
    if (!one) {
        return std::nullopt;
    }
    Choice choice{.matter = Matter::people, .dilemma = dilemma, .one = one, .other = other};
    choice.beloved = has_guest ? EntityId{} : beloved_of(world, one, other);
    choice.blanks = blanks_for(world, now, choice, fit, move);
    add_options(world, band, choice, move, dice);
    if (Band& theirs = world.band_of(other); theirs.is_abroad()) {
        theirs.leaves_at = std::max(theirs.leaves_at, world.now + 10 * one_hour);
    }
    return choice;
}

std::optional<Choice> arising_dilemma(World& world, EntityId band, const Counsel* move) {
    for (const bool pressing : {true, false}) {
        for (const Dilemma& dilemma : world.content.all<Dilemma>()) {
            if (world.setting.happenings && dilemma.pressing == pressing &&
                (dilemma.arises == Arising::move) == (move != nullptr) &&
                is_due(world, band, dilemma)) {
                if (std::optional<Choice> choice =
                        cast_dilemma(world, band, world.content.id_of(dilemma), move)) {
                    return choice;
                }
            }
        }
    }
    return std::nullopt;
}

void settle_dilemma(World& world, EntityId band, const Choice& choice, const Counsel& option) {
    const auto& rulings = world.content[choice.dilemma].options;
    const auto ruling = rulings.find(option.answer);
    if (ruling == rulings.end() || !can_settle(world, band, choice)) {
        return;
    }
    const bool goes_wrong = world.dice(band, "mishap").chance(ruling->second.odds);
    const Upshot& upshot = goes_wrong ? ruling->second.mishap : ruling->second.then;
    if (Band& theirs = world.band_of(choice.other); theirs.is_abroad()) {
        theirs.leaves_at = std::min(theirs.leaves_at, world.now + 30 * one_minute);
    }
    bring_about(world, band, choice, upshot);
    Council& council = world.bands[band].council;
    Precedent& precedent = council.settled[choice.dilemma];
    precedent = {world.now, std::min(precedent.times + 1, largest_stack)};
    for (const Matter matter : {Matter::season, Matter::lean}) {
        council.rests_until[matter] =
            std::max(council.rests_until[matter], world.now + span_of(upshot.stays_days, one_day));
    }
    const EntityId heir = upshot.leads == Principal::one ? choice.one : choice.other;
    if (upshot.leads != Principal::anyone && world.belongs(heir, band) &&
        !world.controllers.has(heir)) {
        const EntityId head = head_of(world, band);
        take_back_control(world, head);
        move_controller(world, head, heir);
    }
}

} // namespace ochre
