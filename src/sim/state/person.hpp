/// People, and what they are doing.
#pragma once

#include "content/kinds/species.hpp"
#include "world/continent.hpp"

#include "content/kinds/drive.hpp"
#include "sim/state/animal.hpp"
#include "sim/state/heart.hpp"
#include "sim/state/life.hpp"
#include "sim/state/lot.hpp"
#include "sim/state/orders.hpp"
#include "sim/state/physique.hpp"
#include <map>
#include <variant>

namespace ochre {

/// What an action is done to: nothing, a spot of ground or water, the feature of a plot, an
/// entity, or an item that is carried.
using Target = std::variant<std::monostate, Vec2, Cell, EntityId, ItemId>;

/// What is left of a walk: the corners of its present stretch, and the stages beyond.
struct Way {
    std::vector<Vec2> corners;
    std::vector<Vec2> stages;

    void serialize(auto& archive) {
        archive(corners);
        if (archive.is_since(2)) {
            archive(stages);
        }
    }
};

/// A player's own part in a round of work.
struct Strokes {
    /// Of the last, or of the round's start.
    Turns since;
    std::int32_t count = 0;
    /// The sum, with each from 0 to 1.
    double trueness = 0;

    void serialize(auto& archive) { archive(since, count, trueness); }
};

/// An action under way.
struct Activity {
    ActionId action;
    Target target;
    /// Still walking to the target.
    bool approaching = false;
    Way way;
    /// The present walk or round of work: when it began, and when it is expected to end.
    Turns since;
    Turns until;
    /// The next turn that its handler needs. On the turns before, it would only count.
    Turns due;

    /// How many rounds are wanted, this one included; 0 leaves it to the action.
    std::int32_t rounds = 0;
    /// Of the first round.
    Turns began;
    /// Of the walk.
    Gait gait = Gait::walk;
    /// Where the round's work is, if it can't be carried away.
    std::optional<Vec2> site;
    std::optional<Strokes> strokes;
    /// That which is being followed.
    Trail trail;

    void serialize(auto& archive) {
        archive(action, target, approaching, way, since, until, due, rounds, began);
        if (archive.is_since(2)) {
            archive(gait, site, strokes, trail);
        }
    }
};

/// A round of work that was stopped part of the way through.
struct Unfinished {
    ActionId action;
    double share = 0;
    /// As in `Activity`. There, any of the band can go on with it.
    std::optional<Vec2> site;

    void serialize(auto& archive) {
        archive(action, share);
        if (archive.is_since(2)) {
            archive(site);
        }
    }
};

struct Shunned {
    Vec2 place;
    Turns until;

    void serialize(auto& archive) { archive(place, until); }
};

/// Something that a person found no way to get, and won't plan for again until then.
struct Balk {
    ItemId item;
    Turns until;

    void serialize(auto& archive) { archive(item, until); }
};

/// What the band's AI remembers between decisions.
struct Mind {
    /// The animal being stalked or followed, and when to give up.
    EntityId quarry;
    Turns hunt_until;
    Turns next_hunt;
    /// Set when the way was blocked, so that the next try starts from somewhere else.
    bool thwarted = false;
    /// Having searched far for a way in vain, they search only nearby before this.
    Turns next_detour;
    /// Having found no chore that they could do, they look for none before this.
    Turns next_chore;
    Turns next_scouting;
    /// The goals of the last walks that were blocked, and until when they keep away from each.
    std::vector<Shunned> shunned;
    EntityId bed;
    Motive motive = Motive::idle;
    /// What they have been told to do in a fight, and by when it must be done.
    std::optional<FightOrder> fight_order;
    Turns fight_order_until;
    /// They go looking for game no sooner.
    Turns next_search;
    /// Having found nothing to eat, they look for nothing before this.
    Turns next_meal;
    /// They go apart to grieve, or stop to watch a stranger, no sooner.
    Turns next_pause;
    /// The job of a mod's, or the drive with words of its own, that they are about.
    Id<Calling> calling;
    Id<Drive> drive;
    /// Having found no way to meet a mod's need, they look for none before this.
    Turns next_remedy;
    /// They unload a sled or top up the stock no sooner, or they would put back what they had just
    /// taken for a chore.
    Turns next_unloading;
    std::vector<Balk> balks;

    /// For when their camp, their jobs or what the band wants has changed.
    void reconsider(Turns now) {
        next_chore = now;
        balks.clear();
    }

    void serialize(auto& archive) {
        archive(quarry, hunt_until, next_hunt, thwarted, next_detour, next_chore, next_scouting,
                shunned, bed, motive, fight_order, fight_order_until);
        if (archive.is_since(2)) {
            archive(next_search, next_meal, next_pause, calling, drive, next_remedy, next_unloading,
                    balks);
        }
    }
};

/// How bad a need is. Each step down interrupts once.
enum class Distress : std::uint8_t { none, critical, empty };

constexpr auto names_of(Distress /*unused*/) {
    return words("none", "critical", "empty");
}

inline constexpr double full_need = 100;

/// An animal is no entity while it is ridden.
struct Mount {
    SpeciesId species;
    Beast beast;

    void serialize(auto& archive) { archive(species, beast); }
};

struct Person {
    std::string name;
    Life life;
    EntityId band;
    Order order;
    ForEach<Job, std::int32_t> jobs{{2, 2, 2, 2, 2, 2, 2}};
    ForEach<Need, double> needs;
    ForEach<Need, Distress> distress;
    /// Each from 0 to 1.
    double wetness = 0;
    double breath = 1;
    /// The air's temperature, allowing for wind, wet, shelter and fire.
    double feels_c = 20;
    Physique physique;
    /// From 0 to 100; only those that have been used.
    std::map<SkillId, double> skills;
    /// In a game without discovery everyone knows them all, whatever is here.
    std::vector<CraftId> crafts;
    Lots carried;
    /// The weapon that they have chosen; with none, or none left, they use their best.
    ItemId wielded;
    /// What they last kindled, and when it goes out.
    ItemId torch;
    Turns torch_until;
    std::optional<Activity> activity;
    /// Oldest first.
    std::vector<Unfinished> unfinished;
    bool sneaking = false;
    bool blocking = false;
    /// Until then, they know of the danger and are not alarmed again.
    Turns alert_until;
    Mind mind;
    Heart heart;
    /// Their priorities for mods' jobs, where those have been changed.
    std::map<Id<Calling>, std::int32_t> callings;
    /// The animal that carries for them, which may be gone; and the one that they ride.
    EntityId beast;
    std::optional<Mount> mount;

    int priority_of(Id<Calling> id, const Calling& calling) const {
        const auto found = callings.find(id);
        return found != callings.end() ? found->second : calling.priority;
    }

    void serialize(auto& archive) {
        archive(name, life, band, order, jobs, needs, distress, wetness, breath, feels_c, physique,
                skills, carried, wielded, torch, torch_until, activity, unfinished, sneaking,
                blocking, alert_until, mind);
        if (archive.is_since(2)) {
            archive(crafts, heart, callings, beast, mount);
        }
    }
};

} // namespace ochre
