#include "ui/tools/model_view.hpp"

#include <fmt/format.h>

namespace ochre {

void ModelView::show(const Page& page, const Box& box, const Toolkit& kit, const Workbench& bench,
                     const std::string& model) {
    if (std::exchange(model_, model) != model) {
        table_.reset();
        revision_ = -1;
    }
    if (std::exchange(revision_, bench.revision()) != bench.revision()) {
        if (const std::optional<Model> read = bench.read<Model>(model)) {
            table_.emplace(*read);
            view_.clear();
        }
    }
    page.fill(box, faded(ink::soot, 0.6), 8);
    if (!table_) {
        return;
    }
    const ImGuiIO& io = ImGui::GetIO();
    page.is_clicked(box, -2);
    if (ImGui::IsItemActive()) {
        const Point motion = page.units(io.MouseDelta);
        turn.yaw -= 0.012 * motion.x;
        turn.pitch = std::clamp(turn.pitch + 0.012 * motion.y, -1.4, 1.4);
    }
    turn.zoom = std::clamp(turn.zoom * std::pow(1.2, page.is_pointed_at(box) ? io.MouseWheel : 0),
                           0.3, 12.0);

    const double sharpness = std::min(1.5F, kit.theme.scale());
    const Size size{static_cast<int>(box.width * sharpness) + 1,
                    static_cast<int>(box.height * sharpness) + 1};
    std::string view = fmt::format("{} {} {} {} {} {} {}", turn.clip, turn.loops, turn.yaw,
                                   turn.pitch, turn.zoom, turn.lit_part, size.width);
    if (view != view_ || !picture_) {
        view_ = std::move(view);
        picture_.emplace(size, table_->picture(size, turn));
    }
    page.picture(box, *picture_);
    page.text({box.x + 10, box.bottom() - 24},
              kit.text("tools.grid", {{"metres", fmt::format("{:g}", table_->grid_m())}}),
              {Face::small});
}

} // namespace ochre
