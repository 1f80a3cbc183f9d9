#include "support/process.hpp"

#include <csignal>
#include <thread>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace ochre::test {

Process::Process(const Words& words, const std::string& display) {
    std::vector<char*> arguments;
    for (const std::string& word : words) {
        arguments.push_back(const_cast<char*>(word.c_str()));
    }
    arguments.push_back(nullptr);
    id_ = fork();
    if (id_ < 0) {
        throw std::runtime_error("cannot start " + words.front());
    }
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        display.empty() ? unsetenv("DISPLAY") : setenv("DISPLAY", display.c_str(), 1);
        dup2(creat((folder_ / "output").c_str(), 0600), STDOUT_FILENO);
        dup2(creat((folder_ / "errors").c_str(), 0600), STDERR_FILENO);
        execvp(arguments.front(), arguments.data());
        _exit(127);
    }
}

Process::~Process() {
    stop();
}

int Process::wait() {
    if (!status_) {
        int status = 0;
        waitpid(id_, &status, 0);
        status_ = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
    return *status_;
}

int Process::stop() {
    if (!status_) {
        kill(id_, SIGTERM);
    }
    return wait();
}

Words ochre_with(const Folder& user, Words arguments) {
    arguments.insert(arguments.begin(), OCHRE_PROGRAM);
    arguments.insert(arguments.end(), {"--user-dir", user.path()});
    return arguments;
}

Result run_ochre(const Folder& user, Words arguments, const std::string& display) {
    Process process(ochre_with(user, std::move(arguments)), display);
    const int status = process.wait();
    return {status, process.output(), process.errors()};
}

bool eventually(const std::function<bool()>& holds) {
    for (int tries = 0; tries < 3000; ++tries) {
        if (holds()) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
    return false;
}

} // namespace ochre::test
