#include "ui/widgets/menu.hpp"

#include "sim/physics/boats.hpp"

namespace ochre {
bool is_pressed(ImGuiKey key, bool repeats) {
    return ImGui::IsKeyPressed(key, repeats);
}

int sideways() {
    return ImGui::GetIO().WantTextInput ? 0
                                        : (is_pressed(ImGuiKey_RightArrow, true) ? 1 : 0) -
                                              (is_pressed(ImGuiKey_LeftArrow, true) ? 1 : 0);
}

void Menu::begin(int columns) {
    const int count = std::exchange(offered_, 0);
    if (count == 0) {
        return;
    }
    const int down = (is_pressed(ImGuiKey_DownArrow, true) ? 1 : 0) -
                     (is_pressed(ImGuiKey_UpArrow, true) ? 1 : 0);
    const int last = count - 1;
    const int from = std::min(selected_, last);
    const int to = from + down * std::max(1, columns) + (columns > 0 ? sideways() : 0);
    if (to > last) {
        selected_ = from == last ? 0 : last;
    } else {
        selected_ = to < 0 ? last : to;
    }
}

bool Menu::choice(const Page& page, const Box& box) {
    const int index = offered_++;
    const ImVec2 motion = ImGui::GetIO().MouseDelta;
    const bool clicked = page.is_clicked(box, index);
    if (clicked || (page.is_pointed_at(box) && (motion.x != 0 || motion.y != 0))) {
        selected_ = index;
    }
    if (index == selected_) {
        page.fill(box, ink::red_ochre, 8);
    }
    return clicked || (index == selected_ && is_pressed(ImGuiKey_Enter, false));
}

bool Menu::button(const Page& page, const Box& box, std::string_view label, Align align) {
    if (align == Align::centre) {
        page.fill(box, faded(ink::soot, 0.45), 8);
    }
    const bool chosen = choice(page, box);
    page.text({align == Align::left ? box.x + 18 : box.middle().x, box.middle().y - 15},
              page.fitted(std::string(label), Face::button, box.width - 16),
              {Face::button, ink::bone, align});
    return chosen;
}

bool Menu::chip(const Page& page, const Box& box, std::string_view label, bool on) {
    page.fill(box, on ? ink::thong : faded(ink::soot, 0.55), 8);
    const bool chosen = choice(page, box);
    page.text({box.middle().x, box.middle().y - 9},
              page.fitted(std::string(label), Face::small, box.width - 8),
              {Face::small, ink::bone, Align::centre});
    return chosen;
}

void Scroll::follow(const Page& page, const Box& box, const Menu& menu, int first_choice, int rows,
                    double row_height, int columns) {
    first_box_ = {box.x, box.y, box.width, row_height};
    shown_ = static_cast<int>(box.height / row_height);
    if (page.is_pointed_at(box)) {
        top_ -= static_cast<int>(ImGui::GetIO().MouseWheel);
    }
    const int row =
        menu.selected() < first_choice ? -1 : (menu.selected() - first_choice) / columns;
    if (std::exchange(followed_, row) != row && row >= 0 && row < rows && shown_ > 0) {
        top_ = std::clamp(top_, row - shown_ + 1, row);
    }
    top_ = std::clamp(top_, 0, std::max(0, rows - shown_));
    if (rows > shown_) {
        const double each = box.height / rows;
        page.fill({box.right() + 6, box.y, 6, box.height}, ink::soot, 3);
        page.fill({box.right() + 6, box.y + top_ * each, 6, shown_ * each}, ink::thong, 3);
    }
}

std::optional<Box> Scroll::box_of(int row) const {
    if (row < top_ || row >= top_ + shown_) {
        return std::nullopt;
    }
    return Box{first_box_.x, first_box_.y + (row - top_) * first_box_.height, first_box_.width,
               first_box_.height - 4};
}

bool wants_back() {
    return is_pressed(ImGuiKey_Escape, false);
}

} // namespace ochre
