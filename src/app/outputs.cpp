#include "app/outputs.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "system/files.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void refuse(const Path& path, std::string_view why) {
    throw Error(fmt::format("{}: cannot write: {}", path.string(), why));
}

Path resolved(const Path& path) {
    std::error_code ignored;
    return fs::weakly_canonical(fs::absolute(path), ignored);
}

bool is_same_file(const Path& a, const Path& b) {
    std::error_code ignored;
    return fs::equivalent(a, b, ignored) || resolved(a) == resolved(b);
}

bool is_within(const Path& file, const Path& folder) {
    const Path inner = resolved(file).lexically_relative(resolved(folder));
    return !inner.empty() && *inner.begin() != "..";
}

/// Whether the file's name says that it is what would be written over it.
bool is_named_as(const Path& path, FileKind kind) {
    static const std::map<FileKind, std::string_view> extensions{
        {FileKind::save, ".ochre"}, {FileKind::report, ".json"}, {FileKind::json, ".json"},
        {FileKind::html, ".html"},  {FileKind::png, ".png"},     {FileKind::zip, ".zip"}};
    return extensions.contains(kind) &&
           lower_case(path.extension().string()) == extensions.at(kind);
}

void check_place(const Path& path) {
    const Path folder = fs::absolute(path).parent_path();
    if (std::error_code ignored; fs::is_directory(path, ignored)) {
        refuse(path, "it is a folder");
    }
    if (const std::error_code error = os::check_write_access(folder)) {
        throw Error(fmt::format("{}: cannot write in {}: {}", path.string(), folder.string(),
                                error.message()));
    }
}

void check_contents(const Path& path, FileKind kind, const std::vector<NamedFile>& inputs) {
    const std::string_view start = kind == FileKind::save ? save_magic : "";
    check_replaceable(path, kind == FileKind::recording ? recording_magic : start);
    std::error_code ignored;
    for (const auto& [input, its_kind] : inputs) {
        if (input && its_kind != kind && is_same_file(path, *input)) {
            refuse(path, "it is an input of this command, which would be lost; give another name");
        }
        // A recording may be called anything, so it is known by how it starts.
        if (input && fs::exists(path, ignored) && is_within(path, *input) &&
            !is_same_file(path, *input) && !is_named_as(path, kind) &&
            irreplaceable_kind_of(path).empty()) {
            refuse(path, "it is a mod's file, which would be lost; give another name");
        }
    }
}

} // namespace

Outputs::Outputs(const Surroundings& around, const std::vector<NamedFile>& outputs,
                 std::vector<NamedFile> inputs) {
    inputs.push_back({around.paths.settings});
    inputs.push_back({around.paths.user_mods});
    inputs.push_back({around.paths.shipped_mods});
    for (const Path& mod : around.mods) {
        inputs.push_back({mod});
    }
    std::vector<Path> taken;
    for (const NamedFile& output : outputs) {
        const Path path = output.path.value_or("");
        const bool is_text = output.kind == FileKind::report || output.kind == FileKind::json ||
                             output.kind == FileKind::html;
        if (std::error_code ignored;
            path.empty() || (is_text && path == "-") || fs::is_other(path, ignored)) {
            continue;
        }
        check_place(path);
        check_contents(path, output.kind, inputs);
        for (const Path& other : taken) {
            if (is_same_file(path, other)) {
                refuse(path, "it is named for two outputs; give each its own");
            }
        }
        taken.push_back(path);
    }
}

void Outputs::attempt(const std::function<void()>& writing) {
    try {
        writing();
    } catch (const Error& error) {
        fail(error.what());
    }
}

void Outputs::write(const std::optional<Path>& path, const std::function<std::string()>& bytes) {
    if (path == Path("-")) {
        standard_output_ += bytes();
    } else if (path) {
        attempt([&] { write_atomically(*path, bytes()); });
    }
}

void Outputs::fail(std::string_view message) {
    fmt::print(stderr, "{}\n", message);
    failed_ = true;
}

int Outputs::finish(bool ok) const {
    fmt::print("{}", standard_output_);
    return ok && !failed_ ? 0 : exit_failure;
}

} // namespace ochre
