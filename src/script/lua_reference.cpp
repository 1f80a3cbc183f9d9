#include "script/lua_reference.hpp"

#include "script/sandbox.hpp"
#include "script/tables.hpp"

#include <fmt/ranges.h>
#include <set>

namespace ochre {
namespace {

std::set<std::string> bound_names() {
    const Content nothing;
    const script::Sandbox sandbox({.content = nothing, .budget = {1'000'000, 8 * megabyte}});
    std::set<std::string> all;
    sandbox.run("the API", [&](lua_State* lua) {
        constexpr lua_CFunction idle = [](lua_State*) { return 0; };
        constexpr std::array<luaL_Reg, 3> host{{{"key", idle}, {"advise", idle}, {"times", idle}}};
        script::run_prelude(lua, script::prelude::rules);
        script::run_prelude(lua, script::prelude::scenes, host);
        for (const std::string table : {"game", "mod", "scene"}) {
            lua_getglobal(lua, table.c_str());
            for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1)) {
                all.insert(table + "." + lua_tostring(lua, -2));
            }
        }
    });
    for (const std::string& name : script::entity_names()) {
        all.insert("Entity." + name);
    }
    return all;
}

/// Turns annotations into Markdown, a line at a time.
class Writer {
public:
    void take(std::string_view line) {
        const auto after = [&](std::string_view start) {
            return line.starts_with(start) ? line.substr(start.size()) : "";
        };
        if (const std::string_view signature = after("function "); !signature.empty()) {
            std::string name(signature.substr(0, signature.find('(')));
            std::ranges::replace(name, ':', '.');
            named_.insert(name);
            flush(signature.substr(0, signature.rfind(')') + 1));
        } else if (const std::string_view type = after("---@class "); !type.empty()) {
            class_ = type.substr(0, type.find(':'));
        } else if (line.starts_with("---@")) {
            take_tag(line.substr(4));
        } else if (line.starts_with("---")) {
            notes_ += fmt::format("{}\n", line.substr(3));
        } else if (!line.starts_with("--")) {
            flush(class_);
        }
    }

    const std::string& page() const { return page_; }
    const std::set<std::string>& named() const { return named_; }

private:
    void take_tag(std::string_view line) {
        const std::size_t space = line.find(' ');
        const std::string_view tag = line.substr(0, space);
        const std::string_view rest = space != line.npos ? line.substr(space + 1) : "";
        const std::string_view first = rest.substr(0, rest.find(' '));
        if (tag == "field" && (class_ == "Entity" || class_ == "mod" || class_ == "scene")) {
            named_.insert(fmt::format("{}.{}", class_, first.substr(0, first.find('?'))));
        }
        class_ = tag == "alias" ? std::string(first) : class_;
        if (!rest.empty()) {
            notes_ +=
                fmt::format("{}- {}`{}`{}\n", notes_.empty() || listing_ ? "" : "\n",
                            tag == "return" ? "Returns " : "", first, rest.substr(first.size()));
            listing_ = true;
        }
    }

    void flush(std::string_view heading) {
        if (!heading.empty()) {
            page_ += fmt::format("\n### `{}`\n{}{}", heading, notes_.empty() ? "" : "\n", notes_);
        }
        notes_.clear();
        class_.clear();
        listing_ = false;
    }

    std::string page_ =
        "# Lua API\n\nWritten by `ochre mod reference` from the bindings and their annotations. "
        "[Scripting](../scripting.md)\nexplains how the parts are used.\n";
    std::string notes_;
    std::string class_;
    bool listing_ = false;
    std::set<std::string> named_;
};

} // namespace

std::string lua_reference_page(std::string_view annotations) {
    Writer writer;
    while (!annotations.empty()) {
        const std::size_t end = std::min(annotations.find('\n'), annotations.size() - 1);
        writer.take(trimmed(annotations.substr(0, end + 1)));
        annotations.remove_prefix(end + 1);
    }
    std::vector<std::string> odd;
    std::ranges::set_symmetric_difference(bound_names(), writer.named(), std::back_inserter(odd));
    if (!odd.empty()) {
        throw Error(fmt::format("the Lua bindings and their annotations differ in: {}",
                                fmt::join(odd, ", ")));
    }
    return writer.page();
}

} // namespace ochre
