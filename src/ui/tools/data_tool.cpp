/// The editor for every kind of entry.
#include "ui/tools/entry_form.hpp"
#include "ui/tools/entry_list.hpp"
#include "ui/tools/inputs.hpp"
#include "ui/tools/model_view.hpp"

namespace ochre {
namespace {

class DataTool : public Tool {
public:
    using Tool::Tool;

    void show(const Page& page, const Box& room) override {
        const Box rest = list_.show(page, room, app, state);
        const EntryName entry = state.entry;
        const Node* table = state.bench.table(entry);
        if (table == nullptr) {
            return;
        }
        const Box middle{rest.x, rest.y, rest.width - 334, rest.height};
        const auto like = state.bench.merged().likes.find(entry);
        const std::string heading =
            like != state.bench.merged().likes.end()
                ? text("tools.is_like", {{"id", entry.id}, {"other", like->second}})
                : entry.id;
        page.text({middle.x, middle.y - 2}, page.fitted(heading, Face::button, middle.width - 190),
                  {Face::button, ink::ochre});
        page.region({middle.right() - 180, middle.y, 180, 28}, "filter",
                    [&] { inputs::line("##field", search_, text("tools.find_a_field")); });
        page.region({middle.x, middle.y + 36, middle.width, middle.height - 36}, "form",
                    [&] { form_.show({}, {}, search_); });

        Box side{middle.right() + 14, rest.y, 320, rest.height};
        if (const Node* model = entry.kind == Model::kind ? nullptr : table->find("model");
            model != nullptr || entry.kind == Model::kind) {
            view_.show(page, {side.x, side.y, side.width, 220}, app, state.bench,
                       model != nullptr ? model->text : entry.id);
            side = {side.x, side.y + 230, side.width, side.height - 230};
        }
        page.region({side.x, side.y, side.width, 140}, "help", [&] { form_.show_help(); });
        page.region({side.x, side.y + 146, side.width, side.height - 146}, "users",
                    [&] { show_users(entry); });
    }

private:
    void show_users(const EntryName& entry) {
        if (const std::pair wanted{entry, state.bench.revision()};
            !state.bench.is_stale() && std::exchange(users_of_, wanted) != wanted) {
            users_ = state.bench.used_by(entry);
        }
        inputs::label(text(users_.empty() ? "tools.nothing_uses_it" : "tools.used_by"), ink::ochre);
        for (const EntryName& user : users_) {
            if (inputs::row(user.text(), false)) {
                state.later([this, user] { state.open(user); });
            }
        }
    }

    EntryList list_;
    EntryForm form_{app, state};
    ModelView view_;
    std::string search_;
    std::vector<EntryName> users_;
    std::pair<EntryName, int> users_of_;
};

} // namespace

std::unique_ptr<Tool> data_tool(App& app, ToolsState& state) {
    return std::make_unique<DataTool>(app, state);
}

} // namespace ochre
