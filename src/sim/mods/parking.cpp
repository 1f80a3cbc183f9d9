#include "sim/mods/parking.hpp"

#include <set>

namespace ochre {
namespace {

/// Calls `visit(table, component)` for each kind of component that can be parked.
void each_component(auto& state, auto& entity, const auto& visit) {
    visit(state.bodies, entity.body);
    visit(state.creatures, entity.creature);
    visit(state.animals, entity.animal);
    visit(state.herds, entity.herd);
    visit(state.carcasses, entity.carcass);
    visit(state.loose, entity.loose);
    visit(state.built, entity.built);
    visit(state.stores, entity.store);
    visit(state.traps, entity.trap);
    visit(state.boats, entity.boat);
    visit(state.riders, entity.rider);
}

/// Walks a value as an archive would, so that no moment in it can be missed.
struct Postponer {
    Turns delay;

    void operator()(auto&... values) const { (walk(values), ...); }
    static bool is_since(std::uint32_t /*format*/) { return true; }
    void expect(bool /*holds*/) const {}

    void walk(Turns& moment) const { moment += moment < never ? delay : Turns{}; }

    template <class Value>
    void walk(Value& value) const {
        if constexpr (requires { value.serialize(*this); }) {
            value.serialize(*this);
        }
    }

    template <class Value>
    void walk(std::optional<Value>& value) const {
        if (value) {
            walk(*value);
        }
    }

    template <class Value>
    void walk(std::vector<Value>& values) const {
        for (Value& value : values) {
            walk(value);
        }
    }
};

} // namespace

ParkedGroup park(State& state, const std::vector<EntityId>& ids) {
    ParkedGroup group{state.now};
    for (const EntityId id : ids) {
        ParkedEntity& entity = group.entities.emplace_back(ParkedEntity{id});
        each_component(state, entity, [&](auto& table, auto& component) {
            if (table.has(id)) {
                component = std::move(table[id]);
                table.remove(id);
            }
        });
        for (const Duty duty : all_of<Duty>()) {
            entity.wakes[duty] = state.agenda[duty].turn_of(id);
        }
        state.agenda.cancel_all(id);
        state.entities.reserve(id);
    }
    return group;
}

bool is_held(const State& state, EntityId id) {
    const EntityId holder{id.index, id.generation + 1};
    bool used = state.bands.has(holder) || state.clouds.has(holder);
    const ParkedEntity any;
    each_component(state, any, [&](const auto& table, const auto& /*component*/) {
        used = used || table.has(holder);
    });
    return id && id.index < most_entities && state.entities.exists(holder) && !used;
}

bool can_unpark(const State& state, const ParkedGroup& group) {
    std::set<std::uint32_t> taken(state.entities.free_slots.begin(),
                                  state.entities.free_slots.end());
    const auto is_its_own = [&](const ParkedEntity& entity) {
        return is_held(state, entity.id) && taken.insert(entity.id.index).second;
    };
    return group.since >= Turns{} && group.since <= state.now &&
           std::ranges::all_of(group.entities, is_its_own);
}

void unpark(State& state, ParkedGroup group) {
    Postponer{state.now - group.since}(group.entities);
    for (ParkedEntity& entity : group.entities) {
        if (entity.herd && !state.people.has(entity.herd->master)) {
            entity.herd->master = {};
        }
        state.entities.restore(entity.id);
        each_component(state, entity, [&](auto& table, auto& component) {
            if (component) {
                table.add(entity.id, std::move(*component));
            }
        });
        for (const Duty duty : all_of<Duty>()) {
            if (entity.wakes[duty] != never) {
                state.agenda.set(duty, entity.id, entity.wakes[duty]);
            }
        }
    }
}

} // namespace ochre
