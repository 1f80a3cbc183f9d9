#include "sim/door/script_commands.hpp"

#include "sim/minds/animals/herding.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/physics/motion.hpp"

namespace ochre {

Outcome obey(World& world, const command::Signal& signal) {
    if (!signal.panel || signal.click.size() > longest_note) {
        return invalid_command;
    }
    world.report(world.player.body, event::Signalled{signal.panel, signal.click});
    return {};
}

Outcome obey(World& world, const command::SetWeather& forced_weather) {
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

Outcome obey(World& world, const command::Lead& lead) {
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

Outcome obey(World& world, const command::FaceTo& turn) {
    if (!world.is_alive(turn.entity) || !is_on_continent(at_height(turn.place, 0))) {
        return invalid_command;
    }
    face(world, turn.entity, turn.place);
    return {};
}

Outcome obey(World& world, const command::Take& take) {
    if (!world.people.has(take.person) || !is_sound(take.stack)) {
        return invalid_command;
    }
    Lots& carried = world.people[take.person].carried;
    if (count_of(carried, take.stack.item) < take.stack.count) {
        return {{.why = Why::needs_item, .stack = take.stack}};
    }
    take_from(carried, take.stack);
    return {};
}

Outcome obey(World& world, const command::Tell& tell) {
    world.report(world.player.body,
                 tell.panel ? event::Any(event::DialogOpened{tell.panel}) : event::Told{tell.text});
    return {};
}

} // namespace ochre
