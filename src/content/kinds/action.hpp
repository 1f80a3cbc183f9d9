/// Timed work. An entry names one of a few handlers, and gives it its numbers.
#pragma once

#include "content/kinds/species.hpp"

namespace ochre {

enum class Handler : std::uint8_t { work, restore, eat, walk, pick_up };

constexpr auto names_of(Handler /*unused*/) {
    return words("work", "restore", "eat", "walk", "pick_up");
}

/// The sort of thing that an action is done to. A feature is a plant or a deposit.
enum class On : std::uint8_t { self, ground, water, feature, carcass, structure, item, carried };

constexpr auto names_of(On /*unused*/) {
    return words("self", "ground", "water", "feature", "carcass", "structure", "item", "carried");
}

/// The model's clip that shows an action.
enum class Posture : std::uint8_t { work, rest, sleep };

constexpr auto names_of(Posture /*unused*/) {
    return words("work", "rest", "sleep");
}

struct Action {
    static constexpr std::string_view kind = "action";
    std::string id;
    std::string name;
    std::string doing;
    Handler handler = Handler::work;
    Posture posture = Posture::work;
    On on = On::self;
    TagId tag;
    double duration_s = 0;

    std::vector<TagId> tools;
    std::vector<Stack> inputs;
    std::vector<Stack> outputs;
    StructureId builds;
    double fuel_h = 0;
    bool repeats = false;

    Need need = Need::water;
    double amount = 1;
    int every_turns = 15;
    bool until_full = false;
};

void describe(Form& form, Action& action);

} // namespace ochre
