/// The schemas, written out for people and for their editors.
#pragma once

#include <string>

namespace ochre {

/// Every key of every kind, in Markdown.
std::string reference_page();
/// JSON Schemas: for a mod's data files, and for its `mod.toml`.
std::string data_json_schema();
std::string manifest_json_schema();

} // namespace ochre
