#include "ui/book/plan_view.hpp"

#include "sim/text/explanations.hpp"
#include "ui/book/tree.hpp"
#include "ui/hud/item_phrases.hpp"
#include "ui/hud/phrases.hpp"

namespace ochre {

void show_plan(const Page& page, const Box& box, const Toolkit& kit, const World& world,
               const Plan& plan, Scroll& scroll) {
    constexpr double row_height = 30;
    const Content& content = kit.content;
    const Lettering remark{Face::body, plan.missing ? ink::blood : ink::ash, Align::left,
                           box.width};
    if (plan.steps.empty()) {
        page.text({box.x, box.y},
                  plan.missing ? explain(content, plan.missing, biome_here(world))
                               : kit.text("queue.nothing_to_do"),
                  remark);
        return;
    }
    page.text({box.x, box.y},
              kit.text("queue.takes", {{"time", duration_text(content, plan.time())}}), remark);
    const int rows = static_cast<int>(plan.steps.size());
    scroll.follow(page, {box.x, box.y + 32, box.width - 12, box.height - 32}, Menu(), 1, rows,
                  row_height);
    for (int i = 0; i < rows; ++i) {
        const PlanStep& step = plan.steps[i];
        if (const std::optional<Box> row = scroll.box_of(i)) {
            const std::string time = duration_text(content, step.time);
            page.fill(*row, faded(ink::thong, 0.3), 6);
            show_icon(page, {row->x + 2, row->y, 26, 26}, kit,
                      step.item ? Topic(step.item) : Topic(step.action));
            page.text({row->x + 34, row->y + 4},
                      page.fitted(step_text(world, step), Face::small,
                                  row->width - 48 - page.measure(time, Face::small).x),
                      {Face::small});
            page.text({row->right() - 6, row->y + 4}, time, {Face::small, ink::ash, Align::right});
        }
    }
}

} // namespace ochre
