#include "sim/text/counsel_text.hpp"

#include "core/text.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/rules/bands/outlook.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

std::string rounded_text(double number) {
    return fmt::format("{:.{}f}", number, number < 3 ? 1 : 0);
}

std::string food_text(const Content& content, double days) {
    return days < 0.7 ? content.text("counsel.no_food") : days_text(content, days);
}

std::string left_behind_text(const Content& content, double days) {
    if (days >= 1) {
        return content.text("counsel.some_left", {{"days", days_text(content, days)}});
    }
    return content.text(days > 0.1 ? "counsel.little_left" : "counsel.none_left");
}

bool is_only_for_materials(const Content& content, const Choice& choice) {
    return choice.matter == Matter::season && choice.is_open() &&
           choice.options.front().ground.plenty &&
           std::ranges::all_of(choice.options, [&](const Counsel& option) {
               return !option.ground.plenty || content[option.ground.plenty].material;
           });
}

/// A proposal's own words if it is a happening's, and otherwise the string table's.
std::array<std::string, 4> words_for(const World& world, const Choice& choice,
                                     const Counsel& option) {
    const Content& content = world.content;
    if (choice.happening && content[choice.happening].answers.contains(option.answer)) {
        const Proposal& own = content[choice.happening].answers.at(option.answer);
        return {own.say, own.reason, own.cost, own.risk};
    }
    std::string key = "counsel." + std::string(name_of(option.course));
    if (option.course == Course::carry_on) {
        key = option.ground.plenty
                  ? "counsel.stay_at_ground"
                  : "counsel.stay_" + (option.answer.empty() ? std::string(name_of(choice.matter))
                                                             : option.answer);
        key = key == "counsel.stay_lean" && option.km < 0.8 ? "counsel.stay_fresh" : key;
        key = is_only_for_materials(content, choice) ? "counsel.stay_material" : key;
    } else if (option.ground.plenty && content[option.ground.plenty].material) {
        key = "counsel.go_for_material";
    } else if (option.course == Course::go_back && !option.answer.empty()) {
        key += "_to_" + option.answer;
    } else if (option.answer == "beasts") {
        key += "_from_beasts";
    }
    return {content.text(key), content.text(key + "_reason"), content.text(key + "_cost"),
            content.text(key + "_risk")};
}

std::string dilemma_text(const Choice& choice, const std::string& words) {
    std::vector<Blank> blanks{{"at", ""}};
    for (const auto& [name, value] : choice.blanks) {
        blanks.push_back({name, value});
    }
    return fill_blanks(words, blanks);
}

/// What else could go wrong on the way.
std::string hazards_of(const World& world, const Band& band, const Counsel& option) {
    const Content& content = world.content;
    const auto known = band.chart.grounds.find(option.ground);
    std::string text;
    if (option.course == Course::go_to_ground && known != band.chart.grounds.end() &&
        !known->second.found) {
        text += " " + content.text("counsel.only_signs");
    }
    if (moves_camp(option.course) && option.km > 3 && world.frost_at(band.camp).has_snow()) {
        text += " " + content.text("counsel.in_snow");
    }
    return text;
}

} // namespace

std::string way_time_text(const Content& content, const Counsel& move) {
    if (move.days > 1 || move.km > 15) {
        return days_text(content, move.days);
    }
    return content.text(move.km > 2 ? "counsel.some_hours" : "counsel.an_hour");
}

std::pair<std::string, std::string> choice_text(const World& world, EntityId band) {
    const Content& content = world.content;
    const Band& own = world.bands[band];
    const Choice& choice = own.council.choice;
    if (choice.dilemma) {
        return {content[choice.dilemma].name, dilemma_text(choice, content[choice.dilemma].text)};
    }
    const Outlook outlook = outlook_of(world, band);
    std::string frost = outlook.frost_in_days > 0 ? "counsel.frost_comes" : "counsel.frost_is_on";
    frost = outlook.frost_days == 0 || outlook.frost_in_days > 130 ||
                    outlook.frost_days >= longest_outlook_days
                ? ""
                : " " + content.text(frost, {{"in", days_text(content, outlook.frost_in_days)},
                                             {"days", days_text(content, outlook.frost_days)}});
    const std::string state =
        content.text("counsel.we_have", {{"food", food_text(content, outlook.food_days)}}) + frost;
    const auto danger =
        std::ranges::find(world.fortune.occurrences, choice.happening, &Occurrence::happening);
    if (danger != world.fortune.occurrences.end()) {
        const Happening& happening = content[choice.happening];
        return {happening.name, happening_text(world, own.camp, happening.sign, danger->place,
                                               danger->species, danger->name) +
                                    " " + state};
    }
    const Counsel first = choice.is_open() ? choice.options.front() : Counsel{};
    if (first.course == Course::go_to_gathering) {
        return {content.text("matter.gathering"),
                content.text("counsel.gathering_in",
                             {{"in", days_text(content, days_until_gathering(world))}}) +
                    " " + state};
    }
    if (first.answer == "beasts") {
        const std::vector<Annal>& annals = own.chronicle.annals;
        const auto last =
            std::ranges::find(annals.rbegin(), annals.rend(), AnnalKind::mauled, &Annal::what);
        const std::string what =
            last != annals.rend() ? annal_text(content, own.chronicle, *last) + " " : "";
        return {content.text("matter.beasts"),
                what + content.text("counsel.mauled_again") + " " + state};
    }
    const std::string_view matter = first.answer == "crop" ? "crop"
                                    : is_only_for_materials(content, choice)
                                        ? "material"
                                        : name_of(choice.matter);
    return {content.text("matter." + std::string(matter)), state};
}

CounselText counsel_text(const World& world, EntityId band, const Counsel& option) {
    const Content& content = world.content;
    const Band& own = world.bands[band];
    if (const Choice& choice = own.council.choice; choice.dilemma) {
        const auto found = content[choice.dilemma].options.find(option.answer);
        const Ruling ruling =
            found != content[choice.dilemma].options.end() ? found->second : Ruling{};
        return {own.chronicle.souls.at(option.speaker).name, dilemma_text(choice, ruling.say),
                dilemma_text(choice, ruling.reason), dilemma_text(choice, ruling.cost),
                dilemma_text(choice, ruling.risk)};
    }
    const Plenty none;
    const Plenty& plenty = option.ground.plenty ? content[option.ground.plenty] : none;
    const auto danger = std::ranges::find(world.fortune.occurrences, own.council.choice.happening,
                                          &Occurrence::happening);
    const std::string name = option.craft ? content[option.craft].name : plenty.name;
    const std::string left = left_behind_text(content, option.left_days);
    const auto filled = [&](const std::string& words) {
        return fill_blanks(
            words,
            {{"name", danger != world.fortune.occurrences.end() ? danger->name : lower_case(name)},
             {"help", option.craft ? content[option.craft].help : plenty.help},
             {"risk", plenty.risk},
             {"season", option.ground.plenty ? season_text(world, plenty) : ""},
             {"km", rounded_text(option.km)},
             {"way", way_text(content, option.place - own.camp)},
             {"days", moves_camp(option.course) ? way_time_text(content, option)
                                                : days_text(content, option.days)},
             {"food", food_text(content, option.food_days)},
             {"left", left}});
    };
    const auto [say, reason, cost, risk] = words_for(world, own.council.choice, option);
    return {own.chronicle.souls.at(option.speaker).name, filled(say), filled(reason), filled(cost),
            filled(risk) + hazards_of(world, own, option)};
}

std::string happening_text(const World& world, Vec2 camp, const std::string& words, Vec2 place,
                           SpeciesId beast, const std::string& name) {
    return fill_blanks(words, {{"way", way_text(world.content, place - camp)},
                               {"beast", beast ? lower_case(world.content[beast].name) : ""},
                               {"name", name}});
}

std::string goal_text(const World& world, Vec2 camp, const std::string& words,
                      const Pursuit& pursuit) {
    const Vec2 way = pursuit.place.value_or(camp) - camp;
    return fill_blanks(words, {{"name", pursuit.name},
                               {"way", way_text(world.content, way)},
                               {"km", fmt::format("{:.0f}", std::max(1.0, length(way) / 1000))}});
}

std::string season_text(const World& world, const Plenty& plenty) {
    const Content& content = world.content;
    if (plenty.is_lasting()) {
        return content.text("calendar.always");
    }
    const bool on = is_in_season(plenty, world.now);
    const double days = on ? ratio(end_of_season(plenty, world.now) - world.now, one_day)
                           : days_until_season(plenty, world.now);
    return content.text(
        on ? "calendar.is_on" : "calendar.comes",
        {{"days", days_text(content, days)},
         {"lasts", days_text(content, days_between(plenty.from_day, plenty.to_day) + 1)}});
}

} // namespace ochre
