#include "save/save_file.hpp"

#include "core/error.hpp"
#include "save/envelope.hpp"
#include "save/packing.hpp"
#include "sim/checks/invariants.hpp"

#include <fmt/format.h>
#include <zstd.h>

#include "sim/mods/aside.hpp"
#include <chrono>
#include <fmt/ranges.h>

namespace ochre {
namespace {

constexpr std::uintmax_t largest_file = 64 * megabyte;
constexpr std::uintmax_t largest_world = 128 * megabyte;

std::string compressed(std::string_view raw) {
    std::string frame(ZSTD_compressBound(raw.size()), '\0');
    const std::size_t size = ZSTD_compress(frame.data(), frame.size(), raw.data(), raw.size(), 1);
    if (ZSTD_isError(size) != 0) {
        throw Error(fmt::format("cannot compress the save: {}", ZSTD_getErrorName(size)));
    }
    frame.resize(size);
    return frame;
}

std::string expanded(std::string_view frame) {
    // zstd's codes for "unknown" and "error" are above the limit too.
    const unsigned long long size = ZSTD_getFrameContentSize(frame.data(), frame.size());
    std::string raw(size <= largest_world ? size : 0, '\0');
    if (size > largest_world ||
        ZSTD_decompress(raw.data(), raw.size(), frame.data(), frame.size()) != size) {
        throw Error("damaged: its world can't be unpacked");
    }
    return raw;
}

std::string list_of(const std::map<EntryName, int>& uses) {
    constexpr std::size_t most = 12;
    std::vector<std::string> parts;
    for (auto use = uses.begin(); use != uses.end() && parts.size() <= most; ++use) {
        parts.push_back(
            parts.size() == most ? "..." : fmt::format("{} ({})", use->first.text(), use->second));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string advice_on(const std::vector<std::string>& mods) {
    std::string advice;
    for (const std::string& mod : mods) {
        advice += fmt::format("; it was saved with the mod '{}', which isn't loaded", mod);
    }
    return advice;
}

void unpack_world(Save& save, const Content& content, std::string_view frame, std::uint32_t format,
                  const Terrain* kin) {
    State& state = save.state;
    try {
        state = unpack_state(content, expanded(frame), format);
    } catch (const MissingContent& missing) {
        throw MissingContent(missing.uses, missing_mods(content, save.header));
    }
    fit_to_content(content, state);
    if (state.setting.people && content.is_absent(state.setting.people)) {
        throw Error(
            fmt::format("its people are the species '{}', so it can't go on without that mod",
                        content[state.setting.people].id));
    }
    // A later generator makes the same land from an earlier one's parameters.
    if (state.setting.terrain.version > terrain_version) {
        throw Error(
            fmt::format("its land needs terrain generator {}, from a newer Ochre; this one has {}",
                        state.setting.terrain.version, terrain_version));
    }
    save.terrain = std::make_shared<Terrain>(state.setting.terrain, kin);
    if (const auto violations = find_violations(content, state, save.terrain.get());
        !violations.empty()) {
        throw Error(fmt::format("its world is impossible: {}", violations.front()));
    }
}

auto decode_file(const Path& path, const auto& decode) {
    const std::string bytes = read_bytes(path, largest_file);
    try {
        return decode(bytes);
    } catch (const MissingContent& missing) {
        throw MissingContent(missing.uses, missing.mods, path.string() + ": ");
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", path.string(), error.what()));
    }
}

/// The file's bytes if it is a whole save, even one from a newer Ochre; otherwise nothing.
std::string bytes_worth_keeping(const Path& path) {
    std::error_code ignored;
    try {
        std::string bytes =
            std::filesystem::is_regular_file(path, ignored) ? read_bytes(path, largest_file) : "";
        unseal(bytes, UINT32_MAX);
        return bytes;
    } catch (const Error&) {
        return {};
    }
}

} // namespace

MissingContent::MissingContent(std::map<EntryName, int> its_uses, std::vector<std::string> its_mods,
                               const std::string& file)
    : Error(fmt::format("{}it needs what no loaded mod defines: {}{}", file, list_of(its_uses),
                        advice_on(its_mods))),
      uses(std::move(its_uses)), mods(std::move(its_mods)) {}

std::set<EntryName> MissingContent::entries() const {
    std::set<EntryName> names;
    for (const auto& use : uses) {
        names.insert(use.first);
    }
    return names;
}

std::string MissingContent::listed() const {
    return list_of(uses);
}

std::vector<std::string> missing_mods(const Content& content, const SaveHeader& header) {
    std::vector<std::string> missing;
    for (const ModStamp& mod : header.mods) {
        if (std::ranges::find(content.mods, mod.id, &ModStamp::id) == content.mods.end()) {
            missing.push_back(mod.id);
        }
    }
    return missing;
}

std::string encode_save(const Content& content, const State& state, std::string name,
                        Thumbnail thumbnail, const std::optional<TimeLapse>& lapse) {
    const auto now = std::chrono::system_clock::now().time_since_epoch();
    const SaveHeader header{.name = std::move(name),
                            .date = state.now,
                            .saved_at_ms = now / std::chrono::milliseconds(1),
                            .mods = content.mods,
                            .thumbnail = std::move(thumbnail),
                            .lapse = lapse};
    return seal(pack(header) + compressed(pack(content, state)), save_format);
}

Save decode_save(const Content& content, std::string_view bytes, const Terrain* kin) {
    std::string_view rest = unseal(bytes, save_format);
    Save save{.header = unpack_header(rest, format_of(bytes))};
    unpack_world(save, content, rest, format_of(bytes), kin);
    return save;
}

SaveHeader read_save_header(const Path& path) {
    return decode_file(path, [](std::string_view bytes) {
        std::string_view rest = unseal(bytes, save_format);
        return unpack_header(rest, format_of(bytes));
    });
}

Save read_save(const Content& content, const Path& path) {
    return decode_file(path, [&](std::string_view bytes) { return decode_save(content, bytes); });
}

void write_save(const Path& path, std::string_view bytes) {
    if (const std::string old = bytes_worth_keeping(path); !old.empty()) {
        try {
            write_atomically(previous_of(path), old);
        } catch (const Error& error) {
            throw Error(
                fmt::format("{}: cannot write, since the save that is there can't be kept: {}",
                            path.string(), error.what()));
        }
    }
    write_atomically(path, bytes);
}

Path previous_of(const Path& path) {
    return Path(path).replace_extension(".previous" + std::string(save_extension));
}

} // namespace ochre
