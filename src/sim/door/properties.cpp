#include "sim/door/properties.hpp"

#include "core/overloaded.hpp"
#include "sim/actions/activity.hpp"
#include "sim/physics/afloat.hpp"
#include "sim/physics/boats.hpp"
#include "sim/physics/motion.hpp"
#include "sim/physics/mover.hpp"
#include "sim/physics/riders.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/effort.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/lives/lives.hpp"

namespace ochre {
namespace {

using command::Property;

/// What a property is, and so how it is read and written.
struct Position {
    double Vec3::*part = nullptr;
};
struct Velocity {
    double Vec3::*part = nullptr;
};
struct Health {};
struct Age {};
struct Opinion {};
struct Stamina {};
/// How much of a need is gone.
struct Lack {
    Need need = Need::rest;
};
using Measure = double Physique::*;
using Meaning =
    std::variant<Position, Velocity, Health, Need, Lack, Measure, Stamina, Knack, Age, Opinion>;

struct PropertyRow {
    Property property = Property::x;
    Meaning meaning;
};

constexpr auto property_rows = std::to_array<PropertyRow>({
    {Property::x, Position{&Vec3::x}},
    {Property::y, Position{&Vec3::y}},
    {Property::z, Position{&Vec3::z}},
    {Property::vx, Velocity{&Vec3::x}},
    {Property::vy, Velocity{&Vec3::y}},
    {Property::vz, Velocity{&Vec3::z}},
    {Property::health, Health{}},
    {Property::water, Need::water},
    {Property::food, Need::food},
    {Property::fatigue, Lack{Need::rest}},
    {Property::warmth, Need::warmth},
    {Property::stamina, Stamina{}},
    {Property::hygiene, &Physique::hygiene},
    {Property::spirits, &Physique::spirits},
    {Property::fat_kg, &Physique::fat_kg},
    {Property::aim, Knack::aim},
    {Property::tracking, Knack::tracking},
    {Property::age, Age{}},
    {Property::opinion, Opinion{}},
});

constexpr auto meanings = one_for_each(property_rows, &PropertyRow::property);

const Meaning& meaning_of(Property property) {
    return meanings[property].meaning;
}

void unsettle(World& world, EntityId id) {
    if (const Person* person = world.people.find(id); person != nullptr && person->activity) {
        stop_action(world, id);
    }
    if (Animal* animal = world.animals.find(id)) {
        animal->goal = world.place_of(id);
        look_soon(world, animal->herd);
    } else if (world.people.has(id)) {
        rouse_senses(world);
        survey_round(world, id);
    }
}

bool move_part(World& world, EntityId id, double Vec3::*part, double value) {
    Vec3 point = position_of(world, id);
    point.*part = value;
    if (!is_on_continent(point)) {
        return false;
    }
    const Body& body = world.bodies[id];
    if (part != &Vec3::y && body.support != Support::air) {
        const EntityId boat =
            world.boats.has(id) ? EntityId{} : deck_under(world, at_height(on_map(point), 1e5));
        point.y = boat ? world.boats[boat].deck.y : footing(world, body, on_map(point));
    }
    put_at(world, id, point);
    unsettle(world, id);
    return true;
}

Vec3 velocity_of(const World& world, EntityId id) {
    const Vec3 own = world.bodies[id].motion(world.now);
    const Boat* boat = world.boats.find(world.riders.has(id) ? boat_under(world, id) : id);
    return boat != nullptr ? own + at_height(boat->velocity, 0) : own;
}

bool push_part(World& world, EntityId id, double Vec3::*part, double value) {
    if (std::abs(value) > fastest_set_m_s) {
        return false;
    }
    Vec3 velocity = velocity_of(world, id);
    if (std::exchange(velocity.*part, value) == value) {
        return true;
    }
    if (world.boats.has(id) && is_launched(world, id) && part != &Vec3::y) {
        world.boats[id].velocity = on_map(velocity);
        dip(world, id);
    } else {
        ride(world, id, {});
        launch(world, id, velocity);
        unsettle(world, id);
    }
    return true;
}

void set_health(World& world, EntityId id, double value) {
    if (const Boat* boat = world.boats.find(id)) {
        damage_boat(world, id, boat->health - value);
    } else if (value > 0) {
        world.creatures[id].health = std::min(value, full_health(world, id));
    } else {
        die(world, id, Cause::wounds, {});
    }
}

} // namespace

bool is_of_motion(Property property) {
    const Meaning& meaning = meaning_of(property);
    return std::holds_alternative<Position>(meaning) || std::holds_alternative<Velocity>(meaning);
}

std::optional<double> read_property(const World& world, EntityId id, Property property) {
    const Person* person = world.people.find(id);
    const bool has_it = property == Property::health
                            ? world.creatures.has(id) || world.boats.has(id)
                            : is_of_motion(property) || person != nullptr;
    if (!has_it || !world.bodies.has(id)) {
        return std::nullopt;
    }
    return std::visit(
        Overloaded{[&](Position of) { return position_of(world, id).*of.part; },
                   [&](Velocity of) { return velocity_of(world, id).*of.part; },
                   [&](Health) {
                       return world.boats.has(id) ? world.boats[id].health
                                                  : world.creatures[id].health;
                   },
                   [&](Need need) { return person->needs[need]; },
                   [&](Lack of) { return full_need - person->needs[of.need]; },
                   [&](Measure measure) { return person->physique.*measure; },
                   [&](Knack knack) { return level_of(world.content, *person, knack); },
                   [&](Stamina) { return stamina_of(world, id); },
                   [&](Opinion) { return person->heart.opinion; },
                   [&](Age) { return age_y(world, *person); }},
        meaning_of(property));
}

bool write_property(World& world, EntityId id, Property property, double value) {
    if (!std::isfinite(value) || !read_property(world, id, property) ||
        !(is_of_motion(property) || world.boats.has(id) || world.is_alive(id))) {
        return false;
    }
    const double level = std::clamp(value, 0.0, full_need);
    bool done = true;
    std::visit(Overloaded{[&](Position of) { done = move_part(world, id, of.part, value); },
                          [&](Velocity of) { done = push_part(world, id, of.part, value); },
                          [&](Health) { set_health(world, id, value); },
                          [&](Need need) { world.people[id].needs[need] = level; },
                          [&](Lack of) { world.people[id].needs[of.need] = full_need - level; },
                          [&](Measure measure) { world.people[id].physique.*measure = level; },
                          [&](Knack knack) {
                              const SkillId skill = skill_for(world.content, knack);
                              done = static_cast<bool>(skill);
                              if (done) {
                                  world.people[id].skills[skill] = level;
                              }
                          },
                          [&](Stamina) { set_stamina(world, id, level); },
                          [&](Opinion) {
                              world.people[id].heart.opinion = std::clamp(value, -100.0, 100.0);
                          },
                          [&](Age) {
                              set_age(world, id,
                                      std::clamp(value, world.life_course().weaned_y, 120.0));
                          }},
               meaning_of(property));
    return done;
}

} // namespace ochre
