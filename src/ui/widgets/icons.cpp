#include "ui/widgets/icons.hpp"

#include "content/formats/picture.hpp"
#include "core/error.hpp"
#include "render/icon.hpp"
#include "render/snapshot.hpp"
#include "sim/viewpoint.hpp"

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

void Icons::show(const Page& page, const Box& box, const Species& people,
                 const Dress& dress) const {
    constexpr int side = 144;
    if (!people.model) {
        return;
    }
    if (!portraits_.contains(dress.hash())) {
        portraits_.try_emplace(dress.hash(), Size{side, side},
                               portrait_of(content_[people.model], dress, side));
    }
    page.fill(box, IM_COL32(120, 132, 130, 255), 8);
    page.picture(box, portraits_.at(dress.hash()));
}

void Icons::show(const Page& page, const Box& box, const World& world, EntityId person) const {
    show(page, box, world.species_of(person), dress_of(world, world.people[person]));
}

void Icons::show(const Page& page, const Box& box, const World& world, const Soul& soul) const {
    show(page, box, content_[world.setting.people], dress_of(world, own_band(world), soul));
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
