
#include "core/text.hpp"
#include "game/staging.hpp"
#include "ui/screens/founders.hpp"
#include "ui/screens/game_flow.hpp"

namespace ochre {
namespace {

constexpr std::size_t longest_name_bytes = 200;

class NewGameScreen : public AppScreen {
public:
    explicit NewGameScreen(App& app)
        : AppScreen(app, "new game"),
          usual_name_(app.save_folder.unused_name(text("new_game.usual_name"))), name_(usual_name_),
          scenario_(chosen_scenario(app.content, choices_)), usual_land_(scenario_.biome),
          sheet_(std::make_unique<FoundersSheet>(app, scenario_.people, scenario_.band)) {}

    void show(const Page& page) override {
        const Box whole = page.panel(page.centred(1240, 690), text("menu.new_game"));
        const Box room{whole.x, whole.y, 330, whole.height};
        page.text({room.x, room.y}, text("new_game.name"), {Face::body, ink::ash});
        page.field({room.x, room.y + 26, room.width}, "##name", name_, usual_name_,
                   std::exchange(fresh_, false));
        page.text({room.x, room.y + 70}, text("new_game.seed"), {Face::body, ink::ash});
        page.field({room.x, room.y + 96, room.width}, "##seed", seed_, text("new_game.any_seed"),
                   false);
        const double half = room.width / 2 - 8;
        menu_.begin();
        if (menu_.button(page, {room.x, room.bottom() - 50, half, 50}, text("new_game.begin"))) {
            begin();
        }
        if (menu_.button(page, {room.right() - half, room.bottom() - 50, half, 50},
                         text("menu.back")) ||
            (wants_back() && !sheet_->is_naming())) {
            app().screens.pop();
        }
        show_setting(page, {room.x, room.y + 146, room.width, 36});
        sheet_->show(page, {whole.x + 370, whole.y - 4, whole.width - 370, whole.height}, menu_);
    }

private:
    void show_setting(const Page& page, Box box) {
        const Content& content = app().content;
        const auto offer = [&](std::string_view key, const std::string& value) {
            const bool chosen = menu_.chip(page, box, text(key, {{"name", value}}));
            box.y += 41;
            return chosen;
        };
        if (offer("new_game.scenario", title_of(content, scenario_))) {
            next_scenario();
        }
        if (offer("new_game.biome", content[scenario_.biome].name)) {
            BiomeId land = scenario_.biome;
            do {
                land = next_in(content, land);
            } while (content[land].lies == Lies::nowhere && land != usual_land_);
            choices_.land = content[land].id;
        }
        const Season season = season_on(scenario_.day);
        if (offer("new_game.season", text("date." + std::string(name_of(season))))) {
            choices_.season =
                static_cast<Season>((static_cast<int>(season) + 1) % names<Season>.size());
        }
        if (offer("new_game.difficulty",
                  scenario_.difficulty ? content[scenario_.difficulty].name : "")) {
            choices_.difficulty = content[next_in(content, scenario_.difficulty)].id;
        }
        if (offer(scenario_.discovery ? "new_game.discovery_on" : "new_game.discovery_off", "")) {
            choices_.discovery = !scenario_.discovery;
        }
        scenario_ = chosen_scenario(content, choices_);
        box.y += 6 + page.text({box.x, box.y},
                               choices_.land.empty() && !choices_.season ? scenario_.help : "",
                               {Face::small, ink::bone, Align::left, box.width});
        box.y +=
            6 + page.text({box.x, box.y},
                          text("new_game.outlook", {{"name", content[scenario_.biome].name},
                                                    {"outlook", content[scenario_.biome].outlook}}),
                          {Face::small, ink::ochre, Align::left, box.width});
        page.text({box.x, box.y}, scenario_.difficulty ? content[scenario_.difficulty].help : "",
                  {Face::small, ink::ash, Align::left, box.width});
    }

    /// Those that aren't `listed` are for tests and the tools.
    void next_scenario() {
        const Content& content = app().content;
        Id<Scenario> id = content.get<Scenario>(choices_.scenario);
        do {
            id = next_in(content, id);
        } while (content[id].id != default_scenario && !content[id].listed);
        choices_ = {.scenario = content[id].id,
                    .difficulty = choices_.difficulty,
                    .discovery = choices_.discovery};
        scenario_ = chosen_scenario(content, choices_);
        usual_land_ = scenario_.biome;
        sheet_ = std::make_unique<FoundersSheet>(app(), scenario_.people, scenario_.band);
    }

    void begin() {
        const std::string_view name = clipped(trimmed(name_), longest_name_bytes);
        const std::string_view word = trimmed(seed_);
        const std::uint64_t seed =
            word.empty() ? drawn_seed()
                         : parse_number<std::uint64_t>(word).value_or(hash_text(word));
        start_game(app(), name.empty() ? usual_name_ : std::string(name),
                   {scenario_, seed, sheet_->founders()});
        game().director.play(scenario_.opening, Director::Part::cutscene);
    }

    Menu menu_;
    std::string usual_name_;
    std::string name_;
    std::string seed_;
    bool fresh_ = true;
    StartChoices choices_;
    Scenario scenario_;
    BiomeId usual_land_;
    std::unique_ptr<FoundersSheet> sheet_;
};

} // namespace

std::unique_ptr<Screen> new_game_screen(App& app) {
    return std::make_unique<NewGameScreen>(app);
}

} // namespace ochre
