#include "render/figures.hpp"

#include "content/formats/gltf.hpp"
#include "render/motions.hpp"
#include "render/murals.hpp"
#include "render/tile.hpp"
#include "sim/queries/structures.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace ochre {
namespace {

constexpr double stock_seen_m = 45;
constexpr double feet_seen_m = 35;

Pose pose_of(const Staging& staging, const Figure& figure) {
    const double away_m = distance(figure.position, staging.view.eye());
    const double pixel_m =
        away_m * staging.view.field_deg() / 43'000 * mix(1, staging.coarseness, ramp(3, 9, away_m));
    const Rig& rig = staging.rigs[figure.model];
    Pose pose{.clip = clip_like(rig, figure.clip),
              .stocked = figure.stocked,
              .pixel_m = pixel_m / figure.scale,
              .dress = figure.dress,
              .seconds = staging.seconds,
              .strength = figure.sunk,
              .filled = figure.filled,
              .grown = static_cast<float>(figure.grown),
              .remains = figure.remains.value_or(Remains{}),
              .last_clip = clip_like(rig, figure.last_clip),
              .last_loops = figure.last_loops,
              .last_share = figure.last_share,
              .treads = figure.clip == "walk" || figure.clip == "sneak"};
    if (figure.holds) {
        pose.stock_colour = staging.rigs[staging.world.content[figure.holds].model].colour();
    }
    if (figure.stoop > 0 || figure.glance != 0) {
        pose.leanings = {{{rig.clip("stoop"), figure.stoop}, {rig.clip("glance"), figure.glance}}};
    }
    if (const Clip* clip = pose.clip) {
        pose.loops = figure.loops.value_or(
            figure.attack.value_or(staging.seconds * loops_a_second(*clip, figure)));
    }
    return pose;
}

/// How steeply a held thing points: down to row, up to give light, and level to strike.
float rise_of(const Figure& figure, float carried) {
    if (figure.clip == "row" || figure.clip == "pipe" || figure.clip == "scrape") {
        return -0.45F;
    }
    if (figure.clip == "dig" || figure.clip == "drill") {
        return -3;
    }
    if (figure.attack) {
        return 0.06F;
    }
    if (figure.clip == "block" || figure.clip == "brace") {
        return figure.clip == "block" ? 2 : 0.3F;
    }
    return figure.light_m > 0 ? 1.1F : carried;
}

/// Where the player's hand is, ahead of the eye, above it and to its right.
glm::vec3 hand_place(const Staging& staging, const Figure& figure) {
    const double bob = figure.speed_m_s > 0 ? 0.012 * sine(staging.seconds * 6) : 0;
    const double stroke = figure.clip == "row" ? 0.14 * sine(staging.seconds * 3.5) : 0;
    const Vec3 ready{0.52 + stroke, -0.27 + bob, 0.3};
    const double through = figure.attack.value_or(0);
    if (figure.clip == "brace") {
        return {0.62F, -0.36F, 0.1F};
    }
    if (figure.clip == "shoot") {
        return to_gl(ready +
                     Vec3{0.2, 0.16, -0.2} * (ramp(0, 0.3, through) * ramp(1, 0.7, through)));
    }
    const Vec3 drawn = figure.clip == "throw" ? Vec3{-0.2, 0.3, -0.02} : Vec3{-0.2, 0.02, 0.02};
    const Vec3 thrust{0.22, 0.12, -0.16};
    const double swing = ramp(0.38, 0.5, through);
    return to_gl(ready + drawn * (ramp(0, 0.33, through) * (1 - swing)) +
                 thrust * (swing * ramp(1, 0.6, through)));
}

/// A missile stands in the flank, and a net lies over the back.
void add_lodged(Triangles& to, const Staging& staging, const Figure& figure) {
    const Item& item = staging.world.content[figure.lodged];
    const Vec3 side = at_height(right_of(on_map(figure.facing)), 0);
    const Vec3 middle = figure.position + Vec3{0, (item.sticks ? 1.5 : 0.9) * figure.radius_m, 0};
    staging.rigs[item.model].add_posed(
        to,
        item.sticks ? placed(staging.view.from_eye(middle + side * 0.4),
                             to_gl(unit(side * -1 - Vec3{0, 0.3, 0})))
                    : placed(staging.view.from_eye(middle), to_gl(figure.facing),
                             static_cast<float>(1 + 4 * figure.radius_m)),
        {});
}

/// It follows the ground behind them. A walker holds up its front, unless it has runners.
void add_hauled(Triangles& to, const Staging& staging, const Figure& figure) {
    constexpr int most_shown = 6;
    const Content& content = staging.world.content;
    const auto behind = [&](double metres) {
        const Vec2 place = on_map(figure.position - figure.facing * metres);
        const Terrain& terrain = staging.world.land.terrain();
        return at_height(place,
                         std::max(terrain.ground(place), content[figure.hauled.item].floats
                                                             ? terrain.water_level(place) - 0.15
                                                             : -1e9));
    };
    const bool lifted =
        figure.speed_m_s > 0 && (!figure.carrier || content[figure.carrier].hauls_on_snow_kg == 0);
    Vec3 front = behind(0.3);
    front.y = std::max(front.y, figure.position.y + (lifted ? 0.75 * figure.scale : 0));
    const Vec3 back = behind(2.5);
    const Vec3 along = unit(front - back);
    const Vec3 middle = back + along * 1.15;
    const auto add = [&](ItemId item, Vec3 place) {
        staging.rigs[content[item].model].add_posed(
            to, placed(staging.view.from_eye(place), to_gl(along)), {});
    };
    if (figure.carrier) {
        add(figure.carrier, middle);
    }
    const Vec3 right = at_height(right_of(on_map(figure.facing)), 0);
    const Vec3 bed = middle + (figure.carrier ? Vec3{0, 0.1, 0} - along * 0.3 : Vec3{});
    const int shown = std::min(figure.hauled.count, most_shown);
    for (int i = 0; i < shown; ++i) {
        const int row = i / 2;
        add(figure.hauled.item, bed + right * (shown == 1 ? 0 : 0.3 * (i % 2) - 0.15) +
                                    along * (0.12 * row) + Vec3{0, 0.06 * row, 0});
    }
}

/// Whether its skin is the same in every frame, and worth a draw of its own.
bool is_actor(const Rig& rig, const Figure& figure, const Pose& pose) {
    constexpr std::size_t fewest_corners = 400;
    const bool changes = figure.on_wall || figure.fits || figure.light_m > 0 || figure.holds ||
                         figure.filled < 1 || !pose.remains.is_whole() ||
                         (rig.model().imported && rig.model().imported->morphs_in_play());
    return !changes && (rig.model().imported || !rig.model().clips.empty() ||
                        rig.still(Detail::near).size() > fewest_corners);
}

/// Gives the end of its grip.
glm::vec3 add_body(Bodies& to, const Staging& staging, const Figure& figure,
                   const glm::mat4& stance, const Pose& pose) {
    const Rig& rig = staging.rigs[figure.model];
    if (is_actor(rig, figure, pose)) {
        const bool is_beast = figure.radius_m > 0 && !figure.dress.skin;
        to.actors.push_back(
            {figure.model, figure.dress, rig.detail_at(pose.pixel_m), figure.stocked,
             to.joints.size(), 1, static_cast<float>(figure.flinch),
             static_cast<float>(is_beast ? Dice(0, "coat", figure.id.index).between(0.88, 1.1)
                                         : 1)});
        return rig.add_joints(to.joints, stance, pose);
    }
    const std::size_t first = to.loose.size();
    const glm::vec3 grip = rig.add_posed(to.loose, stance, pose);
    const std::span<Vertex> drawn = std::span(to.loose).subspan(first);
    if (figure.on_wall) {
        press_onto_wall(drawn, staging.world.land, figure.position, on_map(figure.facing),
                        staging.view.eye());
    }
    if (figure.fits) {
        const glm::vec4 tint =
            *figure.fits ? glm::vec4(170, 230, 255, 90) : glm::vec4(255, 50, 30, 90);
        for (Vertex& vertex : drawn) {
            vertex.colour = glm::mix(glm::vec4(vertex.colour), tint, 0.5F);
        }
    }
    return grip;
}

} // namespace

void add_figure(Bodies& to, const Staging& staging, const Figure& figure) {
    // A fire's smoke is seen from further round.
    const double margin_m = std::max(staging.margin_m, figure.light_m / 2);
    if (!staging.view.sees(figure.position, 3 + 3 * figure.radius_m + margin_m)) {
        return;
    }
    // A blow rocks it back, and reddens it.
    const glm::vec3 facing = to_gl(unit(figure.facing + Vec3{0, 0.22 * figure.flinch, 0}));
    Pose pose = pose_of(staging, figure);
    glm::mat4 stance = glm::scale(
        placed(staging.view.from_eye(figure.position), facing, static_cast<float>(figure.scale)),
        glm::vec3(figure.girth, 1, figure.girth));
    for (const int axis : {0, 2}) {
        stance[axis].y += static_cast<float>(dot(figure.slope, {stance[axis].x, stance[axis].z}));
    }
    if (figure.raised) {
        staging.rigs[figure.model].add_raised(to.loose, stance, *figure.raised,
                                              figure.stage ? &staging.rigs[figure.stage] : nullptr);
        return;
    }
    if (figure.stands && distance(figure.position, staging.view.eye()) < feet_seen_m) {
        pose.ground = [&](glm::vec3 point) {
            const glm::vec3 under = stance * glm::vec4(point.x, 0, point.z, 1);
            const Vec3 place = staging.view.eye() + Vec3{under.x, under.y, under.z};
            return static_cast<float>(
                (staging.world.land.terrain().ground(on_map(place)) - place.y) / figure.scale);
        };
    }
    const glm::vec3 grip = add_body(to, staging, figure, stance, pose);
    if (figure.hauled.item) {
        add_hauled(to.loose, staging, figure);
    }
    if (figure.lodged) {
        add_lodged(to.loose, staging, figure);
    }
    if (figure.held) {
        const glm::vec3 along = glm::normalize(facing + glm::vec3(0, rise_of(figure, 0.6F), 0));
        staging.rigs[staging.world.content[figure.held].model].add_posed(
            to.loose, placed(grip, along),
            {.stocked = figure.loaded, .pixel_m = pose.pixel_m / 4, .seconds = pose.seconds});
    }
}

void add_shadow(Triangles& to, const Staging& staging, Vec2 place, double radius_m,
                double darkness) {
    constexpr int sides = 8;
    const Terrain& terrain = staging.world.land.terrain();
    const auto corner = [&](Vec2 at, double opacity) {
        const double height = terrain.ground_or_water(at) + 0.05;
        return Vertex{staging.view.from_eye(at_height(at, height)),
                      {},
                      packed_colour({}, static_cast<float>(opacity))};
    };
    const Vertex middle = corner(place, darkness);
    Vertex last = corner(place + Vec2{radius_m, 0}, 0);
    for (int side = 1; side <= sides; ++side) {
        const Vertex next = corner(place + heading(full_turn * side / sides) * radius_m, 0);
        to.insert(to.end(), {middle, next, std::exchange(last, next)});
    }
}

void add_stock(Triangles& to, const Staging& staging) {
    const Vec3 eye = staging.view.eye();
    each_cell_near(on_map(eye), stock_seen_m, plot_m, [&](Cell cell) {
        const Plot plot = staging.world.land.plot(cell);
        if (plot.feature != nullptr && staging.view.sees(plot.base, plot.feature->height_m + 2) &&
            stock_left(staging.world, cell) > 0) {
            const std::size_t first = to.size();
            append(to, staging.rigs[plot.feature->model].stock(),
                   stance_of(staging.world.land, plot, cell, eye));
            if (const Cave* cave = staging.world.land.caves().over(on_map(plot.base))) {
                shade_from(to, first, cave_mouth_light * cave->openness(on_map(plot.base)));
            }
        }
    });
}

void add_own_hand(Triangles& to, const Staging& staging, const Figure& figure,
                  const Camera& camera) {
    if ((!figure.held && !figure.attack) || figure.clip == "floored") {
        return;
    }
    const glm::mat4 head = placed({}, to_gl(direction(camera.yaw, camera.pitch)));
    const glm::vec3 hand = hand_place(staging, figure);
    // A model's arm hangs down; this turns it to reach forward from below and to the right.
    const glm::mat4 reaching = placed(hand, glm::normalize(glm::vec3(0.75F, 0.55F, -0.25F)));
    staging.rigs[figure.model].add_hand(
        to, head * glm::rotate(reaching, static_cast<float>(radians(90)), {0, 0, 1}), figure.dress);
    if (figure.held) {
        const glm::vec3 along = glm::normalize(glm::vec3(1, rise_of(figure, 0.22F), -0.1F));
        staging.rigs[staging.world.content[figure.held].model].add_posed(
            to, head * placed(hand + glm::vec3(0.04F, 0.035F, -0.015F), along),
            {.stocked = figure.loaded, .seconds = staging.seconds});
    }
}

} // namespace ochre
