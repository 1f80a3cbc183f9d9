/// Binding each control to keys, mouse buttons and the gamepad.
#include "ui/context/app.hpp"
#include "ui/widgets/menu.hpp"
#include "ui/widgets/question.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

constexpr int columns = 2 * InputTable::most_bindings;
constexpr int cells = columns * names<Input>.size();

/// One place for a binding, counted along the rows.
struct BindingSlot {
    explicit BindingSlot(int cell)
        : input(static_cast<Input>(cell / columns)),
          hands(cell % columns < columns / 2 ? Hands::keyboard : Hands::gamepad),
          place(cell % (columns / 2)) {}

    Input input;
    Hands hands;
    std::size_t place;
};

class Controls : public AppScreen {
public:
    explicit Controls(App& app) : AppScreen(app, "controls") {}

    void show(const Page& page) override {
        const Box room = page.panel(page.centred(1120, 700), text("settings.controls"));
        if (waiting_) {
            show_waiting(page, room, BindingSlot(*waiting_));
            return;
        }
        page.text({room.x + 520, room.y - 10}, text("controls.keyboard_and_mouse"),
                  {Face::small, ink::ash, Align::centre});
        page.text({room.x + 860, room.y - 10}, text("controls.gamepad"),
                  {Face::small, ink::ash, Align::centre});
        menu_.begin(columns);
        scroll_.follow(page, {room.x, room.y + 14, room.width, 480}, menu_, 0, cells / columns, 40,
                       columns);
        note_ = text("controls.how");
        clashes_ = false;
        for (int cell = 0; cell < cells; ++cell) {
            if (const std::optional<Box> row = scroll_.box_of(cell / columns)) {
                show_cell(page, *row, cell);
            } else {
                menu_.skip();
            }
        }
        page.text({room.x + 240, room.bottom() - 40}, note_,
                  {Face::small, clashes_ ? ink::blood : ink::ash, Align::left, 560});
        if (menu_.button(page, {room.x, room.bottom() - 50, 220, 50}, text("controls.reset"))) {
            app().screens.push(question_screen(
                app(), text("controls.reset_heading"), text("controls.reset_question"),
                {{text("menu.back")},
                 {text("controls.reset"), [&input = app().input] { input.reset(); }}}));
        }
        if (menu_.button(page, {room.right() - 220, room.bottom() - 50, 220, 50},
                         text("menu.back")) ||
            wants_back()) {
            app().screens.pop();
        }
    }

private:
    std::string label(Input input) const { return text(fmt::format("control.{}", name_of(input))); }

    void show_cell(const Page& page, const Box& row, int cell) {
        InputTable& table = app().input;
        const BindingSlot slot(cell);
        const std::vector<Button> bound = table.buttons(slot.input, slot.hands);
        const std::vector<Input> rivals = slot.place < bound.size()
                                              ? table.rivals(slot.input, bound[slot.place])
                                              : std::vector<Input>();
        const Box box{row.x + 350 + 172 * (cell % columns), row.y, 166, row.height};
        if (cell % columns == 0) {
            page.text({row.x + 4, row.y + 8}, page.fitted(label(slot.input), Face::body, 336));
        }
        page.fill(box.inset(-2), rivals.empty() ? 0 : ink::blood, 10);
        page.fill(box, ink::hide, 8);
        waiting_ = menu_.chip(page, box,
                              slot.place < bound.size()
                                  ? button_label(app(), table.label(bound[slot.place]))
                                  : "")
                       ? cell
                       : waiting_;
        if (cell == menu_.selected() && !rivals.empty()) {
            note_ = text("controls.clash", {{"other", label(rivals.front())}});
            clashes_ = true;
        }
        if (cell == menu_.selected() && is_pressed(ImGuiKey_Delete)) {
            table.bind(slot.input, slot.hands, slot.place, std::nullopt);
        }
    }

    void show_waiting(const Page& page, const Box& room, const BindingSlot& slot) {
        const bool for_pad = slot.hands == Hands::gamepad;
        page.text({room.middle().x, room.middle().y - 70}, label(slot.input),
                  {Face::heading, ink::bone, Align::centre});
        page.text(room.middle(), text(for_pad ? "controls.press_pad" : "controls.press_key"),
                  {Face::body, ink::ash, Align::centre});
        const std::optional<Button> button = app().input.last_press();
        if (!button) {
            return;
        }
        // Escape can't be given away, but it can be given back.
        const bool escapes = *button == Button(Key::escape) && slot.input != Input::menu;
        if (!escapes && std::holds_alternative<Pad>(*button) == for_pad) {
            app().input.bind(slot.input, slot.hands, slot.place, button);
            app().log.info(
                fmt::format("bound {} to {}", name_of(slot.input), app().input.label(*button)));
        }
        waiting_.reset();
        app().devices.glue.forget();
    }

    Menu menu_;
    Scroll scroll_;
    /// The cell that the next button is for.
    std::optional<int> waiting_;
    std::string note_;
    bool clashes_ = false;
};

} // namespace

std::unique_ptr<Screen> controls_screen(App& app) {
    return std::make_unique<Controls>(app);
}

} // namespace ochre
