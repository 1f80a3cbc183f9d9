/// `settings.ini`. An entry is named `section.key`, and is written either under `[section]` or
/// in full. Letter case is free. Each layer asks for its own entries, with their defaults.
#pragma once

#include "core/files.hpp"

#include <memory>
#include <string>
#include <utility>
#include <vector>

namespace ochre {

class SettingsFile {
public:
    /// A missing or unreadable file gives the defaults.
    explicit SettingsFile(Path path);
    ~SettingsFile();

    /// Each gives the entry's value, or `fallback` where it is missing or (with a warning) bad.
    std::string text(std::string_view name, std::string_view fallback, std::string_view help);
    bool flag(std::string_view name, bool fallback, std::string_view help);
    double number(std::string_view name, double fallback, double low, double high,
                  std::string_view help);

    /// Notes that an entry's value can't be used.
    void reject(std::string_view name, std::string_view value, std::string_view cure);

    /// Adds the entries that were asked for and missing; what the file held stays as it was.
    void write_missing();
    /// Writes one entry at once, and leaves the rest of the file as it is. A failure is a warning.
    void set(std::string_view name, std::string_view value);
    /// Whether there was no file.
    bool is_new() const { return original_.empty() && readable_; }

    const std::vector<std::string>& warnings() const { return warnings_; }
    std::vector<std::string> take_warnings() { return std::exchange(warnings_, {}); }

private:
    struct Ini;

    Path path_;
    std::unique_ptr<Ini> ini_;
    std::string original_;
    bool readable_ = true;
    std::string missing_;
    std::string missing_section_;
    std::vector<std::string> warnings_;
};

} // namespace ochre
