#include "core/settings_file.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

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
        write_atomically(path_, fmt::format("{}{}{}", start, original_, missing_));
    } catch (const Error& error) {
        warnings_.emplace_back(error.what());
    }
}

} // namespace ochre
