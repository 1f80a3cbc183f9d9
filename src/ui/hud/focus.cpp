#include "ui/hud/focus.hpp"

#include "ui/hud/phrases.hpp"

#include "render/shot.hpp"
#include "sim/actions/checks.hpp"
#include "sim/queries/past.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/things/stores.hpp"
#include "sim/text/explanations.hpp"
#include "sim/viewpoint.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

/// The first of the player's own actions that is of the sort wanted.
std::optional<Offer> own_offer(const World& world, bool (*wanted)(const Action&)) {
    for (const Offer& offer : own_offers(world, player_of(world))) {
        if (wanted(world.content[offer.action])) {
            return offer;
        }
    }
    return std::nullopt;
}

/// What the painting that the player stands before tells; or nothing.
std::string painting_text(const World& world) {
    const Chronicle& chronicle = own_band(world).chronicle;
    const Body& body = world.bodies[player_of(world)];
    const Painting* painting =
        painting_near(chronicle, body.place(world.now) + body.forward() * 2, 1.8);
    return painting != nullptr && dot(painting->facing, body.forward()) > 0.5
               ? annal_text(world.content, chronicle, chronicle.annals.at(painting->annal))
               : "";
}

struct Row {
    std::string key;
    std::string name;
    std::string note;
    bool possible = true;
};

void show_rows(const Page& page, const std::string& heading, const std::vector<Row>& rows) {
    constexpr double row_height = 29;
    double width = page.measure(heading, Face::body).x;
    for (const Row& row : rows) {
        width = std::max(width, page.measure(row.key, Face::small).x + 34 +
                                    page.measure(row.name, Face::body).x +
                                    page.measure(row.note, Face::small).x);
    }
    const Point middle = page.whole().middle();
    const auto lines = static_cast<double>(rows.size() + (heading.empty() ? 0 : 1));
    const Box box{std::min(middle.x + 40, page.whole().right() - width - 40), middle.y + 26,
                  width + 28, lines * row_height + 10};
    page.fill(box, faded(ink::soot, heading.empty() ? 0.3 : 0.68), 8);

    Point at{box.x + 12, box.y + 9};
    if (!heading.empty()) {
        page.text(at, heading, {Face::body, ink::ochre});
        at.y += row_height;
    }
    for (const Row& row : rows) {
        const double x = at.x + 8 + page.key(at, row.key);
        page.text({x, at.y + 1}, row.name, {Face::body, faded(ink::bone, row.possible ? 1 : 0.55)});
        page.text({x + page.measure(row.name, Face::body).x + 10, at.y + 4}, row.note,
                  {Face::small, row.possible ? ink::bone : ink::blood});
        at.y += row_height;
    }
}

} // namespace

void Focus::aim(const World& world, const command::Look& gaze, ActionId placing) {
    const EntityId player = player_of(world);
    const Target before = sighting_.target;
    sighting_ = look(world, player, direction(gaze.yaw, gaze.pitch));
    placing_ = static_cast<bool>(placing);
    offers_ = placing_ ? std::vector<Offer>{{placing, {}, can_start(world, player, placing, {})}}
                       : offers_for(world, player, sighting_);
    walk_.reset();
    if (!offers_.empty() && world.content[offers_.back().action].handler == Handler::walk) {
        walk_ = offers_.back();
        offers_.pop_back();
    }
    const bool same_spot =
        std::holds_alternative<Vec2>(before) && std::holds_alternative<Vec2>(sighting_.target);
    if ((before != sighting_.target && !same_spot) || selected_ >= offers_.size()) {
        const auto possible = std::ranges::find_if(offers_, [](auto& one) { return !one.refusal; });
        selected_ = possible != offers_.end() ? possible - offers_.begin() : 0;
    }
}

std::optional<Offer> Focus::answer(const InputTable& input, const World& world) {
    if (const std::size_t count = offers_.size(); count > 0) {
        selected_ +=
            input.strokes(Input::next_action) + (count - 1) * input.strokes(Input::previous_action);
        selected_ %= count;
        if (input.pressed(Input::use)) {
            return offers_[selected_];
        }
    }
    if (input.pressed(Input::eat)) {
        return own_offer(world,
                         [](const Action& action) { return action.handler == Handler::eat; });
    }
    if (input.pressed(Input::sleep)) {
        return own_offer(world,
                         [](const Action& action) { return action.posture == Posture::sleep; });
    }
    return input.pressed(Input::walk_there) ? walk_ : std::nullopt;
}

void Focus::show(const Page& page, const Toolkit& kit, const World& world) const {
    constexpr std::size_t most_rows = 5;
    if (is_seen_from_outside(world)) {
        return;
    }
    const Point middle = page.whole().middle();
    page.dot(middle, 4, faded(ink::soot, 0.5));
    page.dot(middle, 2.5, offers_.empty() ? ink::bone : ink::ochre);
    if (world.people[player_of(world)].activity || world.creatures[player_of(world)].attack) {
        return;
    }

    std::vector<Row> rows;
    const std::size_t first = selected_ / most_rows * most_rows;
    const std::size_t end = std::min(offers_.size(), first + most_rows);
    for (std::size_t i = first; i < end; ++i) {
        const Refusal& refusal = offers_[i].refusal;
        const Action& action = world.content[offers_[i].action];
        const std::string terms = action.deed == Deed::talk ? "" : terms_of(world.content, action);
        rows.push_back({prompt_for(kit, i == selected_ ? Input::use : Input::next_action),
                        action.name, refusal ? explain(world.content, refusal) : terms, !refusal});
    }
    if (end < offers_.size()) {
        rows.push_back({prompt_for(kit, Input::next_action),
                        kit.text("hud.more", {{"count", std::to_string(offers_.size() - end)}})});
    }
    if (placing_) {
        rows.push_back({prompt_for(kit, Input::stop), kit.text("hud.cancel")});
    } else if (stranger(world)) {
        rows.insert(rows.begin(), {prompt_for(kit, Input::use), kit.text("hud.talk")});
    } else if (sighting_.distance_m < hands_over_m &&
               (world.stores.has(seen()) || world.people.has(seen()))) {
        rows.push_back({prompt_for(kit, Input::pack), kit.text("hud.open")});
    }
    if (is_member(world, seen())) {
        rows.push_back({prompt_for(kit, Input::band), kit.text("hud.give_order")});
    }
    if (walk_) {
        const std::string metres = fmt::format("{:.0f}", sighting_.distance_m);
        rows.push_back({prompt_for(kit, Input::walk_there), world.content[walk_->action].name,
                        kit.text("unit.metres", {{"metres", metres}})});
    }
    std::string heading = painting_text(world);
    heading = heading.empty() || world.creatures.has(seen()) ? target_text(world, sighting_.target)
                                                             : heading;
    heading = placing_ ? kit.text("hud.placing") : heading;
    if (!rows.empty() || !heading.empty()) {
        show_rows(page, heading, rows);
    }
}

EntityId Focus::seen() const {
    const EntityId* id = std::get_if<EntityId>(&sighting_.target);
    return id != nullptr ? *id : EntityId{};
}

EntityId Focus::stranger(const World& world) const {
    const EntityId id = seen();
    return is_stranger(world, id) && world.is_alive(id) && sighting_.distance_m < talks_within_m - 1
               ? id
               : EntityId{};
}

} // namespace ochre
