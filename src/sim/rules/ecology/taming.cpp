#include "sim/rules/ecology/taming.hpp"

#include "sim/queries/nearby.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/solids.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/ecology/herds.hpp"

namespace ochre {
namespace {

bool is_the_bands(const World& world, EntityId person, EntityId animal) {
    const Person* master = world.people.find(world.herds[world.animals[animal].herd].master);
    return master != nullptr && master->band == world.people[person].band;
}

EntityId pen_for(const World& world, EntityId person, EntityId animal) {
    const TagId tag = world.species_of(animal).tame.pen;
    return nearest_in(world, Layer::structures, world.camp_of(person), world.balance.minds.reach_m,
                      [&](EntityId id) {
                          return contains(world.content[world.built[id].structure].tags, tag);
                      })
        .found;
}

} // namespace

Why check_feeding(const World& world, EntityId animal) {
    const Herd& herd = world.herds[world.animals[animal].herd];
    if (herd.master) {
        return world.species_of(animal).tame.grazes ||
                       world.now + span_of(0.5, world.balance.herds.tame_meal) < herd.hungry_at
                   ? Why::needless
                   : Why::none;
    }
    return is_young(world, animal) || world.species_of(animal).tame.feeds > 0 ? Why::none
                                                                              : Why::not_young;
}

void feed_by_hand(World& world, EntityId person, EntityId animal) {
    Herd& herd = world.herds[world.animals[animal].herd];
    if (herd.master) {
        herd.hungry_at = world.now + world.balance.herds.tame_meal;
    } else if (is_young(world, animal) || ++herd.trust >= world.species_of(animal).tame.feeds) {
        herd.trust = 0;
        set_master(world, animal, person);
    } else if (world.controllers.has(person)) {
        world.report(person,
                     event::Told{world.content.text(
                         "event.half_tame",
                         {{"fed", std::to_string(herd.trust)},
                          {"feeds", std::to_string(world.species_of(animal).tame.feeds)}})});
    }
}

void set_master(World& world, EntityId animal, EntityId master, EntityId pen) {
    const EntityId had = world.herds[world.animals[animal].herd].master;
    const EntityId id = had || !master ? world.animals[animal].herd : part_from_herd(world, animal);
    Herd& herd = world.herds[id];
    herd.master = master;
    herd.pen = pen;
    herd.home = world.place_of(animal);
    herd.hungry_at = had ? herd.hungry_at : world.now + world.balance.herds.tame_meal;
    if (master && !had) {
        world.report(animal, event::Tamed{master}, world.people[master].band);
    } else if (had && !master) {
        world.report(animal, event::WentWild{had});
        look_soon(world, id);
    }
    world.wake(Duty::move, id, world.now);
}

void tell_master(World& world, EntityId dead) {
    const Animal* animal = world.animals.find(dead);
    if (const EntityId master = animal != nullptr ? world.herds[animal->herd].master : EntityId{};
        world.controllers.has(master)) {
        world.report(master, event::Told{world.content.text(
                                 "event.tame_died", {{"name", world.species_of(dead).name}})});
    }
}

Why check_leading(const World& world, EntityId person, EntityId animal) {
    const Herd& herd = world.herds[world.animals[animal].herd];
    return is_the_bands(world, person, animal) && (herd.pen || herd.master != person)
               ? Why::none
               : Why::needless;
}

Why check_penning(const World& world, EntityId person, EntityId animal) {
    if (!is_the_bands(world, person, animal) || world.herds[world.animals[animal].herd].pen) {
        return Why::needless;
    }
    return pen_for(world, person, animal) ? Why::none : Why::no_pen;
}

void put_in_pen(World& world, EntityId person, EntityId animal) {
    set_master(world, animal, person, pen_for(world, person, animal));
}

Why check_mounting(const World& world, EntityId person, EntityId animal) {
    return is_the_bands(world, person, animal) && world.species_of(animal).tame.ride_m_s > 0 &&
                   !is_young(world, animal) && !world.people[person].mount &&
                   !world.riders.has(person) && world.animals[animal].lodged.empty()
               ? Why::none
               : Why::needless;
}

void mount(World& world, EntityId person, EntityId animal) {
    world.people[person].mount = {world.creatures[animal].species,
                                  {world.creatures[animal].health / full_health(world, animal),
                                   world.animals[animal].grown_at}};
    world.ledger.debit(world.creatures[animal].species);
    remove_herd(world, world.animals[animal].herd);
}

void dismount(World& world, EntityId rider) {
    Person* person = world.people.find(rider);
    if (const std::optional<Mount> left =
            person != nullptr ? std::exchange(person->mount, {}) : std::nullopt) {
        const Vec2 beside = world.place_of(rider) + right_of(world.bodies[rider].forward()) * 1.5;
        const EntityId herd =
            add_herd(world, left->species, kept_on_continent(beside), std::vector{left->beast});
        world.ledger.credit(left->species, 1);
        world.herds[herd].master = rider;
        world.herds[herd].hungry_at = world.now + world.balance.herds.tame_meal;
    }
}

void dismount_to_work(World& world, EntityId rider, const event::ActionStarted& start) {
    const Handler handler = world.content[start.action].handler;
    if (handler != Handler::walk && handler != Handler::eat && handler != Handler::trail) {
        dismount(world, rider);
    }
}

} // namespace ochre
