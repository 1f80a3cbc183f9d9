/// Holds that caches change no answer. It keeps a twin of the world, loaded from a save and so with
/// every cache rebuilt, and gives it the same commands.
#pragma once

#include "sim/simulation.hpp"

namespace ochre {

class Paranoia {
public:
    /// It attaches to the simulation as a `Recorder` does.
    explicit Paranoia(Simulation& simulation);
    ~Paranoia() { simulation_.witness = std::move(earlier_witness_); }
    Paranoia(const Paranoia&) = delete;
    Paranoia& operator=(const Paranoia&) = delete;

    /// Runs the twin up to the present and compares the states; then makes a new twin and
    /// compares the caches. Gives a line for each difference. The world must be sound.
    std::vector<std::string> differences();

private:
    Simulation& simulation_;
    std::function<void(Turns, const Command&)> earlier_witness_;
    std::optional<Simulation> twin_;
    std::vector<std::pair<Turns, Command>> commands_;
};

} // namespace ochre
