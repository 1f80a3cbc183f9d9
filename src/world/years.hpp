/// How each year departs from the usual: a pure function of the seed.
#pragma once

#include "core/time.hpp"

namespace ochre {

struct YearCharacter {
    /// Of the winter that follows its summer.
    double warmer_k = 0;
    /// Of its summer, from -1 for the wettest to 1.
    double dry = 0;
    /// How well fickle plants bear, from 0 to 1.
    double crops = 1;
};

/// Years count from 0. The first is kinder than most.
YearCharacter character_of(std::uint64_t seed, std::int64_t year);

/// The year whose winter is on or next: it turns at midsummer.
inline std::int64_t winter_of(Turns turn) {
    return (turn + one_year - 140 * one_day) / one_year - 1;
}

} // namespace ochre
