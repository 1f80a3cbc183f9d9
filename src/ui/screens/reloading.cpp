#include "ui/screens/reloading.hpp"

#include "script/rulebook.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/screens/screens.hpp"
#include "ui/widgets/question.hpp"

namespace ochre {

std::optional<Parked> park_game(App& app) {
    if (!app.game) {
        return std::nullopt;
    }
    Game& game = *app.game;
    return Parked{encode_save(app.content, game.world(), game.name()), game.saved_hash,
                  game.pace().is_paused(), game.is_trial()};
}

Handover handover_to(std::shared_ptr<const Content> content, const std::optional<Parked>& game) {
    if (!game) {
        return {std::move(content),
                [](App& app) { app.screens.start(backdrop_screen(app, main_menu)); }};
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
    return {content, [save = std::move(*save), parked = *game, aside](App& app) {
                resume_game(app, save, parked.is_trial ? Keeping::trial : Keeping::saved);
                if (app.game) {
                    app.game->saved_hash = parked.saved_hash;

                    app.game->pace().set_paused(parked.paused);
                    app.game->messages.say(aside.empty()
                                               ? app.text("mods.reloaded")
                                               : app.text("mods.set_aside", {{"id", aside}}),
                                           ink::ochre);
                }
            }};
}

void reload_mods(App& app) {
    try {
        const bool in_trial = app.game && app.game->is_trial();
        app.handover = handover_to(
            in_trial ? app.devices.tools.content_on_trial(app)
                     : std::make_shared<const Content>(load_with_rules(app.devices.mod_folders())),
            park_game(app));
        app.log.info("reloaded the mods");
    } catch (const Error& error) {
        app.report(error.what());
        if (!app.game) {
            app.screens.push(notice_screen(app, app.text("mods.not_reloaded"), error.what()));
        }
    }
}

} // namespace ochre
