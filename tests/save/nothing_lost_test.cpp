#include "save/save_folder.hpp"
#include "support/catch.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace ochre::test {
namespace {

/// Large enough that writing it takes a while.
std::string a_save(const std::string& name) {
    return encode_save(base(), Trial().world(), name,
                       {400, 200, std::string(std::size_t{3} * 400 * 200, name.back())});
}

/// The child exits with 0 if the work gives true.
pid_t in_child(const std::function<bool()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        try {
            _exit(work() ? 0 : 1);
        } catch (...) {
            _exit(2);
        }
    }
    REQUIRE(child > 0);
    return child;
}

int status_of(pid_t child) {
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

bool fails_with(const SaveFolder& save_folder, const std::string& bytes, std::string_view cause) {
    try {
        save_folder.store("Band", Slot::manual, bytes);
        return false;
    } catch (const Error& error) {
        return std::string_view(error.what()).find(cause) != std::string_view::npos;
    }
}

void require_all_good(const SaveFolder& save_folder) {
    for (const ListedSave& save : save_folder.list()) {
        REQUIRE(save.problem.empty());
    }
    REQUIRE_NOTHROW(read_save(base(), save_folder.path_for("Band", Slot::manual)));
}

} // namespace

TEST_CASE("A game that is killed at 200 moments while it saves leaves only whole saves") {
    const Folder folder;
    const SaveFolder save_folder(folder.path());
    const std::array saves{a_save("Band 1"), a_save("Band 2")};
    save_folder.store("Band", Slot::manual, saves[0]);
    int caught_writing = 0;
    for (int moment = 0; moment < 200; ++moment) {
        const pid_t child = in_child([&]() -> bool {
            for (int i = moment;; ++i) {
                save_folder.store("Band", i % 3 == 0 ? Slot::automatic : Slot::manual,
                                  saves.at(i % 2));
            }
        });
        // The moment is counted from when it is first seen to be writing.
        std::vector<Path> temporaries;
        const auto find_temporaries = [&] {
            temporaries.clear();
            for (const auto& entry : std::filesystem::directory_iterator(folder.path())) {
                if (entry.path().extension() == ".tmp") {
                    temporaries.push_back(entry.path());
                }
            }
            return !temporaries.empty();
        };
        while (!find_temporaries() && waitpid(child, nullptr, WNOHANG) == 0) {
            std::this_thread::yield();
        }
        std::this_thread::sleep_for(
            std::chrono::microseconds(Dice(1, "moment", moment).whole(0, 4000)));
        kill(child, SIGKILL);
        REQUIRE(WIFSIGNALED(status_of(child)));
        require_all_good(save_folder);
        caught_writing += find_temporaries() ? 1 : 0;
        for (const Path& path : temporaries) {
            std::filesystem::remove(path);
        }
    }
    CHECK(caught_writing > 0);
}

TEST_CASE("What a killed game left half written is swept up by a later save") {
    const Folder folder;
    const Path old = folder.write(".ochre-1-0.tmp", "half");
    const Path recent = folder.write(".ochre-2-0.tmp", "another copy's");
    std::filesystem::last_write_time(old,
                                     std::filesystem::last_write_time(old) - std::chrono::hours(2));
    SaveFolder(folder.path()).store("Band", Slot::manual, a_save("Band"));
    CHECK_FALSE(std::filesystem::exists(old));
    CHECK(std::filesystem::exists(recent));
}

TEST_CASE("With no room, or no right to write, a save fails with its cause and the old one stays") {
    const Folder folder;
    const SaveFolder save_folder(folder.path());
    save_folder.store("Band", Slot::manual, encode_save(base(), Trial().world(), "Old"));
    const std::string fresh = a_save("New");
    CHECK(status_of(in_child([&] {
              const rlimit room{20'000, 20'000};
              std::signal(SIGXFSZ, SIG_IGN);
              return setrlimit(RLIMIT_FSIZE, &room) == 0 &&
                     fails_with(save_folder, fresh, "too large");
          })) == 0);
    std::filesystem::permissions(folder.path(), std::filesystem::perms(0555));
    CHECK(status_of(in_child([&] {
              // Root may write anywhere.
              constexpr uid_t nobody = 65534;
              return (geteuid() != 0 || seteuid(nobody) == 0) &&
                     fails_with(save_folder, fresh, "Permission denied");
          })) == 0);
    std::filesystem::permissions(folder.path(), std::filesystem::perms::owner_all);
    CHECK_THROWS_WITH(write_save("/dev/full", fresh), has("No space left"));
    require_all_good(save_folder);
    CHECK(read_save_header(save_folder.path_for("Band", Slot::manual)).name == "Old");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) ==
          std::ssize(save_folder.list()));
}

TEST_CASE("Two copies that save in one folder don't damage each other's saves") {
    const Folder folder;
    const SaveFolder save_folder(folder.path());
    save_folder.store("Band", Slot::manual, a_save("Band 0"));
    const auto copy = [&](const std::string& own) {
        return in_child([&, bytes = a_save(own)] {
            for (int i = 0; i < 40; ++i) {
                save_folder.store("Band", i % 2 == 0 ? Slot::manual : Slot::automatic, bytes);
                save_folder.store(own, Slot::quick, bytes);
                read_save_header(save_folder.path_for("Band", Slot::manual));
            }
            return read_save_header(save_folder.path_for(own, Slot::quick)).name == own;
        });
    };
    for (const pid_t child : {copy("Band 1"), copy("Band 2")}) {
        CHECK(status_of(child) == 0);
    }
    require_all_good(save_folder);
}

TEST_CASE("Any bytes at all make a save's name") {
    const Folder folder;
    const SaveFolder save_folder(folder.path());
    const Trial trial;
    std::set<std::string> called{"",          " ", ".", "..", "CON", "a\nb", std::string(1, '\0'),
                                 "x.previous"};
    for (Dice dice(1, "names"); called.size() < 60;) {
        std::string name(dice.whole(1, 300), ' ');
        std::ranges::generate(name, [&] { return static_cast<char>(dice.bits()); });
        called.insert(name);
    }
    for (const std::string& name : called) {
        save_folder.store(name, Slot::manual, encode_save(base(), trial.world(), name));
    }
    std::set<std::string> listed;
    for (const ListedSave& save : save_folder.list()) {
        listed.insert(save.header.name);
    }
    CHECK(listed == called);
}

} // namespace ochre::test
