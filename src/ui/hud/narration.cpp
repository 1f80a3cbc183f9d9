#include "ui/hud/narration.hpp"

#include "sim/bodies/afloat.hpp"
#include "sim/physique/needs.hpp"
#include "ui/hud/band_phrases.hpp"
#include "ui/hud/item_phrases.hpp"
#include "ui/hud/phrases.hpp"
#include <cmath>

namespace ochre {
namespace {

std::string key_for(std::string_view group, Cause cause) {
    return std::string(group) + "." + std::string(name_of(cause));
}

/// An empty need is graver than one that has just turned critical.
std::string interruption_key(const World& world, const Event& event) {
    const Person& person = world.people[event.subject];
    if (event.amount > 0) {
        return key_for("dying", event.cause);
    }
    for (const Need need : all_of<Need>()) {
        if (cause_of(need) == event.cause && person.distress[need] > Distress::critical) {
            return key_for("spent", event.cause);
        }
    }
    const bool unaided = event.cause == Cause::damage && !event.other;
    const Cause alone = is_afloat(world, event.subject) ? Cause::drowning : Cause::fall;
    return key_for("interrupted", unaided ? alone : event.cause);
}

bool is_news(const World& world, const Event& event) {
    switch (event.kind) {
    case EventKind::entangled:
    case EventKind::missile_broke:
    case EventKind::tamed:
    case EventKind::went_wild:
        return event.other == world.player.body;
    case EventKind::broke_free:
    case EventKind::raided:
    case EventKind::batch_ready:
        return world.bodies.has(event.subject) &&
               distance(world.place_of(event.subject), world.place_of(world.player.body)) < 60;
    default:
        return false;
    }
}

/// Of the player's work and body.
void narrate_affairs(Messages& messages, const World& world, const Event& event) {
    const Content& content = world.content;
    const auto tell = [&](const std::string& name, ImU32 colour) {
        messages.say(
            content.text("event." + std::string(name_of(event.kind)),
                         {{"name", name}, {"level", std::to_string(floor_of(event.amount))}}),
            colour);
    };
    switch (event.kind) {
    case EventKind::botched:
        tell(content[event.action].name, ink::ochre);
        break;
    case EventKind::wore_out:
    case EventKind::spoiled:
        tell(stack_text(content, event.stack), ink::ochre);
        break;
    case EventKind::learned:
        tell(content[event.skill].name, ink::moss);
        break;
    case EventKind::fell_ill:
    case EventKind::recovered:
        tell(content[event.ailment].name,
             event.kind == EventKind::recovered ? ink::moss : ink::blood);
        break;
    case EventKind::festered:
    case EventKind::fractured:
        tell("", ink::blood);
        break;
    case EventKind::task_done:
        tell(task_text(content, {event.action, {}, event.stack.item, event.stack.count}),
             ink::moss);
        break;
    case EventKind::tasks_ended:
        if (event.refusal) {
            messages.alert(content.text("queue.stopped"));
            messages.say(explain(content, event.refusal), ink::ochre);
        }
        break;
    default:
        break;
    }
}

void narrate_own(Messages& messages, const World& world, const Event& event) {
    const Content& content = world.content;
    switch (event.kind) {
    case EventKind::gained:
        messages.say(content.text("event.gained", {{"stack", stack_text(content, event.stack)}}));
        break;
    case EventKind::journey_ended:
        messages.say(event.refusal ? explain(content, event.refusal)
                                   : content.text("event.journey_ended"),
                     ink::ochre);
        break;
    case EventKind::action_stopped:
        if (event.refusal && !world.player.directed) {
            messages.say(explain(content, event.refusal), ink::ochre);
        }
        break;
    case EventKind::interrupted:
        messages.alert(content.text(interruption_key(world, event),
                                    {{"name", entity_name(world, event.other)}}));
        break;
    case EventKind::cave_claimed:
        messages.say(content.text("event.cave_claimed"), ink::ochre);
        break;
    case EventKind::hurt: {
        const Vec2 way = world.bodies.has(event.other)
                             ? world.place_of(event.other) - world.place_of(event.subject)
                             : Vec2{};
        messages.flash(way != Vec2{} ? std::optional(std::atan2(way.z, way.x)) : std::nullopt);
        break;
    }
    case EventKind::trapped:
        messages.say(content.text("event.landed_fish", {{"name", content[event.species].name}}));
        break;
    case EventKind::blocked_blow:
    case EventKind::no_bite:
        messages.say(content.text("event." + std::string(name_of(event.kind))));
        break;
    case EventKind::surprised:
        messages.say(content.text("event.surprised"), ink::blood);
        break;
    default:
        narrate_affairs(messages, world, event);
    }
}

} // namespace

void narrate(Messages& messages, const World& world, const Event& event) {
    const bool own_doing = event.other == world.player.body;
    const bool of_band = world.people.has(event.subject) && !world.people[event.subject].band;
    const auto tell = [&](const std::string& key, ImU32 colour) {
        messages.say(
            world.content.text(
                key, {{"name", entity_name(world, event.subject)},
                      {"stack", event.stack.item ? stack_text(world.content, event.stack) : ""}}),
            colour);
    };
    if (event.kind == EventKind::told) {
        messages.say(event.name, ink::dusk);
    } else if (event.kind == EventKind::swamped || event.kind == EventKind::wrecked) {
        messages.alert(world.content.text("event." + std::string(name_of(event.kind))));
    } else if (const std::string news = news_of(world, event); !news.empty()) {
        event.kind == EventKind::strangers_came ? messages.alert(news)
                                                : messages.say(news, ink::dusk);
    } else if (event.kind == EventKind::cave_found) {
        tell("event.cave_found", ink::ochre);
    } else if (event.subject == world.player.body) {
        narrate_own(messages, world, event);
    } else if (event.kind == EventKind::died && (of_band || own_doing)) {
        tell(of_band ? key_for("death", event.cause) : "event.killed",
             of_band ? ink::blood : ink::bone);
    } else if (event.kind == EventKind::hurt && own_doing && world.is_alive(event.subject)) {
        tell("hit." + std::string(name_of(event.hit)), ink::bone);
    } else if (is_news(world, event)) {
        tell("event." + std::string(name_of(event.kind)), ink::ochre);
    }
}

} // namespace ochre
