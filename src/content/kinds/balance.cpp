#include "content/kinds/balance.hpp"

#include "content/kinds/form.hpp"

namespace ochre {
namespace {

void describe_falls(Form& form, Balance::Falls& falls) {
    form.number({"harmless_m", "A fall from no higher does no harm.", required}, falls.harmless_m,
                {0, 100});
    form.number({"median_deadly_m", "Half of all falls from this height kill.", required},
                falls.median_deadly_m, {1, 1000});
    form.number({"least_deadly_m", "No lower fall kills the unhurt.", required},
                falls.least_deadly_m, {0.1, 100});
    form.number({"most_deadly_m", "Every higher one does.", required}, falls.most_deadly_m,
                {1, 1000});
    form.number({"cushion_m", "Water deeper than this breaks any fall.", required}, falls.cushion_m,
                {0.1, 100});
}

void describe_victory(Form& form, Balance::Victory& victory) {
    form.whole({"generation", "When one of this generation comes of age. Founders are the first.",
                required},
               victory.generation, {1, 100});
}

void describe_hunting(Form& form, Balance::Hunting& hunting) {
    form.number({"game_from_kg", "The lightest animal that is worth a spear.", required},
                hunting.game_from_kg, {0, 1000});
    form.number({"game_to_kg", "The heaviest that they take on.", required}, hunting.game_to_kg,
                {10, 10000});
    form.number({"throws_from_m", "They creep this near, unless the quarry is too wary.", required},
                hunting.throws_from_m, {1, 1000});
    form.span({"longest_hunt_min", "They then give up.", required}, hunting.longest_hunt,
              one_minute, {1, 1000});
    form.span({"between_hunts_h", "For each hunter.", required}, hunting.between_hunts, one_hour,
              {0.1, 100});
    form.whole({"largest_party", "After one herd.", required}, hunting.largest_party, {1, 40});
    form.number({"joins_within_m", "They join a hunter who is this near.", required},
                hunting.joins_within_m, {10, 10000});
    form.whole({"traps_kept", "Round the camp.", required}, hunting.traps_kept, {0, 100});
    form.number({"sees_game_m",
                 "They make out an animal a metre tall this far off, in the open and by day.",
                 required},
                hunting.sees_game_m, {10, 10000});
    form.number({"cover_hides", "The share of that which the thickest cover takes away.", required},
                hunting.cover_hides, {0, 1});
    form.number({"brush_hides",
                 "What the thickest undergrowth takes, from the sight of people and animals.",
                 required},
                hunting.brush_hides, {0, 1});
    form.span({"remembers_days", "How long a band remembers where it saw a herd.", required},
              hunting.remembers, one_day, {0.1, 100});
    form.span({"between_searches_h", "For each hunter, when no game is known of.", required},
              hunting.between_searches, one_hour, {0.1, 100});
}

void describe_minds(Form& form, Balance::Minds& minds) {
    form.number({"reach_m", "How far they go for a thing.", required}, minds.reach_m, {200, 2000});
    form.number({"told_reach_m", "The same, for what a player asks.", required}, minds.told_reach_m,
                {200, 3000});
    form.number({"borrows_within_m", "They ask nobody further off for a thing.", required},
                minds.borrows_within_m, {1, 1000});
    form.number({"wanting", "The level at which a need is seen to with what is at hand.", required},
                minds.wanting, {0, 100});
    form.number({"pressing", "That of rest at which they sleep by day.", required}, minds.pressing,
                {0, 100});
    form.number({"meal_kcal", "What they get for one meal.", required}, minds.meal_kcal,
                {100, 100000});
    form.whole({"vital_rank", "Kit up to this keep_rank comes before any job.", required},
               minds.vital_rank, {0, 100});
    form.span({"between_chores_h", "After finding none to do.", required}, minds.between_chores,
              one_hour, {0.1, 100});
    form.span({"feeds_fire_h", "They feed a fire with less than this left.", required},
              minds.feeds_fire, one_hour, {1, 1000});
    form.number({"washes_below", "Of hygiene.", required}, minds.washes_below, {0, 100});
    form.number({"cheers_up_below", "Of spirits.", required}, minds.cheers_up_below, {0, 100});
    form.number({"mends_from", "Of a tool's wear.", required}, minds.mends_from, {0, 1});
    form.number({"repairs_below", "Of a structure's soundness.", required}, minds.repairs_below,
                {0, 1});
    form.number({"keeps_company", "The chance of seeking it, in an evening.", required},
                minds.keeps_company, {0, 1});
    form.number({"entertains",
                 "The chance, at each turn of an evening, that one who is cheerful sings or tells.",
                 required},
                minds.entertains, {0, 1});
    form.span({"sits_up_min", "How long after dark they stay at the fire.", required},
              minds.sits_up, one_minute, {0, 300});
    form.number({"helps_within_m", "They go this far to one who bleeds.", required},
                minds.helps_within_m, {10, 10000});
    form.whole({"lays_in_from_day", "When they begin to store for winter.", required},
               minds.lays_in_from_day, {1, 365});
    form.whole({"lays_in_to_day", "When they stop.", required}, minds.lays_in_to_day, {1, 365});
    form.number({"load_kg", "What they bring to the stores on one trip.", required}, minds.load_kg,
                {0.1, 100});
    form.span({"gives_up_days", "On a task of which no step can be started.", required},
              minds.gives_up, one_day, {0.1, 100});
    form.whole({"lean_days", "After so many, a band moves camp.", required}, minds.lean_days,
               {1, 365});
    form.span({"settles_days", "But no sooner after the last move.", required}, minds.settles,
              one_day, {1, 1000});
    form.number(
        {"flees_below", "The share of their health at which they run from a fight.", required},
        minds.flees_below, {0, 1});
    form.number(
        {"raiders_flee_below", "The same, for a party that has come to another band.", required},
        minds.raiders_flee_below, {0, 1});
    form.number(
        {"daily_effort", "The outlook reckons food for a day at this multiple of rest.", required},
        minds.daily_effort, {1, 10});
    form.number({"sitting_effort", "It reckons clothes for sitting, at this multiple.", required},
                minds.sitting_effort, {1, 10});
    form.number({"night_of_fire_h", "And fuel for a fire that burns so long each night.", required},
                minds.night_of_fire_h, {1, 24});
    form.number(
        {"keeps_dry_m", "How far they go round so as not to be soaked in a frost.", required},
        minds.keeps_dry_m, {0, 2000});
    form.number({"wades_from_c", "In air as warm as this, they don't mind a wetting.", required},
                minds.wades_from_c, {1, 50});
    form.number({"turns_aside_m", "On a journey, only the parched go further than this for water.",
                 required},
                minds.turns_aside_m, {0, 10000});
    form.number({"carries_water", "Travellers carry drink enough to restore so much.", required},
                minds.carries_water, {0, 1000});
    form.span({"waits_h", "The longest that a journey waits for a straggler.", required},
              minds.waits, one_hour, {0, 40});
}

void describe_alarms(Form& form, Balance::Alarms& alarms) {
    form.number({"danger_m", "They notice a predator this near.", required}, alarms.danger_m,
                {1, 1000});
    form.number({"asleep_m", "A sleeper does.", required}, alarms.asleep_m, {0, 1000});
    form.number({"unawares_m", "One that comes from behind, or under water.", required},
                alarms.unawares_m, {0, 1000});
    form.number({"earshot_m", "Others this near are warned.", required}, alarms.earshot_m,
                {1, 1000});
    form.span({"stays_alert_min", "They aren't alarmed again meanwhile.", required},
              alarms.stays_alert, one_minute, {0.1, 100});
    form.span({"gives_way_min", "They keep off the ground that a beast holds.", required},
              alarms.gives_way, one_minute, {1, 1000});
    form.span({"remembers_days",
               "How long a band keeps away from where a beast has lurked or killed.", required},
              alarms.remembers, one_day, {0, 10000});
    form.number({"keeps_off_m", "And how far away it works.", required}, alarms.keeps_off_m,
                {0, 500});
    form.number({"spots_lurker_m",
                 "A band that has met one sees a lurking beast from this far, by day.", required},
                alarms.spots_lurker_m, {0, 100});
}

void describe_body(Form& form, Balance::Body& body) {
    form.number({"carries_kg", "Without slowing, and with no container.", required},
                body.carries_kg, {1, 1000});
    form.number({"heals_at_ease", "Multiplies healing while resting.", required},
                body.heals_at_ease, {0.1, 100});
    form.number(
        {"starving_thrift", "The share of its usual energy that a starving body uses.", required},
        body.starving_thrift, {0.1, 1});
    form.number({"each_infant", "The share more that whoever feeds one eats.", required},
                body.each_infant, {0, 1});
    form.number({"stamina_returns", "Against the rate at which sprinting spends it.", required},
                body.stamina_returns, {0.01, 10});
    form.number({"dodge_stamina", "What a dodge costs.", required}, body.dodge_stamina, {0, 100});
    form.number({"soaked_by_mm", "The rain that wets a person through.", required},
                body.soaked_by_mm, {0.1, 100});
    form.number({"soaked_chill_k", "How much colder they then feel.", required},
                body.soaked_chill_k, {0, 100});
    form.number(
        {"soaked_loss", "The share of their insulation that soaked clothes lose.", required},
        body.soaked_loss, {0, 1});
    form.number({"dirt_per_h", "Hygiene lost, at rest.", required}, body.dirt_per_h, {0, 10});
    form.number({"even_spirits", "Where spirits settle with nothing to move them.", required},
                body.even_spirits, {0, 100});
    form.number({"spirits_drift_per_h", "The share of the way that they go.", required},
                body.spirits_drift_per_h, {0, 1});
    form.number({"stale_from", "The decay from which food may sicken.", required}, body.stale_from,
                {0, 1});
    form.number({"lifts_kg",
                 "Beyond an easy load, so much more can be lifted. The rest is dragged.", required},
                body.lifts_kg, {0, 1000});
    form.number({"drags_kg", "The most that can be dragged.", required}, body.drags_kg, {0, 10000});
    form.number({"heavy_kg", "What weighs this much is built with where it lies.", required},
                body.heavy_kg, {0.1, 1000});
    form.number({"burns_per_s", "Health lost by one who stands in a fire.", required},
                body.burns_per_s, {0, 1000});
    form.number({"fireside_k", "How much warmer it feels close by a fire.", required},
                body.fireside_k, {0, 100});
    form.number(
        {"sits_back_c", "Nobody sits so near a fire that it feels warmer than this.", required},
        body.sits_back_c, {0, 100});
}

void describe_feelings(Form& form, Balance::Feelings& feelings) {
    form.number({"hunger", "Taken by hunger or thirst.", required}, feelings.hunger, {0, 100});
    form.number({"cold", "Taken.", required}, feelings.cold, {0, 100});
    form.number({"weariness", "Taken.", required}, feelings.weariness, {0, 100});
    form.number({"dirt", "Taken.", required}, feelings.dirt, {0, 100});
    form.number({"damp", "Taken.", required}, feelings.damp, {0, 100});
    form.number({"sickness", "Taken by each ailment.", required}, feelings.sickness, {0, 100});
    form.number({"fireside", "Added.", required}, feelings.fireside, {0, 100});
    form.number({"company", "Added.", required}, feelings.company, {0, 100});
    form.number({"art", "The most that paintings and the like add.", required}, feelings.art,
                {0, 100});
}

void describe_wounds(Form& form, Balance::Wounds& wounds) {
    form.number({"head", "Multiplies the harm of a hit there.", required}, wounds.head, {0.1, 100});
    form.number({"chest", "Likewise.", required}, wounds.chest, {0.1, 100});
    form.number({"leg", "Likewise.", required}, wounds.leg, {0.01, 10});
    form.number({"unaware", "Multiplies the harm to an animal that is caught so.", required},
                wounds.unaware, {0.1, 100});
    form.number({"armed_guard", "The share of a light foe's blow that a block stops.", required},
                wounds.armed_guard, {0, 1});
    form.number({"bare_guard", "The same with no weapon.", required}, wounds.bare_guard, {0, 1});
    form.number({"hampers", "The share of a limb's pace that each unhealed point of health takes.",
                 required},
                wounds.hampers, {0, 1});
    form.number({"scars_from", "A wound that takes this much health leaves one.", required},
                wounds.scars_from, {1, 1000});
    form.number({"gapes_from", "A deeper one is slow to clot.", required}, wounds.gapes_from,
                {1, 1000});
    form.span({"festers_days", "If it isn't cleaned.", required}, wounds.festers, one_day,
              {0.1, 100});
    form.number({"closes_per_h", "Of a wound's depth.", required}, wounds.closes_per_h, {0.01, 10});
    form.number({"knits_in_h", "A bone that isn't splinted.", required}, wounds.knits_in_h,
                {100, 100000});
}

void describe_water(Form& form, Balance::Water& water) {
    form.span({"swims_min", "From rested to spent.", required}, water.swims, one_minute, {1, 1000});
    form.span({"breath_s", "Under water.", required}, water.breath, one_second, {1, 1000});
    form.span({"drowns_in_s", "Once spent or out of breath.", required}, water.drowns_in,
              one_second, {1, 1000});
    form.number({"harmless_bump_m_s", "A boat strikes the bank this fast unharmed.", required},
                water.harmless_bump_m_s, {0, 100});
    form.number({"bump_harm", "Of its 100 health, for each m/s more.", required}, water.bump_harm,
                {0, 1000});
    form.number({"swamping_harm", "When it is overloaded.", required}, water.swamping_harm,
                {0, 100});
    form.number({"drags_m", "A boat can be launched from this far inland.", required},
                water.drags_m, {1, 1000});
    form.number({"line_m", "It can be hauled in or tied from this far out.", required},
                water.line_m, {0.1, 100});
    form.number({"stake_m", "In water no deeper, a stake will hold it.", required}, water.stake_m,
                {0.1, 100});
    form.number({"swims_with_kg", "What sinks tires a swimmer, beyond this much of it.", required},
                water.swims_with_kg, {0, 1000});
    form.number({"doubles_toil_kg", "So much more doubles the toil of swimming.", required},
                water.doubles_toil_kg, {1, 1000});
    form.number({"works_in_m", "In deeper water nobody can lie down, or do handiwork.", required},
                water.works_in_m, {0, 2});
}

void describe_skills(Form& form, Balance::Skills& skills) {
    form.number({"learnt_per_h", "Of work. Easy work teaches less.", required}, skills.learnt_per_h,
                {0, 1});
    form.number({"doubles_over_levels", "So many more double the pace of work.", required},
                skills.doubles_over_levels, {101, 10000});
    form.number({"each_blow", "That lands.", required}, skills.each_blow, {0, 1});
    form.number({"each_throw", "Or shot.", required}, skills.each_throw, {0, 1});
    form.number({"each_study", "Of tracks.", required}, skills.each_study, {0, 1});
    form.number({"climbing_per_m", "Climbed.", required}, skills.climbing_per_m, {0, 1});
    form.number(
        {"slips_per_m", "The chance of a fall, for a middling climber on dry rock.", required},
        skills.slips_per_m, {0, 1});
    form.number({"lesson", "Of the gap to the teacher.", required}, skills.lesson, {0, 1});
    form.number({"worth_teaching", "The least such gap.", required}, skills.worth_teaching,
                {0, 100});
    form.number({"talent", "The level of what a founder is good at.", required}, skills.talent,
                {0, 100});
}

void describe_herds(Form& form, Balance::Herds& herds) {
    form.number(
        {"startles_m", "A calm animal that notices a threat this near is surprised.", required},
        herds.startles_m, {0, 100});
    form.number(
        {"panics_within_m", "From this near, grazers run straight away, over any edge.", required},
        herds.panics_within_m, {0, 1000});
    form.span({"stampede_s", "How long one lasts.", required}, herds.stampede, one_second,
              {1, 1000});
    form.span({"patience_min", "After hiding or standing at bay this long, it leaves.", required},
              herds.patience, one_minute, {0.1, 100});
    form.number({"provokes_m", "A beast that hunts people attacks anyone this near.", required},
                herds.provokes_m, {1, 1000});
    form.number({"company_m", "People this near each other count as together.", required},
                herds.company_m, {1, 1000});
    form.span({"famished_days", "It is hungry this long before it turns to people.", required},
              herds.famished, one_day, {0.1, 100});
    form.span({"wary_days", "After it has been beaten.", required}, herds.wary, one_day,
              {0.1, 100});
    form.number({"beaten_below", "The share of its health at which it gives up a fight.", required},
                herds.beaten_below, {0, 1});
    form.number({"scents_prey_m", "The furthest that a hunter looks.", required},
                herds.scents_prey_m, {100, 100000});
    form.number({"rushes_from_m", "A stalker creeps this near.", required}, herds.rushes_from_m,
                {1, 1000});
    form.number({"lunges_from_m", "An ambusher waits for this.", required}, herds.lunges_from_m,
                {0.1, 100});
    form.number({"stoops_from_m", "A bird dives from here.", required}, herds.stoops_from_m,
                {1, 1000});
    form.span({"longest_charge_s", "It then turns away.", required}, herds.longest_charge,
              one_second, {0.1, 100});
    form.span({"after_failure_h", "Until a pack hunts again.", required}, herds.after_failure,
              one_hour, {0.1, 100});
    form.number({"smells_food_m", "A scavenger or a raider.", required}, herds.smells_food_m,
                {10, 10000});
    form.span({"meal_min", "At a carcass.", required}, herds.meal, one_minute, {1, 1000});
    form.number({"appetite", "A full belly, as a share of the animal's mass.", required},
                herds.appetite, {0.001, 1});
    form.number({"drinks_within_m", "It goes no further to water.", required},
                herds.drinks_within_m, {10, 10000});
    form.number({"torch_wards_m", "A torch keeps beasts this far off.", required},
                herds.torch_wards_m, {0, 100});
    form.span({"tame_meal_h", "A tame animal is then hungry again.", required}, herds.tame_meal,
              one_hour, {1, 1000});
    form.span({"goes_wild_days", "After that, unfed.", required}, herds.goes_wild, one_day,
              {0.1, 100});
    form.number({"guards_m", "It defends its master within this.", required}, herds.guards_m,
                {1, 1000});
    form.number({"glances_beyond_m",
                 "From further off, anyone who isn't sprinting is looked for only now and then.",
                 required},
                herds.glances_beyond_m, {0, 1000});
    form.number({"glances_s", "This often.", required}, herds.glances_s, {1, 60});
    form.number(
        {"glances_at_workers_s", "Or this often, if they keep still at their work.", required},
        herds.glances_at_workers_s, {1, 120});
}

void describe_ecology(Form& form, Balance::Ecology& ecology) {
    form.number(
        {"summer_plenty", "Summer feeds this many times the herd that winter does.", required},
        ecology.summer_plenty, {1, 10});
    form.number({"starves_in_days", "For one too many.", required}, ecology.starves_in_days,
                {1, 1000});
    form.number({"predation", "The share of a far herd that predators take in a year.", required},
                ecology.predation, {0, 1});
    form.number({"from_afar", "The share of strays that come however empty the region.", required},
                ecology.from_afar, {0, 1});
    form.number({"dens_occupied", "The share of caves that have a beast.", required},
                ecology.dens_occupied, {0, 1});
    form.span({"overgrows_years", "What is left lying in the open is lost after this.", required},
              ecology.overgrows, one_year, {1, 1000});
}

void describe_traps(Form& form, Balance::Traps& traps) {
    form.number({"best_chance", "Of a catch in two hours, however much game there is.", required},
                traps.best_chance, {0, 1});
    form.number({"escapes_per_h", "From a trap that doesn't kill.", required}, traps.escapes_per_h,
                {0, 1});
    form.number({"stolen_per_h", "For each scavenger that lives near.", required},
                traps.stolen_per_h, {0, 1});
    form.number({"shunned_within_m", "It catches nothing with a person this near.", required},
                traps.shunned_within_m, {0, 1000});
    form.number({"fishes_within_m", "The fish that can be caught from a place.", required},
                traps.fishes_within_m, {10, 10000});
    form.number({"best_bite", "The chance of a fish, however many there are.", required},
                traps.best_bite, {0, 1});
}

void describe_signs(Form& form, Balance::Signs& signs) {
    form.span({"tracks_last_h", "In dry weather.", required}, signs.tracks_last, one_hour,
              {1, 1000});
    form.span({"blood_lasts_h", "Likewise.", required}, signs.blood_lasts, one_hour, {1, 1000});
    form.span({"dung_lasts_days", "In any weather.", required}, signs.dung_lasts, one_day,
              {0.1, 100});
    form.number(
        {"washed_by_mm_h", "What each millimetre of rain or snow takes off that.", required},
        signs.washed_by_mm_h, {0, 100});
}

void describe_story(Form& form, Balance::Story& story) {
    form.number({"great_beast_kg", "A kill from this mass is told.", required},
                story.great_beast_kg, {10, 10000});
    form.number(
        {"fierce_beast_kg", "Or from this, of a hunter whose prey can weigh as much.", required},
        story.fierce_beast_kg, {1, 1000});
    form.number({"journey_from_km", "A shorter one isn't told.", required}, story.journey_from_km,
                {1, 1000});
    form.number({"move_from_km", "The shortest move of the camp that is told.", required},
                story.move_from_km, {0, 10000});
}

void describe_sky(Form& form, Balance::Sky& sky) {
    form.number({"faster_aloft", "Their speed, against the wind's on the ground.", required},
                sky.faster_aloft, {0.1, 100});
    form.number({"showers_from", "The cover from which some are heavy.", required},
                sky.showers_from, {0, 1});
    form.number({"heavy_clouds", "The share that are.", required}, sky.heavy_clouds, {0, 1});
    form.number({"shower_mm_per_h", "Under one of those.", required}, sky.shower_mm_per_h,
                {0, 100});
    form.number({"shade_dims", "The share of the daylight that a cloud's shade takes.", required},
                sky.shade_dims, {0, 1});
}

} // namespace

void describe(Form& form, Balance& balance) {
    const auto group = [&](std::string_view key, std::string_view help, auto& part, auto inside) {
        form.group({key, help, required}, [&](Form& inner) { inside(inner, part); });
    };
    group("falls", "What a fall does.", balance.falls, describe_falls);
    group("victory", "How the game is won.", balance.victory, describe_victory);
    group("hunting", "How people hunt.", balance.hunting, describe_hunting);
    group("minds", "What people do when they are left to themselves. Drives give the order.",
          balance.minds, describe_minds);
    group("alarms", "How people notice danger.", balance.alarms, describe_alarms);
    group("body", "Needs, cold, wounds and spirits.", balance.body, describe_body);
    group("feelings", "What each, at its strongest, does to the level that spirits drift towards.",
          balance.feelings, describe_feelings);
    group("wounds", "What blows and missiles do.", balance.wounds, describe_wounds);
    group("water", "Swimming and boats.", balance.water, describe_water);
    group("skills", "Learning. Each share is of the gap to level 100.", balance.skills,
          describe_skills);
    group("herds", "How animals answer danger, hunt and feed.", balance.herds, describe_herds);
    group("ecology", "How animals' numbers change.", balance.ecology, describe_ecology);
    group("traps", "Traps and fishing.", balance.traps, describe_traps);
    group("signs", "What animals leave.", balance.signs, describe_signs);
    group("story", "What goes into the chronicle.", balance.story, describe_story);
    group("sky", "Clouds.", balance.sky, describe_sky);
    describe_year(form, balance);
    describe_people(form, balance);
    describe_feats(form, balance);
    const auto ordered = [&](double low, double high, std::string_view key, std::string_view rule) {
        form.require(low < high, key, rule);
    };
    ordered(balance.falls.harmless_m, balance.falls.least_deadly_m, "falls",
            "harmless_m must be less than least_deadly_m");
    ordered(balance.falls.least_deadly_m, balance.falls.most_deadly_m, "falls",
            "least_deadly_m must be less than most_deadly_m");
    ordered(balance.bands.fewest, balance.bands.most + 1, "bands",
            "fewest is more than most; swap them");
    ordered(balance.bands.most, balance.bands.splits_at, "bands",
            "splits_at must be more than most");
    ordered(balance.bands.least_regard, balance.bands.most_regard, "bands",
            "least_regard must be less than most_regard");
    form.require(balance.id.empty() || balance.id == Balance::only_id, "",
                 "there is one balance; write [balance.world] to change it");
}

} // namespace ochre
