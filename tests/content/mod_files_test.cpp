#include "content/formats/tiled.hpp"
#include "content/formats/widgets.hpp"
#include "content/load.hpp"
#include "content/mod_folders.hpp"
#include "content/mod_zip.hpp"
#include "script/rulebook.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

#include <fmt/format.h>

namespace ochre::test {

namespace {

Content load(const std::vector<Path>& mods) {
    std::vector<Path> all{source_folder() / "mods/base"};
    all.insert(all.end(), mods.begin(), mods.end());
    return load_content(all);
}

const Item& stone(const Content& content) {
    return content[content.get<Item>("stone")];
}

std::string in_utf16(std::u16string_view text) {
    std::string bytes = "\xFF\xFE";
    for (const char16_t letter : text) {
        bytes += {static_cast<char>(letter & 255U), static_cast<char>(letter >> 8U)};
    }
    return bytes;
}

std::string map_with(std::string_view data, std::string_view objects = "") {
    return fmt::format(R"(<map width="2" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1"><tile id="0" type="plant.spruce"/><tile id="1" class="clear"/></tileset>
<layer width="2" height="2">{}</layer>
<objectgroup>{}</objectgroup></map>)",
                       data, objects);
}

constexpr std::string_view csv = "<data encoding='csv'>1,0,\n0,2</data>";

} // namespace

TEST_CASE("A mod from Notepad, with backups lying about, just works") {
    const Folder folder;
    folder.write("Mój mod/MOD.TOML", in_utf16(u"id = 'mine'\r\n"));
    folder.write("Mój mod/new things/Stones.TOML",
                 in_utf16(u"[item.stone]\r\n\tname = 'Galet usé'\r\nmass_kg = 2\r\n"));
    for (const std::string backup :
         {"Stones.toml~", "Stones - Copy.toml", ".#Stones.toml", "Stones.toml.bak"}) {
        folder.write("Mój mod/" + backup, "nonsense");
    }
    const Content content = load({folder / "Mój mod"});
    CHECK(stone(content).name == "Galet usé");
    CHECK(stone(content).mass_kg == 2);
}

TEST_CASE("Slips of the hand are each given their line, in one pass") {
    CHECK_THROWS_WITH(
        modded("[item.stone]\nmass_kg = 0,5\nname = “Rock”\nkeep = 1\nkeep = 2\nfloats = 3\n"),
        has("data.toml:2: ") && has("point") && has("data.toml:3: ") && has("straight quotes") &&
            has("data.toml:5: ") && has("once") && has("data.toml:6: "));
}

TEST_CASE("Dependencies in a circle are named") {
    const Folder folder;
    folder.write("a/mod.toml", "id = 'a'\ndepends = ['b']");
    folder.write("b/mod.toml", "id = 'b'\ndepends = ['a']");
    CHECK_THROWS_WITH(load({folder / "a", folder / "b"}), has("mod.toml:2: ") && has("circle"));
}

TEST_CASE("A mod beyond the limits is refused") {
    CHECK_THROWS_WITH(modded("a.b.c.d.e.f.g.h.i.j.k.l.m.n.o.p.q.r.s = 1"),
                      has("nested more than 16"));
    CHECK_THROWS_WITH(modded(std::string(20'000, 'a') + " = 1"), has("this line is over"));
    CHECK_THROWS_WITH(modded(std::string(5 * megabyte, '\n')), has("limit of 4 MB"));
}

TEST_CASE("No name or link in a mod leads out of its folder") {
    const Folder folder;
    const Path beside = folder.write("beside.toml", "item.stone.mass_kg = 2");
    CHECK_THROWS_WITH(modded("item.stone.icon = '../beside.png'"), has("leads out of the mod"));
    CHECK_THROWS_WITH(
        modded(fmt::format("item.stone.icon = '{}'", (folder / "beside.png").string())),
        has("leads out of the mod"));
    const Path mod = folder.write_mod("mine", "");
    std::filesystem::create_symlink(beside, mod / "link.toml");
    CHECK_THROWS_WITH(load({mod}), has("leads out of the mod"));
}

TEST_CASE("A packed mod installs, and one whose names lead outside leaves nothing behind") {
    const Folder folder;
    const Folder user;
    const ModFolders mod_folders(find_paths(user.path()));
    pack_mod(folder.write_mod("xx", "item.stone.mass_kg = 2"), folder / "good.zip");
    std::string bad = contents_of(folder / "good.zip");
    for (std::size_t at = bad.find("xx/data"); at != bad.npos; at = bad.find("xx/data")) {
        bad.replace(at, 2, "..");
    }
    CHECK_THROWS_WITH(mod_folders.install(folder.write("bad.zip", bad), check_mods),
                      has("leads out"));
    CHECK_THROWS_WITH(mod_folders.install(folder.write("cut.zip", bad.substr(0, 40)), check_mods),
                      has("cannot open it as a zip"));
    CHECK(mod_folders.folders({}).size() == 1);

    CHECK(mod_folders.install(folder / "good.zip", check_mods) == user / "mods/xx");
    CHECK(stone(load_content(mod_folders.folders({}))).mass_kg == 2);
}

TEST_CASE("A zip whose names have their accents taken apart, as on macOS, installs and loads") {
    const Folder folder;
    const Folder user;
    const ModFolders mod_folders(find_paths(user.path()));
    const Path mod = folder.write_mod("xx", "item.stone.icon = 'caf\u00e9.png'");
    folder.write(mod / "cafe\u0301.png", contents_of(source_folder() / "mods/base/sites/land.png"));
    pack_mod(mod, folder / "mac.zip");
    mod_folders.install(folder / "mac.zip", check_mods);
    CHECK(stone(load_content(mod_folders.folders({}))).icon.path.filename() == "cafe\u0301.png");
}

TEST_CASE("Installing a mod replaces a zip of it that was dropped among the mods") {
    const Folder folder;
    const Folder user;
    const ModFolders mod_folders(find_paths(user.path()));
    make_folder(user / "mods");
    pack_mod(folder.write_mod("xx", "item.stone.mass_kg = 2"), user / "mods/old.zip");
    pack_mod(folder.write_mod("xx", "item.stone.mass_kg = 3"), folder / "new.zip");
    mod_folders.install(folder / "new.zip", check_mods);
    CHECK(stone(load_content(mod_folders.folders({}))).mass_kg == 3);
    CHECK(std::filesystem::exists(user / "mods/.old.zip-replaced-1"));
}

TEST_CASE("A count under an item's new id replaces the one under its old id") {
    const Content content =
        modded("item.pebble.was = ['stone']\naction.make_stone_knife.inputs.pebble = 5");
    const std::vector<Stack>& inputs = content[content.get<Action>("make_stone_knife")].inputs;
    REQUIRE(inputs.size() == 1);
    CHECK(inputs.front().count == 5);
}

TEST_CASE("The order of the mods, and which are on, is kept") {
    const Folder user;
    const ModFolders mod_folders(find_paths(user.path()));
    write_atomically(mod_folders.make("a") / "a.toml", "item.stone.mass_kg = 1");
    write_atomically(mod_folders.make("b") / "b.toml", "item.stone.mass_kg = 2");
    CHECK(stone(load_content(mod_folders.folders({}))).mass_kg == 2);
    std::vector<ListedMod> mods = mod_folders.list();
    std::swap(mods[mods.size() - 1], mods[mods.size() - 2]);
    mod_folders.arrange(mods);
    CHECK(stone(load_content(mod_folders.folders({}))).mass_kg == 1);
    mods.back().on = false;
    mod_folders.arrange(mods);
    CHECK(stone(load_content(mod_folders.folders({}))).mass_kg == 2);
}

TEST_CASE("A Tiled layer reads the same in each encoding") {
    const Folder folder;
    const std::string data =
        GENERATE(as<std::string>(), std::string(csv),
                 "<data><tile gid='1'/><tile/><tile/><tile gid='2'/></data>",
                 "<data encoding='base64'>\n  AQAAAAAAAAAAAAAAAgAAAA==\n</data>",
                 "<data encoding='base64' compression='zlib'>eJxjZEAAJiAGAAAoAAQ=</data>",
                 "<data encoding='base64' compression='gzip'>"
                 "H4sIAAAAAAACA2NkQAAmIAYATxLa6BAAAAA=</data>");
    const SiteMap map = read_tiled(folder.write("a.tmx", map_with(data)));
    CHECK(map.tiles.size() == 2);
    CHECK(map.classes.at(map.tiles.at({0, 0})).id == "spruce");
    CHECK(map.classes.at(map.tiles.at({1, 1})).kind == "clear");
}

TEST_CASE("Tiled's templates, tile objects, offsets and hidden layers are followed") {
    const Folder folder;
    folder.write("deer.tx", "<template><object type='species.red_deer'><properties>"
                            "<property name='count' value='3'/></properties></object></template>");
    const SiteMap map =
        read_tiled(folder.write("a.tmx", map_with("<data encoding='csv'>0,0,0,0</data>", R"(
<object gid='1' x='16' y='32' width='16' height='16'/><object type='speces.hare' x='0' y='0'/>
</objectgroup><objectgroup offsetx='16'><object template='deer.tx' x='0' y='8'/>
</objectgroup><objectgroup visible='0'><object type='marker' x='0' y='0'/>)")));
    CHECK(map.classes.at(map.tiles.at({1, 1})).id == "spruce");
    REQUIRE(map.objects.size() == 1);
    CHECK(map.objects[0].count == 3);
    CHECK(map.objects[0].points.front() == Vec2{1, 0.5});
    REQUIRE(map.warnings.size() == 1);
    CHECK_THAT(map.warnings[0].second, has("speces.hare"));
}

TEST_CASE("A tile object lies as its tileset aligns it, even if its tile has no entry") {
    const Folder folder;
    std::string map =
        map_with("<data encoding='csv'>0,0,0,0</data>",
                 "<object gid='3' type='species.hare' x='16' y='16' width='16' height='16'/>");
    map.insert(map.find("firstgid"), "objectalignment='center' ");
    CHECK(read_tiled(folder.write("a.tmx", map)).objects.at(0).points.front() == Vec2{1, 1});
}

TEST_CASE("Mods add to one list, and one that undoes another is told so") {
    const Folder folder;
    const auto with = [&](const std::string& first, const std::string& second) {
        return load({folder.write_mod("a", "species.steppe_bison." + first),
                     folder.write_mod("b", "species.steppe_bison." + second)});
    };
    const Content both = with("carcass_tags.add = ['ivory']",
                              "carcass_tags = { add = ['antler'], remove = ['hide'] }");
    const std::vector<TagId>& tags = both[both.get<Species>("steppe_bison")].carcass_tags;
    CHECK(contains(tags, both.get<Tag>("ivory")));
    CHECK(contains(tags, both.get<Tag>("antler")));
    CHECK(contains(tags, both.get<Tag>("meat")));
    CHECK_FALSE(contains(tags, both.get<Tag>("hide")));
    CHECK(both.warnings.empty());
    CHECK_THAT(with("mass_kg = 700", "mass_kg = 800").warnings.at(0), has("undoes what 'a' sets"));
}

TEST_CASE("A dependency may be optional, or name a version") {
    const Folder folder;
    const Path herds = folder.write_mod("herds", "item.stone.mass_kg = 2");
    const Path mine = folder.write_mod("mine", "item.stone.mass_kg = 3");
    folder.write("herds/mod.toml", "id = 'herds'\nversion = '1.10'");
    folder.write("mine/mod.toml", "id = 'mine'\ndepends = ['? herds >= 1.9']");
    CHECK(stone(load({mine})).mass_kg == 3);
    CHECK(stone(load({mine, herds})).mass_kg == 3);
    folder.write("herds/mod.toml", "id = 'herds'\nversion = '1.8'");
    CHECK_THROWS_WITH(load({mine, herds}), has("1.8") && has("1.9"));
}

TEST_CASE("A yield that can't be had and a sound that can't be played are warned of") {
    const Folder folder;
    const Path mod = folder.write_mod("mine", "species.wolf.carcass_tags.add = ['ivory']");
    folder.write("mine/taplo.toml", "[formatting]\nalign_entries = true");
    CHECK_THAT(load({mod}).warnings.at(0), has("too small to yield any"));
    folder.write("mine/a.ogg", "no sound");
    CHECK_THAT(load({folder.write_mod("mine", "sound.a.file = 'a.ogg'")}).warnings.at(0),
               has("a.ogg"));
}

TEST_CASE("A site stands in the world, and its mistakes are given their line") {
    const Folder folder;
    const Path mod = folder.write_mod(
        "mine", "[site.camp]\nmap = 'Camp.tmx'\nahead_m = 40\n[scenario.flat]\nsites = ['camp']");
    folder.write("mine/camp.tmx", map_with(csv, "<object type='structure.cairn' x='32' y='16'/>"));
    const Content content = load({mod});
    Trial trial({content[content.get<Scenario>("flat")]}, content);
    CHECK(trial.world().place_of(trial.world().built.begin()->id) == Vec2{40, 8});
    trial.reload();
    CHECK(trial.world().land.plot(cell_of({44, -4}, plot_m)).feature->id == "spruce");

    folder.write("mine/camp.tmx", map_with(csv, "<object type='structure.cairm' x='0' y='0'/>"));
    CHECK_THROWS_WITH(load({mod}), has("camp.tmx:5: ") && has("did you mean 'cairn'"));
    folder.write("mine/camp.tmx", map_with("<data encoding='csv'>1</data>"));
    CHECK_THROWS_WITH(load({mod}), has("camp.tmx:3: ") && has("not 4"));
}

TEST_CASE("A mistake in a panel is given its line") {
    const Folder folder;
    CHECK_THROWS_WITH(read_widgets(folder.write("a.xml", "<panel>\n<lable text='x'/></panel>")),
                      has("a.xml:2: ") && has("did you mean 'label'"));
    CHECK_THROWS_WITH(read_widgets(folder.write("a.xml", "<panel>\n\n<button/></panel>")),
                      has("a.xml:3: ") && has("dialog"));
}

} // namespace ochre::test
