#include "ui/hud/narration.hpp"

#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/trails.hpp"
#include "sim/rules/body/needs.hpp"
#include "sim/rules/things/carcasses.hpp"
#include "sim/text/explanations.hpp"
#include "sim/viewpoint.hpp"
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
std::string interruption_key(const World& world, EntityId id, const event::Interrupted& why) {
    if (why.health_left) {
        return key_for("dying", why.cause);
    }
    for (const Need need : all_of<Need>()) {
        if (cause_of(need) == why.cause && world.people[id].distress[need] == Distress::empty) {
            return key_for("spent", why.cause);
        }
    }
    const bool unaided = why.cause == Cause::damage && !why.source;
    const Cause alone = is_afloat(world, id) ? Cause::drowning : Cause::fall;
    return key_for("interrupted", unaided ? alone : why.cause);
}

bool is_news(const World& world, const Event& event) {
    if (event.is<event::Tamed>()) {
        return event.band == own_band_id(world);
    }
    if (event.is<event::Entangled, event::MissileBroke, event::WentWild>()) {
        return field_of<EntityId>(event) == player_of(world);
    }
    return event.is<event::BrokeFree, event::Raided, event::BatchReady>() &&
           world.bodies.has(event.subject) &&
           distance(world.place_of(event.subject), world.place_of(player_of(world))) < 60;
}

/// Of the player's work and body.
void narrate_affairs(Messages& messages, const World& world, const Event& event) {
    const Content& content = world.content;
    const auto tell = [&](const std::string& name, ImU32 colour, double level = 0) {
        messages.say(content.text("event." + std::string(name_of(event.kind())),
                                  {{"name", name}, {"level", std::to_string(floor_of(level))}}),
                     colour);
    };
    std::visit(
        Overloaded{
            [&](const event::Botched& work) { tell(content[work.action].name, ink::ochre); },
            [&](const event::WoreOut& loss) { tell(stack_text(content, loss.stack), ink::ochre); },
            [&](const event::Spoiled& loss) { tell(stack_text(content, loss.stack), ink::ochre); },
            [&](const event::LetGo& loss) { tell(stack_text(content, loss.stack), ink::ochre); },
            [&](const event::Learned& gain) {
                tell(content[gain.skill].name, ink::moss, gain.level);
            },
            [&](const event::FellIll& ill) { tell(content[ill.ailment].name, ink::blood); },
            [&](const event::Recovered& well) { tell(content[well.ailment].name, ink::moss); },
            [&](const event::Festered&) { tell("", ink::blood); },
            [&](const event::Fractured&) { tell("", ink::blood); },
            [&](const event::TaskDone& task) {
                tell(task_text(content, {task.action, {}, task.stack.item, task.stack.count}),
                     ink::moss);
            },
            [&](const event::TasksEnded& end) {
                if (end.refusal) {
                    messages.alert(
                        content.text("queue.stopped",
                                     {{"why", explain(content, end.refusal, biome_here(world))}}));
                }
            },
            [](const auto& /*untold*/) {}},
        event.what);
}

std::string_view trail_key(const World& world, EntityId found) {
    if (!found) {
        const Sign* sign =
            trail_near(world, world.place_of(player_of(world)), world.balance.stalking.reads_m);
        return sign != nullptr && sign->spoor == Spoor::blood ? "trail.to_blood" : "trail.lost";
    }
    if (const Carcass* carcass = world.carcasses.find(found)) {
        const Carcass whole{yields_of(world.content, world.species_of(found), carcass->size)};
        return flesh_kg(world.content, *carcass) < flesh_kg(world.content, whole)
                   ? "trail.forestalled"
                   : "trail.carcass";
    }
    if (world.creatures[found].bleeding > 0) {
        return "trail.wounded";
    }
    return is_upwind(world, world.place_of(player_of(world)), world.place_of(found))
               ? "trail.upwind"
               : "trail.downwind";
}

void narrate_hunt(Messages& messages, const World& world, const Event& event) {
    const Content& content = world.content;
    const auto tell = [&](std::string_view key, ImU32 colour, const std::string& name,
                          std::optional<Vec2> place = {}) {
        messages.say(content.text(key, {{"name", lower_case(name)},
                                        {"where", place ? bearing_text(world, *place) : ""}}),
                     colour);
    };
    std::visit(
        Overloaded{[&](const event::GameFound& found) {
                       tell("clue." + found.clue, ink::moss, content[found.species].name,
                            found.place);
                   },
                   [&](const event::NoSign&) { tell("clue.none", ink::ochre, ""); },
                   [&](const event::TrailEnded& end) {
                       const bool is_there = world.bodies.has(end.found);
                       tell(trail_key(world, is_there ? end.found : EntityId{}),
                            is_there ? ink::moss : ink::ochre, entity_name(world, end.found),
                            is_there ? std::optional(world.place_of(end.found)) : std::nullopt);
                   },
                   [&](const event::Braced& brace) {
                       tell("event.braced", ink::moss, entity_name(world, brace.beast));
                   },
                   [&](const event::Staggered& blow) {
                       tell(blow.floored ? "event.floored" : "event.staggered", ink::blood, "");
                   },
                   [&](const auto& /*other*/) { narrate_affairs(messages, world, event); }},
        event.what);
}

void narrate_own(Messages& messages, const World& world, const Event& event) {
    const Content& content = world.content;
    const auto say = [&](std::string_view key, ImU32 colour, Blanks blanks = {}) {
        messages.say(content.text(key, blanks), colour);
    };
    std::visit(
        Overloaded{[&](const event::Gained& gain) {
                       say("event.gained", ink::bone, {{"stack", stack_text(content, gain.stack)}});
                   },
                   [&](const event::JourneyEnded& end) {
                       if (end.refusal) {
                           messages.alert(explain(content, end.refusal));
                       } else {
                           say(end.left_m < 100 ? "event.journey_done" : "event.journey_ended",
                               ink::ochre);
                       }
                   },
                   [&](const event::ActionStopped& stop) {
                       if (stop.refusal && players_controller(world).mode != Mode::queue) {
                           messages.say(explain(content, stop.refusal), ink::ochre);
                       }
                   },
                   [&](const event::Interrupted& why) {
                       messages.alert(content.text(
                           interruption_key(world, event.subject, why),
                           {{"name", entity_name(world, why.source)},
                            {"where", world.bodies.has(why.source)
                                          ? bearing_text(world, world.place_of(why.source))
                                          : ""}}));
                   },
                   [&](const event::CaveClaimed&) { say("event.cave_claimed", ink::ochre); },
                   [&](const event::Hurt& hurt) {
                       const Vec2 way =
                           world.bodies.has(hurt.culprit)
                               ? world.place_of(hurt.culprit) - world.place_of(event.subject)
                               : Vec2{};
                       messages.flash(way != Vec2{} ? std::optional(std::atan2(way.z, way.x))
                                                    : std::nullopt);
                   },
                   [&](const event::Trapped& fish) {
                       say("event.landed_fish", ink::bone, {{"name", content[fish.species].name}});
                   },
                   [&](const event::BlockedBlow&) { say("event.blocked_blow", ink::bone); },
                   [&](const event::NoBite&) { say("event.no_bite", ink::bone); },
                   [&](const event::Surprised&) { say("event.surprised", ink::blood); },
                   [&](const auto& /*other*/) { narrate_hunt(messages, world, event); }},
        event.what);
}

} // namespace

void narrate(Messages& messages, const World& world, const Event& event) {
    const bool own_doing = field_of<EntityId>(event) == player_of(world);
    const bool of_band = event.band == own_band_id(world);
    const auto stack = field_of<Stack>(event);
    const auto tell = [&](const std::string& key, ImU32 colour) {
        messages.say(world.content.text(
                         key, {{"name", entity_name(world, event.subject)},
                               {"stack", stack.item ? stack_text(world.content, stack) : ""}}),
                     colour);
    };
    if (const auto* told = event.as<event::Told>()) {
        messages.say(told->text, ink::dusk);
    } else if (event.is<event::Swamped, event::Wrecked>()) {
        messages.alert(world.content.text("event." + std::string(name_of(event.kind()))));
    } else if (const std::string news = news_of(world, event); !news.empty()) {
        event.is<event::StrangersCame>() ? messages.alert(news) : messages.say(news, ink::dusk);
    } else if (event.is<event::CaveFound>()) {
        tell("event.cave_found", ink::ochre);
    } else if (event.subject == player_of(world)) {
        narrate_own(messages, world, event);
    } else if (event.is<event::Died>() && (of_band || own_doing)) {
        tell(of_band ? key_for("death", field_of<Cause>(event)) : "event.killed",
             of_band ? ink::blood : ink::bone);
    } else if (event.is<event::Hurt>() && own_doing && world.is_alive(event.subject)) {
        tell("hit." + std::string(name_of(field_of<Hit>(event))), ink::bone);
    } else if (is_news(world, event)) {
        tell("event." + std::string(name_of(event.kind())), ink::ochre);
    }
}

} // namespace ochre
