#include "ui/hud/band_phrases.hpp"

#include "sim/queries/people.hpp"
#include "sim/text/explanations.hpp"
#include "sim/viewpoint.hpp"
#include "ui/hud/phrases.hpp"
#include <fmt/format.h>

namespace ochre {

std::string band_text(const World& world, const Band& band) {
    constexpr auto regards =
        words("regard.hostile", "regard.wary", "regard.neutral", "regard.friendly", "regard.close");
    const Relation relation = band.relation_to(own_band_id(world));
    const auto step = static_cast<std::size_t>(std::ranges::count_if(
        std::array{-50, -15, 20, 55}, [&](int from) { return relation.regard >= from; }));
    std::string text = world.content.text(
        "talk.band",
        {{"count", std::to_string(band.count())},
         {"regard", world.content.text(relation.allied ? "regard.allied" : regards.at(step))}});
    return relation.request.item
               ? text + "\n" +
                     world.content.text("talk.wants",
                                        {{"stack", stack_text(world.content, relation.request)}})
               : text;
}

std::string fight_summary(const World& world) {
    const Content& content = world.content;
    std::string summary;
    bool bloody = false;
    for (const auto& [id, record] : own_band(world).fight.records) {
        const Person& person = world.people[id];
        std::string line;
        if (record.health_lost > 0) {
            add_clause(line, content.text(world.is_alive(id) ? "fight.hurt" : "fight.dead",
                                          {{"amount", fmt::format("{:.0f}", record.health_lost)}}));
        }
        for (const SpeciesId kill : record.kills) {
            add_clause(line, content.text("fight.killed", {{"name", content[kill].name}}));
        }
        bloody = bloody || !line.empty();
        for (const auto& [knack, before] :
             {std::pair{Knack::fighting, record.fighting}, {Knack::aim, record.aim}}) {
            if (const double gain = level_of(content, person, knack) - before;
                gain >= 0.05 && before > 0) {
                add_clause(
                    line, fmt::format("{} +{:.1f}", content[skill_for(content, knack)].name, gain));
            }
        }
        summary += line.empty() ? "" : person.name + ": " + line + "\n";
    }
    return bloody ? summary : "";
}

std::string news_of(const World& world, const Event& event) {
    const Content& content = world.content;
    const auto refusal = field_of<Refusal>(event);
    const auto skill = field_of<SkillId>(event);
    const auto stack = field_of<Stack>(event);
    const auto name = field_of<std::string>(event);
    const std::string key = "news." + std::string(name_of(event.kind())) + (refusal ? "_not" : "");
    const std::string line =
        content.text(key, {{"name", entity_name(world, event.subject)},
                           {"other", entity_name(world, field_of<EntityId>(event))},
                           {"what", skill ? content[skill].name : name},
                           {"stack", stack.item ? stack_text(content, stack) : ""},
                           {"why", refusal ? explain(content, refusal, biome_here(world)) : ""}});
    return line == key || event.band != own_band_id(world) ? "" : line;
}

} // namespace ochre
