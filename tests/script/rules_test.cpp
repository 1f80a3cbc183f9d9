#include "game/rules_trial.hpp"
#include "sim/text/explanations.hpp"
#include "soak/soak.hpp"
#include "support/scripted.hpp"

#include <fmt/format.h>

namespace ochre::test {

namespace {

template <class What>
std::vector<std::string> names_in(const Trial& trial) {
    std::vector<std::string> all;
    for (const What& what : trial.events<What>(trial.me())) {
        const auto& [text] = what;
        all.push_back(text);
    }
    return all;
}

/// What a system that runs once tells the player, or else how it failed.
std::string outcome_of(std::string_view body, std::string_view globals = "limits = { most = 1 }") {
    const Content content =
        with_rules(fmt::format("{}\nmod.every('minute', function()\n{}\nend)", globals, body));
    Trial trial(flat_in(content), content);
    trial.wait(one_minute);
    const std::vector<std::string> failures = names_in<event::RuleFailed>(trial);
    return failures.empty() ? names_in<event::Told>(trial).at(0) : failures.front();
}

} // namespace

TEST_CASE("Rules run on their tiers and events, and remember across a reload") {
    const Content content = with_rules(R"(
        mod.saved = { seconds = 0 }
        mod.every("second", 10, function() mod.saved.seconds = mod.saved.seconds + 10 end)
        game.on("surprised", function(event) mod.saved.seen = { who = event.subject, 1.5, true } end)
        mod.every("minute", function()
            local seen = mod.saved.seen
            game.tell("{n} {kind} {x}", { n = mod.saved.seconds, kind = seen.who.kind, x = seen[1] })
        end))");
    Trial trial(flat_in(content), content);
    trial.apply(command::Surprise{trial.spawn<Species>("hare", {50, 0, 0})});
    trial.wait(30 * one_second);
    trial.reload();
    trial.wait(30 * one_second);
    CHECK(names_in<event::Told>(trial) == std::vector<std::string>{"60 species.hare 1.5"});
}

TEST_CASE("Rules can forbid an action, finish it, and lead a herd") {
    const Content content = with_rules(
        R"(
        mod.action("whistle", {
            allows = function(person) return person:count("stone") == 0 end,
            round = function(person) person:give("stone") assert(not person:start("whistle")) end,
        })
        mod.behaviour("homing", function(leader) leader:go({ x = -300, z = 0 }) end))",
        "[action.whistle]\nname = 'Whistle'\nduration_s = 2\nscripted = "
        "true\n[text.forbids]\nwhistle = 'Enough.'\n[species.hare]\nbehaviour = 'homing'");
    Trial trial(flat_in(content), content);
    const EntityId hare = trial.spawn<Species>("hare", {-150, 0, 0});
    trial.finish("whistle");
    CHECK(trial.count("stone") == 1);
    CHECK(explain(content, trial.start("whistle")) == "Enough.");
    trial.wait(20 * one_minute);
    CHECK(trial.get(hare, Property::x) == Approx(-300).margin(15));
    CHECK(names_in<event::RuleFailed>(trial).empty());
}

TEST_CASE("A faulty or endless handler is stopped with its file and line") {
    const auto [body, cause] = GENERATE(table<std::string, std::string>({
        {"local x = nil + 1", "arithmetic"},
        {"while true do end", "too long"},
        {"while true do pcall(function() while true do end end) end", "too long"},
        {"xpcall(function() while true do end end, function() while true do end end)", "too long"},
        {"local s = 'x' while true do s = s .. s end", "memory"},
        {"local t = {} for i = 1, 1e9 do t[i] = { i, i, i, i, i, i, i, i } end", "memory"},
        {"local function f() return f() + 1 end f()", "stopped"},
        {"string.find(('a'):rep(60), ('a*'):rep(20) .. 'b')", "too long"},
        {"string.rep('', 1e15 // 1)", "too long"},
        {"table.move({}, 1, 1 << 50, 2)", "too long"},
        {"setmetatable({}, { __gc = print })", "__gc"},
        {"io.open('x')", "io"},
        {"os.time()", "os"},
        {"load('return 1')", "load"},
        {"counter = 1", "frozen"},
        {"limits.most = 2", "frozen"},
        {"game.wait(1)", "mod.every"},
        {"game.on('died', print)", "only while the rules load"},
        {"game.player():give('ston')", "did you mean 'stone'"},
    }));
    CHECK_THAT(outcome_of(body), has("mine/rules.lua:3: ") && has(cause));
}

TEST_CASE("What can't be saved is refused") {
    CHECK_THAT(outcome_of("mod.saved.f = print"), has("holds a function"));
    CHECK_THAT(outcome_of("local t = {} t.t = t mod.saved.t = t"), has("holds itself"));
    CHECK_THAT(outcome_of("mod.saved.s = ('x'):rep(70000)"), has("over 64 kB"));
}

TEST_CASE("After one handler has failed the others and the game go on, also when reloaded") {
    const Content content =
        with_rules("mod.every('second', function() error('oh') end)\n"
                   "mod.every('second', function() game.player():give('stone') end)\n"
                   "game.on('told', function() game.tell('again') end)");
    Trial trial(flat_in(content), content);
    trial.apply(command::Tell{trial.me(), "once"});
    trial.wait(3 * one_second);
    trial.reload();
    trial.wait(3 * one_second);
    CHECK(trial.count("stone") == 6);
    REQUIRE(names_in<event::RuleFailed>(trial).size() == 2);
    CHECK_THAT(names_in<event::RuleFailed>(trial)[0], has("rules.lua:3: over 2000 changes"));
}

TEST_CASE("The library that rules have gives the same answers everywhere") {
    CHECK(outcome_of("local s = '' for k in pairs({ z = 1, a = 1, [2] = 1, m = 1, 1 }) do s = s .. "
                     "k end game.tell(s)") == "12amz");
    CHECK(outcome_of("local t = { 'b2', 'a2', 'b1', 'a1', 'b3' } table.sort(t, function(x, y) "
                     "return x:byte() < y:byte() end) game.tell(table.concat(t))") == "a2a1b2b1b3");
    CHECK(outcome_of("game.tell(tostring({}) .. ('%s'):format(print))") == "tablefunction");
    CHECK(outcome_of("game.tell(('%.6f %.6f %.6f %.6f %.6f'):format(math.log(1000), math.exp(2), "
                     "math.atan(1, -2), math.acos(0.3), math.tan(1)))") ==
          "6.907755 7.389056 2.677945 1.266104 1.557408");
}

TEST_CASE("Classes work in handlers as they do while the rules load, and are frozen too") {
    constexpr std::string_view classes = R"(
        Totem = { __tostring = function() return "totem" end, __len = function() return 7 end }
        Totem.__index = Totem
        function Totem.__add(a, b) return a.size + b.size end
        function Totem:greet() return "hi" end
        Bear = setmetatable({}, { __index = Totem, __call = function(class) return setmetatable({ size = 2 }, class) end })
        Bear.__index = Bear
        first = setmetatable({ size = 1 }, Totem)
        local hidden = setmetatable({ size = 3 }, Totem))";
    const auto told = [&](std::string_view what) {
        return outcome_of(fmt::format("game.tell(tostring({}))", what), classes);
    };
    CHECK(told("setmetatable({}, Totem):greet()") == "hi");
    CHECK(told("setmetatable({}, Totem)") == "totem");
    CHECK(told("Bear():greet() .. first:greet() .. hidden:greet()") == "hihihi");
    CHECK(told("('%s %s %d %d'):format(first, hidden, first + hidden, #first)") ==
          "totem totem 4 7");
    CHECK(told("getmetatable(Bear()) == Bear and getmetatable(first) == Totem") == "true");
    CHECK(told("rawget(first, 'size') .. next(first) .. rawlen(first)") == "1size0");
    // Lua doesn't inherit a metamethod, so this one has no text of its own.
    CHECK(told("Bear()") == "table");
    CHECK(told("setmetatable({}, { __metatable = Totem })") == "table");
    for (const char* write : {"Totem.__index = nil", "Bear.count = 1", "first.size = 5",
                              "rawset(first, 'size', 5)", "getmetatable(Bear).__call = nil"}) {
        CHECK_THAT(outcome_of(write, classes), has("frozen"));
    }
}

TEST_CASE("In rules ^ is the simulation's own, and binds as it does in Lua") {
    const auto value_of = [](std::string_view sum) {
        return outcome_of(
            fmt::format("game.tell(table.concat({{ {} }}, ' '))", sum),
            "#!/usr/bin/lua ^\nt = { 3, x = { y = 2 }, f = function(n) return n end }");
    };
    CHECK(value_of("2^10, -2^2, 2^-1, 2^3^2, (1+2)^2, 2*3^2, 1e-1^-1, 0x10^.5, '3'^2, 5 .. 2^1") ==
          "1024.0 -4.0 0.5 512.0 9.0 18.0 10.0 4.0 9.0 52.0");
    CHECK(value_of("t[1]^2, t.x.y --[=[^]]]=] ^ t[1^1], t.f'4'^t.f(2^1), '^\\'^', [[a^b]]") ==
          "9.0 8.0 16.0 ^'^ a^b");
    CHECK(value_of("setmetatable({}, { __pow = function(_, n) return n end })^5") == "5");
    CHECK(value_of("math.pow(10, 3), math.log10(1000), tostring(0/0), tostring(-(0/0))") ==
          "1000.0 3.0 nan nan");
    // This is the nearer double, and glibc gives the one before it.
    CHECK(value_of("('%.17g'):format(1335 ^ 1.5)") == "48777.765170208448");
    CHECK_THAT(outcome_of("local x = {} ^ 2"), has("rules.lua:3: attempt to perform arithmetic"));
}

TEST_CASE("Rules that don't load are problems of their mod") {
    CHECK_THROWS_WITH(with_rules("\nif then"), has("mine/rules.lua:2:"));
    CHECK_THROWS_WITH(with_rules("\nwhile true do end"), has("mine/rules.lua:2:"));
    CHECK_THROWS_WITH(with_rules("local me = game.player()"),
                      has("rules.lua:1: there is no world yet"));
    CHECK_THROWS_WITH(with_rules("mod.every('hours', print)"),
                      has("rules.lua:1: ") && has("did you mean 'hour'"));
    CHECK_THROWS_WITH(with_rules("mod.action('sleep', { round = print })"), has("scripted = true"));
    CHECK_THROWS_WITH(with_rules("", "species.hare.behaviour = 'odd'"), has("no rules define"));
}

TEST_CASE("A world with rules has one hash at every speed and across reloads") {
    const Content content = with_rules(R"(
        mod.every("minute", 7, function()
            mod.saved.sum = (mod.saved.sum or 0) + math.random()
            for _, member in ipairs(game.band()) do member.spirits = math.random(20, 90) end
        end)
        game.on("action_finished", function(event) mod.saved[event.action] = event.subject end))");
    const auto hash_at = [&](const SoakPlan& plan) {
        Trial trial({content[content.get<Scenario>("valley")]}, content);
        const SoakReport report = run_soak(trial.simulation, plan);
        CHECK(report.violations.empty());
        CHECK(report.events[kind_of<event::RuleFailed>] == 0);
        CHECK(trial.world().memories.at("mine").rolls > 100);
        return report.hash;
    };
    CHECK(hash_at({6 * one_hour}) == hash_at({6 * one_hour, Turns{37}, Turns{20'011}}));
}

TEST_CASE("Checking a mod catches state that its rules keep outside mod.saved") {
    Problems problems;
    try_rules(
        with_rules("local n = 0\nmod.every('hour', function() n = n + 1 mod.saved.n = n end)"),
        problems);
    CHECK_THAT(problems.lines().at(0), has("rules.lua: ") && has("keep it in mod.saved"));
}

} // namespace ochre::test
