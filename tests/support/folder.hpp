#pragma once

#include "core/files.hpp"

namespace ochre::test {

Path source_folder();

/// A new folder that goes when the test ends.
class Folder {
public:
    Folder();
    ~Folder();
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    const Path& path() const { return path_; }
    Path operator/(const Path& name) const { return path_ / name; }
    Path write(const Path& name, std::string_view bytes) const;
    /// Makes a mod of one file, and gives its folder.
    Path write_mod(const std::string& id, std::string_view toml) const;

private:
    Path path_;
};

/// Empty if there is no such file.
std::string contents_of(const Path& path);

} // namespace ochre::test
