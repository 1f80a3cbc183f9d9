#include "sim/rules/hearts/upshots.hpp"

#include "sim/queries/diet.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/structures.hpp"
#include "sim/rules/bands/charting.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "sim/rules/bands/partings.hpp"
#include "sim/rules/body/needs.hpp"
#include "sim/rules/harm/injuries.hpp"
#include "sim/rules/hearts/circumstances.hpp"
#include "sim/rules/hearts/memories.hpp"
#include "sim/rules/lives/membership.hpp"
#include "sim/rules/lives/society.hpp"
#include "sim/rules/people/bonds.hpp"
#include "sim/rules/people/crafts.hpp"
#include "sim/rules/people/practice.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/stores.hpp"

namespace ochre {
namespace {

/// From the stores and piles at the camp, and then from packs. Gives what it found.
double take_food(World& world, EntityId band, double kcal) {
    const EntityId head = head_of(world, band);
    std::vector<EntityId> holders;
    for (const Layer layer : {Layer::structures, Layer::things}) {
        each_near(world, layer, world.bands[band].camp, camp_m, [&](EntityId id, double /*apart*/) {
            if (!is_anothers(world, id, head)) {
                holders.push_back(id);
            }
        });
    }
    std::ranges::copy(living_members(world, band), std::back_inserter(holders));
    double taken = 0;
    for (const EntityId holder : holders) {
        for (std::size_t i = lots_in(world, holder).size(); i-- > 0 && taken < kcal;) {
            if (const ItemId item = lots_in(world, holder)[i].item; is_food(world.content, item)) {
                const double each = world.content[item].kcal;
                const Lot lot =
                    remove_from(world, holder, i, 1 + static_cast<int>((kcal - taken) / each));
                world.ledger.debit(lot.stack());
                taken += lot.count * each;
            }
        }
    }
    return taken;
}

void feed(const World& world, Person& person, double kcal) {
    const double filled = std::min(full_need - person.needs[Need::food], kcal / kcal_per_point);
    const double most_kg = world.content[world.setting.people].fat_kg;
    person.needs[Need::food] += filled;
    person.physique.fat_kg =
        std::max(person.physique.fat_kg,
                 std::min(most_kg, person.physique.fat_kg +
                                       (kcal - filled * kcal_per_point) / kcal_per_kg_of_fat));
}

void mete_out(World& world, EntityId id, const Portion& portion, EntityId whom, double kcal) {
    constexpr double lesson = 0.15;
    Person& person = world.people[id];
    shift_opinion(person, portion.opinion);
    shift_spirits(person, portion.spirits);
    person.physique.fat_kg -= std::min(portion.fat_kg, person.physique.fat_kg / 2);
    feed(world, person, portion.fed ? kcal : 0);
    if (const double harm = std::min(portion.hurt, world.creatures[id].health / 2); harm >= 1) {
        world.creatures[id].health -= harm;
        add_injury(person.physique, {.depth = harm, .unhealed = harm});
    }
    if (portion.ailment) {
        Dice dice = world.dice(id, "upshot");
        take_risk(world, id, Risk{.ailment = portion.ailment, .chance = 1}, dice);
    }
    if (portion.skill) {
        practise(world, id, portion.skill, lesson);
    }
    if (portion.memory) {
        leave_memory(world, id, portion.memory, {.whom = whom});
    }
    if (portion.byname) {
        give_byname(world, id, portion.byname);
    }
}

void share_out(World& world, EntityId band, const Choice& choice, const Upshot& upshot) {
    std::vector<EntityId> rest = living_members(world, band);
    std::erase_if(rest, [&](EntityId id) { return id == choice.one || id == choice.other; });
    const double mouths = (upshot.one.fed ? 1 : 0) + (upshot.other.fed ? 1 : 0) +
                          (upshot.rest.fed ? static_cast<double>(rest.size()) : 0);
    const double kcal =
        upshot.food_days > 0
            ? take_food(world, band, upshot.food_days * outlook_of(world, band).kcal_a_day) /
                  std::max(1.0, mouths)
            : 0;
    mete_out(world, choice.one, upshot.one, choice.other, kcal);
    mete_out(world, choice.other, upshot.other, choice.one, kcal);
    for (const EntityId id : rest) {
        mete_out(world, id, upshot.rest, choice.one, kcal);
    }
}

void hand_over_best(World& world, EntityId giver, EntityId taker) {
    Lots& carried = world.people[giver].carried;
    const auto best = std::ranges::max_element(carried, {}, [&](const Lot& lot) {
        return std::tuple(lot.heirloom > 0, world.content[lot.item].wear.clo == 0,
                          world.content.recipes.item_s[lot.item]);
    });
    if (best != carried.end()) {
        gain(world, taker, split_off(carried, best - carried.begin(), 1));
    }
}

void make_matches(World& world, const Choice& choice, const Upshot& upshot) {
    if (upshot.parts) {
        part_from_mate(world, choice.one);
    }
    const EntityId suitor = upshot.pairs == Principal::other ? choice.other : choice.one;
    const EntityId mate = upshot.pairs == Principal::both ? choice.other : choice.beloved;
    if (upshot.pairs != Principal::anyone && world.belongs(mate, world.people[suitor].band) &&
        could_pair(world, suitor, mate)) {
        pair_off(world, suitor, mate);
    }
}

void deal_with_neighbours(World& world, EntityId band, EntityId theirs, const Choice& choice,
                          const Upshot& upshot) {
    if (theirs && upshot.regard != 0) {
        world.bands[theirs].relate_to(band).shift_regard(upshot.regard);
    }
    reveal_grounds(world, band, world.bands[band].camp, 1000 * upshot.reveals_km);
    if (upshot.joins && world.people[choice.other].band != band &&
        world.bands[band].count() < largest_band) {
        change_band(world, choice.other, band);
        world.report(choice.other, event::Joined{world.bands[theirs].name});
    }
}

} // namespace

bool can_settle(const World& world, EntityId band, const Choice& choice) {
    const bool has_guest = world.content[choice.dilemma].arises == Arising::guest;
    return world.belongs(choice.one, band) && world.people.has(choice.other) &&
           world.is_alive(choice.other) && (world.people[choice.other].band != band) == has_guest &&
           world.is_alive(head_of(world, band));
}

void bring_about(World& world, EntityId band, const Choice& choice, const Upshot& upshot) {
    const EntityId home = world.people[choice.other].band;
    const EntityId theirs = home != band ? home : nearest_band(world, band, anywhere_m).found;
    std::vector<Blank> blanks;
    blanks.reserve(choice.blanks.size());
    for (const auto& [name, value] : choice.blanks) {
        blanks.push_back({name, value});
    }
    world.report(choice.one, event::Settled{choice.dilemma, fill_blanks(upshot.annal, blanks)});

    strengthen_bond(world, choice.one, choice.other, upshot.bond);
    if (upshot.gives) {
        hand_over_best(world, choice.one, choice.other);
    }
    if (const CraftId craft = upshot.teaches ? sole_craft(world, choice.one) : CraftId{}) {
        learn_craft(world, choice.other, craft);
    }
    share_out(world, band, choice, upshot);
    deal_with_neighbours(world, band, theirs, choice, upshot);
    for (const auto& [id, portion] :
         {std::pair{choice.one, upshot.one}, {choice.other, upshot.other}}) {
        if ((portion.leaves || portion.lost) && world.belongs(id, band) &&
            !world.controllers.has(id)) {
            depart(world, id, portion.lost ? EntityId{} : theirs);
        }
    }
    if (world.people.has(choice.one) && world.people.has(choice.other)) {
        make_matches(world, choice, upshot);
    }
}

} // namespace ochre
