#include "content/kinds/craft.hpp"

#include "content/kinds/action.hpp"
#include "content/kinds/body.hpp"
#include "content/kinds/form.hpp"
#include "content/kinds/land.hpp"
#include "content/kinds/species.hpp"
#include "content/kinds/things.hpp"

namespace ochre {
namespace {

void describe_finding(Form& form, Craft& craft) {
    form.references({"basic_in", "Founders in these lands know it."}, craft.basic_in);
    form.references({"after", "It can't be found until the band knows these."}, craft.after);
    form.references({"handling", "The finder must have one of these in hand."}, craft.handling);
    form.reference({"skill", "And be good at this."}, craft.skill);
    form.number({"level", "How good."}, craft.level, {0, 100});
    form.references({"watching", "And have one of these in sight."}, craft.watching);
    form.choice({"need", "And feel this want."}, craft.need);
    form.number({"days", "On how many days all that must be so."}, craft.days, {1, 10000});
}

void describe_custom(Form& form, Craft& craft) {
    form.stacks({"keeps", "Once it is taken up, what each grown member carries."}, craft.keeps);
    form.references({"builds", "What each camp then has."}, craft.builds);
    form.references({"does", "What is then done now and then, when it would be of use."},
                    craft.does);
    form.number(
        {"worth", "Above 0 it is put to the leader, the highest first. At 0 it is just taken up."},
        craft.worth, {0, 100});
}

} // namespace

void describe(Form& form, Craft& craft) {
    form.prose({"name", "What the player sees.", required}, craft.name);
    form.prose({"help", "What it is good for."}, craft.help);
    form.prose({"hint", "Shown while it is near to being found."}, craft.hint);
    form.references({"actions", "What only those who know it can do.", required}, craft.actions);
    describe_finding(form, craft);
    describe_custom(form, craft);
}

} // namespace ochre
