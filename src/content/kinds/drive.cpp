#include "content/kinds/drive.hpp"

#include "content/kinds/action.hpp"
#include "content/kinds/form.hpp"

namespace ochre {

void describe(Form& form, Drive& drive) {
    form.choice({"does", "What it has them do.", required}, drive.does);
    form.choice({"motive", "What the band screen gives as their reason.", required}, drive.motive);
    form.number({"priority", "The highest is tried first; 0 is never.", required}, drive.priority,
                {0, 1000});
    form.number({"below", "The level of water, food, warmth, rest or health under which it acts."},
                drive.below, {0, 100});
    form.choices({"when", "Where it applies.", required}, drive.when);
    form.flag({"self_care", "Whether a queue with self-care off goes without it."},
              drive.self_care);
    form.reference({"action", "For `work`. What it lacks is planned for."}, drive.action);
    form.reference({"ailment", "It moves only those who have this."}, drive.ailment);
    form.prose({"reason", "Words for the band screen, in place of the motive's."}, drive.reason);
    form.require(drive.does != Urge::work || drive.action, "does",
                 "it has no work to do; give it an action");
}

} // namespace ochre
