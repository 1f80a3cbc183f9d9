/// What the simulation tells the outside. Events are not state: they are taken and gone. Each
/// has at most one field of any type, so text and scripts can ask for a field by its type.
#pragma once

#include "content/kinds/form.hpp"
#include "content/kinds/scripted.hpp"
#include "core/fields.hpp"
#include "sim/state/refusal.hpp"

#include <optional>
#include <string>
#include <variant>

namespace ochre {

enum class Spectacle : std::uint8_t { line, scene, sound, particles };
constexpr auto names_of(Spectacle /*unused*/) {
    return words("line", "scene", "sound", "particles");
}
namespace event {

// A band's news is told only if that band is played. Its reactions run all the same.

struct ActionStarted {
    static constexpr std::string_view kind = "action_started";
    ActionId action;
};
/// At the place of the work.
struct Arrived {
    static constexpr std::string_view kind = "arrived";
    ActionId action;
};
struct ActionFinished {
    static constexpr std::string_view kind = "action_finished";
    ActionId action;
};
struct ActionStopped {
    static constexpr std::string_view kind = "action_stopped";
    ActionId action;
    Refusal refusal;
};
struct Gained {
    static constexpr std::string_view kind = "gained";
    Stack stack;
};
struct AttackStarted {
    static constexpr std::string_view kind = "attack_started";
};
/// With no victim, it has missed or is a throw.
struct AttackResolved {
    static constexpr std::string_view kind = "attack_resolved";
    EntityId victim;
};
struct AttackEnded {
    static constexpr std::string_view kind = "attack_ended";
};
struct Hurt {
    static constexpr std::string_view kind = "hurt";
    EntityId culprit;
    Cause cause = Cause::none;
    double health_lost = 0;
    Hit place = Hit::flank;
};
struct Surprised {
    static constexpr std::string_view kind = "surprised";
};
struct SurpriseEnded {
    static constexpr std::string_view kind = "surprise_ended";
};
struct Landed {
    static constexpr std::string_view kind = "landed";
    double speed_m_s = 0;
};
/// It has the health only when it warns of death.
struct Interrupted {
    static constexpr std::string_view kind = "interrupted";
    EntityId source;
    Cause cause = Cause::none;
    std::optional<double> health_left;
};
struct Died {
    static constexpr std::string_view kind = "died";
    EntityId culprit;
    Cause cause = Cause::none;
};
struct Birthday {
    static constexpr std::string_view kind = "birthday";
    static constexpr bool is_band_news = true;
};
struct JourneyEnded {
    static constexpr std::string_view kind = "journey_ended";
    Refusal refusal;
    Vec2 start;
    /// From where it has ended to its goal.
    double left_m = 0;
};
struct Swamped {
    static constexpr std::string_view kind = "swamped";
};
struct Wrecked {
    static constexpr std::string_view kind = "wrecked";
};
struct CaveFound {
    static constexpr std::string_view kind = "cave_found";
    static constexpr bool is_band_news = true;
};
struct CaveClaimed {
    static constexpr std::string_view kind = "cave_claimed";
};
struct BlockedBlow {
    static constexpr std::string_view kind = "blocked_blow";
    EntityId striker;
};
struct Entangled {
    static constexpr std::string_view kind = "entangled";
    EntityId thrower;
};
struct BrokeFree {
    static constexpr std::string_view kind = "broke_free";
};
struct MissileBroke {
    static constexpr std::string_view kind = "missile_broke";
    EntityId thrower;
    Stack stack;
};
/// Of a trap, or of one who fishes.
struct Trapped {
    static constexpr std::string_view kind = "trapped";
    SpeciesId species;
};
struct CatchEscaped {
    static constexpr std::string_view kind = "catch_escaped";
    SpeciesId species;
};
struct CatchStolen {
    static constexpr std::string_view kind = "catch_stolen";
    SpeciesId species;
};
/// Of the animal that has taken food.
struct Raided {
    static constexpr std::string_view kind = "raided";
    EntityId holder;
    Stack stack;
};
struct Tamed {
    static constexpr std::string_view kind = "tamed";
    EntityId master;
};
struct WentWild {
    static constexpr std::string_view kind = "went_wild";
    EntityId master;
};
struct NoBite {
    static constexpr std::string_view kind = "no_bite";
};
struct Botched {
    static constexpr std::string_view kind = "botched";
    ActionId action;
};
struct WoreOut {
    static constexpr std::string_view kind = "wore_out";
    Stack stack;
};
struct Learned {
    static constexpr std::string_view kind = "learned";
    double level = 0;
    SkillId skill;
};
struct Spoiled {
    static constexpr std::string_view kind = "spoiled";
    Stack stack;
};
struct LetGo {
    static constexpr std::string_view kind = "let_go";
    Stack stack;
};
struct BatchReady {
    static constexpr std::string_view kind = "batch_ready";
    Stack stack;
};
struct FellIll {
    static constexpr std::string_view kind = "fell_ill";
    AilmentId ailment;
};
struct Recovered {
    static constexpr std::string_view kind = "recovered";
    AilmentId ailment;
};
struct Festered {
    static constexpr std::string_view kind = "festered";
};
struct Fractured {
    static constexpr std::string_view kind = "fractured";
};
struct TaskDone {
    static constexpr std::string_view kind = "task_done";
    ActionId action;
    Stack stack;
};
struct TasksEnded {
    static constexpr std::string_view kind = "tasks_ended";
    Refusal refusal;
};
/// Of the mother.
struct Born {
    static constexpr std::string_view kind = "born";
    static constexpr bool is_band_news = true;
    std::string child_name;
};
/// Of whoever carried it.
struct InfantDied {
    static constexpr std::string_view kind = "infant_died";
    static constexpr bool is_band_news = true;
    Cause cause = Cause::none;
    std::string child_name;
};
struct Weaned {
    static constexpr std::string_view kind = "weaned";
    static constexpr bool is_band_news = true;
    EntityId carer;
};
struct CameOfAge {
    static constexpr std::string_view kind = "came_of_age";
    static constexpr bool is_band_news = true;
};
struct Paired {
    static constexpr std::string_view kind = "paired";
    static constexpr bool is_band_news = true;
    EntityId mate;
};
struct Conceived {
    static constexpr std::string_view kind = "conceived";
    static constexpr bool is_band_news = true;
    EntityId father;
};
struct Quarrelled {
    static constexpr std::string_view kind = "quarrelled";
    EntityId with;
};
/// Of the last who knew it.
struct LoreLost {
    static constexpr std::string_view kind = "lore_lost";
    static constexpr bool is_band_news = true;
    SkillId skill;
};
/// By a goal; or with none, of the one whose coming of age has won the game.
struct Won {
    static constexpr std::string_view kind = "won";
    GoalId goal;
};
struct CampMoved {
    static constexpr std::string_view kind = "camp_moved";
    Vec2 from;
    /// By the way that they went.
    double metres = 0;
};
struct LandSpent {
    static constexpr std::string_view kind = "land_spent";
};
struct OrderDone {
    static constexpr std::string_view kind = "order_done";
    Stack stack;
    Refusal refusal;
};
struct FightBegan {
    static constexpr std::string_view kind = "fight_began";
    static constexpr bool is_band_news = true;
};
struct FightEnded {
    static constexpr std::string_view kind = "fight_ended";
    static constexpr bool is_band_news = true;
};
struct AwaitingOrders {
    static constexpr std::string_view kind = "awaiting_orders";
};
/// Of the first of them.
struct StrangersCame {
    static constexpr std::string_view kind = "strangers_came";
    EntityId member;
    std::string band_name;
};
struct BandMet {
    static constexpr std::string_view kind = "band_met";
    std::string band_name;
};
struct Answered {
    static constexpr std::string_view kind = "answered";
    EntityId stranger;
    bool agreed = false;
    std::string granted;
};
struct Traded {
    static constexpr std::string_view kind = "traded";
    EntityId stranger;
    std::string band_name;
};
/// Of the thief.
struct Robbed {
    static constexpr std::string_view kind = "robbed";
    EntityId holder;
    Stack stack;
    std::string band_name;
};
/// With the band that they have left.
struct Joined {
    static constexpr std::string_view kind = "joined";
    std::string band_name;
};
struct CaveTaken {
    static constexpr std::string_view kind = "cave_taken";
    std::string band_name;
};
struct BandSplit {
    static constexpr std::string_view kind = "band_split";
    EntityId offshoot;
    std::string band_name;
};
/// With the energy that it gave.
struct Ate {
    static constexpr std::string_view kind = "ate";
    static constexpr bool is_band_news = true;
    Stack stack;
    double kcal = 0;
};

/// Of one who was left to their mind.
struct HuntEnded {
    static constexpr std::string_view kind = "hunt_ended";
    static constexpr bool is_band_news = true;
    bool killed = false;
};

/// Of the member who has seen what tells of a ground.
struct SignRead {
    static constexpr std::string_view kind = "sign_read";
    static constexpr bool is_band_news = true;
    PlentyId plenty;
    Vec2 place;
};

struct GroundFound {
    static constexpr std::string_view kind = "ground_found";
    static constexpr bool is_band_news = true;
    PlentyId plenty;
    Vec2 place;
};

struct LandmarkSeen {
    static constexpr std::string_view kind = "landmark_seen";
    static constexpr bool is_band_news = true;
    LandmarkId landmark;
    Vec2 place;
};

/// At the band's first visit to it.
struct LandmarkReached {
    static constexpr std::string_view kind = "landmark_reached";
    static constexpr bool is_band_news = true;
    LandmarkId landmark;
    Vec2 place;
    /// What the band now calls it.
    std::string name;
};

/// Of the pen.
struct Penned {
    static constexpr std::string_view kind = "penned";
    EntityId herd;
    SpeciesId species;
    double count = 0;
};

/// Of the first of their band to know it.
struct Discovered {
    static constexpr std::string_view kind = "discovered";
    static constexpr bool is_band_news = true;
    CraftId craft;
};

/// Of anyone after the first.
struct CraftLearned {
    static constexpr std::string_view kind = "craft_learned";
    static constexpr bool is_band_news = true;
    CraftId craft;
};

/// Of the last who knew it.
struct CraftLost {
    static constexpr std::string_view kind = "craft_lost";
    static constexpr bool is_band_news = true;
    CraftId craft;
};

struct TookUp {
    static constexpr std::string_view kind = "took_up";
    static constexpr bool is_band_news = true;
    CraftId craft;
};

/// A choice waits for a player.
struct CouncilMet {
    static constexpr std::string_view kind = "council_met";
    std::string matter;
};

struct Resolved {
    static constexpr std::string_view kind = "resolved";
    std::string course;
};

/// A happening's sign, its beginning and its end.
struct Foreboded {
    static constexpr std::string_view kind = "foreboded";
    HappeningId happening;
    Vec2 place;
    SpeciesId species;
    std::string name;
};

struct Befell {
    static constexpr std::string_view kind = "befell";
    HappeningId happening;
    Vec2 place;
    SpeciesId species;
    std::string name;
};

struct Passed {
    static constexpr std::string_view kind = "passed";
    HappeningId happening;
    Vec2 place;
    SpeciesId species;
    std::string name;
};

/// Of one whom the ice has not borne.
struct BrokeThrough {
    static constexpr std::string_view kind = "broke_through";
};

/// By fire or flood.
struct Ruined {
    static constexpr std::string_view kind = "ruined";
    StructureId structure;
};

struct GoalMet {
    static constexpr std::string_view kind = "goal_met";
    GoalId goal;
    std::string name;
};

/// A scenario's time has run out.
struct Lost {
    static constexpr std::string_view kind = "lost";
    GoalId goal;
};

/// With the whole of their new name.
struct Named {
    static constexpr std::string_view kind = "named";
    static constexpr bool is_band_news = true;
    BynameId byname;
    std::string name;
};

/// Of a member, just before they go to that band, if to any.
struct Left {
    static constexpr std::string_view kind = "left";
    static constexpr bool is_band_news = true;
    std::string band_name;
};

struct WishMet {
    static constexpr std::string_view kind = "wish_met";
    static constexpr bool is_band_news = true;
    WantId want;
};

/// Of the player who has raised the topic.
struct Spoke {
    static constexpr std::string_view kind = "spoke";
    static constexpr bool is_band_news = true;
    EntityId member;
    TopicId topic;
};

/// What has come of a dilemma.
struct Settled {
    static constexpr std::string_view kind = "settled";
    static constexpr bool is_band_news = true;
    DilemmaId dilemma;
    std::string annal;
};

/// Each with the kind of rite.
struct RiteCalled {
    static constexpr std::string_view kind = "rite_called";
    static constexpr bool is_band_news = true;
    std::string rite;
};

struct RiteBegan {
    static constexpr std::string_view kind = "rite_began";
    static constexpr bool is_band_news = true;
    std::string rite;
};

struct GatheringBegan {
    static constexpr std::string_view kind = "gathering_began";
    static constexpr bool is_band_news = true;
    Vec2 place;
    double people = 0;
};

/// Of the member who has done what another band asked.
struct PleaMet {
    static constexpr std::string_view kind = "plea_met";
    static constexpr bool is_band_news = true;
    EntityId asker;
    std::string band_name;
};

/// Of the member who has taken on a stranger.
struct Contested {
    static constexpr std::string_view kind = "contested";
    static constexpr bool is_band_news = true;
    EntityId rival;
    SkillId skill;
    bool won = false;
};

struct Staggered {
    static constexpr std::string_view kind = "staggered";
    EntityId striker;
    bool floored = false;
};

/// Of one whose spear a beast has run onto.
struct Braced {
    static constexpr std::string_view kind = "braced";
    EntityId beast;
};

/// Of a player, with the name of the `Clue`.
struct GameFound {
    static constexpr std::string_view kind = "game_found";
    SpeciesId species;
    Vec2 place;
    std::string clue;
};

struct NoSign {
    static constexpr std::string_view kind = "no_sign";
};

/// With the animal or the carcass that it has led to, if any.
struct TrailEnded {
    static constexpr std::string_view kind = "trail_ended";
    EntityId found;
};

struct Stroked {
    static constexpr std::string_view kind = "stroked";
    double trueness = 0;
};

/// A round of an action that a mod's rules script.
struct Worked {
    static constexpr std::string_view kind = "worked";
    EntityId target;
    ActionId action;
    /// Of a target that is a place or a plant.
    std::optional<Vec2> place;
};
/// A calm herd's leader, for a mod's rules to steer.
struct Pondered {
    static constexpr std::string_view kind = "pondered";
    SpeciesId species;
};
struct Signalled {
    static constexpr std::string_view kind = "signalled";
    Id<Panel> panel;
    std::string click;
};
struct Told {
    static constexpr std::string_view kind = "told";
    std::string text;
};
struct DialogOpened {
    static constexpr std::string_view kind = "dialog_opened";
    Id<Panel> panel;
};
/// A script has asked for something to be seen or heard. The world is no different for it.
struct Cued {
    static constexpr std::string_view kind = "cued";
    Spectacle what = Spectacle::line;
    /// The words; or the id of a cutscene, a sound or a kind of particles.
    std::string name;
    Vec3 point;
};
struct RuleFailed {
    static constexpr std::string_view kind = "rule_failed";
    std::string message;
};
/// What has come of a player's command, which is named.
struct Obeyed {
    static constexpr std::string_view kind = "obeyed";
    std::string command;
};
struct Refused {
    static constexpr std::string_view kind = "refused";
    std::string command;
    Refusal refusal;
};

using Any = std::variant<
    ActionStarted, Arrived, ActionFinished, ActionStopped, Gained, AttackStarted, AttackResolved,
    AttackEnded, Hurt, Surprised, SurpriseEnded, Landed, Interrupted, Died, Birthday, JourneyEnded,
    Swamped, Wrecked, CaveFound, CaveClaimed, BlockedBlow, Entangled, BrokeFree, MissileBroke,
    Trapped, CatchEscaped, CatchStolen, Raided, Tamed, WentWild, NoBite, Botched, WoreOut, Learned,
    Spoiled, BatchReady, FellIll, Recovered, Festered, Fractured, TaskDone, TasksEnded, Born,
    InfantDied, Weaned, CameOfAge, Paired, Conceived, Quarrelled, LoreLost, Won, CampMoved,
    LandSpent, OrderDone, FightBegan, FightEnded, AwaitingOrders, StrangersCame, BandMet, Answered,
    Traded, Robbed, Joined, CaveTaken, BandSplit, Worked, Pondered, Signalled, Told, DialogOpened,
    RuleFailed, Obeyed, Refused, LetGo, Ate, HuntEnded, SignRead, GroundFound, Penned, Discovered,
    CraftLearned, CraftLost, TookUp, CouncilMet, Resolved, Foreboded, Befell, Passed, BrokeThrough,
    Ruined, GoalMet, Lost, Named, Left, WishMet, Spoke, Settled, RiteCalled, RiteBegan,
    GatheringBegan, PleaMet, Contested, Staggered, Braced, GameFound, NoSign, TrailEnded, Stroked,
    LandmarkSeen, LandmarkReached, Cued>;

} // namespace event

/// The place of an event's type in `event::Any`. Its name is that type's `kind`.
enum class EventKind : std::uint8_t {};
constexpr auto names_of(EventKind /*unused*/) {
    return []<class... Whats>(std::variant<Whats...>* /*any*/) {
        return words(Whats::kind...);
    }(static_cast<event::Any*>(nullptr));
}
template <class What>
inline constexpr EventKind kind_of = named<EventKind>(What::kind).value();

struct Event {
    Turns turn;
    /// Who has done or suffered it.
    EntityId subject;
    event::Any what;
    /// The band that it concerns; none for what befalls animals and loose things.
    EntityId band;

    EventKind kind() const { return static_cast<EventKind>(what.index()); }
    template <class... Whats>
    bool is() const {
        return (std::holds_alternative<Whats>(what) || ...);
    }
    /// None if it is of another kind.
    template <class What>
    const What* as() const {
        return std::get_if<What>(&what);
    }
};

/// The event's field of this type, or an empty one if it has none.
template <class Field>
Field field_of(const Event& event) {
    Field found{};
    const auto offer = [&]<class Each>(const Each& field) {
        if constexpr (std::is_same_v<Each, Field>) {
            found = field;
        }
    };
    std::visit([&](const auto& what) { each_field(what, offer); }, event.what);
    return found;
}

} // namespace ochre
