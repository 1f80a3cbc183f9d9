#include "ui/tools/entry_list.hpp"

#include "ui/screens/screens.hpp"
#include "ui/tools/inputs.hpp"

namespace ochre {
namespace {

void remove_entry(Shell& shell, Atelier& atelier, const EntryName& entry) {
    const auto remove = [&atelier, entry] {
        atelier.later([&atelier, entry] { atelier.bench.remove(entry); });
    };
    const std::vector<EntryName> users = atelier.bench.used_by(entry);
    if (users.empty()) {
        remove();
        return;
    }
    shell.screens.push(question_screen(
        shell, shell.text("tools.remove_heading"),
        shell.text("tools.remove_question", {{"count", std::to_string(users.size())},
                                             {"id", entry.text()},
                                             {"first", users.front().text()}}),
        {{shell.text("menu.back")}, {shell.text("tools.remove"), remove}}));
}

void show_changes(Shell& shell, Atelier& atelier) {
    const EntryName entry = atelier.chosen();
    const std::string question = shell.text("tools.ask_id");
    const auto then_open = [&](const std::string& id, const auto& change) {
        atelier.later([&atelier, change, made = EntryName{entry.kind, id}] {
            change(atelier.bench, made);
            atelier.chosen() = made;
        });
    };
    if (const auto id = inputs::asking_button(shell.text("tools.new"), question, "")) {
        then_open(*id, [](Workbench& bench, const EntryName& made) { bench.add(made); });
    }
    if (atelier.bench.table(entry) == nullptr) {
        return;
    }
    ImGui::SameLine();
    if (const auto id =
            inputs::asking_button(shell.text("tools.duplicate"), question, entry.id + "_2")) {
        then_open(*id,
                  [entry](Workbench& bench, const EntryName& made) { bench.add(made, entry.id); });
    }
    if (const auto id = inputs::asking_button(shell.text("tools.rename"), question, entry.id);
        id && *id != entry.id) {
        then_open(*id, [entry](Workbench& bench, const EntryName& made) {
            bench.rename(entry, made.id);
        });
    }
    if (inputs::flowing_button(shell.text("tools.remove"))) {
        remove_entry(shell, atelier, entry);
    }
}

} // namespace

void EntryList::show_entries(Atelier& atelier) {
    EntryName& chosen = atelier.chosen();
    const auto tables = atelier.bench.merged().tables.find(chosen.kind);
    if (tables == atelier.bench.merged().tables.end()) {
        return;
    }
    for (const auto& [id, table] : tables->second) {
        const Node* name = table.find("name");
        if (id != chosen.id &&
            !inputs::matches(id + " " + (name != nullptr ? name->text : ""), search_)) {
            continue;
        }
        const bool own = atelier.bench.is_patched({chosen.kind, id}, {});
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

Box EntryList::show(const Page& page, const Box& room, Shell& shell, Atelier& atelier) {
    const bool any_kind = atelier.tab == ToolTab::data;
    const double top = any_kind ? 60 : 32;
    page.region({room.x, room.y, width, top}, "find", [&] {
        if (const auto kind =
                any_kind ? inputs::picker("##kind", atelier.entry.kind, kinds()) : std::nullopt) {
            atelier.entry = {*kind};
            search_.clear();
        }
        if (inputs::line("##search", search_, shell.text("tools.search"))) {
            atelier.chosen().id.clear();
        }
    });
    const Box list{room.x, room.y + top, width, room.height - top - 62};
    page.fill(list, faded(ink::soot, 0.45), 8);
    page.region(list.inset(4), "entries", [&] { show_entries(atelier); });
    page.region({room.x, list.bottom() + 6, width, 56}, "changes",
                [&] { show_changes(shell, atelier); });
    return {room.x + width + 14, room.y, room.width - width - 14, room.height};
}

} // namespace ochre
