#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/process.hpp"

#include <map>
#include <set>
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
        {"system", 0}, {"core", 1},   {"content", 2}, {"world", 3}, {"sim", 4},
        {"save", 5},   {"script", 5}, {"game", 6},    {"soak", 7},  {"display", 8},
        {"input", 9},  {"render", 9}, {"audio", 9},   {"ui", 10},   {"app", 11}};
    return heights.at(layer);
}

/// The folders of sim/, from the bottom up. Those within one of them are held by the test of
/// cycles.
int height_in_sim(const Path& file) {
    static const Words layers{"state", "queries", "physics", "rules",  "actions",
                              "minds", "text",    "mods",    "checks", "door"};
    const Path inside = file.lexically_relative("sim");
    const auto layer = std::ranges::find(layers, inside.begin()->string());
    REQUIRE((layer != layers.end() || !inside.has_parent_path()));
    return static_cast<int>(layer - layers.begin());
}

Path path_of(const std::string& quoted) {
    return quoted.substr(1, quoted.size() - 2);
}

using Graph = std::map<Path, std::set<Path>>;

/// A way from `at` back to `first`, as text; empty if there is none.
std::string cycle_from(const Graph& uses, const Path& first, const Path& at, std::set<Path>& seen) {
    for (const Path& next : uses.contains(at) ? uses.at(at) : std::set<Path>()) {
        if (next == first) {
            return at.string() + " > " + first.string();
        }
        if (const std::string rest =
                seen.insert(next).second ? cycle_from(uses, first, next, seen) : "";
            !rest.empty()) {
            return at.string() + " > " + rest;
        }
    }
    return {};
}

} // namespace

TEST_CASE("A layer of the simulation includes only itself and those below it") {
    for (const auto& [file, layer, header] : includes()) {
        if (layer == "sim" && header.starts_with("\"sim/")) {
            INFO(file << " includes " << header);
            CHECK(height_in_sim(path_of(header)) <= height_in_sim(file));
        }
    }
}

TEST_CASE("No rule calls the chronicle") {
    for (const auto& [file, layer, header] : includes()) {
        if (header.starts_with("\"sim/rules/chronicle/")) {
            INFO(file << " includes " << header);
            CHECK((file.parent_path() == "sim" || file.parent_path() == "sim/rules/chronicle"));
        }
    }
}

TEST_CASE("No folder includes its way round to itself") {
    Graph uses;
    for (const auto& [file, layer, header] : includes()) {
        if (header.starts_with('"') && path_of(header).parent_path() != file.parent_path()) {
            uses[file.parent_path()].insert(path_of(header).parent_path());
        }
    }
    REQUIRE(uses.contains("sim/rules/harm"));
    for (const auto& entry : uses) {
        std::set<Path> seen;
        const std::string cycle = cycle_from(uses, entry.first, entry.first, seen);
        CAPTURE(cycle);
        CHECK(cycle.empty());
    }
}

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
        for (const char* library : {"<SFML", "<epoxy", "<GL", "<imgui", "<X11", "<AL", "<SDL"}) {
            INFO(file << " includes " << header);
            CHECK((height_of(layer) > height_of("soak") || !header.starts_with(library)));
        }
    }
}

TEST_CASE("Only system and display know the operating system and its devices") {
    const std::map<std::string, Words> keepers{
        {"system/",
         {"<unistd", "<fcntl", "<sys/", "<csignal", "<signal", "<iconv", "<pthread", "<dirent",
          "<poll"}},
        {"display/x11/", {"<X11"}},
        {"display/surface.cpp", {"<SFML"}},
        {"display/", {"<SDL", "<fontconfig", "<xkbcommon"}}};
    for (const auto& [file, layer, header] : includes()) {
        for (const auto& [keeper, libraries] : keepers) {
            for (const std::string& library : libraries) {
                INFO(file << " includes " << header);
                CHECK((!header.starts_with(library) || file.string().starts_with(keeper)));
            }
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
