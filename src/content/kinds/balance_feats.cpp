#include "content/kinds/balance.hpp"
#include "content/kinds/form.hpp"

namespace ochre {
namespace {

void describe_aiming(Form& form, Balance::Aiming& aiming) {
    form.number(
        {"steadies_to", "The share of the scatter that is left once it is steady.", required},
        aiming.steadies_to, {0, 1});
    form.span({"steadies_in_s", "How long that takes.", required}, aiming.steadies_in, one_second,
              {0.1, 10});
    form.number({"novice_sway", "How far the aim wanders, with no skill.", required},
                aiming.novice_sway, {0, 1});
    form.number({"master_sway", "And with all.", required}, aiming.master_sway, {0, 1});
    form.number({"winded_sway", "Multiplies that for one who has no stamina.", required},
                aiming.winded_sway, {1, 100});
    form.number({"tires_per_s", "The stamina that it takes.", required}, aiming.tires_per_s,
                {0, 100});
    form.number({"arc_from", "From this skill the start of the arc is shown.", required},
                aiming.arc_from, {0, 100});
    form.number({"longest_arc_s", "The flight that is shown at full skill.", required},
                aiming.longest_arc_s, {0, 5});
}

void describe_blows(Form& form, Balance::Blows& blows) {
    form.number(
        {"staggers_from", "A blow that takes this share of full health staggers.", required},
        blows.staggers_from, {0, 1});
    form.span({"staggers_s", "For this long.", required}, blows.staggers, one_second, {0.1, 4});
    form.number(
        {"floors_from", "One from so many times their mass knocks a person down.", required},
        blows.floors_from, {1, 1000});
    form.span({"floors_s", "For this long.", required}, blows.floors, one_second, {0.1, 4});
    form.number({"braces_from_m", "A point with this reach can be set against a rush.", required},
                blows.braces_from_m, {0, 10});
    form.number({"braced", "Multiplies its blow on the beast that runs onto it.", required},
                blows.braced, {0, 100});
    form.span({"paws_s", "A beast threatens for this long before it charges.", required},
              blows.paws, one_second, {0, 10});
    form.number({"springs_from_m", "A beast that pounces crouches this far off.", required},
                blows.springs_from_m, {2, 10});
}

void describe_stalking(Form& form, Balance::Stalking& stalking) {
    form.number({"looks_up_at", "Game looks up at so many times the range at which it would bolt.",
                 required},
                stalking.looks_up_at, {1, 3});
    form.span({"watches_s", "And keeps watching for this long.", required}, stalking.watches,
              one_second, {1, 120});
    form.number({"trails_within_m", "Herds this near a player leave a trail.", required},
                stalking.trails_within_m, {0, 2000});
    form.number({"back_trail_m", "The length of that by which such a herd came.", required},
                stalking.back_trail_m, {0, 2000});
    form.number({"reads_m",
                 "A tracker picks up the trail from this far, or thrice that with full skill.",
                 required},
                stalking.reads_m, {5, 100});
    form.number({"casts_m", "And casts about this far, likewise.", required}, stalking.casts_m,
                {5, 1000});
    form.number({"calls_a_minute", "The chance that a herd in earshot is heard.", required},
                stalking.calls_a_minute, {0, 1});
    form.number({"birds_a_minute", "The chance that one on the move puts birds up.", required},
                stalking.birds_a_minute, {0, 1});
    form.number({"signals_m", "Members heed a hunter's signal from this far.", required},
                stalking.signals_m, {1, 2000});
}

void describe_handwork(Form& form, Balance::Handworking& handwork) {
    form.whole({"strokes", "In one round.", required}, handwork.strokes, {1, 20});
    form.span({"swing_s", "The time that the hand takes to go to and fro.", required},
              handwork.swing, one_second, {0.5, 10});
    form.number({"leeway",
                 "A stroke this far off, of half the swing, is worth nothing; more with skill.",
                 required},
                handwork.leeway, {0.1, 2});
    form.number({"grades", "The grades that true strokes add, and wild ones take away.", required},
                handwork.grades, {0, 3});
    form.number({"chance", "The same for the chance of success.", required}, handwork.chance,
                {0, 1});
}

} // namespace

void describe_feats(Form& form, Balance& balance) {
    form.group({"aiming", "A missile that is held drawn. Angles are in radians.", required},
               [&](Form& inner) { describe_aiming(inner, balance.aiming); });
    form.group({"blows", "Close fighting.", required},
               [&](Form& inner) { describe_blows(inner, balance.blows); });
    form.group({"stalking", "How game is found and approached.", required},
               [&](Form& inner) { describe_stalking(inner, balance.stalking); });
    form.group({"handwork", "Work that a player does by hand.", required},
               [&](Form& inner) { describe_handwork(inner, balance.handwork); });
}

} // namespace ochre
