/// A file that only grows. What is appended is handed to the system at once, so it outlives a crash
/// of the program. Failures throw an `Error` that names the path and the cause.
#pragma once

#include "core/files.hpp"
#include "system/files.hpp"

namespace ochre {

class Journal {
public:
    /// Replaces any file of that name that `check_replaceable` allows.
    Journal(Path path, std::string_view start);

    void append(std::string_view bytes);

private:
    Path path_;
    os::OutputFile file_;
};

} // namespace ochre
