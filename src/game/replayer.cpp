#include "game/replayer.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

/// No game goes this long without a hash, so a bad file can't ask for an endless run.
constexpr Turns longest_gap = 2 * one_year;

} // namespace

std::string Mismatch::text() const {
    const std::string since = turn - agreed_at > one_turn
                                  ? fmt::format(" (it last agreed at turn {})", agreed_at.count)
                                  : "";
    return fmt::format("the hash first differs at turn {}{}, in the tables: {}", turn.count, since,
                       tables);
}

Replayer::Replayer(const Content& content, std::string bytes, const Terrain* kin)
    : content_(content), bytes_(std::move(bytes)) {
    std::string_view rest = bytes_;
    const Preamble preamble = decode_preamble(rest);
    fingerprint_ = preamble.fingerprint;
    start_ = decode_save(content, preamble.save, kin);
    agreed_at_ = first_turn();
    unread_at_ = bytes_.size() - rest.size();
    survey(rest);
    read_next();
}

Replayer Replayer::of_file(const Content& content, const Path& file) {
    std::string bytes = read_bytes(file, largest_recording);
    try {
        return {content, std::move(bytes)};
    } catch (const MissingContent& missing) {
        throw MissingContent(missing.uses, missing.mods, file.string() + ": ");
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", file.string(), error.what()));
    }
}

void Replayer::survey(std::string_view entries) {
    last_turn_ = first_turn();
    while (const std::optional<RecordingEntry> entry = decode_entry(content_, entries)) {
        if (entry->turn < last_turn_ || entry->turn > last_turn_ + longest_gap) {
            throw Error("damaged: its turns are out of order, or years apart");
        }
        last_turn_ = entry->turn;
        has_ending_ = std::holds_alternative<Ending>(entry->what);
        if (has_ending_ && !entries.empty()) {
            throw Error("damaged: something follows its ending");
        }
    }
}

void Replayer::read_next() {
    std::string_view rest = std::string_view(bytes_).substr(unread_at_);
    next_ = decode_entry(content_, rest);
    unread_at_ = bytes_.size() - rest.size();
}

Simulation Replayer::begin() const {
    return {content_, start_.state, start_.terrain.get()};
}

void Replayer::play_to(Simulation& simulation, Turns turn,
                       const std::function<void(const Event&)>& hear) {
    while (next_ && !mismatch_ && next_->turn <= turn) {
        run_through(simulation, next_->turn, hear);
        if (const Command* command = std::get_if<Command>(&next_->what)) {
            simulation.apply(*command);
        } else if (const TableHashes* hashes = std::get_if<TableHashes>(&next_->what)) {
            std::string tables =
                differing_tables(*hashes, table_hashes(content_, simulation.view()));
            if (tables.empty()) {
                agreed_at_ = simulation.now();
            } else {
                mismatch_ = {simulation.now(), agreed_at_, std::move(tables)};
            }
        }
        read_next();
    }
    run_through(simulation, is_over() ? simulation.now() : turn, hear);
}

std::string Replayer::caveat() const {
    const Fingerprint own = fingerprint_of(content_);
    std::string text;
    if (own.rules != fingerprint_.rules) {
        text += "It was recorded by a build of Ochre with other rules. ";
    }
    if (own.content != fingerprint_.content) {
        std::string mods;
        for (const ModStamp& mod : start_.header.mods) {
            mods += (mods.empty() ? "" : ", ") + mod.id;
        }
        text += fmt::format("It was recorded with other content, from the mods: {}. ", mods);
    }
    return text.empty() ? text : text + "It may not replay the same.";
}

} // namespace ochre
