#include "content/kinds/plenty.hpp"

#include "content/kinds/action.hpp"
#include "content/kinds/form.hpp"
#include "content/kinds/land.hpp"
#include "content/kinds/species.hpp"
#include "content/kinds/things.hpp"

namespace ochre {
namespace {

void describe_place(Form& form, Plenty& plenty) {
    form.references({"biomes", "Where it is found.", required}, plenty.biomes);
    form.number({"share", "Of the regions there, those that have a ground."}, plenty.share, {0, 1});
    form.choice({"lies", "Where in the region."}, plenty.lies);
    form.reference({"thick_with", "It lies where plants or deposits with this tag are thickest."},
                   plenty.thick_with);
    form.number({"reach_m", "The ground's radius."}, plenty.reach_m, {20, 600});
    form.number({"camps_m", "How far along the valley from it a band camps."}, plenty.camps_m,
                {0, 500});
}

void describe_animals(Form& form, Plenty& plenty) {
    form.reference({"species", "What gathers there, if anything."}, plenty.species);
    form.whole({"herds", "The most that are there at once."}, plenty.herds, {1, 8});
    form.whole({"herd", "Animals in each."}, plenty.herd, {1, 40});
    form.number({"between_h", "From one herd's coming to the next, in a usual year."},
                plenty.between_h, {0.5, 1000});
    form.flag({"passes", "Whether they go through it along the valley, and on."}, plenty.passes);
}

void describe_harvest(Form& form, Plenty& plenty) {
    form.reference({"builds", "What a band puts up there first."}, plenty.builds);
    form.reference({"work", "What it then does. With none, it hunts."}, plenty.work);
    form.whole({"hands", "Grown people that the work needs."}, plenty.hands, {1, 40});
    form.number({"kcal", "What a band expects of a whole season."}, plenty.kcal, {0, 1e8});
    form.number({"peril", "The days of food that a wise leader would forgo to avoid its risk."},
                plenty.peril, {0, 1000});
    form.reference({"material", "What a band goes there for, if not food."}, plenty.material);
}

} // namespace

void describe(Form& form, Plenty& plenty) {
    form.prose({"name", "On the map and the calendar.", required}, plenty.name);
    form.prose({"help", "What it is, and how it is taken."}, plenty.help);
    form.prose({"sign", "What tells of it from afar. {who} has seen it, and it points {way}."},
               plenty.sign);
    form.prose({"risk", "What may go wrong there, as a member would put it."}, plenty.risk);
    describe_place(form, plenty);
    form.whole({"from_day", "The first day of its season."}, plenty.from_day, {1, 365});
    form.whole({"to_day", "The last; it may be in the next year."}, plenty.to_day, {1, 365});
    form.whole({"stock", "Animals that come, or rounds of reaping, in a usual year; of a material, "
                         "what a band takes."},
               plenty.stock, {0, 100000});
    form.number({"varies", "By this share of that, either way, from year to year."}, plenty.varies,
                {0, 1});
    describe_animals(form, plenty);
    describe_harvest(form, plenty);
}

} // namespace ochre
