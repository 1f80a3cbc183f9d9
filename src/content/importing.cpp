#include "content/importing.hpp"

#include "content/formats/assets.hpp"
#include "core/error.hpp"
#include "core/text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ochre {
namespace {

constexpr std::uintmax_t largest_import = 128 * megabyte;

std::string unescaped(std::string_view uri) {
    std::string name;
    for (std::size_t i = 0; i < uri.size(); ++i) {
        const bool escape = uri[i] == '%' && i + 2 < uri.size();
        name += escape ? static_cast<char>(
                             std::strtol(std::string(uri.substr(i + 1, 2)).c_str(), nullptr, 16))
                       : uri[i];
        i += escape ? 2 : 0;
    }
    return name;
}

std::vector<std::string> companions_of(const Path& file) {
    std::vector<std::string> names;
    if (lower_case(file.extension().string()) != ".gltf") {
        return names;
    }
    auto json = nlohmann::json::parse(read_text(file, largest_import), nullptr, false);
    for (const char* list : {"buffers", "images"}) {
        for (const auto& entry : json.is_object() ? json[list] : nlohmann::json()) {
            const bool named =
                entry.is_object() && entry.contains("uri") && entry["uri"].is_string();
            if (const std::string uri = named ? entry["uri"].get<std::string>() : "data:";
                !uri.starts_with("data:")) {
                names.push_back(unescaped(uri));
            }
        }
    }
    return names;
}

} // namespace

std::string import_file(const Path& file, const Path& mod) {
    if (lies_in(file, mod)) {
        return std::filesystem::relative(file, mod).string();
    }
    std::map<Path, std::string> copies{{file.filename(), read_bytes(file, largest_import)}};
    for (const std::string& name : companions_of(file)) {
        if (leads_outside(name)) {
            throw Error(fmt::format("{}: '{}' lies outside its folder; export it as .glb",
                                    file.string(), name));
        }
        copies[name] = read_bytes(file.parent_path() / name, largest_import);
    }
    std::error_code ignored;
    const auto clashes = [&](const Path& folder) {
        return std::ranges::any_of(copies, [&](const auto& copy) {
            return std::filesystem::exists(mod / folder / copy.first, ignored);
        });
    };
    // Mods share one space of file names, so each imports under its own.
    const Path own = "files" / mod.filename();
    Path folder = own;
    for (int number = 2; clashes(folder); ++number) {
        folder = own / std::to_string(number);
    }
    for (const auto& [name, bytes] : copies) {
        make_folder((mod / folder / name).parent_path());
        write_atomically(mod / folder / name, bytes);
    }
    return (folder / file.filename()).string();
}

} // namespace ochre
