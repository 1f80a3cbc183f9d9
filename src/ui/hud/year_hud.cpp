#include "ui/hud/year_hud.hpp"

#include "sim/queries/happenings.hpp"
#include "sim/text/counsel_text.hpp"
#include "ui/hud/people_hud.hpp"

#include "core/overloaded.hpp"
#include "ui/hud/phrases.hpp"
#include <fmt/format.h>

namespace ochre {

bool has_a_place(const World& world, const Occurrence& occurrence) {
    const Works works = works_of(world, occurrence);
    return works == Works::fire || works == Works::mired || works == Works::carrion;
}

bool narrate_year(Messages& messages, const World& world, const Event& event) {
    if (event.band != own_band_id(world)) {
        return false;
    }
    const Content& content = world.content;
    const Vec2 camp = own_band(world).camp;
    const auto tell = [&](const std::string& what, ImU32 colour, const std::string& more = "") {
        messages.say(
            content.text(
                "year." + std::string(name_of(event.kind())),
                {{"name", entity_name(world, event.subject)}, {"what", what}, {"more", more}}),
            colour);
        return true;
    };
    const auto warn = [&](const auto& news, const std::string Happening::*words, bool loudly) {
        const std::string line = happening_text(world, camp, content[news.happening].*words,
                                                news.place, news.species, news.name);
        messages.say(line, ink::ochre);
        if (loudly && !content[news.happening].welcome) {
            messages.alert(content[news.happening].name);
        }
        return true;
    };
    return std::visit(
        Overloaded{
            [&](const event::Foreboded& sign) { return warn(sign, &Happening::sign, false); },
            [&](const event::Befell& start) { return warn(start, &Happening::begins, true); },
            [&](const event::Passed& end) { return warn(end, &Happening::ends, false); },
            [&](const event::SignRead& sign) {
                return tell(fill_blanks(content[sign.plenty].sign,
                                        {{"who", entity_name(world, event.subject)},
                                         {"way", way_text(content, sign.place - camp)}}),
                            ink::moss);
            },
            [&](const event::GroundFound& found) {
                return tell(lower_case(content[found.plenty].name), ink::moss,
                            season_text(world, content[found.plenty]));
            },
            [&](const event::LandmarkSeen& seen) {
                return tell(lower_case(content[seen.landmark].name), ink::moss,
                            way_text(content, seen.place - world.place_of(player_of(world))));
            },
            [&](const event::LandmarkReached& reached) {
                return tell(reached.name, ink::moss, content[reached.landmark].about);
            },
            [&](const event::Penned& pen) {
                return tell(lower_case(content[pen.species].name), ink::moss,
                            fmt::format("{:.0f}", pen.count));
            },
            [&](const event::Discovered& found) {
                return tell(content[found.craft].name, ink::moss, content[found.craft].help);
            },
            [&](const event::CraftLearned& lesson) {
                return event.subject == player_of(world) &&
                       tell(content[lesson.craft].name, ink::moss);
            },
            [&](const event::CraftLost& loss) {
                return tell(content[loss.craft].name, ink::blood);
            },
            [&](const event::BrokeThrough&) { return tell("", ink::blood); },
            [&](const event::Ruined& ruin) {
                return tell(content[ruin.structure].name, ink::blood);
            },
            [&](const event::GoalMet& met) {
                return tell(fill_blanks(content[met.goal].name, {{"name", met.name}}), ink::moss,
                            content[met.goal].reward);
            },
            [](const auto& /*other*/) { return false; }},
        event.what);
}

double show_year_hud(const Page& page, const Toolkit& kit, const Game& game) {
    const World& world = game.world();
    const Band& band = own_band(world);
    double y = 90;
    const auto note = [&](const std::string& line, ImU32 colour) {
        const double width = page.measure(line, Face::small).x + 28;
        page.fill({page.whole().right() - 20 - width, y, width, 28}, ink::plate, 10);
        page.text({page.whole().right() - 34, y + 5}, line, {Face::small, colour, Align::right});
        y += 32;
    };
    if (band.council.choice.is_open() && !game.lapse()) {
        note(kit.text("council.waits", {{"key", prompt_for(kit, Input::council)}}), ink::ochre);
    }
    for (const Occurrence& occurrence : world.fortune.occurrences) {
        const Happening& happening = kit.content[occurrence.happening];
        note(kit.text(occurrence.begun ? "year.is_on" : "year.looms", {{"what", happening.name}}),
             happening.welcome ? ink::moss : ink::blood);
    }
    for (const Summons& summons : summonses(world)) {
        note(summons.label, ink::dusk);
    }
    for (const Pursuit& pursuit : band.aims.open) {
        if (pursuit.goal == band.aims.pinned) {
            note(kit.text(pursuit.progress > 0 ? "goals.partly" : "goals.pinned",
                          {{"what",
                            goal_text(world, band.camp, kit.content[pursuit.goal].name, pursuit)},
                           {"percent", fmt::format("{:.0f}", 100 * pursuit.progress)}}),
                 ink::bone);
        }
    }
    return y;
}

} // namespace ochre
