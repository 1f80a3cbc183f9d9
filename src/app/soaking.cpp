/// The soak and replay commands.
#include "app/outputs.hpp"
#include "app/progress_bar.hpp"
#include "app/reproducing.hpp"
#include "game/black_box.hpp"
#include "game/staging.hpp"
#include "soak/replay.hpp"
#include "soak/report.hpp"
#include "system/signals.hpp"

namespace ochre {
namespace {

/// Gives what `open` does. If that lacks content and may, it tries again with stand-ins.
auto open_with(const Surroundings& around, Content& content, bool set_aside, const auto& open) {
    for (std::set<EntryName> aside;;) {
        try {
            return open();
        } catch (const MissingContent& missing) {
            const std::size_t before = aside.size();
            aside.merge(missing.entries());
            if (!set_aside) {
                throw Error(fmt::format("{}\n--set-aside goes on without it", missing.what()));
            }
            if (aside.size() == before) {
                throw;
            }
            fmt::print(stderr, "Setting aside {}\n", missing.listed());
            content = around.load_mods(aside);
        }
    }
}

class Soaker {
public:
    Soaker(const Surroundings& around, const request::Soak& soak, Outputs& outputs)
        : around_(around), soak_(soak), outputs_(outputs), content_(around.load_mods()) {
        if (soak.load) {
            save_ = open_with(around, content_, soak.set_aside,
                              [&] { return read_save(content_, *soak.load); });
        } else {
            game_ = {chosen_scenario(content_, soak.start), soak.seed};
        }
        fingerprint_ = fingerprint_of(content_);
    }

    SoakReport run_one() {
        const std::uint64_t seed = save_ ? save_->state.setting.terrain.seed : soak_.seed;
        Simulation simulation = begin(seed);
        const Turns start = simulation.now();
        ProgressBar bar;
        SoakReport report;
        os::set_last_words(
            fmt::format("\nIt crashed. To reproduce: {}\n", command_for(seed, crashes_replay())));
        try {
            report = run(simulation, [&](Turns now) {
                bar.show(ratio(now - start, std::max(one_turn, soak_.plan.length)));
                return !os::was_interrupted();
            });
        } catch (const Error&) {
            throw;
        } catch (const std::exception& error) {
            report = {
                .seed = seed,
                .fate = Fate::crashed,
                .turns = simulation.now() - start,
                .violations = {{simulation.now(), fmt::format("it crashed: {}", error.what())}}};
        }
        os::set_last_words("");
        bar.leave();
        complete(report, setup());
        if (soak_.save && report.fate != Fate::crashed) {
            const std::string name = save_ ? save_->header.name : fmt::format("Soak {}", seed);
            outputs_.attempt(
                [&] { write_save(*soak_.save, encode_save(content_, simulation.view(), name)); });
        }
        fmt::print(stderr, "{}", report_as_text(report));
        outputs_.write(soak_.json, [&] { return report_as_json(report); });
        return report;
    }

    Campaign run_many(Seeds seeds) {
        const std::uint64_t count = seeds.last - seeds.first + 1;
        const auto common = setup();
        ProgressBar bar;
        Campaign campaign = run_campaign(
            seeds, soak_.workforce,
            [&](std::uint64_t seed, const Progress& progress) {
                Simulation simulation = begin(seed);
                SoakReport report = run(simulation, progress);
                complete(report, common);
                return report;
            },
            [&](Turns turns, std::size_t ended) {
                const double share = ratio(turns, std::max(one_turn, soak_.plan.length)) /
                                     static_cast<double>(count);
                bar.show(ended == count && !os::was_interrupted() ? 1 : std::min(share, 0.99),
                         fmt::format("{} of {} worlds, ", ended, count));
                return !os::was_interrupted();
            });
        bar.leave();
        for (SoakReport& report : campaign.runs) {
            if (report.was_lost()) {
                complete(report, common);
            }
        }
        fmt::print(stderr, "{}", report_as_text(campaign));
        outputs_.write(soak_.json, [&] { return report_as_json(campaign); });
        return campaign;
    }

private:
    Simulation begin(std::uint64_t seed) {
        game_.seed = seed;
        return save_ ? Simulation(content_, save_->state, save_->terrain.get())
                     : Simulation(content_, game_);
    }

    SoakReport run(Simulation& simulation, const Progress& progress) const {
        SoakPlan plan = soak_.plan;
        plan.fingerprint = fingerprint_;
        plan.record_failed = [this](std::string_view why) { outputs_.fail(why); };
        plan.black_box = black_box_of(simulation.view().setting.terrain.seed);
        return run_soak(simulation, plan, progress);
    }

    Path black_box_of(std::uint64_t seed) const {
        return fmt::format("{}-seed-{}", black_boxes_.string(), seed);
    }

    /// A replay neither reloads nor keeps a twin, so it would miss a crash in those.
    bool crashes_replay() const { return soak_.plan.reload_every == never && !soak_.plan.paranoid; }

    std::string command_for(std::uint64_t seed, bool replays) const {
        return replays ? replay_command(around_, black_box_of(seed), soak_.set_aside)
                       : rerun_command(around_, soak_, seed);
    }

    void complete(SoakReport& report, const std::map<std::string, std::string>& common) const {
        report.setup = common;
        if (report.has_failed()) {
            std::error_code ignored;
            const bool is_kept =
                std::filesystem::exists(BlackBox::recording_in(black_box_of(report.seed)), ignored);
            const bool replays = report.fate == Fate::violated ? report.replays : crashes_replay();
            report.reproduce = command_for(report.seed, is_kept && replays);
        }
    }

    std::string described_start() const {
        const StartChoices& start = soak_.start;
        std::string text = fmt::format("{}, a band of {}", start.scenario, game_.scenario.band);
        for (const std::string_view choice :
             {std::string_view(start.land), start.season ? name_of(*start.season) : "",
              std::string_view(start.difficulty),
              std::string_view(start.discovery == false ? "no discovery" : "")}) {
            text.append(choice.empty() ? "" : ", ").append(choice);
        }
        return text;
    }

    std::map<std::string, std::string> setup() const {
        std::string mods;
        for (const ModStamp& mod : content_.mods) {
            mods += (mods.empty() ? "" : ", ") + mod.id;
        }
        return {{"start", save_ ? "the save " + save_->header.name : described_start()},
                {"days", fmt::format("{}", ratio(soak_.plan.length, one_day))},
                {"player", soak_.plan.monkey ? "monkey" : "autopilot"},
                {"leader", std::string(name_of(soak_.plan.leader))},
                {"mods", mods},
                {"content", fingerprint_.content},
                {"rules", fingerprint_.rules}};
    }

    const Surroundings& around_;
    const request::Soak& soak_;
    Outputs& outputs_;
    Content content_;
    std::optional<Save> save_;
    NewGame game_;
    Fingerprint fingerprint_;
    Path black_boxes_ = BlackBox::folder_for(around_.paths, "soak");
};

} // namespace

int carry_out(const Surroundings& around, const request::Soak& soak) {
    Outputs outputs(around,
                    {{soak.save, FileKind::save},
                     {soak.json, FileKind::report},
                     {soak.html, FileKind::html},
                     {soak.plan.record, FileKind::recording}},
                    {{soak.load, FileKind::save}});
    os::catch_interruptions();
    Soaker soaker(around, soak, outputs);
    const Campaign campaign =
        soak.seeds ? soaker.run_many(*soak.seeds) : Campaign{{soaker.run_one()}};
    outputs.write(soak.html, [&] { return report_as_html({{"", campaign}}); });
    return outputs.finish(campaign.not_begun == 0 &&
                          campaign.finished().size() == campaign.runs.size());
}

int carry_out(const Surroundings& around, const request::Replay& replay) {
    if (replay.show) {
        return carry_out(around, request::Play{{.way = Opening::Way::replay, .file = replay.file}});
    }
    Content content = around.load_mods();
    Replayer replayer = open_with(around, content, replay.set_aside,
                                  [&] { return Replayer::of_file(content, replay.file); });
    if (const std::string caveat = replayer.caveat(); !caveat.empty()) {
        fmt::print(stderr, "{}: {}\n", replay.file.string(), caveat);
    }
    Simulation simulation = replayer.begin();
    ProgressBar bar;
    const std::vector<std::string> problems =
        check_replay(replayer, simulation, [&](double share) { bar.show(share); });
    bar.leave();
    for (const std::string& problem : problems) {
        fmt::print(stderr, "{}: {}\n", replay.file.string(), problem);
    }
    if (problems.empty()) {
        fmt::print("{}: replays exactly, to turn {}; hash {}\n", replay.file.string(),
                   simulation.now().count, simulation.hash());
    }
    return problems.empty() ? 0 : exit_failure;
}

} // namespace ochre
