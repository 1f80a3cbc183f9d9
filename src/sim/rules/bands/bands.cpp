#include "sim/rules/bands/bands.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/sites.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/lives/lives.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/rules/things/stores.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

constexpr double known_within_m = 3 * region_m;
constexpr double people_within_m = 900;
constexpr double folds_beyond_m = 1500;

double to_nearest_member(const World& world, Vec2 place) {
    double nearest = 1e9;
    for (const auto& row : world.people) {
        nearest = world.is_member(row.id)
                      ? std::min(nearest, distance(world.place_of(row.id), place))
                      : nearest;
    }
    return nearest;
}

/// At the region's cave, if it has one, or else by its water.
std::optional<Vec2> site_in(const World& world, Cell region, Dice& dice) {
    const Vec2 point = centre_of(region, region_m) + dice.within(0.4 * region_m);
    const Cave* cave =
        is_on_continent(at_height(point, 0)) ? world.land.caves().in(region) : nullptr;
    const bool takes_cave = cave != nullptr && !world.chart.is_home(region) && dice.chance(0.4);
    const std::optional<Vec2> site = takes_cave
                                         ? cave->mouth() + unit(cave->mouth() - cave->centre) * 14
                                         : camp_site_near(world.land.terrain(), point);
    return site && distance(*site, world.camp) > world.balance.bands.berth_m &&
                   world.land.biome_at(*site).mean_c > -12
               ? site
               : std::nullopt;
}

void draw_from_seed(World& world) {
    each_cell_near(world.place_of(world.player.body), known_within_m, region_m, [&](Cell region) {
        if (!world.peopled.try_emplace(region).second) {
            return;
        }
        Dice dice(world.setting.terrain.seed, "bands", region.x, region.z);
        if (const std::optional<Vec2> site = dice.chance(world.balance.bands.regions_peopled)
                                                 ? site_in(world, region, dice)
                                                 : std::nullopt) {
            const int count = dice.whole(world.balance.bands.fewest, world.balance.bands.most);
            world.bands[add_band(world, *site, count, dice)].origin = region;
        }
    });
}

void remove_band(World& world, EntityId id) {
    world.ledger.debit_all(world.bands[id].goods);
    world.remove(id);
}

/// One that was never met, and is far behind, is left to the seed again.
void forget_far_bands(World& world) {
    const auto is_far = [&](Cell region) {
        return distance(centre_of(region, region_m), world.place_of(world.player.body)) >
               3 * known_within_m;
    };
    for (const EntityId id : world.bands.ids_where([&](const OtherBand& band) {
             return band.presence == Presence::away && !band.met && is_far(band.origin);
         })) {
        remove_band(world, id);
    }
    std::erase_if(world.peopled, [&](const auto& entry) {
        return is_far(entry.first) && std::ranges::none_of(world.bands, [&](const auto& row) {
                   return row.component.origin == entry.first;
               });
    });
}

std::optional<Vec2> site_next_to(const World& world, Vec2 camp, Dice& dice) {
    return site_in(world, cell_of(camp + dice.within(1.2 * region_m), region_m), dice);
}

void split(World& world, EntityId id, Dice& dice) {
    const std::optional<Vec2> site = site_next_to(world, world.bands[id].camp, dice);
    if (!site) {
        return;
    }
    const EntityId half = add_band(world, *site, world.bands[id].count / 2, dice);
    OtherBand& old = world.bands[id];
    OtherBand& young = world.bands[half];
    old.count -= young.count;
    young.origin = old.origin;
    young.regard = old.regard;
    world.report(id, event::BandSplit{half, old.name});
}

void live_far_off(World& world, EntityId id) {
    OtherBand& band = world.bands[id];
    Dice dice = world.dice(id, "band");
    const double count = band.count;
    band.spent += count / world.balance.bands.land_lasts_days;
    if (dice.chance(count * world.balance.bands.kills_a_day)) {
        if (const int game =
                count_wild(world, band.camp, world.balance.bands.hunts_within_m, game_in(world));
            game > 0) {
            take_wild(world, band.camp, world.balance.bands.hunts_within_m, game_in(world),
                      dice.whole(0, game - 1));
        }
    }
    band.count += (dice.chance(count * world.balance.bands.births_a_year / 365) ? 1 : 0);
    band.count -= (dice.chance(count * world.balance.bands.deaths_a_year / 365) ? 1 : 0);
    if (const std::optional<Vec2> site =
            band.spent >= 1 ? site_next_to(world, band.camp, dice) : std::nullopt) {
        band.camp = *site;
        band.spent = 0;
        restock(world, band, dice);
    }
    band.spent = std::min(band.spent, 1.0);
    if (band.count >= world.balance.bands.splits_at) {
        split(world, id, dice);
    }
}

void watch_caves(World& world) {
    for (auto& [region, lived_in] : world.chart.lived_in) {
        const Cave* cave = world.land.caves().in(region);
        if (cave == nullptr || !world.chart.is_home(region)) {
            continue;
        }
        lived_in = to_nearest_member(world, cave->mouth()) < 2000 ? world.now : lived_in;
        const auto taker = std::ranges::find_if(world.bands, [&](const auto& row) {
            return row.component.presence == Presence::away && !row.component.allied &&
                   distance(row.component.camp, cave->mouth()) < known_within_m;
        });
        if (world.now > lived_in + world.balance.bands.cave_left && taker != world.bands.end() &&
            world.dice(taker->id, "cave").chance(world.balance.bands.takes_cave_a_day)) {
            taker->component.camp = cave->mouth() + unit(cave->mouth() - cave->centre) * 14;
            taker->component.spent = 0;
            world.chart.caves[region] = false;
            world.report(taker->id, event::CaveTaken{taker->component.name});
        }
    }
}

} // namespace

EntityId add_band(World& world, Vec2 camp, int count, Dice dice) {
    const std::vector<std::string>& known = world.life_course().bands;
    const EntityId id = world.entities.create();
    OtherBand band{.name = known.empty() ? "?" : known[dice.bits() % known.size()],
                   .origin = cell_of(camp, region_m),
                   .key = dice.bits(),
                   .camp = camp,
                   .count = count,
                   .spent = dice.between(0, 0.6),
                   .regard = std::clamp(dice.between(world.balance.bands.least_regard,
                                                     world.balance.bands.most_regard) +
                                            world.difficulty().regard,
                                        -100.0, 100.0)};
    restock(world, band, dice);
    world.bands.add(id, std::move(band));
    return id;
}

void unfold_band(World& world, EntityId band, Presence presence, Vec2 place, int count) {
    const Content& content = world.content;
    const SpeciesId species = world.creatures[world.player.body].species;
    std::vector<EntityId> present;
    for (const StructureId structure :
         presence == Presence::home ? world.life_course().camp : std::vector<StructureId>()) {
        if (const std::optional<Vec2> site = site_near(world, place, structure)) {
            present.push_back(add_built(world, structure, at_height(*site, -1e4)));
        }
    }
    // The same people are met each time, for some years.
    Dice dice(world.bands[band].key, "people", world.now / (8 * one_year));
    std::vector<std::string> taken = names_of_living(world.chronicle);
    for (Founder& founder : roll_founders(content, world.life_course(), count, dice)) {
        // Any of them may come to live with the band, so none bears a member's name.
        if (std::ranges::count(taken, founder.name) > 0) {
            Dice naming(world.bands[band].key, "name", hash_text(founder.name));
            founder.name = roll_name(world.life_course(), founder.nature.female, taken, naming);
        }
        taken.push_back(founder.name);
        founder.age_y = present.size() % 4 == 3 && presence == Presence::home ? founder.age_y / 3
                                                                              : founder.age_y;
        const EntityId id = add_person(
            world, species,
            clear_of_solids(world.land, kept_on_continent(place + dice.within(7)), -1e9, 0.4),
            founder, band);
        for (const ItemId item : content.recipes.kept) {
            give(content, world.people[id], {item, content[item].keep});
            world.ledger.credit(Stack{item, content[item].keep});
        }
        present.push_back(id);
    }
    world.bands[band].present = std::move(present);
    world.bands[band].presence = presence;
}

void fold_band(World& world, EntityId band) {
    for (const EntityId id : std::exchange(world.bands[band].present, {})) {
        if (world.people.has(id)) {
            world.bands[band].count -= world.is_alive(id) ? 0 : 1;
            world.ledger.debit_all(world.people[id].carried);
            remove_person(world, id);
        } else if (world.built.has(id)) {
            spill_store(world, id);
            world.remove(id);
        }
    }
    world.bands[band].presence = Presence::away;
    if (world.bands[band].count < 2) {
        remove_band(world, band);
    }
}

void survey_bands(World& world) {
    for (const EntityId id : world.bands.ids_where([](const OtherBand& /*any*/) { return true; })) {
        const OtherBand& band = world.bands[id];
        const double apart = to_nearest_member(world, band.camp);
        if (band.presence == Presence::away && apart < people_within_m) {
            unfold_band(world, id, Presence::home, band.camp, band.count);
            meet(world, id);
        } else if (band.presence == Presence::home
                       ? apart > folds_beyond_m
                       : band.presence != Presence::away && world.now >= band.leaves_at) {
            fold_band(world, id);
        }
    }
}

void tend_bands(World& world) {
    if (!world.setting.biome && !world.life_course().bands.empty()) {
        draw_from_seed(world);
        forget_far_bands(world);
    }
    for (const EntityId id : world.bands.ids_where(
             [](const OtherBand& band) { return band.presence == Presence::away; })) {
        live_far_off(world, id);
        if (world.bands[id].count < 2) {
            remove_band(world, id);
        }
    }
    for (auto& row : world.bands) {
        remember(world, row.component);
    }
    watch_caves(world);
}

} // namespace ochre
