/// The player's queue of work, with the plan for its first task.
#include "sim/minds/people/tasks.hpp"
#include "ui/book/plan_view.hpp"
#include "ui/book/tree.hpp"
#include "ui/hud/item_phrases.hpp"

namespace ochre {
namespace {

class Queue : public Leaf {
public:
    Queue(Toolkit& kit, Game& game) : Leaf(kit, game, "queue", queue_screen) { plan(); }

private:
    void plan() {
        plan_ = players_controller(world()).tasks.empty()
                    ? Plan()
                    : plan_for_queue(world(), game().player(),
                                     players_controller(world()).tasks.front());
    }

    void show_leaf(const Page& page, const Box& room) override {
        const Controller& player = players_controller(world());
        const Box left = section(page, {room.x, room.y, 600, room.height}, text("queue.heading"));
        if (player.tasks.empty()) {
            page.text({left.x, left.y}, text("queue.empty"),
                      {Face::body, ink::ash, Align::left, left.width});
        } else {
            if (menu().button(page, {left.x, left.bottom() - 50, 220, 50}, text("queue.go_on"))) {
                order_and_close(command::Resume{});
            }
            show_plan(page,
                      section(page, {room.x + 660, room.y, room.width - 660, room.height},
                              task_text(content(), player.tasks.front())),
                      kit(), world(), plan_, plan_scroll_);
            const double reason = page.text({left.x, left.y}, game().standstill,
                                            {Face::body, ink::blood, Align::left, left.width});
            const double top = game().standstill.empty() ? 0 : reason + 8;
            show_tasks(page, {left.x, left.y + top, left.width, left.height - 60 - top});
        }
        if (menu().chip(page, {left.x + 236, left.bottom() - 46, left.width - 236, 42},
                        text(player.self_care ? "queue.care_on" : "queue.care_off"),
                        player.self_care)) {
            order(command::SelfCare{!player.self_care});
        }
    }

    void show_tasks(const Page& page, const Box& box) {
        const std::vector<Task> tasks = players_controller(world()).tasks;
        const int rows = static_cast<int>(tasks.size());
        scroll_.follow(page, box, menu(), menu().next(), rows, 52);
        for (int i = 0; i < rows; ++i) {
            const std::optional<Box> row = scroll_.box_of(i);
            if (!row) {
                menu().skip();
                continue;
            }
            page.fill(*row, faded(ink::thong, 0.4), 8);
            show_icon(page, {row->x + 4, row->y + 2, 44, 44}, kit(),
                      tasks[i].item ? Topic(tasks[i].item) : Topic(tasks[i].action));
            page.text({row->x + 58, row->y + 12},
                      page.fitted(task_text(content(), tasks[i]), Face::body, row->width - 170));
            if (menu().chip(page, {row->right() - 100, row->y + 8, 92, 32}, text("queue.remove"))) {
                order(command::Unqueue{tasks[i].id});
                plan();
            }
        }
    }

    Plan plan_;
    Scroll scroll_;
    Scroll plan_scroll_;
};

} // namespace

std::unique_ptr<Screen> queue_screen(Toolkit& kit, Game& game) {
    return std::make_unique<Queue>(kit, game);
}

} // namespace ochre
