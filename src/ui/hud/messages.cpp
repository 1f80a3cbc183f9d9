#include "ui/hud/messages.hpp"
#include "core/maths.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

constexpr std::size_t most_lines = 6;
constexpr double line_lasts_s = 7;
constexpr double alert_lasts_s = 5;
constexpr double herald_lasts_s = 8;

} // namespace

void Messages::note(const std::string& text, ImU32 colour) {
    constexpr std::size_t longest_log = 400;
    if (log_.empty() || log_.front().text != text) {
        log_.push_front({{}, text, colour, 0});
        log_.resize(std::min(log_.size(), longest_log));
    }
    log_.front().when = clock_();
    ++log_.front().times;
}

void Messages::say(std::string text, ImU32 colour) {
    if (text.empty()) {
        return;
    }
    note(text, colour);
    if (!lines_.empty() && lines_.front().text == text) {
        ++lines_.front().times;
        lines_.front().left_s = line_lasts_s;
        return;
    }
    lines_.push_front({std::move(text), colour, 1, line_lasts_s});
    lines_.resize(std::min(lines_.size(), most_lines));
}

void Messages::alert(std::string text) {
    note(text, ink::blood);
    alerted_at_ = clock_();
    alert_ = {std::move(text), ink::bone, 1, alert_lasts_s};
}

void Messages::herald(std::string name, std::string kind) {
    heralded_kind_ = name != kind ? std::move(kind) : "";
    heralded_ = {std::move(name), ink::bone, 1, herald_lasts_s};
}

void Messages::show_herald(const Page& page, double elapsed_s) {
    if (heralded_.left_s <= 0 || alert_.left_s > 0) {
        return;
    }
    const double opacity =
        ramp(0, 1.5, std::min(heralded_.left_s, herald_lasts_s - heralded_.left_s));
    const double middle = page.whole().middle().x;
    const ImU32 dark = faded(ink::soot, 0.7 * opacity);
    page.shade({middle - 380, 112, 380, 92}, faded(dark, 0), dark);
    page.shade({middle, 112, 380, 92}, dark, faded(dark, 0));
    page.text({middle, heralded_kind_.empty() ? 134.0 : 118.0}, heralded_.text,
              {Face::heading, faded(ink::bone, opacity), Align::centre});
    page.text({middle, 170}, heralded_kind_,
              {Face::body, faded(ink::ochre, opacity), Align::centre});
    heralded_.left_s -= elapsed_s;
}

void Messages::advise(std::string name, std::string text) {
    note(text, ink::ash);
    advice_name_ = std::move(name);
    advice_ = {std::move(text), ink::bone, 1, 14};
}

void show_card(const Page& page, const std::string& text, double opacity) {
    constexpr double width = 330;
    const Box box{20, 226, width + 36, page.measure(text, Face::body, width).y + 26};
    page.fill(box, faded(ink::hide, 0.94 * opacity), 10);
    page.fill({box.x, box.y, 6, box.height}, faded(ink::ochre, opacity), 3);
    page.text({box.x + 20, box.y + 13}, text,
              {Face::body, faded(ink::bone, opacity), Align::left, width});
}

void Messages::show(const Page& page, double elapsed_s, double gaze_yaw) {
    const Box& whole = page.whole();
    if (flash_s_ > 0) {
        const ImU32 red = faded(IM_COL32(170, 20, 10, 255), flash_s_);
        page.shade({0, 0, 300, whole.height}, red, faded(red, 0));
        page.shade({whole.right() - 300, 0, 300, whole.height}, faded(red, 0), red);
        const auto rim = [&](double angle) {
            const Vec2 out = heading(blow_yaw_.value_or(0) - gaze_yaw - pi / 2 + angle) * 150;
            return Point{whole.middle().x + out.x, whole.middle().y + out.z};
        };
        for (int step = -4; blow_yaw_ && step < 4; ++step) {
            page.line(rim(0.1 * step), rim(0.1 * step + 0.1), faded(ink::blood, 2 * flash_s_),
                      14 - 2 * std::abs(step + 0.5));
        }
        flash_s_ -= elapsed_s;
    }
    if (alert_.left_s > 0) {
        constexpr double widest = 560;
        const Point size = page.measure(alert_.text, Face::button, widest);
        page.fill({whole.middle().x - size.x / 2 - 24, 150, size.x + 48, size.y + 20},
                  faded(ink::red_ochre, 0.92 * std::min(1.0, alert_.left_s)), 10);
        page.text({whole.middle().x - size.x / 2, 160}, alert_.text,
                  {Face::button, faded(alert_.colour, alert_.left_s), Align::left, widest});
        alert_.left_s -= elapsed_s;
    }
    show_herald(page, elapsed_s);
    if (is_advising()) {
        show_card(page, advice_.text, std::min(1.0, advice_.left_s));
        advice_.left_s -= elapsed_s;
    }
    const double clear_of_prompts = whole.middle().x - 200;
    double y = whole.bottom() - 214;
    for (Line& line : lines_) {
        const std::string text =
            line.times > 1 ? fmt::format("{} (×{})", line.text, line.times) : line.text;
        const Point size = page.measure(text, Face::body, clear_of_prompts);
        y -= size.y - 20;
        page.fill({20, y - 4, size.x + 20, size.y + 8},
                  faded(ink::soot, 0.85 * std::min(1.0, line.left_s)), 6);
        page.text({30, y}, text,
                  {Face::body, faded(line.colour, line.left_s), Align::left, clear_of_prompts});
        line.left_s -= elapsed_s;
        y -= 31;
    }
    std::erase_if(lines_, [](const Line& line) { return line.left_s <= 0; });
}

} // namespace ochre
