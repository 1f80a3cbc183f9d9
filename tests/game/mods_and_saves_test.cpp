#include "save/save_file.hpp"
#include "sim/queries/inventory.hpp"
#include "support/process.hpp"
#include "support/scripted.hpp"

#include <nlohmann/json.hpp>

namespace ochre::test {

namespace {

const Path shipped = source_folder() / "mods/base";

constexpr std::string_view additions = "[species.warg]\nlike = 'hare'\n[item.bead]\nname = "
                                       "'Bead'\n[structure.shrine]\nlike = 'cairn'\n";

std::string saved_with_additions(const Content& content) {
    Trial trial(flat_in(content), content);
    trial.give("bead", 3);
    trial.spawn<Species>("warg", {-60, 0, 0});
    trial.spawn<Structure>("shrine", {5, 0, 0});
    return encode_save(content, trial.world(), "Band");
}

int beads_of(const World& world, std::string_view id) {
    return count_of(world.people[player_of(world)].carried, world.content.get<Item>(id));
}

} // namespace

TEST_CASE("What a missing mod added is kept aside, and returns with it") {
    const Content full = modded(additions);
    const std::string bytes = saved_with_additions(full);
    std::set<EntryName> missing;
    try {
        decode_save(base(), bytes);
    } catch (const MissingContent& error) {
        CHECK_THAT(error.what(), has("item.bead") && has("species.warg") && has("'extra'"));
        missing = error.entries();
    }
    REQUIRE(missing.size() == 3);

    const Content lean = load_with_rules({shipped}, missing);
    Simulation without(lean, decode_save(lean, bytes).state);
    CHECK(without.view().animals.size() + without.view().built.size() == 0);
    without.run_until(without.now() + one_minute);

    const Simulation back(full, decode_save(full, encode_save(lean, without.view(), "Band")).state);
    CHECK(back.view().species_of(back.view().animals.begin()->id).id == "warg");
    CHECK(back.view().place_of(back.view().built.begin()->id) == Vec2{5, 0});
    CHECK(beads_of(back.view(), "bead") == 3);
}

TEST_CASE("A save loads after its mod has been updated, and has renamed an id") {
    const std::string bytes = saved_with_additions(modded(additions));
    const Content later =
        modded("[species.warg]\nlike = 'wolf'\n[item.aaa]\nname = 'New'\n[item.pearl]\nname = "
               "'Pearl'\nwas = 'bead'\n[structure.shrine]\nlike = 'cache'\n");
    const Simulation loaded(later, decode_save(later, bytes).state);
    CHECK(beads_of(loaded.view(), "pearl") == 3);
    CHECK(loaded.view().stores.size() == 1);
}

TEST_CASE("Each example mod is off, passes its check and soaks exactly") {
    const std::string id = GENERATE("dire_wolf", "spirits", "old_camp", "first_farmers");
    const Folder user;
    const Path mod = source_folder() / "mods/examples" / id;
    CHECK_THAT(run_ochre(user, {"mod", "list"}).output, has("off " + id));
    const Result check = run_ochre(user, {"mod", "check", "--strict", mod});
    INFO(check.errors);
    CHECK(check.status == 0);
    const auto soak = [&](const std::string& reload) {
        const Result result = run_ochre(
            user, {"soak", "--mod", mod, "--days", "3", "--reload-every", reload, "--json", "-"});
        REQUIRE(result.status == 0);
        const auto report = nlohmann::json::parse(result.output);
        CHECK(report["band"]["survived"] == true);
        CHECK(report["events"]["rule_failed"] == 0);
        return report["hash"].get<std::string>();
    };
    CHECK(soak("100000000") == soak("200003"));
}

TEST_CASE("First farmers sow, weed, reap and milk on autopilot, and stay by their fields") {
    const Folder user;
    const Result result =
        run_ochre(user, {"soak", "--mod", source_folder() / "mods/examples/first_farmers",
                         "--scenario", "first_farmers", "--days", "130", "--json", "-"});
    REQUIRE(result.status == 0);
    const auto report = nlohmann::json::parse(result.output);
    CHECK(report["band"]["survived"] == true);
    CHECK(report["band"]["moves"] == 0);
    for (const char* action : {"till", "sow", "weed", "reap_emmer", "put_in_fold", "milk"}) {
        INFO(action);
        CHECK(report["actions"].value(action, 0) > 0);
    }
}

TEST_CASE("In the Lua example an offering wins favour, which the dialog spends") {
    const Content content = load_with_rules({shipped, source_folder() / "mods/examples/spirits"});
    Trial trial(flat_in(content), content);
    const auto favour = [&] {
        return std::stoi(trial.world().rules->values(content.get<Panel>("favour")).at("favour"));
    };
    const EntityId fire = trial.spawn<Structure>("campfire", {1.5, 0, 0});
    trial.give("berries", 4);
    trial.finish("make_offering", fire);
    CHECK(trial.events<event::DialogOpened>(trial.me()).size() == 1);
    CHECK(favour() >= 20);
    CHECK(trial.start("make_offering", fire).why == Why::by_rule);
    trial.apply(command::Signal{content.get<Panel>("boon"), "guide"});
    CHECK(favour() <= 10);
    CHECK(trial.world().animals.size() == 1);
}

TEST_CASE("A new mod is listed, packed and installed elsewhere from the command line") {
    const Folder user;
    const Folder other;
    CHECK(run_ochre(user, {"mod", "new", "mine"}).status == 0);
    CHECK_THAT(run_ochre(user, {"mod", "new", "mine"}).errors, has("already"));
    user.write("mods/mine/a.toml", "item.stone.mass_kg = -1");
    CHECK_THAT(run_ochre(user, {"mod", "pack", user / "mods/mine", "--out", user / "a.zip"}).errors,
               has("a.toml:1: "));
    user.write("mods/mine/a.toml", "item.stone.mass_kg = 1");
    CHECK(run_ochre(user, {"mod", "pack", user / "mods/mine", "--out", user / "a.zip"}).status ==
          0);
    CHECK(run_ochre(other, {"mod", "install", user / "a.zip"}).status == 0);
    CHECK_THAT(run_ochre(other, {"mod", "list"}).output, has("on  mine"));
}

TEST_CASE("The pseudo-language leaves no line in Latin letters, and keeps the blanks") {
    const Folder user;
    REQUIRE(run_ochre(user, {"mod", "new", "pseudo", "--pseudo"}).status == 0);
    const Content content = load_with_rules({shipped, user / "mods/pseudo"});
    CHECK(content.text("death.go_on", {{"name", "Oru"}}) == "Го он ас Oru");
    CHECK(content.text("button.left_mouse") == "Лефт моусе");
    CHECK_THAT(contents_of(user / "mods/pseudo/text.toml"), has("Хорсе пеопле"));
    const auto check = [](const std::string& line) {
        bool in_blank = false;
        INFO(line);
        CHECK(std::ranges::none_of(line, [&](char letter) {
            in_blank = letter == '{' || (in_blank && letter != '}');
            return !in_blank && letter >= 'a' && letter <= 'z';
        }));
    };
    const auto check_all = [&](const auto& catalog) {
        for (const auto& entry : catalog) {
            if constexpr (requires { entry.name; } &&
                          !std::is_same_v<decltype(entry), const RealFigure&>) {
                check(entry.name);
            }
            if constexpr (requires { entry.help; }) {
                check(entry.help);
            }
        }
    };
    std::apply([&](const auto&... each) { (check_all(each), ...); }, content.catalogs);
    for (const TextGroup& group : content.all<TextGroup>()) {
        for (const auto& line : group.lines) {
            check(line.second);
        }
    }
}

TEST_CASE("The reference pages are those that the schemas and the bindings give") {
    const Folder user;
    const Result result = run_ochre(user, {"mod", "reference", user / "pages"});
    INFO(result.errors << "To bring them up to date: ochre mod reference docs/reference");
    for (const char* name : {"keys.md", "lua.md", "data.schema.json", "mod.schema.json"}) {
        const std::string page = contents_of(user / "pages" / name);
        CHECK((!page.empty() && page == contents_of(source_folder() / "docs/reference" / name)));
    }
}

} // namespace ochre::test
