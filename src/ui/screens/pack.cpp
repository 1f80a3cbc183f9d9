/// What the player carries, and the work that needs nothing to look at.
#include "ui/screens/screens.hpp"

#include "sim/actions/offers.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/menu.hpp"

namespace ochre {
namespace {

constexpr double row_height = 58;

class Pack : public ShellScreen {
public:
    explicit Pack(Shell& shell) : ShellScreen(shell, "pack") {}

    void show(const Page& page) override {
        const World& world = game().world();
        const Box room = page.panel(page.centred(1000, 620), world.people[game().player()].name);
        const double half = room.width / 2 - 20;
        const Box left{room.x, room.y + 36, half, 7 * row_height};
        const Box right{room.right() - half, left.y, half, left.height};
        page.text({left.x + 12, room.y}, text("pack.work"), {Face::button, ink::ochre});
        page.text({right.x + 12, room.y}, text("pack.carried"), {Face::button, ink::ochre});

        menu_.begin();
        show_carried(page, right, show_work(page, left));
        if (menu_.button(page, {room.middle().x - 110, room.bottom() - 50, 220, 50},
                         text("menu.back")) ||
            wants_back() || shell().input.pressed(Input::pack)) {
            shell().screens.pop();
        }
    }

private:
    /// Gives the number of rows.
    int show_work(const Page& page, const Box& box) {
        const std::vector<Offer> offers = own_offers(game().world(), game().player());
        const int rows = static_cast<int>(offers.size());
        work_.follow(page, box, menu_, 0, rows, row_height);
        for (int row = 0; row < rows; ++row) {
            const Offer& offer = offers[row];
            const Action& action = shell().content[offer.action];
            const std::string note = offer.refusal ? explain(shell().content, offer.refusal)
                                                   : terms_of(shell().content, action);
            if (show_row(page, work_.box_of(row), action.name, note, !offer.refusal) &&
                !offer.refusal) {
                order(command::Start{game().player(), offer.action, offer.target});
                shell().screens.pop();
            }
        }
        return rows;
    }

    void show_carried(const Page& page, const Box& box, int first_choice) {
        const std::vector<Stack> carried = game().world().people[game().player()].carried;
        const int rows = static_cast<int>(carried.size());
        carried_.follow(page, box, menu_, first_choice, rows, row_height);
        for (int row = 0; row < rows; ++row) {
            const Stack& stack = carried[row];
            const Item& item = shell().content[stack.item];
            const bool selected = menu_.selected() == first_choice + row;
            if (show_row(page, carried_.box_of(row), stack_text(shell().content, stack),
                         selected ? text("pack.drop") : uses_of(shell().content, item), true)) {
                order(command::Drop{game().player(), {stack.item, 1}});
            }
        }
        if (rows == 0) {
            page.text({box.x + 12, box.y + 6}, text("pack.empty"),
                      {Face::body, ink::ash, Align::left, box.width - 24});
        }
    }

    bool show_row(const Page& page, const std::optional<Box>& box, const std::string& name,
                  const std::string& note, bool possible) {
        if (!box) {
            menu_.skip();
            return false;
        }
        const bool chosen = menu_.choice(page, *box);
        page.text({box->x + 12, box->y + 6}, page.fitted(name, Face::body, box->width - 24),
                  {Face::body, faded(ink::bone, possible ? 1 : 0.65)});
        page.text({box->x + 12, box->y + 31}, page.fitted(note, Face::small, box->width - 24),
                  {Face::small, possible ? faded(ink::bone, 0.75) : ink::ochre});
        return chosen;
    }

    void order(const Command& command) {
        game().simulation.apply(command);
        game().pace.set_paused(false);
    }

    Menu menu_;
    Scroll work_;
    Scroll carried_;
};

} // namespace

std::unique_ptr<Screen> pack_screen(Shell& shell) {
    return std::make_unique<Pack>(shell);
}

} // namespace ochre
