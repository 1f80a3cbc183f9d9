#include "system/process.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <fstream>

namespace ochre::os {
namespace {

namespace fs = std::filesystem;

std::optional<fs::path> home_folder() {
    const char* home = std::getenv("HOME");
    return home != nullptr ? std::optional<fs::path>(home) : std::nullopt;
}

std::optional<fs::path> xdg_folder(const char* variable, const char* below_home) {
    if (const char* set = std::getenv(variable); set != nullptr && fs::path(set).is_absolute()) {
        return set;
    }
    const std::optional<fs::path> home = home_folder();
    return home ? std::optional(*home / below_home) : std::nullopt;
}

} // namespace

std::int64_t process_id() {
    return getpid();
}

fs::path program_path() {
    std::error_code ignored;
    return fs::read_symlink("/proc/self/exe", ignored);
}

double resident_mb() {
    double pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * static_cast<double>(sysconf(_SC_PAGESIZE)) / (1024 * 1024);
}

double peak_resident_mb() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

std::string quoted_for_shell(std::string_view word) {
    const auto is_plain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("/._-").find(letter) != std::string_view::npos;
    };
    std::string inside;
    for (const char letter : word) {
        inside += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return std::ranges::all_of(word, is_plain) ? inside : "'" + inside + "'";
}

std::optional<std::tm> local_time(std::time_t time) {
    std::tm parts{};
    return localtime_r(&time, &parts) != nullptr ? std::optional(parts) : std::nullopt;
}

std::optional<fs::path> user_folder(UserFolder which) {
    switch (which) {
    case UserFolder::data:
        return xdg_folder("XDG_DATA_HOME", ".local/share");
    case UserFolder::settings:
        return xdg_folder("XDG_CONFIG_HOME", ".config");
    case UserFolder::logs:
        return xdg_folder("XDG_STATE_HOME", ".local/state");
    case UserFolder::home:
        break;
    }
    return home_folder();
}

} // namespace ochre::os
