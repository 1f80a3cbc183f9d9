/// Sounds: a recipe or a file, and when it is heard.
#pragma once

#include "content/kinds/action.hpp"
#include <map>
#include <string>

namespace ochre {

class Form;

/// Each has a volume of its own.
enum class Channel : std::uint8_t { effects, ambience, music };

constexpr auto names_of(Channel /*unused*/) {
    return words("effects", "ambience", "music");
}

/// An occasion for a sound; docs/sound.md describes each.
enum class Cue : std::uint8_t {
    // People on the move.
    step_grass,
    step_leaves,
    step_rock,
    step_sand,
    step_snow,
    step_ice,
    step_water,
    step_deck,
    stroke,
    // Animals on the move.
    step_beast,
    wingbeat,
    // Blows, and what comes down.
    swing,
    hurl,
    shot,
    hit,
    thud,
    fall,
    splash,
    // Events of the same name.
    hurt,
    died,
    gained,
    blocked_blow,
    entangled,
    broke_free,
    missile_broke,
    trapped,
    swamped,
    wrecked,
    cave_found,
    cave_claimed,
    tamed,
    botched,
    wore_out,
    learned,
    batch_ready,
    fractured,
    tasks_ended,
    born,
    came_of_age,
    paired,
    quarrelled,
    won,
    strangers_came,
    traded,
    interrupted,
    // The surroundings.
    fire,
    river,
    lake,
    surf,
    wind,
    gale,
    rain,
    birds,
    insects,
    cave,
    underwater,
    thunder,
    // Moods of the music.
    menu,
    calm,
    night,
    danger,
    // The interface.
    click,
    speech
};

constexpr auto names_of(Cue /*unused*/) {
    return words("step_grass", "step_leaves", "step_rock", "step_sand", "step_snow", "step_ice",
                 "step_water", "step_deck", "stroke", "step_beast", "wingbeat", "swing", "hurl",
                 "shot", "hit", "thud", "fall", "splash", "hurt", "died", "gained", "blocked_blow",
                 "entangled", "broke_free", "missile_broke", "trapped", "swamped", "wrecked",
                 "cave_found", "cave_claimed", "tamed", "botched", "wore_out", "learned",
                 "batch_ready", "fractured", "tasks_ended", "born", "came_of_age", "paired",
                 "quarrelled", "won", "strangers_came", "traded", "interrupted", "fire", "river",
                 "lake", "surf", "wind", "gale", "rain", "birds", "insects", "cave", "underwater",
                 "thunder", "menu", "calm", "night", "danger", "click", "speech");
}

/// One layer of a recipe: a note of tone and noise, struck once or many times. A list that
/// describes the note is spread evenly over its length.
struct Voice {
    double start_s = 0;
    double length_s = 0.3;
    double gain = 1;
    std::vector<double> level{1};
    double attack_s = 0.005;
    double release_s = 0.03;
    double decay_s = 0;

    std::vector<double> pitch_hz;
    double bright = 0.5;
    std::vector<double> partials;
    std::vector<double> formants_hz;
    std::vector<double> mouth{1};
    double rough = 0;
    double vibrato_st = 0;
    double vibrato_hz = 5;

    double noise = 0;
    std::vector<double> band_hz;
    double band_octaves = 1;

    double pulse = 0;
    double pulse_hz = 20;
    double flutter = 0;
    double flutter_hz = 20;

    int repeats = 1;
    double every_s = 0.5;
    std::vector<double> notes_st;
    std::vector<double> beats;
    std::vector<double> accents{1};
    double scatter = 0;
    double vary_st = 0;
};

struct Sound {
    static constexpr std::string_view kind = "sound";
    std::string id;
    std::string caption;
    /// None for a recipe.
    Asset file;
    std::map<std::string, Voice> voices;
    double pitch = 1;
    double tempo = 1;
    double echo_s = 0;
    double length_s = 0;
    bool loops = false;

    Channel channel = Channel::effects;
    double gain = 0.7;
    double range_m = 60;
    double vary_st = 1;
    double gap_s = 1;

    ForEach<Cue, bool> cues;
    ForEach<Posture, bool> postures;
    std::vector<ActionId> actions;
    std::vector<BiomeId> biomes;
};

/// One striking of a voice, before the sound's pitch and tempo and before any chance.
struct Note {
    double start_s = 0;
    double length_s = 0;
    double shift_st = 0;
    double gain = 1;
};

std::vector<Note> notes_of(const Voice& voice);
/// Of a recipe, with its echo; of a loop, once round.
double seconds_of(const Sound& sound);

void describe(Form& form, Voice& voice);
void describe(Form& form, Sound& sound);

} // namespace ochre
