/// Icons for the interface, each drawn from its model when it is first wanted.
#pragma once

#include "content/content.hpp"
#include "render/gl.hpp"
#include "ui/page.hpp"
#include <map>

namespace ochre {

class Icons {
public:
    explicit Icons(const Content& content) : content_(content) {}

    /// Paints nothing where there is no model.
    void show(const Page& page, const Box& box, ModelId model) const;

private:
    const Content& content_;
    mutable std::map<ModelId, Texture> drawn_;
};

} // namespace ochre
