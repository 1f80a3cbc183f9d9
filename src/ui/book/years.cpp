/// The band's story as it would be told: year by year, and life by life.
#include "sim/text/years.hpp"
#include "sim/queries/wording.hpp"
#include "sim/text/portrayal.hpp"
#include "ui/book/book.hpp"

namespace ochre {
namespace {

struct Passage {
    std::string title;
    std::string words;
    const Soul* soul = nullptr;
};

/// Titles on the left, the newest first, and the chosen one's words on the right.
class PassagesLeaf : public Leaf {
public:
    PassagesLeaf(Toolkit& kit, Game& game, std::string_view name, MakeLeaf own,
                 std::vector<Passage> passages)
        : Leaf(kit, game, name, own), passages_(passages.rbegin(), passages.rend()) {}

private:
    void show_leaf(const Page& page, const Box& room) override {
        const int rows = static_cast<int>(passages_.size());
        if (rows == 0) {
            page.text({room.x, room.y + 10}, text("chronicle.nobody_gone"), {Face::body, ink::ash});
            return;
        }
        scroll_.follow(page, {room.x, room.y, 290, room.height}, menu(), 0, rows, 38);
        for (int i = 0; i < rows; ++i) {
            const std::optional<Box> row = scroll_.box_of(i);
            if (!row) {
                menu().skip();
                continue;
            }
            page.fill(*row, faded(ink::thong, i == chosen_ ? 1 : 0.3), 8);
            chosen_ = menu().choice(page, *row) ? i : chosen_;
            page.text({row->x + 12, row->y + 6},
                      page.fitted(passages_[i].title, Face::body, row->width - 20));
        }
        const Passage& passage = passages_[chosen_];
        Box box{room.x + 330, room.y, room.width - 360, room.height};
        if (passage.soul != nullptr) {
            kit().icons.show(page, {box.x, box.y, 160, 160}, world(), *passage.soul);
            box = {box.x + 180, box.y, box.width - 180, box.height};
        }
        box = section(page, box, passage.title);
        page.text({box.x, box.y + 4}, passage.words,
                  {page.measure(passage.words, Face::button, box.width).y < box.height - 10
                       ? Face::button
                       : Face::body,
                   ink::bone, Align::left, box.width});
    }

    std::vector<Passage> passages_;
    int chosen_ = 0;
    Scroll scroll_;
};

} // namespace

std::unique_ptr<Screen> years_screen(Toolkit& kit, Game& game) {
    std::vector<Passage> years;
    for (const YearTold& year :
         tell_years(kit.content, own_band(game.world()).chronicle, game.world().now)) {
        years.push_back(
            {kit.text("chronicle.year", {{"year", std::to_string(year.year)}}), year.text});
    }
    return std::make_unique<PassagesLeaf>(kit, game, "years", years_screen, years);
}

std::unique_ptr<Screen> lives_screen(Toolkit& kit, Game& game) {
    const Chronicle& chronicle = own_band(game.world()).chronicle;
    std::vector<Passage> lives;
    for (SoulIndex index = 0; index < std::ssize(chronicle.souls); ++index) {
        if (const Soul& soul = chronicle.souls[index]; !soul.is_member()) {
            lives.push_back(
                {full_name(kit.content, soul), epitaph(kit.content, chronicle, index), &soul});
        }
    }
    std::ranges::stable_sort(
        lives, {}, [](const Passage& life) { return std::min(life.soul->died, life.soul->left); });
    return std::make_unique<PassagesLeaf>(kit, game, "lives", lives_screen, lives);
}

} // namespace ochre
