#include "listening.hpp"
#include "support/process.hpp"

namespace ochre::test {
namespace {

/// A tenth of a second of hiss.
Sound burst() {
    Sound sound{.id = "burst", .gain = 1, .range_m = 400, .vary_st = 0};
    sound.voices["hiss"] = {.length_s = 0.1, .band_hz = {2000}, .band_octaves = 5};
    return sound;
}

Sound steady() {
    Sound sound = burst();
    sound.loops = true;
    return sound;
}

Values run(Speakers& speakers, double seconds) {
    Values all;
    for (int frame = 0; frame < std::lround(seconds / frame_s); ++frame) {
        speakers.update(frame_s);
        const Values values = speakers.render(frame_s);
        all.insert(all.end(), values.begin(), values.end());
    }
    return all;
}

Values burst_from(Vec3 place, const Ear& listener = {},
                  const SoundOptions& options = at_full_volume()) {
    Speakers speakers(Output::loopback, options);
    REQUIRE(speakers.is_connected());
    speakers.listen(listener);
    speakers.start({std::make_shared<Recording>(burst()), {place, listener.enclosed}});
    return run(speakers, 2);
}

double onset_s(const Values& both) {
    const auto first =
        std::ranges::find_if(both, [](float value) { return std::abs(value) > 1e-3; });
    return static_cast<double>(first - both.begin()) / 2 / loopback_rate_hz;
}

double rightness(const Values& both) {
    return rms(ear(both, 1)) / rms(ear(both, 0));
}

} // namespace

TEST_CASE("A sound is heard on the side that it comes from, whichever way one faces") {
    const Vec3 south{0, 0, 5};
    CHECK(rightness(burst_from(south)) > 3);
    CHECK(rightness(burst_from(south, {.yaw = pi})) < 1.0 / 3);
    CHECK(rightness(burst_from(south, {.yaw = pi / 2})) == Approx(1).margin(0.05));
    const Vec3 far_out{4e6, 0, -4e6};
    CHECK(rightness(burst_from(far_out + Vec3{0, 0, 0.1}, {.place = far_out})) > 3);
}

TEST_CASE("A sound from further off is fainter, duller and later, and beyond its range is lost") {
    const Values near = burst_from({3, 0, 0});
    const Values far = burst_from({200, 0, 0});
    CHECK(rms(far) > 0);
    CHECK(rms(far) < rms(near) / 8);
    CHECK(brightness(ear(far, 0)) < 0.9 * brightness(ear(near, 0)));
    CHECK(onset_s(far) - onset_s(near) == Approx(197.0 / 343).margin(frame_s));
    CHECK(rms(burst_from({401, 0, 0})) == 0);
}

TEST_CASE("Under water a sound is muffled") {
    const Values dry = burst_from({3, 0, 0});
    const Values wet = burst_from({3, 0, 0}, {.under_water = true});
    CHECK(rms(wet) > 0.02 * rms(dry));
    CHECK(rms(wet) < 0.5 * rms(dry));
    CHECK(brightness(ear(wet, 0)) < 0.4 * brightness(ear(dry, 0)));
}

TEST_CASE("In a cave a sound has a tail, and in the open it has none") {
    const auto tail = [](const Values& both) {
        return rms(std::span(both).subspan(loopback_rate_hz, loopback_rate_hz)) / rms(both);
    };
    CHECK(tail(burst_from({3, 0, 0})) < 1e-4);
    CHECK(tail(burst_from({3, 0, 0}, {.enclosed = 1})) > 0.05);
}

TEST_CASE("With HRTF what is behind sounds unlike what is ahead, and it can be switched in play") {
    SoundOptions options = at_full_volume();
    const auto behind_to_ahead = [&] {
        return brightness(ear(burst_from({-3, 0, 0}, {}, options), 0)) /
               brightness(ear(burst_from({3, 0, 0}, {}, options), 0));
    };
    CHECK(behind_to_ahead() == Approx(1).margin(0.001));

    Speakers speakers(Output::loopback, options);
    speakers.audition(steady());
    run(speakers, 0.2);
    options.hrtf = true;
    speakers.set(options);
    CHECK(speakers.has_hrtf());
    // About 0.95, by the version of OpenAL Soft and its HRTF.
    CHECK(behind_to_ahead() < 0.98);
    CHECK(rms(run(speakers, 0.2)) > 0.01);
}

TEST_CASE("Each volume turns its own channel down, at once") {
    Speakers speakers(Output::loopback, at_full_volume());
    speakers.audition(steady());
    const auto level_with = [&](const SoundOptions& options) {
        speakers.set(options);
        run(speakers, 0.2);
        return rms(run(speakers, 0.4));
    };
    const double full = level_with(at_full_volume());
    CHECK(level_with({.master = 1, .volumes = {{1, 0, 0}}}) == Approx(full).epsilon(0.05));
    CHECK(level_with({.master = 0.5, .volumes = {{1, 1, 1}}}) == Approx(full / 4).epsilon(0.05));
    CHECK(level_with({.master = 1, .volumes = {{0, 1, 1}}}) < 1e-5);
    speakers.stop_audition();
    run(speakers, 0.2);
    CHECK(speakers.playing().empty());
}

TEST_CASE("A hundred loud sounds at once neither clip nor all play") {
    Speakers speakers(Output::loopback, at_full_volume());
    speakers.listen({.enclosed = 1});
    const auto roar = std::make_shared<Recording>(burst());
    for (int i = 0; i < 100; ++i) {
        speakers.start({roar, {Vec3{0, 0, 1}, 1}});
    }
    speakers.update(frame_s);
    CHECK(speakers.playing().size() == Speakers::most_airings);
    const Values values = run(speakers, 1);
    CHECK(peak(values) > 0.3);
    CHECK(peak(values) <= Approx(1));
    CHECK(std::ranges::count_if(values, [](float value) { return std::abs(value) > 0.999; }) < 10);
}

TEST_CASE("No base sound is silent, and none clips") {
    Speakers speakers(Output::loopback, at_full_volume(1));
    for (const Sound& sound : base().all<Sound>()) {
        INFO(sound.id);
        speakers.audition(sound);
        const Values values = run(speakers, std::min(seconds_of(sound), 4.0) + 0.1);
        CHECK(peak(values) > 0.01);
        CHECK(peak(values) < 0.99);
        speakers.stop_audition();
        run(speakers, 0.2);
        REQUIRE(speakers.playing().empty());
    }
}

// OpenAL reads its settings once in a process, so each of these runs in one of its own.
TEST_CASE("With no sound device, or one that fails, the game plays on") {
    const Folder folder;
    const auto passes = [&](const std::string& settings, const std::string& test) {
        Process child({"env", "ALSOFT_DRIVERS=wave",
                       "ALSOFT_CONF=" + folder.write("alsoft.conf", settings).string(),
                       std::filesystem::read_symlink("/proc/self/exe"), test});
        const int status = child.wait();
        INFO(child.output());
        CHECK(status == 0);
        CHECK_THAT(child.output(), has("All tests passed"));
    };
    passes("", "A missing device is reported");
    passes("[wave]\nfile = /dev/full\n", "A device that fails is let go");
}

TEST_CASE("A missing device is reported", "[.]") {
    Speakers speakers(Output::sound_card);
    CHECK_FALSE(speakers.is_connected());
    CHECK_THAT(speakers.take_problems().at(0), has("no sound device"));
    speakers.audition(burst());
    run(speakers, 1);
    CHECK(speakers.playing().empty());
}

TEST_CASE("A device that fails is let go", "[.]") {
    Speakers speakers(Output::sound_card);
    REQUIRE(speakers.is_connected());
    speakers.audition(steady());
    REQUIRE(eventually([&] {
        speakers.update(0.02);
        return !speakers.is_connected();
    }));
    CHECK_THAT(speakers.take_problems().at(0), has("has gone"));
    run(speakers, 1);
    CHECK(speakers.playing().size() == 1);
    speakers.update(3);
    CHECK(speakers.is_connected());
}

} // namespace ochre::test
