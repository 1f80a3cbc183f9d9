#include "ui/hud/hunters_hud.hpp"

#include "sim/queries/perception.hpp"
#include "sim/queries/surroundings.hpp"

#include "sim/physics/missiles.hpp"
#include "sim/queries/aim.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/queries/wildlife.hpp"
#include "ui/hud/on_screen.hpp"
#include <cmath>

namespace ochre {
namespace {

/// An arrow that points where the wind goes; up is straight ahead.
void show_scent(const Page& page, Point middle, Vec2 wind_m_s, double gaze_yaw) {
    page.dot(middle, 21, faded(ink::soot, 0.6));
    const Vec2 way =
        turned(unit(wind_m_s), -gaze_yaw - pi / 2) * (16 * ramp(0, 1.5, length(wind_m_s)));
    const auto at = [&](Vec2 offset) { return Point{middle.x + offset.x, middle.y + offset.z}; };
    const ImU32 colour = way.z < -8 ? ink::blood : ink::bone;
    for (const Vec2 tail : {way * -1, right_of(way) * 0.5, right_of(way) * -0.5}) {
        page.line(at(tail), at(way), colour, 3);
    }
}

void show_ring(const Page& page, Point middle, double radius, ImU32 colour) {
    constexpr int sides = 24;
    const auto rim = [&](int side) {
        const Vec2 out = heading(full_turn * side / sides) * radius;
        return Point{middle.x + out.x, middle.y + out.z};
    };
    for (const auto& [shade, thickness] : {std::pair{faded(ink::soot, 0.5), 4.0}, {colour, 1.8}}) {
        for (int side = 0; side < sides; ++side) {
            page.line(rim(side), rim(side + 1), shade, thickness);
        }
    }
}

/// Ends the arc in the first animal that it would meet, as they stand now. False if it meets none.
bool end_in_quarry(const World& world, std::vector<Vec3>& arc) {
    constexpr double widest_step_m = 8;
    for (std::size_t i = 1; i < arc.size(); ++i) {
        Nearest<EntityId> first{2};
        each_near(world, Layer::animals, on_map(arc[i]), widest_step_m,
                  [&](EntityId id, double /*apart*/) {
                      if (world.animals.has(id)) {
                          first.offer(
                              id, first_touch(arc[i - 1], arc[i], shape_of(world, id)).value_or(2));
                      }
                  });
        if (first.found) {
            arc[i] = arc[i - 1] + (arc[i] - arc[i - 1]) * first.distance_m;
            arc.resize(i + 1);
            return true;
        }
    }
    return false;
}

std::string weapon_text(const Toolkit& kit, const Person& person) {
    const ItemId held = weapon_in_hand(kit.content, person);
    if (!held) {
        return kit.text("hud.fists");
    }
    const Item& weapon = kit.content[held];
    const int count = count_of(person, weapon.shoots ? weapon.shoots : held);
    return weapon.shoots || count > 1
               ? kit.text("hud.ammunition",
                          {{"weapon", weapon.name}, {"count", std::to_string(count)}})
               : weapon.name;
}

} // namespace

void show_hunters_hud(const Page& page, const Toolkit& kit, const Game& game) {
    const World& world = game.world();
    const Box box{page.whole().right() - 250, page.whole().bottom() - 158, 230, 96};
    page.fill(box, ink::plate, 10);
    const Exposure exposure = exposure_of(world, game.player());
    double y = box.y + 12;
    for (const auto& [key, share] :
         {std::pair{"hud.seen", exposure.sight}, {"hud.heard", exposure.noise}}) {
        page.text({box.x + 12, y}, kit.text(key), {Face::small});
        page.bar({box.x + 62, y + 3, 100, 11}, share, share > 0.25 ? ink::ochre : ink::bone);
        y += 22;
    }
    const double middle = box.right() - 34;
    show_scent(page, {middle, box.y + 29}, weather_at(world, eye_of(world, game.player())).wind_m_s,
               game.helm.gaze().yaw);
    page.text({middle, box.y + 50}, kit.text("hud.scent"), {Face::small, ink::ash, Align::centre});
    const double key = page.key({box.x + 12, y + 8}, prompt_for(kit, Input::next_weapon));
    page.text({box.x + 20 + key, y + 11}, weapon_text(kit, world.people[game.player()]),
              {Face::small});
}

void show_aim(const Page& page, const Toolkit& kit, const World& world, const Camera& camera) {
    constexpr double far_m = 30;
    const EntityId player = player_of(world);
    const Attack* attack = aiming(world, player);
    if (attack == nullptr) {
        return;
    }
    const Item& weapon = kit.content[attack->weapon];
    const Vec3 eye = eye_of(world, player);
    const Vec3 line = line_of_throw(world, player, *attack);
    const Vec3 right = at_height(right_of(world.bodies[player].forward()), 0);
    const std::optional<Point> mark = on_screen(page, camera, eye + line * far_m);
    const std::optional<Point> rim =
        on_screen(page, camera, eye + (line + right * scatter_of(world, player, *attack)) * far_m);
    if (mark && rim) {
        show_ring(page, *mark, std::max(4.0, std::abs(rim->x - mark->x)), ink::bone);
    }
    const Turns foreseen = attack->drawn > Turns{} ? foresight_of(world, player) : Turns{};
    std::vector<Vec3> arc = foresee_flight(world, missile_of(kit.content, weapon).missile, eye,
                                           line * weapon.throw_speed_m_s, foreseen);
    const bool hits = end_in_quarry(world, arc);
    const bool comes_down = hits || std::ssize(arc) <= foreseen.count;
    for (std::size_t i = 1; i < arc.size(); ++i) {
        // It is drawn as if from the hand, or it would be seen end on.
        const double share = static_cast<double>(i) / static_cast<double>(arc.size() - 1);
        if (const std::optional<Point> at =
                on_screen(page, camera, arc[i] + right * (0.45 * (1 - share)))) {
            const double opacity = comes_down ? 0.9 : 0.9 * ramp(1.1, 0.5, share);
            page.dot(*at, 3.4, faded(ink::soot, 0.6 * opacity));
            page.dot(*at, 2.2, faded(ink::ochre, opacity));
        }
    }
    if (const std::optional<Point> end =
            comes_down && arc.size() > 1 ? on_screen(page, camera, arc.back()) : std::nullopt) {
        page.dot(*end, 9, faded(ink::blood, hits ? 0.9 : 0));
        show_ring(page, *end, 9, hits ? ink::bone : ink::ochre);
    }
}

std::optional<GameSeen> likeliest_game(const World& world) {
    constexpr Turns stays_fresh = 3 * one_hour;
    constexpr double each_minute_m = 25;
    constexpr double worth_going_m = 2000;
    const Vec2 here = world.place_of(player_of(world));
    const Activity activity = world.people[player_of(world)].activity.value_or(Activity{});
    Nearest<std::optional<GameSeen>> best{1e9};
    for (GameSeen seen : own_band(world).chart.game) {
        const Herd* herd = world.herds.find(seen.herd);
        if (herd == nullptr || world.now > seen.when + stays_fresh ||
            distance(here, seen.place) > worth_going_m) {
            continue;
        }
        if (const EntityId nearest = nearest_member(world, *herd, here).found;
            seen.clue == Clue::seen &&
            makes_out(world, here, visibility_at(world, here), nearest)) {
            seen.place = world.place_of(nearest);
            seen.when = world.now;
        }
        const bool is_chosen = seen.clue == Clue::tracks && world.now < seen.when + one_minute;
        best.offer(seen, is_chosen ? 0
                                   : distance(here, seen.place) +
                                         each_minute_m * ratio(world.now - seen.when, one_minute));
    }
    return activity.trail.herd ? std::nullopt : best.found;
}

} // namespace ochre
