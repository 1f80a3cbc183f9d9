/// The player's skills, and what each opens the way to.
#include "sim/queries/people.hpp"
#include "ui/book/book.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

class Skills : public Leaf {
public:
    Skills(Toolkit& kit, Game& game) : Leaf(kit, game, "skills", skills_screen) {
        for (const Skill& skill : content().all<Skill>()) {
            skills_.push_back(content().id_of(skill));
        }
        std::ranges::stable_sort(skills_, {}, [&](SkillId id) {
            return std::pair(-level_of(content(), person(), id), content()[id].name);
        });
    }

private:
    void show_leaf(const Page& page, const Box& room) override {
        constexpr int columns = 4;
        const int count = static_cast<int>(skills_.size());
        scroll_.follow(page, {room.x, room.y, room.width, room.height - 60}, menu(), 0,
                       (count + columns - 1) / columns, 42, columns);
        for (int i = 0; i < count; ++i) {
            const std::optional<Box> row = scroll_.box_of(i / columns);
            if (!row) {
                menu().skip();
                continue;
            }
            const Box box{row->x + row->width / columns * (i % columns), row->y,
                          row->width / columns - 8, row->height};
            const double level = level_of(content(), person(), skills_[i]);
            menu().choice(page, box);
            page.text({box.x + 8, box.y + 3},
                      page.fitted(content()[skills_[i]].name, Face::small, box.width - 50),
                      {Face::small});
            page.text({box.right() - 8, box.y + 3}, fmt::format("{:.0f}", level),
                      {Face::small, ink::ash, Align::right});
            page.bar({box.x + 6, box.y + 23, box.width - 12, 11}, level / 100, ink::ochre);
        }
        const bool on_skill = menu().selected() < count;
        page.text({room.x + 8, room.bottom() - 52},
                  on_skill ? content()[skills_[menu().selected()]].help : "",
                  {Face::body, ink::ochre});
        page.text({room.x + 8, room.bottom() - 22}, text("body.skills_grow"),
                  {Face::small, ink::ash});
    }

    std::vector<SkillId> skills_;
    Scroll scroll_;
};

} // namespace

std::unique_ptr<Screen> skills_screen(Toolkit& kit, Game& game) {
    return std::make_unique<Skills>(kit, game);
}

} // namespace ochre
