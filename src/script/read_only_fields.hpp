/// What a script can read of an entity, but not write.
#pragma once

#include "script/binding.hpp"

namespace ochre::script {

enum class ReadOnlyField : std::uint8_t {
    id,
    alive,
    on_ground,
    action,
    name,
    kind,
    yaw_deg,
    craft,
    wetness,
    mood,
    young,
    entangled,
    bleeding,
    master,
    caught,
    seen,
    heard,
    clo,
    feels_c,
    kcal_spent,
    scars,
    soundness,
    pen,
    mount
};
constexpr auto names_of(ReadOnlyField /*unused*/) {
    return words("id", "alive", "on_ground", "action", "name", "kind", "yaw_deg", "craft",
                 "wetness", "mood", "young", "entangled", "bleeding", "master", "caught", "seen",
                 "heard", "clo", "feels_c", "kcal_spent", "scars", "soundness", "pen", "mount");
}

/// Nil for what the entity has none of.
void push_read_only_field(lua_State* lua, EntityId id, ReadOnlyField fact);

} // namespace ochre::script
