#include "sim/hash.hpp"

#include "sim/archive.hpp"
#include "sim/state.hpp"

#include <fmt/format.h>
#include <xxhash.h>

namespace ochre {
namespace {

struct Collector {
    static constexpr bool loading = false;
    std::string collected;

    void number(const auto& value) { bytes(reinterpret_cast<const char*>(&value), sizeof value); }
    void bytes(const char* data, std::size_t size) { collected.append(data, size); }
};

} // namespace

std::string hash_of(const Content& content, const State& state) {
    Collector collector;
    write_through(collector, content, state);
    return fmt::format("{:016x}",
                       XXH3_64bits(collector.collected.data(), collector.collected.size()));
}

} // namespace ochre
