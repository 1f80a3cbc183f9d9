#include "script/saved_table.hpp"

#include "script/sealed.hpp"

#include <cstring>
#include <fmt/ranges.h>

namespace ochre::script {
namespace {

constexpr int deepest = 16;

/// The byte before each value. A table's keys and values follow it in turn, up to an `end`.
enum class Mark : std::uint8_t { end, no, yes, whole, real, text, entity, table };

template <class Value>
std::string bytes_of(Mark mark, Value value) {
    std::string bytes(1 + sizeof value, static_cast<char>(mark));
    std::memcpy(&bytes[1], &value, sizeof value);
    return bytes;
}

std::string bytes_of(Mark mark) {
    return {static_cast<char>(mark)};
}

std::string encode_pairs(lua_State* lua, int depth, std::size_t& total);

std::string encode_value(lua_State* lua, int depth, std::size_t& total) {
    switch (lua_type(lua, -1)) {
    case LUA_TBOOLEAN:
        return bytes_of(lua_toboolean(lua, -1) != 0 ? Mark::yes : Mark::no);
    case LUA_TNUMBER:
        if (std::isnan(lua_tonumber(lua, -1))) {
            throw Error("mod.saved holds a number that is not a number; was 0 divided by 0?");
        }
        return lua_isinteger(lua, -1) != 0 ? bytes_of(Mark::whole, lua_tointeger(lua, -1))
                                           : bytes_of(Mark::real, lua_tonumber(lua, -1));
    case LUA_TSTRING: {
        std::size_t size = 0;
        const char* text = lua_tolstring(lua, -1, &size);
        return bytes_of(Mark::text, static_cast<std::uint32_t>(size)).append(text, size);
    }
    case LUA_TTABLE:
        return bytes_of(Mark::table) + encode_pairs(lua, depth + 1, total);
    default:
        if (!is_entity(lua, -1)) {
            throw Error(fmt::format("mod.saved holds a {}; it keeps numbers, text, booleans, "
                                    "entities and tables of those",
                                    luaL_typename(lua, -1)));
        }
        return bytes_of(Mark::entity, check_entity(lua, -1));
    }
}

std::string encode_pairs(lua_State* lua, int depth, std::size_t& total) {
    luaL_checkstack(lua, 8, nullptr);
    if (depth > deepest) {
        throw Error(fmt::format("mod.saved is over {} tables deep, or holds itself", deepest));
    }
    unseal(lua, -1);
    if (lua_getmetatable(lua, -1) != 0) {
        throw Error("mod.saved holds a global's table, or one with a metatable; store a copy");
    }
    std::vector<std::string> pairs;
    for (lua_pushnil(lua); lua_next(lua, -2) != 0;) {
        const std::size_t before = total;
        const std::string value = encode_value(lua, depth, total);
        lua_pop(lua, 1);
        if (lua_istable(lua, -1)) {
            throw Error("mod.saved has a table for a key; use a number, text or an entity");
        }
        pairs.push_back(encode_value(lua, depth, total) + value);
        total = before + pairs.back().size();
        if (total >= most_saved_bytes) {
            throw Error(
                fmt::format("mod.saved holds over {} kB; keep less", most_saved_bytes / 1024));
        }
    }
    std::ranges::sort(pairs);
    return fmt::format("{}", fmt::join(pairs, "")) + bytes_of(Mark::end);
}

std::string_view take(std::string_view& bytes, std::size_t count) {
    if (count > bytes.size()) {
        throw Error("mod.saved is damaged");
    }
    return std::exchange(bytes, bytes.substr(count)).substr(0, count);
}

template <class Value>
Value take(std::string_view& bytes) {
    Value value{};
    std::memcpy(&value, std::to_address(take(bytes, sizeof value).begin()), sizeof value);
    return value;
}

void decode_pairs(lua_State* lua, std::string_view& bytes, int depth);

/// False at the end of a table.
bool decode_value(lua_State* lua, std::string_view& bytes, int depth) {
    switch (const auto mark = take<Mark>(bytes)) {
    case Mark::no:
    case Mark::yes:
        lua_pushboolean(lua, mark == Mark::yes ? 1 : 0);
        return true;
    case Mark::whole:
        lua_pushinteger(lua, take<lua_Integer>(bytes));
        return true;
    case Mark::real:
        lua_pushnumber(lua, take<lua_Number>(bytes));
        return true;
    case Mark::text: {
        const auto size = take<std::uint32_t>(bytes);
        push_text(lua, take(bytes, size));
        return true;
    }
    case Mark::entity:
        push_handle(lua, take<EntityId>(bytes));
        return true;
    case Mark::table:
        lua_newtable(lua);
        decode_pairs(lua, bytes, depth + 1);
        return true;
    default:
        return false;
    }
}

void decode_pairs(lua_State* lua, std::string_view& bytes, int depth) {
    luaL_checkstack(lua, 8, nullptr);
    while (decode_value(lua, bytes, depth)) {
        if (depth > deepest || !decode_value(lua, bytes, depth)) {
            throw Error("mod.saved is damaged");
        }
        lua_rawset(lua, -3);
    }
}

} // namespace

std::string encode_table(lua_State* lua) {
    std::size_t total = 0;
    return encode_pairs(lua, 0, total);
}

void decode_into_table(lua_State* lua, std::string_view bytes) {
    if (!bytes.empty()) {
        decode_pairs(lua, bytes, 0);
    }
}

} // namespace ochre::script
