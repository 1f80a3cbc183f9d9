/// A model as it is being edited, to be turned by dragging and zoomed by the wheel.
#pragma once

#include "content/workbench.hpp"
#include "render/turntable.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ochre {

class ModelView {
public:
    Turn turn;

    /// While the model has a problem, it stays as it last was.
    void show(const Page& page, const Box& box, const Toolkit& kit, const Workbench& bench,
              const std::string& model);
    /// None until there has been a good model.
    const std::optional<Turntable>& table() const { return table_; }

private:
    std::string model_;
    int revision_ = -1;
    std::optional<Turntable> table_;
    std::optional<Texture> picture_;
    /// Of the picture.
    std::string view_;
};

} // namespace ochre
