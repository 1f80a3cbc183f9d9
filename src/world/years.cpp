#include "world/years.hpp"

#include "core/random.hpp"

namespace ochre {

YearCharacter character_of(std::uint64_t seed, std::int64_t year) {
    if (year < 0) {
        return {};
    }
    Dice dice(seed, "year", year);
    const double warmer_k = dice.between(-4, 3);
    const double dry = dice.between(-1, 1);
    const double crops = dice.fraction();
    return year == 0 ? YearCharacter{warmer_k / 2, 0, 0.6 + 0.4 * crops}
                     : YearCharacter{warmer_k, dry, crops};
}

} // namespace ochre
