#include "content/kinds/sound.hpp"

#include "content/formats/sound_file.hpp"
#include "content/kinds/form.hpp"
#include "content/kinds/land.hpp"
#include "core/error.hpp"
#include <cmath>
#include <fmt/format.h>

namespace ochre {
namespace {

// These bound the time and memory that a recipe can take.
constexpr double longest_s = 180;
constexpr double most_notes_s = 900;
constexpr std::size_t most_notes = 4000;

constexpr Limits share{0, 1};
constexpr Limits audible_hz{10, 14'000};
constexpr Limits rate_hz{0.01, 2000};

std::size_t phrase_notes(const Voice& voice) {
    return std::max<std::size_t>({1, voice.notes_st.size(), voice.beats.size()});
}

void describe_envelope(Form& form, Voice& voice) {
    form.number({"start_s", "When it is first struck."}, voice.start_s, {0, longest_s});
    form.number({"length_s", "Of a note of one beat."}, voice.length_s, {0.002, longest_s});
    form.number({"gain", "Its peak, against the other voices."}, voice.gain, {0, 10});
    form.numbers({"level", "Its loudness through a note."}, voice.level, {1, 64}, share);
    form.number({"attack_s", "A note swells for so long."}, voice.attack_s, {0, 30});
    form.number({"release_s", "A note fades for so long at its end."}, voice.release_s, {0, 30});
    form.number({"decay_s", "If set, a note dies away to a thousandth in this time."},
                voice.decay_s, {0, 60});
    form.number({"pulse", "The depth of a steady throb."}, voice.pulse, share);
    form.number({"pulse_hz", "The rate of the throb."}, voice.pulse_hz, rate_hz);
    form.number({"flutter", "The depth of chance swells: gusts if slow, a crunch if fast."},
                voice.flutter, share);
    form.number({"flutter_hz", "The rate of the swells."}, voice.flutter_hz, rate_hz);
}

void describe_timbre(Form& form, Voice& voice) {
    form.numbers({"pitch_hz", "The tone through a note. With none, the voice is all noise."},
                 voice.pitch_hz, {0, 64}, audible_hz);
    form.number({"bright", "Each harmonic against the last: 0 whistles, 0.95 rasps."}, voice.bright,
                {0, 0.98});
    form.numbers({"partials", "Further tones, as multiples of the pitch, for what is struck."},
                 voice.partials, {0, 8}, {0.25, 40});
    form.numbers({"formants_hz", "The resonances of a throat."}, voice.formants_hz, {0, 5},
                 audible_hz);
    form.numbers({"mouth", "Scales the formants through a note."}, voice.mouth, {1, 64}, {0.2, 5});
    form.number({"rough", "Hoarseness: an unsteady pitch, with an undertone."}, voice.rough, share);
    form.number({"vibrato_st", "The pitch wavers by so many semitones."}, voice.vibrato_st,
                {0, 12});
    form.number({"vibrato_hz", "The rate of the wavering."}, voice.vibrato_hz, rate_hz);
    form.number({"noise", "The share of breath in a voice that has a pitch."}, voice.noise, share);
    form.numbers(
        {"band_hz", "The middle of the noise through a note. With none, it follows the pitch."},
        voice.band_hz, {0, 64}, audible_hz);
    form.number({"band_octaves", "The width of the noise."}, voice.band_octaves, {0.02, 8});
    form.require(!voice.pitch_hz.empty() || !voice.band_hz.empty(), "pitch_hz",
                 "this voice has neither tone nor noise; give it pitch_hz or band_hz");
}

void describe_rhythm(Form& form, Voice& voice) {
    form.whole({"repeats", "How many times its phrase is played."}, voice.repeats, {1, most_notes});
    form.number({"every_s", "One beat."}, voice.every_s, {0.002, 60});
    form.numbers({"notes_st", "A phrase, in semitones from the pitch."}, voice.notes_st, {0, 256},
                 {-48, 48});
    form.numbers({"beats", "How long each note of the phrase is."}, voice.beats, {0, 256},
                 {0.05, 64});
    form.numbers({"accents", "The loudness of each note in turn; 0 is a rest."}, voice.accents,
                 {1, 256}, share);
    form.number({"scatter", "How far notes stray in time, in beats, and in loudness."},
                voice.scatter, share);
    form.number({"vary_st", "How far notes stray in pitch, in semitones."}, voice.vary_st, {0, 24});
}

void require_bounds(Form& form, const Sound& sound) {
    std::size_t notes = 0;
    for (const auto& [name, voice] : sound.voices) {
        notes += phrase_notes(voice) * voice.repeats;
    }
    if (notes > most_notes) {
        form.require(false, "voice",
                     fmt::format("it has {} notes; give at most {}", notes, most_notes));
        return;
    }
    double notes_s = 0;
    for (const auto& [name, voice] : sound.voices) {
        for (const Note& note : notes_of(voice)) {
            notes_s += note.length_s / sound.tempo;
        }
    }
    form.require(
        notes_s <= most_notes_s, "voice",
        fmt::format("its notes add up to {:.0f} s; keep them to {} s", notes_s, most_notes_s));
    form.require(
        seconds_of(sound) <= longest_s, "voice",
        fmt::format("it lasts {:.0f} s; keep a recipe to {} s", seconds_of(sound), longest_s));
}

} // namespace

std::vector<Note> notes_of(const Voice& voice) {
    const auto in_turn = [](const std::vector<double>& list, std::size_t index, double usual) {
        return list.empty() ? usual : list[index % list.size()];
    };
    std::vector<Note> notes;
    double start_s = voice.start_s;
    for (std::size_t i = 0; i < std::min(phrase_notes(voice) * voice.repeats, most_notes); ++i) {
        const double beats = in_turn(voice.beats, i, 1);
        // What is struck rings for its own time, whatever the beat.
        notes.push_back({start_s, voice.length_s * (voice.decay_s > 0 ? 1 : beats),
                         in_turn(voice.notes_st, i, 0), in_turn(voice.accents, i, 1)});
        start_s += beats * voice.every_s;
    }
    return notes;
}

double seconds_of(const Sound& sound) {
    if (sound.length_s > 0) {
        return sound.length_s / sound.tempo;
    }
    double end_s = 0;
    for (const auto& [name, voice] : sound.voices) {
        for (const Note& note : notes_of(voice)) {
            end_s = std::max(end_s, note.start_s + note.length_s + voice.scatter * voice.every_s);
        }
    }
    return end_s / sound.tempo + (sound.loops ? 0 : sound.echo_s);
}

void describe(Form& form, Voice& voice) {
    describe_envelope(form, voice);
    describe_timbre(form, voice);
    describe_rhythm(form, voice);
}

void describe(Form& form, Sound& sound) {
    form.prose({"caption", "What a player who can't hear it reads. With none, nothing."},
               sound.caption);
    form.file({"file", "A WAV, Ogg, Opus, MP3 or FLAC file, played in place of any voices."},
              sound.file, {".wav", ".ogg", ".opus", ".mp3", ".flac", ".aiff"},
              [&](const Path& path) {
                  // The rest of its mod is still worth playing.
                  try {
                      decode_sound(path, false, 0.01);
                  } catch (const Error& error) {
                      form.advise("file", error.what());
                  }
              });
    form.records({"voice", "The layers of its recipe, by name."}, sound.voices);
    form.require(sound.file || !sound.voices.empty(), "voice",
                 "there is nothing to hear; give it a voice or a file");
    form.number({"pitch", "Scales every frequency of the recipe."}, sound.pitch, {0.1, 10});
    form.number({"tempo", "Speeds the recipe up."}, sound.tempo, {0.1, 10});
    form.number({"echo_s", "How long the recipe rings on."}, sound.echo_s, {0, 10});
    form.number({"length_s",
                 "Cuts the recipe short or, in a loop, wraps what is later round to its start."},
                sound.length_s, {0, longest_s});
    form.flag({"loops", "Whether it goes on for as long as its cause."}, sound.loops);
    require_bounds(form, sound);

    form.choice({"channel", "The volume that it obeys."}, sound.channel);
    form.number({"gain", "Its loudness from close by."}, sound.gain, share);
    form.number({"range_m", "How far off it is heard."}, sound.range_m, {1, 10'000});
    form.number({"vary_st", "How far each playing strays in pitch, in semitones."}, sound.vary_st,
                {0, 12});
    form.number(
        {"gap_s",
         "From one start to the next, for calls, work and ambience; the silence after music."},
        sound.gap_s, {0.1, 3600});

    form.choices({"cues", "When it is played. Sounds that share a cue take turns."}, sound.cues);
    form.choices({"postures", "It is the sound of work in these postures."}, sound.postures);
    form.references({"actions", "It is the sound of these actions, whatever their posture."},
                    sound.actions);
    form.references({"biomes", "If any, it answers its cues only there."}, sound.biomes);
}

} // namespace ochre
