/// Changing TOML as a person would: all else stays as it was written, comments and order included.
/// Each function takes text that parses, and gives text that does.
#pragma once

#include "content/formats/node.hpp"

namespace ochre {

/// On one line.
std::string toml_of(const Node& value);
/// Dotted, with quotes where they are needed.
std::string toml_of(std::span<const std::string> keys);

/// `path` starts with a kind and an id.
std::string with_value(const std::string& text, const KeyPath& path, const Node& value);
/// Takes out the value or the whole table, if there is one.
std::string without(const std::string& text, const KeyPath& path);
/// Changes the last key of the path, wherever it is written.
std::string with_key(const std::string& text, const KeyPath& path, const std::string& key);

} // namespace ochre
