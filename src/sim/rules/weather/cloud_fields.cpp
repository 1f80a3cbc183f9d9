#include "sim/rules/weather/cloud_fields.hpp"

#include "sim/queries/nearby.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

constexpr double field_m = 12'000;
constexpr Turns cloud_leg = 10 * one_minute;

bool has_field(const World& world, Vec2 place, double within_m, EntityId but = {}) {
    return std::ranges::any_of(world.clouds, [&](const auto& row) {
        return row.id != but && distance(row.component.over, place) < within_m;
    });
}

void lay_cloud_leg(World& world, EntityId id) {
    CloudField& field = world.clouds[id];
    const Vec2 drift = field.drift_at(world.now);
    field.drift = {std::fmod(drift.x, cloud_lattice_m), std::fmod(drift.z, cloud_lattice_m)};
    field.velocity =
        world.land.weather_model().weather(world.now, at_height(field.over, 0)).wind_m_s *
        world.balance.sky.faster_aloft;
    field.since = world.now;
    world.wake(Duty::billow, id, next_multiple(world.now, cloud_leg));
}

} // namespace

void form_clouds(World& world) {
    for (const auto& row : world.people) {
        const Vec2 place = world.place_of(row.id);
        if (!world.setting.is_flat() && world.is_alive(row.id) &&
            !has_field(world, place, field_m)) {
            const EntityId id = world.entities.create();
            world.clouds.add(id, {.over = place, .since = world.now});
            lay_cloud_leg(world, id);
        }
    }
}

void drift_clouds(World& world) {
    world.agenda.serve(Duty::billow, world.now, [&](EntityId id) {
        Vec2& over = world.clouds[id].over;
        const EntityId person = nearest_person(world, over, field_m).found;
        over = person ? world.place_of(person) : over;
        if (world.clouds.size() > 1 && (!person || has_field(world, over, field_m / 2, id))) {
            world.remove(id);
        } else {
            lay_cloud_leg(world, id);
        }
        form_clouds(world);
    });
}

} // namespace ochre
