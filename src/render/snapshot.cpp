#include "render/snapshot.hpp"

#include "render/clip_choice.hpp"
#include "render/worksite.hpp"
#include "sim/actions/checks.hpp"
#include "sim/queries/burden.hpp"
#include "sim/queries/decks.hpp"
#include "sim/queries/ground.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/shapes.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/rules/things/packs.hpp"
#include "sim/viewpoint.hpp"

namespace ochre {
namespace {

/// How far off a thing is seen, for each metre of its height: until it is two pixels high.
constexpr double seen_per_m = 320;
constexpr Turns flinch_lasts{6};
constexpr double floored_eye_m = 0.5;

Colour between_ends(Colour from, Colour to, double share) {
    const glm::u8vec4 mixed = packed_colour(blend(to_gl(from), to_gl(to), share));
    return {mixed.r, mixed.g, mixed.b};
}

/// No two hides are alike: one is paler, greyer or redder than the next. So a member is known by
/// their clothes from further off than by their face.
Colour own_hide(Colour usual, Dice dice) {
    const glm::vec3 colour = to_gl(usual);
    const glm::vec3 grey(glm::dot(colour, glm::vec3(0.3F, 0.5F, 0.2F)));
    const double cast = dice.between(-1, 1);
    const glm::u8vec4 own =
        packed_colour(blend(colour, cast > 0 ? grey : colour * glm::vec3(1.2F, 0.75F, 0.65F),
                            0.85 * std::abs(cast)) *
                      static_cast<float>(dice.between(0.55, 1.6)));
    return {own.r, own.g, own.b};
}

/// Each rides on the hip of whoever carries it, or in their lap; and lies beside one who is at
/// work.
void add_infants(std::vector<Figure>& figures, const World& world, const Person& carer) {
    const Figure bearer = figures.back();
    const bool upright = bearer.clip == "idle" || bearer.clip == "walk" || bearer.clip == "run" ||
                         bearer.clip == "talk" || bearer.clip == "mourn" || bearer.clip == "dance";
    const Vec3 right = at_height(right_of(on_map(bearer.facing)), 0);
    double side = -1;
    for (const SoulIndex infant : carer.life.infants) {
        const Soul& soul = world.bands[carer.band].chronicle.souls.at(infant);
        const double age = ratio(world.now - soul.born, one_year);
        Figure& figure = figures.emplace_back(
            Figure{.model = bearer.model,
                   .position = bearer.position + right * (0.65 * side),
                   .facing = bearer.facing,
                   .scale = mix(0.42, 0.56, std::min(1.0, age / world.life_course().weaned_y)),
                   .girth = 1.3,
                   .clip = age < 0.7 || bearer.clip == "sleep" ? "sleep" : "rest",
                   .dress = complexion_of(world.life_course(), soul.nature, age)});
        constexpr Colour soft_fur{236, 226, 204};
        figure.dress.garments[WornOn::over] = soft_fur;
        if (upright) {
            figure.position = bearer.position + Vec3{0, 1.05 * bearer.scale, 0} +
                              right * (0.26 * side) + bearer.facing * 0.3;
            figure.facing = unit(right * -side - bearer.facing * 0.3);
            figure.clip = "rest";
        }
        side = -side;
    }
}

/// At whoever talks to them; or else at the player, who is noticed from further off if armed.
void direct_gaze(Figure& figure, const World& world, const Person& person) {
    const Vec2 here = on_map(figure.position);
    const EntityId player = player_of(world);
    const EntityId talker = nearest_in(world, Layer::people, here, 4, [&](EntityId id) {
                                const Person& other = world.people[id];
                                return work_in_hand(world, other) != nullptr &&
                                       other.activity->target == Target(figure.id);
                            }).found;
    const bool wary = person.band != world.people[player].band &&
                      weapon_in_hand(world.content, world.people[player]);
    if (talker) {
        turn_to(figure, position_of(world, talker), true);
    } else if (figure.id != player && distance(here, world.place_of(player)) < (wary ? 50 : 4)) {
        turn_to(figure, position_of(world, player), false);
    }
}

void make_like(Figure& figure, const World& world, const Person& person) {
    figure.light_m = torchlight_m(world, person);
    figure.dress = dress_of(world, person);
    give_build(figure, person.life.nature);
    if (world.is_alive(figure.id) && !is_asleep(world, person)) {
        const double old_y = world.life_course().old_y;
        const bool stands = figure.clip == "idle" || figure.clip == "walk" || figure.clip == "talk";
        figure.stoop = stands ? ramp(old_y - 5, old_y + 25, age_y(world, person)) : 0;
        direct_gaze(figure, world, person);
    }
}

void add_haul(Figure& figure, const World& world) {
    const Burden burden = burden_of(world, figure.id);
    const Lots& carried = world.people[figure.id].carried;
    const bool has_heavy =
        std::ranges::any_of(carried, [&](const Lot& lot) { return is_heavy(world, lot.item); });
    if ((!burden.trails && !has_heavy) || world.riders.has(figure.id)) {
        return;
    }
    const Lot& heaviest = *std::ranges::max_element(carried, {}, [&](const Lot& lot) {
        return lot.item == burden.carrier ? 0 : lot.count * world.content[lot.item].mass_kg;
    });
    const Action* work = work_in_hand(world, world.people[figure.id]);
    const bool is_laid_out = work != nullptr && count_in(work->inputs, heaviest.item) > 0;
    figure.hauled = is_laid_out ? Stack() : Stack{heaviest.item, heaviest.count};
    figure.carrier = burden.carrier;
}

Vec2 mean_slope(const Terrain& terrain, Vec2 place, double radius_m) {
    const auto rise = [&](Vec2 way) {
        return (terrain.ground(place + way * radius_m) - terrain.ground(place - way * radius_m)) /
               (2 * radius_m);
    };
    return {rise({1, 0}), rise({0, 1})};
}

void lay_on_slope(Figure& figure, const World& world) {
    const bool lies = figure.clip == "dead" || figure.clip == "floored" || figure.clip == "rest" ||
                      figure.clip == "sleep";
    if (world.bodies[figure.id].support != Support::ground || is_afloat(world, figure.id)) {
        return;
    }
    figure.stands = !lies && !world.land.going_at(on_map(figure.position)).wet;
    // What goes on four legs pitches with the slope, and stays upright across it.
    if (lies || (figure.stands && world.animals.has(figure.id))) {
        const Vec2 slope = mean_slope(world.land.terrain(), on_map(figure.position),
                                      std::max(0.6, world.species_of(figure.id).radius_m));
        figure.slope = lies ? slope : on_map(figure.facing) * dot(slope, on_map(figure.facing));
    }
}

Figure figure_of(const World& world, EntityId id, const Body& body) {
    Figure figure{.id = id, .position = position_of(world, id), .facing = body.facing};
    figure.falling = body.support == Support::air;
    if (const Creature* creature = world.creatures.find(id)) {
        const Species& species = world.species_of(id);
        figure.model = species.model;
        figure.scale = size_of(world, id);
        figure.flinch = creature->hurt_at > Turns{}
                            ? std::max(0.0, 1 - ratio(world.now - creature->hurt_at, flinch_lasts))
                            : 0;
        const Animal* animal = world.animals.find(id);
        figure.lodged =
            animal != nullptr && !animal->lodged.empty() ? animal->lodged.front().item : ItemId{};
        figure.facing = at_height(body.forward(), 0);
        figure.radius_m =
            world.riders.has(id) || body.support == Support::water || is_afloat(world, id)
                ? 0
                : figure.scale * species.radius_m;
        figure.speed_m_s = length(on_map(body.motion(world.now)));
        strike_pose(figure, world);
        if (const Person* person = world.people.find(id)) {
            make_like(figure, world, *person);
            add_haul(figure, world);
            go_to_work(figure, world, *person);
        }
        lay_on_slope(figure, world);
        if (const Carcass* carcass = world.carcasses.find(id)) {
            figure.remains = remains_of(world.content, species, *carcass);
        }
    } else if (const Built* built = world.built.find(id)) {
        const Structure& structure = world.content[built->structure];
        figure.model = structure.model;
        figure.on_wall = structure.on_wall;
        if (!structure.on_wall && !world.boats.has(id)) {
            figure.slope =
                mean_slope(world.land.terrain(), on_map(figure.position), structure.radius_m);
        }
        show_contents(figure, world);
        figure.light_m = figure.stocked ? structure.light_m : 0;
    } else if (const Loose* loose = world.loose.find(id)) {
        figure.model = world.content[loose->lot.item].model;
        figure.stocked = !world.content[loose->lot.item].shoots;
        figure.position.y += 0.03;
    }
    return figure;
}

/// An animal that is led has the heaviest of its master's load on its back.
void add_packs(Snapshot& snapshot, const World& world) {
    constexpr double lightest_kg = 2;
    for (const auto& [id, person] : world.people) {
        if (person.mount || borne_kg(world, id) == 0) {
            continue;
        }
        const auto beast = std::ranges::find(snapshot.figures, person.beast, &Figure::id);
        const Lot* lot = heaviest_load(world.content, person.carried);
        if (beast == snapshot.figures.end() || lot == nullptr ||
            lot->count * world.content[lot->item].mass_kg < lightest_kg) {
            continue;
        }
        snapshot.figures.push_back(
            {.model = world.content[lot->item].model,
             .position = beast->position + Vec3{0, back_m(world.species_of(person.beast)), 0},
             .facing = beast->facing});
    }
}

/// Each rider's gait goes to the animal, and they sit on it.
void add_mounts(Snapshot& snapshot, const World& world) {
    std::vector<Figure> steeds;
    for (Figure& rider : snapshot.figures) {
        const Person* person = world.people.find(rider.id);
        if (person == nullptr || !person->mount) {
            continue;
        }
        const Species& species = world.content[person->mount->species];
        const char* gait = rider.speed_m_s > 1.1 * species.tame.ride_m_s ? "run" : "walk";
        steeds.push_back(
            {.model = species.model, .position = rider.position, .facing = rider.facing});
        steeds.back().clip = rider.speed_m_s > 0 ? gait : "idle";
        steeds.back().speed_m_s = std::exchange(rider.speed_m_s, 0);
        steeds.back().radius_m = species.radius_m;
        rider.position.y += saddle_m(world, rider.id);
        rider.clip = "ride";
        rider.stands = false;
        rider.radius_m = 0;
    }
    snapshot.figures.insert(snapshot.figures.end(), steeds.begin(), steeds.end());
}

Vec3 between(Vec3 from, Vec3 to, double share) {
    return from + (to - from) * share;
}

} // namespace

Snapshot snapshot_of(const World& world) {
    Snapshot snapshot{world.now, player_of(world), eye_of(world, player_of(world))};
    for (const auto& [id, body] : world.bodies) {
        const double height_m =
            world.creatures.has(id)
                ? std::max(world.species_of(id).height_m, body.support == Support::wing ? 1.5 : 0)
                : 1.4;
        if (distance(body.place(world.now), on_map(snapshot.eye)) < seen_per_m * height_m) {
            snapshot.figures.push_back(figure_of(world, id, body));
            const Figure figure = snapshot.figures.back();
            if (const Person* person = world.people.find(id);
                person != nullptr && id != snapshot.body) {
                add_infants(snapshot.figures, world, *person);
            }
            add_props(snapshot.figures, world, figure, on_map(snapshot.eye));
            if (id == snapshot.body && figure.clip == "floored") {
                snapshot.eye.y =
                    mix(snapshot.eye.y, figure.position.y + floored_eye_m, figure.sunk);
            }
            if (const Trap* trap = world.traps.find(id); trap != nullptr && trap->caught) {
                const bool dead = world.content[world.built[id].structure].trap.kills;
                snapshot.figures.push_back({.model = world.content[trap->caught].model,
                                            .position = position_of(world, id),
                                            .clip = dead ? "dead" : "rest"});
            }
        }
    }
    add_mounts(snapshot, world);
    add_packs(snapshot, world);
    std::ranges::sort(snapshot.figures, {}, &Figure::id);
    return snapshot;
}

Dress complexion_of(const LifeCourse& life, const Nature& nature, double age_y) {
    constexpr Colour grey{200, 198, 190};
    return {.skin = between_ends(life.fair_skin, life.dark_skin, nature.looks.skin),
            .hair = between_ends(between_ends(life.fair_hair, life.dark_hair, nature.looks.hair),
                                 grey, ramp(life.old_y - 10, life.old_y + 15, age_y)),
            .man = age_y >= life.grown_y && !nature.female,
            .woman = nature.female,
            .old = age_y >= life.old_y,
            .infancy = ramp(life.grown_y, -life.grown_y / 2, age_y) /
                       ramp(life.grown_y, -life.grown_y / 2, 0),
            .face = Dice(0, "face", floor_of(1e9 * nature.looks.height),
                         floor_of(1e9 * nature.looks.build), floor_of(1e9 * nature.looks.hair))
                        .bits()};
}

Dress dress_of(const World& world, const Person& person) {
    constexpr double hot_c = 12;
    Dress dress = complexion_of(world.life_course(), person.life.nature, age_y(world, person));
    const People* people = people_of(world, person.band);
    if (people != nullptr && is_grown(world, person)) {
        dress.paint = people->paint;
        dress.cuts[WornOn::none] = people->style;
    }
    if (person.life.due != never) {
        dress.expecting =
            ramp(0.75, 0.05,
                 ratio(person.life.due - world.now, one_day) / world.life_course().pregnant_days);
    }
    for (const Lot& lot : person.carried) {
        // One who is hot throws their hood back, and lets their mittens hang.
        const Garment& garment = world.content[lot.item].wear;
        const bool is_doffed = person.feels_c > hot_c && garment.clo > 1 &&
                               (garment.on == WornOn::head || garment.on == WornOn::hands);
        if (lot.worn && !is_doffed) {
            put_on(dress, garment, people);
        }
    }
    return dress;
}

Dress dress_of(const World& world, const Band& band, const Soul& soul) {
    for (const EntityId member : band.members) {
        if (&soul_of(world, world.people[member]) == &soul) {
            return dress_of(world, world.people[member]);
        }
    }
    return plainly_clad(complexion_of(world.life_course(), soul.nature, age_of(soul, world.now)));
}

Dress plainly_clad(Dress dress) {
    constexpr Colour hide{176, 136, 84};
    dress.garments[WornOn::body] = hide;
    return dress;
}

void put_on(Dress& dress, const Garment& garment, const People* people) {
    const bool is_dyed =
        people != nullptr &&
        (garment.on == WornOn::over || garment.on == WornOn::body || garment.on == WornOn::head);
    if (garment.on != WornOn::none) {
        dress.garments[garment.on] =
            is_dyed ? between_ends(garment.colour, people->dye, 0.8)
                    : own_hide(garment.colour, Dice(dress.face, "hide", garment.on));
        dress.cuts[garment.on] = garment.cut;
    }
}

void give_build(Figure& figure, const Nature& nature) {
    figure.scale *= mix(0.93, 1.07, nature.looks.height) * (nature.female ? 0.96 : 1);
    figure.girth = mix(0.88, 1.16, nature.looks.build) * (nature.female ? 0.94 : 1);
}

void turn_to(Figure& figure, Vec3 point, bool wholly) {
    constexpr double furthest = radians(70);
    const Vec2 way = unit(on_map(point - figure.position));
    if (wholly && (figure.clip == "idle" || figure.clip == "rest" || figure.clip == "talk")) {
        figure.facing = at_height(way, 0);
    }
    const Vec2 ahead = on_map(figure.facing);
    const double angle = std::atan2(dot(way, right_of(ahead)), dot(way, ahead));
    figure.glance = std::abs(angle) < 2 * furthest ? std::clamp(-angle / furthest, -1.0, 1.0) : 0;
}

Figure preview_of(const World& world, ActionId action) {
    const EntityId player = player_of(world);
    const StructureId structure = world.content[action].builds;
    const Vec2 site = building_site(world, player, structure);
    return {.model = world.content[structure].model,
            .position = at_height(site, world.land.terrain().ground(site)),
            .facing = at_height(world.bodies[player].forward(), 0),
            .stocked = false,
            .fits = !can_start(world, player, action, {})};
}

Snapshot blended(const Snapshot& earlier, Snapshot later, double share) {
    if (earlier.body == later.body) {
        later.eye = between(earlier.eye, later.eye, share);
    }
    for (Figure& figure : later.figures) {
        const auto before = std::ranges::lower_bound(earlier.figures, figure.id, {}, &Figure::id);
        if (before == earlier.figures.end() || before->id != figure.id || !figure.id) {
            continue;
        }
        figure.position = between(before->position, figure.position, share);
        figure.facing = unit(between(before->facing, figure.facing, share));
        figure.sunk =
            before->clip == figure.clip ? mix(before->sunk, figure.sunk, share) : figure.sunk;
        if (const auto was = before->attack; figure.attack && was && *was < *figure.attack) {
            figure.attack = mix(*was, *figure.attack, share);
        }
    }
    return later;
}

} // namespace ochre
