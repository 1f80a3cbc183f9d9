/// What members propose, and what each proposal is worth to a wise leader. They go by what the band
/// knows: its chart, its stores, the usual weather, and the game that its hunters no longer find.
#pragma once

#include "sim/minds/travel/moving.hpp"
#include "sim/rules/bands/outlook.hpp"
#include "sim/state/world.hpp"

namespace ochre {

class Advisers {
public:
    /// The band must have a living head.
    Advisers(const World& world, EntityId band);

    /// Each gives two or three options, the last of which is to carry on; or none, if there is
    /// nothing to choose. `asked` is for a leader who wants to hear them anyway.
    std::vector<Counsel> on_season() const;
    std::vector<Counsel> on_lean_land(bool asked = false) const;
    /// Once whatever drove the band from its fields is over.
    std::vector<Counsel> on_crops() const;
    std::vector<Counsel> on_winter() const;
    std::vector<Counsel> on_crafts() const;
    /// Once it is time to set out for it.
    std::vector<Counsel> on_gathering() const;
    std::vector<Counsel> on_danger(const Occurrence& occurrence) const;
    /// Once beasts have mauled people round the camp day after day.
    std::vector<Counsel> on_beasts() const;

    /// How long such a move would take, and what would be left behind.
    Counsel move(Course course, Vec2 place, double km) const;

private:
    /// What is left of its season after so many days, in days of food for the band.
    double harvest_days(const GroundKey& key, double arrives_in_days) const;
    std::vector<Counsel> on_rations() const;
    /// From 0 to 1: how much the band wants more food than it has.
    double appetite() const;
    double worth_of_staying_at_ground() const;
    /// In days of food: what they would give not to live among the beasts there.
    double dread_of(Vec2 place) const;
    bool wants(ItemId material) const;
    std::vector<Counsel> grounds(double looks_ahead_days) const;
    std::optional<Counsel> cache() const;
    /// Where the band expects to be wanted next.
    Vec2 next_haunt() const;
    /// Where a proposal to move would take them.
    std::optional<CampSite> refuge(const Occurrence& occurrence, const Proposal& proposal) const;
    /// Of a move that they hadn't meant to make, apart from the walk.
    double cost_of_leaving(const Counsel& move, bool loses_ground) const;
    std::optional<Counsel> answer(const Occurrence& occurrence, const Proposal& proposal) const;
    /// The best two, then `otherwise`, each with a speaker of its own.
    std::vector<Counsel> put(std::vector<Counsel> options, Counsel otherwise) const;

    const World& world_;
    EntityId id_;
    const Band& band_;
    EntityId head_;
    std::vector<EntityId> grown_;
    Outlook outlook_;
    /// In days of food, at all its old camps.
    double cached_days_ = 0;
};

} // namespace ochre
