#include "app/command_line.hpp"

#include "core/text.hpp"
#include "game/start_choices.hpp"

#include <CLI/CLI.hpp>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <thread>

namespace ochre {
namespace {

constexpr const char* set_aside_help = "Go on without missing mods; what they made lies idle";

/// Declares the commands, and gathers what is given for them.
class Parser {
public:
    Parser() {
        app_.set_version_flag("--version", "ochre " OCHRE_VERSION);
        app_.require_subcommand(0, 1);
        app_.footer("With no command, the window opens at the main menu.");
        add_surroundings(app_);
        add_play();
        add_soak();
        add_replay();
        add_report();
        add_run();
        add_shot();
        add_bench();
        add_validate();
        add_mod();
        add_save();
    }

    std::variant<CommandLine, int> parse(int count, const char* const* arguments) {
        line_.request = play_;
        try {
            app_.parse(count, arguments);
        } catch (const CLI::ParseError& error) {
            return app_.exit(error) == 0 ? 0 : exit_usage;
        }
        return line_;
    }

private:
    /// CLI11's own conversions take "-1" for a large seed, and "010" for eight.
    template <class Number>
    static CLI::Option* add_number(CLI::App& command, const std::string& name, Number low,
                                   Number high, const std::string& help, auto store) {
        const auto read = [=](const std::string& text) {
            const std::optional<Number> value = parse_number<Number>(text);
            if (!value || !(*value >= low && *value <= high)) {
                throw CLI::ValidationError(
                    name, fmt::format("'{}' is not a {}number from {} to {}", text,
                                      std::is_integral_v<Number> ? "whole " : "", low, high));
            }
            store(*value);
        };
        return command.add_option_function<std::string>(name, read, help)->type_name("N");
    }

    static CLI::Option* add_path(CLI::App& command, const std::string& name, auto& path,
                                 const std::string& help) {
        const auto read = [&path, name](const std::string& text) {
            if (text.empty()) {
                throw CLI::ValidationError(name, "the path is empty");
            }
            path = Path(text);
        };
        return command.add_option_function<std::string>(name, read, help)->type_name("FILE");
    }

    CLI::Option* add_mods(CLI::App& command, const std::string& name, const std::string& help) {
        const auto read = [this](const std::vector<std::string>& folders) {
            line_.mods.insert(line_.mods.end(), folders.begin(), folders.end());
        };
        return command.add_option_function<std::vector<std::string>>(name, read, help)
            ->type_name("DIR");
    }

    void add_surroundings(CLI::App& command) {
        add_path(command, "--user-dir", line_.user_dir, "Holds settings, saves, mods and the log")
            ->type_name("DIR");
        add_mods(command, "--mod", "Load this mod too; repeatable")->allow_extra_args(false);
    }

    CLI::App& add_command(CLI::App& parent, const std::string& name, const std::string& help) {
        CLI::App& command = *parent.add_subcommand(name, help);
        command.footer("");
        add_surroundings(command);
        return command;
    }

    static CLI::Option* add_word(CLI::App& command, const std::string& name, auto& value,
                                 const std::string& help) {
        using Enum = typename std::remove_reference_t<decltype(value)>::value_type;
        const auto read = [&value, name](const std::string& word) {
            value = named<Enum>(lower_case(word));
            if (!value) {
                throw CLI::ValidationError(
                    name, fmt::format("'{}' is not one of {}", word, fmt::join(names<Enum>, ", ")));
            }
        };
        return command.add_option_function<std::string>(name, read, help)
            ->type_name(fmt::format("{}", fmt::join(names<Enum>, "|")));
    }

    /// The options that make a new world, which don't go with those that load one.
    std::vector<CLI::Option*> add_world(CLI::App& command,
                                        std::initializer_list<CLI::Option*> loaders) {
        const std::vector options{
            add_number<std::uint64_t>(command, "--seed", 0, UINT64_MAX, "The new world's seed",
                                      [this](std::uint64_t value) { seed_ = value; }),
            command.add_option("--scenario", start_.scenario, "How it begins (default: valley)")
                ->type_name("ID"),
            command.add_option("--land", start_.land, "Where it begins, such as tundra")
                ->type_name("BIOME"),
            add_word(command, "--season", start_.season, "When it begins"),
            command.add_option("--difficulty", start_.difficulty, "How hard it is")
                ->type_name("ID"),
            command.add_flag_callback(
                "--no-discovery", [this] { start_.discovery = false; },
                "Everyone knows every craft from the start")};
        for (CLI::Option* loader : loaders) {
            for (CLI::Option* option : options) {
                loader->excludes(option);
            }
        }
        return options;
    }

    void add_band(CLI::App& command, CLI::Option* loader) {
        add_number<int>(command, "--band", 1, largest_band, "How many people", [this](int people) {
            start_.band = people;
        })->excludes(loader);
    }

    void add_play() {
        using Way = Opening::Way;
        CLI::App& play = add_command(app_, "play", "Go straight into a game");
        CLI::Option* fresh = play.add_flag("--new")->description("Start a new game");
        CLI::Option* last = play.add_flag("--continue")->description("Go on from the latest save");
        CLI::Option* load = add_path(play, "--load", play_.opening.file, "Go on from this save");
        fresh->excludes(last)->excludes(load);
        last->excludes(load);
        const std::vector<CLI::Option*> world = add_world(play, {last, load});
        add_path(play, "--record", record_, "Record the game, for `ochre replay`");
        play.callback([this, world, fresh, last, load] {
            Way way = *last ? Way::last_save : Way::last_save_or_new;
            if (*fresh || std::ranges::any_of(world, &CLI::Option::count)) {
                way = Way::new_game;
            }
            line_.request = request::Play{
                {*load ? Way::file : way, play_.opening.file, start_, seed_, record_}};
        });
    }

    static void add_reports(CLI::App& command, std::optional<Path>& json,
                            std::optional<Path>& html) {
        add_path(command, "--json", json, "Write the report; - for standard output");
        add_path(command, "--html", html, "Write the report as a page with charts");
    }

    static Seeds read_seeds(const std::string& text) {
        const std::size_t dots = text.find("..");
        const auto first = parse_number<std::uint64_t>(text.substr(0, dots));
        const auto last =
            parse_number<std::uint64_t>(dots == std::string::npos ? "" : text.substr(dots + 2));
        if (!first || !last || *first > *last || *last - *first >= most_seeds) {
            throw CLI::ValidationError(
                "--seeds", fmt::format("'{}' is not like 1..50, low to high, with at most {} seeds",
                                       text, most_seeds));
        }
        return {*first, *last};
    }

    void add_campaign(CLI::App& soak) {
        soak.add_option_function<std::string>(
                "--seeds", [this](const std::string& text) { soak_.seeds = read_seeds(text); },
                "Run a world for each seed")
            ->type_name("A..B")
            ->excludes("--seed", "--load", "--save", "--record");
        soak_.workforce.jobs = static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
        add_number<int>(soak, "--jobs", 1, 1024, "How many at once (default: one for each core)",
                        [this](int jobs) { soak_.workforce.jobs = jobs; });
        add_number<double>(soak, "--hung-after", 0.01, 1e6,
                           "Kill one that gets no further in N seconds (default: 120)",
                           [this](double seconds) { soak_.workforce.patience = Seconds(seconds); })
            ->needs("--seeds");
    }

    void add_soak() {
        CLI::App& soak = add_command(app_, "soak", "Run the game headless, on autopilot");
        const auto add_length = [&](const std::string& unit_name, Turns unit) {
            add_number<double>(soak, "--" + unit_name, 0, 100'000, "Game " + unit_name + " to run",
                               [this, unit](double n) { lengths_.push_back(span_of(n, unit)); });
        };
        const auto add_turns = [&](const std::string& name, Turns& turns, const std::string& help) {
            add_number<std::int64_t>(soak, name, 1, never.count, help,
                                     [&turns](std::int64_t count) { turns = {count}; });
        };
        add_length("hours", one_hour);
        add_length("days", one_day);
        add_length("years", one_year);
        CLI::Option* load = add_path(soak, "--load", soak_.load, "Start from this save");
        add_world(soak, {load});
        add_band(soak, load);
        add_turns("--turns-per-render", soak_.plan.turns_per_render, "The game speed");
        add_turns("--reload-every", soak_.plan.reload_every, "Save and load every N turns");
        soak.add_flag("--set-aside", soak_.set_aside, set_aside_help)->needs(load);
        soak.add_flag("--monkey", soak_.plan.monkey, "Have a monkey send random commands");
        soak.add_option_function<std::string>(
                "--leader",
                [this](const std::string& name) {
                    soak_.plan.leader = named<Leader>(name).value_or(Leader::wise);
                },
                "Who makes the band's choices (default: wise)")
            ->check(CLI::IsMember({"wise", "idle"}));
        soak.add_flag("--paranoid", soak_.plan.paranoid,
                      "Rebuild every cache each hour, and compare");
        add_path(soak, "--save", soak_.save, "Save the world at the end");
        CLI::Option* record =
            add_path(soak, "--record", soak_.plan.record, "Record it, for `ochre replay`");
        add_number<std::int64_t>(soak, "--hash-every", 1, one_year.count,
                                 "Record hashes every N turns (default: each hour)",
                                 [this](std::int64_t count) { soak_.plan.hash_every = {count}; })
            ->needs(record);
        add_campaign(soak);
        add_reports(soak, soak_.json, soak_.html);
        soak.callback([this] {
            if (lengths_.size() != 1) {
                throw CLI::ValidationError("give just one of --hours, --days and --years");
            }
            soak_.plan.length = lengths_.front();
            soak_.start = start_;
            soak_.seed = seed_.value_or(soak_.seed);
            line_.request = soak_;
        });
    }

    void add_replay() {
        CLI::App& replay = add_command(app_, "replay", "Check a recorded game, or watch it");
        add_path(replay, "file", replay_.file, "The recording")->required();
        replay.add_flag("--show", replay_.show, "Watch it in the window");
        replay.add_flag("--set-aside", replay_.set_aside, set_aside_help)->excludes("--show");
        replay.callback([this] { line_.request = replay_; });
    }

    void add_report() {
        CLI::App& report = add_command(app_, "report", "Work with the JSON reports of soaks");
        report.require_subcommand(1);
        CLI::App& merge = add_command(report, "merge", "Make one campaign of several reports");
        const auto read = [this](const std::vector<std::string>& files) {
            merge_.files.assign(files.begin(), files.end());
        };
        merge.add_option_function<std::vector<std::string>>("files", read, "The reports")
            ->type_name("FILE")
            ->required();
        add_reports(merge, merge_.json, merge_.html);
        merge.callback([this] { line_.request = merge_; });
        CLI::App& lives = add_command(report, "lives", "Pool the births and deaths of any reports");
        const auto read_lives = [this](const std::vector<std::string>& files) {
            line_.request = request::PoolLives{{files.begin(), files.end()}};
        };
        lives.add_option_function<std::vector<std::string>>("files", read_lives, "The reports")
            ->type_name("FILE")
            ->required();
        CLI::App& compare =
            add_command(report, "compare", "Show what differs between two campaigns");
        add_path(compare, "before", compare_.before, "One report")->required();
        add_path(compare, "after", compare_.after, "The other")->required();
        add_reports(compare, compare_.json, compare_.html);
        compare.callback([this] { line_.request = compare_; });
    }

    void add_run() {
        CLI::App& run = add_command(app_, "run", "Run a Lua script headless");
        add_path(run, "script", run_.script, "The script")->required();
        CLI::Option* load = add_path(run, "--load", run_.load, "Start from this save");
        add_world(run, {load});
        add_band(run, load);
        run.callback([this] {
            run_.start = start_;
            run_.seed = seed_.value_or(run_.seed);
            line_.request = run_;
        });
    }

    void read_size(const std::string& text) {
        constexpr int largest = 8192;
        const std::vector<std::string> sides = split(lower_case(text), 'x');
        const auto side = [&](std::size_t index) {
            const int pixels = sides.size() == 2 ? parse_number<int>(sides[index]).value_or(0) : 0;
            if (pixels < 1 || pixels > largest) {
                throw CLI::ValidationError(
                    "--size",
                    fmt::format("'{}' is not like 1280x720, with sides up to {}", text, largest));
            }
            return pixels;
        };
        shot_.width = side(0);
        shot_.height = side(1);
    }

    static void add_preset(CLI::App& command, std::optional<Preset>& preset) {
        add_word(command, "--preset", preset, "Default: low without a GPU, else high");
    }

    void add_shot() {
        CLI::App& shot = add_command(app_, "shot", "Photograph a scene");
        shot.add_flag("--list", shot_.list, "Name the scenes");
        shot.add_option("--scene", shot_.scene, "Which scene")->type_name("ID");
        add_path(shot, "--out", shot_.out, "The PNG file to write");
        shot.add_option_function<std::string>(
                "--size", [this](const std::string& text) { read_size(text); }, "Default: 1280x720")
            ->type_name("WxH");
        add_preset(shot, shot_.preset);
        shot.callback([this] {
            if (!shot_.list && (shot_.scene.empty() || shot_.out.empty())) {
                throw CLI::ValidationError("give both --scene and --out, or else --list");
            }
            line_.request = shot_;
        });
    }

    void add_bench() {
        CLI::App& bench = add_command(app_, "bench", "Time the simulation, and every scene");
        bench.add_option("--scene", bench_.scenes, "Time just this scene; repeatable")
            ->type_name("ID");
        add_number<int>(bench, "--years", 1, 100,
                        "Age a world this long before timing its save (default: 1)",
                        [this](int years) { bench_.years = years; });
        add_preset(bench, bench_.preset);
        add_path(bench, "--load", bench_.load, "Time just the saving and loading of this save")
            ->excludes("--scene", "--years", "--preset");
        add_path(bench, "--json", bench_.json, "Write the report; - for standard output");
        bench.callback([this] { line_.request = bench_; });
    }

    void add_validate() {
        CLI::App& validate =
            add_command(app_, "validate", "Measure the simulation against real figures");
        validate
            .add_option("--only", validate_.plan.only,
                        "Measure just the figures whose ids start so; repeatable")
            ->type_name("ID");
        validate
            .add_option("--skip", validate_.plan.skip,
                        "Leave out those whose ids start so, such as the slow 'year'; repeatable")
            ->type_name("ID");
        validate
            .add_option_function<std::string>(
                "--seeds",
                [this](const std::string& text) { validate_.plan.seeds = read_seeds(text); },
                "Take the mean over these seeds (default: 1..1)")
            ->type_name("A..B");
        add_path(validate, "--json", validate_.json, "Write the report; - for standard output");
        validate.callback([this] { line_.request = validate_; });
    }

    void add_mod() {
        CLI::App& mod = add_command(app_, "mod", "Work with mods");
        mod.require_subcommand(1);
        CLI::App& check = add_command(mod, "check", "Report every problem in the mods");
        add_mods(check, "folders", "Mods to check, over the installed ones");
        const CLI::Option* strict =
            check.add_flag("--strict")
                ->description("Fail on anything that is of no use, or out of reach");
        check.callback([this, strict] { line_.request = request::CheckMods{strict->count() > 0}; });
        add_command(mod, "dump", "Print the merged content as JSON").callback([this] {
            line_.request = request::DumpMods{};
        });
        add_command(mod, "list", "Name the installed mods, and which are on").callback([this] {
            line_.request = request::ListMods{};
        });
        add_new_mod(mod);

        CLI::App& pack = add_command(mod, "pack", "Check a mod and pack it into a zip");
        add_path(pack, "folder", file_, "The mod")->type_name("DIR")->required();
        add_path(pack, "--out", zip_, "Default: ID-VERSION.zip");
        pack.callback([this] { line_.request = request::PackMod{file_, zip_}; });

        CLI::App& install = add_command(mod, "install", "Install a mod from a zip");
        add_path(install, "zip", file_, "The packed mod")->required();
        install.callback([this] { line_.request = request::InstallMod{file_}; });

        CLI::App& reference =
            add_command(mod, "reference", "Write the reference pages and the JSON Schemas");
        add_path(reference, "folder", file_, "Where they go")->type_name("DIR")->required();
        reference.callback([this] { line_.request = request::WriteReference{file_}; });
    }

    void add_new_mod(CLI::App& mod) {
        using Holding = request::NewMod::Holding;
        CLI::App& make = add_command(mod, "new", "Make a mod in the mods folder");
        make.add_option("id", mod_id_, "Its id")->type_name("ID")->required();
        const CLI::Option* translation =
            make.add_flag("--translation")
                ->description("Fill it with all the game's text, to translate");
        const CLI::Option* pseudo =
            make.add_flag("--pseudo")->description("The same, in a pseudo-language");
        make.callback([this, translation, pseudo] {
            const Holding plain = *translation ? Holding::translation : Holding::nothing;
            line_.request = request::NewMod{mod_id_, *pseudo ? Holding::pseudo_language : plain};
        });
    }

    void add_save() {
        CLI::App& save = add_command(app_, "save", "Work with saves");
        save.require_subcommand(1);
        CLI::App& check = add_command(save, "check", "Say whether a save loads");
        add_path(check, "file", file_, "The save")->required();
        check.callback([this] { line_.request = request::CheckSave{file_}; });
        CLI::App& story = add_command(save, "chronicle", "Write the band's story as an HTML page");
        add_path(story, "file", file_, "The save")->required();
        add_path(story, "--out", page_, "The page, or - for standard output")->required();
        story.callback([this] { line_.request = request::ExportChronicle{file_, page_}; });
        CLI::App& info = add_command(save, "info", "Describe a save");
        add_path(info, "file", file_, "The save")->required();
        info.callback([this] { line_.request = request::DescribeSave{file_}; });
    }

    CLI::App app_{"Ochre: an Ice Age survival simulation", "ochre"};
    CommandLine line_;
    std::optional<std::uint64_t> seed_;
    StartChoices start_;
    Path file_;
    Path page_;
    std::optional<Path> zip_;
    std::string mod_id_;
    request::Bench bench_;
    request::Validate validate_;
    std::vector<Turns> lengths_;
    request::Play play_;
    request::Run run_;
    request::Soak soak_;
    request::Replay replay_;
    request::MergeReports merge_;
    request::CompareReports compare_;
    std::optional<Path> record_;
    request::Shot shot_;
};

} // namespace

std::variant<CommandLine, int> parse_command_line(int count, const char* const* arguments) {
    return Parser().parse(count, arguments);
}

} // namespace ochre
