/// The slow changes in a person: mood, dirt, healing and the wearing of clothes.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

enum class Feeling : std::uint8_t {
    hunger,
    cold,
    weariness,
    pain,
    sickness,
    dirt,
    damp,
    fireside,
    company,
    finery,
    art,
    memories
};
constexpr auto names_of(Feeling /*unused*/) {
    return words("hunger", "cold", "weariness", "pain", "sickness", "dirt", "damp", "fireside",
                 "company", "finery", "art", "memories");
}

/// What each adds to the level that the person's spirits drift towards.
ForEach<Feeling, double> feelings_of(const World& world, EntityId person);

/// Runs each hour.
void tend_wellbeing(World& world);

} // namespace ochre
