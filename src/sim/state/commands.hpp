/// The only way into the simulation. A command applies at once, between two turns; the same
/// commands on the same turns give the same world.
#pragma once

#include "sim/state/band.hpp"
#include "sim/state/controller.hpp"
#include "sim/state/council.hpp"
#include "sim/state/events.hpp"

#include <variant>

namespace ochre {

namespace command {

// A player's requests. The person who makes each is named beside it, in a `PlayerCommand`.

struct Hold {
    static constexpr std::string_view kind = "hold";
    Control control = Control::forward;
    bool held = true;
};

struct Press {
    static constexpr std::string_view kind = "press";
    Control control = Control::jump;
};

/// In radians; see `direction`.
struct Look {
    static constexpr std::string_view kind = "look";
    double yaw = 0;
    double pitch = 0;
};

struct Start {
    static constexpr std::string_view kind = "start";
    ActionId action;
    Target target;
    /// 0 leaves it to the action, which may repeat while it can.
    int rounds = 0;
};

struct Stop {
    static constexpr std::string_view kind = "stop";
};

struct Drop {
    static constexpr std::string_view kind = "drop";
    Stack stack;
};

/// Up to `count` of a lot that `from` holds. One end is the person, and the other
/// is within their reach. With no `to`, it goes on the ground.
struct Transfer {
    static constexpr std::string_view kind = "transfer";
    EntityId from;
    LotName lot;
    int count = 1;
    EntityId to;
};

struct Wear {
    static constexpr std::string_view kind = "wear";
    LotName lot;
    bool on = true;
};

/// Adds to their queue, and sets to work on it.
struct Queue {
    static constexpr std::string_view kind = "queue";
    Task task;
};

struct Unqueue {
    static constexpr std::string_view kind = "unqueue";
    std::uint32_t task_id = 0;
};

/// Goes on with a queue that was interrupted.
struct Resume {
    static constexpr std::string_view kind = "resume";
};

struct SelfCare {
    static constexpr std::string_view kind = "self_care";
    bool on = true;
};

struct GiveOrder {
    static constexpr std::string_view kind = "give_order";
    EntityId member;
    Order order;
};

struct SetJob {
    static constexpr std::string_view kind = "set_job";
    EntityId member;
    Job job = Job::fire;
    int priority = usual_priority;
    /// A mod's job, in place of `job`.
    Id<Calling> calling;
};

/// A count of 0 takes the target away.
struct KeepStock {
    static constexpr std::string_view kind = "keep_stock";
    Stack stack;
};

struct FightOrders {
    static constexpr std::string_view kind = "fight_orders";
    bool on = true;
};

/// With no member, it is for the first in line.
struct OrderInFight {
    static constexpr std::string_view kind = "order_in_fight";
    FightOrder order;
};

struct Say {
    static constexpr std::string_view kind = "say";
    EntityId stranger;
    ReplyId reply;
};

/// To a member of their own band.
struct Speak {
    static constexpr std::string_view kind = "speak";
    EntityId member;
    TopicId topic;
};

struct Trade {
    static constexpr std::string_view kind = "trade";
    EntityId stranger;
    Bargain bargain;
};

/// None leaves the choice of weapon to them.
struct Wield {
    static constexpr std::string_view kind = "wield";
    ItemId item;
};

/// Leaves the body to its mind, or takes it back. Either ends a journey, and pauses
/// the queue.
struct Autopilot {
    static constexpr std::string_view kind = "autopilot";
    bool on = true;
};

/// The player goes on as another member of the band.
struct Become {
    static constexpr std::string_view kind = "become";
    EntityId member;
};

/// The player gives up their seat, unless it is seat 0.
struct Leave {
    static constexpr std::string_view kind = "leave";
};

struct InterruptOn {
    static constexpr std::string_view kind = "interrupt_on";
    Cause cause = Cause::danger;
    bool on = true;
};

/// The band packs, and moves its camp to a place, with this person leading.
struct Travel {
    static constexpr std::string_view kind = "travel";
    Vec2 goal;
};

/// They go to a place with any companions, and the camp stays where it is.
struct Visit {
    static constexpr std::string_view kind = "visit";
    Vec2 goal;
    std::vector<EntityId> companions;
};

/// Either of those two, and perhaps by the river.
struct SetOut {
    static constexpr std::string_view kind = "set_out";
    Itinerary itinerary;
};

/// Whether they make their own strokes from now on, at work that allows it.
struct ByHand {
    static constexpr std::string_view kind = "by_hand";
    bool on = true;
};

/// One of those. How true it is follows from the turn on which it comes.
struct Stroke {
    static constexpr std::string_view kind = "stroke";
};

/// The options count from 0.
struct Choose {
    static constexpr std::string_view kind = "choose";
    std::uint32_t choice_id = 0;
    std::int32_t option = 0;
};

/// Asks the band where it might go.
struct Convene {
    static constexpr std::string_view kind = "convene";
};

/// Begins or ends a course that lasts and needs no place: to lay in, to ration, or to keep in.
struct Resolve {
    static constexpr std::string_view kind = "resolve";
    Course course = Course::lay_in;
    bool on = true;
};

struct TakeUp {
    static constexpr std::string_view kind = "take_up";
    CraftId craft;
    bool on = true;
};

struct SetLeader {
    static constexpr std::string_view kind = "set_leader";
    Leader leader = Leader::wise;
};

struct Delegate {
    static constexpr std::string_view kind = "delegate";
    Matter matter = Matter::craft;
    bool on = true;
};

/// Puts an open goal on the compass; none takes it off.
struct Pin {
    static constexpr std::string_view kind = "pin";
    GoalId goal;
};

struct Mark {
    static constexpr std::string_view kind = "mark";
    Vec2 place;
    std::string label;
};

struct Unmark {
    static constexpr std::string_view kind = "unmark";
    std::uint32_t marker_id = 0;
};

/// A button of a mod's dialog has been pressed. Its rules hear of it.
struct Signal {
    static constexpr std::string_view kind = "signal";
    Id<Panel> panel;
    std::string click;
};

// The rest are for scripts and tests: no player has a control for them.

/// Seats another player in the body of a living person whose band is at home.
struct Seat {
    EntityId person;
};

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

/// Another band, camped there. A party of it may be on its way to someone.
struct SpawnBand {
    Vec2 camp;
    int count = 10;
    double regard = 0;
    EntityId comes_to;
};

struct Teach {
    EntityId person;
    SkillId skill;
    double level = 0;
};

struct TeachCraft {
    EntityId person;
    CraftId craft;
};

/// Brings a happening upon a player's band whatever the weather, if the land has what it needs.
struct Befall {
    EntityId person;
    HappeningId happening;
};

/// Puts a dilemma to a player's band now, if there is anyone whom it fits.
struct PutDilemma {
    EntityId person;
    DilemmaId dilemma;
};

/// Leaves a person with a memory, which may be of another.
struct Remember {
    EntityId person;
    MemoryId memory;
    EntityId whom;
};

/// Puts every ground this near a player on their chart.
struct Reveal {
    EntityId person;
    double km = 0;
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

/// Takes so many of an item from a person or a store, or nothing if it has fewer.
struct Take {
    EntityId person;
    Stack stack;
};

/// Words for whoever plays the person. With a panel, that is opened instead.
struct Tell {
    EntityId person;
    std::string text;
    Id<Panel> panel;
};

/// Takes health from a creature or a boat; or from a structure, hundredths of its soundness.
struct Harm {
    EntityId victim;
    double amount = 0;
    Cause cause = Cause::wounds;
    EntityId culprit;
};

/// An ailment that is given sets in after its usual time.
struct Afflict {
    EntityId person;
    AilmentId ailment;
    bool on = true;
};

struct SetReserve {
    EntityId person;
    Id<Reserve> reserve;
    double level = 0;
};

/// Puts a plant or a deposit on a plot, or with neither clears it.
struct Replant {
    Vec2 place;
    DrawnPlot with;
};

/// With no master, it goes wild. With a pen, it is kept there.
struct SetMaster {
    EntityId animal;
    EntityId master;
    EntityId pen;
};

/// How the band of a stranger stands to that of a player.
struct SetRelation {
    EntityId person;
    EntityId band;
    double regard = 0;
    bool allied = false;
};

struct WriteAnnal {
    EntityId person;
    std::string text;
};

/// Opens a goal that scripts measure, and says how far on it is.
struct Advance {
    EntityId person;
    GoalId goal;
    double amount = 0;
    std::optional<Vec2> place;
};

/// Ends the game for the person's band, by that goal.
struct Conclude {
    EntityId person;
    GoalId goal;
    bool won = true;
};

struct Endanger {
    Vec2 place;
    double radius_m = 0;
    Turns lasts;
    std::string name;
};

/// See `event::Cued`.
struct Present {
    EntityId subject;
    Spectacle what = Spectacle::line;
    std::string name;
    Vec3 point;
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
    age,
    opinion
};

constexpr auto names_of(Property /*unused*/) {
    return words("x", "y", "z", "vx", "vy", "vz", "health", "water", "food", "fatigue", "warmth",
                 "stamina", "hygiene", "spirits", "fat_kg", "aim", "tracking", "age", "opinion");
}

struct Set {
    EntityId entity;
    Property property = Property::x;
    double value = 0;
};

} // namespace command

using PlayerRequest =
    std::variant<command::Hold, command::Press, command::Look, command::Start, command::Stop,
                 command::Drop, command::Transfer, command::Wear, command::Wield, command::Queue,
                 command::Unqueue, command::Resume, command::SelfCare, command::Autopilot,
                 command::Become, command::Leave, command::InterruptOn, command::GiveOrder,
                 command::SetJob, command::KeepStock, command::FightOrders, command::OrderInFight,
                 command::Say, command::Trade, command::Travel, command::Mark, command::Unmark,
                 command::Signal, command::Visit, command::Choose, command::Convene,
                 command::Resolve, command::TakeUp, command::SetLeader, command::Delegate,
                 command::Pin, command::Speak, command::SetOut, command::ByHand, command::Stroke>;

/// It names things by their ids, so it means the same however late it arrives. It is answered by
/// the event `obeyed` or `refused`.
struct PlayerCommand {
    EntityId person;
    PlayerRequest request;
};

/// Those by which mods' rules make mechanics of their own.
using Intervention =
    std::variant<command::Harm, command::Afflict, command::SetReserve, command::Replant,
                 command::SetMaster, command::SetRelation, command::WriteAnnal, command::Advance,
                 command::Conclude, command::Endanger, command::Present>;

using ScriptCommand =
    std::variant<command::Seat, command::Give, command::Take, command::Spawn, command::SpawnBand,
                 command::Surprise, command::Teach, command::Set, command::SetWeather,
                 command::Note, command::Lead, command::FaceTo, command::Tell, command::TeachCraft,
                 command::Befall, command::Reveal, command::PutDilemma, command::Remember,
                 Intervention>;

using Command = std::variant<PlayerCommand, ScriptCommand>;

/// A refused command changes no state.
struct Outcome {
    Refusal refusal;
    /// What a `Spawn` made.
    EntityId made;
};

/// How far up or down a person can look, in radians.
inline constexpr double steepest_look = 1.5;

inline constexpr Outcome invalid_command{{Why::invalid}};

} // namespace ochre
