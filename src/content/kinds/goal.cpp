#include "content/kinds/goal.hpp"

#include "content/kinds/body.hpp"
#include "content/kinds/craft.hpp"
#include "content/kinds/form.hpp"
#include "content/kinds/plenty.hpp"
#include "content/kinds/species.hpp"
#include "content/kinds/things.hpp"

namespace ochre {

void describe(Form& form, Goal& goal) {
    form.prose(
        {"name", "What the player sees. Each text may use {name}, {way} and {km}.", required},
        goal.name);
    form.prose({"help", "How to go about it."}, goal.help);
    form.prose({"reward", "What comes of it."}, goal.reward);
    form.choice({"horizon", "How it is offered."}, goal.horizon);
    form.whole({"order", "The lowest are offered first."}, goal.order, {0, 1000});
    form.references({"after", "It is offered only once these are met."}, goal.after);
    form.choice({"aim", "What meets it.", required}, goal.aim);
    form.number({"amount",
                 "How many winters, days of food, crafts, bands, people, km or kinds of landmark."},
                goal.amount, {1, 100000});
    form.reference({"plenty", "For 'find_ground'."}, goal.plenty);
    form.reference({"species", "For 'kill'."}, goal.species);
    form.reference({"structure", "For 'build'."}, goal.structure);
    form.require((goal.aim != Aim::find_ground || goal.plenty) &&
                     (goal.aim != Aim::kill || goal.species) &&
                     (goal.aim != Aim::build || goal.structure),
                 "aim", "it doesn't say of what; give its plenty, species or structure");
    form.number({"spirits", "Lifts everyone's when it is met."}, goal.spirits, {0, 100});
    form.reference({"teaches", "The band then knows this craft."}, goal.teaches);
    form.reference({"skill", "Every grown member then gains in this."}, goal.skill);
    form.number({"reveals_km", "The band then knows every ground this near."}, goal.reveals_km,
                {0, 60});
    form.number({"regard", "Other bands then think this much better of it."}, goal.regard,
                {0, 100});
}

} // namespace ochre
