/// Choosing a file from anywhere on the disk.
#pragma once

#include "core/files.hpp"
#include "ui/widgets/toolkit.hpp"

#include <optional>
#include <vector>

namespace ochre {

class FilePicker {
public:
    /// A button that drops the picker down. `endings` are in lower case, with their dots.
    std::optional<Path> show(const Toolkit& kit, std::string_view label,
                             const std::vector<std::string>& endings);

private:
    std::optional<Path> show_popup(const Toolkit& kit, const std::vector<std::string>& endings);
    void list(const Path& folder, const std::vector<std::string>& endings);

    Path folder_;
    std::string typed_;
    std::vector<Path> folders_;
    std::vector<Path> files_;
};

} // namespace ochre
