/// The file of a recorded game: a save to start from, then commands and hashes in the order of
/// their turns. Each entry is appended whole, with its own checksum, so what a crash leaves can be
/// read. docs/soak-lab.md gives the layout.
#pragma once

#include "core/files.hpp"
#include "save/fingerprint.hpp"
#include "sim/state/commands.hpp"
#include "sim/state/table_hashes.hpp"

#include <variant>

namespace ochre {

inline constexpr std::uint32_t recording_format = 2;
inline constexpr std::uintmax_t largest_recording = 256 * megabyte;

struct Preamble {
    Fingerprint fingerprint;
    /// The bytes of a save file.
    std::string save;

    void serialize(auto& archive) { archive(fingerprint, save); }
};

/// The last entry of a recording that was finished.
struct Ending {};

struct RecordingEntry {
    Turns turn;
    std::variant<Command, TableHashes, Ending> what;
};

/// A recording is these bytes, followed by those of its entries.
std::string encode_preamble(const Preamble& preamble);
std::string encode_entry(const Content& content, const RecordingEntry& entry);

/// Each takes what it reads off the front of `bytes`, and throws an `Error` if that is damaged.
Preamble decode_preamble(std::string_view& bytes);
/// None if the bytes run out first.
std::optional<RecordingEntry> decode_entry(const Content& content, std::string_view& bytes);

/// Puts a length and a checksum before the bytes.
std::string framed(std::string_view bytes);

} // namespace ochre
