#include "sim/state/world.hpp"

namespace ochre {

World::World(const Content& loaded, State state, Reactions table, const Terrain* kin)
    : State(std::move(state)), content(loaded),
      land(loaded, Terrain(setting.terrain, kin), setting.biome, felled, &forced_weather),
      reactions(table) {
    for (const auto& [id, herd] : herds) {
        posts.emplace(herd.post, id);
    }
}

void World::remove(EntityId id) {
    if (const Herd* herd = herds.find(id)) {
        posts.erase({herd->post, id});
    }
    each_table([id](std::string_view /*name*/, auto& table) {
        if constexpr (requires { table.remove(id); }) {
            table.remove(id);
        }
    });
    agenda.cancel_all(id);
    entities.destroy(id);
}

void World::report(EntityId subject, const event::Any& what) {
    events.push_back({now, subject, what});
    reactions.to_event(*this, subject, what);
}

} // namespace ochre
