// The reports as JSON, out and in.
#include "core/error.hpp"
#include "soak/report.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ochre {
namespace {

using Json = nlohmann::ordered_json;

template <class Enum>
Json by_name(const ForEach<Enum, std::int64_t>& counts) {
    Json named = Json::object();
    for (const Enum key : all_of<Enum>()) {
        named[std::string(name_of(key))] = counts[key];
    }
    return named;
}

Json json_of(const History& history) {
    std::vector<double> track;
    for (const Vec2 place : history.track) {
        track.insert(track.end(), {place.x, place.z});
    }
    const Sketch& map = history.map;
    return {
        {"first_day", history.first_day},
        {"band", history.band},
        {"animals", history.animals},
        {"track", track},
        {"map",
         {{"x", map.corner.x}, {"z", map.corner.z}, {"side_m", map.side_m}, {"rows", map.rows}}}};
}

Json json_of(const Demography& lives) {
    return {{"from_y", spans_from_y},
            {"years", lives.years},
            {"deaths", lives.deaths},
            {"band_years", lives.band_years},
            {"later_births", lives.later_births},
            {"between_births_y", lives.between_births_y},
            {"first_births", lives.first_births},
            {"first_births_y", lives.first_births_y}};
}

Json json_of(const SoakReport& report) {
    Json slow_spells = Json::array();
    for (const SlowSpell& spell : report.slow_spells) {
        slow_spells.push_back({{"from_day", spell.from_day},
                               {"to_day", spell.to_day},
                               {"times", spell.times},
                               {"system", spell.system}});
    }
    Json violations = Json::array();
    for (const Violation& violation : report.violations) {
        violations.push_back({{"turn", violation.turn.count}, {"what", violation.what}});
    }
    return {
        {"seed", report.seed},
        {"turns", report.turns.count},
        {"hash", report.hash},
        {"fate", name_of(report.fate)},
        {"wall_seconds", report.wall_seconds},
        {"cpu_seconds", report.cpu_seconds},
        {"game_seconds_per_second", report.game_seconds_per_second()},
        {"peak_rss_mb", report.peak_rss_mb},
        {"violations", violations},
        {"reproduce", report.reproduce},
        {"setup", report.setup},
        {"tiers", by_name(report.tiers)},
        {"reloads", report.reloads},
        {"band",
         {{"at_start", report.band_at_start},
          {"alive", report.band_alive},
          {"survived", report.band_survived() && !report.was_lost()},
          {"births", report.births()},
          {"generations", report.generations},
          {"moves", report.moves},
          {"moved_km", report.moved_km},
          {"least_fat", report.least_fat},
          {"regained_fat", report.regained_fat},
          {"deaths", deaths_of(report)}}},
        {"animals_mean", report.animals_mean},
        {"happenings", report.happenings},
        {"annals", report.annals},
        {"actions", report.actions},
        {"actions_unused", report.actions_unused},
        {"events", by_name(report.events)},
        {"systems", report.systems},
        {"slow_spells", slow_spells},
        {"lives", json_of(report.lives)},
        {"history", json_of(report.history)},
    };
}

/// Indented as usual, except that a list of plain values has one line.
void print(const Json& json, const std::string& indent, std::string& text) {
    const auto plain = [](const Json& value) {
        return value.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    if (!json.is_structured() || json.empty() || (json.is_array() && json.front().is_primitive())) {
        text += plain(json);
        return;
    }
    const char* separator = json.is_array() ? "[\n" : "{\n";
    for (const auto& item : json.items()) {
        text += std::exchange(separator, ",\n") + indent + "  ";
        text += json.is_array() ? "" : plain(item.key()) + ": ";
        print(item.value(), indent + "  ", text);
    }
    text += '\n' + indent + (json.is_array() ? ']' : '}');
}

std::string printed(const Json& json) {
    std::string text;
    print(json, "", text);
    return text + '\n';
}

[[noreturn]] void refuse(std::string_view why) {
    throw Error(fmt::format("not a report from `ochre soak --json`: {}", why));
}

/// Bounded, so that sums of them can't overflow.
std::int64_t count_in(const Json& json, double most = 1e12) {
    if (!json.is_number_integer() || json.get<double>() < 0 || json.get<double>() > most) {
        refuse("a count is not a whole number in range");
    }
    return json.get<std::int64_t>();
}

/// Names that this version doesn't know are left out.
template <class Enum>
void read_counts(const Json& json, ForEach<Enum, std::int64_t>& counts) {
    for (const auto& item : json.items()) {
        if (const std::optional<Enum> key = named<Enum>(item.key())) {
            counts[*key] = count_in(item.value(), std::is_same_v<Enum, Tier> ? 1e15 : 1e12);
        }
    }
}

History history_in(const Json& json) {
    const Json& map = json.at("map");
    History history{.first_day = json.at("first_day"),
                    .map = {{map.at("x"), map.at("z")}, map.at("side_m")}};
    json.at("band").get_to(history.band);
    json.at("animals").get_to(history.animals);
    map.at("rows").get_to(history.map.rows);
    const auto track = json.at("track").get<std::vector<double>>();
    for (std::size_t i = 1; i < track.size(); i += 2) {
        history.track.push_back({track[i - 1], track[i]});
    }
    return history;
}

Demography lives_in(const Json& json) {
    return {json.at("years"),         json.at("deaths"),           json.at("band_years"),
            json.at("later_births"),  json.at("between_births_y"), json.at("first_births"),
            json.at("first_births_y")};
}

SoakReport run_in(const Json& json) {
    SoakReport run;
    const Json& band = json.at("band");
    const std::optional<Fate> fate = named<Fate>(json.at("fate").get<std::string>());
    if (!fate || !json.at("seed").is_number_unsigned()) {
        refuse("a run has an unknown fate or a bad seed");
    }
    run.fate = *fate;
    run.seed = json.at("seed");
    run.turns = {count_in(json.at("turns"), 1e15)};
    json.at("hash").get_to(run.hash);
    run.wall_seconds = json.at("wall_seconds");
    run.cpu_seconds = json.at("cpu_seconds");
    run.peak_rss_mb = json.at("peak_rss_mb");
    for (const Json& violation : json.at("violations")) {
        run.violations.push_back(
            {{count_in(violation.at("turn"), 1e15)}, violation.at("what").get<std::string>()});
    }
    json.at("reproduce").get_to(run.reproduce);
    json.at("setup").get_to(run.setup);
    read_counts(json.at("tiers"), run.tiers);
    run.reloads = count_in(json.at("reloads"));
    run.band_at_start = static_cast<int>(count_in(band.at("at_start"), 1e6));
    run.band_alive = static_cast<int>(count_in(band.at("alive"), 1e6));
    run.generations = static_cast<int>(count_in(band.at("generations"), 1e6));
    read_counts(band.at("deaths"), run.deaths);
    // A report from the first release has none of these.
    run.moves = count_in(band.value("moves", Json(0)));
    run.moved_km = band.value("moved_km", 0.0);
    run.least_fat = band.value("least_fat", 1.0);
    run.regained_fat = band.value("regained_fat", 0.0);
    run.happenings = json.value("happenings", run.happenings);
    run.annals = json.value("annals", run.annals);
    run.lives = json.contains("lives") ? lives_in(json.at("lives")) : Demography{};
    for (const Json& spell : json.value("slow_spells", Json::array())) {
        run.slow_spells.push_back({spell.at("from_day"), spell.at("to_day"), spell.at("times"),
                                   spell.at("system").get<std::string>()});
    }
    run.animals_mean = json.at("animals_mean");
    for (const auto& item : json.at("actions").items()) {
        run.actions[item.key()] = count_in(item.value());
    }
    json.at("actions_unused").get_to(run.actions_unused);
    read_counts(json.at("events"), run.events);
    json.at("systems").get_to(run.systems);
    run.history = history_in(json.at("history"));
    return run;
}

} // namespace

std::string report_as_json(const SoakReport& report) {
    return printed(json_of(report));
}

std::string report_as_json(const Campaign& campaign) {
    const Summary summary = summary_of(campaign);
    Json json{{"summary",
               {{"worlds", campaign.runs.size()},
                {"not_begun", campaign.not_begun},
                {"fates", by_name(summary.fates)},
                {"survived", summary.survived},
                {"births", summary.births},
                {"deaths", summary.deaths},
                {"distinct_actions_median", summary.distinct_actions_median},
                {"actions_never_used", summary.actions_never_used},
                {"cpu_seconds", summary.cpu_seconds},
                {"peak_rss_mb", summary.peak_rss_mb}}},
              {"runs", Json::array()}};
    for (const SoakReport& run : campaign.runs) {
        json["runs"].push_back(json_of(run));
    }
    return printed(json);
}

std::string report_as_json(const std::vector<Change>& changes) {
    Json list = Json::array();
    for (const Change& change : changes) {
        list.push_back({{"name", change.name},
                        {"before", change.before},
                        {"after", change.after},
                        {"error", change.error ? Json(*change.error) : Json()},
                        {"clear", change.clear}});
    }
    return printed({{"changes", list}});
}

Campaign parse_report(std::string_view json) {
    try {
        const Json report =
            Json::parse(json, [](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
                if (depth > 16) {
                    refuse("it is nested too deeply");
                }
                return true;
            });
        if (!report.contains("runs")) {
            return {{run_in(report)}};
        }
        Campaign campaign{.not_begun = count_in(report.at("summary").at("not_begun"))};
        for (const Json& run : report.at("runs")) {
            campaign.runs.push_back(run_in(run));
        }
        return campaign;
    } catch (const Json::exception& error) {
        const std::string_view what = error.what();
        refuse(what.substr(what.find("] ") + 2, 200));
    }
}

} // namespace ochre
