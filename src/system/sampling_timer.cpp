#include "system/sampling_timer.hpp"

#include <csignal>
#include <ctime>

namespace ochre::os {
namespace {

void on_timer(int /*signal*/, siginfo_t* info, void* /*context*/) {
    if (info->si_code == SI_TIMER) {
        (*static_cast<const std::function<void()>*>(info->si_value.sival_ptr))();
    }
}

} // namespace

SamplingTimer::SamplingTimer(std::chrono::milliseconds period, std::function<void()> sample)
    : sample_(std::move(sample)) {
    struct sigaction action {};
    action.sa_sigaction = on_timer;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = SIGVTALRM;
    event.sigev_value.sival_ptr = &sample_;
    timer_t timer{};
    if (sigaction(SIGVTALRM, &action, nullptr) == 0 &&
        timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0) {
        const timespec span{period.count() / 1000, period.count() % 1000 * 1'000'000};
        const itimerspec repeating{span, span};
        timer_ = timer;
        timer_settime(timer, 0, &repeating, nullptr);
    }
}

SamplingTimer::~SamplingTimer() {
    if (timer_) {
        timer_delete(*timer_);
    }
}

} // namespace ochre::os
