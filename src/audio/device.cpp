#include "audio/device.hpp"

#include "core/maths.hpp"
#include <AL/al.h>
#include <AL/alc.h>
#include <AL/alext.h>
#include <AL/efx.h>
#include <map>

namespace ochre {
namespace {

ALCdevice* open_device(Output output) {
    if (output == Output::loopback) {
        return alcLoopbackOpenDeviceSOFT(nullptr);
    }
    return output == Output::sound_card ? alcOpenDevice(nullptr) : nullptr;
}

std::vector<ALCint> attributes_for(Output output, bool hrtf) {
    std::vector<ALCint> pairs{ALC_HRTF_SOFT, hrtf ? ALC_TRUE : ALC_FALSE, ALC_OUTPUT_LIMITER_SOFT,
                              ALC_TRUE};
    if (output == Output::loopback) {
        pairs.insert(pairs.end(), {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
                                   ALC_FLOAT_SOFT, ALC_FREQUENCY, loopback_rate_hz});
    }
    pairs.push_back(0);
    return pairs;
}

ALuint make_cave() {
    ALuint effect = 0;
    alGenEffects(1, &effect);
    alEffecti(effect, AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(effect, AL_REVERB_GAIN, 0.5F);
    alEffectf(effect, AL_REVERB_DECAY_TIME, 2.9F);
    alEffectf(effect, AL_REVERB_DECAY_HFRATIO, 0.7F);
    alEffectf(effect, AL_REVERB_REFLECTIONS_GAIN, 0.5F);
    alEffectf(effect, AL_REVERB_REFLECTIONS_DELAY, 0.02F);
    alEffectf(effect, AL_REVERB_LATE_REVERB_GAIN, 0.9F);
    alEffectf(effect, AL_REVERB_LATE_REVERB_DELAY, 0.03F);
    ALuint slot = 0;
    alGenAuxiliaryEffectSlots(1, &slot);
    alAuxiliaryEffectSloti(slot, AL_EFFECTSLOT_EFFECT, static_cast<ALint>(effect));
    alDeleteEffects(1, &effect);
    return slot;
}

/// Each ear hears the loop half a lap from the other, so that wind and rain are all round.
Take widened(const Take& loop) {
    const std::size_t count = loop.values.size();
    Take wide{std::vector<std::int16_t>(2 * count), loop.rate_hz, 2};
    for (std::size_t i = 0; i < count; ++i) {
        wide.values[2 * i] = loop.values[i];
        wide.values[2 * i + 1] = loop.values[(i + count / 2) % count];
    }
    return wide;
}

ALuint buffer_of(const Take& take) {
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    alBufferData(buffer, take.channels == 2 ? AL_FORMAT_STEREO16 : AL_FORMAT_MONO16,
                 take.values.data(),
                 static_cast<ALsizei>(take.values.size() * sizeof(std::int16_t)), take.rate_hz);
    return buffer;
}

} // namespace

struct Device::Handles {
    ALCdevice* device = nullptr;
    ALCcontext* context = nullptr;
    ALuint cave = 0;
    /// A source copies a filter's settings, so one serves all.
    ALuint filter = 0;
    std::map<Source, ALuint> buffers;
};

Device::Device() : al_(std::make_unique<Handles>()) {}

std::unique_ptr<Device> Device::open(Output output, bool hrtf) {
    auto opened = std::make_unique<Device>();
    Handles& al = *opened->al_;
    al.device = open_device(output);
    if (al.device != nullptr) {
        al.context = alcCreateContext(al.device, attributes_for(output, hrtf).data());
    }
    if (al.context == nullptr) {
        return nullptr;
    }
    opened->make_current();
    alDistanceModel(AL_NONE);
    al.cave = make_cave();
    alGenFilters(1, &al.filter);
    alFilteri(al.filter, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    return opened;
}

Device::~Device() {
    if (al_->context != nullptr) {
        make_current();
        while (!al_->buffers.empty()) {
            stop(al_->buffers.begin()->first);
        }
        alDeleteFilters(1, &al_->filter);
        alDeleteAuxiliaryEffectSlots(1, &al_->cave);
        alcMakeContextCurrent(nullptr);
        alcDestroyContext(al_->context);
    }
    if (al_->device != nullptr) {
        alcCloseDevice(al_->device);
    }
}

void Device::make_current() const {
    if (alcGetCurrentContext() != al_->context) {
        alcMakeContextCurrent(al_->context);
    }
}

bool Device::is_connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(al_->device, ALC_CONNECTED, 1, &connected);
    return connected == ALC_TRUE;
}

bool Device::has_hrtf() const {
    ALCint on = ALC_FALSE;
    alcGetIntegerv(al_->device, ALC_HRTF_SOFT, 1, &on);
    return on == ALC_TRUE;
}

void Device::face(double yaw, double pitch) {
    const Vec3 ahead = direction(yaw, pitch);
    const Vec3 up = direction(yaw, pitch + pi / 2);
    const std::array axes{ahead.x, ahead.y, ahead.z, up.x, up.y, up.z};
    std::array<ALfloat, 6> narrow{};
    std::ranges::transform(axes, narrow.begin(),
                           [](double part) { return static_cast<ALfloat>(part); });
    make_current();
    alListenerfv(AL_ORIENTATION, narrow.data());
}

Device::Source Device::start(const Take& take, bool loops, double pitch, double from_s,
                             const Bearing& bearing) {
    make_current();
    Source source = 0;
    alGenSources(1, &source);
    if (source == 0) {
        return 0;
    }
    const bool all_round = loops && !bearing.from && take.channels == 1;
    const ALuint buffer = all_round ? buffer_of(widened(take)) : buffer_of(take);
    al_->buffers[source] = buffer;
    alSourcei(source, AL_BUFFER, static_cast<ALint>(buffer));
    alSourcei(source, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
    alSourcef(source, AL_PITCH, static_cast<ALfloat>(pitch));
    const auto frames = static_cast<std::int64_t>(take.values.size()) / take.channels;
    const std::int64_t first = floor_of(from_s * take.rate_hz);
    alSourcei(source, AL_SAMPLE_OFFSET,
              static_cast<ALint>(loops ? first % frames : std::min(first, frames - 1)));
    steer(source, bearing);
    alSourcePlay(source);
    return source;
}

void Device::steer(Source source, const Bearing& bearing) {
    make_current();
    const Vec3 from = bearing.from.value_or(Vec3{});
    alSource3f(source, AL_POSITION, static_cast<ALfloat>(from.x), static_cast<ALfloat>(from.y),
               static_cast<ALfloat>(from.z));
    alSourcef(source, AL_GAIN, static_cast<ALfloat>(bearing.gain));
    const auto filter = static_cast<ALint>(al_->filter);
    alFilterf(al_->filter, AL_LOWPASS_GAINHF, static_cast<ALfloat>(bearing.treble));
    alFilterf(al_->filter, AL_LOWPASS_GAIN, 1);
    alSourcei(source, AL_DIRECT_FILTER, filter);
    alFilterf(al_->filter, AL_LOWPASS_GAIN, static_cast<ALfloat>(bearing.reverb));
    alSource3i(source, AL_AUXILIARY_SEND_FILTER,
               bearing.reverb > 0 ? static_cast<ALint>(al_->cave) : AL_EFFECTSLOT_NULL, 0, filter);
}

bool Device::is_playing(Source source) const {
    make_current();
    ALint state = AL_STOPPED;
    alGetSourcei(source, AL_SOURCE_STATE, &state);
    return state == AL_PLAYING;
}

void Device::stop(Source source) {
    make_current();
    alDeleteSources(1, &source);
    alDeleteBuffers(1, &al_->buffers.at(source));
    al_->buffers.erase(source);
}

std::vector<float> Device::render(int frames) {
    std::vector<float> values(2 * static_cast<std::size_t>(frames));
    alcRenderSamplesSOFT(al_->device, values.data(), frames);
    return values;
}

} // namespace ochre
