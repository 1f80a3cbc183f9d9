#include "ui/tools/tools_state.hpp"

#include "content/mod_folders.hpp"
#include "script/rulebook.hpp"

namespace ochre {
namespace {

Path usual_own(const Devices& devices) {
    Path own;
    for (const ListedMod& listed : ModFolders(devices.paths).list()) {
        own = listed.on && !listed.shipped && !listed.zipped ? listed.mod.folder : own;
    }
    return own;
}

} // namespace

std::vector<Path> workable_folders(const Devices& devices) {
    try {
        return devices.mod_folders();
    } catch (const Error&) {
        // The list of mods says what is wrong with the zip.
        std::vector<Path> folders;
        for (const ListedMod& listed : ModFolders(devices.paths).list()) {
            folders.insert(folders.end(), listed.on && listed.problem.empty() ? 1 : 0,
                           listed.mod.folder);
        }
        return folders;
    }
}

ToolsState::ToolsState(const Devices& devices)
    : bench(workable_folders(devices), usual_own(devices), add_rulebook), entry{std::string(
                                                                              Species::kind)} {}

EntryName& ToolsState::chosen() {
    if (tab == ToolTab::model || tab == ToolTab::animation) {
        return model;
    }
    return tab == ToolTab::sound ? sound : entry;
}

void ToolsState::open(const EntryName& name) {
    tab = name.kind == Model::kind ? ToolTab::model : ToolTab::data;
    tab = name.kind == Sound::kind ? ToolTab::sound : tab;
    chosen() = name;
    followed_ = tab == ToolTab::data ? followed_ : entry;
}

void ToolsState::follow_entry() {
    const auto tables = bench.merged().tables.find(entry.kind);
    if (entry.id.empty() && tables != bench.merged().tables.end() && !tables->second.empty()) {
        entry.id = tables->second.begin()->first;
    }
    const Node* table = bench.table(entry);
    if (table != nullptr && std::exchange(followed_, entry) != entry) {
        model.id = table->find("model") != nullptr ? table->find("model")->text : model.id;
        sound.id = table->find("call") != nullptr ? table->find("call")->text : sound.id;
    }
}

void ToolsState::set(const EntryName& name, const KeyPath& field, const Node& value) {
    later([this, name, field, value] { bench.set(name, field, value); });
}

void ToolsState::settle() {
    for (const std::function<void()>& work : std::exchange(waiting_, {})) {
        try {
            note.clear();
            note_is_bad = false;
            edited = Clock::now();
            work();
        } catch (const Error& error) {
            note = error.what();
            note_is_bad = true;
        }
    }
}

void ToolsState::work_in(const Devices& devices, const Path& own) {
    bench = Workbench(workable_folders(devices), own, add_rulebook);
}

} // namespace ochre
