/// Changes to text files that are not saved yet, with their history.
#pragma once

#include "core/files.hpp"

#include <map>
#include <vector>

namespace ochre {

class Drafts {
public:
    using Texts = std::map<Path, std::string>;

    const Texts& texts() const { return now_; }
    /// The draft, or else the file, or else nothing.
    std::string text_of(const Path& path) const;

    /// What is written from now on is undone together. A step with the same `name` as the last,
    /// unless that is empty, carries that one on.
    void begin_step(const std::string& name = "");
    void write(const Path& path, std::string text);
    bool can_undo() const { return !past_.empty(); }
    bool can_redo() const { return !future_.empty(); }
    void undo();
    void redo();

    bool is_unsaved() const;
    /// Each file keeps its line endings. One that was changed elsewhere meanwhile is first copied
    /// aside; gives those copies. Throws an `Error`, and then keeps the drafts.
    std::vector<Path> save();
    /// If nothing is unsaved, starts afresh from any file that was changed elsewhere.
    void follow_files();

private:
    Texts now_;
    /// What each file of `now_` held when it was last read or written.
    Texts saved_;
    std::vector<Texts> past_;
    std::vector<Texts> future_;
    std::string step_;
    bool stepping_ = false;
};

} // namespace ochre
