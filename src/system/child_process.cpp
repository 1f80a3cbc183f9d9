#include "system/child_process.hpp"

#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdio>
#include <cstring>
#include <system_error>

namespace ochre::os {

SharedMemory::SharedMemory(std::size_t size)
    : size_(size), data_(mmap(nullptr, size, PROT_READ | PROT_WRITE,
                              MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)) {
    if (data_ == MAP_FAILED) {
        throw std::system_error(errno, std::generic_category());
    }
}

SharedMemory::~SharedMemory() {
    munmap(data_, size_);
}

ChildProcess::ChildProcess(const std::function<int()>& work) {
    // Whoever started this program may have left it ignored, and then no child can be waited for.
    std::signal(SIGCHLD, SIG_DFL);
    const pid_t parent = getpid();
    std::fflush(nullptr);
    id_ = fork();
    if (id_ < 0) {
        throw std::system_error(errno, std::generic_category());
    }
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        std::signal(SIGINT, SIG_IGN);
        _exit(getppid() == parent ? work() : 1);
    }
}

ChildProcess::~ChildProcess() {
    if (id_ > 0) {
        kill(id_, SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

std::optional<ChildProcess::Exit> ChildProcess::poll() {
    int status = 0;
    if (id_ == 0 || waitpid(id_, &status, WNOHANG) != id_) {
        return std::nullopt;
    }
    id_ = 0;
    if (WIFSIGNALED(status)) {
        const int signal = WTERMSIG(status);
        return Exit{1, "signal " + std::to_string(signal) + " (" + strsignal(signal) + ")"};
    }
    return Exit{WEXITSTATUS(status)};
}

} // namespace ochre::os
