#include "sim/people/needs.hpp"

#include "sim/actions/activity.hpp"
#include "sim/creatures/harm.hpp"
#include "sim/people/alarm.hpp"

namespace ochre {
namespace {

constexpr double minutes_in_hour = 60;
/// The share of health at which an empty need gives its last warning.
constexpr double near_death = 0.25;
constexpr double healing_at_ease = 3;

Distress distress_at(double level, const NeedRates& rates, double health_share) {
    if (level > rates.critical) {
        return Distress::none;
    }
    if (level > 0) {
        return Distress::critical;
    }
    return rates.kills_in_h > 0 && health_share < near_death ? Distress::dying : Distress::empty;
}

void live_a_minute(World& world, EntityId id, Person& person, Creature& creature) {
    const Species& species = world.content[creature.species];
    const Action* doing = work_in_hand(world, person);
    const bool restoring = doing != nullptr && doing->handler == Handler::restore;
    const bool asleep = is_asleep(world, person);
    bool well = true;

    for (const Need need : all_of<Need>()) {
        if (restoring && doing->need == need) {
            continue;
        }
        const NeedRates& rates = species.needs[need];
        double& level = person.needs[need];
        const double strain = need == Need::warmth ? (species.comfort_c - person.feels_c) / 10 : 1;
        const double drain = strain * full_need / (rates.lasts_h * minutes_in_hour);
        level = std::clamp(level - (asleep ? drain * rates.asleep : drain), 0.0, full_need);

        const Distress distress = distress_at(level, rates, creature.health / species.health);
        if (distress > std::exchange(person.distress[need], distress)) {
            interrupt(world, id, cause_of(need), {});
        }
        well = well && distress == Distress::none;
        if (level == 0 && rates.kills_in_h > 0) {
            creature.health -= species.health / (rates.kills_in_h * minutes_in_hour);
        }
        if (!creature.alive()) {
            die(world, id, cause_of(need), {});
            return;
        }
    }
    if (well && creature.health < species.health) {
        const bool at_ease = doing != nullptr && doing->is_restful();
        const double gain = species.health / (species.heals_in_h * minutes_in_hour);
        creature.health =
            std::min(species.health, creature.health + (at_ease ? healing_at_ease * gain : gain));
    }
}

} // namespace

void drain_needs(World& world) {
    for (auto& [id, person] : world.people) {
        if (Creature& creature = world.creatures[id]; creature.alive()) {
            live_a_minute(world, id, person, creature);
        }
    }
}

void age_people(World& world) {
    for (auto& [id, person] : world.people) {
        if (world.is_alive(id)) {
            ++person.age;
            world.raise({.kind = EventKind::birthday, .subject = id});
        }
    }
}

} // namespace ochre
