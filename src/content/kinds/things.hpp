/// What people carry and build, and the tags by which actions ask for things.
/// In every kind's header, the help for a field stands in the kind's `describe`.
#pragma once

#include "content/values.hpp"

#include <string>

namespace ochre {

class Form;

/// A quality that several things share, such as "cuts" or "has berries".
struct Tag {
    static constexpr std::string_view kind = "tag";
    std::string id;
    std::string name;
};

/// A blow, from a weapon or from teeth.
struct Blow {
    double damage = 0;
    double reach_m = 1;
};

struct Item {
    static constexpr std::string_view kind = "item";
    std::string id;
    std::string name;
    ModelId model;
    std::vector<TagId> tags;
    double mass_kg = 1;
    double food = 0;
    double water = 0;
    Blow blow;
    double throw_speed_m_s = 0;
    double throw_damage = 0;
    bool sticks = false;
    bool floats = false;
    double warms_k = 0;
    int keep = 0;
    double light_m = 0;
    double burns_h = 0;
};

/// A box with a deck on top, about the origin and along x.
struct Hull {
    double length_m = 0;
    double width_m = 1;
    double deck_m = 0.3;
    double draught_m = 0.15;
    double carries_kg = 200;
    double pace = 1;
};

struct Structure {
    static constexpr std::string_view kind = "structure";
    std::string id;
    std::string name;
    ModelId model;
    double radius_m = 0.5;
    double burns_h = 0;
    std::vector<TagId> tags;
    std::vector<TagId> burning_tags;
    double light_m = 0;
    double wards_m = 0;
    double warms_m = 0;
    double shelters_m = 0;
    Hull hull;
    std::vector<Stack> salvage;
};

void describe(Form& form, Tag& tag);
void describe(Form& form, Blow& blow);
void describe(Form& form, Item& item);
void describe(Form& form, Hull& hull);
void describe(Form& form, Structure& structure);

} // namespace ochre
