/// Plenty that is brief and in one place: a run of fish, a crossing, a grove, a quarry. The seed
/// gives some regions a ground of each kind.
#pragma once

#include "content/kinds/values.hpp"
#include "core/names.hpp"

#include <string>

namespace ochre {

class Form;

/// By running water, by any fresh water, or on the sea's shore.
enum class Situated : std::uint8_t { river, valley, sea };

constexpr auto names_of(Situated /*unused*/) {
    return words("river", "valley", "sea");
}

struct Plenty {
    static constexpr std::string_view kind = "plenty";

    std::string id;
    std::string name;
    std::string help;
    std::string sign;
    std::string risk;
    std::vector<BiomeId> biomes;
    double share = 0.1;
    Situated lies = Situated::river;
    TagId thick_with;
    double reach_m = 200;
    double camps_m = 0;

    int from_day = 1;
    int to_day = 365;
    int stock = 100;
    double varies = 0.3;

    SpeciesId species;
    int herds = 1;
    int herd = 10;
    double between_h = 6;
    bool passes = false;

    StructureId builds;
    ActionId work;
    int hands = 1;
    double kcal = 0;
    double peril = 0;
    ItemId material;

    bool is_lasting() const { return from_day == 1 && to_day == 365; }
};

void describe(Form& form, Plenty& plenty);

} // namespace ochre
