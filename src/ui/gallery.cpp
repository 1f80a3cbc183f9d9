#include "ui/gallery.hpp"

#include "game/staging.hpp"
#include "render/map_picture.hpp"
#include "system/files.hpp"
#include "ui/book/book.hpp"
#include "ui/frames.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/screens/plain_screens.hpp"
#include "ui/screens/screens.hpp"
#include "ui/tools/tools.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

enum class Behind : std::uint8_t { nothing, backdrop, game };

struct Exhibit {
    std::string_view name;
    Behind behind = Behind::nothing;
    /// With none, what is behind is the exhibit.
    MakeScreen make = nullptr;
    /// Of half a second each.
    int frames = 3;
};

template <std::unique_ptr<Screen> (*make)(Toolkit&, Game&, EntityId)>
std::unique_ptr<Screen> with_stranger(App& app) {
    if (!app.game) {
        return nullptr;
    }
    Simulation& simulation = app.game->simulation();
    const World& world = simulation.view();
    simulation.apply(command::SpawnBand{own_band(world).camp, 8, 20});
    const auto strangers = [&] {
        return world.people.ids_where(
            [&](const Person& person) { return person.band != own_band_id(world); });
    };
    for (const Turns end = world.now + one_hour; strangers().empty() && world.now < end;
         simulation.take_events()) {
        simulation.run_until(world.now + one_second);
    }
    const EntityId stranger = strangers().at(0);
    simulation.apply(
        command::Set{player_of(world), command::Property::x, world.place_of(stranger).x + 2});
    simulation.apply(
        command::Set{player_of(world), command::Property::z, world.place_of(stranger).z});
    return make(app, *app.game, stranger);
}

template <MakeLeaf make>
std::unique_ptr<Screen> with_game(App& app) {
    return app.game ? make(app, *app.game) : nullptr;
}

std::unique_ptr<Screen> lapse(App& app) {
    if (app.game) {
        app.game->begin_lapse(one_day, {});
    }
    return lapse_screen(app);
}

std::unique_ptr<Screen> journey(App& app) {
    if (app.game) {
        const World& world = app.game->world();
        app.game->give(command::Travel{
            own_band(world).camp + world.land.terrain().landward(own_band(world).camp) * 20'000});
        return journey_screen(app);
    }
    return nullptr;
}

std::unique_ptr<Screen> council(App& app) {
    if (app.game) {
        app.game->give(command::Convene{});
    }
    return council_screen(app);
}

std::unique_ptr<Screen> opening(App& app) {
    if (app.game) {
        app.game->director.play(new_game_of(app.content, default_scenario, 1).scenario.opening,
                                Director::Part::cutscene);
    }
    return scene_screen(app);
}

template <ToolTab tab>
std::unique_ptr<Screen> tool(App& app) {
    return tools_at(app, tab);
}

constexpr auto exhibits = std::to_array<Exhibit>({
    {"splash", Behind::nothing, startup_screen, 3},
    {"title", Behind::nothing, startup_screen, 60},
    {"menu", Behind::backdrop},
    {"new_game", Behind::backdrop, new_game_screen},
    {"load", Behind::backdrop, load_screen},
    {"settings", Behind::backdrop, settings_screen},
    {"controls", Behind::backdrop, controls_screen},
    {"help", Behind::backdrop, with_toolkit<help_screen>},
    {"credits", Behind::backdrop, with_toolkit<credits_screen>},
    {"play", Behind::game},
    {"pause", Behind::game, pause_menu},
    {"opening", Behind::game, opening, 7},
    {"console", Behind::game, console_screen},
    {"pack", Behind::game, with_game<pack_screen>},
    {"handbook", Behind::game, with_game<handbook_screen>},
    {"queue", Behind::game, with_game<queue_screen>},
    {"body", Behind::game, with_game<body_screen>},
    {"skills", Behind::game, with_game<skills_screen>},
    {"band", Behind::game, with_game<band_screen>},
    {"camp", Behind::game, with_game<camp_screen>},
    {"outlook", Behind::game, with_game<outlook_screen>},
    {"story", Behind::game, with_game<goals_screen>},
    {"chronicle", Behind::game, with_game<chronicle_screen>},
    {"ideas", Behind::game, with_game<ideas_screen>},
    {"calendar", Behind::game, with_game<calendar_screen>},
    {"council", Behind::game, council},
    {"map", Behind::game, with_game<map_screen>},
    {"journey", Behind::game, journey, 1},
    {"lapse", Behind::game, lapse},
    {"talk", Behind::game, with_stranger<talk_screen>},
    {"trade", Behind::game, with_stranger<trade_screen>},
    {"game_over", Behind::game, [](App& app) { return game_over_screen(app, Cause::cold); }},
    {"victory", Behind::game, with_game<victory_screen>},
    {"tools_mods", Behind::backdrop, tool<ToolTab::mods>},
    {"tools_data", Behind::backdrop, tool<ToolTab::data>},
    {"tools_model", Behind::backdrop, tool<ToolTab::model>},
    {"tools_animation", Behind::backdrop, tool<ToolTab::animation>},
    {"tools_sound", Behind::backdrop, tool<ToolTab::sound>},
    {"tools_crafts", Behind::backdrop, tool<ToolTab::crafts>},
    {"tools_world", Behind::backdrop, tool<ToolTab::world>},
});

std::string title_of(const Exhibit& exhibit) {
    return fmt::format("screen_{}", exhibit.name);
}

} // namespace

std::vector<std::string> screen_names() {
    std::vector<std::string> all(exhibits.size());
    std::ranges::transform(exhibits, all.begin(),
                           [](const Exhibit& exhibit) { return title_of(exhibit); });
    return all;
}

std::string photograph_screen(const std::shared_ptr<const Content>& content, Paths paths,
                              std::string_view name, Size size) {
    constexpr Size least{64, 36};
    const auto* exhibit =
        std::ranges::find_if(exhibits, [&](const Exhibit& one) { return title_of(one) == name; });
    if (exhibit == exhibits.end()) {
        throw Error(
            fmt::format("there is no screen '{}'; {}", name, suggestion(name, screen_names())));
    }
    paths.settings = paths.log = os::null_device();
    const DisplayLink display;
    Devices devices(display, paths, content->folders, Output::none, tools_menu);
    App app{devices, content};
    Frames frames(app);
    if (exhibit->behind == Behind::game) {
        start_game(app, app.text("new_game.usual_name"),
                   new_game_of(*content, default_scenario, 1));
    } else if (exhibit->behind == Behind::backdrop) {
        app.screens.start(backdrop_screen(app, main_menu));
    }
    do {
        frames.photograph(least, 0);
    } while (app.screens.active() != nullptr &&
             app.screens.active()->pulse() == Screen::Pulse::working);
    if (exhibit->make != nullptr) {
        app.screens.push(exhibit->make(app));
    }
    // ImGui lays a new region out over two frames.
    for (int left = exhibit->frames - 1; left > 0; --left) {
        frames.photograph(left < 2 ? size : least, 0.5);
    }
    return frames.photograph(size, 0.5);
}

} // namespace ochre
