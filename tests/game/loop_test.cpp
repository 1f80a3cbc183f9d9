#include "game/loop.hpp"
#include "game/metronome.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

struct Player : Host {
    explicit Player(int year = 1) : trial(flat(year)) {}

    void hear(const Event& event) override { heard.push_back(event); }
    bool is_out_of_time() override { return slow; }

    Turns speed() const { return pace.turns_per_render(trial.world()); }

    /// Gives the turns that ran.
    Turns render() {
        const Turns before = trial.now();
        run_to_next_render(trial.simulation, pace, *this);
        return trial.now() - before;
    }

    void speed_up_to(Turns wanted) {
        while (speed() < wanted) {
            pace.faster();
        }
    }

    void start(std::string_view action, const Target& target = {}) {
        trial.simulation.apply(
            PlayerCommand{trial.me(), command::Start{base().get<Action>(action), target}});
    }

    Trial trial;
    Pace pace;
    std::vector<Event> heard;
    bool slow = false;
};

} // namespace

TEST_CASE("A render falls on each multiple of the turns per render") {
    Player player(GENERATE(1, 100));
    CHECK(player.render() == one_turn);
    player.speed_up_to(Turns{64});
    player.render();
    CHECK(player.trial.now() % Turns{64} == Turns{});
    CHECK(player.render() == Turns{64});
}

TEST_CASE("Speeds step from pause up to as fast as it goes") {
    Player player;
    player.pace.slower();
    CHECK(player.render() == Turns{});
    player.pace.faster();
    CHECK(player.render() == one_turn);
    player.speed_up_to(Pace::flat_out);
    player.pace.faster();
    player.pace.slower();
    CHECK(player.speed() == Turns{16384});
    player.pace.normal();
    CHECK(player.speed() == one_turn);
}

TEST_CASE("When a render's turns don't fit, it comes early") {
    Player player;
    player.speed_up_to(Pace::flat_out);
    player.slow = true;
    const Turns ran = player.render();
    CHECK(ran > Turns{});
    CHECK(ran < one_hour);
    CHECK(player.trial.simulation.tier_counts()[Tier::frame] == ran.count);
}

TEST_CASE("A long action speeds time up, and the speed returns on the turn that it ends") {
    Player player;
    player.speed_up_to(Turns{2});
    const Turns start = player.trial.now();
    player.start("rest");
    int renders = 0;
    for (; player.trial.is_busy(); ++renders) {
        player.render();
    }
    CHECK(renders <= 46);
    CHECK(player.trial.now() - start == 30 * one_minute);
    CHECK(player.speed() == Turns{2});
}

TEST_CASE("Danger drops the speed to 1x on that very turn") {
    Player player;
    player.speed_up_to(Turns{16});
    player.trial.spawn<Species>("wolf", {-300, 0, 0});
    player.start("walk_there", Vec2{-2000, 0});
    player.render();
    CHECK(player.speed() > Turns{16});
    while (player.trial.is_busy()) {
        player.render();
    }
    const auto alarm = std::ranges::find(player.heard, kind_of<event::Interrupted>, &Event::kind);
    REQUIRE(alarm != player.heard.end());
    CHECK(field_of<Cause>(*alarm) == Cause::danger);
    CHECK(alarm->turn == player.trial.now());
    CHECK(player.speed() == one_turn);
}

TEST_CASE("Steering by hand caps the speed at 4x") {
    Player player;
    player.speed_up_to(Turns{256});
    player.trial.apply(command::Hold{Control::left});
    CHECK(player.render() == Turns{4});
    player.trial.apply(command::Hold{Control::left, false});
    CHECK(player.speed() == Turns{256});
}

TEST_CASE("Renders come 15 a second, and never race after a stall") {
    Clock::time_point now;
    Metronome renders(between_renders, now);
    const auto beats_within = [&](int milliseconds) {
        int beats = 0;
        for (int i = 0; i < milliseconds; ++i) {
            beats += renders.beats(now += std::chrono::milliseconds(1)) ? 1 : 0;
        }
        return beats;
    };
    CHECK(beats_within(10'001) == 150);
    now += std::chrono::seconds(5);
    CHECK(beats_within(60) == 1);
}

} // namespace ochre::test
