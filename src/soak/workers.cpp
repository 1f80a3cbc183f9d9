#include "soak/workers.hpp"

#include "core/error.hpp"
#include "soak/report.hpp"

#include <atomic>
#include <csignal>
#include <cstring>
#include <fmt/format.h>
#include <list>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>

namespace ochre {
namespace {

using Work = std::function<SoakReport(std::uint64_t, const Progress&)>;

constexpr Seconds between_polls{0.02};

/// Memory that a child shares with its parent. Only the pages that are touched cost anything.
struct Slate {
    std::atomic<std::int64_t> turns;
    std::atomic<std::int64_t> clock;
    std::atomic<bool> told_to_stop;
    std::atomic<std::size_t> length;
    /// The report as JSON, or why there is none.
    std::array<char, 64 * megabyte> text;
};

[[noreturn]] void cannot_start() {
    throw Error(fmt::format("cannot start a world's process: {}; try fewer --jobs",
                            std::generic_category().message(errno)));
}

class Worker {
public:
    Worker(std::uint64_t seed, const Work& work) : seed_(seed) {
        void* memory = mmap(nullptr, sizeof(Slate), PROT_READ | PROT_WRITE,
                            MAP_SHARED | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
        const pid_t parent = getpid();
        std::fflush(nullptr);
        id_ = memory != MAP_FAILED ? fork() : -1;
        if (id_ < 0) {
            cannot_start();
        }
        slate_ = static_cast<Slate*>(memory);
        if (id_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            _exit(getppid() == parent ? work_alone(work) : 1);
        }
    }
    ~Worker() {
        if (id_ > 0) {
            kill(id_, SIGKILL);
            waitpid(id_, nullptr, 0);
        }
        munmap(slate_, sizeof(Slate));
    }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    Turns turns() const { return {slate_->turns}; }
    void tell_to_stop() { slate_->told_to_stop = true; }

    /// The report, once it has ended.
    std::optional<SoakReport> poll(Seconds patience) {
        int status = 0;
        if (waitpid(id_, &status, WNOHANG) == id_) {
            id_ = 0;
            return report_after(status);
        }
        // Counted in polls, so that a campaign that is suspended doesn't seem to have hung.
        const Turns now = turns();
        stalled_ = std::exchange(seen_, now) == now ? stalled_ + between_polls : Seconds{};
        if (stalled_ > patience) {
            return failed(Fate::hung,
                          fmt::format("it hung: no game hour passed in {:g} s", patience.count()));
        }
        return std::nullopt;
    }

private:
    int work_alone(const Work& work) {
        // Ctrl-C reaches every process of the terminal, and it is the parent's to answer.
        std::signal(SIGINT, SIG_IGN);
        const auto hand_back = [&](std::string_view text) {
            slate_->length = text.copy(slate_->text.data(), slate_->text.size());
        };
        std::optional<Turns> start;
        try {
            hand_back(report_as_json(work(seed_, [&](Turns now) {
                start = start.value_or(now);
                slate_->turns = (now - *start).count;
                slate_->clock = now.count;
                return !slate_->told_to_stop;
            })));
            return 0;
        } catch (const std::exception& error) {
            hand_back(error.what());
            return 1;
        }
    }

    SoakReport report_after(int status) const {
        const std::string_view text(slate_->text.data(), slate_->length);
        if (WIFSIGNALED(status)) {
            return failed(Fate::crashed, fmt::format("it crashed: signal {} ({})", WTERMSIG(status),
                                                     strsignal(WTERMSIG(status))));
        }
        if (WEXITSTATUS(status) != 0 || text.empty()) {
            return failed(Fate::crashed, fmt::format("it crashed: {}",
                                                     text.empty() ? "its process exited" : text));
        }
        return parse_report(text).runs.at(0);
    }

    SoakReport failed(Fate fate, std::string what) const {
        return {.seed = seed_,
                .fate = fate,
                .turns = turns(),
                .violations = {{{slate_->clock}, std::move(what)}}};
    }

    std::uint64_t seed_;
    pid_t id_ = 0;
    Slate* slate_ = nullptr;
    Turns seen_;
    Seconds stalled_{};
};

} // namespace

Campaign run_campaign(Seeds seeds, const Workforce& workforce, const Work& soak,
                      const std::function<bool(Turns, std::size_t)>& watch) {
    // Whoever started this program may have left it ignored, and then no child can be waited for.
    std::signal(SIGCHLD, SIG_DFL);
    Campaign campaign{.not_begun = static_cast<std::int64_t>(seeds.last - seeds.first + 1)};
    std::list<Worker> workers;
    Turns ended;
    bool going = true;
    while (!workers.empty() || (going && campaign.not_begun > 0)) {
        while (going && campaign.not_begun > 0 && std::ssize(workers) < workforce.jobs) {
            workers.emplace_back(seeds.last - static_cast<std::uint64_t>(--campaign.not_begun),
                                 soak);
        }
        std::this_thread::sleep_for(between_polls);
        Turns running;
        workers.remove_if([&](Worker& worker) {
            std::optional<SoakReport> report =
                worker.poll(going ? workforce.patience : std::min(workforce.patience, Seconds(10)));
            (report ? ended : running) += worker.turns();
            if (report) {
                campaign.runs.push_back(std::move(*report));
            }
            return report.has_value();
        });
        going = watch(ended + running, campaign.runs.size()) && going;
        if (!going) {
            std::ranges::for_each(workers, &Worker::tell_to_stop);
        }
    }
    std::ranges::sort(campaign.runs, {}, &SoakReport::seed);
    return campaign;
}

} // namespace ochre
