#include "ui/hud/people_hud.hpp"

#include "sim/queries/peoples.hpp"
#include "sim/queries/wording.hpp"
#include "sim/viewpoint.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

std::string rite_text(const World& world, const Rite& rite) {
    return world.content.text(fmt::format("rite.{}", name_of(rite.kind)),
                              {{"name", honoured_at(world, own_band(world), rite)}});
}

} // namespace

bool narrate_people(Messages& messages, const World& world, const Event& event) {
    const std::vector<Rite>& rites = own_band(world).rites;
    if (event.band != own_band_id(world)) {
        return false;
    }
    if (const auto* settled = event.as<event::Settled>()) {
        messages.say(fill_blanks(settled->annal, {{"at", ""}}), ink::ochre);
    } else if (const auto* called = event.as<event::RiteCalled>();
               called != nullptr && !rites.empty()) {
        if (called->rite == name_of(rites.back().kind) && !rites.back().place) {
            messages.say(
                world.content.text("rite.at_dusk", {{"rite", rite_text(world, rites.back())}}),
                ink::dusk);
        }
    } else if (event.is<event::RiteBegan>() && !rites.empty()) {
        messages.say(world.content.text("rite.begins", {{"rite", rite_text(world, rites.front())}}),
                     ink::dusk);
    } else {
        return false;
    }
    return true;
}

std::vector<Summons> summonses(const World& world) {
    constexpr int looms_days = 15;
    const Content& content = world.content;
    const Band& own = own_band(world);
    std::vector<Summons> all;
    if (!own.rites.empty()) {
        const Rite& rite = own.rites.front();
        all.push_back({rite.place.value_or(own.camp),
                       content.text(rite.ends_at == never ? "rite.tonight" : "rite.now",
                                    {{"rite", rite_text(world, rite)}})});
    }
    for (const auto& row : world.bands) {
        if (const Plea plea = row.component.relation_to(own_band_id(world)).plea;
            plea.kind != PleaKind::none) {
            all.push_back({plea.place, content.text(fmt::format("plea.{}_mark", name_of(plea.kind)),
                                                    {{"name", plea.name}})});
        }
    }
    const int days = days_until_gathering(world);
    if (const std::optional<GatheringPlace> place =
            days <= looms_days ? gathering_place(world, own.camp) : std::nullopt) {
        all.push_back({place->green, content.text(days > 0 ? "gathering.mark" : "gathering.name",
                                                  {{"days", days_text(content, days)}})});
    }
    return all;
}

std::string plea_text(const World& world, const Relation& relation) {
    const Content& content = world.content;
    const Vec2 way = relation.plea.place - world.place_of(player_of(world));
    return content.text(
        fmt::format("plea.{}", name_of(relation.plea.kind)),
        {{"name", relation.plea.name},
         {"way", way_text(content, way)},
         {"far", far_text(content, length(way))},
         {"days", days_text(content, ratio(relation.request_until - world.now, one_day))}});
}

} // namespace ochre
