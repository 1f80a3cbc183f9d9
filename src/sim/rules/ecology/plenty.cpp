#include "sim/rules/ecology/plenty.hpp"

#include "sim/queries/grounds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/wildlife.hpp"
#include "sim/rules/ecology/herds.hpp"
#include "world/path_finder.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

constexpr double gathers_within_m = 2200;
/// Herds come from this far off, and are gone when nobody is as near as the second.
constexpr double comes_from_m = 800;
constexpr double unseen_m = 330;

Glut& glut_of(World& world, const GroundKey& key) {
    return world.gluts.try_emplace(key, Glut{end_of_season(world.content[key.plenty], world.now)})
        .first->second;
}

/// Points along one bank, up or down the valley from a place.
std::vector<Vec2> way_out(const World& world, Vec2 from, Vec2 ahead) {
    constexpr double from_bank_m = 50;
    const Terrain& terrain = world.land.terrain();
    std::vector<Vec2> way{from};
    while (length_of_route_m(from, way) < comes_from_m && way.size() < 12) {
        const Vec2 guess = kept_on_continent(way.back() + ahead * 110);
        const Vec2 next = kept_on_continent(
            guess + terrain.landward(guess) *
                        std::clamp(from_bank_m - terrain.relief(guess).to_water_m, -60.0, 60.0));
        ahead = unit(next - way.back() + ahead * 30);
        way.push_back(next);
    }
    return way;
}

/// The place itself, if the water is too wide to swim.
Vec2 far_bank(const World& world, Vec2 place) {
    const Terrain& terrain = world.land.terrain();
    const Vec2 across = terrain.landward(place) * -1;
    for (int out_m = 80; out_m < 240; out_m += 10) {
        if (const Vec2 there = kept_on_continent(place + across * out_m);
            terrain.relief(there).to_water_m > 30) {
            return there;
        }
    }
    return place;
}

EntityId bring_herd(World& world, const Plenty& plenty, const Ground& ground, Dice& dice) {
    const Terrain& terrain = world.land.terrain();
    if (const Medium medium = world.content[plenty.species].medium;
        medium == Medium::water || medium == Medium::shore) {
        const Vec2 near = kept_on_continent(ground.place + dice.within(plenty.reach_m / 2));
        const std::optional<Vec2> edge = terrain.waterside(near);
        const double out_m = medium == Medium::water ? -3.5 : 6;
        return edge ? add_herd(world, plenty.species, *edge + terrain.landward(*edge) * out_m,
                               plenty.herd, 0)
                    : EntityId{};
    }
    if (!plenty.passes && !is_anyone_near(world, ground.place, unseen_m)) {
        return add_herd(world, plenty.species,
                        kept_on_continent(ground.place + dice.within(plenty.reach_m / 2)),
                        plenty.herd, 0);
    }
    std::vector<Vec2> course = way_out(world, ground.place, ground.along * -1);
    std::ranges::reverse(course);
    const EntityId id =
        add_herd(world, plenty.species, course.front(), plenty.herd, plenty.herd / 5);
    if (plenty.passes) {
        const std::vector<Vec2> onward =
            way_out(world, far_bank(world, ground.place), ground.along);
        course.insert(course.end(), onward.begin(), onward.end());
    }
    world.herds[id].course = std::move(course);
    return id;
}

void gather_at(World& world, const GroundKey& key, const Ground& ground) {
    const Plenty& plenty = world.content[key.plenty];
    Glut& glut = glut_of(world, key);
    Dice dice(world.setting.terrain.seed, "plenty", key.region.x, key.region.z, world.now.count);
    // Those that stay were there before anyone came.
    const bool first = glut.next_herd == Turns{} && !plenty.passes;
    const bool moving = !plenty.passes || !is_dark(world.now, ground.place);
    for (int coming = first ? plenty.herds : 1;
         coming > 0 && moving && world.now >= glut.next_herd &&
         std::ssize(glut.herds) < plenty.herds && stock_left(world, key) >= plenty.herd;
         --coming) {
        if (const EntityId herd = bring_herd(world, plenty, ground, dice)) {
            glut.herds.push_back(herd);
            glut.taken += plenty.herd;
        }
        glut.next_herd = coming > 1
                             ? glut.next_herd
                             : world.now + span_of(plenty.between_h * dice.between(0.5, 1.5) /
                                                       std::max(0.05, strength_of(world, key)),
                                                   one_hour);
    }
}

/// Those that have gone by, or that have outstayed their season or their company, are gone.
bool has_gone(World& world, const GroundKey& key, Glut& glut, EntityId id) {
    const Herd* herd = world.herds.find(id);
    if (herd == nullptr || herd->master) {
        return true;
    }
    const Vec2 place = place_of_herd(world, *herd);
    const bool passes = world.content[key.plenty].passes;
    const bool over = world.now >= glut.ends_at || (passes && herd->course.empty());
    const bool left = !is_anyone_near(world, place, gathers_within_m + 2 * comes_from_m);
    const bool unseen = world.content[herd->species].medium == Medium::water ||
                        !is_anyone_near(world, place, unseen_m);
    if (!left && (!over || !unseen || herd->mood == Mood::held)) {
        return false;
    }
    const auto count = static_cast<std::int32_t>(herd->members.size());
    glut.taken = std::max(0, glut.taken - (passes ? 0 : count));
    glut.next_herd = left ? Turns{} : glut.next_herd;
    for (const EntityId member : herd->members) {
        world.ledger.debit_all(world.animals[member].lodged);
    }
    world.ledger.debit(herd->species, count);
    remove_herd(world, id);
    return true;
}

} // namespace

void gather_plenty(World& world) {
    for (auto& [key, glut] : world.gluts) {
        const GroundKey& own = key;
        Glut& season = glut;
        std::erase_if(glut.herds, [&](EntityId id) { return has_gone(world, own, season, id); });
    }
    std::erase_if(world.gluts, [&](const auto& entry) {
        return world.now >= entry.second.ends_at && entry.second.herds.empty();
    });
    for (const Plenty& plenty : world.content.all<Plenty>()) {
        if (!plenty.species || !is_in_season(plenty, world.now)) {
            continue;
        }
        for (const auto& row : world.controllers) {
            each_ground_near(
                world, plenty, world.place_of(row.id), gathers_within_m,
                [&](const GroundKey& key, const Ground& ground) { gather_at(world, key, ground); });
        }
    }
}

void reap(World& world, ActionId action, Vec2 place) {
    if (const std::optional<GroundKey> key = ground_reaped(world, action, place)) {
        ++glut_of(world, *key).taken;
    }
}

SpeciesId run_at(const World& world, Vec2 place, double within_m) {
    for (const auto& entry : world.gluts) {
        for (const EntityId id : entry.second.herds) {
            if (const Herd* herd = world.herds.find(id);
                herd != nullptr && world.content[herd->species].medium == Medium::water &&
                distance(place_of_herd(world, *herd), place) < within_m) {
                return herd->species;
            }
        }
    }
    return {};
}

void note_penned(World& world, EntityId /*pen*/, const event::Penned& penned) {
    for (auto& entry : world.gluts) {
        std::vector<EntityId>& herds = entry.second.herds;
        if (std::ranges::count(herds, world.herds[penned.herd].quarry) > 0) {
            herds.push_back(penned.herd);
        }
    }
}

} // namespace ochre
