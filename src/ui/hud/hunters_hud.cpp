#include "ui/hud/hunters_hud.hpp"

#include "sim/queries/perception.hpp"
#include "sim/queries/surroundings.hpp"

#include "sim/queries/inventory.hpp"
#include "sim/queries/shapes.hpp"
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
    page.fill(box, faded(ink::soot, 0.62), 10);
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

} // namespace ochre
