#define CATCH_CONFIG_RUNNER
#include "support/catch.hpp"

#include <cstdlib>

// NOLINTNEXTLINE(bugprone-exception-escape): Catch2 reports what its tests throw.
int main(int count, char** arguments) {
    // Property tests try the same cases on every run, unless RC_PARAMS says otherwise.
    setenv("RC_PARAMS", "seed=1 max_success=200", 0);
    return Catch::Session().run(count, arguments);
}
