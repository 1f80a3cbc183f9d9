#include "ui/icons.hpp"

#include "render/icon.hpp"

namespace ochre {

void Icons::show(const Page& page, const Box& box, ModelId model) const {
    constexpr int side = 72;
    if (!model) {
        return;
    }
    if (!drawn_.contains(model)) {
        drawn_.try_emplace(model, Size{side, side}, icon_of(content_[model], side));
    }
    page.picture(box, drawn_.at(model));
}

} // namespace ochre
