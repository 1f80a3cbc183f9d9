#include "game/recorder.hpp"

#include "save/save_file.hpp"

namespace ochre {
namespace {

Preamble preamble_of(const World& world) {
    return {fingerprint_of(world.content), encode_save(world.content, world, "Recording")};
}

} // namespace

Recorder::Recorder(Simulation& simulation, const Path& file, Turns hash_every)
    : Recorder(simulation, file, hash_every, preamble_of(simulation.view())) {}

Recorder::Recorder(Simulation& simulation, const Path& file, Turns hash_every,
                   const Preamble& start)
    : simulation_(simulation), journal_(std::in_place, file, encode_preamble(start)),
      earlier_witness_(simulation.witness), hash_every_(hash_every) {
    take_hashes();
    simulation.witness = [this](Turns turn, const Command& command) {
        if (earlier_witness_) {
            earlier_witness_(turn, command);
        }
        write({turn, command});
    };
}

Recorder::~Recorder() {
    simulation_.witness = std::move(earlier_witness_);
    if (std::uncaught_exceptions() == exceptions_at_start_) {
        take_hashes();
        write({simulation_.now(), Ending{}});
    }
}

void Recorder::keep_up() {
    if (simulation_.now() - hashed_at_ >= hash_every_) {
        take_hashes();
    }
    throw_any_problem();
}

void Recorder::finish() {
    take_hashes();
    write({simulation_.now(), Ending{}});
    journal_.reset();
    throw_any_problem();
}

void Recorder::write(const RecordingEntry& entry) {
    try {
        if (journal_) {
            journal_->append(encode_entry(simulation_.view().content, entry));
        }
    } catch (const Error& error) {
        problem_ = error.what();
        journal_.reset();
    }
}

void Recorder::take_hashes() {
    const World& world = simulation_.view();
    hashed_at_ = world.now;
    if (journal_) {
        write({world.now, table_hashes(world.content, world)});
    }
}

void Recorder::throw_any_problem() {
    if (!problem_.empty()) {
        throw Error(std::exchange(problem_, {}));
    }
}

} // namespace ochre
