/// What lies about, what people have built, and what they have taken from the land.
#pragma once

#include "core/geometry.hpp"
#include "core/time.hpp"
#include "sim/state/lot.hpp"

namespace ochre {

/// Items that nobody carries: on the ground, or in flight.
struct Loose {
    Lot lot;
    /// Who threw it; it does not hit them.
    EntityId thrower;

    /// It has hit something, or was put down, and so hits nothing as it drops.
    bool spent = false;

    void serialize(auto& archive) { archive(lot, thrower, spent); }
};

struct Built {
    StructureId structure;
    Turns burns_until;
    /// When it was built, or last seen to.
    Turns tended_at;
    /// The band that built it, if any did. It may be gone.
    EntityId owner;

    bool is_burning(Turns now) const { return now < burns_until; }
    void serialize(auto& archive) {
        archive(structure, burns_until, tended_at);
        if (archive.is_since(2)) {
            archive(owner);
        }
    }
};

/// Work that goes on unattended.
struct Batch {
    std::vector<Stack> outputs;
    Turns ready_at;
    /// What went in, which is given back if it is never ready. It ages, but doesn't spoil.
    Lots inputs;
    /// That the outputs will have, from the age of what went in.
    double decay = 0;

    void serialize(auto& archive) {
        archive(outputs, ready_at);
        if (archive.is_since(2)) {
            archive(inputs, decay);
        }
    }
};

/// What is in a structure. A batch's outputs join the lots when they are ready.
struct Store {
    Lots lots;
    std::vector<Batch> batches;

    void serialize(auto& archive) { archive(lots, batches); }
};

/// A structure that catches animals.
struct Trap {
    /// None while it is set.
    SpeciesId caught;
    Turns since;
    /// Of the same kind, besides the first.
    std::int32_t more = 0;

    void serialize(auto& archive) {
        archive(caught, since);
        if (archive.is_since(2)) {
            archive(more);
        }
    }
};

/// What is missing from the feature of one plot.
struct Harvest {
    std::int32_t taken = 0;
    Turns regrown_at;

    void serialize(auto& archive) { archive(taken, regrown_at); }
};

/// A structure that is out of the world, from which it is put up again as it was.
struct StructureOutline {
    /// Its turns are as they were at `since`.
    Built built;
    Turns since;
    Vec3 point;
    Vec2 facing;
    Store store;

    void serialize(auto& archive) { archive(built, since, point, facing, store); }
};

} // namespace ochre
