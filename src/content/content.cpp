#include "content/content.hpp"

#include "core/error.hpp"
#include "core/season.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

namespace ochre {

std::string Content::text(std::string_view key, Blanks blanks) const {
    const std::size_t dot = key.find('.');
    if (const auto group = all<TextGroup>().find(key.substr(0, dot))) {
        const auto& lines = (*this)[group].lines;
        if (const auto line = lines.find(std::string(key.substr(dot + 1))); line != lines.end()) {
            return fill_blanks(line->second, blanks);
        }
    }
    return std::string(key);
}

std::string Content::date_text(Turns turn) const {
    const Date date = date_of(turn);
    return text("date.moment", {{"day", day_text(date.day)},
                                {"year", std::to_string(date.year)},
                                {"time", fmt::format("{:02}:{:02}", date.hour, date.minute)}});
}

std::string Content::day_text(int day) const {
    const Season season = season_on(day);
    return text("date.day", {{"season", text(fmt::format("date.{}", name_of(season)))},
                             {"day", std::to_string(day - first_day_of(season) + 1)}});
}

std::string Content::new_id(std::string_view kind, std::string_view id) const {
    const auto found = renamed.find({std::string(kind), std::string(id)});
    return found != renamed.end() ? found->second : "";
}

void Content::throw_unknown(std::string_view kind, std::string_view id,
                            const std::vector<std::string>& known) {
    throw Error(fmt::format("there is no {} '{}'; {}", kind, id, suggestion(id, known)));
}

} // namespace ochre
