#include "ui/tools/atelier.hpp"

#include "content/mod_shelf.hpp"
#include "script/rulebook.hpp"

namespace ochre {
namespace {

Path usual_own(const House& house) {
    Path own;
    for (const ShelvedMod& shelved : ModShelf(house.paths).list()) {
        own = shelved.on && !shelved.shipped && !shelved.zipped ? shelved.mod.folder : own;
    }
    return own;
}

} // namespace

std::vector<Path> workable_folders(const House& house) {
    try {
        return house.mod_folders();
    } catch (const Error&) {
        // The list of mods says what is wrong with the zip.
        std::vector<Path> folders;
        for (const ShelvedMod& shelved : ModShelf(house.paths).list()) {
            folders.insert(folders.end(), shelved.on && shelved.problem.empty() ? 1 : 0,
                           shelved.mod.folder);
        }
        return folders;
    }
}

Atelier::Atelier(const House& house)
    : bench(workable_folders(house), usual_own(house), add_rulebook), entry{std::string(
                                                                          Species::kind)} {}

EntryName& Atelier::chosen() {
    if (tab == ToolTab::model || tab == ToolTab::animation) {
        return model;
    }
    return tab == ToolTab::sound ? sound : entry;
}

void Atelier::open(const EntryName& name) {
    tab = name.kind == Model::kind ? ToolTab::model : ToolTab::data;
    tab = name.kind == Sound::kind ? ToolTab::sound : tab;
    chosen() = name;
    followed_ = tab == ToolTab::data ? followed_ : entry;
}

void Atelier::follow_entry() {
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

void Atelier::set(const EntryName& name, const KeyPath& field, const Node& value) {
    later([this, name, field, value] { bench.set(name, field, value); });
}

void Atelier::settle() {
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

void Atelier::work_in(const House& house, const Path& own) {
    bench = Workbench(workable_folders(house), own, add_rulebook);
}

} // namespace ochre
