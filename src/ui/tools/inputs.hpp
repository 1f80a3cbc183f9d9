/// The tools' widgets, for use in a `Page::region`. Text that is passed as a `string_view` or as a
/// choice is only ever text. Widths are in the height of a line.
#pragma once

#include "ui/widgets/theme.hpp"

#include <optional>
#include <vector>

namespace ochre {

namespace inputs {

float ems(double count);
void label(std::string_view text, ImU32 colour = ink::bone);
void paragraph(std::string_view text, ImU32 colour = ink::ash);
bool button(std::string_view text, double width = 0);
/// Stays on the same line as the last widget if it fits there.
bool flowing_button(std::string_view text);
/// A row of a list, with a remark at its right.
bool row(std::string_view text, bool selected, ImU32 colour = ink::bone,
         std::string_view remark = {});
/// True when it has changed. A width of 0 fills the line; a negative one leaves so much free.
bool line(const char* id, std::string& value, const std::string& hint = "", double width = 0);
/// Gives a number once what is typed is one. A decimal comma will do.
std::optional<double> number(const char* id, double value, double width = 0);
/// A list that drops down, with a search if it is long.
std::optional<std::string> picker(const char* id, const std::string& shown,
                                  const std::vector<std::string>& choices, double width = 0);
/// Drops down a field for a name. Gives the name once it is entered.
std::optional<std::string> asking_button(std::string_view text, const std::string& question,
                                         const std::string& suggested);

/// Whether each word of the search is in the text, in any letter case.
bool matches(std::string_view text, std::string_view search);

} // namespace inputs

} // namespace ochre
