#include "content/kinds/site.hpp"

#include "content/formats/tiled.hpp"
#include "content/kinds/form.hpp"

namespace ochre {

void describe(Form& form, Site& site) {
    form.file({"map", "A Tiled map; each tile is 8 m across.", required}, site.file, {".tmx"},
              [&](const Path& path) { site.map = std::make_shared<SiteMap>(read_tiled(path)); });
    form.number({"ahead_m", "From where the band starts."}, site.ahead_m, {-5000, 5000});
    form.number({"right_m", "To their right."}, site.right_m, {-5000, 5000});
    form.flag({"in_every_game", "Whether each new game on the continent has it."},
              site.in_every_game);
}

} // namespace ochre
