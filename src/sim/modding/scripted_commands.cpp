#include "sim/modding/scripted_commands.hpp"

#include "sim/animals/herds.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/bodies/stride.hpp"
#include "sim/world.hpp"

namespace ochre {
namespace {

constexpr Outcome invalid{{Why::invalid}};

} // namespace

Outcome obey(World& world, const command::Signal& signal) {
    if (!signal.panel || signal.click.size() > longest_note) {
        return invalid;
    }
    world.raise({.kind = EventKind::signalled,
                 .subject = world.player.body,
                 .name = world.content[signal.panel].id + "." + signal.click});
    return {};
}

Outcome obey(World& world, const command::SetWeather& spell) {
    if (spell.lasts < Turns{} || spell.lasts > one_year) {
        return invalid;
    }
    world.spell = {spell.weather, world.now + spell.lasts};
    return {};
}

Outcome obey(World& world, const command::Note& note) {
    auto& notes = world.story.notes;
    if (note.key.size() > longest_note || !std::isfinite(note.value) ||
        (notes.size() >= most_notes && !notes.contains(note.key))) {
        return invalid;
    }
    notes[note.key] = note.value;
    return {};
}

Outcome obey(World& world, const command::Lead& lead) {
    constexpr double furthest_m = 5000;
    const Animal* animal = world.animals.find(lead.animal);
    if (animal == nullptr || !is_on_continent(at_height(lead.goal, 0)) ||
        distance(world.place_of(lead.animal), lead.goal) > furthest_m) {
        return invalid;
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
        return invalid;
    }
    face(world, turn.entity, turn.place);
    return {};
}

Outcome obey(World& world, const command::Take& take) {
    if (!world.people.has(take.person) || !is_sound(take.stack)) {
        return invalid;
    }
    Lots& carried = world.people[take.person].carried;
    if (count_of(carried, take.stack.item) < take.stack.count) {
        return {{.why = Why::needs_item, .stack = take.stack}};
    }
    take_from(carried, take.stack);
    return {};
}

Outcome obey(World& world, const command::Tell& tell) {
    world.raise({.kind = tell.panel ? EventKind::dialog_opened : EventKind::told,
                 .subject = world.player.body,
                 .name = tell.panel ? world.content[tell.panel].id : tell.text});
    return {};
}

} // namespace ochre
