/// What the weather does to people and their fires, and the balance of heat in a body.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

inline constexpr Turns between_exposures = 5 * one_minute;

/// What the structures round a place do for whoever is there, besides sheltering them.
struct Comforts {
    /// From 0 to 1.
    double fireside = 0;
    /// Of the room that they are in.
    double floor_clo = 0;
    /// The nearest.
    EntityId bed;
    double bed_clo = 0;
    double spirits = 0;
};

Comforts comforts_at(const World& world, Vec2 place);

/// Of what is worn on each part, when it is dry.
ForEach<BodyPart, double> clo_by_part(const Content& content, const Person& person);
/// Of the whole body. The parts lose heat side by side, so one bare part spoils much.
double whole_clo(const ForEach<BodyPart, double>& parts);

/// How warm the air feels to a person, and what they have between it and them.
struct BodyClimate {
    double feels_c = 0;
    double clo = 0;
};

/// As the body last felt it.
inline BodyClimate exposure_felt(const Person& person) {
    return {person.feels_c, person.physique.clo};
}
/// As it next will, if nothing changes. A player is shown this, so that a step into shelter tells
/// at once.
BodyClimate exposure_now(const World& world, EntityId person);

/// In watts for each square metre of skin: what is lost beyond what this effort makes.
double heat_deficit(BodyClimate climate, double effort);
/// The felt temperature at which that is 0.
double coldest_borne_c(double clo, double effort);

/// People get wet or dry, and feel the air as warmer or colder than it is; that then drains or
/// restores their warmth minute by minute. Rain shortens the life of an open fire.
void feel_weather(World& world);

} // namespace ochre
