#include "sim/text/complaints.hpp"

#include "sim/queries/burden.hpp"
#include "sim/queries/diet.hpp"
#include "sim/queries/effort.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/rules/body/exposure.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

std::string whole(double number) {
    return fmt::format("{:.0f}", number + 0.0);
}

class Examination {
public:
    Examination(const World& world, EntityId id)
        : world_(world), content_(world.content), id_(id), person_(world.people[id]) {}

    std::vector<Complaint> run() {
        for (const Injury& injury : person_.physique.injuries) {
            examine(injury);
        }
        for (const Illness& illness : person_.physique.illnesses) {
            if (const Ailment& ailment = content_[illness.ailment]; world_.now >= illness.from) {
                found_.push_back({ailment.id,
                                  ailment.name,
                                  ailment.why,
                                  ailment.help,
                                  ailment.health_per_h * ailment.lasts_h * illness.doses >
                                      world_.creatures[id_].health / 2,
                                  {.cures = {illness.ailment}}});
            }
        }
        examine_needs();
        for (const Reserve& reserve : content_.all<Reserve>()) {
            if (person_.physique.level_of(content_.id_of(reserve)) < reserve.wanting &&
                !content_.is_absent(content_.id_of(reserve))) {
                found_.push_back({reserve.id, reserve.lack, reserve.why, reserve.help});
            }
        }
        examine_warmth();
        const double load = load_kg(content_, person_);
        const double easy = easy_load_kg(content_, person_);
        const Burden burden = burden_of(world_, id_);
        const char* borne = burden.trails ? "dragging" : "laden";
        note_if(load > easy, burden.spare_kg < 0 ? "pinned" : borne, burden.spare_kg < 0,
                {{"load", whole(load)},
                 {"easy", whole(easy)},
                 {"most", whole(load + burden.spare_kg)}});
        note_if(person_.physique.hygiene < 35, "dirty", false, {}, {.hygiene = 1});
        note_if(person_.physique.spirits < 35, "low", false, {}, {.spirits = 1});
        std::ranges::stable_partition(found_, &Complaint::grave);
        return std::move(found_);
    }

private:
    void note_if(bool holds, const std::string& id, bool grave, Blanks blanks,
                 const Effect& remedy = {}) {
        const auto line = [&](const char* part) {
            return content_.text("complaint." + id + part, blanks);
        };
        if (holds) {
            found_.push_back({id, line(""), line("_why"), line("_help"), grave, remedy});
        }
    }

    void examine(const Injury& injury) {
        const Blanks blanks{{"part", content_.text("part." + std::string(name_of(injury.part)))},
                            {"rate", fmt::format("{:.2f}", injury.bleeding)},
                            {"healed", whole(100 * (1 - injury.unhealed / injury.depth))}};
        const bool festering = injury.is_festering(world_.now);
        note_if(injury.bleeding > 0, "bleeding", true, blanks, {.stanches = true});
        note_if(festering, "festering", true, blanks, {.cleans = true});
        note_if(injury.dirty && !festering, "open_wound", false, blanks, {.cleans = true});
        note_if(injury.broken && !injury.splinted, "broken", false, blanks, {.splints = true});
        note_if(injury.broken ? injury.splinted : !injury.dirty && injury.bleeding == 0, "mending",
                false, blanks);
    }

    void examine_needs() {
        const auto is_grave = [&](Need need) { return person_.distress[need] != Distress::none; };
        const double food = person_.needs[Need::food];
        const auto is_wasted = [&](const Lot& lot) {
            return is_sick_of(world_, person_, content_[lot.item]);
        };
        const Blanks fat{{"fat", fmt::format("{:.1f}", person_.physique.fat_kg)}};
        note_if(person_.needs[Need::water] < 40, "thirsty", is_grave(Need::water), {});
        note_if(food < 40 && food > 0, "hungry", false, {});
        note_if(food == 0, "starving", true, fat);
        note_if(std::ranges::any_of(person_.carried, is_wasted) && food < 60, "lean", false, {});
        note_if(person_.needs[Need::rest] < 30, "tired", false, {});
    }

    void examine_warmth() {
        const ForEach<BodyPart, double> parts = clo_by_part(content_, person_);
        const BodyPart barest = std::ranges::max(all_of<BodyPart>(), {}, [&](BodyPart part) {
            return skin_share[part] / (1 + parts[part]);
        });
        const BodyClimate exposure = exposure_now(world_, id_);
        const bool losing = heat_deficit(exposure, effort_of(world_, id_, person_)) > 10;
        const Blanks blanks{{"feels", whole(std::round(exposure.feels_c))},
                            {"clo", fmt::format("{:.1f}", exposure.clo)},
                            {"part", content_.text("part." + std::string(name_of(barest)))}};
        const double warmth = person_.needs[Need::warmth];
        note_if(warmth < 65, "cold", true, blanks);
        note_if(warmth >= 65 && losing, "chilly", false, blanks);
        note_if(person_.wetness > 0.3, "wet", false, {});
    }

    const World& world_;
    const Content& content_;
    EntityId id_;
    const Person& person_;
    std::vector<Complaint> found_;
};

} // namespace

std::vector<Complaint> complaints_of(const World& world, EntityId person) {
    return Examination(world, person).run();
}

} // namespace ochre
