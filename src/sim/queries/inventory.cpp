#include "sim/queries/inventory.hpp"

#include "sim/queries/people.hpp"

namespace ochre {
namespace {

const Lot* best_lot(const Person& person, const auto& fits, const auto& worth) {
    const Lot* best = nullptr;
    for (const Lot& lot : person.carried) {
        if (fits(lot) && (best == nullptr || worth(lot) > worth(*best))) {
            best = &lot;
        }
    }
    return best;
}

} // namespace

const Lot* tool_with(const Content& content, const Person& person, TagId tag) {
    return best_lot(
        person, [&](const Lot& lot) { return contains(content[lot.item].tags, tag); },
        [](const Lot& lot) { return std::pair(lot.grade, lot.wear); });
}

const Lot* most_worn(const Content& content, const Person& person, TagId tag) {
    return best_lot(
        person, [&](const Lot& lot) { return contains(content[lot.item].tags, tag); },
        [](const Lot& lot) { return lot.wear; });
}

const Lot* worn_on(const Content& content, const Person& person, WornOn place) {
    const auto worn = std::ranges::find_if(person.carried, [&](const Lot& lot) {
        return lot.worn && content[lot.item].wear.on == place;
    });
    return worn != person.carried.end() ? &*worn : nullptr;
}

bool is_gear(const Content& content, const Person& person, const Lot& lot) {
    constexpr double strikes_hard = 15;
    const Item& item = content[lot.item];
    const auto shoots_it = [&](const Lot& other) { return content[other.item].shoots == lot.item; };
    return lot.worn || item.is_durable() || item.holds_kg > 0 || item.blow.damage >= strikes_hard ||
           item.shoots || item.sticks || item.missile.holds_kg > 0 || lot.item == person.wielded ||
           std::ranges::any_of(person.carried, shoots_it);
}

double load_kg(const Content& content, const Person& person) {
    double kg = 0;
    for (const Lot& lot : person.carried) {
        kg += lot.count * content[lot.item].mass_kg * (lot.worn ? 0.5 : 1);
    }
    return kg;
}

double easy_load_kg(const Content& content, const Person& person) {
    std::array<double, 3> best{};
    for (const Lot& lot : person.carried) {
        for (int i = 0; i < std::min(lot.count, 3) && content[lot.item].holds_kg > best[0]; ++i) {
            best[0] = content[lot.item].holds_kg;
            std::ranges::sort(best);
        }
    }
    return content.balance().body.carries_kg * person.life.size *
               by_traits(content, person.life.nature, &Trait::strength) +
           best[0] + best[1] + best[2];
}

std::span<const Lot> lots_in(const World& world, EntityId holder) {
    if (const Person* person = world.people.find(holder)) {
        return person->carried;
    }
    if (const Store* store = world.stores.find(holder)) {
        return store->lots;
    }
    const Loose* loose = world.loose.find(holder);
    return loose != nullptr && world.bodies[holder].support != Support::air
               ? std::span(&loose->lot, 1)
               : std::span<const Lot>();
}

double worth_to_wear(const Content& content, const Lot& lot) {
    const Garment& garment = content[lot.item].wear;
    double covered = 0;
    for (const BodyPart part : all_of<BodyPart>()) {
        covered += garment.covers[part] ? skin_share[part] : 0;
    }
    return garment.clo * covered * worth_by_grade[lot.grade] + garment.spirits / 100;
}

} // namespace ochre
