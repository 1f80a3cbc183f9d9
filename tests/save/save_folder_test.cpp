#include "save/save_folder.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

#include <thread>

namespace ochre::test {
namespace {

/// Saves an hour later each time.
struct Saver {
    void save(const std::string& name, Slot slot) {
        std::this_thread::sleep_for(std::chrono::milliseconds(15));
        trial.wait(one_hour);
        save_folder.store(name, slot, encode_save(base(), trial.world(), name));
    }

    Folder folder;
    SaveFolder save_folder{folder / "saves"};
    Trial trial;
};

} // namespace

TEST_CASE("Autosaves rotate, keeping the newest three") {
    Saver saver;
    for (int i = 0; i < 7; ++i) {
        saver.save("Band", Slot::automatic);
    }
    std::vector<int> hours;
    for (const ListedSave& save : saver.save_folder.list()) {
        CHECK(save.slot == Slot::automatic);
        hours.push_back(date_of(save.header.date).hour);
    }
    CHECK(hours == std::vector{19, 18, 17});
}

TEST_CASE("Any name is a save of its own, inside the folder") {
    const std::vector<std::string> names{
        "../up", "/", "a.quick", "A", "a", "猛犸", "鹿", "%s{}", std::string(500, 'x')};
    Saver saver;
    for (const std::string& name : names) {
        saver.save(name, Slot::manual);
    }
    std::vector<std::string> listed;
    for (const ListedSave& save : saver.save_folder.list()) {
        CHECK(save.slot == Slot::manual);
        listed.insert(listed.begin(), save.header.name);
    }
    CHECK(listed == names);
    CHECK(saver.save_folder.unused_name("a") == "a 2");
}

TEST_CASE("When the newest save is bad, the last good one is found, and the bad one explained") {
    Saver saver;
    saver.save("Band", Slot::manual);
    saver.save("Band", Slot::quick);
    saver.save("Band", Slot::manual);
    CHECK(saver.save_folder.latest(base()).problem.empty());
    std::filesystem::resize_file(saver.save_folder.path_for("Band", Slot::manual), 100);

    const LatestSave latest = saver.save_folder.latest(base());
    CHECK_THAT(latest.problem, has("truncated"));
    CHECK(date_of(latest.save.value_or(Save{}).state.now).hour == 14);
}

} // namespace ochre::test
