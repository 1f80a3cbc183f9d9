#include "system/signals.hpp"

#include <array>
#include <csignal>
#include <ctime>
#include <unistd.h>

namespace ochre::os {
namespace {

// A signal handler can reach nothing but globals.
volatile std::sig_atomic_t interrupted_at_s = -1;
std::array<char, 8192> last_words;
std::size_t last_words_length = 0;

void on_interruption(int signal) {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    // `timeout` sends its signal twice in one instant, which is no second request.
    if (interrupted_at_s >= 0 && now.tv_sec > interrupted_at_s + 1) {
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    } else if (interrupted_at_s < 0) {
        interrupted_at_s = static_cast<std::sig_atomic_t>(now.tv_sec);
    }
}

void on_crash(int signal) {
    [[maybe_unused]] const ssize_t written =
        write(STDERR_FILENO, last_words.data(), last_words_length);
    std::signal(signal, SIG_DFL);
    std::raise(signal);
}

} // namespace

void catch_interruptions() {
    for (const int signal : {SIGINT, SIGTERM}) {
        std::signal(signal, on_interruption);
    }
    // `nohup` asks for the terminal's loss to go unnoticed.
    if (std::signal(SIGHUP, on_interruption) == SIG_IGN) {
        std::signal(SIGHUP, SIG_IGN);
    }
}

bool was_interrupted() {
    return interrupted_at_s >= 0;
}

void set_last_words(const std::string& words) {
    last_words_length = words.copy(last_words.data(), last_words.size());
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT}) {
        struct sigaction old {};
        // A sanitizer's own handler has more to say.
        if (sigaction(signal, nullptr, &old) == 0 && old.sa_handler == SIG_DFL) {
            std::signal(signal, on_crash);
        }
    }
}

void survive_failed_writes() {
    std::signal(SIGXFSZ, SIG_IGN);
}

} // namespace ochre::os
