#include "ui/interface.hpp"

#include "content/mod_folders.hpp"
#include "game/replayer.hpp"
#include "game/staging.hpp"
#include "script/rulebook.hpp"
#include "system/signals.hpp"
#include "ui/frames.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/screens/screens.hpp"
#include "ui/tools/tools.hpp"
#include "ui/widgets/question.hpp"

#include <future>

namespace ochre {
namespace {

/// Throws for what the command line named and isn't there, before there is a window.
std::function<void(App&)> first_step(const Content& content, const SaveFolder& save_folder,
                                     const Opening& opening) {
    using Way = Opening::Way;
    if (opening.way == Way::menu) {
        return [](App& app) { app.screens.start(startup_screen(app)); };
    }
    if (opening.way == Way::replay) {
        return [replayer = Replayer::of_file(content, opening.file)](App& app) {
            watch_replay(app, replayer);
        };
    }
    if (opening.way == Way::file) {
        try {
            return [save = read_save(content, opening.file)](App& app) { resume_game(app, save); };
        } catch (const MissingContent&) {
            return [file = opening.file](App& app) {
                app.screens.start(backdrop_screen(app, main_menu));
                load_game(app, file);
            };
        }
    }
    if (opening.way != Way::new_game && !save_folder.list().empty()) {
        return [](App& app) {
            app.screens.start(backdrop_screen(app, main_menu));
            continue_game(app);
        };
    }
    if (opening.way == Way::last_save) {
        throw Error("there is no saved game to continue; start one with: ochre play --new");
    }
    const NewGame game{chosen_scenario(content, opening.start),
                       opening.seed.value_or(drawn_seed())};
    const Terrain land(TerrainSpec{.landform = game.scenario.landform, .seed = game.seed});
    return [game, land](App& app) {
        start_game(app, app.text("new_game.usual_name"), game, Keeping::saved, &land);
    };
}

Handover first_app(const Paths& paths, const std::vector<Path>& extra_mods,
                   const Opening& opening) {
    std::shared_ptr<const Content> content;
    try {
        content =
            std::make_shared<const Content>(load_with_rules(ModFolders(paths).folders(extra_mods)));
    } catch (const Error& error) {
        if (opening.way != Opening::Way::menu) {
            throw;
        }
        return {std::make_shared<const Content>(load_with_rules({paths.shipped_mods / "base"})),
                [problems = std::string(error.what())](App& app) {
                    app.log.warn(problems);
                    app.screens.start(startup_screen(app));
                    app.screens.push(notice_screen(app, app.text("menu.mods_left_out"), problems));
                }};
    }
    // A save is read, or an atlas worked out, while the models are built.
    const auto step = [content, saves = SaveFolder(paths.saves), opening] {
        return first_step(*content, saves, opening);
    };
    return {content,
            [begin = std::async(std::launch::async, step).share()](App& app) { begin.get()(app); }};
}

} // namespace

void run_interface(const Paths& paths, const std::vector<Path>& extra_mods,
                   const Opening& opening) {
    const DisplayLink display;
    // The mods are read while the window opens.
    auto first = std::async(std::launch::async, first_app, paths, extra_mods, opening);
    Devices devices(display, paths, extra_mods, Output::sound_card, tools_menu);
    devices.record = opening.record;
    for (std::optional<Handover> next = first.get(); next;) {
        const Handover handover = std::move(*next);
        App app{devices, handover.content};
        Frames frames(app);
        handover.begin(app);
        while (frames.run_one()) {
            if (os::was_interrupted()) {
                quit(app);
                app.screens.clear();
            }
        }
        next = std::move(app.handover);
    }
}

} // namespace ochre
