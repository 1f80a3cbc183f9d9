#include "content/formats/assets.hpp"

#include "core/text.hpp"
#include <algorithm>
#include <memory>
#include <utf8proc.h>

namespace ochre {
namespace {

namespace fs = std::filesystem;

/// Windows ignores case, macOS takes accents apart, and tinygltf reads a + as a space.
std::string folded(std::string name) {
    std::ranges::replace(name, '+', ' ');
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> plain(
        utf8proc_NFKC_Casefold(reinterpret_cast<const utf8proc_uint8_t*>(name.c_str())), std::free);
    return plain ? reinterpret_cast<const char*>(plain.get()) : name;
}

std::optional<Path> child_named(const Path& folder, const std::string& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) {
        return folder / name;
    }
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        if (folded(entry->path().filename().string()) == folded(name)) {
            return entry->path();
        }
    }
    return std::nullopt;
}

std::optional<Path> file_within(const Path& bounds, const Path& start, std::string name) {
    std::ranges::replace(name, '\\', '/');
    std::optional<Path> path = start;
    for (const std::string& step : split(name, '/')) {
        path = path ? child_named(*path, step) : path;
    }
    std::error_code ignored;
    return path && fs::is_regular_file(*path, ignored) && lies_in(*path, bounds) ? path
                                                                                 : std::nullopt;
}

} // namespace

std::optional<Path> manifest_in(const Path& folder) {
    return child_named(folder, "mod.toml");
}

bool lies_in(const Path& path, const Path& folder) {
    std::error_code ignored;
    const Path way = fs::relative(path, folder, ignored);
    return !way.empty() && *way.begin() != "..";
}

bool leads_outside(std::string name) {
    std::ranges::replace(name, '\\', '/');
    const std::vector<std::string> steps = split(name, '/');
    return name.starts_with('/') || name.find(':') == 1 || std::ranges::count(steps, "..") > 0;
}

std::optional<Path> find_asset(const std::vector<Path>& folders, const std::string& name) {
    for (const Path& folder : folders) {
        if (auto found = file_within(folder, folder, name)) {
            return found;
        }
    }
    return std::nullopt;
}

std::optional<Path> file_beside(const Path& file, const std::string& name) {
    Path mod = fs::absolute(file).parent_path();
    while (!manifest_in(mod) && mod.has_relative_path()) {
        mod = mod.parent_path();
    }
    return file_within(manifest_in(mod) ? mod : file.parent_path(), file.parent_path(), name);
}

} // namespace ochre
