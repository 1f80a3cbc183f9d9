/// One line of a mod's `depends`, such as "base", "? herds" or "herds >= 1.2".
#pragma once

#include <string>
#include <string_view>

namespace ochre {

struct Dependency {
    explicit Dependency(std::string_view line);

    /// Versions are compared number by number, so 1.10 is later than 1.9.
    bool accepts(std::string_view installed) const;

    std::string id;
    /// If it is there, it loads first.
    bool optional = false;
    /// One of <, <=, =, >= and >; or empty, for any version.
    std::string relation;
    std::string version;
};

} // namespace ochre
