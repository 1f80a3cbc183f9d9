#include "content/load.hpp"
#include "core/error.hpp"
#include "listening.hpp"
#include "sim/state/events.hpp"
#include "support/folder.hpp"
#include <sndfile.hh>

namespace ochre::test {
namespace {

/// The strength of one frequency.
double strength_at(std::span<const float> values, double hz, int rate_hz) {
    const double twice_cosine = 2 * std::cos(full_turn * hz / rate_hz);
    double last = 0;
    double before = 0;
    for (const float value : values) {
        before = std::exchange(last, value + twice_cosine * last - before);
    }
    return std::sqrt(std::max(last * last + before * before - twice_cosine * last * before, 0.0)) /
           static_cast<double>(values.size());
}

/// A coarse spectrogram of the first three seconds, as a unit vector.
std::vector<double> voiceprint(const Sound& sound) {
    constexpr std::size_t window = 256;
    Samples samples = samples_of(sound);
    samples.values.resize(std::size_t{3} * samples.rate_hz);
    std::vector<double> print;
    for (std::size_t at = 0; at < samples.values.size(); at += samples.rate_hz / 20) {
        for (int band = 1; band <= 32; ++band) {
            print.push_back(strength_at(std::span(samples.values).subspan(at, window), 125.0 * band,
                                        samples.rate_hz));
        }
    }
    const double size =
        std::sqrt(std::inner_product(print.begin(), print.end(), print.begin(), 0.0));
    for (double& value : print) {
        value /= size;
    }
    return print;
}

Sound written(const std::string& toml) {
    const Content content = modded("[sound.mine]\n" + toml);
    return content[content.get<Sound>("mine")];
}

} // namespace

TEST_CASE("Every species has a captioned call, and no two calls are alike") {
    std::map<std::string, std::vector<double>> prints;
    for (const Species& species : base().all<Species>()) {
        INFO(species.id);
        REQUIRE(species.call);
        CHECK_FALSE(base()[species.call].caption.empty());
        const std::vector<double> print = voiceprint(base()[species.call]);
        for (const auto& [other, its] : prints) {
            INFO(other);
            CHECK(std::inner_product(print.begin(), print.end(), its.begin(), 0.0) < 0.85);
        }
        prints[species.id] = print;
    }
}

TEST_CASE("The base game answers every cue, and has a sound for all work but rest") {
    Speakers speakers(Output::none);
    const Repertoire repertoire(base(), speakers);
    for (const Cue cue : all_of<Cue>()) {
        INFO(name_of(cue));
        CHECK(std::ranges::any_of(base().all<Sound>(),
                                  [&](const Sound& sound) { return sound.cues[cue]; }));
        CHECK((cue < Cue::hurt || cue > Cue::interrupted || named<EventKind>(name_of(cue))));
    }
    for (const Action& action : base().all<Action>()) {
        INFO(action.id);
        CHECK(static_cast<bool>(repertoire.of_work(base().id_of(action))) ==
              (action.posture != Posture::rest));
    }
    CHECK(base()[repertoire.of_work(base().get<Action>("whirl_bullroarer"))].id == "bullroarer");
}

TEST_CASE("A recipe plays its notes at their pitches and times, with harmonics") {
    const Samples samples = samples_of(written(R"(pitch = 2
        voice.tune = { pitch_hz = 200, bright = 0.5, notes_st = [0, 7], length_s = 0.5 })"));
    REQUIRE(samples.seconds() == Approx(1));
    const auto in_half = [&](std::size_t half, double hz) {
        return strength_at(std::span(samples.values).subspan(half * 16'000, 16'000), hz,
                           samples.rate_hz);
    };
    CHECK(in_half(0, 400) > 50 * in_half(0, 599.3));
    CHECK(in_half(1, 599.3) > 50 * in_half(1, 400));
    CHECK(in_half(0, 800) == Approx(in_half(0, 400) / 2).epsilon(0.05));
}

TEST_CASE("A loop comes round without a click") {
    for (const Sound& sound : base().all<Sound>()) {
        if (sound.loops) {
            INFO(sound.id);
            const Values values = samples_of(sound).values;
            CHECK(std::abs(values.front() - values.back()) < 4 * brightness(values) * rms(values));
        }
    }
}

TEST_CASE("A recipe that is empty, or would take too long to make, is refused") {
    CHECK_THROWS_WITH(written("gain = 1"), has("give it a voice or a file"));
    CHECK_THROWS_WITH(written("voice.a.gain = 1"), has("pitch_hz or band_hz"));
    CHECK_THROWS_WITH(written("voice.a = { band_hz = 90, repeats = 4000, beats = [1, 1] }"),
                      has("8000 notes"));
    CHECK_THROWS_WITH(written("voice.a = { band_hz = 90, repeats = 10, length_s = 100 }"),
                      has("add up to 1000 s"));
    CHECK_THROWS_WITH(written("voice.a = { band_hz = 90, repeats = 5, every_s = 60 }"),
                      has("it lasts 240 s"));
}

TEST_CASE("A mod may bring WAV, Ogg, Opus, MP3 and FLAC") {
    const auto [name, format] =
        GENERATE(table<std::string, int>({{"tone.wav", SF_FORMAT_WAV | SF_FORMAT_PCM_16},
                                          {"wide.wav", SF_FORMAT_WAVEX | SF_FORMAT_PCM_24},
                                          {"float.wav", SF_FORMAT_WAV | SF_FORMAT_FLOAT},
                                          {"tone.opus", SF_FORMAT_OGG | SF_FORMAT_OPUS},
                                          {"tone.mp3", SF_FORMAT_MPEG | SF_FORMAT_MPEG_LAYER_III},
                                          {"tone.ogg", SF_FORMAT_OGG | SF_FORMAT_VORBIS},
                                          {"tone.flac", SF_FORMAT_FLAC | SF_FORMAT_PCM_16}}));
    const Folder folder;
    const Path mod = folder.write_mod("extra", "[sound.mine]\nfile = '" + name + "'");
    {
        std::vector<float> both(48'000);
        for (std::size_t i = 0; i < both.size(); i += 2) {
            both[i] = static_cast<float>(
                0.5 * std::sin(full_turn * 1000 * static_cast<double>(i) / 48'000));
        }
        SndfileHandle file(mod / name, SFM_WRITE, format, 2, 24'000);
        REQUIRE(file.write(both.data(), std::ssize(both)) == std::ssize(both));
    }
    const Content content = load_content({source_folder() / "mods/base", mod});
    Sound sound = content[content.get<Sound>("mine")];
    const Samples samples = samples_of(sound);
    CHECK(samples.seconds() == Approx(1).margin(0.05));
    CHECK(strength_at(samples.values, 1000, samples.rate_hz) == Approx(0.125).epsilon(0.1));

    // As music it keeps both channels, of which only the left has the tone.
    sound.channel = Channel::music;
    Speakers speakers(Output::loopback, at_full_volume(1));
    speakers.audition(sound);
    speakers.update(frame_s);
    const Values heard = speakers.render(0.5);
    CHECK(rms(ear(heard, 0)) > 0.1);
    CHECK(rms(ear(heard, 1)) < 0.3 * rms(ear(heard, 0)));
}

TEST_CASE("A file that is no sound is named once, and the game plays on") {
    const Folder folder;
    const std::string bytes = GENERATE(as<std::string>(), "", "no sound", "RIFF1234WAVEfmt 1234");
    const Sound sound{.file = {"broken.wav", folder.write("broken.wav", bytes)}};
    CHECK_THROWS_WITH(samples_of(sound), has("broken.wav: "));
    Speakers speakers(Output::loopback);
    const auto recording = std::make_shared<Recording>(sound);
    for (int time = 0; time < 2; ++time) {
        speakers.start({recording});
        speakers.update(frame_s);
    }
    CHECK(speakers.playing().empty());
    CHECK(speakers.take_problems().size() == 1);
}

} // namespace ochre::test
