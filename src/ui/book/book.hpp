/// The book of a person's own affairs: its leaves, and the frame that they share.
#pragma once

#include "ui/hud/game.hpp"
#include "ui/widgets/menu.hpp"
#include <variant>

namespace ochre {

/// What the handbook has a page for.
using Topic = std::variant<ItemId, SpeciesId, StructureId, Id<Plant>, Id<Deposit>, ActionId>;

using MakeLeaf = std::unique_ptr<Screen> (*)(Toolkit&, Game&);

std::unique_ptr<Screen> pack_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> handbook_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> handbook_at(Toolkit& kit, Game& game, const Topic& topic);
std::unique_ptr<Screen> queue_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> body_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> skills_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> band_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> camp_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> outlook_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> goals_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> ideas_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> ideas_at(Toolkit& kit, Game& game, CraftId craft);
std::unique_ptr<Screen> calendar_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> chronicle_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> years_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> lives_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> log_screen(Toolkit& kit, Game& game);
std::unique_ptr<Screen> person_screen(Toolkit& kit, Game& game, EntityId member);

/// The leaf whose key has just been pressed, or none.
MakeLeaf leaf_asked_for(const InputTable& input);

class Leaf : public GameScreen {
public:
    Leaf(Toolkit& kit, Game& game, std::string_view name, MakeLeaf own)
        : GameScreen(kit, game, name), own_(own) {}

    void show(const Page& page) final;

protected:
    virtual void show_leaf(const Page& page, const Box& room) = 0;
    /// Whether keys are going into a text field.
    virtual bool is_typing() const { return false; }

    const World& world() const { return game().world(); }
    const Content& content() const { return kit().content; }
    const Person& person() const { return world().people[game().player()]; }
    Menu& menu() { return menu_; }

    /// False if it is refused, and the reason is then shown at the foot.
    bool order(const PlayerRequest& command);
    /// The same, but closes the book to watch it done.
    void order_and_close(const PlayerRequest& command);
    void turn_to(std::unique_ptr<Screen> leaf);

private:
    /// Gives the one that is chosen, or none.
    MakeLeaf show_parts(const Page& page, Box box, MakeLeaf tab);

    MakeLeaf own_;
    Menu menu_;
    std::string refusal_;
    bool leaving_ = false;
};

/// A heading within a leaf. Gives the room below it.
Box section(const Page& page, const Box& box, std::string_view heading);

} // namespace ochre
