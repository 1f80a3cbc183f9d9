#include "sim/rules/bands/bands.hpp"

#include "sim/queries/grounds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/sites.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/ecology/ranges.hpp"
#include "sim/rules/lives/lives.hpp"
#include "sim/rules/lives/membership.hpp"

namespace ochre {
namespace {

Vec2 camp_outside(const Cave& cave) {
    constexpr double from_mouth_m = 14;
    return cave.mouth() + unit(cave.mouth() - cave.centre) * from_mouth_m;
}

constexpr double known_within_m = 3 * region_m;

bool gives_berth(const World& world, Vec2 site) {
    return std::ranges::all_of(played_bands(world), [&](EntityId band) {
        return distance(site, world.bands[band].camp) > world.balance.bands.berth_m;
    });
}

/// At the region's cave, if it has one, or else by its water.
std::optional<Vec2> site_in(const World& world, Cell region, Dice& dice) {
    const Vec2 point = centre_of(region, region_m) + dice.within(0.4 * region_m);
    const Cave* cave =
        is_on_continent(at_height(point, 0)) ? world.land.caves().in(region) : nullptr;
    const bool takes_cave = cave != nullptr && !is_anyones_home(world, region) && dice.chance(0.4);
    const std::optional<Vec2> site =
        takes_cave ? camp_outside(*cave) : camp_site_near(world.land.terrain(), point);
    return site && gives_berth(world, *site) && world.land.biome_at(*site).mean_c > -12
               ? site
               : std::nullopt;
}

/// One that was never met, and is far behind, is left to the seed again.
void forget_far_bands(World& world, const std::vector<Vec2>& places) {
    const auto is_far = [&](Cell region) {
        return std::ranges::all_of(places, [&](Vec2 place) {
            return distance(centre_of(region, region_m), place) > 3 * known_within_m;
        });
    };
    for (const EntityId id : world.bands.ids_where([&](const Band& band) {
             return band.presence == Presence::away && band.relations.empty() &&
                    is_far(band.origin);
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

/// Takes them out of the band's list, if they are on it, and frees any mate.
std::optional<Absentee> take_absentee(Band& band, SoulIndex soul) {
    const Absentee* known = band.absentee(soul);
    if (known == nullptr) {
        return std::nullopt;
    }
    Absentee taken = *known;
    band.absent.erase(band.absent.begin() + (known - band.absent.data()));
    for (Absentee& other : band.absent) {
        other.person.life.mate =
            other.person.life.mate == taken.id ? EntityId{} : other.person.life.mate;
    }
    return taken;
}

void give_up(World& world, const Absentee& absentee) {
    world.ledger.debit_all(absentee.person.carried);
    world.entities.release(absentee.id);
}

/// One who is out of the world dies.
void lose_far_off(World& world, EntityId band, SoulIndex soul, Cause cause) {
    Band& own = world.bands[band];
    own.chronicle.souls.at(soul).died = world.now;
    own.chronicle.souls.at(soul).cause = cause;
    if (const std::optional<Absentee> absentee = take_absentee(own, soul)) {
        give_up(world, *absentee);
    }
    if (own.missing && own.missing->soul == soul) {
        own.missing.reset();
    }
}

/// Every second member goes.
void split(World& world, EntityId id, Dice& dice) {
    const std::optional<Vec2> site = site_next_to(world, world.bands[id].camp, dice);
    if (!site) {
        return;
    }
    const EntityId half = add_band(world, *site, 0, dice);
    Band& old = world.bands[id];
    Band& young = world.bands[half];
    bool goes = true;
    for (SoulIndex index = 0; index < std::ssize(old.chronicle.souls); ++index) {
        Soul& soul = old.chronicle.souls[index];
        goes = goes != soul.is_member();
        if (!goes || !soul.is_member()) {
            continue;
        }
        young.chronicle.souls.push_back(
            {.name = soul.name, .nature = soul.nature, .born = soul.born});
        soul.left = world.now;
        if (std::optional<Absentee> absentee = take_absentee(old, index)) {
            Life& life = absentee->person.life;
            life = {.nature = life.nature,
                    .born = life.born,
                    .soul = static_cast<SoulIndex>(young.chronicle.souls.size() - 1),
                    .bonds = life.bonds};
            absentee->person.band = half;
            young.absent.push_back(*absentee);
        }
    }
    young.origin = old.origin;
    young.first_regard = old.first_regard;
    for (const auto& [other, relation] : old.relations) {
        young.relate_to(other).regard = relation.regard;
    }
    world.report(id, event::BandSplit{half, old.name}, id);
}

/// A living member, with odds in proportion to `weight(soul, age)`; or none.
SoulIndex draw_soul(const World& world, const Band& band, Dice& dice, const auto& weight) {
    const std::vector<Soul>& souls = band.chronicle.souls;
    SoulIndex drawn = no_soul;
    double total = 0;
    for (SoulIndex index = 0; index < std::ssize(souls); ++index) {
        const Soul& soul = souls[index];
        const double own =
            soul.is_member() ? weight(soul, ratio(world.now - soul.born, one_year)) : 0;
        total += own;
        drawn = own > 0 && dice.chance(own / total) ? index : drawn;
    }
    return drawn;
}

void bear_far_off(const World& world, Band& band, Dice& dice) {
    const LifeCourse& life = world.life_course();
    const auto parent = [&](bool female) {
        return draw_soul(world, band, dice, [&](const Soul& soul, double age) {
            return soul.nature.female == female && age >= life.fertile_from_y &&
                           (!female || age < life.fertile_to_y)
                       ? 1.0
                       : 0.0;
        });
    };
    const SoulIndex mother = parent(true);
    const SoulIndex father = parent(false);
    if (mother != no_soul && father != no_soul) {
        band.chronicle.souls.push_back(newborn(world, band.chronicle, mother, father, dice));
    }
}

void die_far_off(World& world, EntityId id, Dice& dice) {
    const SoulIndex index =
        draw_soul(world, world.bands[id], dice, [&](const Soul& /*soul*/, double age) {
            return 1e-6 + yearly_hazard(world.life_course().hazard, age);
        });
    lose_far_off(world, id, index, Cause::illness);
}

/// Near a ground of its people's, whose season is about to begin. They leave the spot itself to
/// whoever has asked for it, unless they have asked for help there.
std::optional<Vec2> next_on_round(const World& world, EntityId id, Dice& dice) {
    constexpr int sets_out_days = 4;
    const Band& band = world.bands[id];
    const People* people = people_of(world, id);
    for (const auto& entry : band.relations) {
        const Plea& plea = entry.second.plea;
        if (plea.kind == PleaKind::drive && distance(plea.place, band.camp) > 2500 &&
            days_until_season(world.content[plea.ground.plenty], world.now) <= sets_out_days) {
            return camp_site_near(world.land.terrain(),
                                  plea.place + heading(dice.between(0, full_turn)) * 1800);
        }
    }
    Nearest<std::optional<Vec2>> nearest{1000 * world.balance.gatherings.ranges_km};
    for (const PlentyId each : people != nullptr ? people->follows : std::vector<PlentyId>()) {
        const Plenty& plenty = world.content[each];
        if (plenty.is_lasting() ? dice.chance(1.0 / 365)
                                : days_until_season(plenty, world.now) == sets_out_days) {
            each_ground_near(world, plenty, centre_of(band.origin, region_m), nearest.distance_m,
                             [&](const GroundKey& /*key*/, const Ground& ground) {
                                 nearest.offer(ground.camp, distance(ground.camp, band.camp));
                             });
        }
    }
    const std::optional<Vec2> site =
        nearest.found ? camp_site_near(world.land.terrain(),
                                       *nearest.found + heading(dice.between(0, full_turn)) * 5500)
                      : std::nullopt;
    return site && distance(*site, *nearest.found) > 4000 && gives_berth(world, *site)
               ? site
               : std::nullopt;
}

/// Only a band that is known has troubles that anyone could hear of.
void meet_with_trouble(World& world, EntityId id, Dice& dice) {
    const Balance::Gatherings& odds = world.balance.gatherings;
    Band& band = world.bands[id];
    if (band.missing && world.now >= band.missing->dies_at) {
        lose_far_off(world, id, band.missing->soul, Cause::wounds);
    } else if (!band.missing && dice.chance(odds.loses_hunter_a_day)) {
        const SoulIndex hunter = draw_soul(world, band, dice, [&](const Soul& soul, double age) {
            return !soul.nature.female && age >= world.life_course().grown_y ? 1.0 : 0.0;
        });
        const std::optional<Vec2> place = camp_site_near(
            world.land.terrain(), band.camp + heading(dice.between(0, full_turn)) * 3000);
        if (hunter != no_soul && place && distance(*place, band.camp) > 2000) {
            band.missing = {hunter, *place, world.now + span_of(odds.request_days, one_day)};
        }
    }
    if (const EntityId other =
            dice.chance(odds.feuds_a_day) ? nearest_band(world, id, 40'000).found : EntityId{}) {
        band.relate_to(other).regard = -100;
        world.bands[other].relate_to(id).regard = -100;
    }
}

void live_far_off(World& world, EntityId id) {
    Band& band = world.bands[id];
    Dice dice = world.dice(id, "band");
    const double count = band.count();
    band.spent += count / world.balance.bands.land_lasts_days;
    if (dice.chance(count * world.balance.bands.kills_a_day)) {
        if (const int game =
                count_wild(world, band.camp, world.balance.bands.hunts_within_m, game_in(world));
            game > 0) {
            take_wild(world, band.camp, world.balance.bands.hunts_within_m, game_in(world),
                      dice.whole(0, game - 1));
        }
    }
    if (dice.chance(count * world.balance.bands.births_a_year / 365)) {
        bear_far_off(world, band, dice);
    }
    if (dice.chance(count * world.balance.bands.deaths_a_year / 365)) {
        die_far_off(world, id, dice);
    }
    if (std::ranges::any_of(band.relations, [](const auto& entry) { return entry.second.met; })) {
        meet_with_trouble(world, id, dice);
    }
    if (const std::optional<Vec2> site = band.spent >= 1 ? site_next_to(world, band.camp, dice)
                                                         : next_on_round(world, id, dice)) {
        move_far_camp(world, id, *site);
    }
    band.spent = std::min(band.spent, 1.0);
    if (band.count() >= world.balance.bands.splits_at && !band.missing) {
        split(world, id, dice);
    }
}

void watch_caves(World& world, EntityId owner) {
    Chart& chart = world.bands[owner].chart;
    for (auto& [region, lived_in] : chart.lived_in) {
        const Cave* cave = world.land.caves().in(region);
        if (cave == nullptr || !chart.is_home(region)) {
            continue;
        }
        lived_in = nearest_person(world, cave->mouth(), 2000, owner).found ? world.now : lived_in;
        const auto taker = std::ranges::find_if(world.bands, [&](const auto& row) {
            return row.component.presence == Presence::away && !row.component.camp_before &&
                   !row.component.relation_to(owner).allied &&
                   distance(row.component.camp, cave->mouth()) < known_within_m;
        });
        if (world.now <= lived_in + world.balance.bands.cave_left || taker == world.bands.end()) {
            continue;
        }
        if (Dice dice = world.dice(taker->id, "cave");
            dice.chance(world.balance.bands.takes_cave_a_day)) {
            move_far_camp(world, taker->id, camp_outside(*cave));
            chart.caves[region] = false;
            world.report(taker->id, event::CaveTaken{taker->component.name}, owner);
        }
    }
}

} // namespace

EntityId found_band(World& world, Vec2 camp, Dice& dice) {
    const std::vector<std::string>& known = world.life_course().bands;
    const Balance::Bands& bands = world.balance.bands;
    const EntityId id = world.entities.create();
    // Neighbours don't share a name while there is one to spare.
    std::size_t name = dice.bits() % 1024;
    const auto is_taken = [&](const auto& row) {
        return row.component.name == known[name % known.size()];
    };
    for (std::size_t left = known.size(); left > 1 && std::ranges::any_of(world.bands, is_taken);
         --left) {
        ++name;
    }
    Band& band = world.bands.add(id, {.name = known.empty() ? "?" : known[name % known.size()],
                                      .camp = camp,
                                      .origin = cell_of(camp, region_m)});
    band.key = dice.bits();
    band.first_regard =
        std::clamp(dice.between(bands.least_regard, bands.most_regard) + world.difficulty().regard,
                   -100.0, 100.0);
    band.policy.camped_at = world.now;
    return id;
}

EntityId add_band(World& world, Vec2 camp, int count, Dice dice) {
    // Any of them may come to live with a played band, so none bears a name of theirs.
    std::vector<std::string> taken;
    for (const EntityId played : played_bands(world)) {
        std::ranges::copy(names_of_living(world.bands[played].chronicle),
                          std::back_inserter(taken));
    }
    const EntityId id = found_band(world, camp, dice);
    for (const Founder& founder : roll_band(world.content, world.life_course(), count, taken,
                                            Dice(world.bands[id].key, "people"))) {
        add_soul(world, id, founder, 1);
    }
    Band& band = world.bands[id];
    band.presence = Presence::away;
    band.pitched = false;
    band.spent = dice.between(0, 0.6);
    if (const People* people = people_of(world, id)) {
        band.first_regard = std::clamp(band.first_regard + people->regard, -100.0, 100.0);
    }
    restock(world, id, dice);
    return id;
}

void remove_band(World& world, EntityId band) {
    const Band& gone = world.bands[band];
    world.ledger.debit_all(gone.goods);
    for (const Absentee& absentee : gone.absent) {
        give_up(world, absentee);
    }
    for (const StructureOutline& kept : gone.folded) {
        world.ledger.debit_all(kept.store.lots);
    }
    world.remove(band);
    for (auto& row : world.bands) {
        row.component.relations.erase(band);
        for (auto& entry : row.component.relations) {
            Plea& plea = entry.second.plea;
            plea = plea.other == band ? Plea{} : plea;
        }
    }
}

void draw_bands_near(World& world, Vec2 place, double within_m) {
    each_cell_near(place, within_m, region_m, [&](Cell region) {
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

void move_far_camp(World& world, EntityId id, Vec2 site) {
    Band& band = world.bands[id];
    for (const StructureOutline& kept : std::exchange(band.folded, {})) {
        for (const Lot& lot : kept.store.lots) {
            add_to(band.goods, lot);
        }
    }
    band.camp = site;
    band.pitched = false;
    band.spent = 0;
    Dice dice = world.dice(id, "wares");
    restock(world, id, dice);
}

void give_neighbours(World& world, EntityId band) {
    constexpr double within_m = 16'000;
    const Vec2 camp = world.bands[band].camp;
    Dice dice(world.setting.terrain.seed, "neighbours");
    for (int tries = 0;
         tries < 20 && !world.setting.is_flat() && !world.life_course().bands.empty() &&
         world.balance.bands.regions_peopled > 0 && !nearest_band(world, band, within_m).found;
         ++tries) {
        const Cell region =
            cell_of(camp + heading(dice.between(0, full_turn)) * (0.7 * within_m), region_m);
        if (const std::optional<Vec2> site = site_in(world, region, dice);
            site && distance(*site, camp) < within_m) {
            add_band(world, *site, dice.whole(world.balance.bands.fewest, world.balance.bands.most),
                     dice);
        }
    }
}

void tend_bands(World& world) {
    if (!world.setting.is_flat() && !world.life_course().bands.empty()) {
        std::vector<Vec2> places;
        for (const EntityId band : played_bands(world)) {
            for (const EntityId id : world.bands[band].members) {
                places.push_back(world.place_of(id));
            }
        }
        for (const Vec2 place : places) {
            draw_bands_near(world, place, known_within_m);
        }
        forget_far_bands(world, places);
    }
    for (const EntityId id : world.bands.ids_where([](const Band& band) {
             return band.presence == Presence::away && !band.camp_before;
         })) {
        live_far_off(world, id);
        if (world.bands[id].count() < 2) {
            remove_band(world, id);
        }
    }
    for (auto& row : world.bands) {
        fade_relations(world, row.component);
    }
    for (const EntityId band : played_bands(world)) {
        watch_caves(world, band);
    }
}

} // namespace ochre
