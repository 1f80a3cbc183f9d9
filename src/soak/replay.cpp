#include "soak/replay.hpp"

#include "sim/checks/audit.hpp"
#include "sim/checks/invariants.hpp"

#include <fmt/format.h>

namespace ochre {

std::vector<std::string> check_replay(Replayer& replayer, Simulation& simulation,
                                      const std::function<void(double)>& progress) {
    const World& world = simulation.view();
    const Turns start = world.now;
    const Turns end = replayer.last_turn() + (replayer.has_ending() ? Turns{} : 2 * one_day);
    Audit audit(world);
    std::vector<std::string> found;
    std::vector<std::string> failed_rules;
    const auto hear = [&](const Event& event) {
        if (event.is<event::RuleFailed>()) {
            failed_rules.push_back(
                fmt::format("turn {}: {}", event.turn.count, field_of<std::string>(event)));
        }
    };
    do {
        const Turns turn = std::min(end, world.now + one_hour);
        replayer.play_to(simulation, turn, hear);
        if (const std::optional<Mismatch>& mismatch = replayer.mismatch()) {
            failed_rules.push_back(mismatch->text());
            return failed_rules;
        }
        run_through(simulation, turn, hear);
        if (!failed_rules.empty()) {
            return failed_rules;
        }
        found = find_violations(world.content, world, &world.land.terrain());
        found = found.empty() ? audit.discrepancies(world) : found;
        if (progress && end > start) {
            progress(ratio(turn - start, end - start));
        }
    } while (world.now < end && found.empty());
    for (std::string& line : found) {
        line = fmt::format("turn {}: {}", world.now.count, line);
    }
    if (found.empty() && !replayer.has_ending()) {
        found.push_back(fmt::format("truncated: it has no ending, so the file was cut short or the "
                                    "game was killed; up to there, at turn {}, its hashes agree",
                                    replayer.last_turn().count));
    }
    return found;
}

} // namespace ochre
