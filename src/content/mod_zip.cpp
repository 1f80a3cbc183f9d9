#include "content/mod_zip.hpp"

#include "content/formats/assets.hpp"
#include "content/mods.hpp"
#include "core/error.hpp"
#include "core/text.hpp"
#include "system/process.hpp"
#include <fmt/format.h>
#include <fstream>
#include <zip.h>

namespace ochre {
namespace {

namespace fs = std::filesystem;
using Zip = std::unique_ptr<zip_t, decltype(&zip_discard)>;

Error failure(const Path& zip, std::string_view complaint) {
    return Error{fmt::format("{}: {}", zip.string(), complaint)};
}

Zip open_zip(const Path& path, int flags) {
    int code = 0;
    Zip zip(zip_open(path.c_str(), flags, &code), zip_discard);
    if (!zip) {
        zip_error_t error;
        zip_error_init_with_code(&error, code);
        const std::string cause = zip_error_strerror(&error);
        zip_error_fini(&error);
        throw failure(path, "cannot open it as a zip: " + lower_case(cause));
    }
    return zip;
}

/// By index; empty for folders and for what is hidden.
std::vector<Path> names_in(zip_t* zip, const Path& path) {
    const zip_int64_t count = zip_get_num_entries(zip, 0);
    if (count > zip_int64_t{2 * most_mod_files}) {
        throw failure(path,
                      fmt::format("it has more than {} files; zip only the mod", most_mod_files));
    }
    std::vector<Path> names;
    for (zip_int64_t index = 0; index < count; ++index) {
        const char* stored = zip_get_name(zip, index, ZIP_FL_ENC_GUESS);
        std::string name = stored != nullptr ? stored : "";
        if (leads_outside(name)) {
            throw failure(
                path,
                fmt::format("'{}' leads out of the mod's folder; zip just that folder", name));
        }
        std::ranges::replace(name, '\\', '/');
        const Path plain = Path(name).lexically_normal();
        names.push_back(name.ends_with('/') || std::any_of(plain.begin(), plain.end(), is_hidden)
                            ? Path()
                            : plain);
    }
    return names;
}

Path top_folder(const std::vector<Path>& names, const Path& path) {
    std::vector<Path> tops;
    for (const Path& name : names) {
        if (lower_case(name.filename().string()) == "mod.toml") {
            tops.push_back(name.parent_path());
        }
    }
    if (tops.size() != 1) {
        throw failure(
            path, fmt::format("it has {} files named mod.toml; zip one mod's folder", tops.size()));
    }
    return tops.front();
}

/// Counts what really comes out, whatever size the zip states. A link comes out as a plain file.
void extract(zip_t* zip, const Path& path, std::size_t index, const Path& to,
             std::uintmax_t& total) {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(zip, index, 0),
                                                                  zip_fclose);
    make_folder(to.parent_path());
    std::ofstream out(to, std::ios::binary);
    std::string block(std::size_t{1} << 16U, '\0');
    for (zip_int64_t got = 1; got != 0; out.write(block.data(), got)) {
        got = file ? zip_fread(file.get(), block.data(), block.size()) : -1;
        if (got < 0) {
            throw failure(path,
                          fmt::format("'{}' is damaged or needs a password; zip the mod again",
                                      to.filename().string()));
        }
        total += got;
        if (total > largest_unpacked_mod) {
            throw failure(path, fmt::format("it unpacks to more than {} MB; make the mod smaller",
                                            largest_unpacked_mod / megabyte));
        }
    }
    if (!out.flush()) {
        throw failure(to, "cannot write: " + std::generic_category().message(errno));
    }
}

} // namespace

void pack_mod(const Path& folder, const Path& zip) {
    constexpr std::time_t fixed_time = 946'728'000;
    Problems problems;
    const std::optional<Mod> mod = read_mod(folder, problems);
    problems.throw_if_any();
    check_replaceable(zip, {});
    Zip archive = open_zip(zip, ZIP_CREATE | ZIP_TRUNCATE);
    for (const Path& file : files_below(folder, problems)) {
        if (!mod || lower_case(file.extension().string()) == ".zip") {
            continue;
        }
        const Path name = Path(mod->stamp.id).filename() / file.lexically_relative(folder);
        zip_source_t* source = zip_source_file(archive.get(), file.c_str(), 0, 0);
        const zip_int64_t index =
            zip_file_add(archive.get(), name.c_str(), source, ZIP_FL_ENC_UTF_8);
        if (index < 0) {
            zip_source_free(source);
            throw failure(file, zip_strerror(archive.get()));
        }
        zip_file_set_mtime(archive.get(), index, fixed_time, 0);
    }
    if (zip_close(archive.get()) != 0) {
        throw failure(zip, fmt::format("cannot write: {}", zip_strerror(archive.get())));
    }
    // Closing it has freed it.
    std::ignore = archive.release();
}

void unpack_mod(const Path& zip, const Path& folder) {
    const Zip archive = open_zip(zip, ZIP_RDONLY);
    const std::vector<Path> names = names_in(archive.get(), zip);
    const Path top = top_folder(names, zip);
    const Path scratch = folder.parent_path() / fmt::format(".unpacking-{}", os::process_id());
    std::uintmax_t total = 0;
    try {
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (const Path name = names[index].lexically_relative(top);
                !names[index].empty() && !leads_outside(name)) {
                extract(archive.get(), zip, index, scratch / name, total);
            }
        }
        fs::rename(scratch, folder);
    } catch (const std::runtime_error& error) {
        std::error_code ignored;
        fs::remove_all(scratch, ignored);
        throw Error(error.what());
    }
}

} // namespace ochre
