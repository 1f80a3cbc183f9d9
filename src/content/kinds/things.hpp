/// What people carry and build, and the tags by which actions ask for things.
/// In every kind's header, the help for a field stands in the kind's `describe`.
#pragma once

#include "content/kinds/values.hpp"
#include "core/names.hpp"

#include "content/kinds/body.hpp"
#include "content/kinds/structure_shape.hpp"
#include <string>

namespace ochre {

class Form;

/// A quality that several things share, such as "cuts" or "has berries".
struct Tag {
    static constexpr std::string_view kind = "tag";
    std::string id;
    std::string name;
};

/// What strikes: a lump; wood or a tooth; a stone blade; a slender stone tip. Each does more harm
/// for its energy than the last, and draws more blood.
enum class Edge : std::uint8_t { blunt, sharp, keen, fine };
constexpr auto names_of(Edge /*unused*/) {
    return words("blunt", "sharp", "keen", "fine");
}

/// A blow, from a weapon or from teeth.
struct Blow {
    double damage = 0;
    double reach_m = 1;
    Edge edge = Edge::sharp;
};

/// How a thing flies, and what it does on arrival.
struct Missile {
    Edge edge = Edge::blunt;
    double drag_per_m = 0.002;
    double scatter = 0.028;
    double spread_m = 0;
    double breaks = 0;
    double holds_kg = 0;
};

/// How much of a thing there is in a carcass.
struct Yield {
    TagId tag;
    double share = 0;
    bool fattens = false;
    bool covers = false;
};

struct Item {
    static constexpr std::string_view kind = "item";
    std::string id;
    std::string name;
    std::string about;
    ModelId model;
    Asset icon;
    std::vector<TagId> tags;
    double mass_kg = 1;
    double kcal = 0;
    double lean = 0;
    double water = 0;
    Risk risk;
    Effect effect;
    bool staple = false;
    double keeps_days = 0;
    bool fleeting = false;
    ItemId spoils_to;
    double lasts_h = 0;
    double fineness = 0;
    Garment wear;
    double holds_kg = 0;
    double bed_clo = 0;
    double hauls_kg = 0;
    double hauls_on_snow_kg = 0;
    Blow blow;
    double throw_speed_m_s = 0;
    Missile missile;
    ItemId shoots;
    bool drawn = false;
    Yield yield;
    bool flesh = false;
    bool sticks = false;
    bool floats = false;
    double soaks_in_min = 0;
    int keep = 0;
    int keep_rank = 5;
    int lay_in = 0;
    double light_m = 0;
    double burns_h = 0;

    bool is_edible() const { return kcal > 0 || water > 0 || effect.does_anything(); }
    bool is_garment() const { return wear.on != WornOn::none; }
    bool is_weapon() const { return blow.damage > 0 || throw_speed_m_s > 0; }
    /// Whether it wears out, and so comes in grades.
    bool is_durable() const { return lasts_h > 0 || wear.lasts_days > 0; }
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

struct Snare {
    double from_kg = 0;
    double to_kg = 0;
    bool in_water = false;
    bool kills = false;
    double draws_m = 300;
    double luck = 0.002;
    int holds = 1;
    double in_a_run = 1;
    double pens = 0;
};

struct Structure {
    static constexpr std::string_view kind = "structure";
    std::string id;
    std::string name;
    std::string about;
    ModelId model;
    double radius_m = 0.5;
    std::map<std::string, Wall> walls;
    Room room;
    /// Follows from those two.
    std::vector<Barrier> barriers;
    bool indoors = false;
    bool joins = false;
    double burns_h = 0;
    std::vector<TagId> tags;
    std::vector<TagId> burning_tags;
    double light_m = 0;
    double wards_m = 0;
    double warms_m = 0;
    double shelters_m = 0;
    double keeps_out = 0.8;
    double warms_k = 0;
    double bed_clo = 0;
    double spirits = 0;
    double holds_kg = 0;
    bool buried = false;
    int batches = 0;
    bool on_wall = false;
    bool settles = false;
    int keep_rank = 0;
    Hull hull;
    Snare trap;
    double lasts_days = 0;
    std::vector<Stack> salvage;

    bool may_serve_as(TagId tag) const {
        return contains(tags, tag) || contains(burning_tags, tag);
    }
};

void describe(Form& form, Tag& tag);
void describe(Form& form, Blow& blow);
void describe(Form& form, Missile& missile);
void describe(Form& form, Yield& yield);
void describe(Form& form, Snare& snare);
void describe(Form& form, Item& item);
void describe(Form& form, Hull& hull);
void describe(Form& form, Structure& structure);

} // namespace ochre
