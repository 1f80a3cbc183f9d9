/// Icons for the interface, each drawn from its model when it is first wanted.
#pragma once

#include "content/content.hpp"
#include "render/dress.hpp"
#include "render/gl.hpp"
#include "sim/state/world.hpp"
#include "ui/widgets/page.hpp"
#include <map>

namespace ochre {

class Icons {
public:
    explicit Icons(const Content& content) : content_(content) {}

    /// Paints nothing where there is no model.
    void show(const Page& page, const Box& box, ModelId model) const;
    /// Its own picture if it has one, and else its model.
    void show(const Page& page, const Box& box, ItemId item) const;
    /// None if the file can't be read.
    const Texture* picture(const Path& file) const;
    /// A portrait.
    void show(const Page& page, const Box& box, const Species& people, const Dress& dress) const;
    /// In what they have on.
    void show(const Page& page, const Box& box, const World& world, EntityId person) const;
    /// One of the player's band, past or present.
    void show(const Page& page, const Box& box, const World& world, const Soul& soul) const;
    /// Call between frames. Portraits change with age and clothes, so they would pile up.
    void trim() {
        if (constexpr std::size_t most = 200; portraits_.size() > most) {
            portraits_.clear();
        }
    }

private:
    const Content& content_;
    mutable std::map<ModelId, Texture> drawn_;
    mutable std::map<Path, std::unique_ptr<Texture>> pictures_;
    mutable std::map<std::uint64_t, Texture> portraits_;
};

} // namespace ochre
