/// Where the commands' reports go.
#include "app/requests.hpp"

#include "core/error.hpp"

#include <fmt/format.h>

#include <unistd.h>

namespace ochre {

void check_writable(const std::optional<Path>& path) {
    if (!path || *path == "-") {
        return;
    }
    std::error_code ignored;
    const Path folder = std::filesystem::absolute(*path).parent_path();
    if (std::filesystem::is_directory(*path, ignored)) {
        throw Error(fmt::format("{}: cannot write: it is a folder", path->string()));
    }
    if (!std::filesystem::is_other(*path, ignored) && access(folder.c_str(), W_OK) != 0) {
        throw Error(fmt::format("{}: cannot write in {}: {}", path->string(), folder.string(),
                                std::generic_category().message(errno)));
    }
}

void write_report(const std::optional<Path>& path, std::string_view text) {
    if (path == Path("-")) {
        fmt::print("{}", text);
    } else if (path) {
        write_atomically(*path, text);
    }
}

} // namespace ochre
