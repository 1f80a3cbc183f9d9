/// What a long headless command does about signals.
#pragma once

#include <string>

namespace ochre {

/// From now on Ctrl-C and SIGTERM only set a flag. Another, two seconds later, ends the program.
void catch_interruptions();
bool was_interrupted();

/// Has this printed if the program crashes; empty for nothing.
void set_last_words(const std::string& words);

} // namespace ochre
