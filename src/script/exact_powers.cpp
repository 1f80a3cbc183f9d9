#include "script/exact_powers.hpp"

#include "core/names.hpp"

#include <algorithm>
#include <cctype>
#include <cstdint>
#include <map>
#include <vector>

namespace ochre::script {
namespace {

enum class Token : std::uint8_t { blank, name, literal, text, opening, closing, dot, power, other };

constexpr auto keywords =
    words("and", "break", "do", "else", "elseif", "end", "for", "function", "goto", "if", "in",
          "local", "not", "or", "repeat", "return", "then", "until", "while");

bool is_digit(char letter) {
    return letter >= '0' && letter <= '9';
}

bool is_in_word(char letter) {
    return letter == '_' || std::isalnum(static_cast<unsigned char>(letter)) != 0;
}

std::size_t length_through(std::string_view rest, std::string_view end) {
    return std::min(rest.find(end), rest.size()) + end.size();
}

/// Of the `[==[ ... ]==]` that it starts with, or 0.
std::size_t long_text_length(std::string_view rest) {
    const std::size_t inner = rest.find_first_not_of('=', 1);
    return rest.starts_with('[') && inner < rest.size() && rest[inner] == '['
               ? length_through(rest, ']' + std::string(inner - 1, '=') + ']')
               : 0;
}

std::size_t quoted_length(std::string_view rest) {
    std::size_t end = 1;
    while (end < rest.size() && rest[end] != rest[0]) {
        end += rest[end] == '\\' ? 2 : 1;
    }
    return end + 1;
}

std::size_t number_length(std::string_view rest) {
    const std::string_view exponents =
        rest.starts_with("0x") || rest.starts_with("0X") ? "pP" : "eE";
    std::size_t end = 1;
    while (end < rest.size() && (is_in_word(rest[end]) || rest[end] == '.' ||
                                 ((rest[end] == '+' || rest[end] == '-') &&
                                  exponents.find(rest[end - 1]) != std::string_view::npos))) {
        ++end;
    }
    return end;
}

/// What the source starts with, and how long that is.
std::pair<Token, std::size_t> next_token(std::string_view rest) {
    static const std::map<char, Token> marks{
        {'(', Token::opening}, {'[', Token::opening}, {'{', Token::opening},
        {')', Token::closing}, {']', Token::closing}, {'}', Token::closing},
        {'.', Token::dot},     {':', Token::dot},     {'^', Token::power}};
    const char first = rest[0];
    if (rest.starts_with("--")) {
        const std::size_t length = long_text_length(rest.substr(2));
        return {Token::blank, length > 0 ? 2 + length : length_through(rest, "\n")};
    }
    if (const std::size_t length = long_text_length(rest);
        length > 0 || first == '"' || first == '\'') {
        return {Token::text, length > 0 ? length : quoted_length(rest)};
    }
    if (is_digit(first) || (first == '.' && rest.size() > 1 && is_digit(rest[1]))) {
        return {Token::literal, number_length(rest)};
    }
    if (is_in_word(first)) {
        const std::string_view word(rest.begin(), std::ranges::find_if_not(rest, is_in_word));
        return {std::ranges::count(keywords, word) > 0 ? Token::other : Token::name, word.size()};
    }
    if (rest.starts_with("..") || rest.starts_with("::")) {
        return rest.starts_with("...") ? std::pair{Token::literal, 3} : std::pair{Token::other, 2};
    }
    if (std::isspace(static_cast<unsigned char>(first)) != 0) {
        return {Token::blank, 1};
    }
    return {marks.contains(first) ? marks.at(first) : Token::other, 1};
}

/// Whether the token carries on what came before, as the parts of `a.b[c](d)` do.
bool continues(Token before, Token token) {
    if (token == Token::opening || token == Token::text) {
        return before == Token::name || before == Token::closing || before == Token::text;
    }
    return token == Token::closing || token == Token::dot || before == Token::dot;
}

} // namespace

std::string with_bases_wrapped(std::string_view source) {
    if (source.find('^') == std::string_view::npos) {
        return std::string(source);
    }
    std::string result =
        source.starts_with("#!") ? "local __base = ... --" : "local __base = ...; ";
    // Where the latest operand starts in the result, for each bracket that is open.
    std::vector<std::size_t> starts{0};
    Token before = Token::other;
    for (std::string_view rest = source; !rest.empty();) {
        const auto [token, length] = rest.size() == source.size() && rest.starts_with("#!")
                                         ? std::pair{Token::blank, length_through(rest, "\n")}
                                         : next_token(rest);
        if (token == Token::power && before != Token::other) {
            result.insert(starts.back(), " __base(") += ')';
        } else if (token != Token::blank && !continues(before, token)) {
            starts.back() = result.size();
        }
        if (token == Token::opening) {
            starts.push_back(result.size());
        } else if (token == Token::closing && starts.size() > 1) {
            starts.pop_back();
        }
        before = token == Token::blank ? before : token;
        result += rest.substr(0, length);
        rest.remove_prefix(std::min(length, rest.size()));
    }
    return result;
}

} // namespace ochre::script
