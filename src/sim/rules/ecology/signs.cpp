#include "sim/rules/ecology/signs.hpp"

#include "sim/queries/clouds.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {
namespace {

void leave(World& world, Spoor spoor, const Herd& herd, Vec2 from, Vec2 to) {
    const Balance::Signs& signs = world.balance.signs;
    const ForEach<Spoor, Turns> lasts{{signs.tracks_last, signs.blood_lasts, signs.dung_lasts}};
    if (world.signs.size() >= most_signs) {
        world.signs.erase(world.signs.begin(), world.signs.begin() + most_signs / 8);
    }
    world.signs.push_back({spoor, herd.species, static_cast<std::int32_t>(herd.members.size()),
                           from, to, world.now, world.now + lasts[spoor]});
}

bool is_heavy(const Species& species) {
    return species.mass_kg >= 3 && species.medium != Medium::water;
}

} // namespace

void leave_tracks(World& world, EntityId animal, const Herd& herd) {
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
    }
}

void leave_dung(World& world, const Herd& herd) {
    const Vec2 place = place_of_herd(world, herd);
    if (herd.watched && is_heavy(world.content[herd.species])) {
        leave(world, Spoor::dung, herd, place, place);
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
