#pragma once

#include "support/folder.hpp"

#include <functional>
#include <optional>
#include <vector>

namespace ochre::test {

using Words = std::vector<std::string>;

/// A running program. It is ended, if need be, when this goes.
class Process {
public:
    /// With an empty `display`, it has none.
    explicit Process(const Words& words, const std::string& display = "");
    ~Process();
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;

    /// The exit status, or 128 and the signal.
    int wait();
    int stop();

    std::string output() const { return contents_of(folder_ / "output"); }
    std::string errors() const { return contents_of(folder_ / "errors"); }

private:
    Folder folder_;
    int id_ = 0;
    std::optional<int> status_;
};

struct Result {
    int status = 0;
    std::string output;
    std::string errors;
};

/// The words that start the program with its files in `user`.
Words ochre_with(const Folder& user, Words arguments);
Result run_ochre(const Folder& user, Words arguments, const std::string& display = "");

/// Polls until it holds. False after a minute.
bool eventually(const std::function<bool()>& holds);

} // namespace ochre::test
