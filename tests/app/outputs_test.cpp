/// No output takes the place of something else, and none is lost because another is.
#include "support/catch.hpp"
#include "support/process.hpp"

namespace ochre::test {
namespace {

/// A folder with a file of each kind that a command reads.
struct Files {
    Files() {
        folder.write_mod("mine", "item.bead.name = 'Bead'");
        folder.write("settings.ini", "; Mine");
        REQUIRE(soak({"--scenario", "flat", "--save", "@t.ochre", "--record", "@r.ochrec", "--json",
                      "@a.json"})
                    .status == 0);
        std::filesystem::create_symlink(folder / "t.ochre", folder / "link.html");
    }

    /// A word that starts with @ is a file in the folder.
    Result run(Words words) const {
        for (std::string& word : words) {
            word = word.starts_with('@') ? (folder / word.substr(1)).string() : word;
        }
        return run_ochre(folder, words);
    }

    Result soak(Words words) const {
        words.insert(words.begin(), {"soak", "--hours", "1"});
        return run(words);
    }

    Folder folder;
};

} // namespace

TEST_CASE("No output replaces a save, a recording or an input with another kind of file") {
    const Files files;
    const Words soak{"soak", "--hours", "1"};
    const auto soak_with = [&](Words words) {
        words.insert(words.begin(), soak.begin(), soak.end());
        return words;
    };
    // The last word of each is the file at risk.
    for (const Words& words :
         {soak_with({"--load", "@t.ochre", "--record", "@t.ochre"}),
          soak_with({"--load", "@t.ochre", "--json", "@t.ochre"}),
          soak_with({"--html", "@link.html"}), soak_with({"--save", "@r.ochrec"}),
          soak_with({"--json", "@r.ochrec"}), soak_with({"--json", "@settings.ini"}),
          soak_with({"--mod", "@mine", "--save", "@mine/mod.toml"}),
          Words{"save", "chronicle", "@t.ochre", "--out", "@t.ochre"},
          Words{"report", "merge", "@a.json", "--html", "@a.json"},
          Words{"report", "compare", "@a.json", "@a.json", "--json", "@a.json"},
          Words{"validate", "--json", "@t.ochre"}, Words{"bench", "--json", "@r.ochrec"},
          Words{"mod", "pack", "@mine", "--out", "@t.ochre"},
          Words{"mod", "pack", "@mine", "--out", "@mine/mod.toml"}}) {
        const Path file = files.folder / words.back().substr(1);
        const std::string before = contents_of(file);
        const Result result = files.run(words);
        INFO(Catch::Detail::stringify(words));
        CHECK(result.status == 1);
        CHECK_THAT(result.errors, has(file.string() + ": cannot write") && has("would be lost"));
        CHECK((!before.empty() && contents_of(file) == before));
    }
    CHECK_THAT(files.soak({"--save", "@new", "--json", "@./new"}).errors, has("two outputs"));
}

TEST_CASE("A file may be replaced by another of its own kind") {
    const Files files;
    CHECK(files
              .soak({"--load", "@t.ochre", "--save", "@t.ochre", "--record", "@r.ochrec", "--json",
                     "@a.json"})
              .status == 0);
    CHECK_THAT(files.run({"save", "info", "@t.ochre"}).output, has("14:00"));
    CHECK(files.run({"report", "merge", "@a.json", "--json", "@a.json"}).status == 0);
}

TEST_CASE("Timing a save leaves it as it was") {
    const Files files;
    const std::string before = contents_of(files.folder / "t.ochre");
    const Result result = files.run({"bench", "--load", "@t.ochre", "--json", "-"});
    CHECK(result.status == 0);
    CHECK_THAT(result.output, has("aged_save_ms") && !has("new_game_ms"));
    CHECK(files.run({"bench", "--load", "@t.ochre", "--json", "@t.ochre"}).status == 1);
    CHECK(contents_of(files.folder / "t.ochre") == before);
}

TEST_CASE("An output that fails is named, and the others are still written") {
    const Files files;
    const Words options{"--save", "--record", "--json", "--html"};
    for (const std::string& failing : options) {
        Words words{"--scenario", "flat"};
        for (const std::string& option : options) {
            words.insert(words.end(),
                         {option, option == failing
                                      ? "/dev/full"
                                      : std::string("@").append(failing).append(option)});
        }
        const Result result = files.soak(words);
        INFO(failing);
        CHECK(result.status == 1);
        CHECK_THAT(result.errors, has("/dev/full: cannot write: No space"));
        for (const std::string& option : options) {
            CHECK(contents_of(files.folder / (failing + option)).empty() == (option == failing));
        }
    }
}

TEST_CASE(
    "If the earlier save can't be kept, the message starts with the file that was asked for") {
    const Files files;
    make_folder(files.folder / "t.previous.ochre");
    const Result result = files.soak({"--load", "@t.ochre", "--save", "@t.ochre"});
    CHECK(result.status == 1);
    CHECK_THAT(result.errors, has((files.folder / "t.ochre").string() + ": cannot write"));
}

} // namespace ochre::test
