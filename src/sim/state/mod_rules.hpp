/// Mods' rules, as the simulation knows them; the script layer runs them in Lua. They act at the
/// end of a turn, after the tiers, and after a command.
#pragma once

#include "sim/state/events.hpp"
#include "sim/state/person.hpp"
#include <map>
#include <memory>
#include <string>

namespace ochre {

struct World;

/// What fills a panel's blanks and bars. A value that is false is left out.
using PanelValues = std::map<std::string, std::string>;

/// For soak reports, by name.
using Measured = std::map<std::string, double>;

/// What a scripted drive has someone do. With no action, they go to the target.
struct Prompting {
    ActionId action;
    Target target;
};

/// One world's rules. What they do follows from the state alone.
class Rules {
public:
    virtual ~Rules() = default;

    /// The next turn after which one of their systems runs.
    virtual Turns next_due() const = 0;
    /// Runs the systems that are due on this turn.
    virtual void run_systems() = 0;
    virtual void hear(const Event& event) = 0;

    /// These only ask, and change nothing.
    virtual bool allows(EntityId person, ActionId action, const Target& target) const = 0;
    virtual std::optional<Prompting> prompts(EntityId person, Id<Drive> drive) const = 0;
    virtual Measured measures() const = 0;
    virtual PanelValues values(Id<Panel> panel) const = 0;
};

class Rulebook {
public:
    virtual ~Rulebook() = default;

    /// The world must outlive what this gives.
    virtual std::shared_ptr<Rules> open(World& world) const = 0;
};

} // namespace ochre
