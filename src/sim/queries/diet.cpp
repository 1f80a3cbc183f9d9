#include "sim/queries/diet.hpp"

#include "sim/queries/people.hpp"

namespace ochre {
namespace {

/// The share of a day's protein that can be taken in at once.
constexpr double at_a_time = 0.75;

} // namespace

double mouths_of(const World& world, const Life& life) {
    return life.size * life.size * by_traits(world.content, life.nature, &Trait::appetite) +
           world.balance.body.each_infant *
               (static_cast<double>(life.infants.size()) + (life.due != never ? 0.6 : 0));
}

double usable_kcal(const World& world, const Person& person, const Item& food) {
    const double room = at_a_time * world.balance.leanness.protein_kcal *
                            std::max(0.7, mouths_of(world, person.life)) -
                        person.physique.protein_kcal;
    return food.kcal * (1 - food.lean) + std::clamp(room, 0.0, food.kcal * food.lean);
}

bool is_food(const Content& content, ItemId item) {
    const auto cooks = [&](ActionId id) {
        const Action& action = content[id];
        return action.inputs.size() == 1 && action.inputs.front().item == item &&
               !action.outputs.empty() && is_wholesome(content[action.outputs.front().item]);
    };
    return is_wholesome(content[item]) ||
           (content[item].kcal > 0 && std::ranges::any_of(content.recipes.users[item], cooks));
}

ItemId best_food(const World& world, const Person& person) {
    const auto rank = [&](const Lot& lot) {
        const Item& item = world.content[lot.item];
        if (!is_wholesome(item)) {
            return std::tuple(false, false, false, 0.0);
        }
        return std::tuple(true, !is_sick_of(world, person, item),
                          person.needs[Need::food] + item.kcal / kcal_per_point / 2 <= full_need,
                          item.keeps_days > 0 ? (lot.decay - 1) * item.keeps_days : -1e9);
    };
    const auto best = std::ranges::max_element(person.carried, {}, rank);
    return best != person.carried.end() && is_wholesome(world.content[best->item]) ? best->item
                                                                                   : ItemId{};
}

} // namespace ochre
