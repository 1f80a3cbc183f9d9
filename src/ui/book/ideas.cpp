/// The crafts that the band knows, and those that it is near to finding.
#include "sim/queries/crafts.hpp"
#include "ui/book/book.hpp"
#include "ui/book/tree.hpp"

#include "ui/hud/phrases.hpp"
#include <algorithm>
#include <fmt/format.h>

namespace ochre {
namespace {

class IdeasLeaf : public Leaf {
public:
    IdeasLeaf(Toolkit& kit, Game& game, CraftId open)
        : Leaf(kit, game, "ideas", ideas_screen), open_(open) {
        for (const Craft& craft : content().all<Craft>()) {
            const CraftId id = content().id_of(craft);
            if (band_knows(world(), band(), id)) {
                known_.push_back(id);
            } else if (is_findable(world(), band(), id)) {
                near_.push_back(id);
            }
        }
        std::ranges::stable_sort(
            near_, {}, [&](CraftId id) { return std::pair(-progress_of(id), content()[id].days); });
        std::ranges::stable_sort(
            known_, {}, [&](CraftId id) { return std::pair(!is_waiting(id), content()[id].name); });
        if (const std::vector<CraftId>& first = near_.empty() ? known_ : near_;
            !open_ && !first.empty()) {
            open_ = first.front();
        }
    }

private:
    const Band& band() const { return own_band(world()); }

    double progress_of(CraftId id) const {
        const auto insight = band().insights.find(id);
        return insight != band().insights.end() ? insight->second.days / content()[id].days : 0;
    }

    /// Whether the band could take it up, and hasn't.
    bool is_waiting(CraftId id) const {
        return content()[id].is_custom() && !contains(band().council.customs, id);
    }

    void show_leaf(const Page& page, const Box& room) override {
        show_list(page, section(page, {room.x, room.y, 300, room.height}, text("ideas.near")),
                  near_, near_scroll_);
        show_list(page,
                  section(page, {room.x + 320, room.y, 300, room.height},
                          text("ideas.known",
                               {{"count", std::to_string(known_.size())},
                                {"all", std::to_string(content().all<Craft>().entries.size())}})),
                  known_, known_scroll_);
        if (open_) {
            show_craft(page,
                       section(page, {room.x + 650, room.y, room.width - 650, room.height},
                               content()[open_].name),
                       content()[open_]);
        }
    }

    void show_list(const Page& page, const Box& box, const std::vector<CraftId>& crafts,
                   Scroll& scroll) {
        const int rows = static_cast<int>(crafts.size());
        scroll.follow(page, box, menu(), menu().next(), rows, 44);
        for (int i = 0; i < rows; ++i) {
            if (const std::optional<Box> row = scroll.box_of(i)) {
                show_row(page, *row, crafts[i]);
            } else {
                menu().skip();
            }
        }
    }

    void show_row(const Page& page, const Box& row, CraftId id) {
        const Craft& craft = content()[id];
        page.fill(row, faded(ink::thong, id == open_ ? 1 : 0.3), 8);
        open_ = menu().choice(page, row) ? id : open_;
        if (!craft.actions.empty()) {
            show_icon(page, {row.x + 4, row.y + 2, 36, 36}, kit(), craft.actions.back());
        }
        page.text({row.x + 48, row.y + 8}, page.fitted(craft.name, Face::body, row.width - 120));
        if (!band_knows(world(), band(), id)) {
            page.bar({row.right() - 68, row.y + 15, 60, 10}, progress_of(id), ink::ochre);
        } else if (is_waiting(id)) {
            page.text({row.right() - 8, row.y + 11}, text("ideas.unused"),
                      {Face::small, ink::ochre, Align::right});
        }
    }

    std::string names_in(const auto& ids) const {
        std::string names;
        for (const auto id : ids) {
            add_clause(names, content()[id].name);
        }
        return names;
    }

    /// What a day must have in it to count towards finding the craft.
    std::string wants_text(const Craft& craft) const {
        std::string lines =
            text("ideas.days", {{"done", fmt::format("{:.0f}", progress_of(open_) * craft.days)},
                                {"days", fmt::format("{:.0f}", craft.days)}});
        const auto add = [&](bool wanted, const std::string& key, const std::string& names) {
            lines += wanted ? "\n" + text(key, {{"names", names},
                                                {"level", fmt::format("{:.0f}", craft.level)}})
                            : "";
        };
        add(!craft.handling.empty(), "ideas.handling", names_in(craft.handling));
        add(!craft.watching.empty(), "ideas.watching", names_in(craft.watching));
        add(static_cast<bool>(craft.skill), "ideas.skill",
            craft.skill ? content()[craft.skill].name : "");
        add(craft.need != Spur::none, "spur." + std::string(name_of(craft.need)), "");
        return lines;
    }

    std::string knowers_text() const {
        std::string names;
        for (const EntityId id : band().members) {
            if (world().is_alive(id) && knows(world(), world().people[id], open_)) {
                add_clause(names, world().people[id].name);
            }
        }
        return text("ideas.known_by", {{"names", names}});
    }

    void show_craft(const Page& page, const Box& box, const Craft& craft) {
        double y = box.y;
        const auto say = [&](const std::string& words, Face face, ImU32 colour) {
            y += 10 + page.text({box.x, y}, words, {face, colour, Align::left, box.width});
        };
        const bool known = band_knows(world(), band(), open_);
        say(craft.help, Face::body, ink::bone);
        if (known) {
            say(knowers_text(), Face::small, ink::ash);
        } else if (is_findable(world(), band(), open_)) {
            say(craft.hint, Face::body, ink::ochre);
            say(wants_text(craft), Face::small, ink::ash);
        } else {
            say(text("ideas.after", {{"names", names_in(craft.after)}}), Face::body, ink::ochre);
        }
        if (known && craft.is_custom()) {
            const bool on = !is_waiting(open_);
            say(text(on ? "ideas.is_custom" : "ideas.could_be_custom"), Face::small, ink::ash);
            if (menu().chip(page, {box.x, y, 220, 36}, text(on ? "ideas.give_up" : "ideas.take_up"),
                            !on)) {
                order(command::TakeUp{open_, !on});
            }
            y += 48;
        }
        show_actions(page, {box.x, y, box.width, box.bottom() - y}, craft);
    }

    void show_actions(const Page& page, const Box& box, const Craft& craft) {
        const int rows = static_cast<int>(craft.actions.size());
        actions_scroll_.follow(page, box, menu(), menu().next(), rows, 36);
        for (int i = 0; i < rows; ++i) {
            const std::optional<Box> row = actions_scroll_.box_of(i);
            if (!row) {
                menu().skip();
                continue;
            }
            if (menu().choice(page, *row)) {
                turn_to(handbook_at(kit(), game(), craft.actions[i]));
            }
            show_icon(page, {row->x + 4, row->y, 32, 32}, kit(), craft.actions[i]);
            page.text({row->x + 44, row->y + 7}, content()[craft.actions[i]].name, {Face::small});
        }
    }

    CraftId open_;
    std::vector<CraftId> near_;
    std::vector<CraftId> known_;
    Scroll near_scroll_;
    Scroll known_scroll_;
    Scroll actions_scroll_;
};

} // namespace

std::unique_ptr<Screen> ideas_screen(Toolkit& kit, Game& game) {
    return ideas_at(kit, game, {});
}

std::unique_ptr<Screen> ideas_at(Toolkit& kit, Game& game, CraftId craft) {
    return std::make_unique<IdeasLeaf>(kit, game, craft);
}

} // namespace ochre
