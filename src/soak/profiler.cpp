#include "soak/profiler.hpp"

namespace ochre {

Profiler::Profiler() : samples_(systems_.size() + 1) {
    struct sigaction action {};
    action.sa_sigaction = sample;
    action.sa_flags = SA_SIGINFO | SA_RESTART;
    sigevent event{};
    event.sigev_notify = SIGEV_SIGNAL;
    event.sigev_signo = SIGVTALRM;
    event.sigev_value.sival_ptr = this;
    timer_t timer{};
    if (sigaction(SIGVTALRM, &action, nullptr) == 0 &&
        timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer) == 0) {
        constexpr timespec period{0, 4'000'000};
        constexpr itimerspec repeating{period, period};
        timer_ = timer;
        timer_settime(timer, 0, &repeating, nullptr);
    }
}

Profiler::~Profiler() {
    if (timer_) {
        timer_delete(*timer_);
    }
}

void Profiler::sample(int /*signal*/, siginfo_t* info, void* /*context*/) {
    if (info->si_code != SI_TIMER) {
        return;
    }
    Profiler& self = *static_cast<Profiler*>(info->si_value.sival_ptr);
    const World* world = self.world_;
    const System* system = world != nullptr ? world->at_work.load() : nullptr;
    ++(system != nullptr ? self.samples_[system - self.systems_.data()] : self.samples_.back());
}

std::map<std::string, double> Profiler::shares() const {
    std::map<std::string, double> shares;
    double total = 0;
    for (std::size_t row = 0; row < samples_.size(); ++row) {
        if (const double count = samples_[row]; count > 0) {
            shares[std::string(row < systems_.size() ? systems_[row].name : "other")] = count;
            total += count;
        }
    }
    for (auto& entry : shares) {
        entry.second /= total;
    }
    return shares;
}

} // namespace ochre
