#include "sim/checks/limits.hpp"

namespace ochre {
namespace {

constexpr Turns end_of_time = 1'000'000 * one_year;

} // namespace

bool are_turns(std::initializer_list<Turns> turns) {
    return std::ranges::all_of(turns, [](Turns t) { return t >= Turns{} && t < end_of_time; });
}

bool is_possible(const Physique& physique) {
    const auto is_injury = [](const Injury& injury) {
        return is_between(injury.depth, 1, 1e6) && is_between(injury.unhealed, 0, injury.depth) &&
               is_between(injury.bleeding, 0, 1e6) &&
               (injury.festers_at == never || are_turns({injury.festers_at}));
    };
    const auto is_illness = [](const Illness& illness) {
        return illness.ailment && are_turns({illness.from, illness.until}) &&
               is_between(illness.doses, 1, 100);
    };
    return std::ranges::all_of(std::array{physique.fat_kg, physique.stamina, physique.hygiene,
                                          physique.spirits, physique.clo, physique.fireside},
                               [](double level) { return is_between(level, 0, 101); }) &&
           are_turns({physique.stamina_at, physique.sprints_until}) &&
           is_between(physique.protein_kcal, 0, 1e9) && is_between(physique.kcal_spent, 0, 1e15) &&
           is_between(physique.warned_at, 0, 1e5) &&
           std::ranges::all_of(physique.injuries, is_injury) &&
           std::ranges::all_of(physique.illnesses, is_illness) &&
           std::ranges::all_of(physique.scars.values,
                               [](int scars) { return is_between(scars, 0, 1e6); });
}

bool is_possible(const Drawing& drawing) {
    const auto is_round = [](const Round& round) {
        return is_place(round.middle) && is_between(round.radius_m, 1, 1000) &&
               is_between(round.height_m, 0, 100);
    };
    const auto is_cave = [](const auto& entry) {
        const std::vector<Vec2>& line = entry.second;
        return is_between(static_cast<double>(line.size()), 2, 16) && is_place(line.front()) &&
               std::ranges::adjacent_find(line) == line.end() &&
               std::ranges::all_of(line,
                                   [&](Vec2 point) { return distance(point, line.front()) < 100; });
    };
    return drawing.ponds.size() + drawing.knolls.size() < 10'000 &&
           std::ranges::all_of(drawing.ponds, is_round) &&
           std::ranges::all_of(drawing.knolls, is_round) &&
           std::ranges::all_of(drawing.caves, is_cave);
}

bool is_beast(const Beast& beast) {
    return beast.health > 0 && beast.health <= 1 && are_turns({beast.grown_at});
}

bool is_possible(const Store& store) {
    return are_sound(store.lots) && std::ranges::all_of(store.batches, [](const Batch& batch) {
               return are_sound(batch.outputs) && are_turns({batch.ready_at}) &&
                      are_sound(batch.inputs) && batch.decay >= 0 && batch.decay < 1;
           });
}

bool is_possible(const HerdOutline& herd, Turns /*now*/) {
    return herd.species && is_on_continent(at_height(herd.place, 0)) && !herd.beasts.empty() &&
           std::ranges::all_of(herd.beasts, is_beast);
}

bool is_possible(const StructureOutline& kept, Turns now) {
    return kept.built.structure && is_on_continent(kept.point) && length(kept.facing) < 2 &&
           is_possible(kept.store) &&
           are_turns({kept.built.burns_until, kept.built.tended_at, kept.since}) &&
           kept.since <= now;
}

} // namespace ochre
