#include "sim/properties.hpp"

#include "sim/actions/activity.hpp"
#include "sim/animals/senses.hpp"
#include "sim/bodies/afloat.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/crafts/crafts.hpp"
#include "sim/crafts/deck.hpp"
#include "sim/creatures/harm.hpp"
#include "sim/lives/lives.hpp"
#include "sim/people/skills.hpp"

namespace ochre {
namespace {

using command::Property;

/// For the six properties that are parts of a position or a velocity.
double& part_of(Vec3& vector, Property property) {
    const std::array parts{&vector.x, &vector.y, &vector.z};
    return *parts.at(static_cast<std::size_t>(property) % 3);
}

Need need_of(Property property) {
    // The needs' properties stand in the needs' own order.
    return static_cast<Need>(static_cast<int>(property) - static_cast<int>(Property::water));
}

Knack knack_of(Property property) {
    return property == Property::aim ? Knack::aim : Knack::tracking;
}

/// For the properties from stamina to fat.
double Physique::*measure_of(Property property) {
    constexpr std::array measures{&Physique::stamina, &Physique::hygiene, &Physique::spirits,
                                  &Physique::fat_kg};
    return measures.at(static_cast<std::size_t>(property) -
                       static_cast<std::size_t>(Property::stamina));
}

/// Turns fatigue into rest, and back.
double flipped_for(Property property, double level) {
    return property == Property::fatigue ? full_need - level : level;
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
    }
}

bool move(World& world, EntityId id, Property property, double value) {
    Vec3 point = position_of(world, id);
    part_of(point, property) = value;
    if (!is_on_continent(point)) {
        return false;
    }
    const Body& body = world.bodies[id];
    if (property != Property::y && body.support != Support::air) {
        const EntityId craft =
            world.crafts.has(id) ? EntityId{} : deck_under(world, at_height(on_map(point), 1e5));
        point.y = craft ? world.crafts[craft].deck.y : footing(world, body, on_map(point));
    }
    put_at(world, id, point);
    unsettle(world, id);
    return true;
}

Vec3 velocity_of(const World& world, EntityId id) {
    const Vec3 own = world.bodies[id].motion(world.now);
    const Craft* craft = world.crafts.find(world.riders.has(id) ? craft_under(world, id) : id);
    return craft != nullptr ? own + at_height(craft->velocity, 0) : own;
}

bool push(World& world, EntityId id, Property property, double value) {
    if (std::abs(value) > fastest_set_m_s) {
        return false;
    }
    Vec3 velocity = velocity_of(world, id);
    if (std::exchange(part_of(velocity, property), value) == value) {
        return true;
    }
    if (world.crafts.has(id) && is_launched(world, id) && property != Property::vy) {
        world.crafts[id].velocity = on_map(velocity);
        dip(world, id);
    } else {
        ride(world, id, {});
        launch(world, id, velocity);
        unsettle(world, id);
    }
    return true;
}

void set_health(World& world, EntityId id, double value) {
    const double health = std::min(value, full_health(world, id));
    if (health > 0) {
        world.creatures[id].health = health;
    } else {
        die(world, id, Cause::wounds, {});
    }
}

} // namespace

std::optional<double> read_property(const World& world, EntityId id, Property property) {
    if (!world.bodies.has(id)) {
        return std::nullopt;
    }
    if (property <= Property::vz) {
        Vec3 vector = property <= Property::z ? position_of(world, id) : velocity_of(world, id);
        return part_of(vector, property);
    }
    if (property == Property::health && world.creatures.has(id)) {
        return world.creatures[id].health;
    }
    if (property == Property::health && world.crafts.has(id)) {
        return world.crafts[id].health;
    }
    if (const Person* person = world.people.find(id)) {
        if (property == Property::age) {
            return age_y(world, *person);
        }
        if (property >= Property::aim) {
            return level_of(world.content, *person, knack_of(property));
        }
        if (property >= Property::stamina) {
            return person->physique.*measure_of(property);
        }
        return flipped_for(property, person->needs[need_of(property)]);
    }
    return std::nullopt;
}

bool write_property(World& world, EntityId id, Property property, double value) {
    if (!std::isfinite(value) || !read_property(world, id, property)) {
        return false;
    }
    if (property <= Property::z) {
        return move(world, id, property, value);
    }
    if (property <= Property::vz) {
        return push(world, id, property, value);
    }
    if (const Craft* craft = world.crafts.find(id)) {
        damage_craft(world, id, craft->health - value);
        return true;
    }
    if (!world.is_alive(id)) {
        return false;
    }
    if (property == Property::health) {
        set_health(world, id, value);
    } else if (property == Property::age) {
        set_age(world, id, std::clamp(value, world.life_course().weaned_y, 120.0));
    } else if (property >= Property::aim) {
        const SkillId skill = skill_for(world.content, knack_of(property));
        return skill && !apply_command(world, command::Teach{id, skill, value}).refusal;
    } else if (property >= Property::stamina) {
        world.people[id].physique.*measure_of(property) = std::clamp(value, 0.0, 100.0);
    } else {
        const double level = flipped_for(property, std::clamp(value, 0.0, full_need));
        world.people[id].needs[need_of(property)] = level;
    }
    return true;
}

} // namespace ochre
