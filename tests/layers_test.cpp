#include "support/catch.hpp"
#include "support/folder.hpp"

#include <map>
#include <sstream>

namespace ochre::test {
namespace {

struct Include {
    Path file;
    std::string layer;
    /// With its quotes or angle brackets.
    std::string header;
};

std::vector<Include> includes() {
    const Path source = source_folder() / "src";
    std::vector<Include> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(source)) {
        const Path file = entry.path().lexically_relative(source);
        std::istringstream lines(entry.is_regular_file() ? contents_of(entry.path()) : "");
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with("#include ")) {
                found.push_back({file, *file.begin(), line.substr(9)});
            }
        }
    }
    return found;
}

int height_of(const std::string& layer) {
    static const std::map<std::string, int> heights{
        {"core", 0},   {"content", 1}, {"world", 2}, {"sim", 3},   {"save", 4},
        {"script", 4}, {"game", 5},    {"soak", 6},  {"input", 7}, {"render", 7},
        {"audio", 7},  {"ui", 8},      {"app", 9}};
    return heights.at(layer);
}

} // namespace

TEST_CASE("A layer includes only itself and the layers below it") {
    for (const auto& [file, layer, header] : includes()) {
        if (header.starts_with('"')) {
            const std::string other = header.substr(1, header.find('/') - 1);
            INFO(file << " includes " << header);
            CHECK((other == layer || height_of(other) < height_of(layer)));
        }
    }
}

TEST_CASE("Nothing from the soak down knows of windows") {
    for (const auto& [file, layer, header] : includes()) {
        for (const char* library : {"<SFML", "<epoxy", "<GL", "<imgui", "<X11", "<AL"}) {
            INFO(file << " includes " << header);
            CHECK((height_of(layer) > height_of("soak") || !header.starts_with(library)));
        }
    }
}

TEST_CASE("The simulation and the land use nothing that differs between machines") {
    for (const char* layer : {"src/sim", "src/world"}) {
        for (const auto& entry :
             std::filesystem::recursive_directory_iterator(source_folder() / layer)) {
            const std::string code = entry.is_regular_file() ? contents_of(entry.path()) : "";
            for (const char* word :
                 {"<random>", "<chrono>", "unordered_", "std::sin", "std::cos", "std::tan",
                  "std::atan", "std::exp(", "std::log(", "std::pow", "std::hypot"}) {
                INFO(entry.path() << " uses " << word);
                CHECK(code.find(word) == std::string::npos);
            }
        }
    }
}

} // namespace ochre::test
