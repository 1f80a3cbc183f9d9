/// `ochre_fuzz --target=NAME --seeds=DIR [libFuzzer's own flags and folders]`. It first writes the
/// target's good inputs into DIR. With no target it lists them.
#include "core/files.hpp"
#include "fuzz/targets.hpp"

#include <fmt/format.h>

namespace {

const ochre::test::FuzzTarget* chosen = nullptr;

std::string_view value_of(std::span<char*> arguments, std::string_view flag) {
    for (const std::string_view argument : arguments) {
        if (argument.starts_with(flag)) {
            return argument.substr(flag.size());
        }
    }
    return {};
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer looks for these names.
extern "C" int LLVMFuzzerInitialize(int* count, char*** words) {
    const std::span arguments(*words, static_cast<std::size_t>(*count));
    const std::string_view name = value_of(arguments, "--target=");
    for (const ochre::test::FuzzTarget& target : ochre::test::fuzz_targets()) {
        chosen = target.name == name ? &target : chosen;
    }
    if (chosen == nullptr) {
        for (const ochre::test::FuzzTarget& target : ochre::test::fuzz_targets()) {
            fmt::print("{}\n", target.name);
        }
        std::exit(name.empty() ? 0 : 2);
    }
    if (const ochre::Path folder = value_of(arguments, "--seeds="); !folder.empty()) {
        ochre::make_folder(folder);
        int number = 0;
        for (const std::string& seed : chosen->seeds()) {
            ochre::write_atomically(folder / fmt::format("seed-{}", ++number), seed);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    chosen->accepts({data, size});
    return 0;
}
// NOLINTEND(readability-identifier-naming)
