#include "content/workbench.hpp"

#include "content/load.hpp"
#include "content/mod_folders.hpp"
#include "content/toml_text.hpp"
#include "core/error.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

KeyPath path_of(const EntryName& entry, KeyPath field = {}) {
    field.insert(field.begin(), {entry.kind, entry.id});
    return field;
}

std::vector<std::string> ids_in(const FieldSpec& field, const Node& value) {
    return field.type == FieldSpec::Type::stacks ? value.keys() : texts_in(value);
}

/// "cave_lion" gives "Cave lion".
std::string name_for(std::string id) {
    std::ranges::replace(id, '_', ' ');
    id.front() = static_cast<char>(std::toupper(id.front()));
    return id;
}

/// An id that was given up still names its entry, so only that entry, the `taker`, may have it
/// back.
void check_not_old_id(const Known& known, const EntryName& entry, const std::string& taker) {
    if (const auto moved = known.renamed.find(entry);
        moved != known.renamed.end() && moved->second != taker) {
        throw Error(
            fmt::format("'{}' is the old id of '{}'; choose another", entry.id, moved->second));
    }
}

} // namespace

Workbench::Workbench(std::vector<Path> folders, Path own, Finish finish)
    : folders_(std::move(folders)), own_(std::move(own)), finish_(finish) {
    refresh();
}

void Workbench::refresh() {
    Problems problems;
    try {
        drafts_.follow_files();
        sources_.drafts = drafts_.texts();
        merged_ = merge_mods(folders_, sources_, problems);
        own_files_.clear();
        if (const auto mod = std::ranges::find(merged_.mods, own_, &Mod::folder);
            mod != merged_.mods.end()) {
            for (const Path& file : mod->files) {
                own_files_[file] = sources_.parsed(file, problems);
            }
        }
        Content content = content_of(merged_, problems);
        if (finish_ != nullptr && problems.lines().empty()) {
            finish_(content, problems);
        }
        problems_ = problems.lines();
        content_ =
            problems_.empty() ? std::make_shared<const Content>(std::move(content)) : content_;
    } catch (const Error& error) {
        problems_ = split(error.what(), '\n');
    }
    stale_ = false;
    ++revision_;
    ++refreshes_;
}

const Node* Workbench::table(const EntryName& entry) const {
    const auto tables = merged_.tables.find(entry.kind);
    return tables != merged_.tables.end() && tables->second.contains(entry.id)
               ? &tables->second.at(entry.id)
               : nullptr;
}

bool Workbench::fill(const EntryName& entry,
                     const std::function<void(Form&)>& describe_entry) const {
    const Node* values = table(entry);
    if (values == nullptr) {
        return false;
    }
    Problems problems;
    ReadingForm form(*values, merged_.known, problems);
    try {
        describe_entry(form);
    } catch (const Error&) {
        return false;
    }
    return problems.lines().empty();
}

bool Workbench::is_patched(const EntryName& entry, const KeyPath& field) const {
    const auto file = own_files_.find(file_for(entry));
    return file != own_files_.end() && find_at(file->second, path_of(entry, field)) != nullptr;
}

std::vector<EntryName> Workbench::used_by(const EntryName& entry) const {
    const Known& known = merged_.known;
    std::vector<EntryName> users;
    for (const auto& [kind, tables] : merged_.tables) {
        for (const auto& [id, values] : tables) {
            const auto like = merged_.likes.find({kind, id});
            bool uses =
                kind == entry.kind && like != merged_.likes.end() && like->second == entry.id;
            each_field(schemas().at(kind), values,
                       [&](const FieldSpec& field, const Node& value, const KeyPath&) {
                           uses = uses || (field.kind == entry.kind &&
                                           std::ranges::any_of(
                                               ids_in(field, value), [&](const std::string& other) {
                                                   return known.index_of(entry.kind, other) ==
                                                          known.index_of(entry.kind, entry.id);
                                               }));
                       });
            if (uses) {
                users.push_back({kind, id});
            }
        }
    }
    return users;
}

Path Workbench::file_for(const EntryName& entry) const {
    const auto file = std::ranges::find_if(own_files_, [&](const auto& one) {
        return find_at(one.second, path_of(entry)) != nullptr;
    });
    return file != own_files_.end() ? file->first : own_ / (entry.kind + ".toml");
}

bool Workbench::is_defined_elsewhere(const EntryName& entry) {
    std::vector<EntryName> ids{entry};
    for (const auto& [old, id] : merged_.known.renamed) {
        ids.insert(ids.end(), old.kind == entry.kind && id == entry.id ? 1 : 0, old);
    }
    const auto defines = [&](const Path& file) {
        Problems ignored;
        const Node& root = sources_.parsed(file, ignored);
        return std::ranges::any_of(
            ids, [&](const EntryName& name) { return find_at(root, path_of(name)) != nullptr; });
    };
    return std::ranges::any_of(merged_.mods, [&](const Mod& mod) {
        return mod.folder != own_ && std::ranges::any_of(mod.files, defines);
    });
}

void Workbench::check_editable() const {
    if (own_.empty()) {
        throw Error("edits go into a mod of your own; make or choose one under Mods");
    }
}

void Workbench::rewrite(const EntryName& entry,
                        const std::function<std::string(const std::string&)>& change) {
    check_editable();
    const Path file = file_for(entry);
    const std::string before = drafts_.text_of(file);
    Problems problems;
    parse_toml(before, file, problems);
    problems.throw_if_any();
    drafts_.write(file, change(before));
    own_files_[file] = parse_toml(drafts_.text_of(file), file, problems);
    stale_ = true;
    ++revision_;
}

void Workbench::write(const EntryName& entry, const KeyPath& field, const Node& value) {
    rewrite(entry, [&](const std::string& text) {
        return with_value(text, path_of(entry, field), value);
    });
}

void Workbench::set(const EntryName& entry, const KeyPath& field, const Node& value) {
    drafts_.begin_step(fmt::format("{} {}", refreshes_, toml_of(path_of(entry, field))));
    write(entry, field, value);
    const Node* written = find_at(own_files_[file_for(entry)], path_of(entry, field));
    merged_.tables[entry.kind][entry.id].patch(
        nested(field, written != nullptr ? *written : value));
}

void Workbench::reset(const EntryName& entry, const KeyPath& field) {
    drafts_.begin_step();
    rewrite(entry, [&](const std::string& text) { return without(text, path_of(entry, field)); });
    refresh();
}

void Workbench::check_new_id(const EntryName& entry) const {
    if (!is_plain_id(entry.id)) {
        throw Error(fmt::format("'{}' won't do as an id; use up to 64 of a to z, digits, _ and -",
                                entry.id));
    }
    if (table(entry) != nullptr || is_patched(entry, {})) {
        throw Error(
            fmt::format("there is a {} '{}' already; choose another id", entry.kind, entry.id));
    }
}

void Workbench::add(const EntryName& entry, const std::string& like) {
    check_new_id(entry);
    check_not_old_id(merged_.known, entry, "");
    drafts_.begin_step();
    write(entry, {}, {});
    if (!like.empty()) {
        write(entry, {"like"}, text_node(like));
    }
    if (const FieldSpec* name = schemas().at(entry.kind).find("name");
        name != nullptr && name->key == "name") {
        write(entry, {"name"}, text_node(name_for(entry.id)));
    }
    refresh();
}

void Workbench::mend_references(const EntryName& old, const std::string& id) {
    // A count that patches another mod's must keep the key that it has there.
    const bool mends_counts = !is_defined_elsewhere(old);
    const auto mend = [&](const EntryName& entry, const FieldSpec& field, const Node& value,
                          const KeyPath& path) {
        std::vector<std::string> ids = ids_in(field, value);
        if (field.kind != old.kind || std::ranges::count(ids, old.id) == 0) {
            return;
        }
        std::ranges::replace(ids, old.id, id);
        if (field.type != FieldSpec::Type::stacks) {
            write(entry, path, value.type == Node::Type::list ? list_node(ids) : text_node(id));
        } else if (mends_counts) {
            rewrite(entry, [&](const std::string& text) {
                return with_key(text, path_of(entry, below(path, old.id)), id);
            });
        }
    };
    for (const auto& file : std::map(own_files_)) {
        for (const auto& [kind, schema] : schemas()) {
            const Node* entries = file.second.find(kind);
            for (const Node& values :
                 entries != nullptr ? entries->children : std::vector<Node>()) {
                const EntryName entry{kind, values.key};
                each_field(schema, values, std::bind_front(mend, entry));
                if (const Node* like = values.find("like")) {
                    mend(entry, {.kind = kind}, *like, {"like"});
                }
            }
        }
    }
}

void Workbench::rename(const EntryName& entry, const std::string& id) {
    const EntryName renamed{entry.kind, id};
    check_new_id(renamed);
    check_not_old_id(merged_.known, renamed, entry.id);
    if (entry.kind == TextGroup::kind) {
        throw Error("the game asks for its text by id, so that can't be renamed");
    }
    drafts_.begin_step();
    mend_references(entry, id);
    rewrite(entry, [&](const std::string& text) { return with_key(text, path_of(entry), id); });
    const Node* was = find_at(own_files_[file_for(renamed)], path_of(renamed, {"was"}));
    std::vector<std::string> old_ids = was != nullptr ? texts_in(*was) : std::vector<std::string>();
    std::erase(old_ids, id);
    old_ids.push_back(entry.id);
    write(renamed, {"was"}, list_node(old_ids));
    refresh();
}

void Workbench::remove(const EntryName& entry) {
    drafts_.begin_step();
    if (is_defined_elsewhere(entry)) {
        write(entry, {"remove"}, flag_node(true));
    } else {
        rewrite(entry, [&](const std::string& text) { return without(text, path_of(entry)); });
    }
    refresh();
}

void Workbench::undo() {
    drafts_.undo();
    refresh();
}

void Workbench::redo() {
    drafts_.redo();
    refresh();
}

void Workbench::discard() {
    drafts_ = {};
    refresh();
}

} // namespace ochre
