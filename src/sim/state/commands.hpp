/// The only way into the simulation. A command applies at once, between two turns; the same
/// commands on the same turns give the same world.
#pragma once

#include "sim/state/band.hpp"
#include "sim/state/chart.hpp"
#include "sim/state/person.hpp"

#include <variant>

namespace ochre {

struct World;

namespace command {

struct Hold {
    Control control = Control::forward;
    bool held = true;
};

struct Press {
    Control control = Control::jump;
};

/// In radians; see `direction`.
struct Look {
    double yaw = 0;
    double pitch = 0;
};

struct Start {
    EntityId person;
    ActionId action;
    Target target;
    /// 0 leaves it to the action, which may repeat while it can.
    int rounds = 0;
};

struct Stop {
    EntityId person;
};

struct Drop {
    EntityId person;
    Stack stack;
};

/// Up to `count` of the lot at an index of what `from` holds. One end is the person, and the other
/// is within their reach. With no `to`, it goes on the ground.
struct Transfer {
    EntityId person;
    EntityId from;
    std::size_t lot = 0;
    int count = 1;
    EntityId to;
};

struct Wear {
    EntityId person;
    std::size_t lot = 0;
    bool on = true;
};

/// Adds to the player's queue, and sets to work on it.
struct Queue {
    Task task;
};

struct Unqueue {
    std::size_t index = 0;
};

/// Goes on with a queue that was interrupted.
struct Resume {};

struct SelfCare {
    bool on = true;
};

struct GiveOrder {
    EntityId person;
    Order order;
};

struct SetJob {
    EntityId person;
    Job job = Job::fire;
    int priority = usual_priority;
};

/// A count of 0 takes the target away.
struct KeepStock {
    Stack stack;
};

struct FightOrders {
    bool on = true;
};

struct Say {
    EntityId member;
    EntityId stranger;
    ReplyId reply;
};

struct Trade {
    EntityId member;
    EntityId stranger;
    Bargain bargain;
};

/// None leaves the choice of weapon to them.
struct Wield {
    EntityId person;
    ItemId item;
};

/// Hands the player's body to the band's AI, or takes it back. Either ends a journey, and pauses
/// the queue.
struct Autopilot {
    bool on = true;
};

/// The player goes on as another member of the band.
struct Become {
    EntityId person;
};

struct InterruptOn {
    Cause cause = Cause::danger;
    bool on = true;
};

/// The band sets out for a place, with the player's body leading.
struct Travel {
    Vec2 goal;
};

struct Mark {
    Marker marker;
};

struct Unmark {
    Vec2 place;
};

/// A button of a mod's dialog has been pressed. Its rules hear of it.
struct Signal {
    Id<Panel> panel;
    std::string click;
};

// The rest are for scripts and tests: no player has a control for them.

struct Give {
    EntityId person;
    Stack stack;
};

struct Spawn {
    std::variant<SpeciesId, ItemId, StructureId> what;
    Vec3 point;
    /// For animals: the size of the herd, and how many of it are young.
    int count = 1;
    int young = 0;
};

struct Surprise {
    EntityId creature;
};

/// Another band, camped there. If it `comes`, a party of it is on its way to the player.
struct SpawnBand {
    Vec2 camp;
    int count = 10;
    double regard = 0;
    bool comes = false;
};

struct Teach {
    EntityId person;
    SkillId skill;
    double level = 0;
};

struct SetWeather {
    Awaited weather = Awaited::any;
    Turns lasts;
};

/// What a scene must remember across a save.
struct Note {
    std::string key;
    double value = 0;
};

/// Sends an animal's herd to a place, where it stays for a minute.
struct Lead {
    EntityId animal;
    Vec2 goal;
    bool runs = false;
};

struct FaceTo {
    EntityId entity;
    Vec2 place;
};

/// Takes so many of an item from a person, or nothing if they have fewer.
struct Take {
    EntityId person;
    Stack stack;
};

/// Words for the player. With a panel, that is opened instead.
struct Tell {
    std::string text;
    Id<Panel> panel;
};

enum class Property : std::uint8_t {
    x,
    y,
    z,
    vx,
    vy,
    vz,
    health,
    water,
    food,
    fatigue,
    warmth,
    stamina,
    hygiene,
    spirits,
    fat_kg,
    aim,
    tracking,
    age
};

constexpr auto names_of(Property /*unused*/) {
    return words("x", "y", "z", "vx", "vy", "vz", "health", "water", "food", "fatigue", "warmth",
                 "stamina", "hygiene", "spirits", "fat_kg", "aim", "tracking", "age");
}

struct Set {
    EntityId entity;
    Property property = Property::x;
    double value = 0;
};

} // namespace command

using Command =
    std::variant<command::Hold, command::Press, command::Look, command::Start, command::Stop,
                 command::Drop, command::Transfer, command::Wear, command::Queue, command::Unqueue,
                 command::Resume, command::SelfCare, command::GiveOrder, command::SetJob,
                 command::KeepStock, command::FightOrders, FightOrder, command::Say, command::Trade,
                 command::SpawnBand, command::Wield, command::Autopilot, command::Become,
                 command::InterruptOn, command::Travel, command::Mark, command::Unmark,
                 command::Give, command::Spawn, command::Surprise, command::Teach, command::Set,
                 command::Signal, command::SetWeather, command::Note, command::Lead,
                 command::FaceTo, command::Take, command::Tell>;

/// A refused command changes nothing.
struct Outcome {
    Refusal refusal;
    /// What a `Spawn` made.
    EntityId made;
};

/// How far up or down a person can look, in radians.
inline constexpr double steepest_look = 1.5;

inline constexpr Outcome invalid_command{{Why::invalid}};

} // namespace ochre
