#include "sim/rules/things/carcasses.hpp"

#include "sim/physics/afloat.hpp"
#include "sim/queries/scarcity.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {

std::vector<Stack> yields_of(const Content& content, const Species& species, double size) {
    std::vector<Stack> yields;
    for (const Item& item : content.all<Item>()) {
        if (const int count = yield_of(species, item, size); count > 0) {
            yields.push_back({content.id_of(item), count});
        }
    }
    return yields;
}

void make_carcass(World& world, EntityId id, double size) {
    const Species& species = world.species_of(id);
    Body& body = world.bodies[id];
    const double air_c = usual_temperature_c(body.place(world.now), 300, world.now);
    const double keeps = world.setting.is_flat()
                             ? 1
                             : mix(1, 5, ramp(6, -6, air_c)) * mix(1, 4, ramp(-4, -10, air_c)) *
                                   mix(1, 0.5, ramp(15, 28, air_c));
    std::vector<Stack> left = yields_of(world.content, species, size);
    const double fat = fat_of_game(world, body.place(world.now));
    for (Stack& stack : left) {
        stack.count = world.content[stack.item].yield.fattens
                          ? static_cast<std::int32_t>(floor_of(stack.count * fat + 0.5))
                          : stack.count;
    }
    std::erase_if(left, [](const Stack& stack) { return stack.count == 0; });
    world.carcasses.add(id, {std::move(left), size,
                             world.now + span_of(keeps * species.rots_in_h, one_hour), world.now});
    world.ledger.credit_all(world.carcasses[id].left);
    if (body.support == Support::water) {
        body.support = Support::ground;
        body.draught_m = 0.3 * species.height_m;
    }
    dip(world, id);
}

EntityId add_carcass(World& world, SpeciesId species, Vec2 place) {
    const EntityId id = world.entities.create();
    add_creature(world, id, species, place);
    world.creatures[id].health = 0;
    world.file(id);
    make_carcass(world, id, 1);
    return id;
}

int left_on(const Carcass& carcass, ItemId item) {
    return count_in(carcass.left, item);
}

double flesh_kg(const Content& content, const Carcass& carcass) {
    double kg = 0;
    for (const Stack& stack : carcass.left) {
        kg += content[stack.item].flesh ? stack.count * content[stack.item].mass_kg : 0;
    }
    return kg;
}

Stack cut_from(World& world, EntityId carcass, Stack wanted) {
    Carcass* remains = world.carcasses.find(carcass);
    wanted.count = remains != nullptr ? std::min(wanted.count, left_on(*remains, wanted.item)) : 0;
    if (wanted.count > 0) {
        std::ranges::find(remains->left, wanted.item, &Stack::item)->count -= wanted.count;
        std::erase_if(remains->left, [](const Stack& stack) { return stack.count == 0; });
        if (remains->left.empty()) {
            world.remove(carcass);
        }
    }
    return wanted;
}

double gnaw(World& world, EntityId carcass, double wanted_kg) {
    double eaten_kg = 0;
    for (const Stack& stack : std::vector(world.carcasses[carcass].left)) {
        if (const Item& item = world.content[stack.item]; item.flesh && eaten_kg < wanted_kg) {
            const auto pieces =
                static_cast<std::int32_t>(std::min(1e5, (wanted_kg - eaten_kg) / item.mass_kg + 1));
            const Stack eaten = cut_from(world, carcass, {stack.item, pieces});
            world.ledger.debit(eaten);
            eaten_kg += eaten.count * item.mass_kg;
        }
    }
    return eaten_kg;
}

} // namespace ochre
