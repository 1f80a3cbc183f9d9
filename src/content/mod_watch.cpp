#include "content/mod_watch.hpp"

#include "content/mods.hpp"
#include "core/error.hpp"
#include "core/random.hpp"

namespace ochre {

std::uint64_t stamp_of_files(const std::vector<Path>& folders) {
    std::uint64_t stamp = 0;
    for (const Path& folder : folders) {
        try {
            Problems ignored;
            for (const Path& file : files_below(folder, ignored)) {
                std::error_code gone;
                const auto written = std::filesystem::last_write_time(file, gone);
                stamp = scramble(stamp ^ hash_text(file.string())) +
                        written.time_since_epoch().count() + std::filesystem::file_size(file, gone);
            }
        } catch (const Error&) {
            // Loading the mod will say what is wrong with it.
            ++stamp;
        }
    }
    return stamp;
}

} // namespace ochre
