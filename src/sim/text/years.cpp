#include "sim/text/years.hpp"

#include "core/season.hpp"
#include "core/text.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/wording.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

/// How a winter went is known only once the next year has begun.
Date told_under(const Annal& annal) {
    const bool is_of_winter =
        annal.what == AnnalKind::wintered || annal.what == AnnalKind::hard_winter;
    return date_of(std::max(Turns{}, annal.turn - (is_of_winter ? 12 * one_day : Turns{})));
}

/// Whether another annal of the same moment says it better.
bool is_echo(const Chronicle& chronicle, const Annal& annal) {
    const auto follows = [&](AnnalKind what, Turns within, bool same_person) {
        return std::ranges::any_of(chronicle.annals, [&](const Annal& other) {
            return other.what == what && (!same_person || other.who == annal.who) &&
                   other.turn >= annal.turn && other.turn <= annal.turn + within;
        });
    };
    switch (annal.what) {
    case AnnalKind::drive:
        // The harvest says how it went; a few head are nothing to tell.
        return annal.amount < 8;
    case AnnalKind::mauled:
        return follows(AnnalKind::death, 2 * one_day, true);
    case AnnalKind::paired:
        // Founders all pair off at once.
        return annal.turn < chronicle.annals.front().turn + 100 * one_day ||
               follows(AnnalKind::chose, {}, false);
    case AnnalKind::named:
        return follows(AnnalKind::death, {}, true) || follows(AnnalKind::left, {}, true);
    case AnnalKind::joined:
    case AnnalKind::left:
    case AnnalKind::met:
        return follows(AnnalKind::chose, {}, false);
    default:
        return false;
    }
}

/// The weightiest, in the order that they happened. What is often told counts for less each time.
std::vector<const Annal*> worth_telling(const Chronicle& chronicle, int year,
                                        std::map<std::string, int>& times_told) {
    constexpr std::size_t usual = 8;
    constexpr double never_left_out = 72;
    constexpr double least = 30;
    const auto weight = [&](const Annal* annal) {
        const bool recurs = annal->what == AnnalKind::befell || annal->what == AnnalKind::harvest ||
                            annal->what == AnnalKind::drive || annal->what == AnnalKind::wintered;
        return weight_of(*annal) - (recurs ? 4 * times_told[annal->name] : 0);
    };
    std::vector<const Annal*> told;
    for (const Annal& annal : chronicle.annals) {
        if (told_under(annal).year == year && weight(&annal) >= least &&
            !is_echo(chronicle, annal)) {
            told.push_back(&annal);
        }
    }
    std::ranges::stable_sort(told, std::greater(), weight);
    while (told.size() > usual && weight(told.back()) < never_left_out) {
        told.pop_back();
    }
    std::ranges::sort(told);
    for (const Annal* annal : told) {
        ++times_told[annal->name];
    }
    return told;
}

std::string tell_seasons(const Content& content, const Chronicle& chronicle, int year,
                         const std::vector<const Annal*>& told) {
    constexpr int wordings = 3;
    std::string text;
    std::string place;
    std::optional<Season> season;
    for (const Annal* annal : told) {
        const Season now = season_on(told_under(*annal).day);
        const std::string here = annal->place ? place_name(chronicle, *annal->place) : "";
        const bool says_when = annal->what == AnnalKind::founded ||
                               annal->what == AnnalKind::wintered ||
                               annal->what == AnnalKind::hard_winter;
        if (std::exchange(season, now) != now && !says_when) {
            const bool has_moved = !here.empty() && std::exchange(place, here) != here;
            text +=
                content.text(has_moved ? fmt::format("years.{}_{}", name_of(now),
                                                     1 + (year + static_cast<int>(now)) % wordings)
                                       : fmt::format("years.{}", name_of(now)),
                             {{"place", here}}) +
                " ";
        }
        text += annal_text(content, chronicle, *annal, place) + " ";
        place = here;
    }
    return text;
}

std::string tell_crafts(const Content& content, const Chronicle& chronicle, int year) {
    constexpr std::size_t most = 3;
    std::vector<std::string> crafts;
    for (const Annal& annal : chronicle.annals) {
        if (annal.what == AnnalKind::discovered && told_under(annal).year == year) {
            crafts.push_back(lower_case(annal.name));
        }
    }
    if (crafts.size() > most + 1) {
        crafts[most] =
            content.text("years.more_crafts", {{"count", std::to_string(crafts.size() - most)}});
        crafts.resize(most + 1);
    }
    return crafts.empty()
               ? ""
               : content.text("years.crafts", {{"crafts", list_text(content, crafts)}}) + " ";
}

std::string tell_count(const Content& content, const Chronicle& chronicle, int year, Turns now) {
    const Turns end = std::min(now, year * one_year);
    double km = 0;
    for (const Waypoint& camp : chronicle.track) {
        km += date_of(camp.turn).year == year ? camp.km : 0;
    }
    const auto count = std::ranges::count_if(chronicle.souls, [&](const Soul& soul) {
        return (soul.came != never ? soul.came : soul.born) <= end &&
               std::min(soul.died, soul.left) > end;
    });
    const std::string key =
        count == 0 ? "none_left"
                   : fmt::format("{}{}", end < now ? "ended" : "so_far", km < 5 ? "_still" : "");
    return content.text("years." + key,
                        {{"km", fmt::format("{:.0f}", km)}, {"count", std::to_string(count)}});
}

} // namespace

std::vector<YearTold> tell_years(const Content& content, const Chronicle& chronicle, Turns now) {
    std::vector<YearTold> years;
    std::map<std::string, int> times_told;
    const auto first = static_cast<int>(
        date_of(chronicle.annals.empty() ? now : chronicle.annals.front().turn).year);
    for (int year = first; year <= date_of(now).year; ++year) {
        years.push_back({year, tell_seasons(content, chronicle, year,
                                            worth_telling(chronicle, year, times_told)) +
                                   tell_crafts(content, chronicle, year) +
                                   tell_count(content, chronicle, year, now)});
    }
    return years;
}

} // namespace ochre
