/// The state of a person's body, beyond health and the four needs.
#pragma once

#include "content/kinds/body.hpp"
#include "content/kinds/mechanics.hpp"
#include "core/log.hpp"
#include "core/time.hpp"
#include <vector>

namespace ochre {

/// One point of food is this much energy.
inline constexpr double kcal_per_point = 48;

struct Injury {
    BodyPart part = BodyPart::torso;
    /// The health that it took, and how much of that is yet to heal.
    double depth = 0;
    double unhealed = 0;
    /// Health lost each minute.
    double bleeding = 0;
    /// Whether the skin is broken and it has not been cleaned.
    bool dirty = false;
    Turns festers_at = never;
    bool broken = false;
    bool splinted = false;

    bool is_festering(Turns now) const { return now >= festers_at; }
    void serialize(auto& archive) {
        archive(part, depth, unhealed, bleeding, dirty, festers_at, broken, splinted);
    }
};

struct Illness {
    AilmentId ailment;
    /// When it is felt.
    Turns from;
    Turns until;
    std::int32_t doses = 1;

    void serialize(auto& archive) { archive(ailment, from, until, doses); }
};

struct Physique {
    double fat_kg = 0;
    /// Eaten, and not yet dealt with.
    double protein_kcal = 0;
    /// Since the person joined the world.
    double kcal_spent = 0;
    double walked_m = 0;
    /// Each from 0 to 100.
    double stamina = 100;
    double hygiene = 80;
    double spirits = 60;
    /// Of clothes and bedding, as last felt.
    double clo = 0;
    /// From 0 to 1: how near they were to a fire then.
    double fireside = 0;
    /// Their health at the last warning. The next comes at half of that.
    double warned_at = 100;
    std::vector<Injury> injuries;
    std::vector<Illness> illnesses;
    ForEach<BodyPart, std::int32_t> scars;
    /// `stamina` is as it was at the first of these. It drains until the second, and then returns.
    Turns stamina_at;
    Turns sprints_until;
    /// Of the needs that mods add.
    std::map<Id<Reserve>, double> reserves;

    double level_of(Id<Reserve> reserve) const {
        const auto found = reserves.find(reserve);
        return found != reserves.end() ? found->second : 100;
    }

    void serialize(auto& archive) {
        archive(fat_kg, kcal_spent, walked_m, stamina, hygiene, spirits, clo, fireside, warned_at,
                injuries, illnesses, scars);
        if (archive.is_since(2)) {
            archive(stamina_at, sprints_until, protein_kcal, reserves);
        }
    }
};

} // namespace ochre
