#include "ui/hud/phrases.hpp"

#include "core/overloaded.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

void add_clause(std::string& text, const std::string& clause) {
    text += (text.empty() ? "" : "  ·  ") + clause;
}

std::string entity_text(const World& world, EntityId id) {
    const Content& content = world.content;
    std::string name = entity_name(world, id);
    if (const Built* built = world.built.find(id);
        built != nullptr && content[built->structure].burns_h > 0) {
        const Turns left = std::max(Turns{}, built->burns_until - world.now);
        return content.text(built->is_burning(world.now) ? "sight.burning" : "sight.ashes",
                            {{"name", name}, {"time", duration_text(content, left)}});
    }
    if (const Carcass* carcass = world.carcasses.find(id)) {
        return content.text("sight.carcass",
                            {{"name", name}, {"count", std::to_string(carcass->portions)}});
    }
    if (!world.creatures.has(id)) {
        return name;
    }
    if (!world.is_alive(id)) {
        return content.text("sight.dead", {{"name", name}});
    }
    if (const Person* person = world.people.find(id); person != nullptr && person->activity) {
        const Action& action = content[person->activity->action];
        add_clause(name, action.doing.empty() ? action.name : action.doing);
    }
    const bool wounded = world.creatures[id].health < 0.8 * world.species_of(id).health;
    return wounded ? content.text("sight.wounded", {{"name", name}}) : name;
}

} // namespace

std::string stack_text(const Content& content, const Stack& stack) {
    return content.text(
        stack.count == 1 ? "unit.one" : "unit.several",
        {{"item", content[stack.item].name}, {"count", std::to_string(stack.count)}});
}

std::string duration_text(const Content& content, Turns span) {
    const std::int64_t minutes = (span + 30 * one_second) / one_minute;
    if (minutes >= 60) {
        return content.text("unit.hours", {{"hours", std::to_string(minutes / 60)},
                                           {"minutes", std::to_string(minutes % 60)}});
    }
    if (span >= one_minute) {
        return content.text("unit.minutes", {{"minutes", std::to_string(minutes)}});
    }
    return content.text("unit.seconds",
                        {{"seconds", std::to_string((span + Turns{14}) / one_second)}});
}

std::string terms_of(const Content& content, const Action& action) {
    std::string text;
    if (action.posture == Posture::sleep) {
        add_clause(text, content.text("pack.until_rested"));
    } else if (action.duration_s >= 2) {
        add_clause(text, duration_text(content, span_of(action.duration_s, one_second)));
    }
    for (const Stack& input : action.inputs) {
        add_clause(text, content.text("pack.uses", {{"stack", stack_text(content, input)}}));
    }
    for (const TagId tool : action.tools) {
        add_clause(text, content.text("pack.with", {{"tool", content[tool].name}}));
    }
    return text;
}

std::string uses_of(const Content& content, const Item& item) {
    std::string text;
    for (const Action& action : content.all<Action>()) {
        if (std::ranges::count(action.inputs, content.id_of(item), &Stack::item) > 0) {
            add_clause(text, action.name);
        }
    }
    for (const auto& [key, amount] : {std::pair{"pack.food", item.food},
                                      {"pack.blow", item.blow.damage},
                                      {"pack.throw", item.throw_damage},
                                      {"pack.mass", item.mass_kg}}) {
        if (amount > 0) {
            add_clause(text, content.text(key, {{"amount", fmt::format("{:g}", amount)}}));
        }
    }
    return text;
}

std::string entity_name(const World& world, EntityId id) {
    if (const Person* person = world.people.find(id)) {
        return person->name;
    }
    if (const Loose* loose = world.loose.find(id)) {
        return stack_text(world.content, loose->stack);
    }
    if (const Built* built = world.built.find(id)) {
        return world.content[built->structure].name;
    }
    return world.creatures.has(id) ? world.species_of(id).name : "";
}

std::string target_text(const World& world, const Target& target) {
    return std::visit(Overloaded{[&](Vec2 place) {
                                     const bool wet = world.land.water_depth(place) > 0;
                                     return wet ? world.content.text("sight.water") : "";
                                 },
                                 [&](Cell cell) {
                                     const Feature* feature = world.land.plot(cell).feature;
                                     return feature != nullptr ? feature->name : "";
                                 },
                                 [&](EntityId id) { return entity_text(world, id); },
                                 [](const auto& /*placeless*/) { return std::string(); }},
                      target);
}

} // namespace ochre
