#include "ui/hud/map_sheet.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/sights.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "sim/text/counsel_text.hpp"
#include "sim/viewpoint.hpp"
#include "ui/hud/people_hud.hpp"
#include "ui/hud/phrases.hpp"
#include "ui/hud/year_hud.hpp"
#include "world/waterway.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

/// On a sheet wider than these, names are left off.
constexpr double places_named_m = 150'000;
constexpr double landmarks_named_m = 40'000;
constexpr Size picture_size{600, 400};
constexpr double narrowest_m = 1000;
constexpr double widest_m = 3 * continent_half_m;

/// Spread over what has been seen of the rivers.
std::vector<Flow> flows_in(const World& world, const MapView& view) {
    constexpr double too_wide_m = places_named_m;
    const double apart_m = view.width_m / 11;
    std::vector<Flow> flows;
    if (view.hidden[MapLayer::water] || view.width_m > too_wide_m) {
        return flows;
    }
    each_cell_near(view.middle, view.width_m / 2, apart_m, [&](Cell cell) {
        const Vec2 place = kept_on_continent(centre_of(cell, apart_m));
        const std::optional<Flow> flow = own_band(world).chart.has_seen(place)
                                             ? flow_near(world.land.terrain(), place)
                                             : std::nullopt;
        if (flow && own_band(world).chart.has_seen(flow->place) &&
            std::ranges::none_of(flows, [&](const Flow& other) {
                return distance(other.place, flow->place) < 0.8 * apart_m;
            })) {
            flows.push_back(*flow);
        }
    });
    return flows;
}

} // namespace

std::pair<Box, Box> lay_out_map(const Page& page, std::string_view heading) {
    const Box room = page.panel(page.centred(1220, 690), heading);
    return {{room.x, room.y - 4, 864, 576}, {room.x + 884, room.y - 4, room.width - 884, 576}};
}

Point MapSheet::point_of(Vec2 place) const {
    const Vec2 offset = (place - view_.middle) * (box_.width / view_.width_m);
    return {box_.middle().x + offset.x, box_.middle().y + offset.z};
}

Vec2 MapSheet::place_of(Point point) const {
    return view_.middle + Vec2{point.x - box_.middle().x, point.y - box_.middle().y} *
                              (view_.width_m / box_.width);
}

std::optional<Vec2> MapSheet::answer(const Page& page, const Toolkit& kit) {
    const ImGuiIO& io = ImGui::GetIO();
    const bool released = page.is_clicked(box_, -1);
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left)) {
        const Point motion = page.units(io.MouseDelta);
        view_.middle = view_.middle - Vec2{motion.x, motion.y} * (view_.width_m / box_.width);
    }
    if (page.is_pointed_at(box_) && io.MouseWheel != 0) {
        // The place under the pointer stays there.
        const Vec2 anchor = place_of(page.units(io.MousePos));
        view_.width_m =
            std::clamp(view_.width_m * std::pow(0.7, io.MouseWheel), narrowest_m, widest_m);
        view_.middle = view_.middle + anchor - place_of(page.units(io.MousePos));
    }
    if (!io.WantTextInput) {
        const auto axis = [&](Input plus, Input minus) {
            return (kit.input.held(plus) ? 1.0 : 0.0) - (kit.input.held(minus) ? 1.0 : 0.0);
        };
        view_.middle = view_.middle +
                       Vec2{axis(Input::right, Input::left), axis(Input::back, Input::forward)} *
                           (0.5 * view_.width_m * io.DeltaTime);
    }
    view_.middle = kept_on_continent(view_.middle);
    const bool dragged = io.MouseDragMaxDistanceSqr[ImGuiMouseButton_Left] >
                         io.MouseDragThreshold * io.MouseDragThreshold;
    return released && !dragged ? std::optional(place_of(page.units(io.MousePos))) : std::nullopt;
}

void MapSheet::repaint_if_stale(const World& world, Clock::time_point now) {
    const bool stale =
        !picture_ || painted_ != view_ || painted_squares_ != own_band(world).chart.seen.size();
    if (stale && now >= next_painting_) {
        picture_.emplace(picture_size, paint_map(world, view_, picture_size));
        painted_ = view_;
        flows_ = flows_in(world, view_);
        painted_squares_ = own_band(world).chart.seen.size();
        next_painting_ = now + 4 * (Clock::now() - now);
    }
}

bool MapSheet::pin(const Page& page, Vec2 place, ImU32 colour) const {
    const Point at = point_of(place);
    const bool is_on_sheet = overlap(box_, {at.x, at.y});
    if (is_on_sheet) {
        page.dot(at, 7, ink::soot);
        page.dot(at, 5, colour);
    }
    return is_on_sheet;
}

void MapSheet::pin(const Page& page, Vec2 place, ImU32 colour, std::string name) {
    if (pin(page, place, colour) && !name.empty()) {
        names_.emplace_back(point_of(place), std::move(name));
    }
}

void MapSheet::show_names(const Page& page) {
    // The scale and the north mark have their corners.
    std::vector<Box> taken{{box_.x, box_.bottom() - 44, box_.width / 8 + 24, 44},
                           {box_.right() - 44, box_.y, 44, 44}};
    const auto is_free = [&](const Box& label) {
        return label.x >= box_.x && label.right() <= box_.right() && label.y >= box_.y &&
               label.bottom() <= box_.bottom() &&
               std::ranges::none_of(taken, [&](const Box& other) { return overlap(label, other); });
    };
    for (const auto& named : names_) {
        taken.push_back(Box{named.first.x, named.first.y}.inset(-5));
    }
    for (; !names_.empty(); names_.pop_back()) {
        const auto& [at, name] = names_.back();
        const double width = page.measure(name, Face::small).x + 10;
        const std::array<Box, 4> sides{{{at.x + 9, at.y - 10, width, 20},
                                        {at.x - 9 - width, at.y - 10, width, 20},
                                        {at.x - width / 2, at.y - 31, width, 20},
                                        {at.x - width / 2, at.y + 11, width, 20}}};
        if (const auto* label = std::ranges::find_if(sides, is_free); label != sides.end()) {
            taken.push_back(*label);
            page.fill(*label, faded(ink::soot, 0.7), 5);
            page.text({label->x + 5, label->y + 2}, name, {Face::small});
        }
    }
}

void MapSheet::show_flows(const Page& page) const {
    for (const Flow& flow : flows_) {
        const Point middle = point_of(flow.place);
        const auto at = [&](Vec2 offset) {
            return Point{middle.x + offset.x, middle.y + offset.z};
        };
        for (const auto& [colour, thickness] :
             {std::pair{IM_COL32(20, 54, 96, 255), 5.0}, {ink::bone, 2.0}}) {
            for (const double side : {-5.0, 5.0}) {
                page.line(at(flow.way * -4 + right_of(flow.way) * side), at(flow.way * 4), colour,
                          thickness);
            }
        }
    }
}

void MapSheet::show_game(const Page& page, const World& world) {
    constexpr double too_wide_m = 20'000;
    for (const GameSeen& seen : own_band(world).chart.game) {
        if (view_.width_m < too_wide_m && world.now < seen.when + one_day) {
            pin(page, seen.place,
                faded(ink::moss, mix(1, 0.4, ratio(world.now - seen.when, one_day))),
                world.content[seen.species].name);
        }
    }
}

void MapSheet::show_landmarks(const Page& page, const World& world) {
    for (const Sight& sight : sights_near(world, own_band(world), view_.middle, view_.width_m)) {
        // One that has a name is shown with the other named places.
        if (name_of_sight(own_band(world), sight) == sight.kind->name) {
            pin(page, sight.site.centre, sight.visited ? ink::ash : ink::dusk,
                view_.width_m < landmarks_named_m ? sight.kind->name : "");
        }
    }
    for (const auto& known : own_band(world).chart.caves) {
        if (const Cave* cave = world.land.caves().in(known.first)) {
            pin(page, cave->mouth(), ink::ash,
                view_.width_m < places_named_m ? cave_name(world, *cave) : "");
        }
    }
    for (const auto& [id, band] : world.bands) {
        if (const Relation relation = band.relation_to(own_band_id(world)); relation.met) {
            pin(page, band.camp,
                relation.regard < world.balance.encounters.robs_below ? ink::blood : ink::moss,
                band.name);
        }
    }
}

void MapSheet::show_grounds(const Page& page, const World& world) {
    const Band& band = own_band(world);
    const bool is_close = view_.width_m < places_named_m;
    for (const OldCamp& camp : band.chart.camps) {
        pin(page, camp.place, faded(ink::ochre, 0.5),
            is_close && cached_kcal(world, own_band_id(world), camp.place) > 20'000
                ? world.content.text("map.food_left")
                : "");
    }
    for (const auto& [key, known] : band.chart.grounds) {
        const Plenty& plenty = world.content[key.plenty];
        const bool is_on = !plenty.is_lasting() && is_in_season(plenty, world.now);
        pin(page, known.place, is_on ? ink::moss : ink::water,
            is_close ? plenty.name + (known.found ? "" : "?") : "");
    }
    for (const Pursuit& pursuit : band.aims.open) {
        if (pursuit.place && pursuit.goal == band.aims.pinned) {
            pin(page, *pursuit.place, ink::dusk,
                goal_text(world, band.camp, world.content[pursuit.goal].name, pursuit));
        }
    }
    for (const Counsel& option : band.council.choice.options) {
        if (moves_camp(option.course)) {
            page.line(point_of(band.camp), point_of(option.place), faded(ink::red_ochre, 0.8), 2);
            pin(page, option.place, ink::red_ochre,
                option.ground.plenty ? "" : counsel_text(world, own_band_id(world), option).say);
        }
    }
}

void MapSheet::show_past(const Page& page, const World& world) {
    const Chronicle& chronicle = own_band(world).chronicle;
    for (std::size_t i = 1; i < chronicle.track.size(); ++i) {
        const double age = ratio(world.now - chronicle.track[i].turn, one_year);
        page.line(point_of(chronicle.track[i - 1].place), point_of(chronicle.track[i].place),
                  faded(ink::red_ochre, mix(0.9, 0.2, ramp(0, 2, age))), 3);
    }
    const bool is_close = view_.width_m < places_named_m;
    for (const NamedPlace& named :
         is_close ? std::span(chronicle.places) : std::span<const NamedPlace>()) {
        pin(page, named.place, ink::thong, named.name);
    }
    for (const Soul& soul : chronicle.souls) {
        if (soul.died_at) {
            pin(page, *soul.died_at, ink::soot,
                is_close ? world.content.text("chronicle.grave", {{"name", soul.name}}) : "");
        }
    }
    if (const std::optional<GatheringPlace> place = gathering_place(world, own_band(world).camp)) {
        pin(page, place->camp, ink::dusk,
            world.content.text(
                "gathering.on_day",
                {{"day", world.content.day_text(static_cast<int>(world.balance.gatherings.day))}}));
    }
    for (const Summons& summons : summonses(world)) {
        pin(page, summons.place, ink::dusk, summons.label);
    }
}

void MapSheet::show_happenings(const Page& page, const World& world) {
    const double radius = std::max(1.0, 0.7 * fire_square_m * box_.width / view_.width_m);
    for (const auto& square : world.fortune.burnt) {
        page.dot(point_of(centre_of(square.first, fire_square_m)), radius,
                 world.now < square.second + square_burns ? ink::blood : faded(ink::soot, 0.35));
    }
    for (const Occurrence& occurrence : world.fortune.occurrences) {
        if (has_a_place(world, occurrence)) {
            pin(page, occurrence.place, ink::blood, world.content[occurrence.happening].name);
        }
    }
}

void MapSheet::show_places(const Page& page, const Toolkit& kit, const World& world) {
    const Vec2 own = world.place_of(player_of(world));
    // Names that would lie on the player's own are left out.
    const auto name_if_apart = [&](Vec2 place, const std::string& name) {
        return distance(place, own) > view_.width_m / 25 ? name : "";
    };
    const auto pin_entity = [&](EntityId id, ImU32 colour, const std::string& name) {
        const Vec2 place = world.place_of(id);
        const auto is_there = [&](const OldCamp& old) { return distance(place, old.place) < 50; };
        const bool in_a_camp = distance(place, own_band(world).camp) < 50 ||
                               std::ranges::any_of(own_band(world).chart.camps, is_there);
        pin(page, place, colour, in_a_camp ? "" : name_if_apart(place, name));
    };
    if (!view_.hidden[MapLayer::places]) {
        for (const auto& [id, built] : world.built) {
            if (const Structure& structure = kit.content[built.structure]; structure.burns_h == 0) {
                pin_entity(id, ink::thong, structure.name);
            }
        }
        for (const auto& [id, person] : world.people) {
            if (is_member(world, id)) {
                pin_entity(id, ink::bone, person.name);
            }
        }
        show_game(page, world);
        show_past(page, world);
        show_landmarks(page, world);
        show_grounds(page, world);
        show_happenings(page, world);
        pin(page, own_band(world).camp, ink::ochre,
            name_if_apart(own_band(world).camp, kit.text("map.camp")));
    }
    if (!view_.hidden[MapLayer::markers]) {
        for (const Marker& marker : own_band(world).chart.markers) {
            pin(page, marker.place, ink::dusk, marker.name);
        }
    }
    const Vec2 facing = world.bodies[player_of(world)].forward() * (view_.width_m / 45);
    page.line(point_of(own), point_of(own + facing), ink::soot, 3);
    pin(page, own, ink::blood);
    show_names(page);
}

std::optional<Vec2> MapSheet::show(const Page& page, const Box& box, const Toolkit& kit,
                                   const World& world) {
    box_ = box;
    const std::optional<Vec2> clicked = answer(page, kit);
    repaint_if_stale(world, Clock::now());

    page.fill(box, IM_COL32(204, 179, 133, 255));
    page.clipped_to(box, [&] {
        const double width = box.width * painted_.width_m / view_.width_m;
        const double height = width * picture_size.height / picture_size.width;
        const Point middle = point_of(painted_.middle);
        if (picture_) {
            page.picture({middle.x - width / 2, middle.y - height / 2, width, height}, *picture_);
        }
        show_flows(page);
        Vec2 last = world.place_of(player_of(world));
        const Journey& journey = own_band(world).journey;
        for (const Vec2 next : journey.path) {
            page.line(point_of(std::exchange(last, next)), point_of(next), ink::red_ochre, 3);
        }
        for (const Vec2 next : journey.route) {
            page.line(point_of(std::exchange(last, next)), point_of(next), ink::red_ochre, 2);
        }
        show_places(page, kit, world);
    });

    const Point scale{box.x + 16, box.bottom() - 16};
    page.line(scale, {scale.x + box.width / 8, scale.y}, ink::soot, 3);
    page.text({scale.x, scale.y - 22}, distance_text(kit.content, view_.width_m / 8),
              {Face::small, ink::soot});
    page.text({box.right() - 22, box.y + 10}, kit.text("hud.north"),
              {Face::button, ink::soot, Align::centre});
    return clicked;
}

} // namespace ochre
