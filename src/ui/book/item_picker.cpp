#include "ui/book/item_picker.hpp"

#include "core/text.hpp"
#include "ui/hud/phrases.hpp"

namespace ochre {
namespace {

/// With nothing typed, those that the band keeps.
std::vector<ItemId> matches(const Content& content, const std::string& wanted) {
    std::vector<ItemId> found = wanted.empty() ? content.recipes.kept : std::vector<ItemId>();
    for (const Item& item : content.all<Item>()) {
        if (!wanted.empty() && lower_case(item.name).find(wanted) != std::string::npos) {
            found.push_back(content.id_of(item));
        }
    }
    std::ranges::stable_sort(found, {}, [&](ItemId id) {
        return wanted.empty() ? -content[id].keep : static_cast<int>(content[id].name.size());
    });
    return found;
}

} // namespace

void ItemPicker::show(const Page& page, const Box& box, const Toolkit& kit, Menu& menu) {
    const std::string before = search_;
    typing_ = page.field({box.x, box.y, box.width / 2 - 10, 36}, "##item", search_,
                         kit.text("band.which"), false);
    // The Enter that ends a search gives no order.
    if (typing_ || ImGui::IsItemDeactivated()) {
        menu.select(-1);
    }
    const std::vector<ItemId> found = matches(kit.content, lower_case(trimmed(search_)));
    item_ = (!item_ || search_ != before) && !found.empty() ? found.front() : item_;
    Box cell{box.x, box.y + 50, 60, 60};
    for (auto item = found.begin(); item != found.end() && cell.right() <= box.right();
         ++item, cell.x += 64) {
        page.fill(cell, *item == item_ ? ink::ochre : faded(ink::thong, 0.55), 8);
        item_ = menu.choice(page, cell) ? *item : item_;
        kit.icons.show(page, cell.inset(4), *item);
    }
    const Box half{box.middle().x, box.y + 2, box.width / 2, 34};
    page.text({half.middle().x, half.y + 6},
              item_ ? page.fitted(stack_text(kit.content, chosen()), Face::body, half.width - 90)
                    : "",
              {Face::body, ink::bone, Align::centre});
    const int less = menu.chip(page, {half.x, half.y, 40, half.height}, "-") ? 1 : 0;
    const int more = menu.chip(page, {half.right() - 40, half.y, 40, half.height}, "+") ? 1 : 0;
    count_ =
        std::clamp(count_ + more * (count_ >= 5 ? 5 : 1) - less * (count_ > 5 ? 5 : 1), 1, 995);
}

} // namespace ochre
