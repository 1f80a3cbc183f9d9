#include "content/reference.hpp"

#include "content/schema.hpp"
#include "content/toml_text.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ochre {
namespace {

using Json = nlohmann::ordered_json;
using Type = FieldSpec::Type;

void add_rows(std::string& page, const FieldSpec& table, const std::string& prefix) {
    for (const FieldSpec& field : table.children) {
        const std::string key =
            fmt::format("{}{}", prefix, field.key == FieldSpec::any_key ? "NAME" : field.key);
        std::string usual = toml_of(field.usual);
        usual = usual == "{}" || usual == "[]" || usual == "\"\"" ? std::string()
                                                                  : fmt::format("`{}`", usual);
        if (field.type != Type::group || !field.help.empty()) {
            page += fmt::format("| `{}` | {} | {} | {} |\n", key, field.range(),
                                field.required ? "required" : usual, field.help);
        }
        add_rows(page, field, key + ".");
    }
}

void add_section(std::string& page, const FieldSpec& table) {
    page += fmt::format("\n## {}\n\n| Key | Takes | Default | Meaning |\n|---|---|---|---|\n",
                        table.key);
    add_rows(page, table, "");
}

/// Nothing is required, since any table may be a patch.
Json json_of(const FieldSpec& field) {
    const Json text{{"type", "string"}};
    const Json number{{"type", field.type == Type::whole ? "integer" : "number"},
                      {"minimum", field.limits.low},
                      {"maximum", field.limits.high}};
    const auto one_or_many = [](const Json& one) {
        const Json many{{"type", "array"}, {"items", one}};
        const Json edit{{"type", "object"},
                        {"propertyNames", {{"enum", Json::array({"add", "remove"})}}}};
        return Json{{"anyOf", Json::array({one, many, edit})}};
    };
    Json json = text;
    switch (field.type) {
    case Type::flag:
        json = {{"type", "boolean"}};
        break;
    case Type::whole:
    case Type::number:
        json = number;
        break;
    case Type::numbers:
        json = one_or_many(number);
        break;
    case Type::texts:
    case Type::links:
        json = one_or_many(text);
        break;
    case Type::colour:
        json.emplace("pattern", "^#[0-9a-fA-F]{6}$");
        break;
    case Type::option:
        json = {{"enum", field.words}};
        break;
    case Type::options:
        json = one_or_many({{"enum", field.words}});
        break;
    case Type::stacks:
        json = {{"type", "object"},
                {"additionalProperties", {{"type", "integer"}, {"minimum", 0}}}};
        break;
    case Type::group:
        json = {{"type", "object"}, {"additionalProperties", false}};
        for (const FieldSpec& child : field.children) {
            (field.is_open() ? json["additionalProperties"] : json["properties"][child.key]) =
                json_of(child);
        }
        break;
    default:
        break;
    }
    if (!field.help.empty()) {
        json["description"] = field.help;
    }
    return json;
}

std::string document(const FieldSpec& root) {
    Json json{{"$schema", "http://json-schema.org/draft-07/schema#"}};
    json.update(json_of(root));
    return json.dump() + "\n";
}

} // namespace

std::string reference_page() {
    std::string page =
        "# Mod keys\n\nWritten by `ochre mod reference` from the schemas that load the mods. Every "
        "entry also takes\n[`like`, `was`, `remove` and `if_mod`](../modding.md#files).\n\n";
    for (const auto& [kind, schema] : schemas()) {
        page += fmt::format("[{0}](#{0})\n", kind);
    }
    add_section(page, manifest_schema());
    for (const auto& [kind, schema] : schemas()) {
        add_section(page, schema);
    }
    return page;
}

std::string data_json_schema() {
    FieldSpec root;
    for (const auto& [kind, schema] : schemas()) {
        FieldSpec entry = schema;
        entry.key = std::string(FieldSpec::any_key);
        if (!entry.is_open()) {
            entry.children.push_back(
                {.key = "like", .help = "The entry that it starts from.", .type = Type::link});
            entry.children.push_back(
                {.key = "was", .help = "Ids that it had before.", .type = Type::texts});
            entry.children.push_back(
                {.key = "remove", .help = "Takes it out of the game.", .type = Type::flag});
            entry.children.push_back({.key = "if_mod",
                                      .help = "Applies only if that mod is loaded.",
                                      .type = Type::text});
        }
        root.children.push_back({.key = kind, .children = {entry}});
    }
    return document(root);
}

std::string manifest_json_schema() {
    return document(manifest_schema());
}

} // namespace ochre
