#include "game/records.hpp"

namespace ochre {

Records::Records(Simulation& simulation, Path black_box)
    : simulation_(simulation), folder_(std::move(black_box)) {}

Records::~Records() {
    if (black_box_ && std::uncaught_exceptions() == exceptions_at_start_) {
        black_box_->discard();
    }
}

void Records::record_in(const Path& file) {
    recorder_.emplace(simulation_, file);
}

void Records::keep_up() {
    if (black_box_) {
        black_box_->keep_up();
    } else if (!fingerprint_.valid()) {
        fingerprint_ =
            std::async(std::launch::async, fingerprint_of, std::cref(simulation_.view().content));
    } else if (fingerprint_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        black_box_.emplace(simulation_, folder_, fingerprint_.get());
    }
    if (recorder_) {
        recorder_->keep_up();
    }
}

} // namespace ochre
