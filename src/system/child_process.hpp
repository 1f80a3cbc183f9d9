/// Work in a process of its own, so that its crash or hang takes nothing else with it.
/// What can't be had from the system throws a `std::system_error`.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace ochre::os {

/// Zeroed memory that is shared with the children started after it. Only the pages that are touched
/// cost anything.
class SharedMemory {
public:
    explicit SharedMemory(std::size_t size);
    ~SharedMemory();
    SharedMemory(const SharedMemory&) = delete;
    SharedMemory& operator=(const SharedMemory&) = delete;

    void* data() const { return data_; }

private:
    std::size_t size_;
    void* data_;
};

class ChildProcess {
public:
    struct Exit {
        int status = 0;
        /// What killed it, if it didn't end by itself.
        std::string crash;
    };

    /// Runs `work`, which gives the exit status, in a copy of this process. The copy leaves Ctrl-C
    /// to its parent, and dies with it.
    explicit ChildProcess(const std::function<int()>& work);
    /// Kills it if it is still running.
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Doesn't wait, and gives the exit only once.
    std::optional<Exit> poll();

private:
    int id_ = 0;
};

} // namespace ochre::os
