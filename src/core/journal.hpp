/// A file that only grows. What is appended is handed to the system at once, so it outlives a crash
/// of the program. Failures throw an `Error` that names the path and the cause.
#pragma once

#include "core/files.hpp"

namespace ochre {

class Journal {
public:
    /// Replaces any file of that name.
    explicit Journal(Path path);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    void append(std::string_view bytes);

private:
    Path path_;
    int file_;
};

} // namespace ochre
