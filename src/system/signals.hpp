/// What the program does when the system tells it to stop, or that it has failed.
#pragma once

#include <string>

namespace ochre::os {

/// From now on Ctrl-C, SIGTERM and the loss of the terminal only set a flag. Another, two seconds
/// later, ends the program.
void catch_interruptions();
bool was_interrupted();

/// Has this printed if the program crashes; empty for nothing.
void set_last_words(const std::string& words);

/// Makes a file that outgrows its quota a failed write, which can be reported, and not a crash.
void survive_failed_writes();

} // namespace ochre::os
