#include "content/kinds/scripted.hpp"

#include "content/formats/picture.hpp"
#include "content/formats/widgets.hpp"
#include "content/kinds/form.hpp"

namespace ochre {

void describe(Form& form, Cutscene& cutscene) {
    form.file({"script", "The Lua that plays it.", required}, cutscene.script, {".lua"},
              [&](const Path& path) {
                  cutscene.source = {path.string(), read_text(path)};
              });
    form.file({"frame", "Of its dialogue boxes, cut into three by three equal slices."},
              cutscene.frame, {".png"}, read_picture);
}

void describe(Form& form, Panel& panel) {
    form.file({"layout", "Its widgets, in XML.", required}, panel.layout, {".xml"},
              [&](const Path& path) { panel.root = std::make_shared<Widget>(read_widgets(path)); });
}

} // namespace ochre
