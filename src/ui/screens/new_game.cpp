#include "ui/screens/screens.hpp"

#include "core/text.hpp"
#include "game/staging.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/menu.hpp"

namespace ochre {
namespace {

constexpr std::size_t longest_name_bytes = 200;

class NewGameScreen : public ShellScreen {
public:
    explicit NewGameScreen(Shell& shell)
        : ShellScreen(shell, "new game"),
          usual_name_(shell.shelf.unused_name(text("new_game.usual_name"))), name_(usual_name_) {}

    void show(const Page& page) override {
        const Box room = page.panel(page.centred(560, 420), text("menu.new_game"));
        page.text({room.x, room.y}, text("new_game.name"), {Face::body, ink::ash});
        page.field({room.x, room.y + 26, room.width}, "##name", name_, usual_name_,
                   std::exchange(fresh_, false));
        page.text({room.x, room.y + 84}, text("new_game.seed"), {Face::body, ink::ash});
        page.field({room.x, room.y + 110, room.width}, "##seed", seed_, text("new_game.any_seed"),
                   false);
        page.text({room.x, room.y + 158}, text("new_game.about_seeds"),
                  {Face::small, ink::ash, Align::left, room.width});

        const double half = room.width / 2 - 8;
        menu_.begin();
        if (menu_.button(page, {room.x, room.bottom() - 50, half, 50}, text("new_game.begin"))) {
            begin();
        }
        if (menu_.button(page, {room.right() - half, room.bottom() - 50, half, 50},
                         text("menu.back")) ||
            wants_back()) {
            shell().screens.pop();
        }
    }

private:
    void begin() {
        const std::string_view name = clipped(trimmed(name_), longest_name_bytes);
        const std::string_view word = trimmed(seed_);
        const std::uint64_t seed =
            word.empty() ? drawn_seed()
                         : parse_number<std::uint64_t>(word).value_or(hash_text(word));
        start_game(shell(), name.empty() ? usual_name_ : std::string(name),
                   new_game_of(shell().content, default_scenario, seed));
    }

    Menu menu_;
    std::string usual_name_;
    std::string name_;
    std::string seed_;
    bool fresh_ = true;
};

} // namespace

std::unique_ptr<Screen> new_game_screen(Shell& shell) {
    return std::make_unique<NewGameScreen>(shell);
}

} // namespace ochre
