#include "sim/rules/things/spoilage.hpp"

#include "sim/queries/ground.hpp"
#include "sim/queries/surroundings.hpp"

namespace ochre {
namespace {

double temperature_in(const World& world, EntityId holder) {
    const Vec3 point = position_of(world, holder);
    const Built* built = world.built.find(holder);
    return built != nullptr && world.content[built->structure].buried && !world.setting.is_flat()
               ? mean_temperature_c(on_map(point), point.y)
               : weather_at(world, point).temperature_c;
}

/// Puts what each lot turns into in place of those that have spoiled.
void clear_spoiled(World& world, EntityId holder, Lots& lots) {
    Lots remains;
    for (const Lot& lot : lots) {
        if (lot.decay >= 1) {
            world.report(holder, event::Spoiled{lot.stack()});
            world.ledger.debit(lot.stack());
            if (const ItemId next = world.content[lot.item].spoils_to) {
                remains.push_back({next, lot.count});
            }
        }
    }
    std::erase_if(lots, [](const Lot& lot) { return lot.decay >= 1; });
    world.ledger.credit_all(remains);
    for (const Lot& lot : remains) {
        add_to(lots, lot);
    }
}

/// By an hour. False if none of them ages.
bool age(const World& world, EntityId holder, Lots& lots) {
    const Content& content = world.content;
    if (std::ranges::none_of(lots,
                             [&](const Lot& lot) { return content[lot.item].keeps_days > 0; })) {
        return false;
    }
    const double rate = rate_of_decay(temperature_in(world, holder));
    for (Lot& lot : lots) {
        const Item& item = content[lot.item];
        lot.decay += item.keeps_days > 0 ? (item.fleeting ? 1 : rate) / (24 * item.keeps_days) : 0;
    }
    return true;
}

void spoil(World& world, EntityId holder, Lots& lots) {
    if (age(world, holder, lots)) {
        clear_spoiled(world, holder, lots);
    }
}

void end_batches(World& world, EntityId id, Store& store) {
    const auto is_ready = [&](const Batch& batch) { return batch.ready_at <= world.now; };
    for (Batch& batch : store.batches) {
        age(world, id, batch.inputs);
        for (Lot& lot : batch.inputs) {
            lot.decay = std::min(lot.decay, 0.95);
        }
        if (is_ready(batch)) {
            world.ledger.credit_all(batch.outputs);
            for (const Stack& output : batch.outputs) {
                add_to(store.lots,
                       {.item = output.item,
                        .count = output.count,
                        .decay = world.content[output.item].keeps_days > 0 ? batch.decay : 0});
                world.report(id, event::BatchReady{output});
            }
        }
    }
    std::erase_if(store.batches, is_ready);
}

} // namespace

double rate_of_decay(double temperature_c) {
    // From -10 to 50 degrees.
    constexpr std::array rates{0.16, 0.4, 1.0, 2.5, 6.25, 15.6, 39.0};
    const double place = std::clamp(temperature_c / 10 + 1, 0.0, 5.999);
    const auto below = static_cast<std::size_t>(place);
    return mix(rates.at(below), rates.at(below + 1), place - static_cast<double>(below)) *
           ramp(-2, 0, temperature_c);
}

void soak(World& world, EntityId holder, Lots& lots, Turns span) {
    for (Lot& lot : lots) {
        const double minutes = world.content[lot.item].soaks_in_min;
        lot.decay += minutes > 0 ? ratio(span, one_minute) / minutes : 0;
    }
    clear_spoiled(world, holder, lots);
}

void age_items(World& world) {
    for (auto& [id, person] : world.people) {
        spoil(world, id, person.carried);
    }
    for (auto& [id, store] : world.stores) {
        spoil(world, id, store.lots);
        end_batches(world, id, store);
    }
    const auto perishes = [&](const Loose& loose) {
        const Item& item = world.content[loose.lot.item];
        return item.keeps_days > 0 || item.soaks_in_min > 0;
    };
    for (const EntityId id : world.loose.ids_where(perishes)) {
        Lots pile{world.loose[id].lot};
        spoil(world, id, pile);
        if (!world.riders.has(id) && open_water_depth(world, world.place_of(id)) > 0) {
            soak(world, id, pile, one_hour);
        }
        if (pile.empty()) {
            world.remove(id);
        } else {
            world.loose[id].lot = pile.front();
        }
    }
}

} // namespace ochre
