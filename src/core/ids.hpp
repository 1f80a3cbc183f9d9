/// Handles for the two sorts of thing that can be named: entries of content, and entities.
#pragma once

#include <compare>
#include <cstdint>

namespace ochre {

/// An entry of the loaded content. The index holds for one load only; files use the string id.
template <class Entry>
struct Id {
    static constexpr std::uint32_t none = UINT32_MAX;
    std::uint32_t index = none;

    explicit constexpr operator bool() const { return index != none; }
    friend constexpr auto operator<=>(Id, Id) = default;
};

/// A person, animal, herd or thing. A slot's generation rises when it is reused, so an old
/// handle finds nothing instead of a stranger. Generation 0 is nobody.
struct EntityId {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    explicit constexpr operator bool() const { return generation != 0; }
    friend constexpr auto operator<=>(EntityId, EntityId) = default;

    /// One number that no other entity of this world ever has.
    constexpr std::uint64_t number() const {
        return (std::uint64_t{generation - 1} << 32U) + index + 1;
    }

    void serialize(auto& archive) { archive(index, generation); }
};

} // namespace ochre
