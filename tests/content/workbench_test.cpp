#include "content/importing.hpp"
#include "content/load.hpp"
#include "content/workbench.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

namespace ochre::test {

namespace {

struct Bench {
    explicit Bench(std::string_view toml = "")
        : own(folder.write_mod("mine", toml)), bench({source_folder() / "mods/base", own}, own) {}

    const Species& species(std::string_view id) const {
        return (*bench.content())[bench.content()->get<Species>(id)];
    }

    Folder folder;
    Path own;
    Workbench bench;
};

const EntryName wolf{"species", "wolf"};
const EntryName warg{"species", "warg"};

} // namespace

TEST_CASE("An edit is a small patch in the modder's own mod, and can be undone and redone") {
    Bench one;
    one.bench.set(wolf, {"mass_kg"}, number_node(7));
    one.bench.set(wolf, {"mass_kg"}, number_node(70));
    one.bench.refresh();
    CHECK(one.species("wolf").mass_kg == 70);
    CHECK(one.bench.merged().mod_at(one.bench.table(wolf)->find("mass_kg")->place)->stamp.id ==
          "mine");
    CHECK(one.bench.merged().mod_at(one.bench.table(wolf)->find("name")->place)->stamp.id ==
          "base");
    CHECK_FALSE(std::filesystem::exists(one.own / "species.toml"));

    one.bench.undo();
    CHECK(one.species("wolf").mass_kg == base()[base().get<Species>("wolf")].mass_kg);
    CHECK_FALSE(one.bench.drafts().is_unsaved());
    one.bench.redo();
    one.bench.save();
    CHECK(contents_of(one.own / "species.toml") == "[species.wolf]\nmass_kg = 70\n");
}

TEST_CASE("A bad edit is a problem, and leaves the last good content") {
    Bench one;
    one.bench.add(warg, "wolf");
    one.bench.set(warg, {"mass_kg"}, number_node(-1));
    one.bench.refresh();
    CHECK_THAT(one.bench.problems().at(0), has("species.toml:4: mass_kg is -1"));
    CHECK(one.species("warg").name == "Warg");
    CHECK_THROWS_WITH(one.bench.add(wolf), has("already"));
    CHECK_THROWS_WITH(one.bench.add({"species", "../x"}), has("won't do"));
    CHECK_THROWS_WITH(Workbench({source_folder() / "mods/base"}, {}).add(warg),
                      has("a mod of your own"));
}

TEST_CASE("Renaming mends references, and the old id goes on working") {
    Bench one(
        "[item.bead]  # mine\nname = 'Bead'\n[item.big_bead]\nlike = 'bead'\nspoils_to = 'bead'\n"
        "[action.make_bead]\nlike = 'make_stone_knife'\noutputs = { bead = 1 }\n");
    CHECK(one.bench.used_by({"item", "bead"}) ==
          std::vector<EntryName>{{"action", "make_bead"}, {"item", "big_bead"}});
    one.bench.rename({"item", "bead"}, "pearl");
    one.bench.rename(wolf, "warg");
    one.bench.save();
    CHECK(one.bench.problems().empty());
    CHECK(contents_of(one.own / "data.toml") ==
          "[item.pearl]  # mine\nname = 'Bead'\nwas = [\"bead\"]\n[item.big_bead]\nlike = "
          "\"pearl\"\nspoils_to = \"pearl\"\n"
          "[action.make_bead]\nlike = 'make_stone_knife'\noutputs = { pearl = 1 }\n");
    CHECK(one.species("wolf").id == "warg");
    CHECK_THROWS_WITH(one.bench.rename({"species", "red_deer"}, "wolf"), has("old id of 'warg'"));
}

TEST_CASE("Removing takes out one's own entry, and marks another mod's") {
    Bench one("[species.warg]\nlike = 'wolf'\n");
    one.bench.remove(warg);
    one.bench.remove({"help", "time"});
    one.bench.save();
    CHECK(contents_of(one.own / "data.toml").empty());
    CHECK(contents_of(one.own / "help.toml") == "[help.time]\nremove = true\n");
    CHECK_FALSE(one.bench.content()->find<HelpPage>("time"));
}

TEST_CASE("Saving keeps a file's line endings, and what a text editor wrote meanwhile") {
    Bench one("[species.wolf]\r\nhealth = 5 # frail\r\n");
    one.bench.set(wolf, {"health"}, number_node(6));
    one.folder.write("mine/data.toml", "[species.wolf]\r\nhealth = 9\r\n");
    CHECK(contents_of(one.bench.save().at(0)) == "[species.wolf]\r\nhealth = 9\r\n");
    CHECK(contents_of(one.own / "data.toml") == "[species.wolf]\r\nhealth = 6 # frail\r\n");

    one.folder.write("mine/data.toml", "[species.wolf]\nhealth = 11\n");
    one.bench.refresh();
    CHECK(one.species("wolf").health == 11);
}

TEST_CASE("An imported model brings its own files, and overwrites none") {
    const Folder folder;
    const auto naming = [&](const std::string& uri) {
        return folder.write("work/elk.gltf", R"({"asset": {"version": "2.0"},
            "buffers": [{"byteLength": 5, "uri": ")" +
                                                 uri + "\"}]}");
    };
    const Path model = naming("elk%20data.bin");
    folder.write("work/elk data.bin", "bytes");
    make_folder(folder / "mod");
    CHECK(import_file(model, folder / "mod") == "files/mod/elk.gltf");
    CHECK(import_file(model, folder / "mod") == "files/mod/2/elk.gltf");
    CHECK(contents_of(folder / "mod/files/mod/2/elk data.bin") == "bytes");
    folder.write("far.bin", "bytes");
    CHECK_THROWS_WITH(import_file(naming("../far.bin"), folder / "mod"), has("far.bin"));
}

} // namespace ochre::test
