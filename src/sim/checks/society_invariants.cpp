#include "sim/checks/society_invariants.hpp"

#include "sim/checks/limits.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/mods/parking.hpp"

#include <fmt/format.h>
#include <set>

namespace ochre {
namespace {

bool is_turn(Turns turn) {
    return turn > Turns{} - 1000 * one_year && turn <= never;
}

bool is_natural(const Nature& nature) {
    const Looks& looks = nature.looks;
    return std::ranges::all_of(std::array{looks.skin, looks.hair, looks.height, looks.build},
                               [](double look) { return is_between(look, 0, 1); }) &&
           !contains(nature.traits, TraitId{});
}

/// Checks one band.
class BandCheck {
public:
    BandCheck(const State& state, EntityId id)
        : state_(state), id_(id), band_(state.bands[id]), souls_(band_.chronicle.souls) {}

    bool has_life(const Person& person, bool alive) const {
        const Life& life = person.life;
        const auto is_infant = [&](SoulIndex infant) {
            return is_soul(infant) && souls_[infant].is_member();
        };
        return person.band == id_ && is_soul(life.soul) && souls_[life.soul].is_member() == alive &&
               is_natural(life.nature) && is_turn(life.born) && life.born <= state_.now &&
               is_between(life.size, 0.3, 1) && is_between(life.vigour, 0.3, 1) &&
               (life.due == never || (is_soul(life.sire) && is_turn(life.due))) &&
               is_turn(life.barren_until) && std::ranges::all_of(life.infants, is_infant) &&
               std::ranges::all_of(
                   life.bonds,
                   [](const auto& bond) { return is_between(bond.second, -100, 100); }) &&
               has_orders(person);
    }

    /// A parent comes before the child, so that no line runs in a circle.
    bool is_chronicle_sound() const {
        const auto is_sound_soul = [&](const Soul& soul) {
            const auto own = &soul - souls_.data();
            return is_natural(soul.nature) && is_turn(soul.born) && is_turn(soul.died) &&
                   is_turn(soul.left) && is_soul_or_none(soul.mother) &&
                   is_soul_or_none(soul.father) && is_soul_or_none(soul.mate) &&
                   soul.mother < own && is_between(soul.generation, 0, 1e6);
        };
        return std::ranges::all_of(souls_, is_sound_soul) &&
               std::ranges::all_of(band_.chronicle.annals,
                                   [&](const Annal& annal) {
                                       return is_soul_or_none(annal.who) && is_turn(annal.turn) &&
                                              annal.turn >= Turns{};
                                   }) &&
               std::ranges::all_of(band_.chronicle.tallies, [](const Tally& tally) {
                   return is_turn(tally.turn) &&
                          is_between(tally.food_days + tally.fat_kg + tally.alive, 0, 1e12);
               });
    }

    /// Each living soul is in one place at most, and a band that is away has nobody in the world.
    bool is_roster_sound() const {
        std::set<SoulIndex> placed;
        const auto is_present = [&](EntityId id) {
            const Person* person = state_.people.find(id);
            return person != nullptr && person->band == id_ &&
                   placed.insert(person->life.soul).second;
        };
        const auto is_absent = [&](const Absentee& absentee) {
            return has_life(absentee.person, true) && !absentee.person.activity &&
                   absentee.health > 0 && is_between(absentee.health, 0, 1e5) &&
                   are_turns({absentee.since}) && absentee.since <= state_.now &&
                   placed.insert(absentee.person.life.soul).second;
        };
        return std::ranges::all_of(band_.members, is_present) &&
               std::ranges::all_of(band_.absent, is_absent) &&
               (band_.presence != Presence::away || (band_.members.empty() && band_.count() > 0));
    }

    bool has_sound_dealings() const {
        const auto is_relation = [&](const auto& entry) {
            const Relation& relation = entry.second;
            return entry.first != id_ && is_between(relation.regard, -100, 100) &&
                   (!relation.request.item || is_sound(relation.request));
        };
        return is_between(band_.first_regard, -100, 100) && is_between(band_.spent, 0, 2) &&
               std::ranges::all_of(band_.relations, is_relation) && are_sound(band_.goods) &&
               are_sound(band_.policy.stock) && is_turn(band_.leaves_at) &&
               (!band_.is_abroad() || (band_.host && band_.host != id_));
    }

    bool is_on_map() const {
        const Chart& chart = band_.chart;
        const auto is_region = [](const auto& cave) {
            return is_place(centre_of(cave.first, region_m));
        };
        const auto is_game = [](const GameSeen& seen) {
            return seen.species && is_place(seen.place) && is_between(seen.count, 1, 1e4) &&
                   are_turns({seen.when});
        };
        const auto is_danger = [](const Danger& danger) {
            return danger.species && is_place(danger.place) && are_turns({danger.until});
        };
        return is_place(band_.camp) && std::ranges::all_of(chart.caves, is_region) &&
               std::ranges::all_of(chart.markers, is_place, &Marker::place) &&
               std::ranges::all_of(chart.game, is_game) &&
               std::ranges::all_of(chart.dangers, is_danger);
    }

    bool is_journey_sound() const {
        const Journey& journey = band_.journey;
        const Controller* controller = state_.controllers.find(journey.leader);
        const Creature* leader = state_.creatures.find(journey.leader);
        const bool led = controller != nullptr && controller->mode == Mode::mind &&
                         leader != nullptr && leader->alive() &&
                         std::ranges::count(band_.members, journey.leader) == 1;
        return std::ranges::all_of(journey.route, is_place) &&
               std::ranges::all_of(journey.path, is_place) &&
               are_turns({journey.stalls_at, journey.ashore_until}) && is_place(journey.goal) &&
               (journey.is_under_way() ? led : !journey.boat && !journey.leader);
    }

    bool is_fight_sound() const {
        return std::ranges::all_of(band_.fight.records, [&](const auto& entry) {
            return state_.people.has(entry.first) && !contains(entry.second.kills, SpeciesId{});
        });
    }

private:
    bool is_soul(SoulIndex index) const { return index >= 0 && index < std::ssize(souls_); }
    bool is_soul_or_none(SoulIndex index) const { return index == no_soul || is_soul(index); }

    static bool has_orders(const Person& person) {
        const Order& order = person.order;
        const bool for_item = order.kind == OrderKind::gather || order.kind == OrderKind::make;
        return is_place(order.place) && (!for_item || is_sound(order.stack)) &&
               std::ranges::all_of(person.jobs.values, [](int priority) {
                   return is_between(priority, 0, top_priority);
               });
    }

    const State& state_;
    EntityId id_;
    const Band& band_;
    const std::vector<Soul>& souls_;
};

/// Whether each absentee's slot is held for them, and for nobody else.
bool are_handles_held(const State& state) {
    std::set<std::uint32_t> held;
    for (const auto& row : state.bands) {
        for (const Absentee& absentee : row.component.absent) {
            if (!is_held(state, absentee.id) || !held.insert(absentee.id.index).second) {
                return false;
            }
        }
    }
    const auto is_taken = [&](std::uint32_t slot) { return held.contains(slot); };
    return std::ranges::none_of(state.entities.free_slots, is_taken) &&
           std::ranges::none_of(state.aside.groups, [&](const ParkedGroup& group) {
               return std::ranges::any_of(group.entities, is_taken, [](const ParkedEntity& entity) {
                   return entity.id.index;
               });
           });
}

} // namespace

void check_society(const State& state, std::vector<std::string>& found) {
    const auto expect = [&](bool holds, EntityId id, std::string_view complaint) {
        if (!holds) {
            found.push_back(id ? fmt::format("entity {} {}", id.number(), complaint)
                               : std::string(complaint));
        }
    };
    for (const auto& [id, person] : state.people) {
        const Creature* creature = state.creatures.find(id);
        const Band* band = state.bands.find(person.band);
        expect(creature != nullptr && band != nullptr &&
                   std::ranges::count(band->members, id) == 1 &&
                   BandCheck(state, person.band).has_life(person, creature->alive()),
               id, "has an impossible life, or impossible orders");
        expect(!state.controllers.has(id) || band == nullptr || band->presence == Presence::home,
               id, "is played, but its band isn't at home");
    }
    for (const auto& row : state.bands) {
        const BandCheck band(state, row.id);
        expect(band.is_chronicle_sound(), row.id, "has an impossible chronicle");
        expect(band.is_roster_sound(), row.id, "has an impossible roster");
        expect(band.has_sound_dealings(), row.id, "has impossible goods or relations");
        expect(band.is_on_map(), row.id, "has a camp, or something on its chart, off the map");
        expect(band.is_journey_sound(), row.id,
               "is on a journey that is off the map, or has no leader");
        expect(band.is_fight_sound(), row.id, "has an impossible record of a fight");
    }
    expect(are_handles_held(state), {}, "those who are far off have lost their handles");
}

} // namespace ochre
