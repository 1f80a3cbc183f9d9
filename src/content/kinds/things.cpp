#include "content/kinds/things.hpp"

#include "content/formats/picture.hpp"
#include "content/kinds/form.hpp"
#include "content/kinds/model.hpp"

namespace ochre {
namespace {

void describe_as_food(Form& form, Item& item) {
    form.number({"kcal", "Gained by eating one; 4,800 fills a person."}, item.kcal, {0, 4800});
    form.number(
        {"lean", "The share of that which is protein, of which a body can use only so much."},
        item.lean, {0, 1});
    form.number({"water", "Water gained by eating one."}, item.water, {0, 100});
    form.record({"risk", "Of eating one."}, item.risk);
    form.record({"effect", "Of eating one."}, item.effect);
    form.flag({"staple", "Whether the band goes for it when hungry."}, item.staple);
    form.number({"keeps_days", "At 10 C; 0 for ever."}, item.keeps_days, {0, 36500});
    form.flag({"fleeting", "Whether it keeps that long at any temperature."}, item.fleeting);
    form.reference({"spoils_to", "What is left then, if anything."}, item.spoils_to);
}

void describe_as_gear(Form& form, Item& item) {
    form.number({"lasts_h", "Of work as a tool, at fair grade; 0 for ever."}, item.lasts_h,
                {0, 100000});
    form.number({"fineness", "Raises the grade of what is made from it."}, item.fineness, {-1, 1});
    form.record({"wear", "Makes it a garment."}, item.wear);
    form.number({"holds_kg", "Adds to what a person carries with ease."}, item.holds_kg, {0, 100});
    form.number({"bed_clo", "Insulation for a sleeper who carries it."}, item.bed_clo, {0, 10});
}

void describe_shape(Form& form, Structure& structure) {
    form.records({"wall", "What stops bodies, missiles and sight, by name."}, structure.walls);
    form.record({"room", "Walls round its middle, with a way in."}, structure.room);
    form.flag({"indoors", "Whether it can stand in another's room."}, structure.indoors);
    form.flag({"joins", "Whether its walls are set end to end with those of its like."},
              structure.joins);
    structure.barriers = barriers_of(structure.walls, structure.room);
}

void describe_comforts(Form& form, Structure& structure) {
    form.number({"shelters_m", "How far the lee of its walls reaches; with no walls, its canopy."},
                structure.shelters_m, {0, 100});
    form.number(
        {"keeps_out", "The share of the wind that it keeps off; a canopy, of the rain too."},
        structure.keeps_out, {0, 1});
    form.number({"warms_k", "How much warmer it is in its shelter."}, structure.warms_k, {0, 40});
    form.number({"bed_clo", "Insulation for whoever lies by it, or in its room."},
                structure.bed_clo, {0, 10});
    form.number({"spirits", "How much it lifts the mood nearby."}, structure.spirits, {0, 50});
    form.number({"holds_kg", "Makes it a store."}, structure.holds_kg, {0, 100000});
    form.flag({"buried", "Whether that is at the year's mean temperature."}, structure.buried);
    form.whole({"batches", "How many unattended jobs it holds."}, structure.batches, {0, 100});
    form.flag({"settles", "Whether a band that has one by its camp is loath to move: only hunger "
                          "or fire shifts it."},
              structure.settles);
    form.flag({"on_wall", "Whether it goes on the wall of a cave."}, structure.on_wall);
    form.whole({"keep_rank", "If not 0, the band builds one at camp, lower ranks first."},
               structure.keep_rank, {0, 9});
}

} // namespace

void describe(Form& form, Tag& tag) {
    form.prose({"name", "Ends the sentence 'Needs ...'.", required}, tag.name);
}

void describe(Form& form, Blow& blow) {
    form.number({"damage", "Health taken by a hit."}, blow.damage, {0, 10000});
    form.number({"reach_m", "From the striker's middle to the target's side."}, blow.reach_m,
                {0.1, 10});
    form.choice({"edge", "Decides how much a hide stops, and how the wound bleeds."}, blow.edge);
}

void describe(Form& form, Missile& missile) {
    form.choice({"edge", "With its energy, decides the harm done."}, missile.edge);
    form.number({"drag_per_m", "The share of its speed that it loses in a metre."},
                missile.drag_per_m, {0, 0.2});
    form.number({"scatter", "At middling skill, as a share of the distance."}, missile.scatter,
                {0, 0.5});
    form.number({"spread_m", "How far to either side it catches a creature."}, missile.spread_m,
                {0, 3});
    form.number({"breaks", "The chance that it breaks on a creature, trunk or rock."},
                missile.breaks, {0, 1});
    form.number({"holds_kg", "It entangles; a creature this heavy frees itself in 20 s or so."},
                missile.holds_kg, {0, 20000});
}

void describe(Form& form, Yield& yield) {
    form.reference({"tag", "The carcasses that have it."}, yield.tag);
    form.number({"share", "Of the animal's mass."}, yield.share, {0, 1});
    form.flag({"fattens", "Whether that follows the season and the species' fatness."},
              yield.fattens);
    form.flag({"covers", "Whether a carcass looks skinned once it is gone."}, yield.covers);
}

void describe(Form& form, Snare& snare) {
    form.number({"from_kg", "The lightest animal that it takes."}, snare.from_kg, {0, 20000});
    form.number({"to_kg", "The heaviest; 0 if it is no trap."}, snare.to_kg, {0, 20000});
    form.flag({"in_water", "Whether it stands in shallows and takes fish."}, snare.in_water);
    form.flag({"kills", "Otherwise the catch may escape."}, snare.kills);
    form.number({"draws_m", "From how far round its catch comes."}, snare.draws_m, {10, 1500});
    form.number({"luck", "The chance each hour that any one of those animals is caught."},
                snare.luck, {0, 1});
    form.whole({"holds", "How many fish of a run it can hold; of anything else, one."}, snare.holds,
               {1, 40});
    form.number({"in_a_run", "Multiplies its luck among the fish of a run."}, snare.in_a_run,
                {1, 1000});
    form.number({"pens", "Above 0 it takes only what is driven in: so many for each who lies in "
                         "wait, after the first."},
                snare.pens, {0, 20});
}

void describe(Form& form, Item& item) {
    form.prose({"name", "What the player sees.", required}, item.name);
    form.prose({"about", "What it is for, in a sentence for the handbook."}, item.about);
    form.reference({"model", "Lies along +x, with the grip at the origin."}, item.model);
    form.file({"icon", "A picture for lists, in place of the model's."}, item.icon, {".png"},
              read_picture);
    form.references({"tags", "What it can serve as."}, item.tags);
    form.number({"mass_kg", "Of one."}, item.mass_kg, {0.001, 10000});
    describe_as_food(form, item);
    describe_as_gear(form, item);
    form.record({"blow", "As a hand weapon."}, item.blow);
    form.number({"throw_speed_m_s", "As it leaves the hand; 0 if it isn't thrown."},
                item.throw_speed_m_s, {0, 100});
    form.record({"missile", "In flight."}, item.missile);
    form.reference({"shoots", "If set, this is what flies, at this item's throw speed."},
                   item.shoots);
    form.flag({"drawn", "Whether it is seen to be drawn like a bow, and not swung."}, item.drawn);
    form.record({"yield", "As a part of a carcass."}, item.yield);
    form.flag({"flesh", "Whether predators and scavengers eat it."}, item.flesh);
    form.flag({"sticks", "Whether it stands in the ground, or the animal, that it hits."},
              item.sticks);
    form.flag({"floats", "Otherwise it sinks."}, item.floats);
    form.number({"soaks_in_min", "Under water it is ruined in this long; 0 if never."},
                item.soaks_in_min, {0, 100000});
    form.number({"hauls_kg", "How much can be pulled along on it."}, item.hauls_kg, {0, 10000});
    form.number({"hauls_on_snow_kg", "The same over snow, if that is more."}, item.hauls_on_snow_kg,
                {0, 10000});
    form.whole({"keep", "How many a band member sets out to carry."}, item.keep, {0, 1000});
    form.whole({"lay_in", "How many the band stores for each member before winter."}, item.lay_in,
               {0, 1000});
    form.whole({"keep_rank", "They see to lower ranks first."}, item.keep_rank, {1, 9});
    form.number({"light_m", "How far it lights the ground once it is kindled."}, item.light_m,
                {0, 100});
    form.number({"burns_h", "How long it then burns."}, item.burns_h, {0, 1000});
}

void describe(Form& form, Hull& hull) {
    form.number({"length_m", "Of the deck; 0 if it is no boat."}, hull.length_m, {0, 7});
    form.number({"width_m", "Of the deck."}, hull.width_m, {0.5, 6});
    form.number({"deck_m", "From its bottom to the deck."}, hull.deck_m, {0.05, 0.5});
    form.number({"draught_m", "How deep it lies in the water."}, hull.draught_m, {0.01, 0.45});
    form.require(hull.draught_m < hull.deck_m, "draught_m",
                 "the deck would be under water; make draught_m less than deck_m");
    form.number({"carries_kg", "Any more swamps it."}, hull.carries_kg, {1, 100000});
    form.number({"pace", "Multiplies the speed of an action that rows it."}, hull.pace, {0.1, 3});
}

void describe(Form& form, Structure& structure) {
    form.prose({"name", "What the player sees.", required}, structure.name);
    form.prose({"about", "What it is for, in a sentence for the handbook."}, structure.about);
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
    describe_shape(form, structure);
    describe_comforts(form, structure);
    form.record({"hull", "Makes it a boat, which floats and carries."}, structure.hull);
    form.record({"trap", "Makes it a trap."}, structure.trap);
    form.number({"lasts_days", "Until it has rotted away, unless it is seen to; 0 for ever."},
                structure.lasts_days, {0, 36500});
    form.stacks({"salvage", "What is left when it breaks or is taken apart."}, structure.salvage);
}

} // namespace ochre
