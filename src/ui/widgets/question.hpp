/// Asking the player something, over whatever screen is up.
#pragma once
#include "ui/widgets/toolkit.hpp"

namespace ochre {

struct Answer {
    std::string label;
    /// Runs once the question has closed.
    std::function<void()> then;
};

/// The first answer is selected. Escape closes it with no answer.
std::unique_ptr<Screen> question_screen(Toolkit& kit, std::string heading, std::string text,
                                        std::vector<Answer> answers);
std::unique_ptr<Screen> notice_screen(Toolkit& kit, std::string heading, std::string text);

} // namespace ochre
