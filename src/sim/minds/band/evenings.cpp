#include "sim/minds/band/evenings.hpp"

#include "sim/actions/checks.hpp"
#include "sim/minds/band/care.hpp"
#include "sim/minds/band/stock.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/sites.hpp"

namespace ochre {
namespace {

/// What another is doing for all to enjoy, or none.
const Action* performance_near(const World& world, EntityId id) {
    for (const EntityId other : people_near(world, world.place_of(id), 2 * by_fire_m)) {
        const Action* work = work_in_hand(world, world.people[other]);
        if (work != nullptr && work->effect.shared && work->effect.spirits > 0) {
            return work;
        }
    }
    return nullptr;
}

} // namespace

bool take_up_pastime(World& world, EntityId id, Dice& dice,
                     const std::function<bool(const Action&)>& suits) {
    Nearest<ActionId> chosen{0};
    for (const Action& action : world.content.all<Action>()) {
        if (action.effect.spirits > 0 && action.inputs.empty() && action.on != On::person &&
            action.needs < Circumstance::rite && suits(action) &&
            !can_start(world, id, world.content.id_of(action), {})) {
            chosen.offer(world.content.id_of(action),
                         -std::sqrt(action.effect.spirits) * dice.fraction());
        }
    }
    return chosen.found && start_errand(world, id, chosen.found, {});
}

bool pass_evening(World& world, EntityId id) {
    unload(world, id);
    const Person& person = world.people[id];
    Dice dice = world.dice(id, "pastime");
    if (const Action* show = performance_near(world, id)) {
        // A tale is listened to, and music is danced to by those who have the heart and the
        // strength.
        const bool dances = show->deed != Deed::tell && person.needs[Need::food] > 70 &&
                            stirred(world, person, Emotion::grief) == nullptr && dice.chance(0.4);
        return dances ? take_up_pastime(world, id, dice,
                                        [](const Action& action) {
                                            return action.posture == Posture::dance &&
                                                   !action.effect.shared;
                                        })
                      : show->deed != Deed::tell && keep_company(world, id);
    }
    const bool has_a_tale = wishes_for(world, person, Experience::told_tale) ||
                            age_y(world, person) >= world.life_course().old_y;
    if (has_a_tale && dice.chance(0.2) &&
        take_up_pastime(world, id, dice,
                        [](const Action& action) { return action.deed == Deed::tell; })) {
        return true;
    }
    const bool in_the_mood = person.physique.spirits < world.balance.minds.cheers_up_below ||
                             dice.chance(world.balance.minds.entertains);
    return (in_the_mood && !is_child(world, person) &&
            take_up_pastime(world, id, dice,
                            [&](const Action& action) {
                                return action.posture != Posture::dance ||
                                       person.needs[Need::food] > 70;
                            })) ||
           keep_company(world, id);
}

} // namespace ochre
