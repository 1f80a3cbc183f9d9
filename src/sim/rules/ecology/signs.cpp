#include "sim/rules/ecology/signs.hpp"

#include "sim/queries/clouds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {
namespace {

void leave(World& world, Spoor spoor, const Herd& herd, Vec2 from, Vec2 to, Turns ago = {}) {
    const Balance::Signs& signs = world.balance.signs;
    const ForEach<Spoor, Turns> lasts{{signs.tracks_last, signs.blood_lasts, signs.dung_lasts}};
    if (world.signs.size() >= most_signs) {
        world.signs.erase(world.signs.begin(), world.signs.begin() + most_signs / 8);
    }
    const Turns when = std::max(Turns{}, world.now - ago);
    world.signs.push_back({spoor, herd.species, static_cast<std::int32_t>(herd.members.size()),
                           from, to, when, when + lasts[spoor],
                           world.animals[herd.members.front()].herd});
}

constexpr double stretch_m = 45;

bool is_firm(const World& world, Vec2 from, Vec2 to) {
    return std::ranges::all_of(std::array{0.2, 0.4, 0.6, 0.8, 1.0}, [&](double share) {
        const Going going = world.land.going_at(kept_on_continent(from + (to - from) * share));
        return going.is_passable() && !going.wet;
    });
}

/// Nobody was there to see how a herd came to where it is, so that is drawn, as the herd itself
/// was.
void leave_back_trail(World& world, EntityId id) {
    const Herd& herd = world.herds[id];
    const auto stretches = floor_of(world.balance.stalking.back_trail_m / stretch_m);
    const Turns each =
        span_of(0.25 / static_cast<double>(stretches + 1), world.balance.signs.tracks_last);
    Dice dice = world.dice(id, "back trail");
    Vec2 end = place_of_herd(world, herd);
    Vec2 back = heading(dice.between(0, full_turn));
    for (std::int64_t laid = 0, tries = 0; laid < stretches && tries < 3 * stretches; ++tries) {
        back = turned(back, dice.between(-0.5, 0.5));
        if (const Vec2 start = kept_on_continent(end + back * stretch_m);
            is_firm(world, end, start)) {
            leave(world, Spoor::tracks, herd, start, std::exchange(end, start), ++laid * each);
        }
    }
}

void bring_trail_up(World& world, EntityId id, Vec2 player) {
    constexpr double in_view_m = 100;
    Herd& herd = world.herds[id];
    const Vec2 here = place_of_herd(world, herd);
    const bool is_stale =
        !herd.trail_end || distance(*herd.trail_end, here) > 10 * stretch_m ||
        world.now > herd.trailed_at + span_of(0.5, world.balance.signs.tracks_last);
    if (is_stale && distance(here, player) > in_view_m) {
        leave_back_trail(world, id);
    }
    Vec2 end = is_stale ? here : herd.trail_end.value_or(here);
    while (distance(end, here) > stretch_m / 3) {
        const Vec2 next = end + unit(here - end) * std::min(stretch_m, distance(end, here));
        leave(world, Spoor::tracks, herd, std::exchange(end, next), next);
    }
    if (is_stale || end != herd.trail_end) {
        herd.trail_end = end;
        herd.trailed_at = world.now;
    }
}

bool is_heavy(const Species& species) {
    return species.mass_kg >= 3 && species.medium != Medium::water;
}

} // namespace

void leave_tracks(World& world, EntityId animal) {
    Herd& herd = world.herds[world.animals[animal].herd];
    const Body& body = world.bodies[animal];
    const Vec2 from = body.place(world.now);
    const Vec2 to = body.place(never);
    if (body.support != Support::ground || distance(from, to) < 3) {
        return;
    }
    if (world.creatures[animal].bleeding > 0) {
        leave(world, Spoor::blood, herd, from, to);
    } else if (animal == herd.members.front() && is_heavy(world.content[herd.species])) {
        leave(world, Spoor::tracks, herd, from, to);
        herd.trail_end = herd.trail_end ? std::optional(to) : std::nullopt;
    }
}

void leave_dung(World& world, const Herd& herd) {
    const Vec2 place = place_of_herd(world, herd);
    if (herd.watched && is_heavy(world.content[herd.species])) {
        leave(world, Spoor::dung, herd, place, place);
    }
}

void lay_trails_near(World& world, Vec2 place) {
    each_herd_near(world, place, world.balance.stalking.trails_within_m, [&](EntityId id) {
        const Herd& herd = world.herds[id];
        const Species& species = world.content[herd.species];
        // One that is watched prints each leg as it sets out on it.
        const bool is_printing =
            herd.watched && herd.trail_end && world.bodies[herd.members.front()].until > world.now;
        if (species.medium == Medium::land &&
            species.mass_kg >= world.balance.hunting.game_from_kg && !herd.master &&
            herd.mood != Mood::hibernating && !is_printing) {
            bring_trail_up(world, id, place);
        }
    });
}

void lay_trails(World& world) {
    for (const auto& [id, controller] : world.controllers) {
        if (controller.mode == Mode::steered) {
            lay_trails_near(world, world.place_of(id));
        }
    }
}

void wear_signs(World& world) {
    // What falls is asked once for each square of this size.
    constexpr double square_m = 500;
    std::map<Cell, Turns> washed;
    for (Sign& sign : world.signs) {
        if (sign.spoor == Spoor::dung) {
            continue;
        }
        const auto [square, fresh] = washed.try_emplace(cell_of(sign.from, square_m));
        if (fresh) {
            const Vec3 middle = at_height(kept_on_continent(centre_of(square->first, square_m)), 0);
            square->second = span_of(world.balance.signs.washed_by_mm_h *
                                         weather_outdoors(world, middle).fall_mm_h,
                                     one_hour);
        }
        sign.gone_at = std::max(world.now, sign.gone_at - square->second);
    }
    std::erase_if(world.signs, [&](const Sign& sign) { return sign.gone_at <= world.now; });
}

} // namespace ochre
