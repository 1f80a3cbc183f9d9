/// Ways, spans and people, as they fill the blanks of a line.
#pragma once

#include "sim/state/world.hpp"

namespace ochre {

/// "to the north-east", and so on.
std::string way_text(const Content& content, Vec2 way);
std::string days_text(const Content& content, double days);
/// As one would say it: in whole kilometres, or "not far".
std::string far_text(const Content& content, double metres);
std::string ago_text(const Content& content, Turns when, Turns now);

/// "Aru, Senna and Tolk".
std::string list_text(const Content& content, const std::vector<std::string>& items);

/// With their byname, if they have one.
std::string full_name(const Content& content, const Soul& soul);
/// `he`, `him`, `his`, `He` and `His`.
void add_pronouns(std::vector<Blank>& blanks, const Content& content, bool female);
/// `who`, `kin`, `thing`, `place` and `ago`. `whose` is "my", "his" or "her", in the language.
void add_recollection(std::vector<Blank>& blanks, const World& world, const Recollection& memory,
                      const std::string& whose);

} // namespace ochre
