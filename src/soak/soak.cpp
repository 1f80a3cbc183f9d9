#include "soak/soak.hpp"

#include "core/error.hpp"
#include "game/loop.hpp"
#include "game/metronome.hpp"
#include "game/staging.hpp"
#include "save/save_file.hpp"
#include "sim/invariants.hpp"

#include <fmt/format.h>

#include "sim/lives/chronicle.hpp"
#include <ctime>
#include <sys/resource.h>

namespace ochre {
namespace {

/// Whoever has finished nothing for this long is stuck.
constexpr Turns longest_fruitless = 2 * one_day;

class Soak : public Host {
public:
    Soak(Simulation& simulation, const SoakPlan& plan)
        : simulation_(simulation), content_(simulation.view().content), plan_(plan),
          pace_(plan.turns_per_render), start_(simulation.now()) {}

    SoakReport run(const std::function<void(double)>& progress) {
        report_.seed = simulation_.view().setting.terrain.seed;
        report_.band_at_start = count_living(simulation_.view());
        count_tiers(-1);
        inspect();
        while (elapsed() < plan_.length && report_.violations.empty()) {
            const Turns inspection = std::min(plan_.length, next_multiple(elapsed(), one_hour));
            const Turns reloading = next_multiple(elapsed(), plan_.reload_every);
            run_to(start_ + std::min(inspection, reloading));
            if (elapsed() == reloading) {
                reload();
            }
            if (elapsed() == inspection) {
                inspect();
                if (progress) {
                    progress(ratio(elapsed(), plan_.length));
                }
            }
        }
        count_tiers(1);
        report_.turns = elapsed();
        report_.hash = simulation_.hash();
        report_.band_alive = count_living(simulation_.view());
        for (const Soul& soul : simulation_.view().chronicle.souls) {
            report_.generations = std::max(report_.generations, soul.generation);
        }
        report_.animals_mean = animals_seen_ / inspections_;
        return report_;
    }

    void hear(const Event& event) override {
        ++report_.events[event.kind];
        if (event.kind == EventKind::action_finished) {
            ++report_.actions[content_[event.action].id];
            last_finished_[event.subject] = event.turn;
        } else if (event.kind == EventKind::infant_died ||
                   (event.kind == EventKind::died && is_of_band(event.subject))) {
            ++report_.deaths[event.cause];
        }
    }

    bool is_out_of_time() override { return false; }

private:
    bool is_of_band(EntityId id) const {
        const Person* person = simulation_.view().people.find(id);
        return person != nullptr && !person->band;
    }

    Turns elapsed() const { return simulation_.now() - start_; }

    void run_to(Turns turn) {
        while (simulation_.now() < turn) {
            run_to_next_render(simulation_, pace_, *this, turn);
        }
    }

    void count_tiers(int sign) {
        for (const Tier tier : all_of<Tier>()) {
            report_.tiers[tier] += sign * simulation_.tier_counts()[tier];
        }
    }

    void violated(std::string what) {
        report_.violations.push_back({simulation_.now(), std::move(what)});
    }

    void reload() {
        try {
            const World& world = simulation_.view();
            Save save =
                decode_save(content_, encode_save(content_, world, ""), &world.land.terrain());
            count_tiers(1);
            simulation_ = Simulation(content_, std::move(save.state), save.terrain.get());
            ++report_.reloads;
        } catch (const Error& error) {
            violated(fmt::format("a save did not load: {}", error.what()));
        }
    }

    void inspect() {
        const World& world = simulation_.view();
        for (std::string& what : find_violations(content_, world, &world.land.terrain())) {
            violated(std::move(what));
        }
        for (const auto& [id, person] : world.people) {
            const Turns since = last_finished_.try_emplace(id, world.now).first->second;
            if (world.is_member(id) && world.now - since > longest_fruitless) {
                violated(fmt::format("entity {} ({}) is stuck: no action finished for two days",
                                     id.number(), person.name));
            }
        }
        std::erase_if(last_finished_,
                      [&](const auto& entry) { return !world.is_member(entry.first); });
        animals_seen_ += static_cast<double>(world.animals.size());
        ++inspections_;
    }

    Simulation& simulation_;
    const Content& content_;
    SoakPlan plan_;
    Pace pace_;
    Turns start_;
    SoakReport report_;
    std::map<EntityId, Turns> last_finished_;
    double animals_seen_ = 0;
    double inspections_ = 0;
};

} // namespace

int count_living(const World& world) {
    return count_members(world);
}

double peak_rss_mb() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024;
}

SoakReport run_soak(Simulation& simulation, const SoakPlan& plan,
                    const std::function<void(double)>& progress) {
    const Clock::time_point wall_start = Clock::now();
    const std::clock_t cpu_start = std::clock();
    set_autopilot(simulation, true);
    SoakReport report = Soak(simulation, plan).run(progress);
    report.wall_seconds = Seconds(Clock::now() - wall_start).count();
    report.cpu_seconds = static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;
    report.peak_rss_mb = peak_rss_mb();
    return report;
}

} // namespace ochre
