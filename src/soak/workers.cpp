#include "soak/workers.hpp"

#include "core/error.hpp"
#include "soak/report.hpp"
#include "system/child_process.hpp"

#include <atomic>
#include <fmt/format.h>
#include <list>
#include <thread>

namespace ochre {
namespace {

using Work = std::function<SoakReport(std::uint64_t, const Progress&)>;

constexpr Seconds between_polls{0.02};

/// Memory that a child shares with its parent.
struct SharedStatus {
    std::atomic<std::int64_t> turns;
    std::atomic<std::int64_t> clock;
    std::atomic<bool> told_to_stop;
    std::atomic<std::size_t> length;
    /// The report as JSON, or why there is none.
    std::array<char, 64 * megabyte> text;
};

class Worker {
public:
    Worker(std::uint64_t seed, const Work& work) try
        : seed_(seed), process_([&] { return work_alone(work); }) {
    } catch (const std::system_error& error) {
        throw Error(
            fmt::format("cannot start a world's process: {}; try fewer --jobs", error.what()));
    }

    Turns turns() const { return {shared_->turns}; }
    void tell_to_stop() { shared_->told_to_stop = true; }

    /// The report, once it has ended.
    std::optional<SoakReport> poll(Seconds patience) {
        if (const auto exit = process_.poll()) {
            return report_after(*exit);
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
        const auto hand_back = [&](std::string_view text) {
            shared_->length = text.copy(shared_->text.data(), shared_->text.size());
        };
        std::optional<Turns> start;
        try {
            hand_back(report_as_json(work(seed_, [&](Turns now) {
                start = start.value_or(now);
                shared_->turns = (now - *start).count;
                shared_->clock = now.count;
                return !shared_->told_to_stop;
            })));
            return 0;
        } catch (const std::exception& error) {
            hand_back(error.what());
            return 1;
        }
    }

    SoakReport report_after(const os::ChildProcess::Exit& exit) const {
        const std::string_view text(shared_->text.data(), shared_->length);
        if (!exit.crash.empty()) {
            return failed(Fate::crashed, "it crashed: " + exit.crash);
        }
        if (exit.status != 0 || text.empty()) {
            return failed(Fate::crashed, fmt::format("it crashed: {}",
                                                     text.empty() ? "its process exited" : text));
        }
        return parse_report(text).runs.at(0);
    }

    SoakReport failed(Fate fate, std::string what) const {
        return {.seed = seed_,
                .fate = fate,
                .turns = turns(),
                .violations = {{{shared_->clock}, std::move(what)}}};
    }

    std::uint64_t seed_;
    os::SharedMemory memory_{sizeof(SharedStatus)};
    SharedStatus* shared_ = static_cast<SharedStatus*>(memory_.data());
    os::ChildProcess process_;
    Turns seen_;
    Seconds stalled_{};
};

} // namespace

Campaign run_campaign(Seeds seeds, const Workforce& workforce, const Work& soak,
                      const std::function<bool(Turns, std::size_t)>& watch) {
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
