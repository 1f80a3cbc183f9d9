/// The files that one command writes. None takes the place of a save, a recording, an input or
/// another output of a different kind, and one that fails doesn't cancel the rest.
#pragma once

#include "app/requests.hpp"

#include <functional>

namespace ochre {

enum class FileKind : std::uint8_t { save, recording, report, json, html, png, zip, other };

struct NamedFile {
    /// None if it wasn't asked for. A report to "-" goes to standard output.
    std::optional<Path> path;
    FileKind kind = FileKind::other;
};

class Outputs {
public:
    /// Throws an `Error` for any that can't or mustn't be written: before a long run, not after it.
    /// The settings and the mods' files are always among the inputs.
    Outputs(const Surroundings& around, const std::vector<NamedFile>& outputs,
            std::vector<NamedFile> inputs = {});

    /// Each prints a failure, and goes on.
    void attempt(const std::function<void()>& writing);
    void write(const std::optional<Path>& path, const std::function<std::string()>& bytes);
    void fail(std::string_view message);

    /// Gives the exit status, given whether the command's own work went well.
    int finish(bool ok = true) const;

private:
    bool failed_ = false;
    /// It goes last, since a pipe that has been closed ends the program.
    std::string standard_output_;
};

} // namespace ochre
