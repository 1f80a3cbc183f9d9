#include "ui/hud/compass.hpp"

#include "core/text.hpp"
#include "sim/queries/foes.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/perception.hpp"
#include "sim/queries/sights.hpp"
#include "sim/queries/wildlife.hpp"
#include "ui/hud/hunters_hud.hpp"
#include "ui/hud/people_hud.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/hud/year_hud.hpp"

namespace ochre {
namespace {

constexpr double half_width = 190;
constexpr double plain_to_see_m = 15;

struct CompassMark {
    Vec2 place;
    ImU32 colour = 0;
    std::string name;
};

/// Whatever is attacking, once the player knows of it; or else what last alarmed them, while it is
/// near.
EntityId danger_to(const Game& game) {
    constexpr Turns stays_marked = 2 * one_minute;
    constexpr double marked_within_m = 150;
    const World& world = game.world();
    if (const EntityId foe = world.now < world.people[game.player()].alert_until
                                 ? foe_of(world, game.player())
                                 : EntityId{}) {
        return foe;
    }
    return world.is_alive(game.threat) && world.now < game.threatened_at + stays_marked &&
                   distance(world.place_of(game.threat), world.place_of(game.player())) <
                       marked_within_m
               ? game.threat
               : EntityId{};
}

/// The nearest marker, or landmark that the band has seen and not been to.
void add_lure(std::vector<CompassMark>& marks, const World& world, Vec2 here) {
    constexpr double lures_within_m = 2500;
    const Band& band = own_band(world);
    std::vector<CompassMark> lures;
    for (const Sight& sight : sights_near(world, band, here, lures_within_m)) {
        if (!sight.visited) {
            lures.push_back({sight.site.approach(), ink::ash, name_of_sight(band, sight)});
        }
    }
    for (const Marker& marker : band.chart.markers) {
        lures.push_back({marker.place, ink::ash, marker.name});
    }
    const auto away = [&](const CompassMark& lure) { return distance(lure.place, here); };
    if (const auto nearest = std::ranges::min_element(lures, {}, away);
        nearest != lures.end() && is_between(away(*nearest), plain_to_see_m, lures_within_m) &&
        std::ranges::count(marks, nearest->place, &CompassMark::place) == 0) {
        marks.push_back(*nearest);
    }
}

/// The most pressing first.
std::vector<CompassMark> marks_for(const Toolkit& kit, const Game& game) {
    constexpr double lair_marked_m = 300;
    const World& world = game.world();
    const Band& band = own_band(world);
    const Vec2 here = world.place_of(game.player());
    std::vector<CompassMark> marks;
    const auto mark = [&](Vec2 place, ImU32 colour, const std::string& name) {
        if (distance(place, here) > plain_to_see_m) {
            marks.push_back({place, colour, name});
        }
    };
    if (const EntityId danger = danger_to(game)) {
        marks.push_back({world.place_of(danger), ink::blood, entity_name(world, danger)});
    }
    for (const Occurrence& occurrence : world.fortune.occurrences) {
        if (has_a_place(world, occurrence)) {
            mark(occurrence.place, ink::blood, kit.content[occurrence.happening].name);
        }
    }
    for (const DangerZone& zone : world.fortune.zones) {
        if (marks.empty() && zone.covers(here, lair_marked_m)) {
            mark(zone.place, ink::blood, zone.name);
        }
    }
    for (const Danger& lair : band.chart.dangers) {
        if (marks.empty() && distance(lair.place, here) < lair_marked_m) {
            mark(lair.place, ink::blood,
                 kit.text("clue.lair", {{"name", kit.content[lair.species].name}}));
        }
    }
    if (const std::optional<GameSeen> quarry = likeliest_game(world)) {
        mark(quarry->place, ink::moss,
             kit.text("clue." + std::string(name_of(quarry->clue)) + "_mark",
                      {{"name", kit.content[quarry->species].name}}));
    }
    for (const EntityId id : band.members) {
        if (const Person& member = world.people[id]; is_signal(member.order.kind)) {
            mark(world.place_of(id), ink::water, member.name);
        }
    }
    mark(band.camp, ink::ochre, kit.text("map.camp"));
    for (const Pursuit& pursuit : band.aims.open) {
        if (pursuit.place && pursuit.goal == band.aims.pinned) {
            mark(*pursuit.place, ink::bone, kit.text("goals.goal"));
        }
    }
    for (const Summons& summons : summonses(world)) {
        if (summons.place != band.camp) {
            mark(summons.place, ink::dusk, summons.label);
        }
    }
    add_lure(marks, world, here);
    return marks;
}

} // namespace

void show_compass(const Page& page, const Toolkit& kit, const Game& game) {
    const double middle = page.whole().middle().x;
    page.fill({middle - half_width - 16, 20, 2 * half_width + 32, 30}, faded(ink::plate, 0.75), 15);
    const auto across = [&](double yaw) {
        return std::remainder(yaw - game.helm.gaze().yaw, full_turn) / (pi / 2) * half_width;
    };
    constexpr auto quarters = words("hud.east", "hud.south", "hud.west", "hud.north");
    for (int tick = 0; tick < 16; ++tick) {
        const double x = across(tick * full_turn / 16);
        if (std::abs(x) < half_width && tick % 4 == 0) {
            page.text({middle + x, 25}, kit.text(quarters.at(tick / 4)),
                      {Face::body, ink::bone, Align::centre});
        } else if (std::abs(x) < half_width) {
            page.dot({middle + x, 35}, 1.5, ink::ash);
        }
    }
    // A mark's words go on the first line that has room for them.
    std::vector<Box> taken;
    for (const CompassMark& mark : marks_for(kit, game)) {
        const Vec2 way = mark.place - game.world().place_of(game.player());
        const double turn = across(std::atan2(way.z, way.x));
        const double x = middle + std::clamp(turn, -half_width, half_width);
        std::string label = mark.name + " " + distance_text(kit.content, length(way));
        label.insert(0, turn < -half_width ? "« " : "").append(turn > half_width ? " »" : "");
        const double width = page.measure(label, Face::small).x + 12;
        Box box{std::clamp(x - width / 2, middle - half_width - 30,
                           std::max(middle - half_width, middle + half_width + 30 - width)),
                57, width, 20};
        while (std::ranges::any_of(taken, [&](const Box& other) { return overlap(box, other); })) {
            box.y += box.height + 1;
        }
        taken.push_back(box);
        page.dot({x, 50}, mark.colour == ink::blood ? 7 : 5, mark.colour);
        page.fill(box, faded(ink::soot, 0.55), 6);
        page.text({box.x + 6, box.y + 2}, label,
                  {Face::small, mark.colour == ink::ochre ? ink::bone : mark.colour});
    }
}

} // namespace ochre
