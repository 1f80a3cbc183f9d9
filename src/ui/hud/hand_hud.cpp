#include "ui/hud/hand_hud.hpp"

#include "sim/actions/handwork.hpp"

namespace ochre {
namespace {

/// A lump that loses a flake to each stroke, and comes the nearer to a leaf the truer they are.
void show_stone(const Page& page, Point middle, double struck, double trueness) {
    constexpr int slices = 22;
    for (int slice = 0; slice < slices; ++slice) {
        Dice dice(0, "stone", slice / 3);
        const double down = (slice + 0.5) / slices;
        const double lump = 38 * std::sqrt(sine(pi * down));
        const double leaf = 30 * sine(pi * std::pow(down, 1.4));
        const auto edge = [&] {
            return std::max(1.0, mix(lump, leaf, struck) + dice.between(-9, 5) * (1 - trueness));
        };
        const double left = edge();
        const double right = edge();
        const double y = middle.y - 44 + 4 * slice;
        page.fill({middle.x - left, y, left, 4.5}, IM_COL32(150, 152, 156, 255));
        page.fill({middle.x, y, right, 4.5}, IM_COL32(112, 114, 122, 255));
    }
}

/// The spindle turns with the hand, over dust that darkens and then glows.
void show_ember(const Page& page, Point middle, double hand, double heat) {
    page.fill({middle.x - 42, middle.y + 30, 84, 12}, ink::thong, 3);
    page.dot({middle.x, middle.y + 28}, 6 + 20 * heat, faded(ink::blood, 0.5 * heat));
    page.line({middle.x + 5 * hand, middle.y - 44}, {middle.x, middle.y + 30}, ink::ash, 6);
    page.dot({middle.x, middle.y + 28}, 4 + 7 * heat,
             heat > 0.1 ? faded(ink::ochre, 0.3 + heat) : ink::soot);
}

} // namespace

void show_handwork(const Page& page, const Toolkit& kit, const Game& game) {
    const World& world = game.world();
    const std::optional<Swing> swing = swing_of(world, game.player());
    if (!swing) {
        return;
    }
    const double strokes = world.balance.handwork.strokes;
    const Box box{page.whole().middle().x - 290, page.whole().bottom() - 196, 580, 136};
    const Box track{box.x + 130, box.y + 42, box.width - 160, 26};
    const auto across = [&](double place) {
        return track.middle().x + std::clamp(place, -1.0, 1.0) * track.width / 2;
    };
    page.fill(box, faded(ink::soot, 0.82), 12);
    const Point picture{box.x + 64, box.middle().y};
    if (swing->bears_on == Handwork::grade) {
        show_stone(page, picture, swing->made.count / strokes, swing->made.trueness / strokes);
    } else {
        show_ember(page, picture, swing->hand, swing->made.trueness / strokes);
    }
    page.text({track.x, box.y + 12},
              with_keys(kit, kit.text("hand." + std::string(name_of(swing->bears_on)))));
    page.fill(track, ink::hide, 6);
    for (const auto& [share, colour] : {std::pair{1.0, ink::thong}, {0.45, ink::moss}}) {
        const double from = across(swing->mark - share * swing->leeway);
        page.fill({from, track.y, across(swing->mark + share * swing->leeway) - from, track.height},
                  colour, 6);
    }
    page.line({across(swing->hand), track.y - 6}, {across(swing->hand), track.bottom() + 6},
              ink::bone, 5);
    for (int stroke = 0; stroke < strokes; ++stroke) {
        page.dot({track.x + 8 + 20 * stroke, box.y + 88}, 6,
                 stroke < swing->made.count ? ink::ochre : ink::hide);
    }
    if (const auto [trueness, when] = game.stroke;
        swing->made.count > 0 && world.now < when + 2 * one_second) {
        const std::string_view verdict = trueness > fair_stroke ? "hand.fair" : "hand.wild";
        page.text({track.right(), box.y + 78}, kit.text(trueness > 0.8 ? "hand.true" : verdict),
                  {Face::body, trueness > fair_stroke ? ink::moss : ink::blood, Align::right});
    }
    page.text({track.x + 8 + page.key({track.x, box.y + 104}, prompt_for(kit, Input::block)),
               box.y + 107},
              kit.text("hand.leave"), {Face::small, ink::ash});
}

} // namespace ochre
