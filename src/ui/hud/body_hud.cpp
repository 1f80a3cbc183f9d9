#include "ui/hud/body_hud.hpp"

#include "sim/queries/effort.hpp"
#include "sim/text/complaints.hpp"
#include "ui/hud/item_phrases.hpp"
#include "ui/hud/phrases.hpp"

namespace ochre {
namespace {

void show_complaints(const Page& page, const Toolkit& kit, const Game& game) {
    constexpr std::size_t most = 4;
    std::vector<Complaint> complaints = complaints_of(game.world(), game.player());
    complaints.resize(std::min(most, complaints.size()));
    double y = 86;
    for (const Complaint& complaint : complaints) {
        const std::string key = prompt_for(kit, Input::body);
        page.fill({20, y, page.measure(complaint.what + key, Face::small).x + 44, 30}, ink::plate,
                  10);
        page.text({34 + page.key({26, y + 4}, key), y + 6}, complaint.what,
                  {Face::small, complaint.grave ? ink::blood : ink::ochre});
        y += 34;
    }
}

void show_banner(const Page& page, const std::string& line, const std::string& reason = "") {
    constexpr double widest = 520;
    const Point size = page.measure(line, Face::small, widest);
    const Point more = reason.empty() ? Point{} : page.measure(reason, Face::small, widest);
    const double width = std::max(size.x, more.x) + 28;
    const Box box{page.whole().middle().x - width / 2, 104, width, size.y + more.y + 12};
    page.fill(box, ink::plate, 10);
    page.text({box.x + 14, box.y + 6}, line, {Face::small, ink::ochre, Align::left, widest});
    page.text({box.x + 14, box.y + 6 + size.y}, reason,
              {Face::small, ink::blood, Align::left, widest});
}

std::string task_line(const Toolkit& kit, const Controller& player) {
    return kit.text(
        player.mode == Mode::queue ? "queue.running" : "queue.paused",
        {{"task", task_text(kit.content, player.tasks.front())},
         {"key", prompt_for(kit, player.mode == Mode::queue ? Input::stop : Input::resume)},
         {"queue", prompt_for(kit, Input::queue)}});
}

} // namespace

void show_body_hud(const Page& page, const Toolkit& kit, const Game& game) {
    const World& world = game.world();
    show_complaints(page, kit, game);
    if (players_controller(world).mode == Mode::mind) {
        show_banner(page, kit.text("hud.autopilot", {{"key", prompt_for(kit, Input::stop)}}));
    } else if (!players_controller(world).tasks.empty()) {
        show_banner(page, task_line(kit, players_controller(world)), game.standstill);
    } else if (const std::optional<Itinerary>& trip = own_band(world).broken_off) {
        const double left_m = distance(trip->goal, world.place_of(game.player()));
        show_banner(page,
                    with_keys(kit, kit.text("map.broken_off",
                                            {{"distance", distance_text(kit.content, left_m)}})),
                    game.standstill);
    }
    if (const double stamina = stamina_of(world, game.player());
        stamina < full_need && !world.people[game.player()].activity) {
        const Box box{page.whole().middle().x - 90, page.whole().bottom() - 100, 180, 12};
        page.bar(box, stamina / full_need, stamina < 20 ? ink::blood : ink::moss);
        page.text({box.middle().x, box.y - 20}, kit.text("hud.stamina"),
                  {Face::small, ink::bone, Align::centre});
    }
}

} // namespace ochre
