/// What the player is looking at, and the actions that it offers.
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

    /// The creature or thing that is looked at, if any.
    EntityId seen() const;
    /// The same, if it is one of another band who is near enough to talk to.
    EntityId stranger(const World& world) const;

private:
    Sighting sighting_;
    std::vector<Offer> offers_;
    /// Has a control of its own.
    std::optional<Offer> walk_;
    std::size_t selected_ = 0;
    bool placing_ = false;
};

} // namespace ochre
