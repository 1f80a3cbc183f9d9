#include "content/load.hpp"
#include "core/text.hpp"
#include "sim/text/explanations.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

#include <regex>

namespace ochre::test {
namespace {

const Item& item(const Content& content, std::string_view id) {
    return content[content.get<Item>(id)];
}

} // namespace

TEST_CASE("A mod patches only the keys that it names") {
    const Content content = modded("[item.stone_knife]\nmass_kg = 3\nblow.reach_m = 2\n");
    CHECK(item(content, "stone_knife").mass_kg == 3);
    CHECK(item(content, "stone_knife").blow.reach_m == 2);
    CHECK(item(content, "stone_knife").blow.damage == item(base(), "stone_knife").blow.damage);
    CHECK(item(content, "stone_knife").name == "Stone knife");
}

TEST_CASE("Keys that could do no good together are refused, with what to write instead") {
    CHECK_THROWS_WITH(modded("[happening.drought.answer.ration]\ndoes = 'take_up'"),
                      has("'move_away'"));
    CHECK_THROWS_WITH(modded("[balance.world.fortune]\nquiet_days = 400"), has("must lie between"));
}

TEST_CASE("What to look for begins with what is found in the player's own biome") {
    for (const Plant& plant : base().all<Plant>()) {
        for (const BiomeId biome : plant.biomes) {
            CHECK_THAT(whereabouts(base(), plant, biome),
                       has("(" + lower_case(base()[biome].name)));
        }
    }
}

TEST_CASE("An entry starts from the one that it is like, patches and all") {
    const Content content = modded("[item.stone_knife]\nmass_kg = 0.3\n"
                                   "[item.obsidian_knife]\nlike = 'stone_knife'\nname = 'Glass'\n");
    CHECK(item(content, "obsidian_knife").mass_kg == 0.3);
    CHECK(item(content, "obsidian_knife").name == "Glass");
}

TEST_CASE("A mistake in a mod is given with its file, line and cure") {
    const auto [toml, place, cure] = GENERATE(table<std::string, std::string, std::string>({
        {"[item.stone]\nmas_kg = 1", "data.toml:2: ", "did you mean 'mass_kg'"},
        {"[item.stone]\n\nmass_kg = -1", "data.toml:3: ", "0.001"},
        {"[item.stone]\nmass_kg = 'heavy'", "data.toml:2: ", "number"},
        {"[item.stone]\nmass_kg = nan", "data.toml:2: ", "0.001"},
        {"[itme.stone]\nmass_kg = 1", "data.toml:1: ", "did you mean 'item'"},
        {"[item.x]\nmass_kg = 1", "data.toml:1: ", "name"},
        {"[item.x]\nlike = 'ston'", "data.toml:2: ", "did you mean 'stone'"},
        {"[item.x]\nlike = 'y'\n[item.y]\nlike = 'x'", "data.toml:4: ", "circle"},
        {"[species.wolf]\nbiomes = ['tiaga']", "data.toml:2: ", "did you mean 'taiga'"},
        {"[species.wolf]\nhabits = ['stalk']", "data.toml:2: ", "did you mean 'stalks'"},
        {"[action.sleep]\non = 'carcass'", "data.toml:", "tag"},
        {"[item.stone]\nmass_kg = 0,5", "data.toml:2: ", "point"},
        {"[craft.rafts]\nafter = ['rafts']", "data.toml:2: ", "comes after itself"},
        {"[craft.zed]\nname = 'Z'\nactions = ['carve_hook']", "data.toml:3: ", "list it in one"},
    }));
    CHECK_THROWS_WITH(modded(toml), has(place) && has(cure));
}

TEST_CASE("What is about a removed entry goes with it, and the rest stays") {
    const Content content = modded("[plenty.reindeer_crossing]\nremove = true\n");
    const auto finds_ground = [](const Goal& goal) { return goal.aim == Aim::find_ground; };
    CHECK(std::ranges::count_if(content.all<Goal>(), finds_ground) ==
          std::ranges::count_if(base().all<Goal>(), finds_ground) - 1);
    CHECK(content.all<Plenty>().entries.size() == base().all<Plenty>().entries.size() - 1);
}

TEST_CASE("All of a mod's mistakes are given in one pass") {
    CHECK_THROWS_WITH(modded("[item.stone]\nmas_kg = 1\n[species.wolf]\nhealth = 0\n"),
                      has("data.toml:2: ") && has("data.toml:4: "));
}

TEST_CASE("A mod loads after those that it depends on, which must be there") {
    const Folder folder;
    const Path first = folder.write_mod("first", "item.stone.mass_kg = 1");
    const Path second = folder.write_mod("second", "item.stone.mass_kg = 2");
    folder.write("second/mod.toml", "id = 'second'\ndepends = ['first']");
    const Path shipped = source_folder() / "mods/base";
    CHECK(item(load_content({shipped, second, first}), "stone").mass_kg == 2);
    CHECK_THROWS_WITH(load_content({shipped, second}), has("mod.toml:2: ") && has("'first'"));
}

TEST_CASE("A mod saved on Windows just works") {
    const Content content = modded("\xEF\xBB\xBF[item.stone]\r\n\tname = \"Галька\"\r\n");
    CHECK(item(content, "stone").name == "Галька");
}

TEST_CASE("What fills a blank stays plain text") {
    CHECK(base().text("death.go_on", {{"name", "{name} %s {"}}) == "Go on as {name} %s {");
}

TEST_CASE("Every line that the code asks for is in the string table") {
    const std::regex key("\"(([a-z_]+)\\.[a-z_]+)\"");
    int asked = 0;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(source_folder() / "src/ui")) {
        const std::string code = entry.is_regular_file() ? contents_of(entry.path()) : "";
        for (std::sregex_iterator found(code.begin(), code.end(), key), end; found != end;
             ++found) {
            if (base().all<TextGroup>().find(found->str(2))) {
                CHECK(base().text(found->str(1)) != found->str(1));
                ++asked;
            }
        }
    }
    CHECK(asked > 50);
    for (const Why why : all_of<Why>()) {
        CHECK((why == Why::none || !explain(base(), {why}).starts_with("refusal.")));
    }
}

} // namespace ochre::test
