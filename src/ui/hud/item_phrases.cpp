#include "ui/hud/item_phrases.hpp"

#include "sim/actions/workmanship.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/weapons.hpp"
#include "ui/hud/phrases.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

using Amounts = std::initializer_list<std::pair<std::string_view, double>>;

/// A clause for each that isn't 0.
void add_amounts(const Content& content, std::string& text, Amounts amounts) {
    for (const auto& [key, amount] : amounts) {
        if (amount != 0) {
            add_clause(text, content.text("fact." + std::string(key),
                                          {{"amount", fmt::format("{:g}", amount)}}));
        }
    }
}

void add_effect(const Content& content, std::string& text, const Effect& effect, const Risk& risk) {
    add_amounts(content, text,
                {{"stanches", effect.stanches ? 1 : 0},
                 {"cleans", effect.cleans ? 1 : 0},
                 {"splints", effect.splints ? 1 : 0},
                 {"health", effect.health},
                 {"warmth", effect.warmth},
                 {"hygiene", effect.hygiene},
                 {"spirits", effect.spirits}});
    for (const AilmentId cured : effect.cures) {
        add_clause(text, content.text("fact.cures", {{"name", content[cured].name}}));
    }
    if (risk.chance > 0) {
        add_clause(text, content.text("fact.risk",
                                      {{"name", content[risk.ailment].name},
                                       {"amount", fmt::format("{:.0f}", 100 * risk.chance)}}));
    }
}

std::string times(const Content& content, const std::string& name, int count) {
    return count == 1
               ? name
               : content.text("unit.several", {{"item", name}, {"count", std::to_string(count)}});
}

} // namespace

std::string lot_text(const Content& content, const Lot& lot) {
    std::string text = stack_text(content, lot.stack());
    if (content[lot.item].is_durable()) {
        add_clause(text, content.text("grade." + std::string(name_of(lot.grade))));
    }
    add_amounts(content, text,
                {{"worn", std::round(100 * lot.wear)},
                 {content[lot.item].keeps_days > 0 ? "spoiled" : "weathered",
                  std::round(100 * lot.decay)}});
    return text;
}

std::string facts_of(const Content& content, const Item& item) {
    std::string text;
    add_amounts(content, text,
                {{"kcal", item.kcal},
                 {"lean", std::round(100 * item.lean)},
                 {"water", item.water},
                 {"clo", item.wear.clo},
                 {"sheds", 100 * item.wear.sheds},
                 {"armour", 100 * item.wear.armour},
                 {"snow", 100 * item.wear.snow},
                 {"spirits", item.wear.spirits},
                 {"bed", item.bed_clo},
                 {"carries", item.holds_kg},
                 {"hauls", item.hauls_kg},
                 {"hauls_on_snow", item.hauls_on_snow_kg},
                 {"blow", item.blow.damage},
                 {"throw", std::round(missile_harm(content, item))},
                 {"burns", item.burns_h}});
    add_effect(content, text, item.effect, item.risk);
    add_amounts(content, text,
                {{"lasts_h", item.lasts_h},
                 {"lasts_days", item.wear.lasts_days},
                 {"keeps", item.keeps_days},
                 {"mass", item.mass_kg}});
    return text;
}

std::string facts_of(const Content& content, const Structure& structure) {
    std::string text;
    add_amounts(content, text,
                {{"burns", structure.burns_h},
                 {"sleeps", structure.room.sleeps},
                 {structure.barriers.empty() ? "shelters" : "lee", structure.shelters_m},
                 {"warms", structure.warms_k},
                 {"bed", structure.bed_clo},
                 {"holds", structure.holds_kg},
                 {"buried", structure.buried ? 1 : 0},
                 {"batches", structure.batches},
                 {"spirits", structure.spirits},
                 {"traps", structure.trap.to_kg},
                 {"lasts_days", structure.lasts_days}});
    return text;
}

std::string facts_of(const World& world, const Person& person, const Action& action) {
    const Content& content = world.content;
    std::string text =
        action.duration_s >= 2 ? duration_text(content, round_length(world, person, action)) : "";
    for (const SkillId skill : action.skills) {
        add_clause(
            text, content.text("fact.skill",
                               {{"name", content[skill].name},
                                {"amount", fmt::format("{:.0f}", level_of(content, person, skill))},
                                {"wanted", fmt::format("{:.0f}", action.difficulty)}}));
    }
    add_amounts(
        content, text,
        {{"chance",
          action.chance < 1 ? std::round(100 * chance_of_success(content, person, action)) : 0},
         {"unattended", action.unattended_h},
         {"effort", action.effort}});
    add_effect(content, text, action.effect, action.risk);
    return text;
}

std::string store_text(const World& world, EntityId structure) {
    const Content& content = world.content;
    const Store& store = world.stores[structure];
    const double holds_kg = content[world.built[structure].structure].holds_kg;
    std::string text;
    if (holds_kg > 0) {
        text = content.text("sight.load",
                            {{"load", fmt::format("{:.0f}", weight_of(content, store.lots))},
                             {"most", fmt::format("{:.0f}", holds_kg)}});
    } else if (!store.lots.empty()) {
        text = content.text("sight.ready",
                            {{"stack", stack_text(content, store.lots.front().stack())}});
    }
    if (const auto next = std::ranges::min_element(store.batches, {}, &Batch::ready_at);
        next != store.batches.end() && !next->outputs.empty()) {
        add_clause(text,
                   content.text(
                       "sight.batch",
                       {{"stack", stack_text(content, next->outputs.front())},
                        {"time",
                         duration_text(content, next_multiple(next->ready_at - one_turn, one_hour) -
                                                    world.now)}}));
    }
    return text;
}

std::string task_text(const Content& content, const Task& task) {
    if (!task.item) {
        return times(content, content[task.action].name, std::max(1, task.count));
    }
    return content.text(task.action ? "queue.until" : "queue.make",
                        {{"action", task.action ? content[task.action].name : ""},
                         {"stack", stack_text(content, {task.item, task.count})}});
}

std::string step_text(const World& world, const PlanStep& step) {
    constexpr auto keys = words("", "queue.take", "queue.hunt", "queue.wait");
    const Content& content = world.content;
    if (step.kind == PlanStep::Kind::act) {
        return times(content, content[step.action].name, step.count);
    }
    const EntityId* holder = std::get_if<EntityId>(&step.target);
    const bool named = holder != nullptr && !world.loose.has(*holder);
    return content.text(
        keys.at(static_cast<std::size_t>(step.kind)),
        {{"stack", stack_text(content, {step.item, step.count})},
         {"item", content[step.item].name},
         {"count", std::to_string(step.count)},
         {"name", named ? entity_name(world, *holder) : content.text("pack.ground")}});
}

} // namespace ochre
