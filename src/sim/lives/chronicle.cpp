#include "sim/lives/chronicle.hpp"

#include "sim/things/stores.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

constexpr double kcal_a_day = 2300;

/// At winter's end, if it has cost lives or most of the band's fat.
void judge_winter(World& world) {
    const Chronicle& chronicle = world.chronicle;
    const Turns from = world.now - 100 * one_day;
    const auto lost = std::ranges::count_if(chronicle.souls, [&](const Soul& soul) {
        return soul.died != never && soul.died > from &&
               (soul.cause == Cause::cold || soul.cause == Cause::hunger);
    });
    const bool lean = std::ranges::any_of(chronicle.tallies, [&](const Tally& tally) {
        return tally.turn > from && tally.fat_kg < 0.8 * world.species_of(world.player.body).fat_kg;
    });
    if (lost > 0 || lean) {
        record(world, {.what = Happening::hard_winter, .amount = static_cast<double>(lost)});
    }
}

} // namespace

void record(World& world, Annal annal) {
    annal.turn = world.now;
    world.chronicle.annals.push_back(std::move(annal));
}

void record_kill(World& world, EntityId hunter, const Species& species) {
    const bool great = species.mass_kg >= 150 || (species.hunts() && species.mass_kg >= 30);
    if (great && std::ranges::none_of(world.chronicle.annals, [&](const Annal& annal) {
            return annal.what == Happening::great_hunt && annal.name == species.name &&
                   world.now - annal.turn < 10 * one_year;
        })) {
        record(world, {.what = Happening::great_hunt,
                       .who = world.people[hunter].life.soul,
                       .name = species.name});
    }
}

int count_members(const State& state) {
    return static_cast<int>(std::ranges::count(state.chronicle.souls, never, &Soul::died));
}

std::vector<std::string> names_of_living(const Chronicle& chronicle) {
    std::vector<std::string> names;
    for (const Soul& soul : chronicle.souls) {
        if (soul.died == never) {
            names.push_back(soul.name);
        }
    }
    return names;
}

void take_tally(World& world) {
    constexpr std::size_t most_tallies = 600;
    Tally tally{world.now, count_members(world)};
    double people = 0;
    const auto count_food = [&](const Lots& lots) {
        for (const Lot& lot : lots) {
            tally.food_days += lot.count * world.content[lot.item].kcal / kcal_a_day;
        }
    };
    for (const auto& [id, person] : world.people) {
        if (world.is_member(id)) {
            count_food(person.carried);
            tally.fat_kg += person.physique.fat_kg;
            ++people;
        }
    }
    for (const auto& row : world.stores) {
        count_food(row.component.lots);
    }
    tally.food_days /= std::max(1.0, people);
    tally.fat_kg /= std::max(1.0, people);
    std::vector<Tally>& tallies = world.chronicle.tallies;
    if (tallies.size() == most_tallies) {
        std::size_t i = 0;
        std::erase_if(tallies, [&](const Tally& /*old*/) { return i++ % 2 == 1; });
    }
    tallies.push_back(tally);
    if (date_of(world.now).day <= 10 && tallies.size() > 1) {
        judge_winter(world);
    }
}

std::string annal_text(const Content& content, const Chronicle& chronicle, const Annal& annal) {
    const Soul* soul = annal.who != no_soul ? &chronicle.souls.at(annal.who) : nullptr;
    const std::string who = soul != nullptr ? soul->name : "";
    const std::string death =
        soul != nullptr
            ? content.text("death." + std::string(name_of(soul->cause)), {{"name", who}})
            : "";
    return content.text("annal." + std::string(name_of(annal.what)),
                        {{"who", who},
                         {"name", annal.name},
                         {"death", death},
                         {"amount", fmt::format("{:.0f}", annal.amount)}});
}

std::string soul_text(const Content& content, const Chronicle& chronicle, SoulIndex index,
                      Turns now) {
    const Soul& soul = chronicle.souls.at(index);
    const Turns last = std::clamp(soul.died, Turns{}, now);
    std::string text = content.text(soul.died == never ? "chronicle.living" : "chronicle.dead",
                                    {{"age", std::to_string((last - soul.born) / one_year)},
                                     {"year", std::to_string(date_of(last).year)}});
    for (const auto& [key, kin] :
         {std::pair{"chronicle.mate", soul.mate}, {"chronicle.father", soul.father}}) {
        text += kin != no_soul ? content.text(key, {{"name", chronicle.souls.at(kin).name}}) : "";
    }
    return text;
}

std::vector<Descent> family_tree(const Chronicle& chronicle) {
    std::vector<Descent> rows;
    std::vector<Descent> waiting{{no_soul, -1}};
    while (!waiting.empty()) {
        const Descent parent = waiting.back();
        waiting.pop_back();
        if (parent.soul != no_soul) {
            rows.push_back(parent);
        }
        for (auto i = static_cast<SoulIndex>(chronicle.souls.size()); i-- > 0;) {
            if (chronicle.souls[i].mother == parent.soul) {
                waiting.push_back({i, parent.depth + 1});
            }
        }
    }
    return rows;
}

std::vector<Series> charts_of(const Chronicle& chronicle) {
    const auto chart = [&](std::string_view key, auto Tally::*measure) {
        Series series{key, 1};
        for (const Tally& tally : chronicle.tallies) {
            series.most = std::max(series.most, 1.0 * (tally.*measure));
        }
        for (const Tally& tally : chronicle.tallies) {
            const Turns first = chronicle.tallies.front().turn;
            series.points.push_back(
                {ratio(tally.turn - first,
                       std::max(one_day, chronicle.tallies.back().turn - first)),
                 tally.*measure / series.most});
        }
        return series;
    };
    return {chart("chronicle.alive", &Tally::alive), chart("chronicle.food", &Tally::food_days),
            chart("chronicle.fat", &Tally::fat_kg)};
}

std::string series_text(const Content& content, const Series& series) {
    return content.text(series.key, {{"most", fmt::format("{:.3g}", series.most)}});
}

} // namespace ochre
