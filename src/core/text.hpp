/// Small operations on UTF-8 text.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ochre {

std::string_view trimmed(std::string_view text);

/// Lowers ASCII letters only.
std::string lower_case(std::string_view text);
/// Raises the first letter of each sentence, likewise.
std::string sentence_case(std::string text);

/// The trimmed, non-empty pieces between separators.
std::vector<std::string> split(std::string_view text, char separator);

/// The longest start of `text` within `bytes` that does not cut a character in two.
std::string_view clipped(std::string_view text, std::size_t bytes);

/// The cure for an unknown word: "did you mean 'x'?", or else a short list of the known ones.
std::string suggestion(std::string_view word, const std::vector<std::string>& known);

/// The number that the whole of `text` spells in decimal, if it fits the type.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
    Number value{};
    const char* const begin = std::to_address(text.begin());
    const auto [end, error] = std::from_chars(begin, begin + text.size(), value);
    return error == std::errc{} && end == begin + text.size() ? std::optional(value) : std::nullopt;
}

} // namespace ochre
