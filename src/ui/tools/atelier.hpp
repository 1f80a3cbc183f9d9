/// What the tools share, and keep while they are closed or a trial runs.
#pragma once

#include "content/workbench.hpp"
#include "ui/reloading.hpp"
#include "ui/tools/tools.hpp"

namespace ochre {

class Atelier {
public:
    /// Edits go into the last of the modder's own mods that is on, if there is one.
    explicit Atelier(const House& house);

    Workbench bench;
    ToolTab tab = ToolTab::mods;
    /// What each editor has open. The data editor takes any kind.
    EntryName entry;
    EntryName model{"model"};
    EntryName sound{"sound"};
    /// The outcome of the last thing done, for the foot of the screen.
    std::string note;
    bool note_is_bad = false;
    Clock::time_point edited;
    /// What a trial has put aside.
    std::optional<Parked> parked;
    std::shared_ptr<const Content> parked_content;
    std::uint64_t parked_stamp = 0;

    /// The open tab's entry.
    EntryName& chosen();
    /// In the editor that suits it.
    void open(const EntryName& name);
    /// If the data editor has moved on, the others open its entry's model and call.
    void follow_entry();

    /// The work waits for `settle`, so that nothing changes under a widget. An `Error` from it
    /// becomes the note.
    void later(std::function<void()> work) { waiting_.push_back(std::move(work)); }
    void set(const EntryName& name, const KeyPath& field, const Node& value);
    void settle();
    /// Starts afresh, with edits going to this mod or to none.
    void work_in(const House& house, const Path& own);

private:
    std::vector<std::function<void()>> waiting_;
    EntryName followed_;
};

/// One tab of the tools.
class Tool {
public:
    Tool(Shell& its_shell, Atelier& its_atelier) : shell(its_shell), atelier(its_atelier) {}
    virtual ~Tool() = default;

    virtual void show(const Page& page, const Box& room) = 0;
    virtual bool is_moving() const { return false; }
    virtual void try_it() { start_trial(shell); }

protected:
    std::string text(std::string_view key, Blanks blanks = {}) const {
        return shell.text(key, blanks);
    }

    Shell& shell;
    Atelier& atelier;
};

std::unique_ptr<Tool> mods_tool(Shell& shell, Atelier& atelier);
std::unique_ptr<Tool> data_tool(Shell& shell, Atelier& atelier);
std::unique_ptr<Tool> model_tool(Shell& shell, Atelier& atelier);
std::unique_ptr<Tool> animation_tool(Shell& shell, Atelier& atelier);
std::unique_ptr<Tool> sound_tool(Shell& shell, Atelier& atelier);
std::unique_ptr<Tool> crafts_tool(Shell& shell, Atelier& atelier);
std::unique_ptr<Tool> world_tool(Shell& shell, Atelier& atelier);

/// Those that are on and can be read.
std::vector<Path> workable_folders(const House& house);

} // namespace ochre
