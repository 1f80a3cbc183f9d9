/// A new, empty folder among the system's temporary files, which goes when this does.
#pragma once

#include "core/error.hpp"
#include "core/files.hpp"

#include <cstdlib>

namespace ochre {

class Scratch {
public:
    Scratch() {
        // With spaces, as people's own folders have.
        std::string pattern = std::filesystem::temp_directory_path() / "ochre scratch XXXXXX";
        if (mkdtemp(pattern.data()) == nullptr) {
            throw Error("cannot make the temporary folder " + pattern);
        }
        path_ = pattern;
    }
    ~Scratch() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;

    const Path& path() const { return path_; }

private:
    Path path_;
};

} // namespace ochre
