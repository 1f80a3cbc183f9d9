#include "game/black_box.hpp"

#include "save/save_file.hpp"
#include "system/process.hpp"
#include <fmt/format.h>

namespace ochre {

BlackBox::BlackBox(Simulation& simulation, Path folder, Fingerprint fingerprint)
    : simulation_(simulation), folder_(std::move(folder)), fingerprint_(std::move(fingerprint)) {
    keep_up();
}

Path BlackBox::folder_for(const Paths& paths, std::string_view name) {
    return paths.log.parent_path() / "failures" / fmt::format("{}-{}", name, os::process_id());
}

void BlackBox::keep_up() {
    try {
        if (simulation_.now() >= next_start_) {
            start_afresh();
        } else if (recorder_) {
            recorder_->keep_up();
        }
    } catch (const Error&) {
        discard();
    }
}

void BlackBox::discard() {
    recorder_.reset();
    std::error_code ignored;
    for (const Path& path : {checkpoint_in(folder_), recording_in(folder_), folder_}) {
        std::filesystem::remove(path, ignored);
    }
}

void BlackBox::start_afresh() {
    const World& world = simulation_.view();
    const Preamble start{fingerprint_, encode_save(world.content, world, "Checkpoint")};
    next_start_ = world.now + 10 * one_day;
    make_folder(folder_);
    recorder_.reset();
    recorder_ = std::make_unique<Recorder>(simulation_, recording_in(folder_), one_day, start);
    // Not synced: it need only outlive the program, and a soak makes several a second.
    const Journal checkpoint(checkpoint_in(folder_), start.save);
}

} // namespace ochre
