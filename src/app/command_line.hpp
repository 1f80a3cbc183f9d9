#pragma once

#include "app/requests.hpp"

namespace ochre {

struct CommandLine {
    Request request;
    std::optional<Path> user_dir;
    std::vector<Path> mods;
};

/// After --help, --version or bad usage, it has printed its answer and gives the exit status.
std::variant<CommandLine, int> parse_command_line(int count, const char* const* arguments);

} // namespace ochre
