/// The folder of saves. A game has a name, and one file for each way of saving it.
#pragma once

#include "save/save_file.hpp"

namespace ochre {

enum class Slot : std::uint8_t { manual, quick, automatic, previous };

constexpr auto names_of(Slot /*unused*/) {
    return words("manual", "quick", "auto", "previous");
}

struct ListedSave {
    Path path;
    Slot slot = Slot::manual;
    /// For a bad file: just the file's name and time.
    SaveHeader header;
    /// Empty for a good file.
    std::string problem;
};

/// What Continue finds.
struct LatestSave {
    std::optional<Save> save;
    /// What is wrong with the newest file, if that isn't the one loaded.
    std::string problem;
};

class SaveFolder {
public:
    static constexpr int autosaves_kept = 3;

    explicit SaveFolder(Path folder) : folder_(std::move(folder)) {}

    /// Newest first.
    std::vector<ListedSave> list() const;
    LatestSave latest(const Content& content) const;

    /// Any text will do for a name. For `automatic`, the oldest of the game's autosaves.
    Path path_for(std::string_view game, Slot slot) const;
    void store(std::string_view game, Slot slot, std::string_view bytes) const;
    static void discard(const Path& path);

    /// `wanted`, with a number after it if a saved game has that name.
    std::string unused_name(const std::string& wanted) const;

private:
    Path folder_;
};

} // namespace ochre
