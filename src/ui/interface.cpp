#include "ui/interface.hpp"

#include "content/mod_shelf.hpp"
#include "game/replayer.hpp"
#include "game/staging.hpp"
#include "script/rulebook.hpp"
#include "system/signals.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/frames.hpp"
#include "ui/screens/screens.hpp"

namespace ochre {
namespace {

/// Throws for what the command line named and isn't there, before there is a window.
std::function<void(Shell&)> first_step(const Content& content, const Shelf& shelf,
                                       const Opening& opening) {
    using Way = Opening::Way;
    if (opening.way == Way::menu) {
        return [](Shell& shell) { shell.screens.start(startup_screen(shell)); };
    }
    if (opening.way == Way::replay) {
        return [replayer = Replayer::of_file(content, opening.file)](Shell& shell) {
            watch_replay(shell, replayer);
        };
    }
    if (opening.way == Way::file) {
        try {
            return [save = read_save(content, opening.file)](Shell& shell) {
                resume_game(shell, save);
            };
        } catch (const MissingContent&) {
            return [file = opening.file](Shell& shell) {
                shell.screens.start(backdrop_screen(shell, main_menu));
                load_game(shell, file);
            };
        }
    }
    if (opening.way != Way::new_game && !shelf.list().empty()) {
        return [](Shell& shell) {
            shell.screens.start(backdrop_screen(shell, main_menu));
            continue_game(shell);
        };
    }
    if (opening.way == Way::last_save) {
        throw Error("there is no saved game to continue; start one with: ochre play --new");
    }
    return [game = NewGame{chosen_scenario(content, opening.start),
                           opening.seed.value_or(drawn_seed())}](Shell& shell) {
        start_game(shell, shell.text("new_game.usual_name"), game);
    };
}

Handover first_shell(const Paths& paths, const std::vector<Path>& extra_mods,
                     const Opening& opening) {
    std::shared_ptr<const Content> content;
    try {
        content =
            std::make_shared<const Content>(load_with_rules(ModShelf(paths).folders(extra_mods)));
    } catch (const Error& error) {
        if (opening.way != Opening::Way::menu) {
            throw;
        }
        return {std::make_shared<const Content>(load_with_rules({paths.shipped_mods / "base"})),
                [problems = std::string(error.what())](Shell& shell) {
                    shell.log.warn(problems);
                    shell.screens.start(startup_screen(shell));
                    shell.screens.push(
                        notice_screen(shell, shell.text("menu.mods_left_out"), problems));
                }};
    }
    return {content, first_step(*content, Shelf(paths.saves), opening)};
}

} // namespace

void run_interface(const Paths& paths, const std::vector<Path>& extra_mods,
                   const Opening& opening) {
    const DisplayLink display;
    std::optional<Handover> next = first_shell(paths, extra_mods, opening);
    House house(display, paths, extra_mods, Output::sound_card);
    house.record = opening.record;
    while (next) {
        const Handover handover = std::move(*next);
        Shell shell{house, handover.content};
        Frames frames(shell);
        handover.begin(shell);
        while (frames.run_one()) {
            if (os::was_interrupted()) {
                quit(shell);
                shell.screens.clear();
            }
        }
        next = std::move(shell.handover);
    }
}

} // namespace ochre
