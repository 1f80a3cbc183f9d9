#include "support/folder.hpp"

#include <fstream>
#include <sstream>

namespace ochre::test {

Path source_folder() {
    return OCHRE_SOURCE_DIR;
}

Path Folder::write(const Path& name, std::string_view bytes) const {
    Path file = path() / name;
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
