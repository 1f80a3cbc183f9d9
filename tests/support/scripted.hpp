#pragma once

#include "script/rulebook.hpp"
#include "support/folder.hpp"
#include "support/trial.hpp"

namespace ochre::test {

/// Base, and a mod whose `rules.lua` is this.
inline Content with_rules(std::string_view lua, std::string_view toml = "") {
    const Folder folder;
    const Path mod = folder.write_mod("mine", toml);
    folder.write("mine/mod.toml", "id = 'mine'\nrules = ['rules.lua']");
    folder.write("mine/rules.lua", lua);
    return load_with_rules({source_folder() / "mods/base", mod});
}

inline NewGame flat_in(const Content& content) {
    return {content[content.get<Scenario>("flat")]};
}

} // namespace ochre::test
