/// What there is to see of a world's bodies on one turn. Two can be blended, for a frame that
/// falls between turns.
#pragma once

#include "render/rig.hpp"
#include "sim/state/world.hpp"

namespace ochre {

struct Figure {
    EntityId id;
    ModelId model;
    Vec3 position;
    Vec3 facing{1, 0, 0};
    double scale = 1;
    /// Scales its width and depth further.
    double girth = 1;
    /// Of the ground under a structure, whose floor follows it while its walls stay upright.
    Vec2 slope;
    /// Of its shadow; 0 for none.
    double radius_m = 0;
    /// The name of a clip of its model.
    std::string_view clip = "idle";
    double speed_m_s = 0;
    /// From 0 to 1 through an attack.
    std::optional<double> attack;
    ItemId held;
    /// What trails behind a person: the heaviest of their load, and what that lies on, if anything.
    Stack hauled;
    ItemId carrier;
    Dress dress;
    /// A missile that stands in it, or a net that is over it.
    ItemId lodged;
    /// From 1 at a blow, down to 0.
    double flinch = 0;
    bool stocked = true;
    double light_m = 0;
    /// Set for the preview of a structure: whether it can go there.
    std::optional<bool> fits;
    bool falling = false;
    /// The shares of its model's clips "stoop" and "glance". A glance to the other side is
    /// negative.
    double stoop = 0;
    double glance = 0;
    /// For a painting, which is pressed onto the wall of its cave.
    bool on_wall = false;
    /// How far it has gone from standing into its clip, as in a fall.
    double sunk = 1;
    /// Whether what it holds has something to shoot.
    bool loaded = true;
    std::optional<Remains> remains;
    /// For a rack or a store: the share of its stock that shows, and the food that colours that.
    double filled = 1;
    ItemId holds;
    /// For a crop: the share of its full height that it has reached.
    double grown = 1;
    /// For a structure that is going up: the share of it that stands, besides any earlier stage.
    std::optional<double> raised;
    ModelId stage;
    /// Whether its feet are on the ground.
    bool stands = false;
    /// Set by `Motions`: how many loops of its clip have passed; and the clip that it is leaving,
    /// where that had got to, and how much of it is left.
    std::optional<double> loops;
    std::string_view last_clip;
    double last_loops = 0;
    double last_share = 0;
};

struct Snapshot {
    Turns now;
    /// The player's.
    EntityId body;
    Vec3 eye;
    /// In order of id.
    std::vector<Figure> figures;
};

Snapshot snapshot_of(const World& world);
/// With no clothes.
Dress complexion_of(const LifeCourse& life, const Nature& nature, double age_y);
/// In what they have on.
Dress dress_of(const World& world, const Person& person);
/// The same for one who is with the band; and any other is plainly clad.
Dress dress_of(const World& world, const Band& band, const Soul& soul);
Dress plainly_clad(Dress dress);
/// Puts the garment on, in the dye of any people.
void put_on(Dress& dress, const Garment& garment, const People* people);
/// Gives one who is of their full size their own height and build.
void give_build(Figure& figure, const Nature& nature);
/// Turns a person's head to a point; and `wholly` the body too, if it is doing nothing.
void turn_to(Figure& figure, Vec3 point, bool wholly);
/// Of what the action would build, where the player would put it.
Figure preview_of(const World& world, ActionId action);

/// `later`, with its bodies moved back to `share` of the way from `earlier`.
Snapshot blended(const Snapshot& earlier, Snapshot later, double share);

} // namespace ochre
