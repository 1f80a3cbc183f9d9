#include "content/kinds/heart.hpp"

#include "content/kinds/form.hpp"
#include "content/kinds/species.hpp"

namespace ochre {

void describe(Form& form, Memory& memory) {
    form.choice({"from", "The experience that leaves it."}, memory.from);
    matched_prose(form, {"tells", "A sentence for the person's page.", required}, memory.tells,
                  {.memories = {MemoryId{}}}, pronoun_blanks);
    form.number({"weight", "The lightest are forgotten first."}, memory.weight, {0, 100});
    form.choice({"stirs", "What they feel while it is fresh."}, memory.stirs);
    form.number({"days", "How long it is fresh."}, memory.days, {0, 36500});
    form.number({"opinion", "Meanwhile, added to what they would think of the leading."},
                memory.opinion, {-100, 100});
}

void describe(Form& form, Want& want) {
    describe(form, want.match);
    matched_prose(form, {"tells", "A sentence for the person's page.", required}, want.tells,
                  want.match, pronoun_blanks);
    form.prose({"help", "What the player can do about it."}, want.help);
    form.choices({"met_by", "Any of these experiences meets it.", required}, want.met_by);
    form.number({"weight", "Its odds against the others that fit.", required}, want.weight,
                {0, 1000});
    form.number({"patience_days", "After which they give up."}, want.patience_days, {1, 36500});
}

void describe(Form& form, Byname& byname) {
    form.prose({"name", "The whole name; {name} is the one that they were given.", required},
               byname.name);
    form.prose({"why", "Completes 'for ...'.", required}, byname.why);
    form.choice({"after", "The experience that earns it."}, byname.after);
    form.references({"species", "If any, the last time must be with one of these."},
                    byname.species);
    form.whole({"times", "How often, in all."}, byname.times, {1, 100000});
    form.whole({"rank", "It gives way only to a higher."}, byname.rank, {0, 1000});
}

} // namespace ochre
