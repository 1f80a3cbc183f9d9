#include "sim/rules/things/packs.hpp"

#include "sim/queries/inventory.hpp"

namespace ochre {

void give(const Content& content, Person& person, Lot lot) {
    if (content[lot.item].is_garment()) {
        const Lot* worn = worn_on(content, person, content[lot.item].wear.on);
        if (worn == nullptr || worth_to_wear(content, lot) > worth_to_wear(content, *worn)) {
            person.carried.push_back(lot);
            set_worn(content, person, person.carried.size() - 1, true);
            return;
        }
    }
    add_to(person.carried, lot);
}

void gain(World& world, EntityId person, const Lot& lot) {
    give(world.content, world.people[person], lot);
    world.report(person, event::Gained{lot.stack()});
}

void set_worn(const Content& content, Person& person, std::size_t index, bool worn) {
    Lot lot = split_off(person.carried, index, 1);
    if (const Lot* old = worn ? worn_on(content, person, content[lot.item].wear.on) : nullptr) {
        add_to(person.carried, split_off(person.carried, old - person.carried.data(), 1));
    }
    lot.worn = worn;
    add_to(person.carried, lot);
}

void wear_down(World& world, EntityId person, const Lot& lot, double share) {
    Lots& carried = world.people[person].carried;
    const std::size_t index = &lot - carried.data();
    carried[index].wear += share / life_by_grade[lot.grade];
    if (lot.wear >= 1) {
        carried[index].wear = 0;
        world.ledger.debit(Stack{lot.item, 1});
        world.report(person, event::WoreOut{split_off(carried, index, 1).stack()});
    }
}

} // namespace ochre
