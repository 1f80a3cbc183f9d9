#pragma once

#include "core/scratch.hpp"

namespace ochre::test {

Path source_folder();

/// A new folder that goes when the test ends.
class Folder : public Scratch {
public:
    Path operator/(const Path& name) const { return path() / name; }
    Path write(const Path& name, std::string_view bytes) const;
    /// Makes a mod of one file, and gives its folder.
    Path write_mod(const std::string& id, std::string_view toml) const;
};

/// Empty if there is no such file.
std::string contents_of(const Path& path);

} // namespace ochre::test
