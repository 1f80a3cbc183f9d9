#include "sim/minds/band/customs.hpp"

#include "sim/minds/band/stock.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/minds/planning/planner.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/harm/injuries.hpp"

namespace ochre {
namespace {

/// Of those that the band has, so many are on a person's mind on any one day.
constexpr int customs_a_day = 3;

bool would_be_of_use(const World& world, EntityId id, const Action& action) {
    const Person& person = world.people[id];
    if (action.outputs.empty()) {
        return would_treat(world, person, action.effect) ||
               (action.effect.spirits > 0 && person.physique.spirits < 68) ||
               (action.effect.hygiene > 0 && person.physique.hygiene < 55) ||
               (action.effect.warmth > 0 && person.needs[Need::warmth] < 80);
    }
    const ItemId made = action.outputs.front().item;
    const Item& item = world.content[made];
    const bool wanted =
        item.keeps_days == 0 || item.keeps_days > 20 ||
        (item.kcal > 0 ? person.needs[Need::food] < 85 : person.needs[Need::water] < 90);
    const auto has_it = [&](EntityId member) { return count_of(world.people[member], made) > 0; };
    return wanted && std::ranges::none_of(world.band_of(id).members, has_it) &&
           stock_of(world, world.band_of(id), made) == 0;
}

/// Each custom's work falls to one member, so that there aren't eight drums.
bool is_keeper(const World& world, EntityId id, CraftId craft) {
    Nearest<EntityId> keeper{1};
    for (const EntityId member : living_members(world, world.people[id].band)) {
        if (const Person& person = world.people[member]; is_grown(world, person) &&
                                                         knows(world, person, craft) &&
                                                         world.mode_of(member) == Mode::mind) {
            keeper.offer(
                member,
                Dice(hash_text(world.content[craft].id), "keeper", member.number()).fraction());
        }
    }
    return keeper.found == id;
}

bool follow_custom(World& world, EntityId id, CraftId craft) {
    const Craft& custom = world.content[craft];
    const auto makes = [&](const Stack& kept) {
        return 2 * count_of(world.people[id], kept.item) < kept.count &&
               keep_supplied(world, id, kept, 3 * world.balance.minds.between_chores);
    };
    const auto does = [&](ActionId way) {
        const Action& action = world.content[way];
        if (!would_be_of_use(world, id, action)) {
            return false;
        }
        const Plan plan = plan_task(world, id, {way});
        return plan.time() < (action.outputs.empty() ? 4 * one_hour : 8 * one_day) &&
               follow(world, id, plan);
    };
    return knows(world, world.people[id], craft) &&
           ((is_grown(world, world.people[id]) && std::ranges::any_of(custom.keeps, makes)) ||
            (!custom.does.empty() && is_keeper(world, id, craft) &&
             std::ranges::any_of(custom.does, does)));
}

} // namespace

bool follow_customs(World& world, EntityId id) {
    const std::vector<CraftId> customs = world.band_of(id).council.customs;
    if (customs.empty()) {
        return false;
    }
    Dice dice(world.setting.terrain.seed, "customs", id.number(), world.now / one_day);
    for (int i = 0; i < customs_a_day; ++i) {
        if (follow_custom(world, id, customs[dice.bits() % customs.size()])) {
            return true;
        }
    }
    return follow_custom(world, id, customs.back());
}

std::vector<StructureId> customary_structures(const World& world, const Band& band) {
    std::vector<StructureId> wanted;
    for (const CraftId craft : band.council.customs) {
        std::ranges::copy(world.content[craft].builds, std::back_inserter(wanted));
    }
    return wanted;
}

bool try_material(World& world, EntityId id) {
    const Band& band = world.band_of(id);
    const auto& crafts = world.content.all<Craft>().entries;
    if (!world.setting.discovery || crafts.empty() || band.council.leader == Leader::idle) {
        return false;
    }
    // One craft crosses each mind in a day.
    Dice dice(world.setting.terrain.seed, "curiosity", id.number(), world.now / one_day);
    const Craft& craft = crafts[dice.bits() % crafts.size()];
    const auto is_in_hand = [&](ItemId item) {
        return std::ranges::any_of(
            band.members, [&](EntityId each) { return count_of(world.people[each], item) > 0; });
    };
    if (craft.handling.empty() || std::ranges::any_of(craft.handling, is_in_hand) ||
        !is_findable(world, band, world.content.id_of(craft))) {
        return false;
    }
    const Plan plan =
        plan_task(world, id, {.item = craft.handling[dice.bits() % craft.handling.size()]});
    return plan.time() < 90 * one_minute && follow(world, id, plan);
}

} // namespace ochre
