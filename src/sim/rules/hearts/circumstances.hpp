/// What is so of a band, of one who speaks and of one who listens: the conditions that lines, wants
/// and dilemmas are matched against, and what fills their blanks.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

struct Particulars {
    Conditions holds;
    std::vector<Blank> blanks;

    void set(Condition condition, bool is_so) { holds.set(condition, is_so); }
    void fill(Condition condition, Blanks more) {
        holds.set(condition);
        blanks.insert(blanks.end(), more);
    }
};

struct Fit {
    /// The one that the match has asked for, if any.
    const Recollection* memory = nullptr;
};

/// It is good only until the world changes. A listener may be none.
class Circumstances {
public:
    /// The band must have a living head.
    Circumstances(const World& world, EntityId band);

    std::optional<Fit> fit(const Match& match, EntityId speaker, EntityId listener) const;
    /// Whether it fits them as far as can be said without a listener.
    bool may_fit(const Match& match, EntityId speaker) const;
    /// `whose` is as for `add_recollection`.
    std::vector<Blank> blanks(EntityId speaker, EntityId listener, const Fit& fit,
                              const std::string& whose) const;

private:
    const Particulars& of_person(EntityId id) const;
    Conditions without_listener(EntityId speaker) const;

    const World& world_;
    EntityId band_;
    Particulars shared_;
    mutable std::map<EntityId, Particulars> people_;
};

/// A third member whom both could pair with, or none.
EntityId beloved_of(const World& world, EntityId one, EntityId other);
/// One that nobody else of their band knows, or none.
CraftId sole_craft(const World& world, EntityId person);

} // namespace ochre
