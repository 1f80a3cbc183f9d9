#include "soak/profiler.hpp"

#include "sim/physics/boats.hpp"

namespace ochre {

Profiler::Profiler()
    : samples_(systems_.size() + 1), timer_(std::chrono::milliseconds(4), [this] { sample(); }) {}

void Profiler::sample() {
    const World* world = world_;
    const System* system = world != nullptr ? world->at_work.load() : nullptr;
    ++(system != nullptr ? samples_[system - systems_.data()] : samples_.back());
}

std::map<std::string, double> Profiler::seconds() const {
    std::map<std::string, double> shares;
    double total = 0;
    for (std::size_t row = 0; row < samples_.size(); ++row) {
        if (const double count = samples_[row]; count > 0) {
            shares[std::string(row < systems_.size() ? systems_[row].name : "other")] = count;
            total += count;
        }
    }
    const double whole_s = static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC;
    for (auto& entry : shares) {
        entry.second *= whole_s / total;
    }
    return shares;
}

} // namespace ochre
