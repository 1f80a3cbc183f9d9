#include "content/kinds/help.hpp"

#include "content/kinds/form.hpp"
#include "content/kinds/species.hpp"
#include "content/kinds/things.hpp"

namespace ochre {

void describe(Form& form, HelpPage& page) {
    form.prose({"heading", "A word or two.", required}, page.heading);
    form.prose({"text", "A control's name in braces stands for the player's key.", required},
               page.text);
    form.whole({"order", "Its place in the guide."}, page.order, {0, 1000});
    form.references({"items", "Pictured on it. Five things fit in all."}, page.items);
    form.references({"species", "Likewise."}, page.species);
    form.references({"structures", "Likewise."}, page.structures);
}

} // namespace ochre
