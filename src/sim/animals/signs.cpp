#include "sim/animals/signs.hpp"

#include "sim/animals/herds.hpp"
#include "sim/people/skills.hpp"

namespace ochre {
namespace {

void leave(World& world, Spoor spoor, const Herd& herd, Vec2 from, Vec2 to) {
    constexpr std::array lasts{one_day, 12 * one_hour, 5 * one_day};
    if (world.signs.size() >= most_signs) {
        world.signs.erase(world.signs.begin(), world.signs.begin() + most_signs / 8);
    }
    world.signs.push_back({spoor, herd.species, static_cast<std::int32_t>(herd.members.size()),
                           from, to, world.now,
                           world.now + lasts.at(static_cast<std::size_t>(spoor))});
}

bool is_heavy(const Species& species) {
    return species.mass_kg >= 3 && species.medium != Medium::water;
}

std::string_view quarter_of(Vec2 way) {
    if (std::abs(way.x) > std::abs(way.z)) {
        return way.x > 0 ? "sign.east" : "sign.west";
    }
    return way.z > 0 ? "sign.south" : "sign.north";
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
    // Each millimetre that falls does the work of six hours.
    const double fall_mm_h =
        world.land.skies()
            .weather(world.now, at_height(world.place_of(world.player.body), 0))
            .fall_mm_h;
    const Turns washed = span_of(6 * fall_mm_h, one_hour);
    for (Sign& sign : world.signs) {
        sign.gone_at =
            sign.spoor == Spoor::dung ? sign.gone_at : std::max(world.now, sign.gone_at - washed);
    }
    std::erase_if(world.signs, [&](const Sign& sign) { return sign.gone_at <= world.now; });
}

const Sign* sign_near(const World& world, Vec2 place, double within_m) {
    Nearest<const Sign*> nearest{within_m};
    for (const Sign& sign : world.signs) {
        const Vec2 way = unit(sign.to - sign.from);
        const double along =
            std::clamp(dot(place - sign.from, way), 0.0, distance(sign.from, sign.to));
        const double apart = distance(place, sign.from + way * along);
        if (apart < within_m) {
            nearest.offer(&sign, sign.spoor == Spoor::blood ? apart - within_m : apart);
        }
    }
    return nearest.found;
}

std::string read_sign(const World& world, const Person& reader, const Sign& sign) {
    const Content& content = world.content;
    const double skill = level_of(content, reader, Knack::tracking);
    const Species& species = content[sign.species];
    const std::string size = content.text(species.mass_kg < 40 ? "sign.small" : "sign.large");
    std::string text = content.text("sign." + std::string(name_of(sign.spoor)),
                                    {{"name", skill >= 25 ? species.name : size}});
    const auto add = [&](double needs, std::string_view key, std::int64_t number) {
        text +=
            skill >= needs ? "  ·  " + content.text(key, {{"number", std::to_string(number)}}) : "";
    };
    const Turns age = world.now - sign.left_at;
    if (sign.to != sign.from) {
        add(10, quarter_of(sign.to - sign.from), 0);
    }
    add(45, age < one_hour ? "sign.fresh" : "sign.hours", age / one_hour);
    if (sign.spoor != Spoor::blood) {
        add(65, "sign.count", sign.count);
    }
    return text;
}

} // namespace ochre
