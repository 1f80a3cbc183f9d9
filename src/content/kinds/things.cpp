#include "content/kinds/things.hpp"

#include "content/form.hpp"
#include "content/kinds/model.hpp"

namespace ochre {

void describe(Form& form, Tag& tag) {
    form.text({"name", "Ends the sentence 'Needs ...'.", required}, tag.name);
}

void describe(Form& form, Blow& blow) {
    form.number({"damage", "Health taken by a hit."}, blow.damage, {0, 10000});
    form.number({"reach_m", "From the striker's middle to the target's side."}, blow.reach_m,
                {0.1, 10});
}

void describe(Form& form, Item& item) {
    form.text({"name", "What the player sees.", required}, item.name);
    form.reference({"model", "Lies along +x, with the grip at the origin."}, item.model);
    form.references({"tags", "What it can serve as."}, item.tags);
    form.number({"mass_kg", "Of one."}, item.mass_kg, {0.001, 10000});
    form.number({"food", "Food gained by eating one; 0 if it can't be eaten."}, item.food,
                {0, 100});
    form.number({"water", "Water gained by eating one."}, item.water, {0, 100});
    form.record({"blow", "As a hand weapon."}, item.blow);
    form.number({"throw_speed_m_s", "As it leaves the hand; 0 if it isn't thrown."},
                item.throw_speed_m_s, {0, 100});
    form.number({"throw_damage", "Health taken by a hit at that speed."}, item.throw_damage,
                {0, 10000});
    form.flag({"sticks", "Whether it stands in the ground where it lands."}, item.sticks);
    form.flag({"floats", "Otherwise it sinks."}, item.floats);
    form.number({"warms_k", "How much warmer it feels. The warmest thing carried is worn."},
                item.warms_k, {0, 60});
    form.whole({"keep", "How many a band member sets out to carry."}, item.keep, {0, 1000});
    form.number({"light_m", "How far it lights the ground once it is kindled."}, item.light_m,
                {0, 100});
    form.number({"burns_h", "How long it then burns."}, item.burns_h, {0, 1000});
}

void describe(Form& form, Hull& hull) {
    form.number({"length_m", "Of the deck; 0 if it is no craft."}, hull.length_m, {0, 7});
    form.number({"width_m", "Of the deck."}, hull.width_m, {0.5, 6});
    form.number({"deck_m", "From its bottom to the deck."}, hull.deck_m, {0.05, 0.5});
    form.number({"draught_m", "How deep it lies in the water."}, hull.draught_m, {0.01, 0.45});
    form.require(hull.draught_m < hull.deck_m, "draught_m",
                 "the deck would be under water; make draught_m less than deck_m");
    form.number({"carries_kg", "Any more swamps it."}, hull.carries_kg, {1, 100000});
    form.number({"pace", "Multiplies the speed of an action that rows it."}, hull.pace, {0.1, 3});
}

void describe(Form& form, Structure& structure) {
    form.text({"name", "What the player sees.", required}, structure.name);
    form.reference({"model", "Its 'stock' parts show while it burns."}, structure.model);
    form.number({"radius_m", "The room that it takes."}, structure.radius_m, {0.1, 20});
    form.number({"burns_h", "How long it burns when new; 0 if it is no fire."}, structure.burns_h,
                {0, 1000});
    form.references({"tags", "What it serves as."}, structure.tags);
    form.references({"burning_tags", "What it also serves as while it burns."},
                    structure.burning_tags);
    form.number({"light_m", "How far it lights the ground."}, structure.light_m, {0, 100});
    form.number({"wards_m", "How far it keeps predators off."}, structure.wards_m, {0, 100});
    form.number({"warms_m", "How far its heat is felt while it burns."}, structure.warms_m,
                {0, 100});
    form.number({"shelters_m", "How far it keeps most of the wind and rain off."},
                structure.shelters_m, {0, 100});
    form.record({"hull", "Makes it a craft, which floats and carries."}, structure.hull);
    form.stacks({"salvage", "What is left when it breaks or is taken apart."}, structure.salvage);
}

} // namespace ochre
