/// The whole map of any seed.
#include "game/staging.hpp"
#include "ui/hud/map_sheet.hpp"
#include "ui/screens/game_flow.hpp"
#include "ui/tools/inputs.hpp"
#include "ui/tools/tools_state.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ochre {
namespace {

class WorldTool : public Tool {
public:
    using Tool::Tool;

    void try_it() override { start_trial(app, std::pair(scenario_, seed()), place_); }

    void show(const Page& page, const Box& room) override {
        if (content_ != state.bench.content()) {
            build();
        }
        const Box map{room.x, room.y, 1.5 * room.height, room.height};
        if (simulation_ && sheet_) {
            const std::optional<Vec2> clicked = sheet_->show(page, map, app, simulation_->view());
            place_ = clicked ? clicked : place_;
            sheet_->pin(page, place_.value_or(own_band(simulation_->view()).camp), ink::red_ochre);
            page.region({map.right() + 16, room.y, room.width - map.width - 16, room.height},
                        "world", [&] { show_side(simulation_->view(), sheet_->view()); });
        }
    }

private:
    std::uint64_t seed() const {
        return parse_number<std::uint64_t>(trimmed(seed_)).value_or(hash_text(trimmed(seed_)));
    }

    void build() {
        simulation_.reset();
        content_ = state.bench.content();
        if (!content_ || !content_->find<Scenario>(scenario_)) {
            return;
        }
        const NewGame game = new_game_of(*content_, scenario_, seed());
        MapView& view =
            sheet_.emplace(own_band(simulation_.emplace(*content_, game).view()).camp).view();
        view.whole = true;
        view.width_m = 40'000;
        place_.reset();
    }

    void show_side(const World& world, MapView& view) {
        const auto rebuild = [this] { state.later([this] { build(); }); };
        inputs::label(text("new_game.seed"), ink::ochre);
        inputs::line("##seed", seed_, "", 12);
        if (ImGui::IsItemDeactivatedAfterEdit()) {
            rebuild();
        }
        if (inputs::flowing_button(text("tools.another"))) {
            seed_ = std::to_string(drawn_seed());
            rebuild();
        }
        if (const auto picked =
                inputs::picker("##scenario", scenario_, world.content.all<Scenario>().ids(), 12)) {
            scenario_ = *picked;
            rebuild();
        }
        if (inputs::button(text("tools.the_whole_continent"))) {
            view.middle = {};
            view.width_m = 3 * continent_half_m;
        }
        for (const MapLayer layer : all_of<MapLayer>()) {
            bool shown = !view.hidden[layer];
            ImGui::Checkbox(fmt::format("##{}", name_of(layer)).c_str(), &shown);
            view.hidden[layer] = !shown;
            ImGui::SameLine();
            inputs::label(text(fmt::format("layer.{}", name_of(layer))));
        }
        describe_place(world, place_.value_or(own_band(world).camp));
    }

    void describe_place(const World& world, Vec2 place) const {
        const Biome& biome = world.land.biome_at(place);
        std::vector<std::string> animals;
        for (const Species& species : world.content.all<Species>()) {
            animals.insert(animals.end(),
                           contains(species.biomes, world.content.id_of(biome)) ? 1 : 0,
                           species.name);
        }
        ImGui::Separator();
        inputs::paragraph(
            text("map.land",
                 {{"biome", biome.name},
                  {"metres", fmt::format("{:.0f}", world.land.terrain().relief(place).ground)}}),
            ink::ochre);
        inputs::paragraph(fmt::format("x {:.0f}, z {:.0f}", place.x, place.z), ink::bone);
        inputs::paragraph(fmt::format("{}", fmt::join(animals, ", ")));
        ImGui::Spacing();
        inputs::paragraph(text("tools.how_world"), ink::bone);
    }

    std::string seed_ = "1";
    std::string scenario_{default_scenario};
    std::shared_ptr<const Content> content_;

    std::optional<Simulation> simulation_;
    std::optional<MapSheet> sheet_;
    std::optional<Vec2> place_;
};

} // namespace

std::unique_ptr<Tool> world_tool(App& app, ToolsState& state) {
    return std::make_unique<WorldTool>(app, state);
}

} // namespace ochre
