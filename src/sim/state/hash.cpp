#include "sim/state/hash.hpp"

#include "sim/state/archive.hpp"
#include "sim/state/state.hpp"
#include "sim/state/table_hashes.hpp"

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

TableHashes table_hashes(const Content& content, const State& state) {
    TableHashes hashes;
    Collector collector;
    const_cast<State&>(state).each_table([&](std::string_view /*name*/, const auto& table) {
        std::string& bytes = collector.collected;
        bytes.clear();
        write_through(collector, content, table);
        hashes.push_back(static_cast<std::uint32_t>(XXH3_64bits(bytes.data(), bytes.size())));
    });
    return hashes;
}

std::string differing_tables(const TableHashes& one, const TableHashes& other) {
    if (one == other) {
        return {};
    }
    std::string list;
    std::size_t index = 0;
    State().each_table([&](std::string_view name, const auto& /*table*/) {
        if (index < std::min(one.size(), other.size()) && one[index] != other[index]) {
            list += fmt::format("{}{}", list.empty() ? "" : ", ", name);
        }
        ++index;
    });
    return one.size() == other.size() ? list : "all (there are more or fewer of them)";
}

} // namespace ochre
