#include "content/kinds/balance.hpp"
#include "content/kinds/form.hpp"

namespace ochre {
namespace {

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
    form.group({"hearts",
                "Memories, wants, and opinion of the leading, which runs from -100 to 100.",
                required},
               [&](Form& inner) { describe_hearts(inner, balance.hearts); });
    form.group(
        {"gatherings", "The yearly gathering, and other bands' rounds and requests.", required},
        [&](Form& inner) { describe_gatherings(inner, balance.gatherings); });
}

} // namespace ochre
