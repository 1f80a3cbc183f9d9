/// The editor for sounds, which plays each change.
#include "audio/synthesis.hpp"
#include "ui/tools/entry_form.hpp"
#include "ui/tools/entry_list.hpp"
#include "ui/tools/inputs.hpp"

#include <fmt/format.h>
#include <future>

namespace ochre {
namespace {

constexpr std::size_t columns = 220;

struct Outline {
    std::vector<float> peaks;
    double seconds = 0;
    std::string problem;
};

Outline outline_of(const Sound& sound) {
    try {
        const Samples samples = samples_of(sound);
        Outline outline{std::vector<float>(columns), samples.seconds()};
        for (std::size_t i = 0; i < samples.values.size(); ++i) {
            float& peak = outline.peaks[i * columns / samples.values.size()];
            peak = std::max(peak, std::abs(samples.values[i]));
        }
        return outline;
    } catch (const Error& error) {
        return {.problem = error.what()};
    }
}

class SoundTool : public Tool {
public:
    SoundTool(App& its_app, ToolsState& its_state) : Tool(its_app, its_state) {
        form_.drags = true;
    }
    ~SoundTool() override { app.devices.speakers.stop_audition(); }
    SoundTool(const SoundTool&) = delete;
    SoundTool& operator=(const SoundTool&) = delete;

    bool is_moving() const override { return coming_.valid() || share_played() < 1; }

    void show(const Page& page, const Box& room) override {
        const Box rest = list_.show(page, room, app, state);
        const Box left{rest.x, rest.y, rest.width / 2 - 7, rest.height};
        const Box right{left.right() + 14, rest.y, left.width, rest.height};
        follow();
        show_outline(page, {left.x, left.y, left.width, 110});
        page.region({left.x, left.y + 116, left.width, 28}, "transport", [&] {
            if (inputs::button(text("tools.play"), 5)) {
                play();
            }
            if (inputs::flowing_button(text("hint.stop"))) {
                app.devices.speakers.stop_audition();
                started_ = {};
            }
            ImGui::SameLine();
            inputs::label(app.devices.speakers.is_connected() ? "" : text("tools.no_device"),
                          ink::ash);
        });
        page.region({left.x, left.y + 150, left.width, left.height - 250}, "sound",
                    [&] { form_.show({}, {"voice"}); });
        page.region({left.x, left.bottom() - 92, left.width, 92}, "help",
                    [&] { form_.show_help(); });
        page.region(right, "voice", [&] {
            show_key_chooser(app, state, "voice", voice_,
                             nested(KeyPath{"pitch_hz"}, list_node(std::vector{220.0, 180.0})));
            form_.show({"voice", voice_});
        });
    }

private:
    double share_played() const {
        return Seconds(app.now - started_).count() / std::max(0.01, outline_.seconds);
    }

    void play() {
        if (sound_) {
            app.devices.speakers.audition(*sound_);
            started_ = app.now;
        }
    }

    /// Once the hand has come off the field, so that a drag doesn't stutter.
    void follow() {
        if (coming_.valid() && coming_.wait_for(Seconds()) == std::future_status::ready) {
            outline_ = coming_.get();
            play();
        }
        const std::pair wanted{state.sound.id, state.bench.revision()};
        if (!coming_.valid() && !state.bench.is_stale() &&
            std::exchange(heard_, wanted) != wanted) {
            sound_ = state.bench.read<Sound>(state.sound.id);
            outline_ = sound_ ? outline_ : Outline();
            coming_ = sound_ ? std::async(std::launch::async, outline_of, *sound_)
                             : std::future<Outline>();
        }
    }

    void show_outline(const Page& page, const Box& box) const {
        page.fill(box, faded(ink::soot, 0.6), 8);
        const Box inside = box.inset(8);
        for (std::size_t i = 0; i < outline_.peaks.size(); ++i) {
            const double share = static_cast<double>(i) / columns;
            const double height = std::max(1.0, inside.height * outline_.peaks[i]);
            page.fill({inside.x + share * inside.width, inside.middle().y - height / 2,
                       inside.width / columns + 0.5, height},
                      share_played() < 1 && share < share_played() ? ink::bone : ink::ochre);
        }
        page.text({inside.right(), inside.y},
                  outline_.problem.empty() ? fmt::format("{:.2f} s", outline_.seconds)
                                           : outline_.problem,
                  {Face::small, outline_.problem.empty() ? ink::bone : ink::blood, Align::right,
                   inside.width});
    }

    EntryList list_;
    EntryForm form_{app, state};
    std::string voice_;
    std::optional<Sound> sound_;
    std::pair<std::string, int> heard_;
    Outline outline_;
    std::future<Outline> coming_;
    Clock::time_point started_;
};

} // namespace

std::unique_ptr<Tool> sound_tool(App& app, ToolsState& state) {
    return std::make_unique<SoundTool>(app, state);
}

} // namespace ochre
