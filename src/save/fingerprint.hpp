/// Tells one build and one set of mods from another.
#pragma once

#include <string>

namespace ochre {

struct Content;

/// What a replay depends on, besides its file.
struct Fingerprint {
    /// Of the source code of the simulation.
    std::string rules;
    /// Of all that the mods define, with their Lua rules.
    std::string content;

    void serialize(auto& archive) { archive(rules, content); }
};

Fingerprint fingerprint_of(const Content& content);

} // namespace ochre
