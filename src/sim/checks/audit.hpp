/// Holds that items and animals are conserved: a count of all that is in the world may change only
/// by what its ledger says has come in and gone out.
#pragma once

#include "sim/state/world.hpp"

#include <string>
#include <vector>

namespace ochre {

class Audit {
public:
    /// By the index of each item and species.
    struct Stock {
        std::vector<std::int64_t> items;
        std::vector<std::int64_t> animals;
    };

    /// Takes the world's present stock as right.
    explicit Audit(const World& world);

    /// A line for each item and species whose count has strayed from the books since the last call.
    std::vector<std::string> discrepancies(const World& world);

private:
    /// What was counted, less what the books explain. It never changes in a sound world.
    Stock opening_;
};

} // namespace ochre
