#include "ui/screens/founders.hpp"

#include "core/text.hpp"
#include "render/snapshot.hpp"
#include "ui/screens/game_flow.hpp"

namespace ochre {
namespace {

constexpr std::size_t most_founders = 10;
constexpr std::size_t longest_founder_name_bytes = 60;

} // namespace

FoundersSheet::FoundersSheet(const Toolkit& kit, SpeciesId people, int count)
    : kit_(kit), people_(kit.content[people]), dice_(drawn_seed(), "founders") {
    roll(std::clamp<std::size_t>(count, 1, most_founders));
}

void FoundersSheet::roll(std::size_t count) {
    founders_ = roll_founders(kit_.content, people_.life, static_cast<int>(count),
                              Dice(dice_.bits(), "roll"));
}

std::vector<Founder> FoundersSheet::founders() const {
    std::vector<Founder> kept = founders_;
    Dice dice = dice_;
    for (Founder& founder : kept) {
        const std::string name(clipped(trimmed(founder.name), longest_founder_name_bytes));
        founder.name =
            name.empty() ? roll_name(people_.life, founder.nature.female, {}, dice) : name;
    }
    return kept;
}

void FoundersSheet::show(const Page& page, const Box& box, Menu& menu) {
    naming_ = false;
    page.text({box.x, box.y},
              kit_.text("new_game.band", {{"count", std::to_string(founders_.size())}}),
              {Face::button, ink::ochre});
    if (menu.chip(page, {box.right() - 330, box.y, 100, 32}, kit_.text("new_game.fewer")) &&
        founders_.size() > 1) {
        founders_.pop_back();
    }
    if (menu.chip(page, {box.right() - 224, box.y, 100, 32}, kit_.text("new_game.more")) &&
        founders_.size() < most_founders) {
        const bool female = !founders_.back().nature.female;
        std::vector<std::string> taken(founders_.size());
        std::ranges::transform(founders_, taken.begin(), &Founder::name);
        founders_.push_back({roll_name(people_.life, female, taken, dice_), dice_.between(18, 32),
                             roll_nature(kit_.content, female, dice_)});
    }
    if (menu.chip(page, {box.right() - 118, box.y, 118, 32}, kit_.text("new_game.roll"), true)) {
        roll(founders_.size());
    }
    for (std::size_t i = 0; i < founders_.size(); ++i) {
        show_founder(page, {box.x, box.y + 44 + 47 * static_cast<double>(i), box.width, 42}, menu,
                     i);
    }
    page.text({box.x, box.bottom() - 18},
              hint_.empty() ? kit_.text("new_game.how") : std::exchange(hint_, {}),
              {Face::small, ink::ash});
}

void FoundersSheet::next_trait(Nature& nature, std::size_t place) const {
    const Content& content = kit_.content;
    place = std::min(place, nature.traits.size());
    const auto at = [&] { return nature.traits.begin() + static_cast<std::ptrdiff_t>(place); };
    std::uint32_t next = 0;
    if (place < nature.traits.size()) {
        next = nature.traits[place].index + 1;
        nature.traits.erase(at());
    }
    while (next < content.all<Trait>().entries.size() && !suits(content, nature, TraitId{next})) {
        ++next;
    }
    if (next < content.all<Trait>().entries.size()) {
        nature.traits.insert(at(), TraitId{next});
    }
}

void FoundersSheet::show_founder(const Page& page, const Box& row, Menu& menu, std::size_t index) {
    const Content& content = kit_.content;
    Founder& founder = founders_[index];
    Nature& nature = founder.nature;
    double x = row.x + 186;
    const auto chip = [&](double width, const std::string& label, const std::string& help) {
        const Box box{std::exchange(x, x + width + 4), row.y + 3, width, 36};
        hint_ = page.is_pointed_at(box) ? help : hint_;
        return menu.chip(page, box, label);
    };
    if (menu.choice(page, {row.x - 2, row.y - 2, 46, 46})) {
        nature.looks = roll_nature(content, nature.female, dice_).looks;
    }
    kit_.icons.show(page, {row.x, row.y, 42, 42}, people_,
                    plainly_clad(complexion_of(people_.life, nature, founder.age_y)));
    if (page.field({row.x + 50, row.y + 3, 130, 36}, ("##founder" + std::to_string(index)).c_str(),
                   founder.name, "", false) ||
        ImGui::IsItemDeactivated()) {
        // The Enter or Escape that ends a name does nothing else.
        menu.select(-1);
        naming_ = true;
    }
    nature.female =
        chip(70, kit_.text(nature.female ? "new_game.woman" : "new_game.man"), "") != nature.female;
    founder.age_y -=
        chip(26, "-", "") &&
                founder.age_y >= (index == 0 ? people_.life.grown_y : people_.life.weaned_y) + 1
            ? 1
            : 0;
    page.text({x + 14, row.y + 11}, std::to_string(floor_of(founder.age_y)),
              {Face::small, ink::bone, Align::centre});
    x += 32;
    founder.age_y += chip(26, "+", "") && founder.age_y < 70 ? 1 : 0;
    for (std::size_t place = 0; place < 2; ++place) {
        const Trait* trait =
            place < nature.traits.size() ? &content[nature.traits[place]] : nullptr;
        if (chip(124, trait != nullptr ? trait->name : kit_.text("new_game.no_trait"),
                 trait != nullptr ? trait->help : "")) {
            next_trait(nature, place);
        }
    }
    if (chip(row.right() - x,
             founder.talent ? content[founder.talent].name : kit_.text("new_game.no_talent"),
             founder.talent ? content[founder.talent].help : "")) {
        founder.talent = next_in(content, founder.talent);
    }
}

} // namespace ochre
