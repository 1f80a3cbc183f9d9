#include "sim/world.hpp"

namespace ochre {

World::World(const Content& loaded, State state, const Terrain* kin)
    : State(std::move(state)), content(loaded),
      land(loaded, Terrain(setting.terrain, kin), setting.biome, felled, &spell) {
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

} // namespace ochre
