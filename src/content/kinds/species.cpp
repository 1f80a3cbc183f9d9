#include "content/kinds/species.hpp"

#include "content/kinds/form.hpp"
#include "content/kinds/land.hpp"
#include "content/kinds/model.hpp"
#include "content/kinds/sound.hpp"
#include "content/kinds/things.hpp"

namespace ochre {
namespace {

void describe_gaits(Form& form, Species& species) {
    constexpr Limits speeds{0.05, 40};
    form.number({"sneak_m_s", "Speed when sneaking or grazing."}, species.sneak_m_s, speeds);
    form.number({"walk_m_s", "Speed at a walk."}, species.walk_m_s, speeds);
    form.number({"trot_m_s", "Speed that it can keep up."}, species.trot_m_s, speeds);
    form.number({"run_m_s", "Top speed."}, species.run_m_s, speeds);
    form.number({"jump_m", "Height of a person's jump."}, species.jump_m, {0, 5});
    form.number({"stamina_s", "How long it holds its top speed."}, species.stamina_s, {1, 3600});
}

void describe_wild_life(Form& form, Species& species) {
    form.references({"biomes", "Where it lives wild."}, species.biomes);
    form.number({"per_km2", "Individuals on habitable ground."}, species.per_km2, {0, 1000});
    form.choice({"medium", "Where it spends its life."}, species.medium);
    form.number({"swim_or_fly_m_s", "Its top speed off the land."}, species.swim_or_fly_m_s,
                {0.05, 40});
    form.choice({"diet", "What its numbers follow: forage, prey, or both."}, species.diet);
    form.choice({"rhythm", "When it is up and about."}, species.rhythm);
    form.choices({"habits", "How it behaves."}, species.habits);
    form.text({"behaviour", "The name of a mod.behaviour, which may lead it while it is calm."},
              species.behaviour);
    form.whole({"herd_min", "The smallest herd."}, species.herd_min, {1, 200});
    form.whole({"herd_max", "The largest herd."}, species.herd_max, {1, 200});
    form.require(species.herd_min <= species.herd_max, "herd_min",
                 "herd_min is above herd_max; raise herd_max or lower herd_min");
    form.number({"roams_m", "How far a herd strays from its home."}, species.roams_m, {10, 5000});
    form.number({"migrates_km", "How far south it winters."}, species.migrates_km, {0, 1000});
}

void describe_breeding(Form& form, Species& species) {
    form.whole({"born_on_day", "Of the year."}, species.born_on_day, {1, 365});
    form.number({"young_a_year", "For each adult, of either sex."}, species.young_a_year, {0, 10});
    form.number({"grown_in_days", "From birth to full size."}, species.grown_in_days, {1, 10000});
    form.number({"lives_years", "An adult's mean span, if nothing kills it."}, species.lives_years,
                {1, 200});
    form.number({"restock_days", "Mean wait for a stray to fill a gap, in a region that is full."},
                species.restock_days, {1, 36500});
}

void describe_senses(Form& form, Species& species) {
    form.number({"notices_m", "How far off it sees a runner in the open."}, species.notices_m,
                {1, 1000});
    form.number({"hears_m", "How far off it hears one, in still air."}, species.hears_m, {0, 1000});
    form.number({"smells_m", "How far upwind it smells anyone."}, species.smells_m, {0, 1000});
    form.number({"prey_from_kg", "The lightest that it hunts."}, species.prey_from_kg, {0, 20000});
    form.number({"prey_to_kg", "The heaviest; 0 if it doesn't hunt."}, species.prey_to_kg,
                {0, 20000});
    form.number({"hungry_after_h", "How long a kill satisfies the pack."}, species.hungry_after_h,
                {1, 10000});
}

} // namespace

void describe(Form& form, NeedRates& rates) {
    form.number({"lasts_h", "From full to empty at rest; for warmth, 100 W a square metre short."},
                rates.lasts_h, {0.1, 100000});
    form.number({"asleep", "The share of that drain during sleep."}, rates.asleep, {0, 10});
    form.number({"critical", "At this level the need interrupts."}, rates.critical, {0, 50});
    form.number({"kills_in_h", "From empty to death; 0 for never."}, rates.kills_in_h, {0, 100000});
}

void describe(Form& form, Husbandry& tame) {
    form.whole({"feeds", "How often an adult must be fed to tame it; 0 for only the young. It lets "
                         "the feeder come near."},
               tame.feeds, {0, 100});
    form.flag({"grazes", "Whether it feeds itself, stays tame, and leaves fighting to people."},
              tame.grazes);
    form.reference({"pen", "The tag of what it can be kept in."}, tame.pen);
    form.number({"carries_kg", "Of the load of whoever leads or rides it."}, tame.carries_kg,
                {0, 1000});
    form.number(
        {"ride_m_s", "Its easy pace under a rider, who may also trot; 0 if it can't be ridden."},
        tame.ride_m_s, {0, 15});
}

void describe(Form& form, Species& species) {
    form.prose({"name", "What the player sees.", required}, species.name);
    form.reference({"model", "Stands on the origin and faces +x."}, species.model);
    form.reference({"call", "The sound that it makes."}, species.call);
    form.number({"mass_kg", "Of an adult."}, species.mass_kg, {0.001, 20000});
    form.number({"radius_m", "Of the cylinder that is hit."}, species.radius_m, {0.02, 3});
    form.number({"height_m", "Of the cylinder that is hit."}, species.height_m, {0.02, 10});
    form.number({"health", "When unhurt."}, species.health, {1, 100000});
    form.number({"heals_in_h", "From near death to unhurt."}, species.heals_in_h, {1, 100000});
    form.record({"blow", "Unarmed."}, species.blow);
    describe_gaits(form, species);
    for (const Need need : all_of<Need>()) {
        form.record({name_of(need), "How this need drains in a person."}, species.needs[need]);
    }
    form.number({"fat_kg", "A well-fed person's reserve, burnt once food is empty."},
                species.fat_kg, {0, 100});
    form.prose({"about", "How it behaves, in a few sentences for the handbook."}, species.about);
    form.prose({"byword", "What places are called after it; otherwise its name."}, species.byword);
    form.record({"life", "For a people."}, species.life);
    describe_wild_life(form, species);
    describe_breeding(form, species);
    describe_senses(form, species);
    form.references({"carcass_tags", "What its carcass serves as, and so yields."},
                    species.carcass_tags);
    form.number({"hide_j", "The energy that its hide takes from a sharp point."}, species.hide_j,
                {0, 1000});
    form.number({"rots_in_h", "How long its carcass lasts in mild weather."}, species.rots_in_h,
                {1, 10000});
    form.number({"fatness", "Multiplies the fat on its carcass."}, species.fatness, {0, 20});
    form.references({"tags", "By which actions on an animal ask for it."}, species.tags);
    form.record({"tame", "What can be done with it, if it is `tameable`."}, species.tame);
}

} // namespace ochre
