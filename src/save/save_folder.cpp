#include "save/save_folder.hpp"

#include "core/error.hpp"
#include "core/random.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

#include <chrono>

namespace ochre {
namespace {

namespace fs = std::filesystem;

/// Safe on any file system, and different for different names.
std::string file_stem(std::string_view game) {
    std::string stem;
    for (const char letter : lower_case(clipped(game, 40))) {
        if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9')) {
            stem += letter;
        } else if (!stem.empty() && stem.back() != '-') {
            stem += '-';
        }
    }
    const bool parted = stem.empty() || stem.back() == '-';
    return fmt::format("{}{}{:08x}", stem, parted ? "" : "-", scramble(hash_text(game)) >> 32U);
}

Slot slot_of(const Path& path) {
    const std::string mark = path.stem().extension().string();
    for (const Slot slot : all_of<Slot>()) {
        if (mark.starts_with(fmt::format(".{}", name_of(slot)))) {
            return slot;
        }
    }
    return Slot::manual;
}

ListedSave examine(const Path& path) {
    ListedSave save{.path = path, .slot = slot_of(path)};
    try {
        save.header = read_save_header(path);
    } catch (const Error& error) {
        std::error_code failed;
        const auto written = fs::last_write_time(path, failed);
        save.problem = error.what();
        save.header.name = path.filename().string();
        if (!failed) {
            save.header.saved_at_ms = std::chrono::file_clock::to_sys(written).time_since_epoch() /
                                      std::chrono::milliseconds(1);
        }
    }
    return save;
}

} // namespace

std::vector<ListedSave> SaveFolder::list() const {
    std::vector<ListedSave> saves;
    std::error_code error;
    for (fs::directory_iterator entry(folder_, error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        if (lower_case(entry->path().extension().string()) == save_extension &&
            entry->is_regular_file(ignored)) {
            saves.push_back(examine(entry->path()));
        }
    }
    std::ranges::sort(saves, [](const ListedSave& a, const ListedSave& b) {
        return std::tie(b.header.saved_at_ms, a.slot, a.path) <
               std::tie(a.header.saved_at_ms, b.slot, b.path);
    });
    return saves;
}

LatestSave SaveFolder::latest(const Content& content) const {
    LatestSave latest;
    for (const ListedSave& listed : list()) {
        try {
            latest.save = read_save(content, listed.path);
            break;
        } catch (const Error& error) {
            if (latest.problem.empty()) {
                latest.problem = error.what();
            }
        }
    }
    return latest;
}

Path SaveFolder::path_for(std::string_view game, Slot slot) const {
    const auto marked = [&](std::string_view mark) {
        return folder_ / fmt::format("{}{}{}", file_stem(game), mark, save_extension);
    };
    if (slot != Slot::automatic) {
        return marked(slot == Slot::manual ? "" : fmt::format(".{}", name_of(slot)));
    }
    std::vector<std::pair<std::int64_t, Path>> by_age;
    for (int number = 1; number <= autosaves_kept; ++number) {
        const ListedSave save = examine(marked(fmt::format(".{}{}", name_of(slot), number)));
        by_age.emplace_back(save.problem.empty() ? save.header.saved_at_ms : 0, save.path);
    }
    return std::ranges::min(by_age).second;
}

void SaveFolder::store(std::string_view game, Slot slot, std::string_view bytes) const {
    make_folder(folder_);
    if (slot == Slot::automatic) {
        // The rotation keeps the ones before.
        write_atomically(path_for(game, slot), bytes);
    } else {
        write_save(path_for(game, slot), bytes);
    }
}

void SaveFolder::discard(const Path& path) {
    std::error_code error;
    fs::remove(path, error);
    if (error) {
        throw Error(fmt::format("{}: cannot delete: {}", path.string(), error.message()));
    }
}

std::string SaveFolder::unused_name(const std::string& wanted) const {
    const std::vector<ListedSave> saves = list();
    std::string name = wanted;
    const auto has_name = [&](const ListedSave& save) { return save.header.name == name; };
    for (int number = 2; std::ranges::any_of(saves, has_name); ++number) {
        name = fmt::format("{} {}", wanted, number);
    }
    return name;
}

} // namespace ochre
