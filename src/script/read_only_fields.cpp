#include "script/read_only_fields.hpp"

#include "core/overloaded.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/perception.hpp"
#include "sim/queries/structures.hpp"
#include "sim/queries/wildlife.hpp"

#include <cmath>
#include <numeric>

namespace ochre::script {
namespace {

using Value = std::variant<EntityId, bool, double, lua_Integer, std::string>;

/// As `game.spawn` takes it.
std::string spawn_name(const World& world, EntityId id) {
    if (world.creatures.has(id)) {
        return "species." + world.species_of(id).id;
    }
    return world.loose.has(id) ? "item." + world.content[world.loose[id].lot.item].id
                               : "structure." + world.content[world.built[id].structure].id;
}

Value of_person(const World& world, EntityId id, const Person& person, ReadOnlyField fact) {
    switch (fact) {
    case ReadOnlyField::action:
        return person.activity ? Value(world.content[person.activity->action].id) : Value();
    case ReadOnlyField::name:
        return person.name;
    case ReadOnlyField::mount:
        return person.mount ? Value(world.content[person.mount->species].id) : Value();
    case ReadOnlyField::wetness:
        return person.wetness;
    case ReadOnlyField::clo:
        return person.physique.clo;
    case ReadOnlyField::feels_c:
        return person.feels_c;
    case ReadOnlyField::kcal_spent:
        return person.physique.kcal_spent;
    case ReadOnlyField::scars:
        return std::accumulate(person.physique.scars.values.begin(),
                               person.physique.scars.values.end(), lua_Integer{0});
    case ReadOnlyField::bleeding:
        return std::ranges::any_of(person.physique.injuries,
                                   [](const Injury& injury) { return injury.bleeding > 0; });
    case ReadOnlyField::seen:
        return exposure_of(world, id).sight;
    case ReadOnlyField::heard:
        return exposure_of(world, id).noise;
    default:
        return {};
    }
}

Value of_animal(const World& world, EntityId id, const Herd& herd, ReadOnlyField fact) {
    switch (fact) {
    case ReadOnlyField::mood:
        return std::string(name_of(herd.mood));
    case ReadOnlyField::young:
        return is_young(world, id);
    case ReadOnlyField::entangled:
        return static_cast<bool>(world.creatures[id].tangle);
    case ReadOnlyField::bleeding:
        return world.creatures[id].bleeding > 0;
    case ReadOnlyField::pen:
        return world.built.has(herd.pen) ? herd.pen : EntityId{};
    case ReadOnlyField::master:
        return herd.master;
    default:
        return {};
    }
}

Value value_of(const World& world, EntityId id, ReadOnlyField fact) {
    const Body* body = world.bodies.find(id);
    const Trap* trap = world.traps.find(id);
    switch (fact) {
    case ReadOnlyField::id:
        return static_cast<lua_Integer>(id.number());
    case ReadOnlyField::alive:
        return world.is_alive(id);
    case ReadOnlyField::on_ground:
        return body != nullptr && body->support != Support::air && body->support != Support::wing;
    case ReadOnlyField::kind:
        return body != nullptr ? Value(spawn_name(world, id)) : Value();
    case ReadOnlyField::yaw_deg:
        return body != nullptr ? Value(arctangent(body->facing.z, body->facing.x) / radians(1))
                               : Value();
    case ReadOnlyField::soundness:
        return world.built.has(id) ? Value(soundness(world, world.built[id])) : Value();
    case ReadOnlyField::craft:
        return boat_under(world, id);
    case ReadOnlyField::caught:
        return trap != nullptr && trap->caught ? Value(world.content[trap->caught].id) : Value();
    default:
        break;
    }
    if (const Person* person = world.people.find(id)) {
        return of_person(world, id, *person, fact);
    }
    const Animal* animal = world.animals.find(id);
    return animal != nullptr ? of_animal(world, id, world.herds[animal->herd], fact) : Value();
}

} // namespace

void push_read_only_field(lua_State* lua, EntityId id, ReadOnlyField fact) {
    std::visit(Overloaded{[&](EntityId other) { push_handle(lua, other); },
                          [&](bool truth) { lua_pushboolean(lua, truth ? 1 : 0); },
                          [&](double number) { lua_pushnumber(lua, number); },
                          [&](lua_Integer whole) { lua_pushinteger(lua, whole); },
                          [&](const std::string& text) { push_text(lua, text); }},
               value_of(world_of(lua), id, fact));
}

} // namespace ochre::script
