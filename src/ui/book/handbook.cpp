/// Every item, structure, animal, plant and action of the loaded mods, and the way to have any of
/// them made.
#include "core/overloaded.hpp"
#include "core/text.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/offers.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/inventory.hpp"
#include "ui/book/nature.hpp"
#include "ui/book/plan_view.hpp"
#include "ui/book/tree.hpp"
#include "ui/hud/item_phrases.hpp"

namespace ochre {
namespace {

enum class Chapter : std::uint8_t { now, items, buildings, work, animals, land };
constexpr auto names_of(Chapter /*unused*/) {
    return words("now", "items", "buildings", "work", "animals", "land");
}

class Handbook : public Leaf {
public:
    Handbook(Toolkit& kit, Game& game, const std::optional<Topic>& topic)
        : Leaf(kit, game, "handbook", handbook_screen),
          chapter_(topic ? Chapter::items : Chapter::now) {
        list();
        // With empty hands there is only dancing and the like, which is no way to open.
        if (!topic && (listed_.empty() || is_idle(listed_.front()))) {
            chapter_ = Chapter::items;
            list();
        }
        if (topic || !listed_.empty()) {
            open(topic.value_or(listed_.empty() ? Topic() : listed_.front()));
        }
    }

private:
    bool is_typing() const override { return typing_; }

    void show_leaf(const Page& page, const Box& room) override {
        show_list(page, {room.x, room.y, 290, room.height});
        if (topic_) {
            const Topic topic = *topic_;
            show_orders(page, {room.right() - 350, room.y, 350, room.height}, topic);
            show_topic(page, {room.x + 314, room.y, 484, room.height}, topic);
        }
    }

    bool can_do_now(ActionId id) const {
        const Action& action = content()[id];
        const Why why = can_start(world(), game().player(), id, {}).why;
        return action.handler != Handler::row && action.on != On::ground &&
               (why == Why::none || why == Why::no_room || why == Why::no_wall);
    }

    /// The craft that stands between the band and every way to it, if one does.
    CraftId craft_lacked(const Topic& topic) const {
        CraftId lacked;
        for (const Action& action : content().all<Action>()) {
            const ActionId id = content().id_of(action);
            const bool leads_to_it = std::visit(
                Overloaded{[&](ItemId item) {
                               return std::ranges::count(action.outputs, item, &Stack::item) > 0;
                           },
                           [&](StructureId structure) { return action.builds == structure; },
                           [&](ActionId own) { return own == id; },
                           [](auto /*wild*/) { return false; }},
                topic);
            if (leads_to_it && band_can(world(), own_band(world()), id)) {
                return {};
            }
            lacked = leads_to_it && !lacked ? content().recipes.craft_of[id] : lacked;
        }
        return lacked;
    }

    /// Whether it is work that makes nothing.
    bool is_idle(const Topic& topic) const {
        const ActionId* action = std::get_if<ActionId>(&topic);
        return action != nullptr && content()[*action].outputs.empty() &&
               !content()[*action].builds;
    }

    /// A search looks through every chapter, and puts the closest matches first.
    void list() {
        const std::string wanted = lower_case(trimmed(search_));
        const auto add_all = [&](const auto& catalog, Chapter chapter, const auto& fits) {
            for (const auto& entry : catalog) {
                if (wanted.empty() ? chapter == chapter_ && fits(catalog.id_of(entry))
                                   : chapter != Chapter::now &&
                                         lower_case(entry.name).find(wanted) != std::string::npos) {
                    listed_.emplace_back(catalog.id_of(entry));
                }
            }
        };
        const auto any = [](auto /*id*/) { return true; };
        listed_.clear();
        add_all(content().all<Item>(), Chapter::items, any);
        add_all(content().all<Structure>(), Chapter::buildings, any);
        add_all(content().all<Species>(), Chapter::animals, any);
        add_all(content().all<Plant>(), Chapter::land, any);
        add_all(content().all<Deposit>(), Chapter::land, any);
        add_all(content().all<Action>(), Chapter::work, any);
        add_all(content().all<Action>(), Chapter::now, [&](ActionId id) { return can_do_now(id); });
        std::erase_if(listed_, [&](const Topic& topic) {
            const ActionId* action = std::get_if<ActionId>(&topic);
            return topic == Topic(world().setting.people) ||
                   (action != nullptr && content()[*action].on == On::ground);
        });
        std::ranges::stable_sort(listed_, {}, [&](const Topic& topic) {
            const std::string name = lower_case(title_of(content(), topic));
            return std::tuple(name != wanted, topic.index(), is_idle(topic), name.find(wanted),
                              name);
        });
        std::ranges::stable_partition(listed_, [&](const Topic& topic) {
            return wanted.empty() || lower_case(title_of(content(), topic)) == wanted ||
                   !craft_lacked(topic);
        });
        list_scroll_ = {};
    }

    void open(const Topic& topic) {
        const ItemId* item = std::get_if<ItemId>(&topic);
        topic_ = topic;
        habitat_ = habitat_of(world(), topic);
        tree_scroll_ = {};
        count_ = item != nullptr ? std::min(most_in_a_task, count_of(person(), *item) + 1) : 1;
        plan(topic);
        tree_ = tree_of(world(), topic, plan_);
    }

    void plan(const Topic& topic) {
        task_ = std::visit(
            Overloaded{[&](ItemId item) { return Task{.item = item, .count = count_}; },
                       [&](StructureId structure) {
                           return quickest_way_to_build(world(), game().player(), structure);
                       },
                       [&](ActionId action) { return Task{.action = action, .count = count_}; },
                       [](auto /*wild*/) { return Task{}; }},
            topic);
        plan_ = plan_for_queue(world(), game().player(), task_);
    }

    void show_list(const Page& page, const Box& box) {
        constexpr double row_height = 40;
        const int rows = static_cast<int>(listed_.size());
        list_scroll_.follow(page, {box.x, box.y + 112, box.width, box.height - 112}, menu(),
                            menu().next(), rows, row_height);
        for (int i = 0; i < rows; ++i) {
            const std::optional<Box> row = list_scroll_.box_of(i);
            if (!row) {
                menu().skip();
                continue;
            }
            page.fill(*row, faded(ink::thong, listed_[i] == topic_ ? 1 : 0.3), 8);
            if (menu().choice(page, *row)) {
                open(listed_[i]);
            }
            show_icon(page, {row->x + 4, row->y, 36, 36}, kit(), listed_[i]);
            page.text({row->x + 48, row->y + 7},
                      page.fitted(title_of(content(), listed_[i]), Face::body, row->width - 54),
                      {Face::body, craft_lacked(listed_[i]) ? faded(ink::ash, 0.6) : ink::bone});
        }
        if (rows == 0) {
            page.text({box.x + 8, box.y + 120}, text("handbook.none"), {Face::body, ink::ash});
        }
        for (const Chapter chapter : all_of<Chapter>()) {
            const auto [row, column] = std::div(static_cast<int>(chapter), 3);
            if (menu().chip(page, {box.x + 98 * column, box.y + 44 + 32 * row, 94, 28},
                            text("handbook." + std::string(name_of(chapter))),
                            chapter == chapter_ && search_.empty())) {
                chapter_ = chapter;
                search_.clear();
                list();
            }
        }
        const std::string before = search_;
        typing_ = page.field({box.x, box.y, box.width, 36}, "##search", search_,
                             text("handbook.search"), false);
        if (search_ != before) {
            list();
            menu().select(0);
            if (!listed_.empty()) {
                open(listed_.front());
            }
        }
    }

    /// Work is for what it makes.
    std::string about_work(const Action& action) const {
        if (action.builds) {
            return content()[action.builds].about;
        }
        return action.outputs.empty() ? "" : content()[action.outputs.front().item].about;
    }

    void show_habitat(const Page& page, const Box& box, const Habitat& habitat) {
        page.text({box.x, box.y}, habitat.words, {Face::body, ink::bone, Align::left, box.width});
        if (habitat.nearest && menu().button(page, {box.x, box.bottom() - 50, box.width, 50},
                                             text("handbook.go_there"))) {
            order_and_close(
                command::Start{action_with(content(), Handler::walk), *habitat.nearest});
        }
    }

    /// Offered only where the plan has work that could be done so.
    void show_by_hand(const Page& page, const Box& box) {
        const bool on = players_controller(world()).by_hand;
        const auto allows = [&](const PlanStep& step) {
            return step.kind == PlanStep::Kind::act &&
                   content()[step.action].by_hand != Handwork::none;
        };
        if (std::ranges::any_of(plan_.steps, allows) &&
            menu().chip(page, box, text(on ? "hand.on" : "hand.off"), on)) {
            order(command::ByHand{!on});
        }
    }

    void show_topic(const Page& page, const Box& box, const Topic& topic) {
        constexpr double row_height = 32;
        const std::string facts = std::visit(
            Overloaded{[&](ActionId id) { return facts_of(world(), person(), content()[id]); },
                       [](Id<Plant> /*id*/) { return std::string(); },
                       [](Id<Deposit> /*id*/) { return std::string(); },
                       [&](auto id) { return facts_of(content(), content()[id]); }},
            topic);
        const std::string about =
            std::visit(Overloaded{[&](ActionId id) { return about_work(content()[id]); },
                                  [&](auto id) { return content()[id].about; }},
                       topic);
        page.fill({box.x, box.y, 88, 88}, faded(ink::thong, 0.55), 10);
        show_icon(page, {box.x + 6, box.y + 6, 76, 76}, kit(), topic);
        const Box beside =
            section(page, {box.x + 100, box.y, box.width - 100, 88}, title_of(content(), topic));
        double y =
            std::max(box.y + 96, beside.y + 6 +
                                     page.text({beside.x + 2, beside.y - 2}, facts,
                                               {Face::small, ink::ash, Align::left, beside.width}));
        y += about.empty() ? 0
                           : 8 + page.text({box.x + 2, y}, about,
                                           {Face::body, ink::bone, Align::left, box.width});

        const int rows = static_cast<int>(tree_.size());
        std::optional<Topic> next;
        tree_scroll_.follow(page, {box.x, y, box.width, box.bottom() - y}, menu(), menu().next(),
                            rows, row_height);
        for (int i = 0; i < rows; ++i) {
            if (const std::optional<Box> row = tree_scroll_.box_of(i); !row) {
                menu().skip();
            } else if (show_branch(page, *row, tree_[i])) {
                next = tree_[i].link;
            }
        }
        if (next) {
            open(*next);
        }
    }

    bool show_branch(const Page& page, const Box& row, const Branch& branch) {
        constexpr double indent = 22;
        const bool chosen = menu().choice(page, row);
        if (branch.heading) {
            page.text({row.x + 4, row.y + 4}, branch.text, {Face::body, ink::ochre});
            return false;
        }
        const double x = row.x + indent * branch.depth;
        for (int level = 0; level < branch.depth; ++level) {
            page.line({row.x + indent * level + 14, row.y - 2},
                      {row.x + indent * level + 14, row.bottom() + 2}, ink::thong, 1.5);
        }
        page.line({x - 8, row.middle().y}, {x, row.middle().y}, branch.depth > 0 ? ink::thong : 0,
                  1.5);
        page.fill({x + 1, row.y, 28, 28}, faded(ink::thong, 0.55), 6);
        show_icon(page, {x + 1, row.y, 28, 28}, kit(), branch.link, branch.icon);
        const double room = row.right() - x - 40;
        const std::string words = page.fitted(branch.text, Face::small, room);
        const double width = page.measure(words, Face::small).x + 12;
        page.text({x + 36, row.y + 5}, words, {Face::small, branch.link ? ink::bone : ink::ash});
        page.text({x + 36 + width, row.y + 5},
                  room - width > 50 ? page.fitted(branch.note, Face::small, room - width) : "",
                  {Face::small, faded(ink::ash, 0.8)});
        return chosen;
    }

    void show_count(const Page& page, const Box& box, const Topic& topic) {
        page.text({box.middle().x, box.y + 5},
                  text(std::holds_alternative<ItemId>(topic) ? "handbook.until" : "handbook.times",
                       {{"count", std::to_string(count_)}}),
                  {Face::body, ink::bone, Align::centre});
        for (const auto& [by, x] : {std::pair{-10, box.x},
                                    {-1, box.x + 46},
                                    {1, box.right() - 88},
                                    {10, box.right() - 42}}) {
            if (menu().chip(page, {x, box.y, 42, box.height},
                            (by > 0 ? "+" : "") + std::to_string(by))) {
                count_ = std::clamp(count_ + by, 1, most_in_a_task);
                plan(topic);
            }
        }
    }

    void show_lack(const Page& page, const Box& box, CraftId craft) {
        const double height =
            page.text({box.x, box.y}, text("ideas.lacked", {{"name", content()[craft].name}}),
                      {Face::body, ink::bone, Align::left, box.width});
        if (menu().button(page, {box.x, box.y + height + 16, box.width, 50}, text("ideas.how"))) {
            turn_to(ideas_at(kit(), game(), craft));
        }
    }

    void show_orders(const Page& page, const Box& box, const Topic& topic) {
        if (habitat_) {
            show_habitat(page, section(page, box, text("handbook.where")), *habitat_);
            return;
        }
        if (const CraftId craft = craft_lacked(topic); craft && plan_.missing) {
            show_lack(page, section(page, box, text("ideas.unknown")), craft);
            return;
        }
        const Box room = section(page, box, text("handbook.plan"));
        const Action* action = task_.action ? &content()[task_.action] : nullptr;
        show_plan(page, {room.x, room.y, room.width, room.height - 142}, kit(), world(), plan_,
                  plan_scroll_);
        const Box main{room.x, room.bottom() - 50, room.width, 50};
        const bool places = action != nullptr && action->builds && action->on == On::self;
        if (places && can_do_now(task_.action)) {
            if (menu().button(page, main, text("handbook.place"))) {
                game().placing = task_.action;
                game().pace().set_paused(false);
                turn_to(nullptr);
            }
        } else if (menu().button(page, main,
                                 text(std::holds_alternative<ActionId>(topic) ? "handbook.do"
                                                                              : "handbook.make"))) {
            const bool at_once = action != nullptr && count_ == 1 && can_do_now(task_.action) &&
                                 players_controller(world()).tasks.empty();
            order_and_close(at_once ? PlayerRequest(command::Start{task_.action, {}})
                                    : PlayerRequest(command::Queue{task_}));
        }
        const Box half{room.x, main.y - 40, room.width / 2 - 3, 34};
        if (menu().chip(page, half, text("handbook.add")) && order(command::Queue{task_})) {
            turn_to(queue_screen(kit(), game()));
        }
        if (action != nullptr && !action->outputs.empty() &&
            menu().chip(page, {half.right() + 6, half.y, half.width, half.height},
                        text("handbook.until", {{"count", std::to_string(count_)}}))) {
            order_and_close(
                command::Queue{{task_.action, {}, action->outputs.front().item, count_}});
        }
        show_by_hand(page, {box.right() - 170, box.y, 170, 30});
        if (!std::holds_alternative<StructureId>(topic)) {
            show_count(page, {room.x, half.y - 40, room.width, 34}, topic);
        }
    }

    Chapter chapter_;
    std::string search_;
    bool typing_ = false;
    std::vector<Topic> listed_;
    std::optional<Topic> topic_;
    std::optional<Habitat> habitat_;
    std::vector<Branch> tree_;
    int count_ = 1;
    Task task_;
    Plan plan_;
    Scroll list_scroll_;
    Scroll tree_scroll_;
    Scroll plan_scroll_;
};

} // namespace

std::unique_ptr<Screen> handbook_screen(Toolkit& kit, Game& game) {
    return std::make_unique<Handbook>(kit, game, std::nullopt);
}

std::unique_ptr<Screen> handbook_at(Toolkit& kit, Game& game, const Topic& topic) {
    return std::make_unique<Handbook>(kit, game, topic);
}

} // namespace ochre
