#include "soak/soak.hpp"

#include "core/error.hpp"
#include "game/loop.hpp"
#include "game/metronome.hpp"
#include "game/staging.hpp"
#include "save/save_file.hpp"
#include "sim/checks/invariants.hpp"

#include <fmt/format.h>

#include "game/black_box.hpp"
#include "sim/checks/audit.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/viewpoint.hpp"
#include "soak/monkey.hpp"
#include "soak/paranoia.hpp"
#include "soak/profiler.hpp"
#include "system/process.hpp"
#include <ctime>

namespace ochre {
namespace {

/// Whoever has finished nothing for this long is stuck.
constexpr Turns longest_fruitless = 2 * one_day;
constexpr Turns longest_fall = 5 * one_minute;

class Soak : public Host {
public:
    Soak(Simulation& simulation, const SoakPlan& plan)
        : simulation_(simulation), content_(simulation.view().content), plan_(plan),
          pace_(plan.turns_per_render), start_(simulation.now()), audit_(simulation.view()),
          historian_(plan.length), monkey_due_(plan.monkey ? start_ : never) {
        if (plan.paranoid) {
            paranoia_.emplace(simulation);
        }
        if (plan.record) {
            record([&] {
                recorder_.emplace(simulation, *plan.record, plan.hash_every,
                                  Preamble{plan.fingerprint,
                                           encode_save(content_, simulation.view(), "Recording")});
            });
        }
        if (plan.black_box) {
            black_box_.emplace(simulation, *plan.black_box, plan.fingerprint);
        }
        profiler_.watch(&simulation.view());
    }

    SoakReport run(const Progress& progress) {
        set_autopilot(simulation_, true);
        simulation_.apply(
            PlayerCommand{player_of(simulation_.view()), command::SetLeader{plan_.leader}});
        report_.seed = simulation_.view().setting.terrain.seed;
        report_.band_at_start = own_band(simulation_.view()).count();
        count_tiers(-1);
        inspect();
        tell(progress);
        while (elapsed() < plan_.length && report_.fate == Fate::finished) {
            step(progress);
        }
        count_tiers(1);
        sum_up();
        if (recorder_) {
            record([&] { recorder_->finish(); });
        }
        if (black_box_ && !report_.has_failed()) {
            black_box_->discard();
        }
        return report_;
    }

    void hear(const Event& event) override {
        ++report_.events[event.kind()];
        if (event.is<event::ActionFinished>()) {
            ++report_.actions[content_[field_of<ActionId>(event)].id];
            last_finished_[event.subject] = event.turn;
        } else if (event.is<event::InfantDied>() ||
                   (event.is<event::Died>() && event.band == own_band_id(simulation_.view()))) {
            ++report_.deaths[field_of<Cause>(event)];
        } else if (const auto* move = event.as<event::CampMoved>();
                   move != nullptr && move->metres >= 1000) {
            ++report_.moves;
            report_.moved_km += move->metres / 1000;
        } else if (const auto* sign = event.as<event::Foreboded>()) {
            ++report_.happenings[content_[sign->happening].id];
        } else if (event.is<event::RuleFailed>()) {
            violated({field_of<std::string>(event)}, true);
        } else if (!plan_.monkey && (event.is<event::TasksEnded, event::JourneyEnded>())) {
            // A save's queue or journey hands the body back when it is over.
            set_autopilot(simulation_, true);
        }
    }

    bool is_out_of_time() override { return false; }

private:
    void record(const std::function<void()>& writing) const {
        try {
            writing();
        } catch (const Error& error) {
            if (!plan_.record_failed) {
                throw;
            }
            plan_.record_failed(error.what());
        }
    }

    /// Runs to the next turn on which the soak has something to do, and does it.
    void step(const Progress& progress) {
        if (simulation_.now() == monkey_due_) {
            monkey_due_ = monkey_.play(simulation_);
        }
        const Turns inspection = std::min(plan_.length, next_multiple(elapsed(), one_hour));
        const Turns reloading = next_multiple(elapsed(), plan_.reload_every);
        const Turns hashing = next_multiple(elapsed(), recorder_ ? plan_.hash_every : never);
        run_to(std::min(monkey_due_, start_ + std::min({inspection, reloading, hashing})));
        if (elapsed() == hashing && recorder_) {
            record([&] { recorder_->keep_up(); });
        }
        if (elapsed() == reloading) {
            reload();
        }
        if (elapsed() == inspection && !report_.has_failed()) {
            inspect();
            tell(progress);
        }
    }

    void tell(const Progress& progress) {
        if (progress && !progress(simulation_.now()) && !report_.has_failed() &&
            elapsed() < plan_.length) {
            report_.fate = Fate::interrupted;
        }
    }

    void sum_up() {
        const World& world = simulation_.view();
        report_.turns = elapsed();
        report_.hash = simulation_.hash();
        report_.band_alive = own_band(world).count();
        for (const Soul& soul : own_band(world).chronicle.souls) {
            report_.generations = std::max(report_.generations, soul.generation);
        }
        report_.animals_mean = animals_seen_ / inspections_;
        for (const Action& action : content_.all<Action>()) {
            if (!report_.actions.contains(action.id)) {
                report_.actions_unused.push_back(action.id);
            }
        }
        report_.systems = profiler_.seconds();
        report_.slow_spells = slow_spells_.spells();
        report_.lives.count(own_band(world).chronicle, start_, world.now);
        for (const Annal& annal : own_band(world).chronicle.annals) {
            ++report_.annals[std::string(name_of(annal.what))];
        }
        report_.history = historian_.history(world);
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

    void violated(std::vector<std::string> lines, bool replays) {
        for (std::string& what : lines) {
            report_.violations.push_back({simulation_.now(), std::move(what)});
            report_.fate = Fate::violated;
            report_.replays = report_.replays || replays;
        }
    }

    void reload() {
        try {
            const World& world = simulation_.view();
            // The books are no part of a save, so they are closed here and opened anew.
            violated(audit_.discrepancies(world), true);
            Save save =
                decode_save(content_, encode_save(content_, world, ""), &world.land.terrain());
            count_tiers(1);
            Simulation loaded(content_, std::move(save.state), save.terrain.get());
            loaded.witness = std::move(simulation_.witness);
            profiler_.watch(&loaded.view());
            simulation_ = std::move(loaded);
            audit_ = Audit(simulation_.view());
            ++report_.reloads;
        } catch (const Error& error) {
            violated({fmt::format("a save did not load: {}", error.what())}, false);
        }
    }

    /// A monkey stops people as it likes, so under one nobody counts as stuck.
    void look_for_stuck(const World& world) {
        for (const auto& [id, person] : world.people) {
            const Turns since = last_finished_.try_emplace(id, world.now).first->second;
            if (!plan_.monkey && is_member(world, id) && world.now - since > longest_fruitless) {
                violated({fmt::format("entity {} ({}) is stuck: no action finished for two days",
                                      id.number(), person.name)},
                         false);
            }
        }
        std::erase_if(last_finished_,
                      [&](const auto& entry) { return !is_member(world, entry.first); });
    }

    void look_for_endless_falls(const World& world) {
        for (const auto& [id, body] : world.bodies) {
            if (body.support == Support::air &&
                world.now > std::max(body.since, start_) + longest_fall) {
                violated({fmt::format("entity {} never comes to rest", id.number())}, false);
            }
        }
    }

    void weigh_band(const World& world) {
        double fat = 0;
        double grown = 0;
        for (const EntityId id : living_members(world, own_band_id(world))) {
            fat += is_grown(world, world.people[id])
                       ? world.people[id].physique.fat_kg / world.species_of(id).fat_kg
                       : 0;
            grown += is_grown(world, world.people[id]) ? 1 : 0;
        }
        if (grown > 0 && std::isfinite(fat)) {
            report_.least_fat = std::min(report_.least_fat, fat / grown);
            report_.regained_fat =
                report_.least_fat <= 0.75 ? std::max(report_.regained_fat, fat / grown) : 0;
        }
    }

    void time_stretch(const World& world) {
        constexpr double hours = ratio(SlowSpellFinder::stretch, one_hour);
        people_seen_ += static_cast<double>(std::ranges::count_if(
            world.people, [&](const auto& row) { return world.is_alive(row.id); }));
        if (elapsed() > Turns{} && elapsed() % SlowSpellFinder::stretch == Turns{}) {
            slow_spells_.note(profiler_.seconds(), std::exchange(people_seen_, 0) / hours);
        }
    }

    void inspect() {
        const World& world = simulation_.view();
        animals_seen_ += static_cast<double>(world.animals.size());
        ++inspections_;
        violated(find_violations(content_, world, &world.land.terrain()), true);
        if (report_.has_failed()) {
            return;
        }
        violated(audit_.discrepancies(world), true);
        violated(paranoia_ ? paranoia_->differences() : std::vector<std::string>(), false);
        look_for_stuck(world);
        look_for_endless_falls(world);
        weigh_band(world);
        time_stretch(world);
        historian_.observe(world, elapsed());
        if (black_box_ && !report_.has_failed()) {
            black_box_->keep_up();
        }
    }

    Simulation& simulation_;
    const Content& content_;
    SoakPlan plan_;
    Pace pace_;
    Turns start_;
    SoakReport report_;
    Audit audit_;
    Historian historian_;
    Profiler profiler_;
    SlowSpellFinder slow_spells_;
    Monkey monkey_;
    Turns monkey_due_;
    std::optional<Paranoia> paranoia_;
    std::optional<Recorder> recorder_;
    std::optional<BlackBox> black_box_;
    std::map<EntityId, Turns> last_finished_;
    double animals_seen_ = 0;
    double inspections_ = 0;
    /// Summed over the hours of this stretch.
    double people_seen_ = 0;
};

} // namespace

SoakReport run_soak(Simulation& simulation, const SoakPlan& plan, const Progress& progress) {
    const Clock::time_point wall_start = Clock::now();
    const std::clock_t cpu_start = std::clock();
    SoakReport report = Soak(simulation, plan).run(progress);
    report.wall_seconds = Seconds(Clock::now() - wall_start).count();
    report.cpu_seconds = static_cast<double>(std::clock() - cpu_start) / CLOCKS_PER_SEC;
    report.peak_rss_mb = os::peak_resident_mb();
    return report;
}

} // namespace ochre
