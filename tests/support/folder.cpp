#include "support/folder.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>

namespace ochre::test {

Path source_folder() {
    return OCHRE_SOURCE_DIR;
}

Folder::Folder() {
    std::string pattern = std::filesystem::temp_directory_path() / "ochre test XXXXXX";
    if (mkdtemp(pattern.data()) == nullptr) {
        throw std::runtime_error("cannot make a temporary folder");
    }
    path_ = pattern;
}

Folder::~Folder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

Path Folder::write(const Path& name, std::string_view bytes) const {
    Path file = path_ / name;
    make_folder(file.parent_path());
    std::ofstream(file, std::ios::binary) << bytes;
    return file;
}

Path Folder::write_mod(const std::string& id, std::string_view toml) const {
    write(Path(id) / "mod.toml", "id = \"" + id + "\"\ndepends = [\"base\"]\n");
    return write(Path(id) / "data.toml", toml).parent_path();
}

std::string contents_of(const Path& path) {
    std::ostringstream bytes;
    bytes << std::ifstream(path, std::ios::binary).rdbuf();
    return bytes.str();
}

} // namespace ochre::test
