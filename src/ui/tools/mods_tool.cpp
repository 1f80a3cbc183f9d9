/// The list of mods: making, ordering, packing and installing them.
#include "content/formats/assets.hpp"
#include "content/mod_folders.hpp"
#include "content/mod_zip.hpp"
#include "content/toml_text.hpp"
#include "script/rulebook.hpp"
#include "ui/tools/file_picker.hpp"
#include "ui/tools/inputs.hpp"
#include "ui/tools/tools_state.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

class ModsTool : public Tool {
public:
    ModsTool(App& its_app, ToolsState& its_state)
        : Tool(its_app, its_state), mod_folders_(its_app.devices.paths) {}

    void show(const Page& page, const Box& room) override {
        if (revision_ != state.bench.revision()) {
            revision_ = state.bench.revision();
            mods_ = mod_folders_.list();
        }
        const Box left{room.x, room.y, 460, room.height};
        page.region({left.x, left.y, left.width, 30}, "add", [&] { show_additions(); });
        page.fill({left.x, left.y + 34, left.width, left.height - 34}, faded(ink::soot, 0.45), 8);
        page.region(Box{left.x, left.y + 34, left.width, left.height - 34}.inset(8), "mods", [&] {
            for (std::size_t i = 0; i < mods_.size(); ++i) {
                show_row(i);
            }
        });
        const ListedMod& mod = mods_.at(chosen());
        const Box right{left.right() + 20, room.y, room.width - left.width - 20, room.height};
        page.text(
            {right.x, right.y - 2},
            page.fitted(mod.mod.name.empty() ? mod.key : mod.mod.name, Face::button, right.width),
            {Face::button, ink::ochre});
        page.region({right.x, right.y + 36, right.width, right.height - 36}, "mod", [&] {
            show_actions(mod);
            show_manifest(mod);
            inputs::paragraph(mod.shipped || mod.zipped ? mod.mod.about : "", ink::bone);
            show_settings(mod.mod);
            show_about(mod);
        });
    }

private:
    std::size_t chosen() const {
        const auto found = std::ranges::find(mods_, key_, &ListedMod::key);
        const auto own = std::ranges::find(mods_, state.bench.own(),
                                           [](const ListedMod& each) { return each.mod.folder; });
        if (found != mods_.end()) {
            return found - mods_.begin();
        }
        return own != mods_.end() ? own - mods_.begin() : 0;
    }

    /// The change may lose the unsaved work, so the modder is asked about that first.
    void start_afresh(const std::function<Path()>& change) {
        leave_tools(app, [this, change] {
            state.later([this, change] {
                const Path own = change();
                state.work_in(app.devices, own);
                revision_ = -1;
            });
        });
    }

    void arrange(const std::vector<ListedMod>& mods) {
        if (std::ranges::any_of(mods, [&](const ListedMod& mod) {
                return !mod.on && mod.mod.folder == state.bench.own();
            })) {
            start_afresh([this, mods] {
                mod_folders_.arrange(mods);
                return Path();
            });
            return;
        }
        state.later([this, mods] {
            mod_folders_.arrange(mods);
            state.bench.set_folders(workable_folders(app.devices));
        });
    }

    void show_additions() {
        if (const auto id =
                inputs::asking_button(text("tools.new_mod"), text("tools.ask_id"), "")) {
            start_afresh([this, id] {
                Path folder = mod_folders_.make(*id);
                key_ = *id;
                state.tab = ToolTab::data;
                app.log.info("made the mod " + *id);
                return folder;
            });
        }
        ImGui::SameLine();
        if (const std::optional<Path> zip =
                files_.show(app, text("tools.install_a_zip"), {".zip"})) {
            start_afresh([this, zip] {
                key_ = mod_folders_.install(*zip, check_mods).filename().string();
                return state.bench.own();
            });
        }
    }

    void show_row(std::size_t index) {
        const ListedMod& mod = mods_[index];
        ImGui::PushID(static_cast<int>(index));
        ImGui::BeginDisabled(index == 0);
        if (bool on = mod.on; ImGui::Checkbox("##on", &on)) {
            std::vector<ListedMod> changed = mods_;
            changed[index].on = on;
            key_ = mod.key;
            arrange(changed);
        }
        ImGui::EndDisabled();
        ImGui::SameLine();
        const ImU32 colour = mod.on ? ink::bone : ink::ash;
        if (inputs::row(mod.mod.name.empty() ? mod.key : mod.mod.name, index == chosen(),
                        mod.problem.empty() ? colour : ink::blood,
                        mod.mod.folder == state.bench.own() ? text("tools.your_edits")
                                                            : mod.mod.stamp.version)) {
            key_ = mod.key;
        }
        ImGui::PopID();
    }

    void show_actions(const ListedMod& mod) {
        const std::size_t index = chosen();
        for (const auto& [key, other] :
             {std::pair{"tools.load_earlier", index - 1}, {"tools.load_later", index + 1}}) {
            ImGui::BeginDisabled(index == 0 || other == 0 || other >= mods_.size());
            if (inputs::button(text(key))) {
                std::vector<ListedMod> changed = mods_;
                std::swap(changed.at(index), changed.at(other));
                arrange(changed);
            }
            ImGui::EndDisabled();
            ImGui::SameLine();
        }
        ImGui::BeginDisabled(mod.shipped || mod.zipped || !mod.on ||
                             mod.mod.folder == state.bench.own());
        if (inputs::button(text("tools.put_my_edits"))) {
            start_afresh([folder = mod.mod.folder] { return folder; });
        }
        ImGui::EndDisabled();
        ImGui::BeginDisabled(index == 0 || !mod.problem.empty());
        if (inputs::flowing_button(text("tools.pack_to_a"))) {
            leave_tools(
                app, [this, packed = mod.mod] { state.later([this, packed] { pack(packed); }); });
        }
        ImGui::EndDisabled();
    }

    void pack(const Mod& mod) {
        const Path zip = app.devices.paths.user_mods / "packed" / zip_name_for(mod);
        make_folder(zip.parent_path());
        pack_mod(mod.folder, zip);
        app.log.info("packed the mod to " + zip.string());
        state.note = text("tools.packed", {{"file", zip.string()}});
    }

    /// Each field is written as the caret leaves it.
    void show_manifest(const ListedMod& listed) {
        if (listed.shipped || listed.zipped || !listed.problem.empty()) {
            return;
        }
        if (typed_for_ != listed.key || !ImGui::IsAnyItemActive()) {
            typed_for_ = listed.key;
            typed_ = {listed.mod.name, listed.mod.about, listed.mod.stamp.version};
        }
        for (std::size_t index = 0; const char* key : {"name", "about", "version"}) {
            std::string& value = typed_.at(index++);
            inputs::label(text(fmt::format("tools.mod_{}", key)), ink::ash);
            ImGui::SameLine(inputs::ems(7));
            inputs::line(fmt::format("##{}", key).c_str(), value);
            if (ImGui::IsItemDeactivatedAfterEdit()) {
                state.later([this, file = manifest_in(listed.mod.folder).value_or(Path()), key,
                             value] {
                    write_atomically(file, with_value(read_text(file), {key}, text_node(value)));
                    state.bench.refresh();
                    revision_ = -1;
                });
            }
        }
    }

    /// A change is an edit like any other, so it goes into a mod of the player's own.
    void show_settings(const Mod& mod) {
        for (const auto& [id, table] :
             state.bench.merged().tables.at(std::string(ModSetting::kind))) {
            const Node* name = table.find("name");
            const Mod* author =
                name != nullptr ? state.bench.merged().mod_at(name->place) : nullptr;
            std::optional<ModSetting> setting = state.bench.read<ModSetting>(id);
            if (author == nullptr || author->folder != mod.folder || !setting) {
                continue;
            }
            inputs::label(setting->name);
            ImGui::SameLine(inputs::ems(12));
            if (state.bench.own().empty()) {
                ask_for_own_mod(*setting);
            } else if (ImGui::SliderScalar(("##" + id).c_str(), ImGuiDataType_Double,
                                           &setting->value, &setting->low, &setting->high,
                                           setting->whole ? "%.0f" : "%.2f",
                                           ImGuiSliderFlags_AlwaysClamp)) {
                state.set({std::string(ModSetting::kind), id}, {"value"},
                          number_node(setting->value));
            }
            // The choice must do no harm once that mod is off.
            if (ImGui::IsItemDeactivatedAfterEdit() && mod.folder != state.bench.own()) {
                state.set({std::string(ModSetting::kind), id}, {"if_mod"}, text_node(mod.stamp.id));
                state.later([this] { state.bench.refresh(); });
            }
            inputs::paragraph(setting->help);
        }
    }

    void ask_for_own_mod(const ModSetting& setting) {
        ImGui::PushID(setting.id.c_str());
        if (inputs::button(
                text("tools.change_setting", {{"value", fmt::format("{:g}", setting.value)}}))) {
            start_afresh([this] { return mod_folders_.make("my_settings"); });
        }
        ImGui::PopID();
    }

    void show_about(const ListedMod& listed) const {
        const Mod& mod = listed.mod;
        const auto line = [&](std::string_view key, const std::string& value, ImU32 colour) {
            inputs::paragraph(text(key, {{"value", value}}), colour);
        };
        ImGui::Spacing();
        line("tools.its_id", mod.stamp.id + " " + mod.stamp.version, ink::ash);
        line("tools.its_folder", mod.folder.string(), ink::ash);
        for (const std::string& words : mod.depends) {
            const Dependency needed(words);
            const bool met =
                needed.optional || std::ranges::any_of(mods_, [&](const ListedMod& other) {
                    return other.on && other.mod.stamp.id == needed.id &&
                           needed.accepts(other.mod.stamp.version);
                });
            line(met ? "tools.needs" : "tools.needs_missing", words, met ? ink::moss : ink::blood);
        }
        for (const ListedMod& other : mods_) {
            if (std::ranges::count(other.mod.dependencies(), mod.stamp.id, &Dependency::id) > 0) {
                line("tools.needed_by", other.mod.stamp.id, ink::ash);
            }
        }
        inputs::paragraph(listed.problem, ink::blood);
        inputs::paragraph(text("tools.how_mods"), ink::bone);
        for (const Mod& loaded : state.bench.merged().mods) {
            if (std::ranges::none_of(mods_, [&](const ListedMod& other) {
                    return other.on && other.mod.stamp.id == loaded.stamp.id;
                })) {
                line("tools.given", loaded.stamp.id, ink::moss);
            }
        }
        for (const std::string& problem : state.bench.problems()) {
            inputs::paragraph(problem, ink::blood);
        }
        for (const std::string& warning :
             state.bench.content() ? state.bench.content()->warnings : std::vector<std::string>()) {
            inputs::paragraph(warning, ink::ochre);
        }
    }

    ModFolders mod_folders_;
    std::vector<ListedMod> mods_;
    int revision_ = -1;
    std::string key_;
    std::string typed_for_;
    std::array<std::string, 3> typed_;
    FilePicker files_;
};

} // namespace

std::unique_ptr<Tool> mods_tool(App& app, ToolsState& state) {
    return std::make_unique<ModsTool>(app, state);
}

} // namespace ochre
