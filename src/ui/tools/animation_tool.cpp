/// The editor for a model's clips: a timeline, with a row of keyframes for each track.
#include "content/kinds/imported_clips.hpp"
#include "ui/tools/entry_form.hpp"
#include "ui/tools/entry_list.hpp"
#include "ui/tools/inputs.hpp"
#include "ui/tools/model_view.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

constexpr std::size_t most_keyframes = 64;

std::vector<std::string> channels() {
    return {"pitch_deg", "roll_deg", "yaw_deg", "lift_m"};
}

/// The same motion, with so many keyframes.
std::vector<double> resampled(const std::vector<double>& keys, std::size_t count) {
    std::vector<double> spread(count);
    for (std::size_t i = 0; i < count; ++i) {
        const double at = static_cast<double>(i * keys.size()) / static_cast<double>(count);
        const auto before = static_cast<std::size_t>(at);
        spread[i] = std::round(1000 * mix(keys[before], keys[(before + 1) % keys.size()],
                                          at - static_cast<double>(before))) /
                    1000;
    }
    return spread;
}

class AnimationTool : public Tool {
public:
    AnimationTool(App& its_app, ToolsState& its_state) : Tool(its_app, its_state) {
        form_.drags = true;
    }

    bool is_moving() const override { return playing_; }

    void show(const Page& page, const Box& room) override {
        const Box rest = list_.show(page, room, app, state);
        Turn& turn = view_.turn;
        const std::optional<Turntable>& table = view_.table();
        if (playing_ && table) {
            turn.loops = std::fmod(turn.loops + app.step_s() / table->length_s(turn.clip), 1);
        }
        page.region({rest.x, rest.y, 430, 270}, "clip", [&] {
            show_key_chooser(app, state, "clip", clip_, {});
            form_.show({"clip", clip_}, channels());
            show_imported_clips();
            form_.show_help();
        });
        view_.show(page, {rest.x + 444, rest.y, rest.width - 444, 270}, app, state.bench,
                   state.model.id);
        page.region({rest.x, rest.y + 278, rest.width, 28}, "transport", [&] { show_transport(); });
        page.region({rest.x, rest.y + 310, rest.width, rest.height - 310}, "tracks",
                    [&] { show_tracks(); });
    }

private:
    /// Those of a glTF file can be watched, and are edited where they were made.
    void show_imported_clips() {
        const Node* model = state.bench.table(state.model);
        const std::optional<Turntable>& table = view_.table();
        if (model != nullptr && model->find("file") != nullptr && table) {
            inputs::paragraph(mapping(), ink::ash);
            if (std::ranges::count(table->clips(), view_.turn.clip) == 0 &&
                !table->clips().empty()) {
                view_.turn.clip = table->clips().front();
            }
            view_.turn.clip = inputs::picker("##imported", view_.turn.clip, table->clips())
                                  .value_or(view_.turn.clip);
            if (const auto played =
                    inputs::picker("##played", text("tools.play_this_for"), played_clips())) {
                give_watched_to(*played);
            }
        } else {
            view_.turn.clip = clip_;
        }
    }

    /// Which of the file's animations the game plays for what.
    std::string mapping() const {
        const std::optional<Model> model = state.bench.read<Model>(state.model.id);
        std::string found;
        for (const std::string& played : played_clips()) {
            if (model && model->clips.contains(played) &&
                !model->clips.at(played).animation.empty()) {
                found += fmt::format("{}{}: {}", found.empty() ? "" : ", ", played,
                                     model->clips.at(played).animation);
            }
        }
        return text(found.empty() ? "tools.none_mapped" : "tools.mapped", {{"clips", found}});
    }

    void give_watched_to(const std::string& played) {
        const std::optional<Model> model = state.bench.read<Model>(state.model.id);
        if (model && model->clips.contains(view_.turn.clip)) {
            const Clip& watched = model->clips.at(view_.turn.clip);
            state.set(state.model, {"clip", played, "animation"}, text_node(watched.animation));
            state.set(state.model, {"clip", played, "length_s"},
                      number_node(std::round(1000 * watched.length_s) / 1000));
            state.set(state.model, {"clip", played, "holds"}, flag_node(played == "dead"));
        }
    }

    static float timeline_start() { return inputs::ems(16); }

    void show_transport() {
        playing_ = inputs::button(text(playing_ ? "tools.pause" : "tools.play"), 5) != playing_;
        ImGui::SameLine(timeline_start());
        ImGui::SetNextItemWidth(-inputs::ems(0.7));
        constexpr Limits loop{0, 1};
        if (ImGui::SliderScalar("##time", ImGuiDataType_Double, &view_.turn.loops, &loop.low,
                                &loop.high, "%.2f")) {
            playing_ = false;
        }
    }

    void show_tracks() {
        const Node* model = state.bench.table(state.model);
        const Node* clip = model != nullptr ? find_at(*model, KeyPath{"clip", clip_}) : nullptr;
        const std::optional<Turntable>& table = view_.table();
        view_.turn.lit_part.clear();
        if (clip == nullptr || !table || model->find("file") != nullptr) {
            return;
        }
        for (const std::string& channel : channels()) {
            const Node* tracks = clip->find(channel);
            for (const Node& track : tracks != nullptr ? tracks->children : std::vector<Node>()) {
                ImGui::PushID(static_cast<int>(hash_text(channel + track.key)));
                show_track({"clip", clip_, channel, track.key}, numbers_in(track));
                ImGui::PopID();
            }
        }
        channel_ = inputs::picker("##channel", channel_, channels(), 7).value_or(channel_);
        ImGui::SameLine();
        if (const auto part = inputs::picker("##part", text("tools.add_track"), table->parts(), 13);
            part && find_at(*clip, KeyPath{channel_, *part}) == nullptr) {
            state.set(state.model, {"clip", clip_, channel_, *part},
                      list_node(std::vector<double>(4)));
        }
    }

    void show_track(const KeyPath& path, std::vector<double> keys) {
        if (keys.empty()) {
            return;
        }
        ImGui::BeginGroup();
        inputs::label(fmt::format("{} · {}", path[3], path[2]),
                      state.bench.is_patched(state.model, path) ? ink::ochre : ink::bone);
        inputs::label(text("tools.keyframes", {{"count", std::to_string(keys.size())}}), ink::ash);
        const int change =
            (inputs::flowing_button("-") ? -1 : 0) + (inputs::flowing_button("+") ? 1 : 0);
        ImGui::EndGroup();
        ImGui::SameLine(timeline_start());
        if (show_keyframes(keys, path[2] == "lift_m" ? 0.002 : 0.5) || change != 0) {
            state.set(state.model, path,
                      list_node(resampled(
                          keys, std::clamp<std::size_t>(keys.size() + change, 1, most_keyframes))));
        }
        view_.turn.lit_part = ImGui::IsItemHovered() ? path[3] : view_.turn.lit_part;
    }

    /// A keyframe is dragged up and down, by `step` a pixel. True if one has been.
    bool show_keyframes(std::vector<double>& keys, double step) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 size{ImGui::GetContentRegionAvail().x, inputs::ems(3.4)};
        const auto count = static_cast<double>(keys.size());
        const ImGuiIO& io = ImGui::GetIO();
        const double span = size.x - inputs::ems(1);
        ImGui::InvisibleButton("##keys", size);
        const double across = ((ImGui::IsItemActive() ? io.MouseClickedPos[0].x : io.MousePos.x) -
                               corner.x - inputs::ems(0.5)) /
                              span;
        const std::size_t nearest = std::lround(std::clamp(across, 0.0, 1.0) * count) % keys.size();
        const bool dragged = ImGui::IsItemActive() && io.MouseDelta.y != 0;
        if (ImGui::IsItemActive()) {
            keys[nearest] = std::clamp(keys[nearest] - step * io.MouseDelta.y, -360.0, 360.0);
            view_.turn.loops = static_cast<double>(nearest) / count;
            playing_ = false;
        }
        const double reach = std::max({40 * step, std::ranges::max(keys), -std::ranges::min(keys)});
        const auto at = [&](double share, double value) {
            return ImVec2(corner.x + inputs::ems(0.5) + static_cast<float>(share * span),
                          corner.y + size.y * static_cast<float>(0.5 - 0.38 * value / reach));
        };
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(corner, {corner.x + size.x, corner.y + size.y}, faded(ink::soot, 0.6),
                           inputs::ems(0.3));
        list.AddLine(at(0, 0), at(1, 0), ink::thong);
        list.AddLine(at(view_.turn.loops, 1.3 * reach), at(view_.turn.loops, -1.3 * reach),
                     ink::blood);
        for (std::size_t i = 0; i < keys.size(); ++i) {
            const ImVec2 point = at(static_cast<double>(i) / count, keys[i]);
            list.AddLine(point, at(static_cast<double>(i + 1) / count, keys[(i + 1) % keys.size()]),
                         ink::ash, 2);
            list.AddCircleFilled(point, inputs::ems(0.3),
                                 ImGui::IsItemHovered() && i == nearest ? ink::bone : ink::ochre,
                                 4);
        }
        if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
            ImGui::SetTooltip("%g", keys[nearest]);
        }
        return dragged;
    }

    EntryList list_;
    EntryForm form_{app, state};
    ModelView view_;
    std::string clip_ = "walk";
    std::string channel_ = "pitch_deg";
    bool playing_ = true;
};

} // namespace

std::unique_ptr<Tool> animation_tool(App& app, ToolsState& state) {
    return std::make_unique<AnimationTool>(app, state);
}

} // namespace ochre
