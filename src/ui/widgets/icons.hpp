/// Icons for the interface, each drawn from its model when it is first wanted.
#pragma once

#include "content/content.hpp"
#include "render/gl.hpp"
#include "sim/state/life.hpp"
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
    void show(const Page& page, const Box& box, const Species& people, const Nature& nature,
              double age_y) const;

private:
    const Content& content_;
    mutable std::map<ModelId, Texture> drawn_;
    mutable std::map<Path, std::unique_ptr<Texture>> pictures_;
    mutable std::map<std::tuple<double, double, bool, int>, Texture> portraits_;
};

} // namespace ochre
