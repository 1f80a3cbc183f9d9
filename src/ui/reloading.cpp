#include "ui/reloading.hpp"

#include "script/rulebook.hpp"
#include "ui/comings_and_goings.hpp"
#include "ui/screens/screens.hpp"
#include "ui/tools/tools.hpp"

namespace ochre {

std::optional<Parked> park_game(Shell& shell) {
    if (!shell.game) {
        return std::nullopt;
    }
    const Game& game = *shell.game;
    return Parked{encode_save(shell.content, game.world(), game.name), game.saved_hash,
                  game.pace.is_paused(), game.is_trial};
}

Handover handover_to(std::shared_ptr<const Content> content, const std::optional<Parked>& game) {
    if (!game) {
        return {std::move(content),
                [](Shell& shell) { shell.screens.start(backdrop_screen(shell, main_menu)); }};
    }
    std::optional<Save> save;
    std::string aside;
    try {
        save = decode_save(*content, game->bytes);
    } catch (const MissingContent& missing) {
        content =
            std::make_shared<const Content>(load_with_rules(content->folders, missing.entries()));
        save = decode_save(*content, game->bytes);
        aside = missing.listed();
    }
    return {content, [save = std::move(*save), parked = *game, aside](Shell& shell) {
                resume_game(shell, save);
                if (shell.game) {
                    shell.game->saved_hash = parked.saved_hash;
                    shell.game->is_trial = parked.is_trial;
                    shell.game->pace.set_paused(parked.paused);
                    shell.game->messages.say(aside.empty()
                                                 ? shell.text("mods.reloaded")
                                                 : shell.text("mods.set_aside", {{"id", aside}}),
                                             ink::ochre);
                }
            }};
}

void reload_mods(Shell& shell) {
    try {
        const bool in_trial = shell.game && shell.game->is_trial;
        shell.handover = handover_to(
            in_trial ? content_on_trial(shell)
                     : std::make_shared<const Content>(load_with_rules(shell.house.mod_folders())),
            park_game(shell));
        shell.log.info("reloaded the mods");
    } catch (const Error& error) {
        shell.report(error.what());
        if (!shell.game) {
            shell.screens.push(notice_screen(shell, shell.text("mods.not_reloaded"), error.what()));
        }
    }
}

} // namespace ochre
