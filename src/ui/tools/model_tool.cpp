/// The editor for a model's parts, joints and colours.
#include "ui/tools/entry_form.hpp"
#include "ui/tools/entry_list.hpp"
#include "ui/tools/inputs.hpp"
#include "ui/tools/model_view.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

class ModelTool : public Tool {
public:
    ModelTool(App& its_app, ToolsState& its_state) : Tool(its_app, its_state) {
        form_.drags = true;
    }

    void show(const Page& page, const Box& room) override {
        const Box rest = list_.show(page, room, app, state);
        const Box middle{rest.x, rest.y, 430, rest.height};
        page.region(middle, "form", [&] {
            offer_to_scale();
            form_.show({}, {"part", "clip"});
            ImGui::Separator();
            show_key_chooser(app, state, "part", part_, fresh_part());
            form_.show({"part", part_});
        });
        const Box side{middle.right() + 14, rest.y, rest.width - middle.width - 14,
                       rest.height - 100};
        // The colours show truly while the pointer is away from the form.
        view_.turn.lit_part =
            page.is_pointed_at(middle) && !ImGui::IsAnyItemActive() ? part_ : std::string();
        view_.show(page, side, app, state.bench, state.model.id);
        page.region({side.x, side.bottom() + 8, side.width, 92}, "help",
                    [&] { form_.show_help(); });
    }

private:
    void offer_to_scale() {
        const Content* content = state.bench.content().get();
        const ModelId id = content != nullptr ? content->find<Model>(state.model.id) : ModelId{};
        if (const double scale = id ? likely_scale((*content)[id]) : 1; scale < 1) {
            const Model& model = (*content)[id];
            const auto metres = [](double length_m) { return fmt::format("{:.3g}", length_m); };
            if (inputs::button(
                    text("tools.scale_model", {{"from", metres(longest_side_m(model))},
                                               {"to", metres(scale * longest_side_m(model))}}))) {
                const Vec3 stretch = model.stretch * scale;
                state.set(state.model, {"stretch"},
                          list_node(std::vector{stretch.x, stretch.y, stretch.z}));
            }
        }
    }

    /// It grows from the end of the part that is chosen.
    Node fresh_part() const {
        const Node* model = state.bench.table(state.model);
        const Node* end =
            model != nullptr ? find_at(*model, KeyPath{"part", part_, "to_m"}) : nullptr;
        std::vector<double> place = end != nullptr ? numbers_in(*end) : std::vector<double>();
        place.resize(3);
        Node part = nested(KeyPath{"from_m"}, list_node(place));
        place[1] = std::round(1000 * place[1] + 300) / 1000;
        part.patch(nested(KeyPath{"to_m"}, list_node(place)));
        part.patch(nested(KeyPath{"radius_m"}, number_node(0.05)));
        part.patch(nested(KeyPath{"parent"}, text_node(part_)));
        return part;
    }

    EntryList list_;
    EntryForm form_{app, state};
    ModelView view_;
    std::string part_;
};

} // namespace

std::unique_ptr<Tool> model_tool(App& app, ToolsState& state) {
    return std::make_unique<ModelTool>(app, state);
}

} // namespace ochre
