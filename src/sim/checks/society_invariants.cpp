#include "sim/checks/society_invariants.hpp"

#include "sim/minds/people/tasks.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

bool is_turn(Turns turn) {
    return turn > Turns{} - 1000 * one_year && turn <= never;
}

bool is_possible(const Nature& nature) {
    const Looks& looks = nature.looks;
    return std::ranges::all_of(std::array{looks.skin, looks.hair, looks.height, looks.build},
                               [](double look) { return is_between(look, 0, 1); }) &&
           !contains(nature.traits, TraitId{});
}

class Census {
public:
    explicit Census(const State& state) : state_(state), souls_(state.chronicle.souls) {}

    bool is_soul(SoulIndex index) const { return index >= 0 && index < std::ssize(souls_); }
    bool is_soul_or_none(SoulIndex index) const { return index == no_soul || is_soul(index); }

    bool has_life(EntityId id, const Person& person) const {
        const Life& life = person.life;
        const Creature* creature = state_.creatures.find(id);
        const bool belongs =
            person.band ? state_.bands.has(person.band) && life.soul == no_soul &&
                              std::ranges::count(state_.bands[person.band].present, id) == 1
                        : is_soul(life.soul) && creature != nullptr &&
                              (souls_[life.soul].died == never) == creature->alive();
        return belongs && is_possible(life.nature) && is_turn(life.born) &&
               life.born <= state_.now && is_between(life.size, 0.3, 1) &&
               is_between(life.vigour, 0.3, 1) &&
               (life.due == never || (is_soul(life.sire) && is_turn(life.due))) &&
               is_turn(life.barren_until) &&
               std::ranges::all_of(life.infants,
                                   [&](SoulIndex infant) {
                                       return is_soul(infant) && souls_[infant].died == never;
                                   }) &&
               std::ranges::all_of(
                   life.bonds, [](const auto& bond) { return is_between(bond.second, -100, 100); });
    }

    static bool has_orders(const Person& person) {
        const Order& order = person.order;
        const bool for_item = order.kind == OrderKind::gather || order.kind == OrderKind::make;
        return is_place(order.place) && (!for_item || is_sound(order.stack)) &&
               std::ranges::all_of(person.jobs.values, [](int priority) {
                   return is_between(priority, 0, top_priority);
               });
    }

    /// A parent comes before the child, so that no line runs in a circle.
    bool is_chronicle_sound() const {
        const auto is_sound_soul = [&](const Soul& soul) {
            const auto own = &soul - souls_.data();
            return is_possible(soul.nature) && is_turn(soul.born) && is_turn(soul.died) &&
                   is_soul_or_none(soul.mother) && is_soul_or_none(soul.father) &&
                   is_soul_or_none(soul.mate) && soul.mother < own &&
                   is_between(soul.generation, 0, 1e6);
        };
        return std::ranges::all_of(souls_, is_sound_soul) &&
               std::ranges::all_of(state_.chronicle.annals,
                                   [&](const Annal& annal) {
                                       return is_soul_or_none(annal.who) && is_turn(annal.turn) &&
                                              annal.turn >= Turns{};
                                   }) &&
               std::ranges::all_of(state_.chronicle.tallies, [](const Tally& tally) {
                   return is_turn(tally.turn) &&
                          is_between(tally.food_days + tally.fat_kg + tally.alive, 0, 1e12);
               });
    }

    bool is_band(EntityId id, const OtherBand& band) const {
        const auto is_own = [&](EntityId one) {
            const Person* person = state_.people.find(one);
            return person == nullptr || person->band == id;
        };
        return state_.entities.exists(id) && is_place(band.camp) &&
               is_between(band.count, 1, 1000) && is_between(band.regard, -100, 100) &&
               is_between(band.spent, 0, 2) && (!band.request.item || is_sound(band.request)) &&
               std::ranges::all_of(band.goods, [](const Lot& lot) { return is_sound(lot); }) &&
               std::ranges::all_of(band.present, is_own) &&
               (band.presence != Presence::away || band.present.empty()) && is_turn(band.leaves_at);
    }

private:
    const State& state_;
    const std::vector<Soul>& souls_;
};

} // namespace

void check_society(const State& state, std::vector<std::string>& found) {
    const Census census(state);
    const auto expect = [&](bool holds, EntityId id, std::string_view complaint) {
        if (!holds) {
            found.push_back(id ? fmt::format("entity {} {}", id.number(), complaint)
                               : std::string(complaint));
        }
    };
    for (const auto& [id, person] : state.people) {
        expect(census.has_life(id, person), id, "has an impossible life");
        expect(Census::has_orders(person), id, "has impossible orders");
    }
    for (const auto& [id, band] : state.bands) {
        expect(census.is_band(id, band), id, "is an impossible band");
    }
    const Person* player = state.people.find(state.player.body);
    expect(player == nullptr || !player->band, {}, "the player is a stranger");
    expect(census.is_chronicle_sound(), {}, "the chronicle is impossible");
    expect(
        std::ranges::all_of(state.policy.stock, [](const Stack& stack) { return is_sound(stack); }),
        {}, "a stock target is impossible");
    expect(std::ranges::all_of(state.fight.records,
                               [&](const auto& entry) {
                                   return state.people.has(entry.first) &&
                                          !contains(entry.second.kills, SpeciesId{});
                               }),
           {}, "the record of a fight is impossible");
}

} // namespace ochre
