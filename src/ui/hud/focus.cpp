#include "ui/hud/focus.hpp"

#include "ui/hud/phrases.hpp"

#include "render/cameras.hpp"
#include "sim/actions/checks.hpp"
#include "sim/queries/aim.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/trails.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "sim/rules/things/stores.hpp"
#include "sim/text/explanations.hpp"
#include "sim/text/signs.hpp"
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

struct Prompt {
    /// None for a line that is only a remark.
    std::string key;
    std::string words;
    Face face = Face::small;
    ImU32 colour = ink::bone;
};

/// Centred, and low enough to leave what is looked at in plain view.
void show_prompts(const Page& page, const std::vector<Prompt>& prompts) {
    constexpr double widest = 460;
    double y = page.whole().middle().y + 96;
    for (const Prompt& prompt : prompts) {
        const Point size = page.measure(prompt.words, prompt.face, widest);
        const double key =
            prompt.key.empty() ? 0 : std::max(10.0, page.measure(prompt.key, Face::small).x) + 20;
        const Box box{page.whole().middle().x - (key + size.x) / 2 - 8, y, key + size.x + 16,
                      std::max(size.y, key > 0 ? 22.0 : 0.0) + 6};
        page.fill(box, faded(ink::soot, 0.55), 7);
        if (key > 0) {
            page.key({box.x + 6, y + 3}, prompt.key);
        }
        page.text({box.x + 8 + key, box.middle().y - size.y / 2}, prompt.words,
                  {prompt.face, prompt.colour, Align::left, widest});
        y = box.bottom() + 2;
    }
}

} // namespace

bool is_near(const Sighting& sighting) {
    return sighting.distance_m < (std::holds_alternative<Cell>(sighting.target) ? 8 : 16);
}

std::string offer_name(const World& world, const Offer& offer, const Sighting& sighting) {
    const std::string& name = world.content[offer.action].name;
    const EntityId* thing = std::get_if<EntityId>(&offer.target);
    return thing != nullptr && offer.target != sighting.target
               ? world.content.text("hud.action_on",
                                    {{"action", name}, {"thing", entity_name(world, *thing)}})
               : name;
}

std::optional<Offer> trail_offer(const World& world) {
    const EntityId player = player_of(world);
    const ActionId follow = action_with(world.content, Handler::trail);
    const std::optional<Vec2> start = follow ? trail_at_hand(world, player) : std::nullopt;
    const Sign* sign = start ? trail_near(world, *start, on_trail_m) : nullptr;
    if (!start || sign == nullptr || own_band(world).fight.on ||
        end_of_trail(world, player, {sign->herd, sign->spoor})) {
        return std::nullopt;
    }
    return Offer{follow, *start, can_start(world, player, follow, *start)};
}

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
    if (!placing_) {
        // It is too easily done by mistake, so it is only in the list.
        std::erase_if(offers_, [&](const Offer& one) {
            return world.content[one.action].deed == Deed::dismantle;
        });
        const auto possible =
            std::ranges::count_if(offers_, [](const Offer& one) { return !one.refusal; });
        offers_.resize(
            is_near(sighting_)
                ? std::min<std::size_t>(offers_.size(), std::max<std::ptrdiff_t>(1, possible))
                : 0);
        const bool is_idle = offers_.empty() || offers_.front().refusal;
        if (const std::optional<Offer> trail =
                (is_idle && !is_by_a_kill(world, player) && !world.built.has(seen())) ||
                        has_just_found_tracks(world, player)
                    ? trail_offer(world)
                    : std::nullopt) {
            offers_.resize(is_idle ? 0 : offers_.size());
            offers_.insert(offers_.begin(), *trail);
        }
    }
    const bool same_spot =
        std::holds_alternative<Vec2>(before) && std::holds_alternative<Vec2>(sighting_.target);
    if ((before != sighting_.target && !same_spot) || selected_ >= offers_.size()) {
        selected_ = 0;
    }
}

std::optional<Offer> Focus::answer(const InputTable& input, const World& world) {
    if (const std::size_t count = offers_.size(); count > 0) {
        selected_ += (input.pressed(Input::next_action) ? 1 : 0) +
                     (input.pressed(Input::previous_action) ? count - 1 : 0);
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

std::string Focus::heading(const Toolkit& kit, const World& world) const {
    if (placing_) {
        return kit.text("hud.placing");
    }
    if (!offers_.empty() && world.content[offers_[selected_].action].handler == Handler::trail) {
        const Sign* sign = trail_near(world, std::get<Vec2>(offers_[selected_].target), on_trail_m);
        return sign != nullptr && !has_just_found_tracks(world, player_of(world))
                   ? read_sign(world, world.people[player_of(world)], *sign)
                   : "";
    }
    const std::string painting = world.creatures.has(seen()) ? "" : painting_text(world);
    const bool is_named =
        world.creatures.has(seen()) ? !own_band(world).fight.on : is_near(sighting_);
    return painting.empty() && is_named ? target_text(world, sighting_.target) : painting;
}

void Focus::show(const Page& page, const Toolkit& kit, const World& world) const {
    const EntityId player = player_of(world);
    if (is_seen_from_outside(world) || aiming(world, player) != nullptr) {
        return;
    }
    const Point middle = page.whole().middle();
    page.dot(middle, 4, faded(ink::soot, 0.5));
    page.dot(middle, 2.5, offers_.empty() ? ink::bone : ink::ochre);
    if (world.people[player].activity || world.creatures[player].attack ||
        world.people[player].blocking || world.creatures[player].is_stunned(world.now)) {
        return;
    }
    std::vector<Prompt> prompts;
    if (const std::string name = heading(kit, world); !name.empty()) {
        prompts.push_back({"", name, Face::small, ink::ochre});
    }
    if (stranger(world) && !placing_) {
        prompts.push_back({prompt_for(kit, Input::use), kit.text("hud.talk"), Face::body});
    } else if (!offers_.empty()) {
        const Offer& offer = offers_[selected_];
        const std::string name = offer_name(world, offer, sighting_);
        prompts.push_back(offer.refusal
                              ? Prompt{"", name + ": " + explain(world.content, offer.refusal),
                                       Face::small, ink::ash}
                              : Prompt{prompt_for(kit, Input::use), name, Face::body});
    }
    if (placing_) {
        prompts.push_back({prompt_for(kit, Input::stop), kit.text("hud.cancel")});
    } else if (offers_.size() > 1) {
        prompts.push_back({prompt_for(kit, Input::next_action),
                           kit.text("hud.more", {{"count", std::to_string(offers_.size() - 1)}}),
                           Face::small, ink::ash});
    }
    if (sighting_.distance_m < hands_over_m && world.stores.has(seen()) && !placing_) {
        prompts.push_back(
            {prompt_for(kit, Input::pack), kit.text("hud.open"), Face::small, ink::ash});
    }
    show_prompts(page, prompts);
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
