#include "content/kinds/folk.hpp"

#include "content/kinds/action.hpp"
#include "content/kinds/form.hpp"
#include "content/kinds/things.hpp"

namespace ochre {

void describe(Form& form, Trait& trait) {
    constexpr Limits factor{0.1, 10};
    form.prose({"name", "What the player sees.", required}, trait.name);
    form.prose({"help", "What it does."}, trait.help);
    form.references({"excludes", "Nobody has this and one of these."}, trait.excludes);
    form.number({"work", "Multiplies the pace of work."}, trait.work, factor);
    form.number({"learning", "Multiplies how fast skills grow."}, trait.learning, factor);
    form.number({"appetite", "Multiplies the food used."}, trait.appetite, factor);
    form.number({"warmth", "Multiplies the heat that the body makes."}, trait.warmth, factor);
    form.number({"strength", "Multiplies loads and blows."}, trait.strength, factor);
    form.number({"charm", "Multiplies how fast friendships grow."}, trait.charm, factor);
    form.number({"temper", "Multiplies the chance of a quarrel."}, trait.temper, factor);
    form.number({"frailty", "Multiplies the hazard of death."}, trait.frailty, factor);
    form.number({"nerve", "Divides the health at which they flee."}, trait.nerve, factor);
}

void describe(Form& form, Difficulty& difficulty) {
    form.prose({"name", "What the player sees.", required}, difficulty.name);
    form.prose({"help", "What it changes."}, difficulty.help);
    form.number({"drain", "Multiplies thirst and hunger."}, difficulty.drain, {0.1, 10});
    form.number({"harm", "Multiplies the blows that people take."}, difficulty.harm, {0.1, 10});
    form.number({"colder_k", "How much colder it feels."}, difficulty.colder_k, {-30, 30});
    form.number({"trouble", "Multiplies the chance of happenings."}, difficulty.trouble, {0, 10});
    form.number({"shyness", "Multiplies how fast game learns to keep away."}, difficulty.shyness,
                {0, 10});
    form.number({"regard", "Added to other bands' first regard."}, difficulty.regard, {-100, 100});
}

void describe(Form& form, Hazard& hazard) {
    form.number({"infant", "The extra yearly hazard at birth."}, hazard.infant, {0, 10});
    form.number({"eases", "How fast that falls, each year."}, hazard.eases, {0, 10});
    form.number({"steady", "That of mortal illness, at any age."}, hazard.steady, {0, 10});
    form.number({"senile", "That of old age, reckoned back to birth."}, hazard.senile, {0, 10});
    form.number({"grows", "How fast that rises, each year."}, hazard.grows, {0, 0.3});
}

void describe(Form& form, LifeCourse& life) {
    constexpr Limits years{0.01, 100};
    constexpr Limits days{1, 10000};
    form.number({"weaned_y", "Until then a child is carried."}, life.weaned_y, years);
    form.number({"works_y", "From then it can do any work."}, life.works_y, years);
    form.number({"grown_y", "It then comes of age."}, life.grown_y, years);
    form.number({"fertile_from_y", "The first age at which a woman conceives."},
                life.fertile_from_y, years);
    form.number({"fertile_to_y", "The last."}, life.fertile_to_y, years);
    form.number({"old_y", "Before it, what the hazard of age brings is an illness."}, life.old_y,
                years);
    form.number({"pregnant_days", "From conception to birth."}, life.pregnant_days, days);
    form.number({"barren_days", "After a birth, while the child lives."}, life.barren_days, days);
    form.number({"conceives_in_days", "Mean wait after that, for a fed couple."},
                life.conceives_in_days, days);
    form.record({"hazard", "Of deaths that nothing else in the game brings about."}, life.hazard);
    form.texts({"women", "Their names."}, life.women);
    form.texts({"men", "Their names."}, life.men);
    form.texts({"bands", "The names of other bands; with none, there are none."}, life.bands);
    form.colour({"fair_skin", "One end of the range."}, life.fair_skin);
    form.colour({"dark_skin", "The other."}, life.dark_skin);
    form.colour({"fair_hair", "One end of the range."}, life.fair_hair);
    form.colour({"dark_hair", "The other."}, life.dark_hair);
    form.references({"camp", "What stands at another band's camp."}, life.camp);
    form.reference({"grave", "What a burial leaves."}, life.grave);
    form.group(
        {"places", "Patterns for their names; {name} is who or what is found there."},
        [&](Form& inner) {
            for (const Locale locale : all_of<Locale>()) {
                inner.texts({name_of(locale), "For a place of this sort."}, life.places[locale]);
            }
        });
    form.texts({"heirlooms", "Their names; {name} is the first owner's."}, life.heirlooms);
    form.group({"rites", "What the band does together at each; with none, there is no rite."},
               [&](Form& inner) {
                   for (const RiteKind rite : all_of<RiteKind>()) {
                       inner.reference({name_of(rite), "An action that is done to nothing."},
                                       life.rites[rite]);
                   }
               });
    form.references({"games", "What children play at, when they have nobody to copy."}, life.games);
    form.stacks({"fare", "What each of another band brings to a gathering."}, life.fare);
}

void describe(Form& form, Reply& reply) {
    form.prose({"say", "The player's words.", required}, reply.say);
    form.prose({"yes", "The answer, if they agree; {what} is what comes of it.", required},
               reply.yes);
    form.prose({"no", "The answer if they don't.", required}, reply.no);
    form.choice({"deal", "What comes of it."}, reply.deal);
    form.whole({"order", "Lower ones are offered first."}, reply.order, {0, 1000});
    form.number({"needs_regard", "The least at which they agree."}, reply.needs_regard,
                {-100, 100});
    form.number({"regard", "Added to their regard when they do."}, reply.regard, {-200, 200});
    form.number({"again_after_days", "Until it can be said again."}, reply.again_after_days,
                {0, 36500});
    form.flag({"at_gathering", "Whether it can be said only there."}, reply.at_gathering);
    form.reference({"skill", "What decides a contest; with none, it is chance."}, reply.skill);
}

} // namespace ochre
