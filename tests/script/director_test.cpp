#include "script/director.hpp"
#include "support/scripted.hpp"

#include <set>

namespace ochre::test {

namespace {

Content with_scenes(std::string_view first, std::string_view second) {
    const Folder folder;
    const Path mod = folder.write_mod(
        "mine", "cutscene.first.script = 'first.lua'\ncutscene.second.script = 'second.lua'");
    folder.write("mine/first.lua", first);
    folder.write("mine/second.lua", second);
    return load_with_rules({source_folder() / "mods/base", mod});
}

struct Stage : Theatre {
    explicit Stage(std::string_view first, std::string_view second = "")
        : content(with_scenes(first, second)) {}

    void play(SoundId sound, std::optional<Vec3> /*place*/) override {
        said += content[sound].id + ";";
    }
    std::string key_for(std::string_view control) override { return std::string(control); }
    bool raise_backdrop(Id<Scene> /*scene*/) override { return true; }
    bool advise(std::string_view name, std::string_view text) override {
        if (text.empty()) {
            tips.erase(std::string(name));
        } else {
            tips.emplace(name);
        }
        return true;
    }
    int times(std::string_view /*deed*/) override { return 0; }
    void log(std::string_view line) override {
        said += line.starts_with("scene") ? "" : std::string(line) + ";";
    }
    void report(std::string_view problem) override { problems += problem; }

    void start(std::string_view id, Director::Part part = Director::Part::cutscene) {
        director.play(content.get<Cutscene>(id), part);
    }

    void run(double seconds) {
        for (int frame = 0; frame < 15 * seconds; ++frame) {
            trial.simulation.run_until(trial.now() + one_turn);
            for (const Event& event : trial.simulation.take_events()) {
                director.hear(event);
            }
            director.step(seconds_per_turn);
        }
    }

    Content content;
    Trial trial{flat_in(content), content};
    Director director{content, *this, &trial.simulation};
    std::string said;
    std::string problems;
    std::set<std::string> tips;
};

} // namespace

TEST_CASE("An actor's commands queue, while effects and other scripts run beside them") {
    Stage stage(R"(
        local me = game.player()
        scene.start.move(me, { x = 6, z = 0 })
        scene.start.animate(me, "dance", 2)
        scene.start.fade(1, 2)
        scene.beside(function() scene.wait(8) scene.sound("click") end)
        scene.wait_all()
        print("all done"))",
                "scene.text('Hello', { seconds = 2 }) print('second')");
    stage.start("first");
    stage.start("second");
    stage.run(1);
    CHECK(stage.director.tableau().fade == Approx(0.5).margin(0.05));
    CHECK(stage.director.tableau().words.at(0).text == "Hello");
    CHECK(stage.director.tableau().clips.empty());
    stage.run(3.5);
    CHECK(stage.director.tableau().clips.at(stage.trial.me()) == "dance");
    CHECK(stage.trial.get(stage.trial.me(), Property::x) > 4);
    stage.run(4);
    CHECK(stage.said == "second;click;all done;");
    CHECK(stage.director.is_idle());
}

TEST_CASE("A move that can't arrive times out") {
    Stage stage("print(scene.move(game.player(), { x = -900, z = 0 }, { timeout_s = 2 }))");
    stage.start("first");
    stage.run(3);
    CHECK(stage.said == "false;");
    CHECK_FALSE(stage.trial.is_busy());
}

TEST_CASE("Dialogue waits for its answer, and holds the player only meanwhile") {
    Stage stage("print(scene.choose('menu.quit', 'Which?', { 'This', 'That' })) "
                "scene.wait_for('surprised') print('boo')");
    stage.start("first", Director::Part::guide);
    stage.run(1);
    const Tableau::Speech speech = stage.director.tableau().speech.value_or(Tableau::Speech());
    CHECK(speech.speaker == "Quit");
    CHECK(speech.choices.size() == 2);
    CHECK(stage.director.tableau().holds_player);
    stage.director.answer(1);
    stage.run(1);
    CHECK_FALSE(stage.director.tableau().holds_player);
    stage.trial.simulation.apply(command::Surprise{stage.trial.me()});
    stage.run(1);
    CHECK(stage.said == "2;boo;");
}

TEST_CASE("Skipping leaves the world as the scene would have, even if it never ends") {
    Stage stage("scene.say(nil, 'Go') scene.move(game.player(), { x = -40, z = 0 }) "
                "game.player():give('stone') while true do scene.wait(1) end");
    stage.start("first");
    stage.run(1);
    stage.director.skip();
    CHECK(stage.director.is_idle());
    CHECK(stage.trial.get(stage.trial.me(), Property::x) == -40);
    CHECK(stage.trial.count("stone") == 1);
    CHECK(stage.problems.empty());
}

TEST_CASE("A faulty or endless scene is reported with its line, and the others go on") {
    Stage stage(GENERATE("scene.wait(0)\nscene.sound('nothing', 1 + {})", "\nwhile true do end",
                         "\nscene.particles('glitter', game.player())"),
                "scene.wait(1) print('fine')");
    stage.start("first");
    stage.start("second");
    stage.run(2);
    CHECK_THAT(stage.problems, has("mine/first.lua:2: "));
    CHECK(stage.said == "fine;");
}

TEST_CASE("A tip comes when it is needed, and never after the thing has been done") {
    Stage stage("");
    Trial& trial = stage.trial;
    stage.start("hints", Director::Part::guide);
    trial.set(trial.me(), Property::x, 99);
    stage.run(2);
    CHECK_FALSE(stage.tips.contains("thirst"));

    if (GENERATE(true, false)) {
        trial.set(trial.me(), Property::water, 50);
        stage.run(2);
        CHECK(stage.tips.contains("thirst"));
    } else {
        trial.set(trial.me(), Property::water, 90);
    }
    // The trial would keep the event from the director.
    const command::Start drink{stage.content.get<Action>("drink_water")};
    REQUIRE_FALSE(trial.simulation.apply(PlayerCommand{trial.me(), drink}).refusal);
    stage.run(2);
    trial.set(trial.me(), Property::water, 20);
    stage.run(2);
    CHECK_FALSE(stage.tips.contains("thirst"));
    CHECK(stage.problems.empty());
}

TEST_CASE("Each of base's cut-scenes plays to its end") {
    Stage stage("");
    stage.start(GENERATE("startup", "opening", "victory", "last_death"));
    for (int second = 0; second < 20; ++second) {
        stage.run(1);
        stage.director.answer(0);
    }
    CHECK(stage.problems.empty());
    CHECK(stage.director.is_idle());
}

} // namespace ochre::test
