#pragma once

#include "core/names.hpp"
#include "core/time.hpp"

namespace ochre {

/// What can end a time-lapse early.
enum class Halt : std::uint8_t { birth, death, pairing, strangers, fight, move };
constexpr auto names_of(Halt /*unused*/) {
    return words("birth", "death", "pairing", "strangers", "fight", "move");
}

/// One that is under way. The world knows only that it is on autopilot, so a save keeps this beside
/// it.
struct TimeLapse {
    Turns start;
    Turns end;
    ForEach<Halt, bool> halts;
    /// For its summary.
    std::uint32_t first_annal = 0;
    std::uint32_t kills = 0;
    std::uint32_t fights = 0;
    std::uint32_t visits = 0;

    bool is_long() const { return end - start > one_day; }
    void serialize(auto& archive) {
        archive(start, end, halts, first_annal, kills, fights, visits);
        archive.expect(Turns{} <= start && start < end && end < never);
    }
};

} // namespace ochre
