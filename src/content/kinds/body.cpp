#include "content/kinds/body.hpp"

#include "content/kinds/form.hpp"

namespace ochre {

void describe(Form& form, Skill& skill) {
    form.prose({"name", "What the player sees.", required}, skill.name);
    form.prose({"help", "What it is good for."}, skill.help);
    form.number({"start", "Everyone's level at first."}, skill.start, {0, 100});
    form.flag({"lore", "Whether it must be taught before it can be used."}, skill.lore);
    form.choice(
        {"knack",
         "The mechanism that uses it, if any. Of two skills with one, the first by id has it."},
        skill.knack);
}

void describe(Form& form, Ailment& ailment) {
    form.prose({"name", "What the player sees.", required}, ailment.name);
    form.prose({"why", "What brought it on.", required}, ailment.why);
    form.prose({"help", "What would help.", required}, ailment.help);
    form.choice({"from", "What brings it on, besides any 'risk' that names it. Those that share a "
                         "cause are equally likely."},
                ailment.from);
    form.flag({"poison", "Whether a death from it is by poison, not illness."}, ailment.poison);
    form.number({"onset_h", "From catching it to feeling it."}, ailment.onset_h, {0, 1000});
    form.number({"lasts_h", "From then on. A cure halves what is left."}, ailment.lasts_h,
                {0.1, 5000});
    form.number({"health_per_h", "Lost, for each dose."}, ailment.health_per_h, {0, 100});
    form.number({"on_the_weak", "Multiplies that for the starved, the small and the old."},
                ailment.on_the_weak, {0, 10});
    form.number({"water_per_h", "Lost, on top of the usual."}, ailment.water_per_h, {0, 100});
    form.number({"food_per_h", "Likewise."}, ailment.food_per_h, {0, 100});
    form.number({"pace", "Multiplies the speed of work and walking."}, ailment.pace, {0.2, 1});
}

void describe(Form& form, Risk& risk) {
    form.reference({"ailment", "What may be caught."}, risk.ailment);
    form.number({"chance", "Each time."}, risk.chance, {0, 1});
    form.require(risk.ailment || risk.chance == 0, "chance", "a chance of what? name an ailment");
}

void describe(Form& form, Effect& effect) {
    form.flag({"stanches", "Stops bleeding."}, effect.stanches);
    form.flag({"cleans", "Keeps wounds from festering, and ends it."}, effect.cleans);
    form.flag({"splints", "Sets a broken bone."}, effect.splints);
    form.references({"cures", "Halves what is left of these."}, effect.cures);
    form.number({"health", "Gained."}, effect.health, {0, 100});
    form.number({"warmth", "Gained."}, effect.warmth, {-100, 100});
    form.number({"hygiene", "Gained."}, effect.hygiene, {-100, 100});
    form.number({"spirits", "Gained."}, effect.spirits, {-100, 100});
    form.flag({"shared", "Whether all who are near gain the spirits too."}, effect.shared);
}

void describe(Form& form, Garment& garment) {
    form.choice({"on", "Where it is worn. Each place takes one garment."}, garment.on);
    form.choices({"covers", "The parts of the body under it."}, garment.covers);
    form.number({"clo", "Insulation on those parts. Layers add up."}, garment.clo, {0, 10});
    form.number({"sheds", "The share of the rain that it keeps off."}, garment.sheds, {0, 1});
    form.number({"armour", "The share of a blow that it stops."}, garment.armour, {0, 0.5});
    form.number({"snow", "The share of the snow's drag that it takes away."}, garment.snow, {0, 1});
    form.number({"spirits", "How much it lifts the wearer's mood."}, garment.spirits, {0, 50});
    form.number({"lasts_days", "Of wearing; 0 for ever."}, garment.lasts_days, {0, 36500});
    form.colour({"colour", "As seen on the wearer."}, garment.colour);
    form.text({"cut", "Which of the wearer's parts show it: those with the same cut."},
              garment.cut);
}

} // namespace ochre
