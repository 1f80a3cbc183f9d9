/// A new, empty folder among the system's temporary files, which goes when this does.
#pragma once

#include "core/error.hpp"
#include "core/files.hpp"
#include "system/files.hpp"

namespace ochre {

class Scratch {
public:
    Scratch() {
        // With spaces, as people's own folders have.
        const Path among = std::filesystem::temp_directory_path();
        const std::optional<Path> made = os::make_private_folder(among / "ochre scratch ");
        if (!made) {
            throw Error("cannot make a temporary folder in " + among.string());
        }
        path_ = *made;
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
