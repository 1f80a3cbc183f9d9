#include "render/illustrator.hpp"

#include "render/icon.hpp"
#include "render/map_picture.hpp"
#include "render/murals.hpp"
#include "sim/viewpoint.hpp"

namespace ochre {
namespace {

void draw_map(Illustrations& to, const World& world) {
    constexpr Size size{540, 400};
    const Band& band = own_band(world);
    Vec2 low = band.camp;
    Vec2 high = band.camp;
    for (const Waypoint& camp : band.chronicle.track) {
        low = {std::min(low.x, camp.place.x), std::min(low.z, camp.place.z)};
        high = {std::max(high.x, camp.place.x), std::max(high.z, camp.place.z)};
    }
    to.map_middle = (low + high) * 0.5;
    to.map_width_m =
        1.2 * std::max({10'000.0, high.x - low.x, (high.z - low.z) * size.width / size.height});
    const std::string rgb = paint_map(world, {to.map_middle, to.map_width_m}, size);
    to.map = {size.width, size.height};
    for (std::size_t i = 0; i < rgb.size(); i += 3) {
        to.map.rgba.append(rgb, i, 3).push_back('\xFF');
    }
}

} // namespace

Illustrations illustrate(const World& world) {
    constexpr int portrait_side = 80;
    constexpr int painting_side = 480;
    const Chronicle& chronicle = own_band(world).chronicle;
    const Species& people = world.content[world.setting.people];
    Illustrations all;
    for (const Soul& soul : people.model ? std::span(chronicle.souls) : std::span<const Soul>()) {
        all.portraits.push_back(
            {portrait_side, portrait_side,
             portrait_of(world.content[people.model], dress_of(world, own_band(world), soul),
                         portrait_side)});
    }
    if (!chronicle.paintings.empty()) {
        const Rigs rigs(world.content);
        for (const Painting& painting : chronicle.paintings) {
            all.paintings.push_back(
                {painting_side, painting_side,
                 picture_of_wall(mural_of(world, rigs, chronicle, painting), painting_side)});
        }
    }
    draw_map(all, world);
    return all;
}

} // namespace ochre
