#include "core/error.hpp"
#include "save/envelope.hpp"
#include "save/packing.hpp"
#include "sim/checks/invariants.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

namespace ochre::test {
namespace {

std::string small_save(const std::string& name = "Test") {
    return encode_save(base(), Trial().world(), name);
}

} // namespace

TEST_CASE("An action under way survives a reload") {
    Trial trial;
    const Turns start = trial.now();
    trial.give("stone", 2);
    trial.start("make_stone_knife");
    trial.wait(7 * one_minute);
    trial.reload();
    trial.wait_for<event::ActionFinished>(trial.me());
    CHECK(trial.now() - start == 20 * one_minute);
    CHECK(trial.count("stone_knife") == 1);
}

TEST_CASE("A throw ends the same when it is reloaded on every turn") {
    std::array<Trial, 2> trials;
    for (Trial& trial : trials) {
        trial.give("wooden_spear");
        trial.apply(command::Look{0, 0.5});
        trial.apply(command::Press{Control::hurl});
    }
    for (int turn = 0; turn < 80; ++turn) {
        trials[0].wait(one_turn);
        trials[1].wait(one_turn);
        trials[1].reload();
    }
    CHECK(trials[1].get(trials[1].world().loose.begin()->id, Property::x) > 30);
    CHECK(trials[1].simulation.hash() == trials[0].simulation.hash());
}

TEST_CASE("A save keeps its name, date, mods and thumbnail") {
    const Trial trial;
    const SaveHeader header =
        decode_save(base(), encode_save(base(), trial.world(), "Æ/ %s", {1, 2, "abcdef"})).header;
    CHECK(header.name == "Æ/ %s");
    CHECK(header.date == trial.now());
    CHECK(header.mods.at(0).id == "base");
    CHECK(header.thumbnail.rgb == "abcdef");
}

TEST_CASE("A save that is cut short anywhere, or has any byte changed, is refused") {
    const std::string good = small_save();
    for (std::size_t i = 1; i < good.size(); ++i) {
        REQUIRE_THROWS_WITH(decode_save(base(), good.substr(0, i)), has("truncated"));
    }
    for (std::size_t i = 0; i < good.size(); ++i) {
        std::string bad = good;
        bad[i] ^= 1;
        REQUIRE_THROWS_AS(decode_save(base(), bad), Error);
    }
}

TEST_CASE("Each sort of bad file is named as what it is") {
    const std::string good = small_save();
    const auto complaint = [](const std::string& bytes) {
        const Folder folder;
        read_save(base(), folder.write("bad.ochre", bytes));
    };
    CHECK_THROWS_WITH(complaint(""), has("bad.ochre: ") && has("empty"));
    CHECK_THROWS_WITH(complaint("\x89PNG and so on"), has("not an Ochre save"));
    CHECK_THROWS_WITH(complaint(good + "!"), has("damaged"));
    CHECK_THROWS_WITH(complaint(seal("anything", save_format + 1)), has("newer Ochre"));

    State state = Trial().state();
    state.people.begin()->component.needs[Need::food] = NAN;
    CHECK_THROWS_WITH(complaint(encode_save(base(), state, "")), has("impossible"));
    ++state.setting.terrain.version;
    CHECK_THROWS_WITH(complaint(encode_save(base(), state, "")), has("terrain generator"));
}

TEST_CASE("Damage behind the checksum is refused, or leaves a world that runs") {
    Trial trial;
    trial.spawn<Species>("wolf", {5, 0, 0});
    trial.spawn<Item>("stone", {5, 9, 0});
    trial.start("walk_there", Vec2{-50, 0});
    const std::string good = pack(base(), trial.world());
    int refused = 0;
    for (std::size_t i = 0; i < good.size(); ++i) {
        std::string bad = good;
        bad[i] = static_cast<char>(Dice(1, "damage", i).bits());
        try {
            State state = unpack_state(base(), bad, save_format);
            if (find_violations(base(), state).empty()) {
                trial.simulation = Simulation(base(), std::move(state));
                trial.wait(5 * one_second);
            }
        } catch (const Error&) {
            ++refused;
        }
    }
    CHECK(refused > 100);
}

TEST_CASE("Content is saved by name, so a save opens with more mods but not without its own") {
    const Content more = modded("[item.jade]\nname = 'Jade'");
    Trial trial;
    trial.give("wood", 2);
    trial.simulation =
        Simulation(more, decode_save(more, encode_save(base(), trial.world(), "")).state);
    CHECK(trial.count("wood") == 2);
    trial.give("jade");
    CHECK_THROWS_WITH(decode_save(base(), encode_save(more, trial.world(), "")),
                      has("item.jade") && has("mod 'extra'"));
}

TEST_CASE("Saving keeps the last good save, never a damaged one") {
    const Folder folder;
    const Path path = folder / "game.ochre";
    write_save(path, small_save("first"));
    write_save(path, small_save("second"));
    CHECK(read_save_header(previous_of(path)).name == "first");
    folder.write("game.ochre", "damaged");
    write_save(path, small_save("third"));
    CHECK(read_save_header(previous_of(path)).name == "first");
    CHECK(read_save_header(path).name == "third");
}

} // namespace ochre::test
