#include "app/reproducing.hpp"

#include "game/black_box.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

std::string for_shell(std::string_view word) {
    const auto is_plain = [](char letter) {
        return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
               std::string_view("/._-").find(letter) != std::string_view::npos;
    };
    std::string inside;
    for (const char letter : word) {
        inside += letter == '\'' ? "'\\''" : std::string(1, letter);
    }
    return std::ranges::all_of(word, is_plain) ? inside : "'" + inside + "'";
}

std::string whole_path(const Path& path) {
    return for_shell(std::filesystem::absolute(path).string());
}

std::string command_with(const Surroundings& around, bool set_aside, const std::string& words) {
    std::error_code ignored;
    std::string line =
        for_shell(std::filesystem::read_symlink("/proc/self/exe", ignored).string()) + ' ' + words;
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

} // namespace

std::string replay_command(const Surroundings& around, const Path& black_box, bool set_aside) {
    return command_with(around, set_aside,
                        "replay " + whole_path(BlackBox::recording_in(black_box)));
}

std::string rerun_command(const Surroundings& around, const request::Soak& soak,
                          std::uint64_t seed) {
    const SoakPlan& plan = soak.plan;
    std::string words =
        soak.load ? "soak --load " + whole_path(*soak.load)
                  : fmt::format("soak --seed {} --scenario {}", seed, for_shell(soak.scenario));
    words += plan.length >= one_year ? fmt::format(" --years {}", ratio(plan.length, one_year))
                                     : fmt::format(" --hours {}", ratio(plan.length, one_hour));
    words += soak.band ? fmt::format(" --band {}", *soak.band) : "";
    words += plan.reload_every != never ? fmt::format(" --reload-every {}", plan.reload_every.count)
                                        : "";
    words += plan.monkey ? " --monkey" : "";
    words += plan.paranoid ? " --paranoid" : "";
    return command_with(around, soak.set_aside, words);
}

} // namespace ochre
