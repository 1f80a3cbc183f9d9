#include "audio/speakers.hpp"

#include "audio/note.hpp"
#include "core/maths.hpp"

namespace ochre {
namespace {

constexpr double between_tries_s = 3;
constexpr int most_tries = 20;
constexpr double glide_s = 0.4;

} // namespace

Speakers::Speakers(Output output, const SoundOptions& options)
    : output_(output), options_(options) {
    connect();
    if (!device_ && output != Output::none) {
        problems_.emplace_back("there is no sound device; playing without sound");
    }
}

void Speakers::connect() {
    for (auto& [ticket, track] : tracks_) {
        track.source = 0;
    }
    device_.reset();
    device_ = Device::open(output_, options_.hrtf);
}

void Speakers::set(const SoundOptions& options) {
    // With no device, any change is taken as a wish to try again.
    const bool reopens = device_ ? options.hrtf != options_.hrtf : options != options_;
    options_ = options;
    if (reopens) {
        connect();
    }
}

void Speakers::watch_device(double seconds) {
    if (device_ && !device_->is_connected()) {
        problems_.emplace_back("the sound device has gone; playing without sound");
        device_.reset();
        tries_left_ = most_tries;
        next_try_s_ = between_tries_s;
    } else if (!device_ && tries_left_ > 0) {
        next_try_s_ -= seconds;
        if (next_try_s_ <= 0) {
            --tries_left_;
            next_try_s_ = between_tries_s;
            connect();
        }
    }
}

Bearing Speakers::bearing_of(const Track& track) const {
    const Sound& sound = track.airing.recording->sound();
    Bearing bearing = ochre::bearing_of(ear_, track.airing.origin, sound.range_m);
    // Sliders are squared, so that equal steps sound equal.
    const double volume = std::clamp(options_.master, 0.0, 1.0) *
                          std::clamp(options_.volumes[sound.channel], 0.0, 1.0);
    bearing.gain *=
        sound.gain * track.gain * std::sin(pi / 2 * track.fade) * volume * volume * headroom_;
    return bearing;
}

Ticket Speakers::start(Airing airing) {
    const Sound& sound = airing.recording->sound();
    const bool travels = airing.origin.place && !sound.loops;
    Track track{.age_s =
                    travels ? -distance(*airing.origin.place, ear_.place) / sound_speed_m_s : 0,
                .gain = airing.gain};
    airing.pitch *= interval(dice_.between(-1, 1) * sound.vary_st);
    track.airing = std::move(airing);
    if (tracks_.size() >= most_airings) {
        const auto worth = [&](const Track& one) {
            const Sound& its = one.airing.recording->sound();
            return bearing_of(one).gain + (its.loops || its.channel == Channel::music ? 1 : 0);
        };
        const auto least = std::ranges::min_element(
            tracks_, {}, [&](const auto& entry) { return worth(entry.second); });
        if (worth(least->second) >= worth(track)) {
            return Ticket::none;
        }
        drop(least->first);
    }
    if (track.airing.fade_in_s > 0) {
        track.fade = 0;
        track.fade_per_s = 1 / track.airing.fade_in_s;
    }
    const Ticket ticket{++started_};
    tracks_.emplace(ticket, std::move(track));
    return ticket;
}

void Speakers::steer(Ticket ticket, const Origin& origin, double gain) {
    if (const auto found = tracks_.find(ticket); found != tracks_.end()) {
        found->second.airing.origin = origin;
        found->second.airing.gain = gain;
    }
}

void Speakers::stop(Ticket ticket, double fade_s) {
    if (const auto found = tracks_.find(ticket); found != tracks_.end()) {
        found->second.fade_per_s = -1 / std::max(fade_s, 0.01);
    }
}

void Speakers::drop(Ticket ticket) {
    if (const Device::Source source = tracks_.at(ticket).source; device_ && source != 0) {
        device_->stop(source);
    }
    tracks_.erase(ticket);
}

void Speakers::audition(const Sound& sound) {
    stop_audition();
    audition_ =
        start({.recording = std::make_shared<Recording>(sound), .origin = {.in_world = false}});
}

bool Speakers::begin(Track& track) {
    Recording& recording = *track.airing.recording;
    const std::vector<Take>* takes = recording.takes(output_ == Output::loopback);
    if (takes == nullptr) {
        return true;
    }
    if (takes->empty()) {
        if (std::string problem = recording.take_problem(); !problem.empty()) {
            problems_.push_back(std::move(problem));
        }
        return false;
    }
    // Loops start anywhere, so that two fires are not in step. What has begun, on a device that
    // has since been replaced, goes on from where it was.
    const Sound& sound = recording.sound();
    const bool anywhere = sound.loops && sound.channel != Channel::music;
    const double from_s = anywhere ? dice_.between(0, 60) : track.age_s * track.airing.pitch;
    track.source = device_->start((*takes)[dice_.bits() % takes->size()], sound.loops,
                                  track.airing.pitch, from_s, bearing_of(track));
    return track.source != 0;
}

bool Speakers::advance(Track& track, double seconds) {
    const Sound& sound = track.airing.recording->sound();
    const bool arriving = track.age_s <= 0 && track.source == 0;
    const bool fading_out = track.fade_per_s < 0;
    // A recording that is still being made has not begun to fade in.
    if (!device_ || !arriving || fading_out) {
        track.fade = std::clamp(track.fade + track.fade_per_s * seconds, 0.0, 1.0);
    }
    track.gain = mix(track.airing.gain, track.gain, std::exp(-seconds / glide_s));
    // A source is given one update at no gain, so that it ends without a click.
    if (fading_out && track.fade == 0 &&
        (track.source == 0 || std::exchange(track.silenced, true))) {
        return false;
    }
    track.age_s =
        arriving && device_ ? std::min(track.age_s + seconds, 0.0) : track.age_s + seconds;
    if (!device_) {
        return sound.loops || track.age_s * track.airing.pitch < seconds_of(sound);
    }
    if (track.source == 0) {
        return track.age_s < 0 || begin(track);
    }
    device_->steer(track.source, bearing_of(track));
    return device_->is_playing(track.source);
}

void Speakers::update(double seconds) {
    watch_device(seconds);
    if (device_) {
        device_->face(ear_.yaw, ear_.pitch);
    }
    // Unrelated sounds add in power. OpenAL's limiter takes the peaks that remain.
    const double before = std::exchange(headroom_, 1);
    double power = 0;
    for (const auto& [ticket, track] : tracks_) {
        power += track.age_s + seconds >= 0 ? std::pow(bearing_of(track).gain, 2) : 0;
    }
    headroom_ = std::min(1 / std::sqrt(std::max(power, 1.0)), before + seconds);

    for (auto next = tracks_.begin(); next != tracks_.end();) {
        auto& [ticket, track] = *next++;
        if (!advance(track, seconds)) {
            drop(ticket);
        }
    }
}

std::vector<Playing> Speakers::playing() const {
    std::vector<Playing> rows;
    for (const auto& [ticket, track] : tracks_) {
        if (track.age_s >= 0) {
            const Sound& sound = track.airing.recording->sound();
            rows.push_back({sound.id, sound.channel, bearing_of(track).gain,
                            track.airing.origin.place, track.age_s});
        }
    }
    return rows;
}

std::vector<float> Speakers::render(double seconds) {
    if (!device_ || output_ != Output::loopback) {
        return {};
    }
    return device_->render(static_cast<int>(std::lround(seconds * loopback_rate_hz)));
}

} // namespace ochre
