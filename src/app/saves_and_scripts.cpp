/// The commands that work on saves, and those that run scripts: run and validate.
#include "app/outputs.hpp"

#include "game/staging.hpp"
#include "save/save_file.hpp"
#include "script/script.hpp"
#include "sim/state/hash.hpp"
#include "soak/validation.hpp"

#include <fmt/format.h>

#include "app/pictures.hpp"
#include "content/mod_folders.hpp"
#include "game/chronicle_page.hpp"
#include "script/rulebook.hpp"
#include "sim/viewpoint.hpp"
#include <iostream>

namespace ochre {

std::string listed(const std::vector<ModStamp>& mods) {
    std::string text;
    for (const ModStamp& mod : mods) {
        text +=
            (text.empty() ? "" : ", ") + mod.id + (mod.version.empty() ? "" : " ") + mod.version;
    }
    return text;
}

Content Surroundings::load_mods(const std::set<EntryName>& stand_ins) const {
    return load_with_rules(ModFolders(paths).folders(mods), stand_ins);
}

int carry_out(const Surroundings& around, const request::Run& run) {
    const std::string source = read_text(run.script);
    const Content content = around.load_mods();
    Simulation simulation =
        run.load ? Simulation(content, read_save(content, *run.load).state)
                 : Simulation(content, NewGame{chosen_scenario(content, run.start), run.seed});
    run_script(simulation, source, run.script.string(), std::cout);
    return 0;
}

int carry_out(const Surroundings& around, const request::CheckSave& check) {
    const Content content = around.load_mods();
    const Save save = read_save(content, check.file);
    fmt::print("{}: good; hash {}\n", check.file.string(), hash_of(content, save.state));
    return 0;
}

int carry_out(const Surroundings& around, const request::DescribeSave& describe) {
    const auto line = [](std::string_view label, const auto& value) {
        fmt::print("{:<8}{}\n", label, value);
    };
    // The header comes first, since it names the mods that the rest may need.
    const SaveHeader header = read_save_header(describe.file);
    const Content content = around.load_mods();
    line("name", header.name);
    line("date", content.date_text(header.date));
    line("turn", header.date.count);
    line("mods", listed(header.mods));
    std::fflush(stdout);

    const State state = read_save(content, describe.file).state;
    line("seed", state.setting.terrain.seed);
    line("band", fmt::format("{} alive", own_band(state).count()));
    line("hash", hash_of(content, state));
    return 0;
}

int carry_out(const Surroundings& around, const request::ExportChronicle& story) {
    Outputs outputs(around, {{story.out, FileKind::html}}, {{story.file, FileKind::save}});
    const Content content = around.load_mods();
    const Save save = read_save(content, story.file);
    const Simulation saved(content, save.state, save.terrain.get());
    outputs.write(story.out, [&] {
        return chronicle_page(saved.view(), save.header.name, chronicle_pictures(saved.view()));
    });
    return outputs.finish();
}

int carry_out(const Surroundings& around, const request::Validate& validation) {
    Outputs outputs(around, {{validation.json, FileKind::json}});
    const Content content = around.load_mods();
    const std::vector<Finding> findings = validate(content, validation.plan);
    outputs.write(validation.json, [&] { return report_as_json(findings); });
    fmt::print(validation.json == Path("-") ? stderr : stdout, "{}", report_as_text(findings));
    return outputs.finish(std::ranges::all_of(findings, &Finding::is_ok));
}

} // namespace ochre
