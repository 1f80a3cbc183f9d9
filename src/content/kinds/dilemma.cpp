#include "content/kinds/dilemma.hpp"

#include "content/kinds/form.hpp"

namespace ochre {
namespace {

std::string blanks_of(const Dilemma& dilemma) {
    constexpr ForEach<Arising, std::string_view> own{{"", "{way}{km}", "{band}"}};
    return "{one}{other}{at}{o_he}{o_him}{o_his}" + std::string(pronoun_blanks) +
           std::string(own[dilemma.arises]);
}

void describe_upshot(Form& form, Upshot& upshot, const Dilemma& dilemma) {
    matched_prose(form, {"annal", "What the chronicle says."}, upshot.annal, dilemma.match,
                  blanks_of(dilemma));
    form.record({"one", "What befalls the first."}, upshot.one);
    form.record({"other", "And the second."}, upshot.other);
    form.record({"rest", "And each of the rest."}, upshot.rest);
    form.require(!upshot.rest.leaves && !upshot.rest.lost, "rest",
                 "the whole band can't leave; name one or other");
    form.number({"food_days", "Of the band's food, which it takes."}, upshot.food_days, {0, 365});
    form.number({"bond", "Added between the two."}, upshot.bond, {-200, 200});
    form.choice({"pairs", "Both become mates, or one of them takes the beloved."}, upshot.pairs);
    form.choice({"leads", "The player goes on as one or other."}, upshot.leads);
    form.flag({"parts", "The first leaves their mate."}, upshot.parts);
    form.flag({"gives", "The first hands the second their best thing."}, upshot.gives);
    form.flag({"teaches", "The first teaches the second what only they know."}, upshot.teaches);
    form.number({"stays_days", "No move is proposed for so long."}, upshot.stays_days, {0, 365});
    form.flag({"joins", "The guest joins the band."}, upshot.joins);
    form.number({"regard", "Added to that of the guest's band, or the nearest."}, upshot.regard,
                {-200, 200});
    form.number({"reveals_km", "The band then knows every ground this near."}, upshot.reveals_km,
                {0, 60});
}

void describe_ruling(Form& form, Ruling& ruling, const Dilemma& dilemma) {
    const auto words = [&](const Field& field, std::string& value) {
        matched_prose(form, field, value, dilemma.match, blanks_of(dilemma));
    };
    form.choice({"by", "Who proposes it."}, ruling.by);
    words({"say", "The proposal, in a few words.", required}, ruling.say);
    words({"reason", "What speaks for it.", required}, ruling.reason);
    words({"cost", "What it is sure to cost.", required}, ruling.cost);
    words({"risk", "What could go wrong.", required}, ruling.risk);
    form.choice({"does", "The course that the band then follows."}, ruling.does);
    const std::array lasting{Course::carry_on, Course::ration, Course::lay_in, Course::scout,
                             Course::keep_in};
    form.require(std::ranges::count(lasting, ruling.does) > 0 ||
                     (ruling.does == Course::move_on && dilemma.arises == Arising::move),
                 "does", "it can be ration, lay_in, scout or keep_in; or move_on, for a 'move'");
    form.number({"days", "For how long."}, ruling.days, {0, 20});
    form.number({"worth", "To a wise leader."}, ruling.worth, {-1000, 1000});
    form.number({"odds", "The chance of the mishap."}, ruling.odds, {0, 1});
    form.group({"then", "What comes of it.", required},
               [&](Form& inner) { describe_upshot(inner, ruling.then, dilemma); });
    form.group({"mishap", "What may come of it instead."},
               [&](Form& inner) { describe_upshot(inner, ruling.mishap, dilemma); });
}

} // namespace

void describe(Form& form, Portion& portion) {
    form.number({"opinion", "Added to theirs of the leading."}, portion.opinion, {-200, 200});
    form.number({"spirits", "Added to theirs."}, portion.spirits, {-100, 100});
    form.number({"hurt", "The health that they lose, up to half of what they have."}, portion.hurt,
                {0, 1000});
    form.number({"fat_kg", "The fat that they lose, likewise."}, portion.fat_kg, {0, 100});
    form.reference({"ailment", "They catch this."}, portion.ailment);
    form.reference({"memory", "They are left with this."}, portion.memory);
    form.reference({"byname", "They are called this from then on."}, portion.byname);
    form.reference({"skill", "They gain in this."}, portion.skill);
    form.flag({"fed", "Whether they share the food that it takes."}, portion.fed);
    form.flag({"leaves", "Whether they go to another band."}, portion.leaves);
    form.flag({"lost", "Whether they are never seen again."}, portion.lost);
}

void describe(Form& form, Dilemma& dilemma) {
    form.prose({"name", "Its heading.", required}, dilemma.name);
    form.choice({"arises", "When it is put."}, dilemma.arises);
    describe(form, dilemma.match);
    matched_prose(form, {"text", "What has come up.", required}, dilemma.text, dilemma.match,
                  blanks_of(dilemma));
    form.number({"chance", "On each day that it fits.", required}, dilemma.chance, {0, 1});
    form.number({"again_after_days",
                 "It comes no sooner than this after the first time, and later after each since."},
                dilemma.again_after_days, {0, 36500});
    form.flag({"pressing", "Whether it comes however soon after another."}, dilemma.pressing);
    form.flag({"starving", "Whether a guest who comes alone is."}, dilemma.starving);
    form.require(!dilemma.starving || dilemma.arises == Arising::guest, "starving",
                 R"(only a guest can be; for the band, write when = ["starving"])");
    form.group({"option", "Two or three, in the order of their keys.", required}, [&](Form& all) {
        all.each_key(dilemma.options, [&](const Field& key, Ruling& ruling) {
            all.group(key, [&](Form& inner) { describe_ruling(inner, ruling, dilemma); });
        });
    });
    const std::size_t count = dilemma.options.size();
    form.require(count >= 2 && count <= 3, "option", "it needs two or three options");
    form.require(count == 0 || dilemma.options.rbegin()->second.does == Course::carry_on, "option",
                 "the last is what happens if nobody chooses; take out its 'does'");
}

} // namespace ochre
