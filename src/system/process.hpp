/// This process, and the user who runs it.
#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace ochre::os {

std::int64_t process_id();
/// The executable's own file.
std::filesystem::path program_path();

/// Memory in use now, and at most so far.
double resident_mb();
double peak_resident_mb();

bool errors_go_to_terminal();

/// A word as the user's shell needs it to be typed.
std::string quoted_for_shell(std::string_view word);

/// In the user's time zone.
std::optional<std::tm> local_time(std::time_t time);

enum class UserFolder : std::uint8_t { home, data, settings, logs };

/// None if the user has no home.
std::optional<std::filesystem::path> user_folder(UserFolder which);

} // namespace ochre::os
