#include "sim/people/errands.hpp"

#include "sim/actions/activity.hpp"
#include "sim/actions/checks.hpp"
#include "sim/actions/offers.hpp"
#include "sim/actions/targets.hpp"
#include "sim/bodies/motion.hpp"
#include "sim/people/hunting.hpp"
#include "sim/people/inventory.hpp"

namespace ochre {
namespace {

constexpr double fetch_m = 60;
constexpr double water_m = 10'000;

/// Nobody swims after a thing.
bool is_out_of_depth(const World& world, EntityId person, EntityId thing) {
    return open_water_depth(world, world.place_of(thing)) > deepest_wade_m &&
           distance(world.place_of(thing), world.place_of(person)) > 3;
}

/// One search for a next step. Each action is tried once, so recipes may lead in circles.
class Errand {
public:
    Errand(World& world, EntityId person) : world_(world), content_(world.content), id_(person) {}

    bool pursue(const Action& action) {
        const ActionId id = content_.id_of(action);
        if (contains(tried_, id)) {
            return false;
        }
        tried_.push_back(id);

        const bool thirst = action.on == On::water && action.handler == Handler::restore;
        const Target target = find_target(world_, id_, action, thirst ? water_m : camp_reach_m);
        if (const auto* thing = std::get_if<EntityId>(&target);
            thing != nullptr && is_out_of_depth(world_, id_, *thing)) {
            return false;
        }
        const Refusal refusal = can_continue(world_, id_, action, target);
        switch (refusal.why) {
        case Why::needs_tool:
            // One that they would carry anyway comes first.
            return obtain_any([&](const Item& item) {
                       return item.keep > 0 && contains(item.tags, refusal.tag);
                   }) ||
                   obtain_any([&](const Item& item) { return contains(item.tags, refusal.tag); });
        case Why::needs_item:
            return obtain(refusal.stack.item);
        case Why::needs_target:
            return bring_about(action);
        default:
            return action.builds ? build_at_camp(action) : start_errand(world_, id_, id, target);
        }
    }

    bool obtain(ItemId item) {
        return fetch(world_, id_, item) ||
               std::ranges::any_of(content_.all<Action>(), [&](const Action& action) {
                   const auto output = std::ranges::find(action.outputs, item, &Stack::item);
                   // Nobody fells a tree just for its twigs.
                   return output != action.outputs.end() && action.deed == Deed::none &&
                          pursue(action);
               });
    }

private:
    bool obtain_any(const auto& wanted) {
        return std::ranges::any_of(content_.all<Item>(), [&](const Item& item) {
            return wanted(item) && obtain(content_.id_of(item));
        });
    }

    /// Builds the structure that the action needs, or hunts for its carcass.
    bool bring_about(const Action& needy) {
        if (needy.on == On::carcass && is_on_fish(needy.tag)) {
            return std::ranges::any_of(content_.all<Action>(), [&](const Action& action) {
                return action.deed == Deed::fish && has_tools(action) && pursue(action);
            });
        }
        if (needy.on == On::carcass) {
            const ItemId weapon = hunting_weapon(content_);
            const bool armed = count_of(world_.people[id_], weapon) > 0;
            return weapon && (armed ? begin_hunt(world_, id_, needy.tag) : obtain(weapon));
        }
        return needy.on == On::structure &&
               std::ranges::any_of(content_.all<Action>(), [&](const Action& action) {
                   return action.builds && gives_tag(content_[action.builds], needy.tag) &&
                          pursue(action);
               });
    }

    bool is_on_fish(TagId tag) const {
        return std::ranges::any_of(content_.all<Species>(), [&](const Species& species) {
            return species.medium == Medium::water && contains(species.carcass_tags, tag);
        });
    }

    bool has_tools(const Action& action) const {
        return std::ranges::all_of(action.tools, [&](TagId tool) {
            return static_cast<bool>(tool_with(content_, world_.people[id_], tool));
        });
    }

    static bool gives_tag(const Structure& structure, TagId tag) {
        return contains(structure.tags, tag) || contains(structure.burning_tags, tag);
    }

    bool build_at_camp(const Action& action) {
        const ActionId id = content_.id_of(action);
        const bool in_hand = std::ranges::any_of(world_.people, [&](const auto& row) {
            return row.component.activity && row.component.activity->action == id;
        });
        const Vec2 here = world_.place_of(id_);
        // The fire is the camp's middle, and anything else stands on its windward side.
        const Vec2 site = world_.camp - Vec2{content_[action.builds].burns_h > 0 ? 0 : 4.6, 0};
        const double away = distance(here, site);
        const double arms_length = distance(here, building_site(world_, id_, action.builds));
        if (in_hand || away > 4 * camp_reach_m) {
            return false;
        }
        if (away > arms_length + 0.5 || away < arms_length - 0.5) {
            const Vec2 beside = site + unit(here - site) * arms_length;
            return walk_to(world_, id_, beside);
        }
        face(world_, id_, site);
        return start_errand(world_, id_, id, find_target(world_, id_, action, camp_reach_m));
    }

    World& world_;
    const Content& content_;
    EntityId id_;
    std::vector<ActionId> tried_;
};

} // namespace

bool start_errand(World& world, EntityId person, ActionId action, const Target& target) {
    // A walk that is blocked at its first step has started and stopped already.
    return !start_action(world, person, action, target) && world.people[person].activity;
}

bool walk_to(World& world, EntityId person, Vec2 place) {
    return start_errand(world, person, action_with(world.content, Handler::walk), place);
}

bool pursue(World& world, EntityId person, const Action& action) {
    return Errand(world, person).pursue(action);
}

bool fetch(World& world, EntityId person, ItemId item) {
    Nearest<EntityId> nearest{fetch_m};
    for (const auto& [id, loose] : world.loose) {
        // What the player threw is the player's to pick up.
        if (loose.stack.item == item && !world.is_steered(loose.thrower) &&
            distance(world.place_of(id), world.place_of(person)) < fetch_m &&
            !is_out_of_depth(world, person, id)) {
            nearest.offer(id, distance(world.place_of(id), world.place_of(person)));
        }
    }
    return nearest.found &&
           start_errand(world, person, action_with(world.content, Handler::pick_up), nearest.found);
}

bool obtain(World& world, EntityId person, ItemId item) {
    return Errand(world, person).obtain(item);
}

} // namespace ochre
