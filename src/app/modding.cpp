/// The commands that work on mods.
#include "app/outputs.hpp"
#include "content/load.hpp"
#include "content/merge.hpp"
#include "content/mod_folders.hpp"
#include "content/mod_zip.hpp"
#include "content/reference.hpp"
#include "content/translation.hpp"
#include "game/rules_trial.hpp"
#include "script/lua_reference.hpp"
#include "script/rulebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ochre {

int carry_out(const Surroundings& around, const request::CheckMods& check) {
    const Content content = around.load_mods();
    Problems problems;
    try_rules(content, problems);
    problems.throw_if_any();
    const std::vector<std::string> dead_ends = find_dead_ends(content);
    for (const auto* lines : {&content.warnings, &dead_ends}) {
        for (const std::string& line : *lines) {
            fmt::print(stderr, "warning: {}\n", line);
        }
    }
    if (check.strict && !(dead_ends.empty() && content.warnings.empty())) {
        return exit_failure;
    }
    fmt::print("No problems in {}\n", listed(content.mods));
    if (dead_ends.empty()) {
        fmt::print("All {} items, {} actions and {} structures can be reached from bare hands\n",
                   content.all<Item>().entries.size(), content.all<Action>().entries.size(),
                   content.all<Structure>().entries.size());
    }
    return 0;
}

int carry_out(const Surroundings& around, const request::DumpMods& /*dump*/) {
    fmt::print("{}\n", dump_content(around.load_mods()));
    return 0;
}

int carry_out(const Surroundings& around, const request::ListMods& /*list*/) {
    for (const ListedMod& listed : ModFolders(around.paths).list()) {
        const Mod& mod = listed.mod;
        fmt::print("{:<4}{:<20} {:<8} {}", listed.on ? "on" : "off", mod.stamp.id,
                   mod.stamp.version, mod.folder.string());
        fmt::print("{}{}\n", mod.depends.empty() ? "" : ", after ", fmt::join(mod.depends, ", "));
        if (!listed.problem.empty()) {
            fmt::print(stderr, "{}\n", listed.problem);
        }
    }
    return 0;
}

int carry_out(const Surroundings& around, const request::NewMod& make) {
    using Holding = request::NewMod::Holding;
    const ModFolders mod_folders(around.paths);
    std::string text;
    if (make.holding != Holding::nothing) {
        Problems problems;
        Sources sources;
        const Merged merged = merge_mods(mod_folders.folders(around.mods), sources, problems);
        problems.throw_if_any();
        text = translation_file(merged, make.holding == Holding::pseudo_language);
    }
    const Path folder = mod_folders.make(make.id);
    if (!text.empty()) {
        write_atomically(folder / "text.toml", text);
    }
    fmt::print("{}\n", folder.string());
    return 0;
}

int carry_out(const Surroundings& around, const request::PackMod& pack) {
    Problems problems;
    const Mod mod = read_mod(pack.folder, problems).value_or(Mod());
    problems.throw_if_any();
    // A copy of it that is installed would clash with it.
    std::vector<Path> folders = ModFolders(around.paths).folders(around.mods);
    std::erase_if(folders, [&](const Path& other) {
        return read_mod(other, problems).value_or(Mod()).stamp.id == mod.stamp.id;
    });
    folders.push_back(pack.folder);
    load_with_rules(folders);
    const Path zip = pack.out.value_or(zip_name_for(mod));
    const Outputs outputs(around, {{zip, FileKind::zip}}, {{pack.folder}});
    pack_mod(pack.folder, zip);
    fmt::print("{}\n", zip.string());
    return 0;
}

int carry_out(const Surroundings& around, const request::InstallMod& install) {
    fmt::print("{}\n", ModFolders(around.paths).install(install.zip, check_mods).string());
    return 0;
}

int carry_out(const Surroundings& around, const request::WriteReference& reference) {
    const std::string annotations = read_text(around.paths.assets / "game.d.lua");
    make_folder(reference.folder);
    Outputs outputs(around, {});
    outputs.write(reference.folder / "lua.md", [&] { return lua_reference_page(annotations); });
    outputs.write(reference.folder / "keys.md", reference_page);
    outputs.write(reference.folder / "data.schema.json", data_json_schema);
    outputs.write(reference.folder / "mod.schema.json", manifest_json_schema);
    return outputs.finish();
}

} // namespace ochre
