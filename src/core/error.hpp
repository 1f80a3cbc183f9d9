#pragma once

#include <stdexcept>

namespace ochre {

/// A failure that the user can act on. Its message names the cause and is shown as it stands.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace ochre
