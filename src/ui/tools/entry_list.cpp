#include "ui/tools/entry_list.hpp"

#include "ui/tools/inputs.hpp"
#include "ui/widgets/question.hpp"

namespace ochre {
namespace {

void remove_entry(Toolkit& kit, ToolsState& state, const EntryName& entry) {
    const auto remove = [&state, entry] {
        state.later([&state, entry] { state.bench.remove(entry); });
    };
    const std::vector<EntryName> users = state.bench.used_by(entry);
    if (users.empty()) {
        remove();
        return;
    }
    kit.screens.push(
        question_screen(kit, kit.text("tools.remove_heading"),
                        kit.text("tools.remove_question", {{"count", std::to_string(users.size())},
                                                           {"id", entry.text()},
                                                           {"first", users.front().text()}}),
                        {{kit.text("menu.back")}, {kit.text("tools.remove"), remove}}));
}

void show_changes(Toolkit& kit, ToolsState& state) {
    const EntryName entry = state.chosen();
    if (entry.kind == Balance::kind) {
        return;
    }
    const std::string question = kit.text("tools.ask_id");
    const auto then_open = [&](const std::string& id, const auto& change) {
        state.later([&state, change, made = EntryName{entry.kind, id}] {
            change(state.bench, made);
            state.chosen() = made;
        });
    };
    if (const auto id = inputs::asking_button(kit.text("tools.new"), question, "")) {
        then_open(*id, [](Workbench& bench, const EntryName& made) { bench.add(made); });
    }
    if (state.bench.table(entry) == nullptr) {
        return;
    }
    ImGui::SameLine();
    if (const auto id =
            inputs::asking_button(kit.text("tools.duplicate"), question, entry.id + "_2")) {
        then_open(*id,
                  [entry](Workbench& bench, const EntryName& made) { bench.add(made, entry.id); });
    }
    if (const auto id = inputs::asking_button(kit.text("tools.rename"), question, entry.id);
        id && *id != entry.id) {
        then_open(*id, [entry](Workbench& bench, const EntryName& made) {
            bench.rename(entry, made.id);
        });
    }
    if (inputs::flowing_button(kit.text("tools.remove"))) {
        remove_entry(kit, state, entry);
    }
}

} // namespace

void EntryList::show_entries(ToolsState& state) {
    EntryName& chosen = state.chosen();
    const auto tables = state.bench.merged().tables.find(chosen.kind);
    if (tables == state.bench.merged().tables.end()) {
        return;
    }
    for (const auto& [id, table] : tables->second) {
        const Node* name = table.find("name");
        if (id != chosen.id &&
            !inputs::matches(id + " " + (name != nullptr ? name->text : ""), search_)) {
            continue;
        }
        const bool own = state.bench.is_patched({chosen.kind, id}, {});
        if (inputs::row(id, id == chosen.id, own ? ink::ochre : ink::bone) ||
            !tables->second.contains(chosen.id)) {
            chosen.id = id;
        }
        // A list that has just grown takes two frames to scroll to its end.
        if (id == chosen.id && followed_ != chosen && !ImGui::IsItemVisible()) {
            ImGui::SetScrollHereY();
        } else if (id == chosen.id) {
            followed_ = chosen;
        }
    }
}

Box EntryList::show(const Page& page, const Box& room, Toolkit& kit, ToolsState& state) {
    const bool any_kind = state.tab == ToolTab::data;
    const double top = any_kind ? 60 : 32;
    page.region({room.x, room.y, width, top}, "find", [&] {
        if (const auto kind =
                any_kind ? inputs::picker("##kind", state.entry.kind, kinds()) : std::nullopt) {
            state.entry = {*kind};
            search_.clear();
        }
        if (inputs::line("##search", search_, kit.text("tools.search"))) {
            state.chosen().id.clear();
        }
    });
    const Box list{room.x, room.y + top, width, room.height - top - 62};
    page.fill(list, faded(ink::soot, 0.45), 8);
    page.region(list.inset(4), "entries", [&] { show_entries(state); });
    page.region({room.x, list.bottom() + 6, width, 56}, "changes",
                [&] { show_changes(kit, state); });
    return {room.x + width + 14, room.y, room.width - width - 14, room.height};
}

} // namespace ochre
