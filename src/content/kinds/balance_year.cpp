#include "content/kinds/balance.hpp"
#include "content/kinds/form.hpp"

namespace ochre {
namespace {

void describe_leanness(Form& form, Balance::Leanness& leanness) {
    form.number({"protein_kcal", "The most protein that a grown body can use in a day.", required},
                leanness.protein_kcal, {100, 20000});
    form.span({"meat_hunger_h",
               "One who has had no protein lately would work this much longer for a meal of it.",
               required},
              leanness.meat_hunger, one_hour, {0, 24});
    form.number({"draws_below",
                 "With less food than this in the belly, the body starts on its fat.", required},
                leanness.draws_below, {0.1, 100});
    form.number(
        {"draws", "The share of its burn that comes from fat as the belly empties.", required},
        leanness.draws, {0, 0.95});
    form.number({"fattest", "The fat on game in autumn, against the usual.", required},
                leanness.fattest, {0, 10});
    form.number({"leanest", "And at the end of winter.", required}, leanness.leanest, {0, 10});
    form.number(
        {"under_ice", "Multiplies the luck of fishing while the water is frozen.", required},
        leanness.under_ice, {0, 1});
    form.number({"rations", "On short rations, they eat only with less food than this.", required},
                leanness.rations, {0, 100});
}

void describe_shyness(Form& form, Balance::Shyness& shyness) {
    form.number({"keeps_off_m", "The furthest that it comes to keep, on average.", required},
                shyness.keeps_off_m, {0, 20000});
    form.number(
        {"half_days", "A band of eight takes it half that far in about so many days.", required},
        shyness.half_days, {1, 10000});
    form.number({"each_kill_days", "A kill counts as so many days.", required},
                shyness.each_kill_days, {0, 100});
    form.number({"fades_days", "In this time, about two thirds of its fear is gone.", required},
                shyness.fades_days, {1, 10000});
}

void describe_grounds(Form& form, Balance::Grounds& grounds) {
    form.number({"seen_m", "A ground is found from this near.", required}, grounds.seen_m,
                {10, 8000});
    form.number({"seen_in_season_m", "And from this near while the plenty is there.", required},
                grounds.seen_in_season_m, {10, 8000});
    form.number({"signs_m", "Its signs are met this far off.", required}, grounds.signs_m,
                {0, 60000});
    form.number({"signs_days", "And this long before its season.", required}, grounds.signs_days,
                {0, 365});
    form.number({"signs_a_day", "The chance that a middling tracker reads them.", required},
                grounds.signs_a_day, {0, 1});
    form.span({"held_min", "What is driven into a pen breaks out after this long.", required},
              grounds.held, one_minute, {1, 1000});
    form.number({"lashes_out",
                 "The chance in each second that a fierce beast that is held strikes.", required},
                grounds.lashes_out, {0, 1});
    form.number(
        {"people_a_rack", "A band that is laying in builds a rack for each so many.", required},
        grounds.people_a_rack, {1, 40});
    form.span({"spares_stores_h",
               "They would work this much longer for a meal than eat what will keep.", required},
              grounds.spares_stores, one_hour, {0, 24});
}

void describe_moves(Form& form, Balance::Moves& moves) {
    form.number({"day_km", "A day's march for the fit and unladen. The slowest member shortens it.",
                 required},
                moves.day_km, {1, 200});
    form.number(
        {"with_infant", "Multiplies that for one who carries a child, born or not.", required},
        moves.with_infant, {0.1, 1});
    form.span({"packing_h", "The longest that packing takes.", required}, moves.packing, one_hour,
              {0, 24});
    form.number(
        {"worth_h_kg", "They leave what holds less work than this for its weight.", required},
        moves.worth_h_kg, {0, 100});
    form.number({"kcal_an_hour", "So much food counts as an hour of work.", required},
                moves.kcal_an_hour, {1, 100000});
    form.number({"from_km", "Fresh land is at least this far off.", required}, moves.from_km,
                {1, 100});
    form.number({"to_km", "And no further than this.", required}, moves.to_km, {2, 100});
}

void describe_council(Form& form, Balance::Councils& council) {
    form.span({"waits_days", "A choice that nobody makes lapses after this long.", required},
              council.waits, one_day, {0.1, 100});
    form.span({"between_days", "A matter that has been settled is not raised again for this long.",
               required},
              council.between, one_day, {0, 365});
    form.span({"between_crafts_days", "Likewise for what to take up.", required},
              council.between_crafts, one_day, {0, 3650});
    form.number(
        {"prepares_days", "They like to be at a ground this long before its season.", required},
        council.prepares_days, {0, 100});
    form.number(
        {"furthest_km", "Nobody proposes a ground that is a longer walk than this.", required},
        council.furthest_km, {1, 1000});
    form.number({"game_gone_m", "The land is spent once game keeps this far off.", required},
                council.game_gone_m, {0, 20000});
    form.number({"each_km", "What a kilometre of moving costs.", required}, council.each_km,
                {0, 100});
    form.whole({"mauled_days", "A place is dreaded once people are mauled there on so many days.",
                required},
               council.mauled_days, {1, 1000});
    form.span({"recalls_maulings_days", "A mauling counts for this long.", required},
              council.recalls_maulings, one_day, {0, 365});
    form.number({"each_mauled_day", "What each such day costs a place that is dreaded.", required},
                council.each_mauled_day, {0, 1000});
    form.number({"from_stores", "The share of the frost that they would like to have stores for.",
                 required},
                council.from_stores, {0, 2});
    form.number({"scouts_km", "How far scouts go.", required}, council.scouts_km, {1, 15});
    form.span({"between_dilemmas_days", "Before another that isn't pressing.", required},
              council.between_dilemmas, one_day, {0, 36500});
    form.number({"whim", "The most by which a leader misjudges a dilemma's option.", required},
                council.whim, {0, 100});
}

void describe_fortune(Form& form, Balance::Fortune& fortune) {
    form.number({"quiet_days", "Nothing arises for this long after the start, or after the last.",
                 required},
                fortune.quiet_days, {0, 3650});
    form.number({"usual_days", "By then each has its usual chance.", required}, fortune.usual_days,
                {1, 3650});
    form.number({"overdue_days", "And by then, the most.", required}, fortune.overdue_days,
                {2, 3650});
    form.number({"overdue", "That most, as a multiple of the usual.", required}, fortune.overdue,
                {1, 100});
    form.require(fortune.quiet_days < fortune.usual_days &&
                     fortune.usual_days < fortune.overdue_days,
                 "usual_days", "it must lie between quiet_days and overdue_days");
}

void describe_learning(Form& form, Balance::Learning& learning) {
    form.number({"from_a_lesson", "The chance that one lesson teaches a craft.", required},
                learning.from_a_lesson, {0, 1});
    form.number({"from_watching",
                 "The chance of learning one from a round of it that is done nearby.", required},
                learning.from_watching, {0, 1});
    form.number({"strangers_know",
                 "The share of crafts that another band knows, beyond the basics.", required},
                learning.strangers_know, {0, 1});
}

} // namespace

void describe_year(Form& form, Balance& balance) {
    form.group({"leanness", "Lean meat, and living on fat.", required},
               [&](Form& inner) { describe_leanness(inner, balance.leanness); });
    form.group({"shyness", "How big game learns to keep away from a camp.", required},
               [&](Form& inner) { describe_shyness(inner, balance.shyness); });
    form.group({"grounds", "How a band learns of plenty, and takes it.", required},
               [&](Form& inner) { describe_grounds(inner, balance.grounds); });
    form.group({"moves", "Moving camp.", required},
               [&](Form& inner) { describe_moves(inner, balance.moves); });
    form.group(
        {"council",
         "When choices arise, and how a wise leader weighs them: in days of food for the band.",
         required},
        [&](Form& inner) { describe_council(inner, balance.council); });
    form.group({"fortune", "The pacing of happenings.", required},
               [&](Form& inner) { describe_fortune(inner, balance.fortune); });
    form.group({"learning", "How crafts are passed on.", required},
               [&](Form& inner) { describe_learning(inner, balance.learning); });
}

} // namespace ochre
