/// The player's body: what is wrong with it, why, and what would help.
#include "sim/minds/planning/planner.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/effort.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/rules/body/exposure.hpp"
#include "sim/rules/body/wellbeing.hpp"
#include "sim/text/complaints.hpp"
#include "ui/book/tree.hpp"
#include "ui/hud/phrases.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

bool meets(const Effect& effect, const Effect& wanted) {
    return (wanted.stanches && effect.stanches) || (wanted.cleans && effect.cleans) ||
           (wanted.splints && effect.splints) || (wanted.hygiene > 0 && effect.hygiene > 0) ||
           (wanted.spirits > 0 && effect.spirits > 0) ||
           (!wanted.cures.empty() && contains(effect.cures, wanted.cures.front()));
}

class BodyLeaf : public Leaf {
public:
    BodyLeaf(Toolkit& kit, Game& game)
        : Leaf(kit, game, "body", body_screen), complaints_(complaints_of(world(), game.player())) {
        for (const Complaint& complaint : complaints_) {
            remedies_.push_back(remedies_for(complaint.remedy));
        }
    }

private:
    /// The three that could be had soonest.
    std::vector<Topic> remedies_for(const Effect& wanted) const {
        std::vector<std::pair<Turns, Topic>> found;
        const auto weigh = [&](const Topic& topic, const Task& task) {
            const Plan plan = plan_task(world(), game().player(), task);
            found.emplace_back(plan.missing ? never : plan.time(), topic);
        };
        for (const Action& action : content().all<Action>()) {
            if (meets(action.effect, wanted)) {
                weigh(content().id_of(action), {.action = content().id_of(action)});
            }
        }
        for (const Item& item : content().all<Item>()) {
            if (wanted.treats() && meets(item.effect, wanted)) {
                weigh(content().id_of(item), {.item = content().id_of(item)});
            }
        }
        std::ranges::sort(found);
        std::vector<Topic> best(std::min<std::size_t>(3, found.size()));
        for (std::size_t i = 0; i < best.size(); ++i) {
            best[i] = found[i].second;
        }
        return best;
    }

    void show_leaf(const Page& page, const Box& room) override {
        show_complaints(page, section(page, {room.x + 620, room.y, room.width - 632, room.height},
                                      text("body.complaints")));
        show_figure(page, section(page, {room.x, room.y, 270, room.height}, person().name));
        show_reserves(
            page, section(page, {room.x + 290, room.y, 300, room.height}, text("body.reserves")));
    }

    /// Each part is coloured by how warmly it is dressed, with a mark for each wound and scar.
    void show_figure(const Page& page, const Box& box) {
        constexpr ForEach<BodyPart, Box> shapes{{{{-26, 0, 52, 60},
                                                  {-40, 66, 80, 138},
                                                  {45, 70, 24, 124},
                                                  {46, 198, 24, 34},
                                                  {3, 208, 34, 164},
                                                  {3, 376, 44, 22}}}};
        const ForEach<BodyPart, double> clo = clo_by_part(content(), person());
        const Physique& physique = person().physique;
        for (const BodyPart part : all_of<BodyPart>()) {
            Box shape = shapes[part];
            const double middle = box.x + 76;
            const ImU32 colour = ImGui::ColorConvertFloat4ToU32(
                {static_cast<float>(mix(0.42, 0.9, ramp(0, 3, clo[part]))),
                 static_cast<float>(mix(0.56, 0.6, ramp(0, 3, clo[part]))),
                 static_cast<float>(mix(0.68, 0.24, ramp(0, 3, clo[part]))), 1});
            page.fill({middle - shape.right(), box.y + shape.y, shape.width, shape.height}, colour,
                      22);
            shape = {middle + shape.x, box.y + shape.y, shape.width, shape.height};
            page.fill(shape, colour, 22);
            double y = shape.y + 12;
            for (const Injury& injury : physique.injuries) {
                if (injury.part == part) {
                    page.dot({shape.middle().x, std::min(y, shape.bottom() - 8)}, 8,
                             injury.bleeding > 0 ? ink::blood : ink::red_ochre);
                    y += 18;
                }
            }
            const double label_y =
                part == BodyPart::arms || part == BodyPart::legs ? shape.middle().y : shape.y;
            page.text({box.x + 158, label_y},
                      text("body.part", {{"part", text("part." + std::string(name_of(part)))},
                                         {"clo", fmt::format("{:.1f}", clo[part])}}),
                      {Face::small});
            page.text({box.x + 158, label_y + 18},
                      physique.scars[part] > 0
                          ? text("body.scars", {{"count", std::to_string(physique.scars[part])}})
                          : "",
                      {Face::small, ink::ash});
        }
        page.text({box.x, box.y + 420}, exposure_text(world(), game().player()),
                  {Face::small, ink::ash, Align::left, box.width});
    }

    void show_reserves(const Page& page, const Box& box) {
        const Physique& physique = person().physique;
        const Species& species = world().species_of(game().player());
        double y = box.y;
        const auto gauge = [&](std::string_view key, double share, ImU32 colour,
                               const std::string& value) {
            page.text({box.x, y}, text(key), {Face::small});
            page.text({box.right(), y}, value.empty() ? fmt::format("{:.0f}", 100 * share) : value,
                      {Face::small, ink::ash, Align::right});
            page.bar({box.x, y + 19, box.width,
                      content().all<Reserve>().entries.size() > 1 ? 7.0 : 11.0},
                     share, colour);
            y += 380 / (10 + static_cast<double>(content().all<Reserve>().entries.size()));
        };
        const auto amount = [&](std::string_view key, double number) {
            return text(key, {{"amount", fmt::format("{:g}", std::round(10 * number) / 10)}});
        };
        const double load = load_kg(content(), person());
        gauge("hud.health", world().creatures[game().player()].health / species.health, ink::blood,
              "");
        gauge("hud.water", person().needs[Need::water] / full_need, ink::water, "");
        gauge("hud.food", person().needs[Need::food] / full_need, ink::ochre,
              amount("fact.kcal", std::round(person().needs[Need::food] * kcal_per_point)));
        gauge("body.fat", physique.fat_kg / std::max(0.1, species.fat_kg), ink::ochre,
              amount("fact.mass", physique.fat_kg));
        gauge("hud.warmth", person().needs[Need::warmth] / full_need, ink::bone, "");
        gauge("hud.fatigue", 1 - person().needs[Need::rest] / full_need, ink::dusk, "");
        gauge("hud.stamina", stamina_of(world(), game().player()) / full_need, ink::moss, "");
        gauge("body.load", load / easy_load_kg(content(), person()), ink::thong,
              amount("fact.mass", load));
        gauge("body.hygiene", physique.hygiene / full_need, ink::water, "");
        gauge("body.spirits", physique.spirits / full_need, ink::moss, "");
        for (const Reserve& reserve : content().all<Reserve>()) {
            if (const Id<Reserve> id = content().id_of(reserve); !content().is_absent(id)) {
                gauge(reserve.name, physique.level_of(id) / full_need, ink::moss, "");
            }
        }
        std::string moods;
        const ForEach<Feeling, double> feelings = feelings_of(world(), game().player());
        for (const Feeling feeling : all_of<Feeling>()) {
            add_clause(moods, std::abs(feelings[feeling]) < 1
                                  ? ""
                                  : fmt::format("{} {:+.0f}",
                                                text("feeling." + std::string(name_of(feeling))),
                                                feelings[feeling]));
        }
        y += 10 + page.text({box.x, y}, moods, {Face::small, ink::ash, Align::left, box.width});
        page.text({box.x, y},
                  text("body.pace",
                       {{"walk",
                         fmt::format("{:.0f}", burden_of(world(), game().player()).spare_kg < 0
                                                   ? 0
                                                   : 100 * walking_pace(world(), game().player()))},
                        {"work", fmt::format("{:.0f}", 100 * working_pace(world(), person()))}}),
                  {Face::small});
    }

    void show_complaints(const Page& page, const Box& box) {
        const int rows = static_cast<int>(complaints_.size());
        if (rows == 0) {
            page.text({box.x, box.y}, text("body.well"), {Face::body, ink::moss});
        }
        scroll_.follow(page, box, Menu(), 1, rows, 133);
        for (int i = 0; i < rows; ++i) {
            if (const std::optional<Box> row = scroll_.box_of(i)) {
                show_complaint(page, *row, complaints_[i], remedies_[i]);
            }
        }
    }

    void show_complaint(const Page& page, const Box& box, const Complaint& complaint,
                        const std::vector<Topic>& remedies) {
        page.fill(box, faded(ink::soot, 0.45), 8);
        page.text({box.x + 12, box.y + 6}, complaint.what,
                  {Face::body, complaint.grave ? ink::blood : ink::ochre});
        page.text({box.x + 12, box.y + 32}, complaint.why + " " + complaint.help,
                  {Face::small, ink::bone, Align::left, box.width - 24});
        Box chip{box.x + 12, box.bottom() - 38, (box.width - 36) / 3, 30};
        for (const Topic& remedy : remedies) {
            if (menu().chip(page, chip, title_of(content(), remedy), true)) {
                turn_to(handbook_at(kit(), game(), remedy));
            }
            chip.x += chip.width + 6;
        }
    }

    std::vector<Complaint> complaints_;
    std::vector<std::vector<Topic>> remedies_;
    Scroll scroll_;
};

} // namespace

std::unique_ptr<Screen> body_screen(Toolkit& kit, Game& game) {
    return std::make_unique<BodyLeaf>(kit, game);
}

} // namespace ochre
