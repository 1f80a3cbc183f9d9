/// Keeping a band's story. No rule calls these: they answer facts.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Of a person, where they stand; or of a band, at its camp.
void record(World& world, EntityId subject, Annal annal);
/// Of a kill by a member: it is recorded if the beast was great or fierce, and the first of its
/// kind in ten years, or in two.
void record_kill(World& world, EntityId victim, const event::Died& death);

/// The person puts the greatest annal that is on no wall yet on the one that they face.
void record_painting(World& world, EntityId painter, const fact::Underwent& experience);

void record_death(World& world, EntityId person, const fact::LifeEnded& end);
void record_birth(World& world, EntityId mother);
void record_coming_of_age(World& world, EntityId person);
void record_victory(World& world, EntityId person, const event::Won& won);
void record_happening(World& world, const Event& event, const event::Befell& news);
void record_discovery(World& world, EntityId person, const event::Discovered& news);
void record_lost_craft(World& world, EntityId person, const event::CraftLost& loss);
/// Each of these two tells only the first of its kind.
void record_landmark(World& world, EntityId person, const event::LandmarkReached& news);
void record_ground(World& world, EntityId person, const event::GroundFound& news);
/// The first of a season.
void record_drive(World& world, const Event& event, const event::Penned& penned);
void record_goal(World& world, const Event& event, const event::GoalMet& met);
void record_defeat(World& world, const Event& event, const event::Lost& lost);
void record_pairing(World& world, EntityId person, const event::Paired& pairing);
void record_lost_lore(World& world, EntityId person, const event::LoreLost& loss);
void record_journey(World& world, EntityId leader, const event::JourneyEnded& journey);
void record_move(World& world, EntityId leader, const event::CampMoved& move);
void record_meeting(World& world, const Event& event, const event::BandMet& met);
void record_joining(World& world, EntityId person, const event::Joined& joined);
void record_alliance(World& world, EntityId band, const fact::Allied& alliance);
void record_words(World& world, EntityId person, const fact::Related& words);
void record_robbery(World& world, const Event& event, const event::Robbed& robbery);
void record_raid(World& world, const Event& event, const event::StrangersCame& came);
void record_claim(World& world, EntityId person);
void record_lost_cave(World& world, const Event& event, const event::CaveTaken& taken);
void record_mauling(World& world, EntityId person, const fact::Underwent& experience);
void record_leaving(World& world, EntityId person, const event::Left& left);
void record_help(World& world, EntityId person, const event::PleaMet& met);
void record_gathering(World& world, const Event& event, const event::GatheringBegan& news);
/// The first that is won at a gathering.
void record_contest(World& world, EntityId person, const event::Contested& contest);
void record_byname(World& world, EntityId person, const event::Named& named);
void record_ruling(World& world, EntityId person, const event::Settled& settled);

} // namespace ochre
