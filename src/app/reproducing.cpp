#include "app/reproducing.hpp"

#include "game/black_box.hpp"
#include "system/process.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

std::string whole_path(const Path& path) {
    return os::quoted_for_shell(std::filesystem::absolute(path).string());
}

std::string command_with(const Surroundings& around, bool set_aside, const std::string& words) {
    std::string line = whole_path(os::program_path()) + ' ' + words;
    line += set_aside ? " --set-aside" : "";
    if (const Path user = around.paths.saves.parent_path();
        user == around.paths.settings.parent_path()) {
        line += " --user-dir " + whole_path(user);
    }
    for (const Path& mod : around.mods) {
        line += " --mod " + whole_path(mod);
    }
    return line;
}

std::string options_for(const StartChoices& start) {
    std::string options;
    const auto add = [&](std::string_view name, std::string_view value) {
        options += value.empty() ? "" : fmt::format(" --{} {}", name, os::quoted_for_shell(value));
    };
    add("scenario", start.scenario);
    add("land", start.land);
    add("season", start.season ? name_of(*start.season) : "");
    add("difficulty", start.difficulty);
    add("band", start.band ? std::to_string(*start.band) : "");
    options += start.discovery == false ? " --no-discovery" : "";
    return options;
}

} // namespace

std::string replay_command(const Surroundings& around, const Path& black_box, bool set_aside) {
    return command_with(around, set_aside,
                        "replay " + whole_path(BlackBox::recording_in(black_box)));
}

std::string rerun_command(const Surroundings& around, const request::Soak& soak,
                          std::uint64_t seed) {
    const SoakPlan& plan = soak.plan;
    std::string words = soak.load ? "soak --load " + whole_path(*soak.load)
                                  : fmt::format("soak --seed {}{}", seed, options_for(soak.start));
    words += plan.length >= one_year ? fmt::format(" --years {}", ratio(plan.length, one_year))
                                     : fmt::format(" --hours {}", ratio(plan.length, one_hour));
    words += plan.reload_every != never ? fmt::format(" --reload-every {}", plan.reload_every.count)
                                        : "";
    words += plan.leader == Leader::idle ? " --leader idle" : "";
    words += plan.monkey ? " --monkey" : "";
    words += plan.paranoid ? " --paranoid" : "";
    return command_with(around, soak.set_aside, words);
}

} // namespace ochre
