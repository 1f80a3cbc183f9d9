/// OpenAL, and nothing of the game. The listener stays at the origin, and every source lies a metre
/// off: distance is the caller's business.
#pragma once

#include "audio/recording.hpp"
#include "core/geometry.hpp"
#include <memory>

namespace ochre {

/// `loopback` mixes into memory, and only when asked to.
enum class Output : std::uint8_t { sound_card, loopback, none };

inline constexpr int loopback_rate_hz = 44'100;

/// How one source reaches the ear.
struct Bearing {
    /// A unit vector on the world's axes; none for what is all round.
    std::optional<Vec3> from;
    double gain = 1;
    /// What is left of the high frequencies.
    double treble = 1;
    /// The share that goes to the cave's reverberation.
    double reverb = 0;
};

class Device {
public:
    using Source = unsigned;

    /// Null if there is no such output.
    static std::unique_ptr<Device> open(Output output, bool hrtf);
    Device();
    ~Device();
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    bool is_connected() const;
    bool has_hrtf() const;
    void face(double yaw, double pitch);

    /// Copies the take, and starts `from_s` into it. 0 if it can't.
    Source start(const Take& take, bool loops, double pitch, double from_s, const Bearing& bearing);
    void steer(Source source, const Bearing& bearing);
    bool is_playing(Source source) const;
    /// Every source must be stopped, even one that has ended, or else goes with the device.
    void stop(Source source);

    /// For `loopback`: the next so many frames, left and right in turn.
    std::vector<float> render(int frames);

private:
    struct Handles;

    /// OpenAL has one current context for the whole process.
    void make_current() const;

    std::unique_ptr<Handles> al_;
};

} // namespace ochre
