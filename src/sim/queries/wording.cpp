#include "sim/queries/wording.hpp"

#include "core/season.hpp"
#include "sim/queries/nearby.hpp"
#include <fmt/format.h>

namespace ochre {

std::string way_text(const Content& content, Vec2 way) {
    constexpr auto points = words("east", "south_east", "south", "south_west", "west", "north_west",
                                  "north", "north_east");
    Nearest<std::string_view> nearest{anywhere_m, points.front()};
    for (std::size_t i = 0; i < points.size(); ++i) {
        nearest.offer(points.at(i),
                      -dot(unit(way), heading(full_turn * static_cast<double>(i) / points.size())));
    }
    return content.text("way." + std::string(nearest.found));
}

std::string days_text(const Content& content, double days) {
    if (days < 1.5 || days >= 365) {
        return content.text(days < 1.5 ? "outlook.a_day" : "outlook.a_year");
    }
    return content.text("outlook.days", {{"count", fmt::format("{:.0f}", days)}});
}

std::string far_text(const Content& content, double metres) {
    return metres < 750 ? content.text("wording.near")
                        : content.text("unit.km", {{"km", fmt::format("{:.0f}", metres / 1000)}});
}

std::string ago_text(const Content& content, Turns when, Turns now) {
    const Turns since = now - when;
    const Season season = season_on(date_of(std::max(when, Turns{})).day);
    if (since < 100 * one_day) {
        return content.text(since < 12 * one_day ? "wording.just_now" : "wording.lately");
    }
    if (since < 2 * one_year) {
        return content.text(since < one_year ? "wording.last_season" : "wording.over_a_year",
                            {{"season", content.text(fmt::format("wording.{}", name_of(season)))}});
    }
    return content.text("wording.years_ago", {{"count", std::to_string(since / one_year)}});
}

std::string list_text(const Content& content, const std::vector<std::string>& items) {
    std::string text;
    for (std::size_t i = 0; i < items.size(); ++i) {
        text = i == 0 ? items[i]
                      : content.text(i + 1 < items.size() ? "wording.comma" : "wording.and",
                                     {{"one", text}, {"other", items[i]}});
    }
    return text;
}

std::string full_name(const Content& content, const Soul& soul) {
    return soul.byname && !content.is_absent(soul.byname)
               ? fill_blanks(content[soul.byname].name, {{"name", soul.name}})
               : soul.name;
}

void add_pronouns(std::vector<Blank>& blanks, const Content& content, bool female) {
    for (const std::string_view pronoun : words("he", "him", "his", "He", "His")) {
        blanks.push_back(
            {pronoun, content.text(fmt::format("{}.{}", female ? "woman" : "man", pronoun))});
    }
}

void add_recollection(std::vector<Blank>& blanks, const World& world, const Recollection& memory,
                      const std::string& whose) {
    const Content& content = world.content;
    const std::string kin = memory.tie == Tie::none || memory.tie == Tie::mate
                                ? memory.who
                                : content.text(fmt::format("{}.{}", memory.female ? "woman" : "man",
                                                           name_of(memory.tie)),
                                               {{"whose", whose}, {"name", memory.who}});
    blanks.insert(blanks.end(), {{"who", memory.who},
                                 {"kin", kin},
                                 {"thing", memory.thing},
                                 {"place", memory.where.empty() ? content.text("wording.no_place")
                                                                : memory.where},
                                 {"ago", ago_text(content, memory.when, world.now)}});
}

} // namespace ochre
