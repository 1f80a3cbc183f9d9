#include "content/kinds/match.hpp"

#include "content/kinds/folk.hpp"
#include "content/kinds/form.hpp"
#include "content/kinds/happening.hpp"
#include "content/kinds/heart.hpp"
#include "content/kinds/peoples.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

constexpr std::string_view always_filled = "{me}{you}{leader}{camp}{food}";
constexpr std::string_view filled_by_memory = "{who}{kin}{thing}{place}{ago}";
constexpr auto filled_by = std::to_array<std::pair<Condition, std::string_view>>({
    {Condition::game_seen, "{game}{game_way}{game_far}"},
    {Condition::beast_near, "{beast}{beast_way}"},
    {Condition::plenty_coming, "{plenty}{plenty_way}{plenty_far}{plenty_in}"},
    {Condition::plenty_here, "{harvest}"},
    {Condition::food_cached, "{cache}{cache_way}"},
    {Condition::neighbours, "{band}{band_way}"},
    {Condition::gathering_near, "{gathering_way}{gathering_far}{gathering_in}"},
    {Condition::idea_near, "{idea}"},
    {Condition::someone_ill, "{patient}"},
    {Condition::grave_near, "{dead}"},
    {Condition::landmark_near, "{sight}{sight_way}{sight_far}"},
    {Condition::at_landmark, "{landmark}"},
    {Condition::by_painting, "{painter}{painted}"},
    {Condition::has_mate, "{mate}"},
    {Condition::mate_expecting, "{mate}"},
    {Condition::has_infant, "{infant}"},
    {Condition::has_child, "{child}"},
    {Condition::sole_keeper, "{craft}"},
    {Condition::has_heirloom, "{heirloom}{tool}{first_owner}"},
    {Condition::rivals_in_love, "{beloved}"},
});

void describe_conditions(Form& form, const Field& field, Conditions& conditions) {
    ForEach<Condition, bool> listed;
    for (const Condition each : all_of<Condition>()) {
        listed[each] = conditions[each];
    }
    form.choices(field, listed);
    for (const Condition each : all_of<Condition>()) {
        conditions.set(each, listed[each]);
    }
}

/// Empty if the blank is filled.
std::string complaint_about(std::string_view blank, const Match& match, std::string_view more) {
    const auto is_in = [&](std::string_view list) { return list.find(blank) != std::string::npos; };
    if (is_in(always_filled) || is_in(more) ||
        (is_in(filled_by_memory) && !match.memories.empty())) {
        return "";
    }
    std::string remedy = is_in(filled_by_memory) ? "give it 'memories'" : "take it out";
    for (const auto& [condition, blanks] : filled_by) {
        if (is_in(blanks) && match.when[condition]) {
            return "";
        }
        remedy = is_in(blanks) ? fmt::format("add '{}' to 'when'", name_of(condition)) : remedy;
    }
    return fmt::format("nothing fills {}; {}", blank, remedy);
}

} // namespace

int Match::specificity() const {
    const auto worth = [](const auto& list, int points) { return list.empty() ? 0 : points; };
    return when.count() + worth(traits, 2) + worth(wants, 2) + worth(peoples, 2) +
           worth(memories, 3) + worth(happenings, 3);
}

void describe(Form& form, Match& match) {
    describe_conditions(form, {"when", "All of these must hold."}, match.when);
    describe_conditions(form, {"unless", "None of these may."}, match.unless);
    form.require(!match.when.has_any(match.unless), "unless",
                 "it has a condition of 'when', so it never fits; take that out of one");
    form.references({"traits", "The speaker has one of these."}, match.traits);
    form.references({"wants", "The speaker has one of these now."}, match.wants);
    form.references({"peoples", "The speaker is a stranger, of one of these."}, match.peoples);
    form.references({"memories", "The speaker has one of these."}, match.memories);
    form.references({"happenings", "One of these is on, or its sign has come."}, match.happenings);
}

void matched_prose(Form& form, const Field& field, std::string& words, const Match& match,
                   std::string_view more) {
    form.prose(field, words);
    for (std::size_t open = words.find('{'); open != std::string::npos;
         open = words.find('{', open + 1)) {
        if (const std::size_t close = words.find('}', open); close != std::string::npos) {
            const std::string complaint =
                complaint_about(words.substr(open, close + 1 - open), match, more);
            form.require(complaint.empty(), field.key, complaint);
        }
    }
}

} // namespace ochre
