#include "sim/queries/past.hpp"

#include "core/text.hpp"
#include <fmt/format.h>

#include <set>
#include <span>

namespace ochre {
namespace {

struct AnnalWeight {
    AnnalKind kind = AnnalKind::founded;
    double weight = 0;
    bool paintable = false;
};

constexpr auto annal_weights = one_for_each(std::to_array<AnnalWeight>({
                                                {AnnalKind::founded, 100, true},
                                                {AnnalKind::birth, 80, true},
                                                {AnnalKind::death, 95, true},
                                                {AnnalKind::paired, 55, true},
                                                {AnnalKind::came_of_age, 60},
                                                {AnnalKind::great_hunt, 62, true},
                                                {AnnalKind::hard_winter, 70},
                                                {AnnalKind::journey, 45, true},
                                                {AnnalKind::camp_moved, 30},
                                                {AnnalKind::met, 42},
                                                {AnnalKind::joined, 75},
                                                {AnnalKind::allied, 60},
                                                {AnnalKind::robbed, 50},
                                                {AnnalKind::raided, 72, true},
                                                {AnnalKind::lore_lost, 58},
                                                {AnnalKind::cave_claimed, 48},
                                                {AnnalKind::cave_taken, 45},
                                                {AnnalKind::won, 90},
                                                {AnnalKind::moved_indoors, 35},
                                                {AnnalKind::befell, 44},
                                                {AnnalKind::discovered, 15},
                                                {AnnalKind::ground_found, 22},
                                                {AnnalKind::goal_met, 28},
                                                {AnnalKind::drive, 46, true},
                                                {AnnalKind::lost, 90},
                                                {AnnalKind::named, 66},
                                                {AnnalKind::left, 88},
                                                {AnnalKind::chose, 78},
                                                {AnnalKind::mauled, 52, true},
                                                {AnnalKind::wintered, 41},
                                                {AnnalKind::harvest, 47},
                                                {AnnalKind::leads, 84},
                                                {AnnalKind::heirloom, 50},
                                                {AnnalKind::handed_down, 54},
                                                {AnnalKind::heirloom_lost, 43},
                                                {AnnalKind::helped, 64},
                                                {AnnalKind::gathering, 57, true},
                                                {AnnalKind::contest, 53},
                                                {AnnalKind::painted, 68},
                                                {AnnalKind::landmark, 49},
                                                {AnnalKind::written, 65},
                                            }),
                                            &AnnalWeight::kind);

/// The string table may word a kind in several ways.
std::string key_of(const Soul* soul, const Annal& annal) {
    if (annal.what == AnnalKind::death && soul != nullptr) {
        if (annal.amount < 3) {
            return "perished.infant";
        }
        return soul->killer.empty() ? fmt::format("perished.{}", name_of(soul->cause))
                                    : "perished.killed";
    }
    if (annal.what == AnnalKind::camp_moved && !annal.name.empty()) {
        return "annal.camp_fled";
    }
    const bool is_bare = (annal.what == AnnalKind::hard_winter && annal.amount == 0) ||
                         (annal.what == AnnalKind::left && annal.name.empty()) ||
                         (annal.what == AnnalKind::birth && annal.other.empty());
    return fmt::format("annal.{}{}", name_of(annal.what), is_bare ? "_plain" : "");
}

} // namespace

std::string place_name(const Chronicle& chronicle, Vec2 place) {
    Nearest<const NamedPlace*> nearest{place_covers_m};
    for (const NamedPlace& named : chronicle.places) {
        nearest.offer(&named, distance(named.place, place));
    }
    return nearest.found != nullptr ? nearest.found->name : "";
}

int days_mauled(const Chronicle& chronicle, Vec2 place, double within_m, Turns since) {
    std::set<std::int64_t> days;
    const auto first = std::ranges::lower_bound(chronicle.annals, since, {}, &Annal::turn);
    for (const Annal& annal : std::span(first, chronicle.annals.end())) {
        if (annal.what == AnnalKind::mauled && annal.place &&
            distance(*annal.place, place) < within_m) {
            days.insert(annal.turn / one_day);
        }
    }
    return static_cast<int>(days.size());
}

double weight_of(const Annal& annal) {
    return annal_weights[annal.what].weight;
}

std::optional<std::int32_t> next_to_paint(const Chronicle& chronicle) {
    // Beasts are what a wall is for.
    constexpr double for_a_beast = 50;
    Nearest<std::optional<std::int32_t>> best{0};
    for (auto index = static_cast<std::int32_t>(chronicle.annals.size()); index-- > 0;) {
        const Annal& annal = chronicle.annals[index];
        const double rank = -weight_of(annal) - (annal.species ? for_a_beast : 0);
        if (annal_weights[annal.what].paintable && rank < best.distance_m &&
            std::ranges::count(chronicle.paintings, index, &Painting::annal) == 0) {
            best.offer(index, rank);
        }
    }
    return best.found;
}

const Painting* painting_near(const Chronicle& chronicle, Vec2 place, double within_m) {
    Nearest<const Painting*> nearest{within_m};
    for (const Painting& painting : chronicle.paintings) {
        nearest.offer(&painting, distance(painting.place, place));
    }
    return nearest.found;
}

std::string annal_text(const Content& content, const Chronicle& chronicle, const Annal& annal,
                       std::string_view known_place) {
    const Soul* soul = annal.who != no_soul ? &chronicle.souls.at(annal.who) : nullptr;
    const std::string place = annal.place ? place_name(chronicle, *annal.place) : "";
    const std::string at =
        place.empty() || place == known_place ? "" : content.text("annal.at", {{"place", place}});
    // A happening's or a dilemma's own words may say where.
    const bool is_worded = annal.what == AnnalKind::befell || annal.what == AnnalKind::chose ||
                           annal.what == AnnalKind::written;
    const std::size_t blank = is_worded ? annal.name.rfind("{at}") : std::string::npos;
    const std::string name =
        blank == std::string::npos ? annal.name : std::string(annal.name).replace(blank, 4, at);
    return content.text(key_of(soul, annal), {{"who", soul != nullptr ? soul->name : ""},
                                              {"name", name},
                                              {"thing", lower_case(annal.name)},
                                              {"other", annal.other},
                                              {"killer", soul != nullptr ? soul->killer : ""},
                                              {"at", at},
                                              {"amount", fmt::format("{:.0f}", annal.amount)}});
}

} // namespace ochre
