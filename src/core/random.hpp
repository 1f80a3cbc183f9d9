/// Random numbers without a shared stream: each roll follows from what it is about, so neither
/// the order of systems nor a reload can change it.
#pragma once

#include "core/geometry.hpp"

#include <cstdint>
#include <string_view>

namespace ochre {

/// SplitMix64's finaliser: every input bit affects every output bit.
constexpr std::uint64_t scramble(std::uint64_t x) {
    x = (x ^ (x >> 30U)) * 0xbf58476d1ce4e5b9U;
    x = (x ^ (x >> 27U)) * 0x94d049bb133111ebU;
    return x ^ (x >> 31U);
}

/// FNV-1a.
constexpr std::uint64_t hash_text(std::string_view text) {
    std::uint64_t hash = 0xcbf29ce484222325U;
    for (const char letter : text) {
        hash = (hash ^ static_cast<unsigned char>(letter)) * 0x100000001b3U;
    }
    return hash;
}

/// What a roll is for. Written as a string literal, and hashed at compile time.
struct Purpose {
    consteval Purpose(const char* name) : hash(hash_text(name)) {}
    std::uint64_t hash;
};

/// A short run of rolls, decided by a seed, a purpose and any whole numbers (entity, turn, cell).
/// Roll in separate statements: C++ leaves the order of a call's arguments open.
class Dice {
public:
    template <class... Keys>
    constexpr Dice(std::uint64_t seed, Purpose purpose, Keys... keys)
        : state_(scramble(seed ^ purpose.hash)) {
        ((state_ = scramble(state_ + golden + static_cast<std::uint64_t>(keys))), ...);
    }

    constexpr std::uint64_t bits() { return scramble(state_ += golden); }
    /// From 0 up to, but not including, 1.
    constexpr double fraction() { return static_cast<double>(bits() >> 11U) * 0x1p-53; }
    constexpr double between(double low, double high) { return low + (high - low) * fraction(); }
    constexpr bool chance(double probability) { return fraction() < probability; }
    /// From `low` to `high`, both included.
    constexpr int whole(int low, int high) {
        return low + static_cast<int>(fraction() * (high - low + 1));
    }

    /// A point spread evenly over a disc about the origin.
    constexpr Vec2 within(double radius) {
        while (true) {
            const Vec2 point{between(-1, 1), between(-1, 1)};
            if (dot(point, point) <= 1) {
                return point * radius;
            }
        }
    }

private:
    static constexpr std::uint64_t golden = 0x9e3779b97f4a7c15U;
    std::uint64_t state_;
};

} // namespace ochre
