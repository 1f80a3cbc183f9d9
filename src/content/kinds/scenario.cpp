#include "content/kinds/scenario.hpp"

#include "content/kinds/action.hpp"
#include "content/kinds/craft.hpp"
#include "content/kinds/form.hpp"
#include "content/kinds/goal.hpp"
#include "content/kinds/land.hpp"
#include "content/kinds/landmark.hpp"
#include "content/kinds/scripted.hpp"
#include "content/kinds/site.hpp"
#include "content/kinds/species.hpp"

namespace ochre {

void describe(Form& form, Prop& prop) {
    form.reference({"species", "A herd of these."}, prop.species);
    form.reference({"structure", "Or one of these."}, prop.structure);
    form.reference({"item", "Or a pile of these."}, prop.item);
    form.require((prop.species ? 1 : 0) + (prop.structure ? 1 : 0) + (prop.item ? 1 : 0) == 1,
                 "species", "a prop is one thing; give just one of species, structure and item");
    form.whole({"count", "In the herd or pile."}, prop.count, {1, 200});
    form.whole({"young", "How many of a herd are young."}, prop.young, {0, 200});
    form.number({"ahead_m", "In front of the first person."}, prop.ahead_m, {-5000, 5000});
    form.number({"right_m", "To their right."}, prop.right_m, {-5000, 5000});
}

void describe(Form& form, Kit& kit) {
    form.number({"below_c", "It is given only where the coming weeks are usually colder."},
                kit.below_c, {-100, 100});
    form.number({"below_rain_mm", "And only where a year's rain is less."}, kit.below_rain_mm,
                {0, 10000});
    form.references({"always_in", "In these lands it is given whatever the weather."},
                    kit.always_in);
    form.stacks({"carried", "By each person."}, kit.carried);
}

void describe(Form& form, Scenario& scenario) {
    form.prose({"name", "What New game calls it; else its id."}, scenario.name);
    form.flag({"listed", "Whether New game offers it."}, scenario.listed);
    form.prose({"help", "How it starts and ends, for New game."}, scenario.help);
    form.choice({"landform", "The terrain generator."}, scenario.landform);
    form.reference({"biome", "Where it starts; on 'flat', what covers the land.", required},
                   scenario.biome);
    form.number({"rugged", "Of the country there: 0 for a plain, 1 for a range."}, scenario.rugged,
                {0, 1.3});
    form.number({"mountain_height_m", "Of the highest peaks above the valley floor."},
                scenario.mountain_height_m, {0, 3000});
    form.whole({"year", "When it starts."}, scenario.year, {1, 100000});
    form.whole({"day", "Of that year; day 1 opens the spring."}, scenario.day, {1, 365});
    form.number({"hour", "Of that day."}, scenario.hour, {0, 24});
    form.choice({"weather", "It starts on the first day from then that has this."},
                scenario.weather);
    form.choice({"berth", "Where the band stands. On the river, a prop should be a boat."},
                scenario.berth);
    form.reference({"landmark", "Or else before the nearest of these, within 100 km."},
                   scenario.landmark);
    form.reference({"people", "The band's species.", required}, scenario.people);
    form.whole({"band", "How many people."}, scenario.band, {1, largest_band});
    form.reference({"difficulty", "If left out, nothing is made easier or harder."},
                   scenario.difficulty);
    form.number({"water", "Of each person at the start."}, scenario.water, {0, 100});
    form.number({"food", "Of each person at the start."}, scenario.food, {0, 100});
    form.number({"fatigue", "Of each person at the start."}, scenario.fatigue, {0, 100});
    form.stacks({"carried", "By each person at the start."}, scenario.carried);
    form.records({"kit", "What else they carry in a hard land or season, by name."}, scenario.kits);
    form.records({"prop", "What else is there at the start, by name."}, scenario.props);
    form.references({"sites", "Drawn maps that are laid over the land."}, scenario.sites);
    form.reference({"opening", "Played when it is begun from the menu."}, scenario.opening);
    form.reference({"guide", "Runs beside the game, and starts again whenever that is loaded."},
                   scenario.guide);
    form.flag({"discovery",
               "Whether founders know only the basics, and the best materials lie far apart."},
              scenario.discovery);
    form.references({"knows", "Crafts that founders know besides."}, scenario.knows);
    form.number({"charted_km", "They know every ground this near."}, scenario.charted_km, {0, 100});
    form.flag({"happenings", "Whether anything befalls the band unasked. Nothing does on 'flat'."},
              scenario.happenings);
    form.reference({"goal", "Meeting it wins the game."}, scenario.goal);
    form.number({"within_days", "The game is lost if it isn't met by then; 0 for no limit."},
                scenario.within_days, {0, 100000});
}

void describe(Form& form, Sheet& sheet) {
    form.texts({"clips", "Each species is shown in each of these."}, sheet.clips);
    form.references({"species", "If there are none, all of them."}, sheet.species);
    form.number({"share", "How far through its clip each one is."}, sheet.share, {0, 1});
}

void describe(Form& form, Scene& scene) {
    form.reference({"scenario", "Where it is staged.", required}, scene.scenario);
    form.whole({"seed", "Of the world."}, scene.seed, {0, 1e9});
    form.reference({"biome", "In place of the scenario's, whose props are then left out."},
                   scene.biome);
    form.number({"rugged", "Likewise; -1 keeps the scenario's."}, scene.rugged, {-1, 1.3});
    form.whole({"day", "Likewise; 0 keeps the scenario's."}, scene.day, {0, 365});
    form.choice({"weather", "The scenario's own is not used."}, scene.weather);
    form.number({"hour", "When the world starts."}, scene.hour, {0, 24});
    form.whole({"band", "How many people."}, scene.band, {1, largest_band});
    form.records({"prop", "What is added, by name."}, scene.props);
    form.choice({"berth", "Nor is this. Anywhere but the bank leaves its props out."}, scene.berth);
    form.reference({"landmark", "Nor this. Naming one leaves its props out."}, scene.landmark);
    form.reference({"action", "The first person is given what it needs, and does it."},
                   scene.action);
    form.number({"after_s", "How long the world runs first."}, scene.after_s, {0, 864000});
    form.reference({"watch", "The camera follows the nearest of these, not the first person."},
                   scene.watch);
    form.number({"back_m", "From the one that it follows to the camera."}, scene.back_m,
                {-5000, 5000});
    form.number({"up_m", "Above eye height."}, scene.up_m, {-1.5, 5000});
    form.number({"turn_deg", "To the right."}, scene.turn_deg, {-180, 180});
    form.number({"pitch_deg", "Upward."}, scene.pitch_deg, {-85, 85});
    form.number({"field_deg", "From the bottom of the picture to the top."}, scene.field_deg,
                {2, 110});
    form.record({"sheet", "Given any clips, the scene shows species in rows instead."},
                scene.sheet);
    form.whole({"row", "So many people of all ages and peoples stand in place of the band."},
               scene.row, {0, largest_band});
}

} // namespace ochre
