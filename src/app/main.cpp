#include "app/command_line.hpp"
#include "system/signals.hpp"

#include <cstdio>

namespace {

int run(int count, const char* const* arguments) {
    using namespace ochre;
    const auto parsed = parse_command_line(count, arguments);
    if (const int* status = std::get_if<int>(&parsed)) {
        return *status;
    }
    const auto& line = std::get<CommandLine>(parsed);
    const Surroundings around{find_paths(line.user_dir), line.mods};
    return std::visit([&](const auto& asked) { return carry_out(around, asked); }, line.request);
}

} // namespace

int main(int count, char** arguments) {
    ochre::os::survive_failed_writes();
    try {
        const int status = run(count, arguments);
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
            std::fputs("cannot write to standard output\n", stderr);
            return ochre::exit_failure;
        }
        return status;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return ochre::exit_failure;
    }
}
