#include "sim/rules/things/packs.hpp"

#include "sim/queries/burden.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/rules/things/stores.hpp"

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
    Lots left{lot};
    // A handful always fits, or one who is overladen couldn't even eat.
    const bool slight = lot.count * world.content[lot.item].mass_kg < 2;
    if (const int count = slight ? lot.count : room_in_pack(world, person, lot.item); count > 0) {
        const Lot taken = split_off(left, 0, count);
        give(world.content, world.people[person], taken);
        world.report(person, event::Gained{taken.stack()});
    }
    for (const Lot& rest : left) {
        put_down(world, person, rest);
    }
}

const Lot* heaviest_load(const Content& content, const Lots& carried) {
    const auto kg_of = [&](const Lot& lot) {
        return lot.worn ? 0 : lot.count * content[lot.item].mass_kg;
    };
    const auto lot = std::ranges::max_element(carried, {}, kg_of);
    return lot != carried.end() && kg_of(*lot) > 0 ? &*lot : nullptr;
}

bool let_go_of_heaviest(World& world, EntityId person) {
    Lots& carried = world.people[person].carried;
    const Lot* lot = heaviest_load(world.content, carried);
    if (lot == nullptr) {
        return false;
    }
    const Lot dropped = split_off(carried, lot - carried.data(), (lot->count + 1) / 2);
    put_down(world, person, dropped);
    world.report(person, event::LetGo{dropped.stack()});
    return true;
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
    carried[index].wear += share / life_by_grade[lot.grade] /
                           (lot.heirloom > 0 ? world.balance.hearts.heirloom_lasts : 1);
    if (lot.wear >= 1) {
        carried[index].wear = 0;
        world.ledger.debit(Stack{lot.item, 1});
        world.report(person, event::WoreOut{split_off(carried, index, 1).stack()});
    }
}

} // namespace ochre
