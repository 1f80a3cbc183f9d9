#pragma once

#include "audio/acoustics.hpp"
#include "core/random.hpp"
#include <map>

namespace ochre {

struct SoundOptions {
    /// Each from 0 to 1.
    double master = 0.8;
    ForEach<Channel, double> volumes{{1, 1, 0.7}};
    /// For headphones.
    bool hrtf = false;

    friend bool operator==(const SoundOptions&, const SoundOptions&) = default;
};

/// One playing of a recording.
struct Airing {
    std::shared_ptr<Recording> recording;
    Origin origin;
    /// These scale the sound's own.
    double gain = 1;
    double pitch = 1;
    double fade_in_s = 0;
};

/// A row of the table of what is playing.
struct Playing {
    std::string id;
    Channel channel = Channel::effects;
    /// At the ear, with its fade and the volumes.
    double gain = 0;
    std::optional<Vec3> place;
    double seconds = 0;
};

/// Names an airing. One that has ended, or never began, is harmless to use.
enum class Ticket : std::uint64_t { none }; // NOLINT(performance-enum-size): it is a count

/// The sound device and all that plays on it; it lives as long as the window. Without a device all
/// goes on as usual, unheard. One that goes away is looked for again for a minute, and after that
/// whenever the options change.
class Speakers {
public:
    /// Beyond so many airings, the faintest that doesn't loop gives way.
    static constexpr std::size_t most_airings = 40;

    explicit Speakers(Output output, const SoundOptions& options = {});

    void set(const SoundOptions& options);
    bool is_connected() const { return device_ != nullptr; }
    bool has_hrtf() const { return device_ && device_->has_hrtf(); }
    /// Call once a frame, after all else here, with the real time since the last call.
    void update(double seconds);

    void listen(const Ear& ear) { ear_ = ear; }
    const Ear& ear() const { return ear_; }
    /// What has a place, and doesn't loop, is heard when it has had time to arrive.
    Ticket start(Airing airing);
    /// The gain glides there.
    void steer(Ticket ticket, const Origin& origin, double gain);
    void stop(Ticket ticket, double fade_s);
    bool is_on(Ticket ticket) const { return tracks_.contains(ticket); }

    /// For the editor: plays any sound as from close by, in place of the last one.
    void audition(const Sound& sound);
    void stop_audition() { stop(audition_, 0); }

    /// Oldest first, and without what is still on its way.
    std::vector<Playing> playing() const;
    /// For the log: files that couldn't be read, and a device that is missing.
    std::vector<std::string> take_problems() { return std::exchange(problems_, {}); }
    /// For `loopback`: mixes so much more, as left and right in turn. Otherwise empty.
    std::vector<float> render(double seconds);

private:
    struct Track {
        Airing airing;
        /// Negative while it is on its way.
        double age_s = 0;
        /// Follows the airing's.
        double gain = 1;
        double fade = 1;
        double fade_per_s = 0;
        bool silenced = false;
        Device::Source source = 0;
    };

    void connect();
    void watch_device(double seconds);
    Bearing bearing_of(const Track& track) const;
    /// False once it is over.
    bool advance(Track& track, double seconds);
    bool begin(Track& track);
    void drop(Ticket ticket);

    Output output_;
    SoundOptions options_;
    std::unique_ptr<Device> device_;
    int tries_left_ = 0;
    double next_try_s_ = 0;
    Ear ear_;
    std::map<Ticket, Track> tracks_;
    std::uint64_t started_ = 0;
    Ticket audition_ = Ticket::none;
    /// Turns everything down when much plays at once.
    double headroom_ = 1;
    Dice dice_{0, "speakers"};
    std::vector<std::string> problems_;
};

} // namespace ochre
