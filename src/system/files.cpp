#include "system/files.hpp"

#include <fcntl.h>
#include <iconv.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>

namespace ochre::os {
namespace {

std::error_code last_error() {
    return {errno, std::generic_category()};
}

} // namespace

OutputFile::OutputFile(const std::filesystem::path& path)
    : descriptor_(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666)),
      unopened_(descriptor_ < 0 ? last_error() : std::error_code()) {}

OutputFile::~OutputFile() {
    if (!unopened_) {
        close(descriptor_);
    }
}

std::error_code OutputFile::write(std::string_view bytes) const {
    while (!unopened_ && !bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
        } else if (errno != EINTR) {
            return last_error();
        }
    }
    return unopened_;
}

std::error_code OutputFile::sync() const {
    // Devices and pipes have nothing to sync, and say EINVAL.
    return !unopened_ && fsync(descriptor_) != 0 && errno != EINVAL ? last_error() : unopened_;
}

void sync_folder(const std::filesystem::path& folder) {
    if (const int descriptor = open(folder.c_str(), O_RDONLY | O_CLOEXEC); descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

std::error_code check_write_access(const std::filesystem::path& folder) {
    return access(folder.c_str(), W_OK) != 0 ? last_error() : std::error_code();
}

std::optional<std::filesystem::path> make_private_folder(const std::filesystem::path& stem) {
    std::string pattern = stem.string() + "XXXXXX";
    return mkdtemp(pattern.data()) != nullptr ? std::optional(pattern) : std::nullopt;
}

std::filesystem::path null_device() {
    return "/dev/null";
}

std::optional<std::string> utf8_from_utf16(std::string bytes) {
    std::string text(bytes.size() * 2, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t in_left = bytes.size();
    std::size_t out_left = text.size();
    iconv_t converter = iconv_open("UTF-8", "UTF-16");
    iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    text.resize(text.size() - out_left);
    return in_left == 0 ? std::optional(std::move(text)) : std::nullopt;
}

} // namespace ochre::os
