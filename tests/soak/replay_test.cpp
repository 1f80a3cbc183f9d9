#include "game/black_box.hpp"
#include "soak/monkey.hpp"
#include "soak/replay.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

std::vector<std::string> problems_of(const Path& file, const Content& content = base()) {
    Replayer replayer = Replayer::of_file(content, file);
    Simulation simulation = replayer.begin();
    return check_replay(replayer, simulation);
}

/// Walks for a minute, and gives the last hash.
std::string record_walk(const Path& file, Turns hash_every = one_second) {
    Trial trial;
    Recorder recorder(trial.simulation, file, hash_every);
    for (int turn = 0; turn < 900; ++turn) {
        if (turn == 100) {
            trial.apply(command::Hold{Control::forward});
        }
        trial.wait(one_turn);
        recorder.keep_up();
    }
    return trial.simulation.hash();
}

} // namespace

TEST_CASE("Every kind of command is read back as it was recorded") {
    const Trial trial(valley());
    std::set<std::pair<std::size_t, std::size_t>> kinds;
    for (int i = 0; i < 1000; ++i) {
        Dice dice(i, "command");
        const Command command = random_command(trial.world(), dice);
        const std::string bytes = encode_entry(base(), {Turns{i}, command});
        std::string_view rest = bytes;
        const RecordingEntry entry = decode_entry(base(), rest).value_or(RecordingEntry{});
        REQUIRE(rest.empty());
        REQUIRE(encode_entry(base(), entry) == bytes);
        const auto& read = std::get<Command>(entry.what);
        const auto* players = std::get_if<PlayerCommand>(&read);
        kinds.emplace(read.index(), players != nullptr ? players->request.index()
                                                       : std::get<ScriptCommand>(read).index());
    }
    CHECK(kinds.size() == std::variant_size_v<PlayerRequest> + std::variant_size_v<ScriptCommand>);
}

TEST_CASE("A game played at changing speeds replays to the same hash at other speeds") {
    const Folder folder;
    Trial trial(valley(2));
    {
        Recorder recorder(trial.simulation, folder / "game");
        Monkey monkey;
        for (int frame = 0; frame < 400; ++frame) {
            monkey.play(trial.simulation);
            trial.wait({std::int64_t{1} << (frame % 13)});
            recorder.keep_up();
        }
    }
    CHECK(problems_of(folder / "game").empty());
    Replayer replayer = Replayer::of_file(base(), folder / "game");
    Simulation simulation = replayer.begin();
    CHECK(replayer.caveat().empty());
    while (!replayer.is_over()) {
        replayer.play_to(simulation, simulation.now() + Turns{77});
    }
    CHECK(simulation.now() == trial.now());
    CHECK(simulation.hash() == trial.simulation.hash());
}

TEST_CASE("A replay under other content says so, and names the first turn and table that differ") {
    const Folder folder;
    record_walk(folder / "game", one_turn);
    const Content faster = modded("species.human.walk_m_s = 1.9");
    Replayer replayer = Replayer::of_file(faster, folder / "game");
    Simulation simulation = replayer.begin();
    replayer.play_to(simulation, never);
    const Mismatch mismatch = replayer.mismatch().value_or(Mismatch{});
    CHECK(mismatch.turn == replayer.first_turn() + Turns{101});
    CHECK(mismatch.agreed_at == replayer.first_turn() + Turns{100});
    CHECK_THAT(mismatch.tables, has("bodies") && !has("herds"));
    CHECK_THAT(replayer.caveat(), has("other content") && !has("other rules"));
}

TEST_CASE("A recording that is cut short, or has a byte changed, never passes") {
    const Folder folder;
    record_walk(folder / "game", one_minute);
    const std::string good = contents_of(folder / "game");
    const auto passes = [&](const std::string& bytes) {
        try {
            return Replayer(base(), bytes).has_ending();
        } catch (const Error&) {
            return false;
        }
    };
    CHECK(passes(good));
    for (std::size_t i = 0; i < good.size(); ++i) {
        std::string bad = good;
        bad[i] ^= 1;
        REQUIRE_FALSE(passes(bad));
        REQUIRE_FALSE(passes(good.substr(0, i)));
    }
    CHECK_THAT(problems_of(folder.write("cut", good.substr(0, good.size() - 1))).at(0),
               has("truncated"));
}

TEST_CASE("A black box holds only the last days, and replays up to a crash") {
    const Folder folder;
    Trial trial;
    const Turns start = trial.now();
    trial.apply(command::Autopilot{});
    const auto crash = [&] {
        BlackBox box(trial.simulation, folder / "box", {});
        trial.wait(11 * one_day);
        box.keep_up();
        trial.give("stone", 7);
        throw std::logic_error("a bug");
    };
    CHECK_THROWS_AS(crash(), std::logic_error);
    CHECK(read_save_header(BlackBox::checkpoint_in(folder / "box")).date == start + 11 * one_day);
    Replayer replayer = Replayer::of_file(base(), BlackBox::recording_in(folder / "box"));
    Simulation simulation = replayer.begin();
    replayer.play_to(simulation, never);
    CHECK_FALSE(replayer.has_ending());
    CHECK(simulation.hash() == trial.simulation.hash());
}

TEST_CASE("A recorder says when it can't write") {
    Trial trial;
    CHECK_THROWS_WITH(Recorder(trial.simulation, "/dev/full"), has("No space left"));
    CHECK_FALSE(trial.simulation.witness);
}

} // namespace ochre::test
