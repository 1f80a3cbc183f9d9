/// When a line, a topic, a want or a dilemma fits: what must be so of a speaker, a listener and
/// their band.
#pragma once

#include "content/kinds/values.hpp"
#include "core/names.hpp"
#include <bitset>

#include <string>

namespace ochre {

class Form;
struct Field;

/// docs/writing.md describes each. Those from `at_the_place` on depend on a memory or a listener.
enum class Condition : std::uint8_t {
    morning,
    evening,
    night,
    spring,
    summer,
    autumn,
    winter,
    fair,
    rain,
    snowing,
    snow_lies,
    frost,
    hot,
    windy,
    fog,
    thunder,
    at_gathering,
    no_food,
    stores_low,
    stores_full,
    meat_lean,
    food_spoiling,
    fuel_low,
    frost_near,
    winter_short,
    new_camp,
    long_camp,
    land_spent,
    in_cave,
    marching,
    laying_in,
    rationing,
    small_band,
    large_band,
    leader_lost,
    game_seen,
    beast_near,
    plenty_coming,
    plenty_here,
    food_cached,
    neighbours,
    gathering_near,
    idea_near,
    grave_near,
    landmark_near,
    at_landmark,
    woman,
    man,
    child,
    youth,
    grown,
    old,
    single,
    expecting,
    newcomer,
    bynamed,
    best_hunter,
    adorned,
    hungry,
    starving,
    thirsty,
    cold,
    tired,
    wet,
    hurt,
    lame,
    ill,
    scarred,
    glad,
    low,
    grieving,
    afraid,
    loyal,
    doubting,
    mutinous,
    wanting,
    promised,
    by_painting,
    has_mate,
    mate_expecting,
    has_infant,
    has_child,
    sole_keeper,
    has_heirloom,
    at_the_place,
    to_them,
    someone_ill,
    to_leader,
    to_mate,
    to_own_child,
    to_parent,
    to_sibling,
    to_friend,
    to_rival,
    to_beloved,
    to_woman,
    to_man,
    to_child,
    to_grown,
    to_elder,
    to_hurt,
    to_expecting,
    to_newcomer,
    to_grieving,
    to_armed,
    rivals_in_love,
    acquainted,
    once_ours,
    friendly,
    hostile,
    wary,
    land_poor
};

constexpr auto names_of(Condition /*unused*/) {
    return words(
        "morning", "evening", "night", "spring", "summer", "autumn", "winter", "fair", "rain",
        "snowing", "snow_lies", "frost", "hot", "windy", "fog", "thunder", "at_gathering",
        "no_food", "stores_low", "stores_full", "meat_lean", "food_spoiling", "fuel_low",
        "frost_near", "winter_short", "new_camp", "long_camp", "land_spent", "in_cave", "marching",
        "laying_in", "rationing", "small_band", "large_band", "leader_lost", "game_seen",
        "beast_near", "plenty_coming", "plenty_here", "food_cached", "neighbours", "gathering_near",
        "idea_near", "grave_near", "landmark_near", "at_landmark", "woman", "man", "child", "youth",
        "grown", "old", "single", "expecting", "newcomer", "bynamed", "best_hunter", "adorned",
        "hungry", "starving", "thirsty", "cold", "tired", "wet", "hurt", "lame", "ill", "scarred",
        "glad", "low", "grieving", "afraid", "loyal", "doubting", "mutinous", "wanting", "promised",
        "by_painting", "has_mate", "mate_expecting", "has_infant", "has_child", "sole_keeper",
        "has_heirloom", "at_the_place", "to_them", "someone_ill", "to_leader", "to_mate",
        "to_own_child", "to_parent", "to_sibling", "to_friend", "to_rival", "to_beloved",
        "to_woman", "to_man", "to_child", "to_grown", "to_elder", "to_hurt", "to_expecting",
        "to_newcomer", "to_grieving", "to_armed", "rivals_in_love", "acquainted", "once_ours",
        "friendly", "hostile", "wary", "land_poor");
}

class Conditions {
public:
    bool operator[](Condition each) const { return bits_[static_cast<std::size_t>(each)]; }
    void set(Condition each, bool holds = true) { bits_[static_cast<std::size_t>(each)] = holds; }
    int count() const { return static_cast<int>(bits_.count()); }
    bool has_all(const Conditions& of) const { return (bits_ & of.bits_) == of.bits_; }
    bool has_any(const Conditions& of) const { return (bits_ & of.bits_).any(); }
    void add(const Conditions& more) { bits_ |= more.bits_; }
    /// Those that come before the condition in its list.
    Conditions before(Condition first) const {
        Conditions part;
        const std::size_t rest = bits_.size() - static_cast<std::size_t>(first);
        part.bits_ = bits_ << rest >> rest;
        return part;
    }

private:
    std::bitset<names<Condition>.size()> bits_;
};

/// Of each list that isn't empty, one must hold.
struct Match {
    Conditions when;
    Conditions unless;
    std::vector<TraitId> traits;
    std::vector<WantId> wants;
    std::vector<PeopleId> peoples;
    std::vector<MemoryId> memories;
    std::vector<HappeningId> happenings;

    int specificity() const;
};

/// Its keys stand in the entry itself.
void describe(Form& form, Match& match);

/// A field of prose whose blanks must be among those that the match fills, and `more`.
void matched_prose(Form& form, const Field& field, std::string& words, const Match& match,
                   std::string_view more = {});

} // namespace ochre
