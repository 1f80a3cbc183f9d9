/// What the editors work on: the mods as they would be with the unsaved edits. Every edit is a
/// small patch in the modder's own mod. One that can't be made throws an `Error`.
#pragma once

#include "content/drafts.hpp"
#include "content/merge.hpp"
#include "content/schema.hpp"

namespace ochre {

class Workbench {
public:
    /// What remains to be done to content that has no problems so far.
    using Finish = void (*)(Content&, Problems&);

    /// `own` is one of the folders, or empty if there is only looking to do.
    Workbench(std::vector<Path> folders, Path own, Finish finish = nullptr);

    const Path& own() const { return own_; }
    /// Throws unless there is a mod to put edits in.
    void check_editable() const;
    const std::vector<Path>& folders() const { return folders_; }
    /// The drafts stay, so `own` must still be among them.
    void set_folders(std::vector<Path> folders) {
        folders_ = std::move(folders);
        refresh();
    }
    const Merged& merged() const { return merged_; }
    const std::vector<std::string>& problems() const { return problems_; }
    /// The last that had no problems; none if there has been none.
    const std::shared_ptr<const Content>& content() const { return content_; }
    /// Rises with every change.
    int revision() const { return revision_; }
    const Drafts& drafts() const { return drafts_; }

    /// With what it inherits. None if there is no such entry.
    const Node* table(const EntryName& entry) const;
    /// One entry as it stands at this moment, or nothing if it has a problem.
    template <class Entry>
    std::optional<Entry> read(const std::string& id) const {
        Entry entry;
        entry.id = id;
        const bool good =
            fill({std::string(Entry::kind), id}, [&](Form& form) { describe(form, entry); });
        return good ? std::optional(std::move(entry)) : std::nullopt;
    }
    /// Whether the modder's own mod sets this.
    bool is_patched(const EntryName& entry, const KeyPath& field) const;
    /// The entries that refer to it or are like it.
    std::vector<EntryName> used_by(const EntryName& entry) const;

    /// This shows in `table` at once, and elsewhere after `refresh`. Changes to one field with
    /// no `refresh` between them are undone together.
    void set(const EntryName& entry, const KeyPath& field, const Node& value);
    /// Takes the modder's own value out.
    void reset(const EntryName& entry, const KeyPath& field);
    void add(const EntryName& entry, const std::string& like = "");
    /// Saves and other mods that use the old id go on working.
    void rename(const EntryName& entry, const std::string& id);
    void remove(const EntryName& entry);
    void undo();
    void redo();
    /// See `Drafts::save`.
    std::vector<Path> save() { return drafts_.save(); }
    void discard();

    bool is_stale() const { return stale_; }
    /// Loads and checks everything again, with what has changed on disk.
    void refresh();

private:
    bool fill(const EntryName& entry, const std::function<void(Form&)>& describe_entry) const;
    /// The file of the modder's own that has the entry, or would get it.
    Path file_for(const EntryName& entry) const;
    bool is_defined_elsewhere(const EntryName& entry);
    void check_new_id(const EntryName& entry) const;
    void rewrite(const EntryName& entry,
                 const std::function<std::string(const std::string&)>& change);
    void write(const EntryName& entry, const KeyPath& field, const Node& value);
    void mend_references(const EntryName& old, const std::string& id);

    std::vector<Path> folders_;
    Path own_;
    Finish finish_;
    Drafts drafts_;
    Sources sources_;
    Merged merged_;
    /// The modder's own TOML files.
    std::map<Path, Node> own_files_;
    std::vector<std::string> problems_;
    std::shared_ptr<const Content> content_;
    int revision_ = 0;
    int refreshes_ = 0;
    bool stale_ = false;
};

} // namespace ochre
