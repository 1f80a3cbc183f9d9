/// What the standard library can't do with files. A failure is given back, never thrown.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>

namespace ochre::os {

/// A file open for writing, with no buffer: what is written outlives a crash of the program.
class OutputFile {
public:
    /// Empties or makes the file. If it can't, every write fails with the cause.
    explicit OutputFile(const std::filesystem::path& path);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    std::error_code write(std::string_view bytes) const;
    /// Makes what has been written last through a power cut.
    std::error_code sync() const;

private:
    int descriptor_;
    std::error_code unopened_;
};

/// Makes a rename in the folder last through a power cut.
void sync_folder(const std::filesystem::path& folder);

/// Why this program can't make files in the folder, if it can't.
std::error_code check_write_access(const std::filesystem::path& folder);

/// A new folder that only this user can open, whose name starts with `stem`.
std::optional<std::filesystem::path> make_private_folder(const std::filesystem::path& stem);

/// A file that is always empty, and takes anything.
std::filesystem::path null_device();

/// The bytes start with a byte-order mark. None if they are broken.
std::optional<std::string> utf8_from_utf16(std::string bytes);

} // namespace ochre::os
