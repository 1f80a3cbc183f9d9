#include "core/files.hpp"

#include "core/error.hpp"
#include "core/journal.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <iconv.h>
#include <unistd.h>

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

std::string from_utf16(const Path& path, std::string bytes) {
    std::string text(bytes.size() * 2, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    if (in_left != 0) {
        throw Error(fmt::format("{}: its UTF-16 text is broken; save it as UTF-8", path.string()));
    }
    text.resize(text.size() - out_left);
    return text;
}

int open_to_write(const Path& path) {
    return open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
}

std::error_code write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(file, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return last_error();
        }
    }
    return {};
}

std::error_code write_and_sync(const Path& path, std::string_view bytes) {
    const int file = open_to_write(path);
    if (file < 0) {
        return last_error();
    }
    std::error_code error = write_all(file, bytes);
    // Devices and pipes have nothing to sync, and say EINVAL.
    if (!error && fsync(file) != 0 && errno != EINVAL) {
        error = last_error();
    }
    close(file);
    return error;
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

/// Makes a rename last through a power cut.
void sync_folder_of(const Path& path) {
    const int folder = open(fs::absolute(path).parent_path().c_str(), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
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
        raw = from_utf16(path, std::move(raw));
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

void write_atomically(const Path& path, std::string_view bytes) {
    std::error_code error;
    const bool replaceable = !fs::is_other(path, error);
    // Renaming over a link would cut it.
    const Path resolved = fs::weakly_canonical(path, error);
    const Path target = replaceable && !error ? resolved : path;
    // Copies in different containers, or on different machines, can have the same process id.
    const Path temporary = target.parent_path() /
                           fmt::format(".ochre-{}-{:08x}.tmp", getpid(), std::random_device()());

    error = write_and_sync(replaceable ? temporary : target, bytes);
    if (!error && replaceable) {
        fs::rename(temporary, target, error);
        sync_folder_of(target);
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

Journal::Journal(Path path) : path_(std::move(path)), file_(open_to_write(path_)) {
    if (file_ < 0) {
        throw failure(path_, "write", last_error());
    }
}

Journal::~Journal() {
    close(file_);
}

void Journal::append(std::string_view bytes) {
    if (const std::error_code error = write_all(file_, bytes)) {
        throw failure(path_, "write", error);
    }
}

} // namespace ochre
