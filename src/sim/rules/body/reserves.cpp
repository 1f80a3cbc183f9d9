#include "sim/rules/body/reserves.hpp"

#include "sim/rules/harm/injuries.hpp"

namespace ochre {
namespace {

/// Its ailment ends as soon as it is no longer wanting.
void top_up(World& world, EntityId person, const Reserve& reserve, double points) {
    Physique& physique = world.people[person].physique;
    const Id<Reserve> id = world.content.id_of(reserve);
    if (points > 0) {
        const double before = physique.level_of(id);
        const double level = physique.reserves[id] = std::min(full_need, before + points);
        if (reserve.ailment && before < reserve.wanting && level >= reserve.wanting) {
            cure(world, person, reserve.ailment);
        }
    }
}

void drain(World& world, EntityId person, const Reserve& reserve) {
    Physique& physique = world.people[person].physique;
    const Id<Reserve> id = world.content.id_of(reserve);
    const double before = physique.level_of(id);
    const double level = physique.reserves[id] =
        std::max(0.0, before - full_need / (24 * reserve.lasts_days));
    if (before >= reserve.wanting && level < reserve.wanting && world.controllers.has(person)) {
        world.report(person, event::Told{reserve.lack});
    }
    if (level == 0 && reserve.ailment &&
        std::ranges::count(physique.illnesses, reserve.ailment, &Illness::ailment) == 0) {
        fall_ill(world, person, reserve.ailment);
    }
}

} // namespace

void drain_reserves(World& world) {
    for (const Reserve& reserve : world.content.all<Reserve>()) {
        for (const auto& row : world.people) {
            if (world.is_alive(row.id) && !world.content.is_absent(world.content.id_of(reserve))) {
                drain(world, row.id, reserve);
            }
        }
    }
}

void restore_by_eating(World& world, EntityId person, ItemId food) {
    for (const Reserve& reserve : world.content.all<Reserve>()) {
        top_up(world, person, reserve, count_in(reserve.foods, food));
    }
}

void restore_by_work(World& world, EntityId person, const fact::RoundDone& round) {
    for (const Reserve& reserve : world.content.all<Reserve>()) {
        top_up(world, person, reserve,
               contains(reserve.actions, round.action) ? reserve.each_action : 0);
    }
}

bool would_restore(const Content& content, const Person& person, ItemId food) {
    return std::ranges::any_of(content.all<Reserve>(), [&](const Reserve& reserve) {
        return person.physique.level_of(content.id_of(reserve)) <
                   (reserve.wanting + full_need) / 2 &&
               count_in(reserve.foods, food) > 0;
    });
}

double gloom_of_low_reserves(const Content& content, const Person& person) {
    double gloom = 0;
    for (const Reserve& reserve : content.all<Reserve>()) {
        gloom += reserve.spirits *
                 ramp(reserve.wanting, -1, person.physique.level_of(content.id_of(reserve)));
    }
    return gloom;
}

} // namespace ochre
