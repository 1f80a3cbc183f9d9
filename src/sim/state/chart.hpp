/// What the band knows of the land, and where it is bound.
#pragma once

#include "content/kinds/values.hpp"
#include "core/log.hpp"
#include "core/names.hpp"
#include "core/time.hpp"
#include "sim/state/grounds.hpp"
#include "world/continent.hpp"

#include <map>
#include <string>
#include <vector>

namespace ochre {

/// The band knows the land in squares of this size.
inline constexpr double chart_square_m = 1000;
inline constexpr std::size_t most_markers = 500;
inline constexpr std::size_t longest_marker_name = 100;

struct Marker {
    Vec2 place;
    std::string name;
    /// Given as it goes on the chart.
    std::uint32_t id = 0;

    void serialize(auto& archive) {
        archive(place, name);
        if (archive.is_since(2)) {
            archive(id);
        }
    }
};

/// How game was come to be known of.
enum class Clue : std::uint8_t { seen, heard, birds, tracks };
constexpr auto names_of(Clue /*unused*/) {
    return words("seen", "heard", "birds", "tracks");
}

/// A herd of game, as one of the band last saw it; or where its clue was.
struct GameSeen {
    EntityId herd;
    SpeciesId species;
    std::int32_t count = 0;
    Vec2 place;
    Turns when;
    Clue clue = Clue::seen;

    void serialize(auto& archive) { archive(herd, species, count, place, when, clue); }
};

/// Where a beast has lurked, or has killed one of the band.
struct Danger {
    Vec2 place;
    SpeciesId species;
    Turns until;

    void serialize(auto& archive) { archive(place, species, until); }
};

struct Chart {
    /// Every square that has been seen, and whether anyone has stood in it.
    std::map<Cell, bool> seen;
    std::vector<Marker> markers;
    /// By region: every cave that has been seen, and whether it has been claimed as a home.
    std::map<Cell, bool> caves;
    /// When each home was last lived in.
    std::map<Cell, Turns> lived_in;
    std::uint32_t last_marker_id = 0;
    std::vector<GameSeen> game;
    /// Oldest first.
    std::vector<Danger> dangers;
    std::map<GroundKey, KnownGround> grounds;
    /// Oldest first.
    std::vector<OldCamp> camps;
    /// By square: every landmark that has been seen, and whether anyone has been to it.
    std::map<Cell, bool> landmarks;

    void mark(Vec2 place, std::string name) {
        markers.push_back({place, std::move(name), ++last_marker_id});
    }
    bool has_seen(Vec2 place) const { return seen.contains(cell_of(place, chart_square_m)); }
    bool is_home(Cell region) const {
        const auto cave = caves.find(region);
        return cave != caves.end() && cave->second;
    }

    void serialize(auto& archive) {
        archive(seen, markers, caves, lived_in);
        if (archive.is_since(2)) {
            archive(last_marker_id, game, dangers, grounds, camps, landmarks);
        }
    }
};

inline constexpr Turns longest_stall = 2 * one_day;

/// A journey as it is asked for.
struct Itinerary {
    Vec2 goal;
    /// Otherwise the camp stays, and only the leader and their companions go.
    bool moves_camp = true;
    std::vector<EntityId> companions;
    /// They keep to the banks, however those wind.
    bool by_river = false;

    void serialize(auto& archive) { archive(goal, moves_camp, companions, by_river); }
};

/// While there is one, its leader is left to their mind, and the rest follow.
struct Journey {
    /// The stages that are left, the last of them the goal. Empty when there is no journey.
    std::vector<Vec2> route;
    /// The way to the first of them.
    std::vector<Vec2> path;
    /// It is given up if no point of the path has been reached by then.
    Turns stalls_at;
    /// What carries the band, if they go by water; and where they are bound, which may be inland.
    EntityId boat;
    Vec2 goal;
    Vec2 start;
    /// Whether they have put in to camp, and for how long at least.
    bool ashore = false;
    Turns ashore_until;
    /// The player who set out.
    EntityId leader;
    /// Whether it was their mind's idea, which then keeps the body when it ends.
    bool unasked = false;
    /// Those who go, if the camp stays where it is; and where they have got to.
    std::vector<EntityId> party;
    Vec2 bivouac;
    /// They pack until all are ready, or until then.
    Turns packs_until;
    /// In all, and since midnight.
    double marched_m = 0;
    double today_m = 0;
    /// The ground that they are bound for, if any.
    GroundKey ground;
    bool by_river = false;

    bool is_under_way() const { return !route.empty(); }
    bool moves_camp() const { return is_under_way() && party.empty(); }
    bool takes(EntityId member) const {
        return moves_camp() || std::ranges::count(party, member) > 0;
    }
    void serialize(auto& archive) {
        archive(route, path, stalls_at, boat, goal, start, ashore, ashore_until);
        if (archive.is_since(2)) {
            archive(leader, unasked, party, bivouac, packs_until, marched_m, today_m, ground,
                    by_river);
        }
    }
};

} // namespace ochre
