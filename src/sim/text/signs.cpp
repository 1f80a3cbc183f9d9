#include "sim/text/signs.hpp"

#include "sim/queries/people.hpp"

namespace ochre {
namespace {

std::string_view quarter_of(Vec2 way) {
    if (std::abs(way.x) > std::abs(way.z)) {
        return way.x > 0 ? "sign.east" : "sign.west";
    }
    return way.z > 0 ? "sign.south" : "sign.north";
}

} // namespace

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
