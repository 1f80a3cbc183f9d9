#include "core/text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace ochre {
namespace {

/// How many letters must be added, dropped, changed or swapped with the next.
std::size_t edits_between(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> last;
    for (std::size_t i = 0; i < a.size(); ++i) {
        const std::vector<std::size_t> before_last = std::exchange(last, row);
        ++row[0];
        for (std::size_t j = 0; j < b.size(); ++j) {
            row[j + 1] = std::min({last[j] + (a[i] == b[j] ? 0 : 1), row[j] + 1, last[j + 1] + 1});
            if (i > 0 && j > 0 && a[i] == b[j - 1] && a[i - 1] == b[j]) {
                row[j + 1] = std::min(row[j + 1], before_last[j - 1] + 1);
            }
        }
    }
    return row.back();
}

} // namespace

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::string sentence_case(std::string text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool begins =
            i == 0 || (i > 1 && text[i - 1] == ' ' &&
                       std::string_view(".?!").find(text[i - 2]) != std::string::npos &&
                       (i < 3 || text[i - 3] != '.'));
        if (begins && text[i] >= 'a' && text[i] <= 'z') {
            text[i] = static_cast<char>(text[i] - 'a' + 'A');
        }
    }
    return text;
}

std::vector<std::string> split(std::string_view text, char separator) {
    std::vector<std::string> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find(separator), text.size());
        if (const auto piece = trimmed(text.substr(0, end)); !piece.empty()) {
            pieces.emplace_back(piece);
        }
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

std::string_view clipped(std::string_view text, std::size_t bytes) {
    if (text.size() <= bytes) {
        return text;
    }
    while (bytes > 0 && (static_cast<unsigned char>(text[bytes]) & 0xC0U) == 0x80U) {
        --bytes;
    }
    return text.substr(0, bytes);
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    const std::string typed = lower_case(clipped(word, 64));
    const std::string* nearest = nullptr;
    std::size_t fewest = typed.size() / 3 + 2;
    for (const std::string& candidate : known) {
        // A whole word of it, "mass" for "mass_kg" or "goat" for "wild_goat", is no slip at all.
        const bool is_part = ("_" + candidate + "_").find("_" + typed + "_") != std::string::npos;
        const std::size_t edits = is_part ? 0 : edits_between(typed, lower_case(candidate));
        if (edits < fewest ||
            (edits == fewest && nearest != nullptr && candidate.size() < nearest->size())) {
            fewest = edits;
            nearest = &candidate;
        }
    }
    if (nearest != nullptr) {
        return fmt::format("did you mean '{}'?", *nearest);
    }
    if (known.empty()) {
        return "there are none to choose from";
    }
    constexpr std::ptrdiff_t most = 16;
    const auto end = known.begin() + std::min(most, std::ssize(known));
    return fmt::format("use one of: {}{}", fmt::join(known.begin(), end, ", "),
                       end == known.end() ? "" : ", ...");
}

} // namespace ochre
