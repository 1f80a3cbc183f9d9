#include "ui/widgets/icons.hpp"

#include "content/formats/picture.hpp"
#include "core/error.hpp"
#include "render/icon.hpp"
#include "render/snapshot.hpp"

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

void Icons::show(const Page& page, const Box& box, const Species& people, const Nature& nature,
                 double age_y) const {
    constexpr int side = 144;
    const std::tuple key{nature.looks.skin, nature.looks.hair, nature.female,
                         static_cast<int>(age_y / 5)};
    if (!people.model) {
        return;
    }
    if (!portraits_.contains(key)) {
        portraits_.try_emplace(
            key, Size{side, side},
            portrait_of(content_[people.model], complexion_of(people.life, nature, age_y), side));
    }
    page.fill(box, IM_COL32(120, 132, 130, 255), 8);
    page.picture(box, portraits_.at(key));
}

void Icons::show(const Page& page, const Box& box, ItemId item) const {
    if (const Texture* own = picture(content_[item].icon.path)) {
        page.picture(box, *own);
    } else {
        show(page, box, content_[item].model);
    }
}

const Texture* Icons::picture(const Path& file) const {
    if (file.empty()) {
        return nullptr;
    }
    const auto [known, fresh] = pictures_.try_emplace(file);
    try {
        if (fresh) {
            const Picture read = read_picture(file);
            known->second = std::make_unique<Texture>(Size{read.width, read.height}, read.rgba);
        }
    } catch (const Error&) {
        // It was good when the mods loaded; the next load will say what has become of it.
        return nullptr;
    }
    return known->second.get();
}

} // namespace ochre
