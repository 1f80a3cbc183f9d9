#include "content/kinds/action.hpp"

#include "content/kinds/form.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

void describe_work(Form& form, Action& action) {
    form.references({"tools", "Tags of items that must be carried."}, action.tools);
    form.stacks({"inputs", "Used up when a round of work ends."}, action.inputs);
    form.stacks({"outputs", "Gained when a round ends; from a carcass, what is left of them."},
                action.outputs);
    form.reference({"builds", "Put up in front of the worker, or in place of the structure."},
                   action.builds);
    form.number({"fuel_h", "Burning time added to the structure worked on."}, action.fuel_h,
                {0, 1000});
    form.choice({"deed", "What else a round of work does."}, action.deed);
    form.flag({"scripted", "Whether a mod.action has a say in it."}, action.scripted);
    form.number({"luck", "For 'fish', the chance in a round for each fish nearby."}, action.luck,
                {0, 1});
    form.flag({"repeats", "Whether it goes on while it can."}, action.repeats);
    form.flag({"conceals", "Whether animals overlook one who is at it."}, action.conceals);
    form.flag({"lays_in", "Whether a band that is laying in puts up its food this way."},
              action.lays_in);
    form.choice({"by_hand", "What a player's own strokes bear on, if they choose to make them."},
                action.by_hand);
    form.whole({"offer_rank", "Of the actions for one thing, the lowest is offered first."},
               action.offer_rank, {0, 9});
}

void describe_craft(Form& form, Action& action) {
    form.choice({"needs", "What else must hold of the place."}, action.needs);
    form.number({"effort", "In multiples of the energy used at rest."}, action.effort, {0.5, 15});
    form.references({"skills", "Their mean decides pace, success and grade."}, action.skills);
    form.number({"difficulty", "The skill that it calls for."}, action.difficulty, {0, 100});
    form.number({"chance", "Of success at that skill; 1 if it never fails."}, action.chance,
                {0.05, 1});
    form.number({"wastes", "The chance that each input is lost in a failure."}, action.wastes,
                {0, 1});
    form.stacks({"scraps", "Gained from a failure that loses something."}, action.scraps);
    form.record({"effect", "Of a round that succeeds: on the worker, or on one who is tended."},
                action.effect);
    form.record({"risk", "To the worker, in each round."}, action.risk);
    form.whole({"from_day", "The first day of the year on which it can be done."}, action.from_day,
               {1, 365});
    form.whole({"to_day", "The last, which may be in the next year."}, action.to_day, {1, 365});
    form.number({"unattended_h", "Until the outputs can be taken from the structure."},
                action.unattended_h, {0, 50000});
    form.require(
        action.unattended_h == 0 || (action.on == On::structure && !action.outputs.empty()),
        "unattended_h", R"(outputs wait in a structure; give some, and set on = "structure")");
}

void describe_restoring(Form& form, Action& action) {
    form.choice({"need", "What 'restore' fills."}, action.need);
    form.number({"amount", "How much at each step."}, action.amount, {0.001, 100});
    form.whole({"every_turns", "Turns between steps."}, action.every_turns, {1, 54000});
    form.flag({"until_full", "Whether it lasts until the need is full."}, action.until_full);
}

void describe_rowing(Form& form, Action& action) {
    form.number({"speed_m_s", "At which 'row' drives a boat."}, action.speed_m_s, {0.1, 3});
    form.number({"deepest_m", "The deepest water in which it works."}, action.deepest_m,
                {0.5, 1000});
    form.require(
        action.handler != Handler::row || action.on == On::structure || action.on == On::water,
        "on",
        R"("row" is by hand, with on = "structure", or to a place, with on = "water"; set one)");
}

On target_of(Deed deed) {
    switch (deed) {
    case Deed::fell:
        return On::feature;
    case Deed::fish:
        return On::water;
    case Deed::tame:
    case Deed::lead:
    case Deed::pen:
    case Deed::mount:
        return On::animal;
    case Deed::mend:
        return On::carried;
    case Deed::talk:
    case Deed::teach:
    case Deed::court:
    case Deed::tend:
    case Deed::bury:
    case Deed::entomb:
    case Deed::copy:
        return On::person;
    case Deed::kindle:
    case Deed::claim:
    case Deed::track:
    case Deed::cast_about:
    case Deed::reap:
    case Deed::tell:
    case Deed::paint:
        return On::self;
    case Deed::dismantle:
    case Deed::board:
    case Deed::launch:
    case Deed::beach:
    case Deed::moor:
    case Deed::cast_off:
    case Deed::empty:
    case Deed::repair:
        return On::structure;
    case Deed::none:
        break;
    }
    return On::self;
}

void require_fit_deed(Form& form, const Action& action) {
    const bool fits_too =
        (action.deed == Deed::reap && action.on == On::feature) || action.deed == Deed::tell;
    const On fit = fits_too ? action.on : target_of(action.deed);
    form.require(action.on != On::carcass || !action.outputs.empty(), "outputs",
                 "nothing is cut from the carcass; list some outputs");
    form.require(
        action.deed == Deed::none || (action.on == fit && action.handler == Handler::work), "deed",
        fmt::format(R"(this deed needs handler = "work" and on = "{}"; set both)", name_of(fit)));
    form.require(action.deed != Deed::kindle || !action.inputs.empty(), "deed",
                 "there is nothing to kindle; give it an input");
}

void require_sense(Form& form, const Action& action) {
    const auto pairs = [&](Handler handler, On on, std::string_view complaint) {
        form.require((action.handler == handler) == (action.on == on), "on", complaint);
    };
    if (action.deed != Deed::mend) {
        pairs(Handler::eat, On::carried,
              R"(handler "eat" and on = "carried" go together; set both)");
    }
    pairs(action.handler == Handler::trail ? Handler::trail : Handler::walk, On::ground,
          R"(handler "walk" or "trail" and on = "ground" go together; set both)");
    pairs(Handler::pick_up, On::item, R"(handler "pick_up" and on = "item" go together; set both)");

    const bool uses_up_target = action.on == On::feature || action.on == On::carcass;
    form.require(action.on == On::animal || static_cast<bool>(action.tag) ==
                                                (uses_up_target || action.on == On::structure ||
                                                 action.deed == Deed::mend),
                 "tag",
                 "a tag picks the feature, carcass, structure, animal or thing to mend; give one "
                 "for just those");
    form.require(action.fuel_h == 0 || action.on == On::structure, "fuel_h",
                 R"(only a structure takes fuel; set on = "structure")");
    form.require(action.handler == Handler::work ||
                     (action.inputs.empty() && action.outputs.empty() && !action.builds),
                 "handler", R"(only "work" has inputs, outputs or builds; set handler = "work")");
    if (action.handler != Handler::work && (action.effect.does_anything() || action.risk.ailment)) {
        form.advise("handler", R"(only "work" has an effect or a risk; set handler = "work")");
    }
    form.require(!action.repeats || uses_up_target || !action.inputs.empty() ||
                     action.handler == Handler::eat,
                 "repeats", "it would repeat for ever; give it inputs, or set repeats = false");
}

} // namespace

void describe(Form& form, Action& action) {
    form.prose({"name", "As a menu offers it.", required}, action.name);
    form.prose({"doing", "Over the progress bar; the name if left out."}, action.doing);
    form.choice({"handler", "The mechanism that carries it out."}, action.handler);
    form.choice({"posture", "How it looks. 'sleep' also dulls the senses and lasts until dawn."},
                action.posture);
    form.choice({"on", "The sort of thing that it is done to."}, action.on);
    form.reference({"tag", "What that thing must serve as."}, action.tag);
    form.number({"duration_s", "Of one round; for 'restore', the least that it lasts."},
                action.duration_s, {0, 864000});
    describe_work(form, action);
    describe_craft(form, action);
    describe_restoring(form, action);
    describe_rowing(form, action);
    require_sense(form, action);
    require_fit_deed(form, action);
}

} // namespace ochre
