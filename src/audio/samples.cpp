#include "audio/samples.hpp"

#include "audio/synthesis.hpp"

namespace ochre {

Samples samples_of(const Sound& sound) {
    return sound.file ? decode_sound(sound.file.path, false) : synthesise(sound, 0);
}

} // namespace ochre
