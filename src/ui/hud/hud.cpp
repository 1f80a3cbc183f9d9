#include "ui/hud/hud.hpp"

#include "ui/hud/phrases.hpp"

#include "sim/actions/handwork.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/effort.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/people.hpp"
#include "sim/rules/body/exposure.hpp"
#include "ui/hud/hand_hud.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

void show_needs(const Page& page, const Toolkit& kit, const Game& game) {
    const World& world = game.world();
    const Person& person = world.people[game.player()];
    const Box box{20, page.whole().bottom() - 173, 290, 153};
    page.fill(box, ink::plate, 10);

    double y = box.y + 14;
    const auto gauge = [&](std::string_view key, double share, ImU32 colour, bool urgent) {
        const double pulse = urgent ? 0.7 + 0.3 * sine(7 * ImGui::GetTime()) : 1;
        const ImU32 words = urgent ? ink::blood : ink::bone;
        page.text({box.x + 14, y}, kit.text(key), {Face::small, words});
        page.bar({box.x + 80, y + 1, 162, 15}, share, faded(colour, pulse));
        page.text({box.right() - 14, y}, fmt::format("{:.0f}", 100 * share),
                  {Face::small, words, Align::right});
        y += 27;
    };
    const auto level = [&](Need need) { return person.needs[need] / full_need; };
    const auto is_urgent = [&](Need need) { return person.distress[need] != Distress::none; };
    const double health =
        world.creatures[game.player()].health / world.species_of(game.player()).health;
    gauge("hud.health", health, IM_COL32(206, 74, 56, 255), health < 0.3);
    gauge("hud.water", level(Need::water), ink::water, is_urgent(Need::water));
    gauge("hud.food", level(Need::food), ink::ochre, is_urgent(Need::food));
    gauge("hud.warmth", level(Need::warmth), IM_COL32(238, 208, 120, 255), is_urgent(Need::warmth));
    gauge("hud.fatigue", 1 - level(Need::rest), ink::dusk, is_urgent(Need::rest));
}

std::string speed_text(const Toolkit& kit, const Game& game, double reached) {
    if (game.pace().is_paused()) {
        return kit.text("hud.paused");
    }
    const Turns speed = game.pace().turns_per_render(game.world());
    const Blanks blanks{{"speed", std::to_string(speed.count)},
                        {"reached", fmt::format("{:.0f}", reached)}};
    if (speed == Pace::flat_out) {
        return kit.text("hud.flat_out", blanks);
    }
    const bool falls_short =
        speed > one_turn && reached > 0 && reached < 0.8 * static_cast<double>(speed.count);
    return kit.text(falls_short ? "hud.speed_short" : "hud.speed", blanks);
}

void show_clock(const Page& page, const Toolkit& kit, const Game& game, double speed_reached) {
    const std::string date = kit.content.date_text(game.world().now);
    const std::string speed = speed_text(kit, game, speed_reached);
    const double width =
        std::max(page.measure(date, Face::body).x, page.measure(speed, Face::body).x);
    const double right = page.whole().right() - 34;
    const bool normal =
        !game.pace().is_paused() && game.pace().turns_per_render(game.world()) == one_turn;
    page.fill({right - width - 14, 20, width + 28, 64}, ink::plate, 10);
    page.text({right, 29}, date, {Face::body, ink::bone, Align::right});
    page.text({right, 55}, speed,
              {Face::body, normal ? faded(ink::bone, 0.85) : ink::ochre, Align::right});
}

void show_weather(const Page& page, const Game& game, Vec3 eye) {
    const std::array lines{weather_text(game.world(), eye),
                           exposure_text(game.world(), game.player())};
    const double width =
        std::max(page.measure(lines[0], Face::small).x, page.measure(lines[1], Face::small).x);
    const Person& person = game.world().people[game.player()];
    const bool chilled = heat_deficit(exposure_now(game.world(), game.player()),
                                      effort_of(game.world(), game.player(), person)) > 10;
    page.fill({20, 20, width + 28, 58}, ink::plate, 10);
    page.text({34, 30}, lines[0], {Face::small});
    page.text({34, 52}, lines[1], {Face::small, chilled ? ink::water : faded(ink::bone, 0.85)});
}

/// Keys and what they do, in a row that ends at `right`.
void show_hints(const Page& page, const Toolkit& kit, Point right,
                std::initializer_list<Input> inputs) {
    const auto label = [&](Input input) { return kit.text("hint." + std::string(name_of(input))); };
    double width = 0;
    for (const Input input : inputs) {
        width += std::max(10.0, page.measure(prompt_for(kit, input), Face::small).x) + 32 +
                 page.measure(label(input), Face::small).x;
    }
    page.fill({right.x - width - 8, right.y - 6, width + 8, 34}, ink::plate, 10);
    Point at{right.x - width, right.y};
    for (const Input input : inputs) {
        at.x += page.key(at, prompt_for(kit, input)) + 6;
        page.text({at.x, at.y + 3}, label(input), {Face::small});
        at.x += page.measure(label(input), Face::small).x + 14;
    }
}

/// In place of a progress bar, for work that is steered and has no end.
void show_rowing(const Page& page, const Toolkit& kit, const World& world, const Action& action) {
    const Box box{page.whole().middle().x - 260, page.whole().bottom() - 150, 520, 68};
    const double speed = length(world.boats[boat_under(world, player_of(world))].velocity);
    const auto key = [&](Input input) { return prompt_for(kit, input); };
    page.fill(box, ink::plate, 12);
    page.text({box.middle().x, box.y + 6},
              kit.text("hud.rowing", {{"doing", action.doing_or_name()},
                                      {"speed", fmt::format("{:.1f}", speed)}}),
              {Face::button, ink::bone, Align::centre});
    page.text({box.middle().x, box.y + 42},
              kit.text("hud.how_to_row", {{"forward", key(Input::forward)},
                                          {"back", key(Input::back)},
                                          {"left", key(Input::left)},
                                          {"right", key(Input::right)},
                                          {"stop", key(Input::stop)}}),
              {Face::small, ink::bone, Align::centre});
}

void show_breath(const Page& page, const Toolkit& kit, const Person& person) {
    const Box box{page.whole().middle().x - 150, page.whole().bottom() - 76, 300, 52};
    page.fill(box, ink::plate, 10);
    page.text({box.middle().x, box.y + 6},
              kit.text(person.breath < 1 ? "hud.breath" : "hud.how_to_dive",
                       {{"key", prompt_for(kit, Input::sneak)}}),
              {Face::small, ink::bone, Align::centre});
    page.bar({box.x + 14, box.y + 28, box.width - 28, 14}, person.breath,
             person.breath < 0.25 ? ink::blood : ink::water);
}

void show_progress(const Page& page, const Toolkit& kit, const World& world,
                   const Activity& activity) {
    const Action& action = kit.content[activity.action];
    if (action.handler == Handler::row && action.on == On::structure &&
        world.riders.has(player_of(world))) {
        show_rowing(page, kit, world, action);
        return;
    }
    const Box box{page.whole().middle().x - 190, page.whole().bottom() - 138, 380, 78};
    const Turns span = std::max(one_turn, activity.until - activity.since);
    const bool on_trail = action.handler == Handler::trail;
    const std::string doing = action.doing_or_name();
    page.fill(box, faded(ink::soot, 0.7), 12);
    page.text({box.middle().x, box.y + 6},
              activity.approaching && !on_trail ? kit.text("hud.walking") : doing,
              {Face::body, ink::bone, Align::centre});
    double x = box.x + 16;
    for (const auto& [input, label] :
         {std::pair{Input::stop, "hint.stop"}, {Input::block, "hand.try"}}) {
        if (input == Input::stop ||
            (action.by_hand != Handwork::none && !activity.approaching && !activity.strokes)) {
            x += 6 + page.key({x, box.y + 49}, prompt_for(kit, input));
            page.text({x, box.y + 52}, kit.text(label), {Face::small});
            x += page.measure(kit.text(label), Face::small).x + 16;
        }
    }
    if (!on_trail) {
        page.bar({box.x + 16, box.y + 31, box.width - 32, 12},
                 ratio(world.now - activity.since, span), ink::ochre);
        page.text({box.right() - 16, box.y + 52},
                  duration_text(kit.content, std::max(Turns{}, activity.until - world.now)),
                  {Face::small, ink::ash, Align::right});
    }
}

} // namespace

void show_hud(const Page& page, const Toolkit& kit, const Game& game, Vec3 eye,
              double speed_reached) {
    const World& world = game.world();
    const Person& person = world.people[game.player()];
    const Box& whole = page.whole();
    if (is_asleep(world, person)) {
        page.fill(whole, faded(ink::soot, 0.45));
    }
    show_needs(page, kit, game);
    show_clock(page, kit, game, speed_reached);
    show_weather(page, game, eye);
    show_hints(page, kit, {whole.right() - 20, whole.bottom() - 48},
               {Input::next_action, Input::pack, Input::handbook, Input::body, Input::band,
                Input::map, Input::council, Input::log, Input::help});
    if (swing_of(world, game.player())) {
        show_handwork(page, kit, game);
    } else if (person.activity) {
        show_progress(page, kit, world, *person.activity);
    }
    if (is_afloat(world, game.player())) {
        show_breath(page, kit, person);
    }
    if (game.pace().is_paused()) {
        const std::string text =
            kit.text("hud.how_to_resume", {{"key", prompt_for(kit, Input::pause)}});
        const double width = page.measure(text, Face::button).x + 48;
        page.fill({whole.middle().x - width / 2, 190, width, 50}, ink::plate, 10);
        page.text({whole.middle().x, 200}, text, {Face::button, ink::bone, Align::centre});
    }
}

void answer_speed_controls(const InputTable& input, Pace& pace) {
    for (int i = 0; i < input.strokes(Input::faster); ++i) {
        pace.faster();
    }
    for (int i = 0; i < input.strokes(Input::slower); ++i) {
        pace.slower();
    }
    if (input.pressed(Input::normal_speed)) {
        pace.normal();
    }
    if (input.pressed(Input::pause)) {
        pace.set_paused(!pace.is_paused());
    }
}

} // namespace ochre
