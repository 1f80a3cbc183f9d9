#include "content/kinds/landmark.hpp"

#include "content/kinds/form.hpp"

namespace ochre {
namespace {

void describe_shape(Form& form, LandmarkShape& shape) {
    form.number({"odds", "Against those of the others that suit a place."}, shape.odds, {0, 100});
    form.choice({"stands", "Where it is found."}, shape.stands);
    form.choice({"contour", "What it makes of the ground."}, shape.contour);
    form.number({"radius_m", "Of that."}, shape.radius_m, {8, LandmarkShape::widest_m});
    form.number({"height_m", "Of that, or a hollow's depth."}, shape.height_m,
                {0, LandmarkShape::highest_m});
    form.number({"pool_m", "The radius of a shallow pool, which can be drunk."}, shape.pool_m,
                {0, 30});
    form.flag({"stream", "Whether water runs over its brink into the pool."}, shape.stream);
}

void describe_look(Form& form, Landmark& landmark) {
    form.number({"seen_m", "A band that comes so near knows of it."}, landmark.seen_m,
                {100, Landmark::furthest_seen_m});
    form.colour({"ground", "Of its rock or soil."}, landmark.ground);
    form.number({"bare", "How far that takes the place of what grows round about."}, landmark.bare,
                {0, 1});
    form.colour({"water", "Of its pool."}, landmark.water);
    form.choice({"plume", "What rises over it."}, landmark.plume);
    form.record({"centrepiece", "What stands in its middle."}, landmark.centrepiece);
    form.records({"strewn", "What lies about it, by name."}, landmark.strewn);
}

} // namespace

void describe(Form& form, Strewn& strewn) {
    form.reference({"plant", "Either this,"}, strewn.plant);
    form.reference({"deposit", "or this."}, strewn.deposit);
    form.number({"per_ha", "How thickly."}, strewn.per_ha, {0, 150});
}

void describe(Form& form, Landmark& landmark) {
    form.prose({"name", "What it is, as in 'a hot spring'.", required}, landmark.name);
    form.prose({"about", "What is seen on arriving, and what it is good for."}, landmark.about);
    form.group({"called", "What a band may call one, under any keys."}, [&](Form& inner) {
        inner.each_key(landmark.names,
                       [&](const Field& key, std::string& name) { inner.prose(key, name); });
    });
    form.references({"biomes", "Where it is found, in games begun from now on.", required},
                    landmark.biomes);
    describe_shape(form, landmark.shape);
    describe_look(form, landmark);
    form.number({"warms_k", "How much warmer the air is there."}, landmark.warms_k, {0, 30});
    form.flag({"draws_game", "Whether herds that graze nearby come to it."}, landmark.draws_game);
    form.number({"spirits", "Lifts those of whoever is there at the band's first visit."},
                landmark.spirits, {0, 100});
    form.number({"reveals_km", "From that visit on, the band knows the country this far round."},
                landmark.reveals_km, {0, 30});
    form.stacks({"finds", "What is found lying there at that visit."}, landmark.finds);
}

} // namespace ochre
