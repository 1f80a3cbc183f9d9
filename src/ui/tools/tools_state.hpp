/// What the tools share, and keep while they are closed or a trial runs.
#pragma once

#include "content/workbench.hpp"
#include "ui/screens/reloading.hpp"
#include "ui/tools/tools.hpp"

namespace ochre {

class ToolsState {
public:
    /// Edits go into the last of the modder's own mods that is on, if there is one.
    explicit ToolsState(const Devices& devices);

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
    void work_in(const Devices& devices, const Path& own);

private:
    std::vector<std::function<void()>> waiting_;
    EntryName followed_;
};

/// One tab of the tools.
class Tool {
public:
    Tool(App& its_app, ToolsState& its_state) : app(its_app), state(its_state) {}
    virtual ~Tool() = default;

    virtual void show(const Page& page, const Box& room) = 0;
    virtual bool is_moving() const { return false; }
    virtual void try_it() { start_trial(app); }

protected:
    std::string text(std::string_view key, Blanks blanks = {}) const {
        return app.text(key, blanks);
    }

    App& app;
    ToolsState& state;
};

std::unique_ptr<Tool> mods_tool(App& app, ToolsState& state);
std::unique_ptr<Tool> data_tool(App& app, ToolsState& state);
std::unique_ptr<Tool> model_tool(App& app, ToolsState& state);
std::unique_ptr<Tool> animation_tool(App& app, ToolsState& state);
std::unique_ptr<Tool> sound_tool(App& app, ToolsState& state);
std::unique_ptr<Tool> crafts_tool(App& app, ToolsState& state);
std::unique_ptr<Tool> world_tool(App& app, ToolsState& state);

/// Those that are on and can be read.
std::vector<Path> workable_folders(const Devices& devices);

} // namespace ochre
