#include "sim/minds/animals/passage.hpp"

#include "sim/actions/attacks.hpp"
#include "sim/minds/animals/defences.hpp"
#include "sim/minds/animals/herding.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/habitats.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/ecology/herds.hpp"

namespace ochre {
namespace {

constexpr double waits_within_m = 30;

int lying_in_wait(const World& world, Vec2 pen) {
    return static_cast<int>(
        std::ranges::count_if(people_near(world, pen, waits_within_m), [&](EntityId id) {
            return is_concealed(world, world.people[id]) && is_grown(world, world.people[id]);
        }));
}

void pen(World& world, EntityId id, EntityId trap, int count) {
    const Structure& kind = world.content[world.built[trap].structure];
    const Vec2 place = world.place_of(trap);
    std::vector<EntityId> caught = world.herds[id].members;
    std::ranges::stable_sort(caught, {}, [&](EntityId each) {
        return std::pair(is_young(world, each), distance(world.place_of(each), place));
    });
    const bool whole = count >= std::ssize(caught);
    caught.resize(std::min<std::size_t>(caught.size(), count));
    const EntityId held = whole ? id : part_from_herd(world, caught.front());
    const Species& species = world.species_of(caught.front());
    Dice dice = world.dice(id, "pen");
    for (const EntityId each : caught) {
        if (world.animals[each].herd != held) {
            join_herd(world, each, held);
        }
        send(world, each,
             {place + dice.within(std::max(0.0, kind.radius_m - 2 * species.radius_m)),
              0.6 * species.run_m_s},
             world.now);
    }
    world.herds[held].quarry = whole ? EntityId{} : id;
    world.herds[held].blind_until = world.now + world.balance.grounds.held;
    set_mood(world, held, Mood::held, world.now + one_second);
    if (!whole) {
        flee(world, id, place);
    }
    world.report(
        trap, event::Penned{held, world.herds[held].species, static_cast<double>(caught.size())});
}

void break_out(World& world, EntityId id) {
    const EntityId kin = world.herds[id].quarry;
    const Vec2 place = place_of_herd(world, world.herds[id]);
    const EntityId person = nearest_person(world, place).found;
    flee(world, id, person ? world.place_of(person) : place);
    for (const EntityId each :
         world.herds.has(kin) ? world.herds[id].members : std::vector<EntityId>()) {
        join_herd(world, each, kin);
    }
}

} // namespace

bool stays_held(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    if (herd.mood != Mood::held) {
        return false;
    }
    if (world.now >= herd.blind_until) {
        break_out(world, id);
        return true;
    }
    const Species& species = world.content[herd.species];
    const EntityId beast = herd.members.front();
    const auto [apart, person] = nearest_person(world, world.place_of(beast), 600);
    // It can't turn round.
    if (person && species.has(Habit::charges) && is_before(world, beast, person, species.blow) &&
        world.dice(id, "lash").chance(world.balance.grounds.lashes_out)) {
        start_strike(world, beast, person);
    }
    set_mood(world, id, Mood::held, world.now + span_of(std::max(1.0, apart / 6), one_second));
    return true;
}

bool is_driven(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    if (!herd.watched || herd.master || herd.is_attacking()) {
        return false;
    }
    const Species& species = world.content[herd.species];
    for (const auto& row : world.traps) {
        const Snare& snare = world.content[world.built[row.id].structure].trap;
        if (snare.pens == 0 || species.medium != Medium::land || species.hunts() ||
            species.mass_kg < snare.from_kg || species.mass_kg > snare.to_kg) {
            continue;
        }
        const Vec2 way = world.place_of(row.id) - place_of_herd(world, herd);
        if (length(way) < snare.draws_m &&
            (dot(way, world.bodies[row.id].forward()) > 0 || length(way) < waits_within_m)) {
            if (const auto count = static_cast<int>(
                    snare.pens * (lying_in_wait(world, world.place_of(row.id)) - 1));
                count > 0) {
                pen(world, id, row.id, count);
                return true;
            }
        }
    }
    return false;
}

bool keeps_course(World& world, EntityId id) {
    Herd& herd = world.herds[id];
    if (herd.course.empty()) {
        return false;
    }
    const Species& species = world.content[herd.species];
    const Vec2 next = herd.course.front();
    herd.course.erase(herd.course.begin());
    herd.home = next - wintering(world, species);
    Dice dice = world.dice(id, "course");
    for (const EntityId member : herd.members) {
        send(world, member,
             {next + dice.within(spread_of(species, herd.members.size())), species.walk_m_s},
             world.now + Turns{dice.whole(0, 60)});
    }
    const double walk_s =
        distance(place_of_herd(world, herd), next) / (species.walk_m_s * going_at(world, next));
    set_mood(world, id, Mood::roaming,
             world.now + span_of(std::clamp(1.1 * walk_s, 5.0, 400.0), one_second));
    return true;
}

} // namespace ochre
