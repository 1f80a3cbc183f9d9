/// What bands do together at a gathering, besides trade: contests, and the telling of news.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// Against the best of the band that is there. Gives how it went, in words. Raises `contested`.
std::optional<std::string> hold_contest(World& world, EntityId member, EntityId band,
                                        SkillId skill);
/// What has befallen the band in the last year, in words.
std::string tell_news(const World& world, EntityId band);

} // namespace ochre
