/// All that can be done to what the player looks at, and on the ground where they stand. It is up
/// while its key is held, and the world waits.
#include "sim/actions/checks.hpp"
#include "sim/rules/things/stores.hpp"
#include "sim/text/explanations.hpp"
#include "ui/book/book.hpp"
#include "ui/hud/focus.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/screens/plain_screens.hpp"

namespace ochre {
namespace {

struct ListRow {
    std::string name;
    std::string note;
    /// An action, or else a leaf of the book.
    std::optional<Offer> offer;
    MakeLeaf leaf = nullptr;
    /// For a plant or a rock that may only happen to be in the line of sight.
    bool is_far = false;

    bool is_possible() const { return !offer || !offer->refusal; }
};

class ActionList : public GameScreen {
public:
    ActionList(Toolkit& kit, Game& game, const Sighting& sighting)
        : GameScreen(kit, game, "actions"), heading_(target_text(game.world(), sighting.target)) {
        const World& world = game.world();
        for (const Offer& offer : offers_for(world, game.player(), sighting)) {
            const bool walks = world.content[offer.action].handler == Handler::walk;
            add(offer, walks ? distance_text(world.content, sighting.distance_m) : "");
            rows_.back().name = offer_name(world, offer, sighting);
            rows_.back().is_far =
                std::holds_alternative<Cell>(sighting.target) && !is_near(sighting);
        }
        const EntityId* seen = std::get_if<EntityId>(&sighting.target);
        if (seen != nullptr && sighting.distance_m < hands_over_m &&
            (world.stores.has(*seen) || world.people.has(*seen))) {
            rows_.push_back({.name = text("hud.open"), .leaf = pack_screen});
        }
        if (seen != nullptr && is_member(world, *seen)) {
            rows_.push_back({.name = text("hud.give_order"), .leaf = band_screen});
        }
        if (const std::optional<Offer> trail = trail_offer(world)) {
            add(*trail);
        }
        for (const Offer& offer : own_offers(world, game.player())) {
            if (const Deed deed = world.content[offer.action].deed;
                !offer.refusal &&
                (deed == Deed::cast_about || deed == Deed::track || deed == Deed::claim)) {
                add(offer);
            }
        }
        std::ranges::stable_sort(rows_, {}, [&](const ListRow& row) {
            return std::tuple(
                !row.is_possible(),
                row.offer && world.content[row.offer->action].handler == Handler::walk, row.is_far);
        });
    }

    void show(const Page& page) override {
        constexpr double row_height = 38;
        constexpr int most_rows = 12;
        const int count = static_cast<int>(rows_.size());
        const double height = row_height * std::min(count, most_rows);
        const Point middle = page.whole().middle();
        const Box box{middle.x + 60, middle.y - height / 2 - 44, 520, height + 84};
        page.fill(box, faded(ink::soot, 0.86), 12);
        page.text(
            {box.x + 18, box.y + 10},
            page.fitted(heading_.empty() ? text("hud.here") : heading_, Face::body, box.width - 36),
            {Face::body, ink::ochre});
        page.text({box.x + 18, box.bottom() - 28}, with_keys(kit(), text("hud.how_to_pick")),
                  {Face::small, ink::ash});
        menu_.begin();
        scroll_.follow(page, {box.x + 10, box.y + 42, box.width - 30, height}, menu_, 0, count,
                       row_height);
        const ListRow* picked = nullptr;
        for (int i = 0; i < count; ++i) {
            const std::optional<Box> row = scroll_.box_of(i);
            if (!row) {
                menu_.skip();
            } else if (show_row(page, *row, rows_[i])) {
                picked = &rows_[i];
            }
        }
        // Letting go picks the row that they have moved to; with no move it only closes.
        has_moved_ = has_moved_ || menu_.selected() != 0;
        const bool let_go = !kit().input.held(Input::next_action);
        if (picked == nullptr && menu_.selected() < count &&
            ((let_go && has_moved_) || kit().input.pressed(Input::use))) {
            picked = &rows_[menu_.selected()];
        }
        if (picked != nullptr || let_go || wants_back()) {
            kit().screens.pop();
        }
        if (picked != nullptr && picked->leaf != nullptr) {
            kit().screens.push(picked->leaf(kit(), game()));
        } else if (picked != nullptr) {
            game().picked = picked->offer;
        }
    }

private:
    void add(const Offer& offer, const std::string& note = "") {
        const Action& action = kit().content[offer.action];
        const std::string terms =
            action.deed == Deed::talk || !note.empty() ? note : terms_of(kit().content, action);
        rows_.push_back(
            {action.name, offer.refusal ? explain(kit().content, offer.refusal) : terms, offer});
    }

    bool show_row(const Page& page, const Box& box, const ListRow& row) {
        const ImVec2 motion = ImGui::GetIO().MouseDelta;
        has_moved_ = has_moved_ || (page.is_pointed_at(box) && (motion.x != 0 || motion.y != 0));
        const bool chosen = menu_.choice(page, box);
        const double name = page.measure(row.name, Face::body).x;
        page.text({box.x + 10, box.y + 6}, row.name,
                  {Face::body, faded(ink::bone, row.is_possible() ? 1 : 0.55)});
        page.text({box.right() - 10, box.y + 9},
                  page.fitted(row.note, Face::small, box.width - name - 36),
                  {Face::small, row.is_possible() ? ink::ash : ink::blood, Align::right});
        return chosen;
    }

    std::string heading_;
    std::vector<ListRow> rows_;
    Menu menu_;
    Scroll scroll_;
    bool has_moved_ = false;
};

} // namespace

std::unique_ptr<Screen> action_list_screen(Toolkit& kit, Game& game, const Sighting& sighting) {
    return std::make_unique<ActionList>(kit, game, sighting);
}

} // namespace ochre
