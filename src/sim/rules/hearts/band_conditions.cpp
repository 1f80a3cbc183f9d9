#include "sim/rules/hearts/band_conditions.hpp"

#include "core/season.hpp"
#include "core/text.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/scarcity.hpp"
#include "sim/queries/sights.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/queries/wording.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

constexpr int soon_days = 40;

void add_sky(Particulars& to, const World& world, Vec2 place) {
    using enum Condition;
    const Date date = date_of(world.now);
    const Season season = season_on(date.day);
    const auto is_dark_in = [&](Turns span) { return is_dark(world.now + span, place); };
    const bool dusk =
        date.hour >= 12 && is_dark_in(2 * one_hour) && !is_dark_in(Turns{} - 2 * one_hour);
    to.set(morning, date.hour < 11 && !is_dark_in({}));
    to.set(evening, dusk);
    to.set(night, is_dark_in({}));
    to.set(spring, season == Season::spring);
    to.set(summer, season == Season::summer);
    to.set(autumn, season == Season::autumn);
    to.set(winter, season == Season::winter);

    const Weather weather = weather_at(world, at_height(place, world.land.terrain().ground(place)));
    to.set(fair,
           weather.cloud < 0.45 && weather.fog < 0.1 && weather.fall_mm_h == 0 && !is_dark_in({}));
    to.set(rain, weather.rain_mm_h() > 0.2);
    to.set(snowing, weather.is_snowing());
    to.set(snow_lies, world.frost_at(place).snow_m > 0.05);
    to.set(frost, weather.temperature_c < -1);
    to.set(hot, weather.temperature_c > 22);
    to.set(windy, length(weather.wind_m_s) > 8);
    to.set(fog, weather.fog > 0.4);
    to.set(thunder, weather.thunder > 0.4);
    to.set(at_gathering, is_at_gathering(world, place));
}

void add_stores(Particulars& to, const World& world, EntityId band) {
    using enum Condition;
    const Outlook outlook = outlook_of(world, band);
    const double days = outlook.food_days;
    const bool frost_is_due = outlook.frost_days > 20 && outlook.frost_in_days <= 45;
    to.set(no_food, days < 2);
    to.set(stores_low, days >= 2 && days < 10);
    to.set(stores_full, days > 40);
    to.set(meat_lean, days >= 1 && outlook.lean > 0.6);
    to.set(food_spoiling, days >= 1 && outlook.spoils > 0.2);
    to.set(fuel_low, outlook.fuel_nights < 1);
    to.set(frost_near, frost_is_due && outlook.frost_in_days > 0);
    to.set(winter_short, frost_is_due && days < outlook.frost_days / 2.0);
    to.blanks.push_back({"food", days_text(world.content, days)});
}

void add_camp(Particulars& to, const World& world, const Band& band) {
    using enum Condition;
    const bool moving = band.journey.moves_camp();
    const Turns stay = world.now - band.policy.camped_at;
    const Turns leader_died = band.chronicle.leader_died;
    to.set(marching, moving);
    to.set(new_camp, !moving && stay < 3 * one_day);
    to.set(long_camp, !moving && stay > 25 * one_day);
    to.set(land_spent,
           game_keeps_off_m(world, band.camp) > 0.8 * world.balance.council.game_gone_m);
    to.set(in_cave, world.land.caves().over(band.camp) != nullptr);
    to.set(laying_in, band.council.holds(Course::lay_in, world.now));
    to.set(rationing, band.council.holds(Course::ration, world.now));
    to.set(small_band, band.count() <= 4);
    to.set(large_band, band.count() >= 12);
    to.set(leader_lost, leader_died != never && world.now < leader_died + 20 * one_day);
    const std::string name = place_name(band.chronicle, band.camp);
    to.blanks.push_back({"camp", name.empty() ? world.content.text("wording.this_camp") : name});
}

void add_animals(Particulars& to, const World& world, const Chart& chart, Vec2 here) {
    const Content& content = world.content;
    const auto latest = std::ranges::max_element(chart.game, {}, &GameSeen::when);
    if (latest != chart.game.end() && world.now < latest->when + one_day) {
        to.fill(Condition::game_seen,
                {{"game", lower_case(content[latest->species].name)},
                 {"game_way", way_text(content, latest->place - here)},
                 {"game_far", far_text(content, distance(latest->place, here))}});
    }
    const auto danger = std::ranges::find_if(
        chart.dangers, [&](const Danger& each) { return distance(each.place, here) < 3000; });
    if (danger != chart.dangers.end()) {
        to.fill(Condition::beast_near, {{"beast", lower_case(content[danger->species].name)},
                                        {"beast_way", way_text(content, danger->place - here)}});
    }
}

void add_plenty(Particulars& to, const World& world, EntityId id) {
    const Content& content = world.content;
    const Band& band = world.bands[id];
    Nearest<const std::pair<const GroundKey, KnownGround>*> coming{
        1000 * world.balance.council.furthest_km};
    for (const auto& known : band.chart.grounds) {
        const int days = days_until_season(content[known.first.plenty], world.now);
        if (const double apart = distance(known.second.place, band.camp);
            days > 0 && days <= soon_days && apart > 1000) {
            coming.offer(&known, apart);
        }
    }
    if (coming.found != nullptr) {
        const Plenty& plenty = content[coming.found->first.plenty];
        to.fill(Condition::plenty_coming,
                {{"plenty", lower_case(plenty.name)},
                 {"plenty_way", way_text(content, coming.found->second.place - band.camp)},
                 {"plenty_far", far_text(content, coming.distance_m)},
                 {"plenty_in", days_text(content, days_until_season(plenty, world.now))}});
    }
    if (const std::optional<GroundKey> here = ground_at_camp(world, band)) {
        to.fill(Condition::plenty_here, {{"harvest", lower_case(content[here->plenty].name)}});
    }
    const auto cache = std::ranges::find_if(band.chart.camps, [&](const OldCamp& old) {
        return distance(old.place, band.camp) > place_covers_m &&
               cached_kcal(world, id, old.place) > 20'000;
    });
    if (cache != band.chart.camps.end()) {
        const std::string name = place_name(band.chronicle, cache->place);
        to.fill(Condition::food_cached,
                {{"cache", name.empty() ? content.text("wording.old_camp") : name},
                 {"cache_way", way_text(content, cache->place - band.camp)}});
    }
}

void add_neighbours(Particulars& to, const World& world, EntityId id) {
    const Content& content = world.content;
    const Vec2 camp = world.bands[id].camp;
    if (const EntityId other = nearest_band(world, id, 30'000).found) {
        const Band& band = world.bands[other];
        to.fill(Condition::neighbours,
                {{"band", band.name}, {"band_way", way_text(content, band.usual_camp() - camp)}});
    }
    const int days = days_until_gathering(world);
    if (const auto place =
            days > 0 && days <= soon_days ? gathering_place(world, camp) : std::nullopt;
        place && distance(place->camp, camp) > 1000) {
        to.fill(Condition::gathering_near,
                {{"gathering_way", way_text(content, place->camp - camp)},
                 {"gathering_far", far_text(content, distance(place->camp, camp))},
                 {"gathering_in", days_text(content, days)}});
    }
}

void add_sights(Particulars& to, const World& world, const Band& band, Vec2 here) {
    constexpr double talked_of_m = 6000;
    if (const std::optional<Sight> sight = unvisited_sight(world, band, here, talked_of_m)) {
        const Vec2 way = sight->site.centre - here;
        to.fill(Condition::landmark_near, {{"sight", lower_case(sight->kind->name)},
                                           {"sight_way", way_text(world.content, way)},
                                           {"sight_far", far_text(world.content, length(way))}});
    }
    for (const Sight& sight : sights_near(world, band, here, landmark_reach_m)) {
        to.fill(Condition::at_landmark, {{"landmark", name_of_sight(band, sight)}});
    }
}

void add_thoughts(Particulars& to, const World& world, const Band& band, Vec2 here) {
    const auto idea = std::ranges::find_if(band.insights, [&](const auto& entry) {
        return 2 * entry.second.days >= world.content[entry.first].days &&
               !world.content[entry.first].hint.empty();
    });
    if (idea != band.insights.end()) {
        to.fill(Condition::idea_near, {{"idea", world.content[idea->first].hint}});
    }
    const auto dead = std::ranges::find_if(band.chronicle.souls, [&](const Soul& soul) {
        return soul.died_at && distance(*soul.died_at, here) < 2000;
    });
    if (dead != band.chronicle.souls.end()) {
        to.fill(Condition::grave_near, {{"dead", dead->name}});
    }
}

} // namespace

Particulars band_particulars(const World& world, EntityId band) {
    const EntityId head = head_of(world, band);
    const Vec2 here = world.place_of(head);
    Particulars all{.blanks = {{"leader", world.people[head].name}}};
    add_sky(all, world, here);
    add_stores(all, world, band);
    add_camp(all, world, world.bands[band]);
    add_animals(all, world, world.bands[band].chart, here);
    add_plenty(all, world, band);
    add_neighbours(all, world, band);
    add_sights(all, world, world.bands[band], here);
    add_thoughts(all, world, world.bands[band], here);
    return all;
}

} // namespace ochre
