#include "content/kinds/land.hpp"

#include "content/kinds/form.hpp"
#include "content/kinds/model.hpp"
#include "content/kinds/things.hpp"

namespace ochre {

void describe(Form& form, Undergrowth& growth) {
    constexpr Limits share{0, 1};
    form.reference({"model", "Of one clump.", required}, growth.model);
    form.number({"width_m", "Of one clump."}, growth.width_m, {0.5, 10});
    form.number({"height_m", "Of one clump, which decides whom it hides."}, growth.height_m,
                {0.05, 20});
    form.number({"open", "The share of open ground that it covers."}, growth.open, share);
    form.number({"wood", "Of woodland."}, growth.wood, share);
    form.number({"bank", "Of the ground by rivers, brooks and pools."}, growth.bank, share);
    form.number({"stony", "Of scree, boulder fields and gravel."}, growth.stony, share);
    form.number({"bog", "Of bogs."}, growth.bog, share);
    form.numbers({"patch", "The land is mottled from 0 to 1, and it keeps to [from, to] of that."},
                 growth.patch, {2, 2}, share);
    form.number({"hides", "How little is seen through it."}, growth.hides, share);
    form.number({"slows", "The share of a walker's speed that it takes, where it covers all."},
                growth.slows, {0, 0.8});
}

void describe(Form& form, Biome& biome) {
    form.prose({"name", "What the player sees.", required}, biome.name);
    form.choice({"lies", "Where it is found."}, biome.lies);
    form.prose({"outlook", "How hard a start there is, for New game."}, biome.outlook);
    form.flag({"barren", "Whether a band that is left to itself walks out of it."}, biome.barren);
    form.flag({"icy", "Whether its ground serves wherever snow is needed."}, biome.icy);
    form.number({"mean_c", "The year's mean temperature where it is most itself."}, biome.mean_c,
                {-40, 40});
    form.number({"rain_mm", "The year's rain there."}, biome.rain_mm, {0, 10000});
    form.number({"wooded", "Roughly the share of it that is woodland."}, biome.wooded, {0, 1});
    form.number({"going", "The share of the usual speed at which it is crossed."}, biome.going,
                {0.1, 1});
    form.record({"water_risk", "Of a drink from its open water."}, biome.water_risk);
    form.colour({"lush", "Green open ground."}, biome.lush);
    form.colour({"dry", "Parched open ground."}, biome.dry);
    form.colour({"wood", "The ground under trees."}, biome.wood);
    form.colour({"shore", "The water's edge."}, biome.shore);
    form.colour({"rock", "Steep or high ground."}, biome.rock);
    form.colour({"snow", "Above the snow line."}, biome.snow);
    form.colour({"shallow", "Water at its edge."}, biome.shallow);
    form.colour({"deep", "Water further out."}, biome.deep);
    form.number({"tree_line_m", "Above the valley floor."}, biome.tree_line_m, {10, 5000});
    form.number({"snow_line_m", "Above the valley floor."}, biome.snow_line_m, {0, 5000});
    form.number({"tufts_per_m2", "Grass drawn near the eye."}, biome.tufts_per_m2, {0, 4});
    form.number({"tuft_height_m", "On average."}, biome.tuft_height_m, {0.02, 2});
    form.colour({"bloom", "Of the flowers in the grass."}, biome.bloom);
    form.colour({"other_bloom", "Of other flowers."}, biome.other_bloom);
    form.number({"in_bloom", "The share of tufts that flower, where flowers grow."}, biome.in_bloom,
                {0, 1});
    form.number({"canopy", "The share of the light that its woods keep from the ground."},
                biome.canopy, {0, 0.8});
    form.reference({"drift", "Of snow a metre deep, lying with its tail along +x."}, biome.drift);
    form.group({"forms", "The strength of each form of the ground, in games begun from now on."},
               [&](Form& inner) {
                   for (const GroundForm each : all_of<GroundForm>()) {
                       inner.number({name_of(each), "0 for none, and 1 for the usual."},
                                    biome.forms[each], {0, strongest_form});
                   }
               });
    form.records({"undergrowth", "What covers the ground between its features, by name."},
                 biome.undergrowth);
}

void describe(Form& form, Feature& feature) {
    constexpr Limits densities{0, 150};
    form.prose({"name", "What the player sees.", required}, feature.name);
    form.prose({"about", "What it gives, in a sentence for the handbook."}, feature.about);
    form.prose({"byword", "What places are called after it; with none, they are not."},
               feature.byword);
    form.reference({"model", "Its 'stock' parts show while there is something to take."},
                   feature.model);
    form.references({"tags", "What it serves as."}, feature.tags);
    form.references({"biomes", "Where it is found."}, feature.biomes);
    form.number({"open_per_ha", "On open ground."}, feature.open_per_ha, densities);
    form.number({"wood_per_ha", "In woodland."}, feature.wood_per_ha, densities);
    form.number({"bank_per_ha", "Near water."}, feature.bank_per_ha, densities);
    form.number({"hill_per_ha", "More of it on hills, above the tree line too."},
                feature.hill_per_ha, densities);
    form.number({"stony_per_ha", "More of it on scree, boulder fields and gravel."},
                feature.stony_per_ha, densities);
    form.number({"in_caves", "Its odds, against others', of lying in a deep cave's side chamber."},
                feature.in_caves, {0, 100});
    form.number({"patch_m", "If not 0, it is found only in patches about this far apart."},
                feature.patch_m, {0, 100000});
    form.number({"country_m", "In a game with discovery, it is found only in countries this wide."},
                feature.country_m, {0, 1e6});
    form.number({"radius_m", "Of its trunk or body."}, feature.radius_m, {0.05, 1.2});
    form.number({"height_m", "Of its trunk or body."}, feature.height_m, {0.05, 50});
    form.flag({"solid", "Whether it stops bodies and missiles."}, feature.solid);
    form.number({"seen_to_m", "How far off it is drawn."}, feature.seen_to_m, {10, 3000});
    form.whole({"stock", "How many times it can be taken from."}, feature.stock, {0, 1000});
    form.number({"regrow_days", "From the last taking until its stock is back."},
                feature.regrow_days, {0.01, 36500});
    form.whole({"ripe_from_day", "The first day of the year with any stock."},
               feature.ripe_from_day, {1, 365});
    form.whole({"ripe_to_day", "The last; it may be in the next year."}, feature.ripe_to_day,
               {1, 365});
    form.number({"fickle", "The share of them that bear nothing in the worst year."},
                feature.fickle, {0, 1});
    form.reference({"stump", "What is left when it is felled; nothing if left out."},
                   feature.stump);
    form.whole({"regrow_years", "It stands again in the spring so many years after that."},
               feature.regrow_years, {1, 1000});
}

} // namespace ochre
