/// The readers of files, as functions of bytes. Each must take any input without a crash or a hang,
/// and throw nothing but an `Error`. libFuzzer and the test suite drive the same ones.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace ochre::test {

struct FuzzTarget {
    std::string_view name;
    /// Good inputs to start from.
    std::vector<std::string> (*seeds)();
    void (*read)(std::string_view bytes);

    /// False if the input is refused.
    bool accepts(std::string_view bytes) const;
};

std::span<const FuzzTarget> fuzz_targets();

} // namespace ochre::test
