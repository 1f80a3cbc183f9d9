/// What the player is looking at, and the actions that it offers. The screen shows one of them, and
/// only for what is near; the rest are in the full list.
#pragma once

#include "sim/actions/offers.hpp"
#include "sim/state/commands.hpp"
#include "ui/widgets/toolkit.hpp"

namespace ochre {

class Focus {
public:
    /// While a structure is being placed, that is all that is offered.
    void aim(const World& world, const command::Look& gaze, ActionId placing);

    /// Moves the selection. Gives the action that the player has asked for, if any.
    std::optional<Offer> answer(const InputTable& input, const World& world);

    void show(const Page& page, const Toolkit& kit, const World& world) const;

    const Sighting& sighting() const { return sighting_; }
    /// The creature or thing that is looked at, if any.
    EntityId seen() const;
    /// The same, if it is one of another band who is near enough to talk to.
    EntityId stranger(const World& world) const;

private:
    std::string heading(const Toolkit& kit, const World& world) const;

    Sighting sighting_;
    /// Those that can be done; or else the first that can't, for its reason.
    std::vector<Offer> offers_;
    /// Has a control of its own.
    std::optional<Offer> walk_;
    std::size_t selected_ = 0;
    bool placing_ = false;
};

/// Water and large things are gone to from further off than a plant is.
bool is_near(const Sighting& sighting);
/// With the name of what it is done to, where that isn't what is looked at.
std::string offer_name(const World& world, const Offer& offer, const Sighting& sighting);

/// To follow the trail that the player has at hand, unless its end is already before them.
std::optional<Offer> trail_offer(const World& world);

} // namespace ochre
