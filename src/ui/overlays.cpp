#include "ui/overlays.hpp"

#include "ui/context/app.hpp"

#include <fmt/format.h>

namespace ochre {

void Captions::add(std::vector<Caption> captions, bool wanted) {
    constexpr std::size_t most = 5;
    for (Caption& caption : captions) {
        shown_.emplace_front(std::move(caption), 4);
    }
    shown_.resize(wanted ? std::min(shown_.size(), most) : 0);
}

void Captions::show(const Page& page, const App& app) {
    const Camera& camera = app.shot.camera;
    Point at{page.whole().right() - 40, page.whole().bottom() - 182};
    for (auto& [caption, left_s] : shown_) {
        const double width = page.measure(caption.text, Face::body).x;
        const ImU32 colour = faded(ink::bone, left_s);
        page.fill({at.x - width - 32, at.y - 15, width + 52, 30},
                  faded(ink::soot, 0.75 * std::min(1.0, left_s)), 8);
        page.text({at.x - 20, at.y - 10}, caption.text, {Face::body, colour, Align::right});
        if (const Vec2 from = on_map(caption.place.value_or(camera.eye) - camera.eye);
            length(from) > 1) {
            const Vec2 way = turned(unit(from), -camera.yaw - pi / 2) * 9;
            const Point tip{at.x + way.x, at.y + way.z};
            for (const Vec2 tail : {way * -2, turned(way, 2.5), turned(way, -2.5)}) {
                page.line(tip, {tip.x + tail.x, tip.y + tail.z}, faded(ink::ochre, left_s), 2.5);
            }
        }
        left_s -= app.frame_time.count();
        at.y -= 33;
    }
    std::erase_if(shown_, [](const auto& one) { return one.second <= 0; });
}

void FrameTimesOverlay::show(const Page& page, const App& app) {
    constexpr std::size_t most_frames = 60;
    constexpr std::size_t most_sounds = 10;
    frames_.emplace_front(1000 * app.frame_time.count(), 1000 * app.drawing_time.count());
    frames_.resize(std::min(frames_.size(), most_frames));
    double all_ms = 0;
    double drawing_ms = 0;
    for (const auto& [frame, drawing] : frames_) {
        all_ms += frame;
        drawing_ms += drawing;
    }
    const auto count = static_cast<double>(frames_.size());
    std::string text = app.text(
        "hud.overlay",
        {{"rate", fmt::format("{:.1f}", 1000 * count / std::max(all_ms, 1.0))},
         {"drawing", fmt::format("{:.1f}", drawing_ms / count)},
         {"preset", std::string(name_of(app.renderer.quality().preset))},
         {"animals", std::to_string(app.world() != nullptr ? app.world()->animals.size() : 0)}});
    std::vector<Playing> playing = app.devices.speakers.playing();
    std::ranges::sort(playing, std::greater(), &Playing::gain);
    playing.resize(std::min(playing.size(), most_sounds));
    for (const Playing& one : playing) {
        text += fmt::format("\n   {:.0f}%  {}", 100 * one.gain, one.id);
    }
    const Box box{page.whole().right() - 284, 92, 264, page.measure(text, Face::small).y + 74};
    page.fill(box, faded(ink::soot, 0.85), 10);
    double x = box.right() - 16;
    for (const auto& [frame, drawing] : frames_) {
        const double height = std::min(44.0, drawing * 0.6);
        page.fill({x, box.y + 54 - height, 3, height + 1},
                  drawing > 1000 * between_renders.count() ? ink::blood : ink::moss);
        x -= 4;
    }
    page.text({box.x + 12, box.y + 62}, text, {Face::small});
}

} // namespace ochre
