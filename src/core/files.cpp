#include "core/files.hpp"

#include "core/error.hpp"
#include "core/journal.hpp"
#include "system/process.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <chrono>
#include <fstream>
#include <random>

namespace ochre {
namespace {

namespace fs = std::filesystem;

Error failure(const Path& path, std::string_view verb, std::error_code cause) {
    return Error{fmt::format("{}: cannot {}: {}", path.string(), verb, cause.message())};
}

std::error_code last_error() {
    return {errno, std::generic_category()};
}

std::error_code write_and_sync(const Path& path, std::string_view bytes) {
    const os::OutputFile file(path);
    const std::error_code error = file.write(bytes);
    return error ? error : file.sync();
}

/// What bytes that start so are called, if nothing else may take their place.
std::string_view irreplaceable_kind(std::string_view bytes) {
    if (bytes.starts_with(save_magic)) {
        return "a saved game";
    }
    return bytes.starts_with(recording_magic) ? "a recording" : "";
}

Path replaceable(const Path& path, std::string_view bytes) {
    check_replaceable(path, bytes);
    return path;
}

/// A program that is killed as it writes leaves its temporary file behind. Only old ones go, since
/// another copy may be writing now.
void sweep_temporaries(const Path& folder) {
    const auto long_ago = fs::file_time_type::clock::now() - std::chrono::hours(1);
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error)) {
        const std::string name = entry->path().filename().string();
        std::error_code failed;
        if (name.starts_with(".ochre-") && name.ends_with(".tmp") &&
            entry->last_write_time(failed) < long_ago && !failed) {
            fs::remove(entry->path(), failed);
        }
    }
}

} // namespace

std::string read_bytes(const Path& path, std::uintmax_t limit) {
    std::error_code ignored;
    if (fs::is_directory(path, ignored)) {
        throw failure(path, "read", std::make_error_code(std::errc::is_a_directory));
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) {
        throw failure(path, "read", last_error());
    }
    std::string bytes;
    std::string block(std::size_t{1} << 16U, '\0');
    while (file) {
        file.read(block.data(), std::ssize(block));
        bytes.append(block, 0, static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > limit) {
            throw Error(
                fmt::format("{}: larger than the limit of {} MB", path.string(), limit / megabyte));
        }
    }
    if (file.bad()) {
        throw failure(path, "read", last_error());
    }
    return bytes;
}

std::string read_text(const Path& path, std::uintmax_t limit) {
    std::string raw = read_bytes(path, limit);
    if (raw.starts_with("\xFF\xFE") || raw.starts_with("\xFE\xFF")) {
        std::optional<std::string> converted = os::utf8_from_utf16(std::move(raw));
        if (!converted) {
            throw Error(
                fmt::format("{}: its UTF-16 text is broken; save it as UTF-8", path.string()));
        }
        raw = std::move(*converted);
    }
    std::string_view rest = raw;
    while (rest.starts_with("\xEF\xBB\xBF")) {
        rest.remove_prefix(3);
    }
    std::string text;
    text.reserve(rest.size());
    for (std::size_t i = 0; i < rest.size(); ++i) {
        if (rest[i] != '\r') {
            text += rest[i];
        } else if (!rest.substr(i).starts_with("\r\n")) {
            text += '\n';
        }
    }
    return text;
}

std::string_view irreplaceable_kind_of(const Path& path) {
    std::string start(std::max(save_magic.size(), recording_magic.size()), '\0');
    if (std::error_code ignored; fs::is_regular_file(path, ignored)) {
        std::ifstream(path, std::ios::binary).read(start.data(), std::ssize(start));
    }
    return irreplaceable_kind(start);
}

void check_replaceable(const Path& path, std::string_view bytes) {
    if (const std::string_view kind = irreplaceable_kind_of(path);
        !kind.empty() && kind != irreplaceable_kind(bytes)) {
        throw Error(
            fmt::format("{}: cannot write: it is {}, which would be lost; give another name",
                        path.string(), kind));
    }
}

void write_atomically(const Path& path, std::string_view bytes) {
    check_replaceable(path, bytes);
    std::error_code error;
    const bool is_plain = !fs::is_other(path, error);
    // Renaming over a link would cut it.
    const Path resolved = fs::weakly_canonical(path, error);
    const Path target = is_plain && !error ? resolved : path;
    // Copies in different containers, or on different machines, can have the same process id.
    const Path temporary =
        target.parent_path() /
        fmt::format(".ochre-{}-{:08x}.tmp", os::process_id(), std::random_device()());

    error = write_and_sync(is_plain ? temporary : target, bytes);
    if (!error && is_plain) {
        fs::rename(temporary, target, error);
        os::sync_folder(fs::absolute(target).parent_path());
        sweep_temporaries(target.parent_path());
    }
    if (error) {
        std::error_code ignored;
        fs::remove(temporary, ignored);
        throw failure(path, "write", error);
    }
}

void make_folder(const Path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) {
        throw failure(path, "make the folder", error);
    }
}

Journal::Journal(Path path, std::string_view start)
    : path_(std::move(path)), file_(replaceable(path_, start)) {
    append(start);
}

void Journal::append(std::string_view bytes) {
    if (const std::error_code error = file_.write(bytes)) {
        throw failure(path_, "write", error);
    }
}

} // namespace ochre
