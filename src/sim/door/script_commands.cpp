#include "sim/door/script_commands.hpp"
#include "core/overloaded.hpp"
#include "sim/actions/control.hpp"
#include "sim/door/interventions.hpp"
#include "sim/door/properties.hpp"
#include "sim/minds/animals/herding.hpp"
#include "sim/minds/council/council.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/physics/contacts.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/solids.hpp"
#include "sim/rules/bands/absence.hpp"
#include "sim/rules/bands/bands.hpp"
#include "sim/rules/bands/charting.hpp"
#include "sim/rules/bands/encounters.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "sim/rules/happenings/fortune.hpp"
#include "sim/rules/harm/harm.hpp"
#include "sim/rules/hearts/memories.hpp"
#include "sim/rules/lives/membership.hpp"
#include "sim/rules/people/crafts.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

using namespace command;

Outcome obey(World& world, const Seat& seat) {
    std::int32_t free = 0;
    while (person_in_seat(world, free)) {
        ++free;
    }
    if (!world.people.has(seat.person) || !world.is_alive(seat.person) ||
        world.controllers.has(seat.person) ||
        world.band_of(seat.person).presence != Presence::home || free == most_seats) {
        return invalid_command;
    }
    world.controllers.add(seat.person, {.seat = free});
    hand_over(world, seat.person);
    return {};
}

/// Women and men by turns, in the band of the nearest player.
EntityId spawn_person(World& world, Vec2 place) {
    const auto player = std::ranges::min_element(world.controllers, {}, [&](const auto& row) {
        return distance(world.place_of(row.id), place);
    });
    const EntityId band = world.people[player->id].band;
    const std::vector<Soul>& souls = world.bands[band].chronicle.souls;
    const bool female = !souls.back().nature.female;
    Dice dice(world.setting.terrain.seed, "spawned", souls.size());
    const EntityId id =
        add_person(world, band, place,
                   {.name = roll_name(world.life_course(), female, {}, dice), .nature = {female}});
    know_basics(world, id, 0);
    return id;
}

EntityId spawn_creature(World& world, SpeciesId species, const Spawn& spawn) {
    const Vec2 place = kept_on_continent(
        standing_room(world, on_map(spawn.point), world.content[species].radius_m));
    const EntityId id = species == world.setting.people
                            ? spawn_person(world, place)
                            : world.herds[add_herd(world, species, place, spawn.count, spawn.young)]
                                  .members.front();
    if (world.bodies[id].support != Support::water ||
        spawn.point.y > world.land.terrain().water_level(place)) {
        put_at(world, id, at_height(place, spawn.point.y));
    }
    return id;
}

Outcome obey(World& world, const Spawn& spawn) {
    const bool named = std::visit([](auto id) { return static_cast<bool>(id); }, spawn.what);
    if (!named || !is_on_continent(spawn.point) || world.entities.is_full() || spawn.count < 1 ||
        spawn.count > 200 || spawn.young < 0) {
        return invalid_command;
    }
    const Overloaded make{[&](SpeciesId id) { return spawn_creature(world, id, spawn); },
                          [&](ItemId id) {
                              world.ledger.credit(Stack{id, 1});
                              return add_loose(world, {id, 1}, spawn.point);
                          },
                          [&](StructureId id) {
                              const EntityId built = add_built(world, id, spawn.point);
                              make_way_for(world, built);
                              return built;
                          }};
    return {.made = std::visit(make, spawn.what)};
}

Outcome obey(World& world, const SpawnBand& spawn) {
    if (!is_on_continent(at_height(spawn.camp, 0)) || spawn.count < 3 ||
        spawn.count > largest_band || !(std::abs(spawn.regard) <= 100) ||
        world.entities.is_full() || (spawn.comes_to && !world.controllers.has(spawn.comes_to))) {
        return invalid_command;
    }
    const EntityId id = add_band(
        world, spawn.camp, spawn.count,
        Dice(world.setting.terrain.seed, "spawned band", world.now.count, world.bands.size()));
    world.bands[id].first_regard = spawn.regard;
    world.bands[id].spent = 0.6;
    spawn.comes_to ? send_party(world, id, spawn.comes_to) : survey_bands(world);
    return {.made = id};
}

Outcome obey(World& world, const Give& gift) {
    if (!world.people.has(gift.person) || !is_sound(gift.stack)) {
        return invalid_command;
    }
    give(world.content, world.people[gift.person], {gift.stack.item, gift.stack.count});
    world.ledger.credit(gift.stack);
    return {};
}

Outcome obey(World& world, const Surprise& order) {
    if (!world.creatures.has(order.creature)) {
        return invalid_command;
    }
    surprise(world, order.creature);
    return {};
}

Outcome obey(World& world, const Teach& lesson) {
    if (!world.people.has(lesson.person) || !lesson.skill || !std::isfinite(lesson.level)) {
        return invalid_command;
    }
    world.people[lesson.person].skills[lesson.skill] = std::clamp(lesson.level, 0.0, 100.0);
    return {};
}

Outcome obey(World& world, const TeachCraft& lesson) {
    if (!world.people.has(lesson.person) || !world.is_alive(lesson.person) || !lesson.craft) {
        return invalid_command;
    }
    learn_craft(world, lesson.person, lesson.craft);
    return {};
}

Outcome obey(World& world, const Befall& fate) {
    if (!world.controllers.has(fate.person) || !fate.happening ||
        world.content.is_absent(fate.happening) || world.setting.is_flat()) {
        return invalid_command;
    }
    return {{befall(world, world.people[fate.person].band, fate.happening) ? Why::none
                                                                           : Why::nothing_there}};
}

Outcome obey(World& world, const PutDilemma& asked) {
    return world.controllers.has(asked.person) && asked.dilemma
               ? Outcome{put_dilemma(world, world.people[asked.person].band, asked.dilemma)}
               : invalid_command;
}

Outcome obey(World& world, const Remember& given) {
    if (!world.people.has(given.person) || !world.is_alive(given.person) || !given.memory ||
        (given.whom && !world.people.has(given.whom))) {
        return invalid_command;
    }
    leave_memory(world, given.person, given.memory, {.whom = given.whom});
    return {};
}

Outcome obey(World& world, const Reveal& reveal) {
    constexpr double furthest_km = 100;
    const bool is_in_range = reveal.km >= 0 && reveal.km <= furthest_km;
    if (!world.controllers.has(reveal.person) || !is_in_range) {
        return invalid_command;
    }
    reveal_grounds(world, world.people[reveal.person].band, world.place_of(reveal.person),
                   1000 * reveal.km);
    return {};
}

Outcome obey(World& world, const Set& set) {
    return write_property(world, set.entity, set.property, set.value) ? Outcome{} : invalid_command;
}

Outcome obey(World& world, const SetWeather& forced_weather) {
    if (forced_weather.lasts < Turns{} || forced_weather.lasts > one_year) {
        return invalid_command;
    }
    world.forced_weather = {forced_weather.weather, world.now + forced_weather.lasts};
    return {};
}

Outcome obey(World& world, const command::Note& note) {
    auto& notes = world.story.notes;
    if (note.key.size() > longest_note || !std::isfinite(note.value) ||
        (notes.size() >= most_notes && !notes.contains(note.key))) {
        return invalid_command;
    }
    notes[note.key] = note.value;
    return {};
}

Outcome obey(World& world, const Lead& lead) {
    constexpr double furthest_m = 5000;
    const Animal* animal = world.animals.find(lead.animal);
    if (animal == nullptr || !is_on_continent(at_height(lead.goal, 0)) ||
        distance(world.place_of(lead.animal), lead.goal) > furthest_m) {
        return invalid_command;
    }
    const EntityId id = animal->herd;
    const Herd& herd = world.herds[id];
    const Species& species = world.content[herd.species];
    const double speed = lead.runs ? species.trot_m_s : species.walk_m_s;
    const Vec2 way = lead.goal - world.place_of(lead.animal);
    for (const EntityId member : herd.members) {
        send(world, member, {kept_on_continent(world.place_of(member) + way), speed}, world.now);
    }
    set_mood(world, id, Mood::roaming,
             world.now + span_of(length(way) / speed, one_second) + one_minute);
    return {};
}

Outcome obey(World& world, const FaceTo& turn) {
    if (!world.is_alive(turn.entity) || !is_on_continent(at_height(turn.place, 0))) {
        return invalid_command;
    }
    face(world, turn.entity, turn.place);
    return {};
}

Outcome obey(World& world, const Take& take) {
    if (!(world.people.has(take.person) || world.stores.has(take.person)) ||
        !is_sound(take.stack)) {
        return invalid_command;
    }
    Lots& carried = world.people.has(take.person) ? world.people[take.person].carried
                                                  : world.stores[take.person].lots;
    if (count_of(carried, take.stack.item) < take.stack.count) {
        return {{.why = Why::needs_item, .stack = take.stack}};
    }
    take_from(carried, take.stack);
    world.ledger.debit(take.stack);
    return {};
}

Outcome obey(World& world, const Intervention& intervention) {
    return intervene(world, intervention);
}

Outcome obey(World& world, const Tell& tell) {
    if (!world.controllers.has(tell.person)) {
        return invalid_command;
    }
    world.report(tell.person,
                 tell.panel ? event::Any(event::DialogOpened{tell.panel}) : event::Told{tell.text});
    return {};
}

} // namespace

Outcome apply_script_command(World& world, const ScriptCommand& command) {
    return std::visit([&](const auto& order) { return obey(world, order); }, command);
}

} // namespace ochre
