/// What mods make mechanics with.
#include "script/script.hpp"
#include "sim/checks/invariants.hpp"
#include "support/scripted.hpp"

#include <sstream>

namespace ochre::test {
namespace {

/// Runs the script on the test range, which must end sound and the same after a reload.
void play(const Content& content, const std::string& lua) {
    Trial trial(flat_in(content), content);
    std::ostringstream printed;
    CHECK_NOTHROW(run_script(trial.simulation,
                             contents_of(source_folder() / "tests/scenarios/support.lua") + lua,
                             "mechanic", printed));
    CHECK(trial.events<event::RuleFailed>(trial.me()).empty());
    CHECK(find_violations(content, trial.state(), &trial.world().land.terrain()).empty());
    const std::string hash = trial.simulation.hash();
    trial.reload();
    CHECK(trial.simulation.hash() == hash);
}

Content first_farmers() {
    return load_with_rules(
        {source_folder() / "mods/base", source_folder() / "mods/examples/first_farmers"});
}

} // namespace

TEST_CASE("Scripts hurt, sicken, plant and record, and are told when they can't") {
    play(base(), R"(
        me:hurt(10, "burns")
        assert(me.health < 95)
        local tent = game.spawn("structure.windbreak", { x = -9, z = 0 })
        tent:hurt(40)
        assert(math.abs(tent.soundness - 0.6) < 0.01)
        tent:hurt(70)
        assert(tent.kind == nil)
        game.annal("It rained frogs.")
        assert(game.chronicle()[#game.chronicle()].text:find("frogs"))
        assert(not me:start("gather_wood", { x = -4, z = 4 }))
        game.plant("plant.oak", { x = -4, z = 4 })
        assert(me:start("gather_wood", { x = -4, z = 4 }))
        assert(not pcall(game.plant, "plant.oak", { x = 300, z = 0 }))
        assert(not pcall(me.set_master, me, me))
        assert(not pcall(me.fall_ill, me, "no_such_thing"))
        assert(game.entry("item", "stone").mass_kg > 0))");
}

TEST_CASE("A script finds things of one kind, nearest first") {
    play(base(), R"(
        local far = game.spawn("structure.windbreak", { x = -30, z = 0 })
        local close = game.spawn("structure.windbreak", { x = -9, z = 0 })
        game.spawn("item.stone", { x = -2, z = 0 })
        local found = game.near(me, 50, "structure.windbreak")
        assert(#found == 2 and found[1] == close and found[2] == far)
        assert(#game.near(me, 50, "item.stone") == 1)
        assert(game.near(me, 50, "species.human")[1] == me)
        assert(select(2, pcall(game.near, me, 50, "windbreak")):find("no kind of thing")))");
}

TEST_CASE("A handler can still read what it has just destroyed") {
    const Content content = with_rules(R"(
        mod.every("minute", function()
            for _, wall in ipairs(game.near(game.player(), 50, "structure.windbreak")) do
                wall:hurt(1000)
                game.annal(string.format("It fell at %.0f.", wall.x))
            end
        end))");
    play(content, R"(
        game.spawn("structure.windbreak", { x = -9, z = 0 })
        game.wait(2 * MINUTE)
        assert(game.chronicle()[#game.chronicle()].text:find("fell at %-9")))");
}

TEST_CASE("A script changes how another band stands, and wins or loses the game") {
    const bool wins = GENERATE(true, false);
    play(first_farmers(), std::string(wins ? "local wins = true" : "local wins") + R"(
        assert(game.spawn_band({ x = -3000, z = 0 }, 6, -20))
        game.set_relation(game.bands()[1].name, 55, true)
        assert(game.bands()[1].regard == 55 and game.bands()[1].allied)
        assert(not pcall(game.set_relation, "Nobody", 0))
        local won, lost = record("won"), record("lost")
        if wins then game.win("a_village") else game.lose("the_last_seed") end
        game.wait(1)
        assert(#won == (wins and 1 or 0) and #lost == 1 - #won))");
}

TEST_CASE("The band builds nothing on a field that is being dug") {
    const Content content = first_farmers();
    Trial trial(new_game_of(content, "first_farmers", 1), content);
    trial.finish("till");
    CHECK(std::ranges::any_of(trial.world().built, [&](const auto& row) {
        return row.component.structure == content.get<Structure>("field");
    }));
    CHECK(trial.events<event::ActionStopped>(trial.me()).empty());
}

TEST_CASE("Farmers sow near and far, and come back to their crop after a fire") {
    const Content content = first_farmers();
    Trial trial(new_game_of(content, "first_farmers", 1), content);
    std::ostringstream printed;
    CHECK_NOTHROW(run_script(trial.simulation,
                             contents_of(source_folder() / "tests/scenarios/support.lua") + R"(
        local home = game.camp()
        local near = game.spawn("structure.field", at(home, 10))
        local far = game.spawn("structure.field", at(home, 70))
        game.autopilot(true)
        thrive(DAY, function() return #near:batches() + #far:batches() == 2 end)
        thrive(2 * DAY)
        game.leader("player")
        game.set_weather("storm", 12)
        assert(game.befall("wildfire"))
        choose("move_away")
        game.leader("wise")
        thrive(2 * DAY, function() return apart(game.camp(), home) > 1000 end)
        thrive(6 * DAY, function() return apart(game.camp(), home) < 100 end))",
                             "farmers", printed));
}

TEST_CASE("Stock stays with the band when its master dies") {
    play(first_farmers(), R"(
        local herder = game.spawn("species.human", { x = -20, z = 0 })
        local goat = game.spawn("species.wild_goat", { x = -22, z = 0 })
        goat:set_master(herder)
        herder:hurt(1000, "wounds")
        game.wait(900 * 5)
        assert(goat.master == me))");
}

TEST_CASE("Members leave a danger that a script has made") {
    play(base(), R"(
        local member = game.spawn("species.human", { x = -20, z = 0 })
        game.danger({ x = -20, z = 0 }, 60, 54000, "Fumes")
        game.wait(900 * 3)
        assert(apart(member, { x = -20, z = 0 }) > 60))");
}

TEST_CASE("A mod's need runs down, sickens, and is met by a mind") {
    const Content content = modded(R"(
        [need.greens]
        name = "Greens"
        lack = "Sore gums"
        lasts_days = 0.1
        ailment = "gripes"
        foods = { berries = 60 })");
    play(content, R"(
        local ill
        game.on("fell_ill", function(event) ill = ill or event.subject == me end)
        local member = game.spawn("species.human", { x = -5, z = 0 })
        member:give("berries", 20)
        for _ = 1, 14 do
            me.water, member.food = 100, 100
            game.wait(54000)
        end
        assert(me:need("greens") == 0 and ill)
        assert(member:count("berries") < 16))");
}

TEST_CASE("Rules require their own files, read settings, and drive minds") {
    const Folder folder;
    const Path mod = folder.write_mod("mine", R"(
        setting.far = { name = "Far", value = 80, high = 100 }
        drive.pilgrim = { does = "script", motive = "camp", when = ["home"], priority = 950 })");
    folder.write("mine/mod.toml", "id = 'mine'\nrules = ['rules.lua']");
    folder.write("mine/lib/shrine.lua", "return { x = -game.setting('far'), z = 0 }");
    folder.write("mine/rules.lua", R"(
        local shrine = require("lib.shrine")
        mod.drive("pilgrim", function(person) return person.x > -70 and shrine or nil end))");
    play(load_with_rules({source_folder() / "mods/base", mod}), R"(
        local member, west = game.spawn("species.human", { x = -5, z = 0 }), 0
        for _ = 1, 120 do
            game.wait(15)
            west = math.min(west, member.x)
        end
        assert(west < -70))");
}

TEST_CASE("The manual's warg gives ivory, and its small mechanic works as printed") {
    const std::string page = contents_of(source_folder() / "docs/modding.md");
    const auto block = [&](const std::string& start) {
        const std::size_t from = page.find(start);
        return page.substr(from, page.find("```", from) - from);
    };
    const Content content = with_rules(
        block("-- mods/warg/rules.lua"),
        "species.warg = { like = 'wolf', mass_kg = 200, carcass_tags.add = ['ivory'] }\n" +
            block("# mods/warg/courage.toml"));
    CHECK(content.warnings.empty());
    play(content, R"(
        local member = game.spawn("species.human", { x = -5, z = 0 })
        local warg = game.spawn("species.warg", { x = -150, z = 0 }, 1, 1)
        warg:set_master(me)
        local begun = record("action_started", member)
        game.wait(3.5 * HOUR)
        assert(me:need("courage") < 15)
        warg:hurt(1000)
        game.wait(4 * HOUR)
        assert(count_of(begun, "war_dance") > 0 and member:need("courage") > 50))");
}

TEST_CASE("A handler that writes to its event is told that this changes nothing") {
    const Content content = with_rules("game.on('ate', function(event) event.amount = 0 end)");
    Trial trial(flat_in(content), content);
    trial.set(trial.me(), Property::food, 40);
    trial.give("berries");
    trial.finish("eat", content.get<Item>("berries"));
    CHECK_THAT(trial.events<event::RuleFailed>(trial.me()).at(0).message, has("changes nothing"));
}

TEST_CASE("A write to a table that describes the game is an error, but it can be read and kept") {
    const Content content = with_rules(R"(
        local SOWING = game.entry("action", "make_stone_knife")
        mod.every("minute", function()
            assert(next(SOWING.inputs) and next(game.date()))
            assert(not mod.saved.life or mod.saved.life.size > 0)
            mod.saved.life = game.player():life()
        end))");
    play(content, R"(
        game.spawn_band({ x = -300, z = 0 }, 5)
        for _, record in ipairs({ me:life(), game.bands()[1], game.date(), me:heart() }) do
            local key, fields = next(record), 0
            local ok, why = pcall(function() record[key] = 1 end)
            assert(not ok and why:find("only describes"), why)
            for _ in pairs(record) do
                fields = fields + 1
            end
            assert(fields > 2)
        end
        assert(not pcall(function() me:life().mate = me end))
        game.wait(3 * MINUTE))");
}

TEST_CASE("A grown ass is tamed, penned, led and ridden") {
    play(first_farmers(), R"(
        local fold = game.spawn("structure.fold", { x = -20, z = 0 })
        local ass = game.spawn("species.wild_ass", { x = 2, z = 0 })
        me:give("grass", 12)
        for _ = 1, 8 do
            assert(not ass.master)
            finish("offer_grass", ass)
        end
        assert(ass.master == me)
        finish("put_in_fold", ass)
        game.wait(900 * 10)
        assert(ass.pen == fold and apart(ass, fold) < 6)
        finish("lead", ass)
        assert(not ass.pen)
        finish("ride", ass)
        put(me, { x = -60, y = 0, z = 0 })
        assert(me.mount == "wild_ass")
        local from = { x = me.x, z = me.z }
        game.look(90, 0)
        hold("forward", 150)
        assert(apart(me, from) > 18)
        finish("get_down")
        assert(not me.mount and not me:start("get_down")))");
}

} // namespace ochre::test
