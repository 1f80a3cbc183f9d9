/// A band of people, be it played or not. Only its detail depends on how near it is.
#pragma once

#include "sim/state/chart.hpp"
#include "sim/state/chronicle.hpp"
#include "sim/state/council.hpp"
#include "sim/state/person.hpp"
#include "sim/state/thing.hpp"
#include "world/climate.hpp"

#include <map>
#include <string>

namespace ochre {

/// Who of it are in the world: nobody; everyone; or a few who have come to another band.
enum class Presence : std::uint8_t { away, home, visiting, robbing, raiding };
constexpr auto names_of(Presence /*unused*/) {
    return words("away", "home", "visiting", "robbing", "raiding");
}

/// What a band may ask of another, besides goods.
enum class PleaKind : std::uint8_t { none, lost_hunter, drive, guide, feud };

constexpr auto names_of(PleaKind /*unused*/) {
    return words("none", "lost_hunter", "drive", "guide", "feud");
}

struct Plea {
    PleaKind kind = PleaKind::none;
    /// Where it leads, as far as they know.
    Vec2 place;
    /// The scout who is to be guided, or the band that they are at feud with.
    EntityId other;
    GroundKey ground;
    /// Of the person, the band or the ground.
    std::string name;

    void serialize(auto& archive) { archive(kind, place, other, ground, name); }
};

/// A hunter who lies hurt, and is out of the world until someone comes near.
struct Missing {
    SoulIndex soul = no_soul;
    Vec2 place;
    Turns dies_at;

    void serialize(auto& archive) { archive(soul, place, dies_at); }
};

struct Rite {
    RiteKind kind = RiteKind::birth;
    /// Whom it is for, and their new mate.
    SoulIndex soul = no_soul;
    SoulIndex other = no_soul;
    /// A burial's; the rest are at the camp.
    std::optional<Vec2> place;
    /// Until it has begun, never.
    Turns ends_at = never;
    bool attended = false;

    void serialize(auto& archive) { archive(kind, soul, other, place, ends_at, attended); }
};

/// How one band stands to another.
struct Relation {
    /// From -100 to 100.
    double regard = 0;
    /// Whether the other knows of it.
    bool met = false;
    bool allied = false;
    /// When each thing may be said to it again.
    std::map<ReplyId, Turns> heard;
    /// What it has asked for, and by when.
    Stack request;
    Plea plea;
    Turns request_until;
    /// Until then its people attack on sight.
    Turns hostile_until;

    bool is_hostile(Turns now) const { return now < hostile_until; }
    /// An alliance ends once regard has fallen to 0.
    void shift_regard(double by) {
        regard = std::clamp(regard + by, -100.0, 100.0);
        allied = allied && regard > 0;
    }
    void serialize(auto& archive) {
        archive(regard, met, allied, heard, request, plea, request_until, hostile_until);
    }
};

/// A member who has been in the world and is now far off. Their handle is held for them.
struct Absentee {
    EntityId id;
    Person person;
    double health = 0;
    Turns since;

    void serialize(auto& archive) { archive(id, person, health, since); }
};

struct Band {
    std::string name;
    /// Where it sleeps and keeps its fire.
    Vec2 camp;
    /// Those who are in the world, living or not yet buried. The chronicle lists the rest too.
    std::vector<EntityId> members;
    Chronicle chronicle;
    Chart chart;
    Policy policy;
    Journey journey;
    /// The last that a player set out on, if it stopped short.
    std::optional<Itinerary> broken_off;
    Fight fight;
    Council council;
    Aims aims;
    std::map<CraftId, Insight> insights;
    /// The first is the next to be held.
    std::vector<Rite> rites;

    /// What it thinks of a band that it has had no dealings with.
    double first_regard = 0;
    std::map<EntityId, Relation> relations;
    /// What it has to trade.
    Lots goods;

    Presence presence = Presence::home;
    /// The band that a party has come to, and when it goes home.
    EntityId host;
    Turns leaves_at;
    /// Its people and structures while they are out of the world.
    std::vector<Absentee> absent;
    std::vector<StructureOutline> folded;
    /// Whether its present camp has ever been in the world.
    bool pitched = true;
    /// How far the land round the camp is used up while it is away. It moves on at 1.
    double spent = 0;
    /// The region where the seed put it or its forebears, and the seed of its own ways.
    Cell origin;
    std::uint64_t key = 0;
    /// While it is at a gathering: the camp that it will go back to.
    std::optional<Vec2> camp_before;
    std::optional<Missing> missing;

    /// With the infants, and those who are far off.
    int count() const {
        return static_cast<int>(std::ranges::count_if(chronicle.souls, &Soul::is_member));
    }
    const Absentee* absentee(SoulIndex soul) const {
        const auto found = std::ranges::find(
            absent, soul, [](const Absentee& one) { return one.person.life.soul; });
        return found != absent.end() ? &*found : nullptr;
    }
    bool is_abroad() const { return presence != Presence::away && presence != Presence::home; }
    void go_abroad(Presence purpose, EntityId to, Turns until) {
        presence = purpose;
        host = to;
        leaves_at = until;
    }
    /// Where it is to be found, but for the days of a gathering.
    Vec2 usual_camp() const { return camp_before.value_or(camp); }

    Relation relation_to(EntityId other) const {
        const auto found = relations.find(other);
        return found != relations.end() ? found->second : Relation{first_regard};
    }
    Relation& relate_to(EntityId other) {
        return relations.try_emplace(other, Relation{first_regard}).first->second;
    }
    bool is_hostile_to(EntityId other, Turns now) const {
        const auto found = relations.find(other);
        return found != relations.end() && found->second.is_hostile(now);
    }

    void serialize(auto& archive) {
        archive(name, camp, members, chronicle, chart, policy, journey, fight, first_regard,
                relations, goods, presence, host, leaves_at, absent, folded, pitched, spent, origin,
                key, council, aims, insights, rites, camp_before, missing, broken_off);
    }
};

struct Bargain {
    std::vector<Stack> given;
    std::vector<Stack> taken;
};

} // namespace ochre
