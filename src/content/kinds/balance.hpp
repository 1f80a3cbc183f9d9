/// The numbers of the rules that belong to no one item, species or action. Their values are all in
/// mod data, and the `balance*.cpp` files say what each means.
#pragma once

#include "core/time.hpp"

#include <string>

namespace ochre {

class Form;

struct Balance {
    static constexpr std::string_view kind = "balance";
    static constexpr std::string_view only_id = "world";

    std::string id;
    struct Falls {
        double harmless_m = 0;
        double median_deadly_m = 0;
        double least_deadly_m = 0;
        double most_deadly_m = 0;
        double cushion_m = 0;
    } falls;
    struct Victory {
        int generation = 0;
    } victory;
    struct Bands {
        double regions_peopled = 0;
        int fewest = 0;
        int most = 0;
        int splits_at = 0;
        int keeps_at_least = 0;
        double births_a_year = 0;
        double deaths_a_year = 0;
        double kills_a_day = 0;
        double hunts_within_m = 0;
        double land_lasts_days = 0;
        double berth_m = 0;
        double least_regard = 0;
        double most_regard = 0;
        Turns cave_left;
        double takes_cave_a_day = 0;
    } bands;
    struct Encounters {
        double meets_per_h = 0;
        double territory_m = 0;
        double raids_below = 0;
        double robs_below = 0;
        int party = 0;
        int thieves = 0;
        Turns visit;
        Turns raid;
        double raid_appeases = 0;
        int eyes_deter = 0;
    } encounters;
    struct Dealings {
        double markup = 0;
        double glut = 0;
        double most_regard_for_gift = 0;
        double regard_for_attack = 0;
        double regard_for_threat = 0;
        double regard_for_neglect = 0;
        Turns anger;
        double request_h = 0;
        Turns request;
        double mastery = 0;
        double fades_in_y = 0;
    } dealings;
    struct Hunting {
        double game_from_kg = 0;
        double game_to_kg = 0;
        double throws_from_m = 0;
        Turns longest_hunt;
        Turns between_hunts;
        int largest_party = 0;
        double joins_within_m = 0;
        int traps_kept = 0;
        double sees_game_m = 0;
        double cover_hides = 0;
        double brush_hides = 0;
        Turns remembers;
        Turns between_searches;
    } hunting;
    struct Minds {
        double reach_m = 0;
        double told_reach_m = 0;
        double borrows_within_m = 0;
        double wanting = 0;
        double pressing = 0;
        double meal_kcal = 0;
        int vital_rank = 0;
        Turns between_chores;
        Turns feeds_fire;
        double washes_below = 0;
        double cheers_up_below = 0;
        double mends_from = 0;
        double repairs_below = 0;
        double keeps_company = 0;
        double entertains = 0;
        Turns sits_up;
        double helps_within_m = 0;
        int lays_in_from_day = 0;
        int lays_in_to_day = 0;
        double load_kg = 0;
        Turns gives_up;
        int lean_days = 0;
        Turns settles;
        double flees_below = 0;
        double raiders_flee_below = 0;
        double daily_effort = 0;
        double sitting_effort = 0;
        double night_of_fire_h = 0;
        double keeps_dry_m = 0;
        double wades_from_c = 0;
        double turns_aside_m = 0;
        double carries_water = 0;
        Turns waits;
    } minds;
    struct Alarms {
        double danger_m = 0;
        double asleep_m = 0;
        double unawares_m = 0;
        double earshot_m = 0;
        Turns stays_alert;
        Turns gives_way;
        Turns remembers;
        double keeps_off_m = 0;
        double spots_lurker_m = 0;
    } alarms;
    struct Body {
        double carries_kg = 0;
        double heals_at_ease = 0;
        double starving_thrift = 0;
        double each_infant = 0;
        double stamina_returns = 0;
        double dodge_stamina = 0;
        double soaked_by_mm = 0;
        double soaked_chill_k = 0;
        double soaked_loss = 0;
        double dirt_per_h = 0;
        double even_spirits = 0;
        double spirits_drift_per_h = 0;
        double stale_from = 0;
        double lifts_kg = 0;
        double drags_kg = 0;
        double heavy_kg = 0;
        double burns_per_s = 0;
        double fireside_k = 0;
        double sits_back_c = 0;
    } body;
    struct Feelings {
        double hunger = 0;
        double cold = 0;
        double weariness = 0;
        double dirt = 0;
        double damp = 0;
        double sickness = 0;
        double fireside = 0;
        double company = 0;
        double art = 0;
    } feelings;
    struct Wounds {
        double head = 0;
        double chest = 0;
        double leg = 0;
        double unaware = 0;
        double armed_guard = 0;
        double bare_guard = 0;
        double scars_from = 0;
        double gapes_from = 0;
        Turns festers;
        double closes_per_h = 0;
        double knits_in_h = 0;
        double hampers = 0;
    } wounds;
    struct Water {
        Turns swims;
        Turns breath;
        Turns drowns_in;
        double harmless_bump_m_s = 0;
        double bump_harm = 0;
        double swamping_harm = 0;
        double drags_m = 0;
        double line_m = 0;
        double stake_m = 0;
        double swims_with_kg = 0;
        double doubles_toil_kg = 0;
        double works_in_m = 0;
    } water;
    struct Skills {
        double learnt_per_h = 0;
        double doubles_over_levels = 0;
        double each_blow = 0;
        double each_throw = 0;
        double each_study = 0;
        double climbing_per_m = 0;
        double slips_per_m = 0;
        double lesson = 0;
        double worth_teaching = 0;
        double talent = 0;
    } skills;
    struct Society {
        double courts_from = 0;
        double widest_age_gap_y = 0;
        double quarrels = 0;
        double talk_bond = 0;
        double quarrel_bond = 0;
        double tending_bond = 0;
        double conceives_from_fat = 0;
        Turns unburied;
        double gifts_win = 0;
    } society;
    struct Herds {
        double startles_m = 0;
        double panics_within_m = 0;
        Turns stampede;
        Turns patience;
        double provokes_m = 0;
        double company_m = 0;
        Turns famished;
        Turns wary;
        double beaten_below = 0;
        double scents_prey_m = 0;
        double rushes_from_m = 0;
        double lunges_from_m = 0;
        double stoops_from_m = 0;
        Turns longest_charge;
        Turns after_failure;
        double smells_food_m = 0;
        Turns meal;
        double appetite = 0;
        double drinks_within_m = 0;
        double torch_wards_m = 0;
        Turns tame_meal;
        Turns goes_wild;
        double guards_m = 0;
        double glances_beyond_m = 0;
        double glances_s = 0;
        double glances_at_workers_s = 0;
    } herds;
    struct Ecology {
        double summer_plenty = 0;
        double starves_in_days = 0;
        double predation = 0;
        double from_afar = 0;
        double dens_occupied = 0;
        Turns overgrows;
    } ecology;
    struct Traps {
        double best_chance = 0;
        double escapes_per_h = 0;
        double stolen_per_h = 0;
        double shunned_within_m = 0;
        double fishes_within_m = 0;
        double best_bite = 0;
    } traps;
    struct Signs {
        Turns tracks_last;
        Turns blood_lasts;
        Turns dung_lasts;
        double washed_by_mm_h = 0;
    } signs;
    struct Story {
        double great_beast_kg = 0;
        double fierce_beast_kg = 0;
        double journey_from_km = 0;
        double move_from_km = 0;
    } story;
    struct Sky {
        double faster_aloft = 0;
        double showers_from = 0;
        double heavy_clouds = 0;
        double shower_mm_per_h = 0;
        double shade_dims = 0;
    } sky;

    struct Leanness {
        double protein_kcal = 0;
        Turns meat_hunger;
        double draws_below = 0;
        double draws = 0;
        double fattest = 0;
        double leanest = 0;
        double under_ice = 0;
        double rations = 0;
    } leanness;

    struct Shyness {
        double keeps_off_m = 0;
        double half_days = 0;
        double each_kill_days = 0;
        double fades_days = 0;
    } shyness;

    struct Grounds {
        double seen_m = 0;
        double seen_in_season_m = 0;
        double signs_m = 0;
        double signs_days = 0;
        double signs_a_day = 0;
        Turns held;
        double lashes_out = 0;
        double people_a_rack = 0;
        Turns spares_stores;
    } grounds;

    struct Moves {
        double day_km = 0;
        double with_infant = 0;
        Turns packing;
        double worth_h_kg = 0;
        double kcal_an_hour = 0;
        double from_km = 0;
        double to_km = 0;
    } moves;

    struct Councils {
        Turns waits;
        Turns between;
        Turns between_crafts;
        double prepares_days = 0;
        double furthest_km = 0;
        double game_gone_m = 0;
        double each_km = 0;
        int mauled_days = 0;
        Turns recalls_maulings;
        double each_mauled_day = 0;
        double from_stores = 0;
        double scouts_km = 0;
        Turns between_dilemmas;
        double whim = 0;
    } council;

    struct Fortune {
        double quiet_days = 0;
        double usual_days = 0;
        double overdue_days = 0;
        double overdue = 0;
    } fortune;

    struct Learning {
        double from_a_lesson = 0;
        double from_watching = 0;
        double strangers_know = 0;
    } learning;

    struct Hearts {
        double memories = 0;
        double close_bond = 0;
        double rival_bond = 0;
        double big_game_kg = 0;
        double great_game_kg = 0;
        double mauling = 0;
        double grief = 0;
        double gladness = 0;
        double grateful_bond = 0;
        double dilemmas_lie_y = 0;
        double wants_in_days = 0;
        double for_want = 0;
        double at_ease = 0;
        double for_hunger = 0;
        double for_spirits = 0;
        double drifts_a_day = 0;
        double loyal_from = 0;
        double doubts_below = 0;
        double refuses_below = 0;
        double leaves_below = 0;
        double leaves_a_day = 0;
        double for_rite = 0;
        double heirlooms = 0;
        double heirloom_lasts = 0;
    } hearts;

    struct Gatherings {
        double day = 0;
        double days = 0;
        double country_km = 0;
        double people = 0;
        double worth = 0;
        double for_each_single = 0;
        double ranges_km = 0;
        double loses_hunter_a_day = 0;
        double feuds_a_day = 0;
        double request_days = 0;
        double regard_for_help = 0;
    } gatherings;

    struct Aiming {
        double steadies_to = 0;
        Turns steadies_in;
        double novice_sway = 0;
        double master_sway = 0;
        double winded_sway = 0;
        double tires_per_s = 0;
        double arc_from = 0;
        double longest_arc_s = 0;
    } aiming;
    struct Blows {
        double staggers_from = 0;
        Turns staggers;
        double floors_from = 0;
        Turns floors;
        double braces_from_m = 0;
        double braced = 0;
        Turns paws;
        double springs_from_m = 0;
    } blows;
    struct Stalking {
        double looks_up_at = 0;
        Turns watches;
        double trails_within_m = 0;
        double back_trail_m = 0;
        double reads_m = 0;
        double casts_m = 0;
        double calls_a_minute = 0;
        double birds_a_minute = 0;
        double signals_m = 0;
    } stalking;
    struct Handworking {
        int strokes = 0;
        Turns swing;
        double leeway = 0;
        double grades = 0;
        double chance = 0;
    } handwork;
};

void describe(Form& form, Balance& balance);
/// The part of that which is about the year: scarcity, plenty, moves, choices and happenings.
void describe_year(Form& form, Balance& balance);
/// And the part that is about people: their hearts, their society and other bands.
void describe_people(Form& form, Balance& balance);
/// And the part that is about moments of skill: the stalk, the throw, the blow and the stroke.
void describe_feats(Form& form, Balance& balance);

} // namespace ochre
