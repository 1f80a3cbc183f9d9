/// What people say, and what a player can say to a member.
#pragma once

#include "content/kinds/match.hpp"

namespace ochre {

/// docs/writing.md describes each.
enum class Occasion : std::uint8_t {
    chat,
    greet,
    mutter,
    march,
    play,
    teach,
    court,
    quarrel,
    tale,
    alarm,
    kill,
    death,
    obey,
    refuse,
    birth,
    coming_of_age,
    pairing,
    burial,
    ask_self,
    ask_news,
    ask_past,
    ask_want,
    ask_leading,
    praised,
    rebuked,
    comforted,
    promised,
    stranger
};

constexpr auto names_of(Occasion /*unused*/) {
    return words("chat", "greet", "mutter", "march", "play", "teach", "court", "quarrel", "tale",
                 "alarm", "kill", "death", "obey", "refuse", "birth", "coming_of_age", "pairing",
                 "burial", "ask_self", "ask_news", "ask_past", "ask_want", "ask_leading", "praised",
                 "rebuked", "comforted", "promised", "stranger");
}

struct SpokenLine {
    static constexpr std::string_view kind = "line";

    std::string id;
    Occasion on = Occasion::chat;
    Match match;
    std::string say;
    std::string answer;
};

struct TalkTopic {
    static constexpr std::string_view kind = "topic";

    std::string id;
    std::string say;
    Occasion answer = Occasion::ask_self;
    Match match;
    std::vector<TopicId> after;
    int order = 0;
    double bond = 0;
    double opinion = 0;
    double spirits = 0;
    double envy = 0;
    double eases_days = 0;
    double cows_days = 0;
    bool promises = false;
    double again_after_days = 0;
};

void describe(Form& form, SpokenLine& line);
void describe(Form& form, TalkTopic& topic);

} // namespace ochre
