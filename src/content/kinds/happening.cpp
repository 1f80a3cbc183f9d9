#include "content/kinds/happening.hpp"

#include "content/kinds/form.hpp"
#include "content/kinds/land.hpp"
#include "content/kinds/sound.hpp"
#include "content/kinds/species.hpp"

namespace ochre {
namespace {

void describe_gauges(Form& form, ForEach<Gauge, Interval>& when) {
    constexpr ForEach<Gauge, std::string_view> helps{
        {"The air's temperature.", "The wind.", "The snow that lies.", "The ice on the water.",
         "What has fallen in ten days.",
         "How much warmer than usual this year's winter is, from -4 to 3.",
         "How dry this year's summer is, from -1 to 1.", "How long the band has camped there."}};
    for (const Gauge gauge : all_of<Gauge>()) {
        std::vector<double> ends{when[gauge].low, when[gauge].high};
        form.numbers({name_of(gauge), helps[gauge]}, ends, {2, 2}, {-1000, 100'000});
        when[gauge] = {ends[0], ends[1]};
        form.require(ends[0] <= ends[1], name_of(gauge), "the least comes first; swap them");
    }
}

void describe_arising(Form& form, Happening& happening) {
    form.references({"biomes", "Where it can arise; with none, anywhere."}, happening.biomes);
    form.whole({"from_day", "The first day of the year on which its sign can come."},
               happening.from_day, {1, 365});
    form.whole({"to_day", "The last; it may be in the next year."}, happening.to_day, {1, 365});
    form.group({"when", "The least and the most of each, at the camp."},
               [&](Form& inner) { describe_gauges(inner, happening.when); });
    form.number({"chance", "On each day that all that holds, before pacing."}, happening.chance,
                {0, 1});
    form.number({"again_after_days", "It comes no sooner than this after the last."},
                happening.again_after_days, {0, 36500});
    form.flag({"slow", "Whether others can arise while it lasts."}, happening.slow);
    form.flag({"welcome", "Whether it is a windfall, which a hard game makes no likelier."},
              happening.welcome);
}

void describe_working(Form& form, Happening& happening) {
    form.number({"warns_h", "From its sign until it begins."}, happening.warns_h, {0.1, 5000});
    form.number({"lasts_h", "At the most."}, happening.lasts_h, {1, 10000});
    form.number({"reach_km", "How far from its middle it is felt."}, happening.reach_km,
                {0.1, 500});
    form.choice({"works", "Its mechanism; docs/year.md describes each."}, happening.works);
    form.record({"spell", "What it does to the air and the land."}, happening.spell);
    form.references({"species", "The beasts that it can be about."}, happening.species);
    form.reference({"ailment", "For a sickness."}, happening.ailment);
    form.number({"amount", "Its mechanism's one number."}, happening.amount, {0, 10000});
    form.texts({"names", "What a man-eater may be called."}, happening.names);
    form.require(happening.works != Works::sickness || static_cast<bool>(happening.ailment),
                 "works", "a sickness needs an ailment; name one");
}

} // namespace

void describe(Form& form, Proposal& proposal) {
    form.choice({"does", "What the band then does.", required}, proposal.does);
    const std::array councils_own{Course::take_up, Course::go_to_ground, Course::move_on,
                                  Course::go_back, Course::walk_out,     Course::go_to_gathering};
    form.require(std::ranges::count(councils_own, proposal.does) == 0, "does",
                 "that is no answer to a happening; to leave, write 'move_away'");
    form.prose({"say",
                "In a few words. Each text may use {km}, {days}, {food}, {left}, {way} and {name}.",
                required},
               proposal.say);
    form.prose({"reason", "Why."}, proposal.reason);
    form.prose({"cost", "What it would take."}, proposal.cost);
    form.prose({"risk", "What may go wrong."}, proposal.risk);
    form.number({"worth", "To a wise leader, in days of food, before the cost of any move."},
                proposal.worth, {-1000, 1000});
    form.number({"km", "How far 'move_away' goes, at the least."}, proposal.km, {0, 100});
}

void describe(Form& form, Spell& spell) {
    form.number({"colder_k", "How much colder the air is."}, spell.colder_k, {-30, 30});
    form.number({"wind_m_s", "The wind blows at least so hard."}, spell.wind_m_s, {0, 40});
    form.number({"fall_mm_h", "At least so much rain or snow falls."}, spell.fall_mm_h, {0, 20});
    form.number({"dries", "The share of rain and cloud that it takes away."}, spell.dries, {0, 1});
    form.number({"haze", "How far it shortens sight, as fog does."}, spell.haze, {0, 1});
    form.number({"snow_m", "Added to any snow that lies."}, spell.snow_m, {0, 2});
    form.number({"crops", "The share of fickle plants that still bear."}, spell.crops, {0, 1});
    form.number({"fat", "Multiplies the fat on game."}, spell.fat, {0, 2});
    form.flag({"ash", "Whether ash is seen to fall."}, spell.ash);
    form.flag({"scares_game", "Whether big game keeps out of it."}, spell.scares_game);
    form.record({"risk", "For each hour that a person is in it."}, spell.risk);
}

void describe(Form& form, Happening& happening) {
    form.prose({"name", "What the player sees.", required}, happening.name);
    form.prose(
        {"sign", "What is noticed first. Each text may use {way}, {beast} and {name}.", required},
        happening.sign);
    form.prose({"begins", "Told as it begins."}, happening.begins);
    form.prose({"ends", "Told as it ends."}, happening.ends);
    form.prose({"annal", "Its line in the chronicle. It may use {at}, but not {way}."},
               happening.annal);
    form.reference(
        {"sign_sound", "Heard from its sign until it begins. A beast that it is about calls too."},
        happening.sign_sound);
    form.reference({"sound", "Heard while it is on."}, happening.sound);
    describe_arising(form, happening);
    describe_working(form, happening);
    form.records({"answer", "What members propose at its sign, by name. Three are put at most."},
                 happening.answers);
}

} // namespace ochre
