#pragma once

#include "core/files.hpp"

#include <memory>

namespace spdlog {
class logger; // NOLINT(readability-identifier-naming)
}

namespace ochre {

/// The record of one run, in a file that starts afresh each time. Warnings also go to standard
/// error. If the file can't be written, the game goes on without it.
class Log {
public:
    explicit Log(const Path& file);

    void info(std::string_view message) const;
    void warn(std::string_view message) const;

private:
    std::shared_ptr<spdlog::logger> logger_;
};

/// For a command that keeps no log.
void print_warning(std::string_view message);

} // namespace ochre
