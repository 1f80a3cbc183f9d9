#include "listening.hpp"
#include "sim/new_game.hpp"
#include "sim/state/commands.hpp"
#include "sim/state/hash.hpp"

namespace ochre::test {
namespace {

NewGame summer(double hour, Awaited weather = Awaited::fair, Berth berth = Berth::bank) {
    NewGame game = valley(1, 1);
    game.scenario.day = 125;
    game.scenario.hour = hour;
    game.scenario.weather = weather;
    game.scenario.berth = berth;
    return game;
}

NewGame flat_night() {
    NewGame game = flat();
    game.scenario.hour = 23;
    return game;
}

bool heard_any(const Listening& game, Cue cue) {
    return std::ranges::any_of(
        game.heard, [&](const std::string& id) { return base()[base().get<Sound>(id)].cues[cue]; });
}

double mood_gain(const Listening& game, Cue mood) {
    double gain = 0;
    for (const Sound& sound : base().all<Sound>()) {
        gain += sound.cues[mood] ? game.gain_of(sound.id) : 0;
    }
    return gain;
}

} // namespace

TEST_CASE("A herd can be found by ear, and by its captions with no device") {
    const Output output = GENERATE(Output::loopback, Output::none);
    Listening game(flat(), base(), output);
    game.apply(command::Spawn{base().get<Species>("aurochs"), {0, 0, 250}, 4});
    const Values values = game.listen(60);
    const std::vector<Caption> captions = game.soundscape.take_captions();
    REQUIRE_FALSE(captions.empty());
    CHECK(captions.front().text == "An aurochs bellows");
    CHECK(captions.front().place.value_or(Vec3{}).z > 150);
    if (output == Output::loopback) {
        CHECK(rms(ear(values, 1)) > 2 * rms(ear(values, 0)));
    }
}

TEST_CASE("Footsteps follow the ground, and sneaking is quiet") {
    const auto walk = [](const NewGame& where, double x, bool sneaks) {
        Listening game(where);
        if (x != 0) {
            game.set(game.me(), Property::x, x);
        }
        game.apply(command::Hold{Control::sneak, sneaks});
        game.apply(command::Hold{Control::forward});
        const double level = rms(game.listen(4));
        return std::pair(game.heard, level);
    };
    CHECK(walk(flat(), 0, false).first.contains("step_sand"));
    CHECK(walk(flat(), 0, true).second < 0.4 * walk(flat(), 0, false).second);
    CHECK(walk(flat(), 150, false).first.contains("stroke"));
    CHECK(walk(summer(12, Awaited::fair, Berth::cave_hall), 0, false).first.contains("step_rock"));
    NewGame winter = summer(12, Awaited::any);
    winter.scenario.day = 330;
    const std::set<std::string> heard = walk(winter, 0, false).first;
    CHECK(heard.contains("step_snow"));
    CHECK_FALSE(heard.contains("step_grass"));
}

TEST_CASE("A throw is heard to leave the hand and to land, and a blow to hit") {
    Listening game;
    game.give("wooden_spear");
    game.apply(command::Press{Control::hurl});
    game.listen(4);
    CHECK(game.heard.contains("hurl"));
    CHECK(game.heard.contains("thud"));
    CHECK_FALSE(game.heard.contains("hit"));

    game.apply(command::Surprise{game.spawn<Species>("red_deer", {1, 0, 0})});
    game.apply(command::Press{Control::attack});
    game.listen(1.4);
    for (const char* id : {"swing", "hit", "red_deer"}) {
        CHECK(game.heard.contains(id));
    }
}

TEST_CASE("A fire crackles while it burns, but not while the game is paused") {
    Listening game;
    game.spawn<Structure>("campfire", {0, 0, -2});
    const Values values = game.listen(3);
    CHECK(rms(ear(values, 0)) > 2 * rms(ear(values, 1)));
    game.speed = 0;
    game.listen(1);
    CHECK(game.gain_of("fire") == 0);
    game.speed = 1;
    game.listen(1);
    CHECK(game.gain_of("fire") > 0.1);
    game.wait(12 * one_hour);
    game.listen(1);
    CHECK(game.gain_of("fire") == 0);
}

TEST_CASE("Birds sing by day and insects by night, beside the river") {
    Listening day(summer(12));
    day.listen(30);
    CHECK(heard_any(day, Cue::birds));
    CHECK_FALSE(heard_any(day, Cue::insects));
    CHECK(heard_any(day, Cue::river));
    CHECK_FALSE(heard_any(day, Cue::rain));

    Listening night(summer(23.5));
    night.listen(30);
    CHECK(heard_any(night, Cue::insects));
    CHECK_FALSE(heard_any(night, Cue::birds));
}

TEST_CASE("A storm brings wind and rain, and thunder some time after each flash") {
    Listening game(summer(12, Awaited::storm));
    game.listen(2);
    CHECK(game.gain_of("rain") > 0.1);
    CHECK(game.gain_of("wind") > 0.05);
    game.lightning = true;
    double delay_s = 0;
    while (!heard_any(game, Cue::thunder) && delay_s < 10) {
        game.listen(frame_s);
        delay_s += frame_s;
    }
    const std::vector<Playing> rows = game.speakers.playing();
    const auto thunder =
        std::ranges::find_if(rows, [](const Playing& row) { return row.id.ends_with("thunder"); });
    REQUIRE(thunder != rows.end());
    CHECK(delay_s > 1.5);
    CHECK(delay_s ==
          Approx(distance(thunder->place.value_or(Vec3{}), game.speakers.ear().place) / 343)
              .margin(2 * frame_s));
}

TEST_CASE("The ear knows when it is in a cave, or under water") {
    Listening cave(summer(12, Awaited::rain, Berth::cave_hall));
    cave.listen(1);
    CHECK(cave.speakers.ear().enclosed > 0.5);
    Listening outside(summer(12, Awaited::rain));
    outside.listen(1);
    CHECK(outside.speakers.ear().enclosed == 0);
    CHECK(cave.gain_of("rain") < 0.5 * outside.gain_of("rain"));

    Listening lake;
    lake.eye = Vec3{150, 0.3, 0};
    lake.listen(1);
    CHECK_FALSE(lake.speakers.ear().under_water);
    lake.eye = Vec3{150, -1, 0};
    lake.listen(1);
    CHECK(lake.speakers.ear().under_water);
    CHECK(lake.gain_of("underwater") > 0);
}

TEST_CASE("Music cross-fades from the menu to calm and to danger, and at night is the night's") {
    Listening game;
    game.speakers.set(at_full_volume(1));
    for (int frame = 0; frame < 15; ++frame) {
        game.soundscape.update(nullptr, {.seconds = frame_s});
        game.speakers.update(frame_s);
    }
    const double alone = mood_gain(game, Cue::menu);
    game.listen(2);
    CHECK(mood_gain(game, Cue::menu) == Approx(alone * std::sqrt(0.5)).epsilon(0.1));
    CHECK(mood_gain(game, Cue::calm) > 0.1);
    game.listen(3);
    CHECK(mood_gain(game, Cue::menu) == 0);

    game.bring_raiders(12);
    for (int frame = 0; frame < 900 && mood_gain(game, Cue::danger) == 0; ++frame) {
        game.listen(frame_s);
    }
    CHECK(mood_gain(game, Cue::calm) > 0);
    game.listen(2);
    CHECK(mood_gain(game, Cue::danger) > 0.3);
    CHECK(mood_gain(game, Cue::calm) == 0);

    Listening night(flat_night());
    night.listen(1);
    CHECK(heard_any(night, Cue::night));
    CHECK_FALSE(heard_any(night, Cue::calm));
}

TEST_CASE("Work is heard at its own pace whatever the speed, and stops with the work") {
    const auto breaths_at = [](int speed) {
        Listening game(flat_night());
        game.set(game.me(), Property::fatigue, 80);
        REQUIRE_FALSE(game.start("sleep"));
        game.speed = speed;
        std::ptrdiff_t breaths = 0;
        for (int frame = 0; frame < 300; ++frame) {
            game.listen(frame_s);
            breaths += std::ranges::count_if(game.speakers.playing(), [](const Playing& row) {
                return row.id == "sleep" && row.seconds == 0;
            });
        }
        game.apply(command::Stop{});
        game.listen(0.6);
        CHECK(game.gain_of("sleep") == 0);
        return breaths;
    };
    CHECK(breaths_at(1) >= 4);
    CHECK(breaths_at(500) <= 5);
}

TEST_CASE("A busy camp at high speed piles no sounds up, and being heard changes nothing") {
    Listening game(valley(1, 8));
    Trial unheard(valley(1, 8));
    game.apply(command::Autopilot{});
    unheard.apply(command::Autopilot{});
    game.speed = 3000;
    game.speakers.set(at_full_volume(1));
    CHECK(peak(game.listen(20)) < 0.99);
    CHECK(game.heard.size() > 8);
    CHECK(game.most_at_once <= 16);
    unheard.wait(game.now() - unheard.now());
    CHECK(hash_of(base(), game.state()) == hash_of(base(), unheard.state()));
}

TEST_CASE("A tune marks only what happens to the player's band, and plays once at a time") {
    Listening game;
    game.listen(frame_s);
    const auto tunes_for = [&](const event::Any& what, EntityId band) {
        const std::size_t before = game.speakers.playing().size();
        game.soundscape.hear(game.world(), {{}, game.me(), what, band});
        return game.speakers.playing().size() - before;
    };
    const EntityId own = own_band_id(game.world());
    CHECK(tunes_for(event::Learned{}, {own.index + 1, 1}) == 0);
    CHECK(tunes_for(event::Learned{}, own) == 1);
    CHECK(tunes_for(event::GoalMet{}, own) == 1);
    CHECK(tunes_for(event::Won{}, own) == 0);
}

TEST_CASE("A thousand events in a frame make one sound") {
    Listening game;
    game.speed = 100;
    game.listen(frame_s);
    for (int i = 0; i < 1000; ++i) {
        game.soundscape.hear(
            game.world(),
            {{}, game.me(), i % 2 == 0 ? event::Any(event::Gained{}) : event::Botched{}});
    }
    CHECK(std::ranges::count(game.speakers.playing(), Channel::effects, &Playing::channel) == 1);
}

TEST_CASE(
    "A scene's loop plays until it is paused or stopped, and all fades when the soundscape goes") {
    Listening game;
    game.play("drum", {3, 0, 0});
    game.listen(6);
    CHECK(game.gain_of("drum") > 0.1);
    game.scene_waits = true;
    game.listen(1);
    CHECK(game.gain_of("drum") == 0);
    game.scene_waits = false;
    game.listen(2);
    CHECK(game.gain_of("drum") > 0.1);
    game.soundscape.stop_played();
    game.listen(1);
    CHECK(game.gain_of("drum") == 0);

    Speakers speakers(Output::none);
    {
        Soundscape menu(base(), speakers);
        menu.play(base().get<Sound>("wind"));
        menu.update(nullptr, {.seconds = frame_s});
        speakers.update(1);
        CHECK(speakers.playing().size() == 2);
    }
    speakers.update(2);
    CHECK(speakers.playing().empty());
}

} // namespace ochre::test
