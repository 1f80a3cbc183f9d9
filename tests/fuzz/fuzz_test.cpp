#include "core/random.hpp"
#include "fuzz/targets.hpp"
#include "support/catch.hpp"

namespace ochre::test {
namespace {

std::string mutated(std::string bytes, Dice& dice) {
    for (int edits = dice.whole(1, 3); edits > 0 && !bytes.empty(); --edits) {
        const std::size_t at = dice.bits() % bytes.size();
        const std::size_t length = dice.whole(1, 8);
        const int way = dice.whole(0, 9);
        if (way == 0) {
            bytes.erase(at, length);
        } else if (way == 1) {
            bytes.insert(dice.bits() % bytes.size(), bytes.substr(at, length));
        } else if (way == 2) {
            bytes.replace(at, length, length, '\xFF');
        } else {
            bytes[at] = static_cast<char>(way < 5 ? '0' + dice.whole(0, 9) : dice.bits());
        }
    }
    return bytes;
}

} // namespace

TEST_CASE(
    "Every reader takes its good inputs, and refuses or survives them when they are damaged") {
    for (const FuzzTarget& target : fuzz_targets()) {
        const std::vector<std::string> seeds = target.seeds();
        for (const std::string& seed : seeds) {
            INFO(target.name);
            CHECK_NOTHROW(target.read(seed));
        }
        int refused = 0;
        for (std::size_t run = 0; run < (target.name == "mod" ? 40 : 200); ++run) {
            INFO(target.name << ", run " << run);
            Dice dice(1, "mutation", run);
            bool accepted = false;
            CHECK_NOTHROW(accepted = target.accepts(mutated(seeds[run % seeds.size()], dice)));
            refused += accepted ? 0 : 1;
        }
        INFO(target.name);
        CHECK(refused > 0);
    }
}

} // namespace ochre::test
