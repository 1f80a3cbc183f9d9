#include "render/shot.hpp"

#include "render/rig.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/viewpoint.hpp"

#include <cmath>

namespace ochre {
namespace {

/// A figure that fills a square of `side_m` about `middle`, facing a little towards the camera.
Figure fitted(const Model& model, Vec3 middle, double side_m) {
    Triangles triangles;
    Rig(model).add_posed(triangles, glm::mat4(1), {});
    glm::dvec3 low(0);
    glm::dvec3 high(0);
    for (const Vertex& vertex : triangles) {
        low = glm::min(low, glm::dvec3(vertex.position));
        high = glm::max(high, glm::dvec3(vertex.position));
    }
    const double scale = 0.9 * side_m / std::max({high.x - low.x, high.y - low.y, 0.01});
    const Vec3 centre = Vec3{low.x + high.x, low.y + high.y, 0} * (scale / 2);
    return {.position = middle - centre, .facing = at_height(heading(0.4), 0), .scale = scale};
}

Shot shot_of_sheet(const World& world, const Sheet& sheet) {
    constexpr double away_m = 10;
    constexpr double field_deg = 8;
    constexpr double aspect = 16.0 / 9;
    std::vector<std::pair<ModelId, std::string_view>> exhibits;
    for (const Species& species : world.content.all<Species>()) {
        if (species.model &&
            (sheet.species.empty() || contains(sheet.species, world.content.id_of(species)))) {
            for (const std::string& clip : sheet.clips) {
                exhibits.emplace_back(species.model, clip);
            }
        }
    }
    const int count = static_cast<int>(exhibits.size());
    int rows = 1;
    while (rows * static_cast<int>(rows * aspect) < count) {
        ++rows;
    }
    const int columns = static_cast<int>(rows * aspect);
    const double side_m = away_m * radians(field_deg) / rows;
    // It looks north from high up, with the sun behind it.
    Shot shot{
        .camera = {eye_of(world, player_of(world)) + Vec3{0, 30'000, 0}, -pi / 2, -0.1, field_deg},
        .first_person = false};
    const Vec3 middle = shot.camera.eye + direction(shot.camera.yaw, shot.camera.pitch) * away_m;
    for (int i = 0; i < count; ++i) {
        const auto [row, column] = std::div(i, columns);
        const Vec3 offset{column - (columns - 1) / 2.0, (rows - 1) / 2.0 - row, 0};
        Figure figure = fitted(world.content[exhibits[i].first], middle + offset * side_m, side_m);
        std::tie(figure.model, figure.clip) = exhibits[i];
        figure.attack = sheet.share;
        shot.snapshot.figures.push_back(figure);
    }
    return shot;
}

/// People of all ages, each in what one of the peoples might wear, side by side and facing back.
std::vector<Figure> row_of_people(const World& world, const Outset& start, int count) {
    constexpr double apart_m = 0.62;
    constexpr std::array ages_y{34.0, 22.0, 63.0, 7.0, 41.0, 28.0, 13.0, 58.0, 19.0, 47.0};
    const Content& content = world.content;
    const Species& species = content[world.setting.people];
    const std::vector<People>& peoples = content.all<People>().entries;
    std::vector<Figure> row;
    for (int i = 0; i < count; ++i) {
        Dice dice(world.setting.terrain.seed, "row", i);
        const Nature nature{i % 2 == 1,
                            {dice.fraction(), dice.fraction(), dice.fraction(), dice.fraction()}};
        const double age_y = ages_y.at(i % ages_y.size());
        const Vec2 place =
            start.place + right_of(start.facing) * (apart_m * (i - (count - 1) / 2.0));
        Figure figure{.model = species.model,
                      .position = at_height(place, world.land.terrain().ground(place)),
                      .facing = at_height(start.facing * -1, 0),
                      .scale = mix(0.45, 1, std::min(1.0, age_y / species.life.grown_y)),
                      .dress = complexion_of(species.life, nature, age_y),
                      .stoop = ramp(species.life.old_y - 5, species.life.old_y + 25, age_y),
                      .stands = true};
        give_build(figure, nature);
        const People* people =
            i % 5 > 0 && !peoples.empty() ? &peoples[i % peoples.size()] : nullptr;
        for (const Item& item : content.all<Item>()) {
            if (dice.chance(item.wear.on == WornOn::legs || item.wear.on == WornOn::body ? 0.4
                                                                                         : 0.13)) {
                put_on(figure.dress, item.wear, people);
            }
        }
        if (people != nullptr && age_y >= species.life.grown_y) {
            figure.dress.paint = people->paint;
            figure.dress.cuts[WornOn::none] = people->style;
        }
        row.push_back(figure);
    }
    return row;
}

Outset subject_of(const World& world, const Scene& scene) {
    Nearest<EntityId> nearest{1e9, player_of(world)};
    for (const auto& [id, creature] : world.creatures) {
        if (creature.species == scene.watch) {
            nearest.offer(id, distance(world.place_of(id), own_band(world).camp));
        }
    }
    const Body& body = world.bodies[nearest.found];
    return scene.berth == Berth::bank && !scene.watch && !scene.landmark
               ? world.land.terrain().start()
               : Outset{body.place(world.now), body.forward()};
}

} // namespace

Shot shot_of(const World& world, const Scene& scene) {
    if (!scene.sheet.clips.empty()) {
        return shot_of_sheet(world, scene.sheet);
    }
    const Terrain& terrain = world.land.terrain();
    const Outset start = subject_of(world, scene);
    const Vec2 place = start.place - turned(start.facing, radians(scene.turn_deg)) * scene.back_m;
    const double floor = terrain.ground_or_water(place);
    const double eye_m = 0.94 * world.species_of(player_of(world)).height_m;
    Snapshot snapshot = snapshot_of(world);
    if (scene.row > 0) {
        snapshot.figures = row_of_people(world, start, scene.row);
    }
    return {.snapshot = std::move(snapshot),
            .camera = {.eye = at_height(place, floor + eye_m + scene.up_m),
                       .yaw = std::atan2(start.facing.z, start.facing.x) + radians(scene.turn_deg),
                       .pitch = radians(scene.pitch_deg),
                       .field_deg = scene.field_deg},
            .first_person = scene.back_m == 0};
}

} // namespace ochre
