/// The state hashed table by table, to find where two worlds part.
#pragma once

#include "core/log.hpp"

#include <cstdint>
#include <string>
#include <vector>

namespace ochre {

struct Content;
struct State;

/// In the order of `State::each_table`.
using TableHashes = std::vector<std::uint32_t>;

TableHashes table_hashes(const Content& content, const State& state);

/// The names of the tables that differ, as a list to be read; empty if none does.
std::string differing_tables(const TableHashes& one, const TableHashes& other);

} // namespace ochre
