#include "core/settings_file.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "core/text_style.hpp"

// The text is UTF-8 by the time that SimpleIni sees it.
#define SI_NO_CONVERSION
#include <SimpleIni.h>
#include <fmt/format.h>

#include <algorithm>

namespace ochre {
namespace {

/// People end a line with a comment, or quote a value; SimpleIni would keep both.
std::string bare(std::string_view value) {
    for (const std::string_view mark : {" ;", "\t;", " #", "\t#"}) {
        value = trimmed(value.substr(0, value.find(mark)));
    }
    if (value.size() >= 2 && value.front() == value.back() &&
        (value.front() == '"' || value.front() == '\'')) {
        value = value.substr(1, value.size() - 2);
    }
    return std::string(value);
}

/// Text pasted from a web page often has no-break spaces.
std::string with_plain_spaces(std::string text) {
    constexpr std::string_view no_break = "\u00A0";
    for (std::size_t at = text.find(no_break); at != std::string::npos;
         at = text.find(no_break, at)) {
        text.replace(at, no_break.size(), 1, ' ');
    }
    return text;
}

/// Each line that sets the entry gets the value, and keeps its comment.
std::string with_entry(std::string_view text, std::string_view name, std::string_view value) {
    std::string changed;
    std::string section;
    bool found = false;
    while (!text.empty()) {
        std::string line(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        const std::size_t equals = line.find('=');
        const std::string key = lower_case(trimmed(with_plain_spaces(line.substr(0, equals))));
        if (key.starts_with('[')) {
            section = trimmed(std::string_view(key).substr(1, key.find(']') - 1));
        } else if (equals != line.npos &&
                   (key == name || fmt::format("{}.{}", section, key) == name)) {
            const std::size_t comment =
                std::min({line.find(" ;", equals), line.find(" #", equals),
                          line.find("\t;", equals), line.find("\t#", equals), line.size()});
            line = fmt::format("{} {}{}", line.substr(0, equals + 1), value, line.substr(comment));
            found = true;
        }
        changed.append(line).push_back('\n');
    }
    return found ? changed : fmt::format("{}{} = {}\n", changed, name, value);
}

std::string bytes_at(const Path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path, ignored) ? read_bytes(path, 4 * megabyte) : "";
}

} // namespace

struct SettingsFile::Ini : CSimpleIniA {};

SettingsFile::SettingsFile(Path path) : path_(std::move(path)), ini_(std::make_unique<Ini>()) {
    std::error_code ignored;
    if (!std::filesystem::exists(path_, ignored)) {
        return;
    }
    try {
        original_ = read_text(path_);
        ini_->LoadData(with_plain_spaces(original_));
    } catch (const Error& error) {
        readable_ = false;
        warnings_.push_back(fmt::format("{}; using the default settings", error.what()));
    }
}

SettingsFile::~SettingsFile() = default;

std::string SettingsFile::text(std::string_view name, std::string_view fallback,
                               std::string_view help) {
    const std::string section(name.substr(0, name.find('.')));
    const std::string key(name.substr(section.size() + 1));

    // A line that names its entry in full counts wherever it stands.
    CSimpleIniA::TNamesDepend sections;
    ini_->GetAllSections(sections);
    for (const auto& any : sections) {
        if (const char* value = ini_->GetValue(any.pItem, std::string(name).c_str())) {
            return bare(value);
        }
    }
    if (const char* value = ini_->GetValue(section.c_str(), key.c_str())) {
        return bare(value);
    }

    if (section != missing_section_) {
        missing_ += fmt::format("\n[{}]\n", section);
        missing_section_ = section;
    }
    if (!help.empty()) {
        missing_ += fmt::format("; {}\n", help);
    }
    missing_ += fmt::format("{} = {}\n", key, fallback);
    return std::string(fallback);
}

bool SettingsFile::flag(std::string_view name, bool fallback, std::string_view help) {
    const std::string value = text(name, fallback ? "true" : "false", help);
    const std::string word = lower_case(value);
    if (word == "true" || word == "yes" || word == "on" || word == "1") {
        return true;
    }
    if (word == "false" || word == "no" || word == "off" || word == "0") {
        return false;
    }
    reject(name, value, "write true or false");
    return fallback;
}

double SettingsFile::number(std::string_view name, double fallback, double low, double high,
                            std::string_view help) {
    const std::string value = text(name, fmt::format("{}", fallback), help);
    const auto parsed = parse_number<double>(value);
    if (parsed && *parsed >= low && *parsed <= high) {
        return *parsed;
    }
    const bool comma = value.find(',') != std::string::npos;
    reject(name, value,
           fmt::format("write a number from {} to {}{}", low, high,
                       comma ? ", with a point for decimals" : ""));
    return fallback;
}

void SettingsFile::reject(std::string_view name, std::string_view value, std::string_view cure) {
    warnings_.push_back(fmt::format("{}: {} can't be '{}', so its default is used; {}",
                                    path_.string(), name, value, cure));
}

void SettingsFile::write_missing() {
    if (missing_.empty() || !readable_) {
        return;
    }
    try {
        const std::string_view start = original_.empty() ? "; Ochre's settings\n" : "";
        write_atomically(
            path_, in_style_of(bytes_at(path_), fmt::format("{}{}{}", start, original_, missing_)));
    } catch (const Error& error) {
        warnings_.emplace_back(error.what());
    }
}

void SettingsFile::set(std::string_view name, std::string_view value) {
    try {
        const std::string old = bytes_at(path_);
        write_atomically(
            path_, in_style_of(old, with_entry(old.empty() ? "" : read_text(path_), name, value)));
    } catch (const Error& error) {
        warnings_.emplace_back(error.what());
    }
}

} // namespace ochre
