#include "content/kinds/balance.hpp"
#include "content/kinds/form.hpp"

namespace ochre {
namespace {

void describe_bands(Form& form, Balance::Bands& bands) {
    form.number({"regions_peopled", "The share of regions that have a band.", required},
                bands.regions_peopled, {0, 1});
    form.whole({"fewest", "People in a band as it is first found.", required}, bands.fewest,
               {3, 100});
    form.whole({"most", "Likewise.", required}, bands.most, {3, 100});
    form.whole({"splits_at", "A far band of this many becomes two.", required}, bands.splits_at,
               {6, 200});
    form.whole({"keeps_at_least", "A band of no more lets nobody leave.", required},
               bands.keeps_at_least, {1, 100});
    form.number({"births_a_year", "For each person, far off.", required}, bands.births_a_year,
                {0, 1});
    form.number({"deaths_a_year", "Likewise.", required}, bands.deaths_a_year, {0, 1});
    form.number({"kills_a_day", "Of game, likewise.", required}, bands.kills_a_day, {0, 1});
    form.number({"hunts_within_m", "Of its camp.", required}, bands.hunts_within_m, {100, 100000});
    form.number({"land_lasts_days", "For one person. A band then moves on.", required},
                bands.land_lasts_days, {100, 100000});
    form.number({"berth_m", "It camps no nearer to a played band.", required}, bands.berth_m,
                {0, 100000});
    form.number({"least_regard", "What it thinks of others at first.", required},
                bands.least_regard, {-100, 100});
    form.number({"most_regard", "Likewise.", required}, bands.most_regard, {-100, 100});
    form.span({"cave_left_days", "A home that is left this long may be taken.", required},
              bands.cave_left, one_day, {10, 10000});
    form.number({"takes_cave_a_day", "The chance of that.", required}, bands.takes_cave_a_day,
                {0, 1});
}

void describe_encounters(Form& form, Balance::Encounters& encounters) {
    form.number({"meets_per_h", "The chance of one, by day, at a band's own camp.", required},
                encounters.meets_per_h, {0, 1});
    form.number({"territory_m", "It falls to nothing this far off.", required},
                encounters.territory_m, {1000, 1000000});
    form.number({"raids_below", "The regard under which they come to kill.", required},
                encounters.raids_below, {-101, 100});
    form.number({"robs_below", "Or, if their land is lean, to steal.", required},
                encounters.robs_below, {-101, 100});
    form.whole({"party", "How many come to visit or raid.", required}, encounters.party, {1, 40});
    form.whole({"thieves", "How many to steal.", required}, encounters.thieves, {1, 40});
    form.span({"visit_h", "How long visitors stay.", required}, encounters.visit, one_hour,
              {0.1, 100});
    form.span({"raid_min", "How long the others do.", required}, encounters.raid, one_minute,
              {1, 1000});
    form.number({"raid_appeases", "Regard that a raid restores.", required},
                encounters.raid_appeases, {0, 50});
    form.whole({"eyes_deter", "So many who are awake put thieves off. A guard counts for three.",
                required},
               encounters.eyes_deter, {1, 100});
}

void describe_dealings(Form& form, Balance::Dealings& dealings) {
    form.number({"markup", "What a band with no regard asks, against a thing's worth.", required},
                dealings.markup, {1, 10});
    form.number({"glut", "Each that it has makes the next worth this much less.", required},
                dealings.glut, {0, 10});
    form.number({"most_regard_for_gift", "Gained by giving more than the price.", required},
                dealings.most_regard_for_gift, {0, 100});
    form.number({"regard_for_attack", "Lost by hurting one of them.", required},
                dealings.regard_for_attack, {0, 100});
    form.number({"regard_for_threat", "Lost by a demand that they refuse.", required},
                dealings.regard_for_threat, {0, 100});
    form.number({"regard_for_neglect", "Lost when a request lapses.", required},
                dealings.regard_for_neglect, {0, 100});
    form.span({"anger_min", "How long they then attack on sight.", required}, dealings.anger,
              one_minute, {1, 1000});
    form.number({"request_h", "The work that a request asks for.", required}, dealings.request_h,
                {0.1, 100});
    form.span({"request_days", "Until it lapses.", required}, dealings.request, one_day, {1, 1000});
    form.number({"mastery", "Their level in the skills that they teach.", required},
                dealings.mastery, {20, 100});
    form.number({"fades_in_y", "Most of a grudge or a debt is gone by then.", required},
                dealings.fades_in_y, {1, 1000});
}

void describe_society(Form& form, Balance::Society& society) {
    form.number({"courts_from", "The bond at which a suit is accepted.", required},
                society.courts_from, {-100, 100});
    form.number({"widest_age_gap_y", "Between mates.", required}, society.widest_age_gap_y,
                {1, 1000});
    form.number({"quarrels", "The chance in a talk between two who are at ease.", required},
                society.quarrels, {0, 1});
    form.number({"talk_bond", "Gained by a talk.", required}, society.talk_bond, {0, 100});
    form.number({"quarrel_bond", "Lost by a quarrel.", required}, society.quarrel_bond, {0, 100});
    form.number({"tending_bond", "Gained by tending another.", required}, society.tending_bond,
                {0, 100});
    form.number({"conceives_from_fat", "The share of her usual fat that a woman needs.", required},
                society.conceives_from_fat, {0, 1});
    form.span({"unburied_days", "How long the dead lie.", required}, society.unburied, one_day,
              {1, 1000});
    form.number({"gifts_win", "Gifts carry a bond no higher than this.", required},
                society.gifts_win, {-100, 100});
}

void describe_hearts(Form& form, Balance::Hearts& hearts) {
    form.number({"memories", "How many a person keeps.", required}, hearts.memories, {1, 100});
    form.number({"close_bond", "From which two are friends, and mourn each other.", required},
                hearts.close_bond, {-100, 100});
    form.number({"rival_bond", "Below which they are rivals.", required}, hearts.rival_bond,
                {-100, 100});
    form.number({"big_game_kg", "What counts as a big kill.", required}, hearts.big_game_kg,
                {0, 100000});
    form.number({"great_game_kg", "And as a great one.", required}, hearts.great_game_kg,
                {0, 100000});
    form.number(
        {"mauling", "The health that a beast must take in one fight, to be remembered.", required},
        hearts.mauling, {0, 1000});
    form.number(
        {"grief", "What fresh grief or shame takes from their spirits; fear takes half.", required},
        hearts.grief, {0, 100});
    form.number({"gladness", "What pride or joy adds.", required}, hearts.gladness, {0, 100});
    form.number({"grateful_bond",
                 "Gained with one whom they are grateful to, and lost with a rival.", required},
                hearts.grateful_bond, {0, 100});
    form.number({"dilemmas_lie_y", "The longest that a dilemma is let lie for having come before.",
                 required},
                hearts.dilemmas_lie_y, {0, 100});
    form.number({"wants_in_days", "The mean wait for a new want.", required}, hearts.wants_in_days,
                {1, 36500});
    form.number({"for_want",
                 "Opinion gained when a want is met; a third of it is lost if they give up.",
                 required},
                hearts.for_want, {0, 100});
    form.number({"at_ease", "The opinion that they tend to while all is well.", required},
                hearts.at_ease, {-100, 100});
    form.number({"for_hunger", "How far below that it tends once their fat is gone.", required},
                hearts.for_hunger, {0, 1000});
    form.number({"for_spirits", "And for each point of spirits above or below the even.", required},
                hearts.for_spirits, {0, 10});
    form.number({"drifts_a_day", "The share of the gap that closes each day.", required},
                hearts.drifts_a_day, {0, 1});
    form.number({"loyal_from", "The opinion of the loyal.", required}, hearts.loyal_from,
                {-100, 100});
    form.number({"doubts_below", "Of the doubting.", required}, hearts.doubts_below, {-100, 100});
    form.number({"refuses_below", "Of the mutinous, who refuse orders.", required},
                hearts.refuses_below, {-100, 100});
    form.number({"leaves_below", "Of those who may leave.", required}, hearts.leaves_below,
                {-100, 100});
    form.number({"leaves_a_day", "The chance that they do.", required}, hearts.leaves_a_day,
                {0, 1});
    form.number({"for_rite", "Opinion gained by all when a player attends a rite.", required},
                hearts.for_rite, {0, 100});
    form.number({"heirlooms", "The most that a band has at a time.", required}, hearts.heirlooms,
                {0, 100});
    form.number({"heirloom_lasts", "Multiplies the life of one, which is cared for.", required},
                hearts.heirloom_lasts, {1, 1000});
}

void describe_gatherings(Form& form, Balance::Gatherings& gatherings) {
    form.number({"day", "The day of the year on which it begins.", required}, gatherings.day,
                {1, 360});
    form.number({"days", "How long it lasts.", required}, gatherings.days, {1, 30});
    form.number({"country_km", "The width of a country, which has one place for it.", required},
                gatherings.country_km, {20, 500});
    form.number({"people", "Bands come, the nearest first, until there are so many.", required},
                gatherings.people, {0, 400});
    form.number({"worth", "To a wise leader, in days of food: that of going.", required},
                gatherings.worth, {0, 1000});
    form.number({"for_each_single", "And for each member who wants a mate.", required},
                gatherings.for_each_single, {0, 1000});
    form.number(
        {"ranges_km", "How far a band goes for the plenty that its people follow.", required},
        gatherings.ranges_km, {0, 100});
    form.number(
        {"loses_hunter_a_day", "The chance that one of a known band goes missing.", required},
        gatherings.loses_hunter_a_day, {0, 1});
    form.number({"feuds_a_day", "And that it falls out with a neighbour.", required},
                gatherings.feuds_a_day, {0, 1});
    form.number({"request_days", "The time given to find a lost hunter.", required},
                gatherings.request_days, {1, 365});
    form.number({"regard_for_help",
                 "Gained by doing what a band has asked, other than bringing goods.", required},
                gatherings.regard_for_help, {0, 200});
}

} // namespace

void describe_people(Form& form, Balance& balance) {
    form.group({"bands", "The lives of other bands.", required},
               [&](Form& inner) { describe_bands(inner, balance.bands); });
    form.group({"encounters", "Parties from other bands.", required},
               [&](Form& inner) { describe_encounters(inner, balance.encounters); });
    form.group({"dealings", "Talk and trade between bands.", required},
               [&](Form& inner) { describe_dealings(inner, balance.dealings); });
    form.group({"society", "What passes between people. Bonds run from -100 to 100.", required},
               [&](Form& inner) { describe_society(inner, balance.society); });
    form.group({"hearts",
                "Memories, wants, and opinion of the leading, which runs from -100 to 100.",
                required},
               [&](Form& inner) { describe_hearts(inner, balance.hearts); });
    form.group(
        {"gatherings", "The yearly gathering, and other bands' rounds and requests.", required},
        [&](Form& inner) { describe_gatherings(inner, balance.gatherings); });
}

} // namespace ochre
