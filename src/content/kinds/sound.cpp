#include "content/kinds/sound.hpp"

#include "content/form.hpp"

namespace ochre {

void describe(Form& form, Sound& sound) {
    form.prose({"caption", "Shown to a player who has captions on."}, sound.caption);
}

} // namespace ochre
