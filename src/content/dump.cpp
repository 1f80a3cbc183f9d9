#include "content/load.hpp"
#include "content/merge.hpp"
#include "content/reading_form.hpp"
#include "core/error.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ochre {
namespace {

using Json = nlohmann::ordered_json;

/// Writes each field that it is shown into a JSON object.
class DumpingForm final : public Form {
public:
    DumpingForm(Json& object, const IdsByKind& ids) : object_(object), ids_(ids) {
        object_ = Json::object();
    }

    void flag(const Field& field, bool& value) override { at(field) = value; }
    void whole(const Field& field, int& value, Limits /*limits*/) override { at(field) = value; }
    void number(const Field& field, double& value, Limits /*limits*/) override {
        at(field) = value;
    }
    void numbers(const Field& field, std::vector<double>& values, Limits /*count*/,
                 Limits /*limits*/) override {
        at(field) = values;
    }
    void text(const Field& field, std::string& value) override { at(field) = value; }
    void texts(const Field& field, std::vector<std::string>& values) override {
        at(field) = values;
    }
    void colour(const Field& field, Colour& value) override {
        at(field) = fmt::format("#{:02x}{:02x}{:02x}", value.red, value.green, value.blue);
    }
    void stacks(const Field& field, std::vector<Stack>& values) override {
        Json& counts = at(field) = Json::object();
        for (const Stack& stack : values) {
            counts[id(Item::kind, stack.item.index)] = stack.count;
        }
    }
    void group(const Field& field, const std::function<void(Form&)>& inside) override {
        DumpingForm inner(at(field), ids_);
        inside(inner);
    }
    void require(bool /*holds*/, std::string_view /*key*/, std::string_view /*why*/) override {}

private:
    void option(const Field& field, std::size_t& index,
                std::span<const std::string_view> options) override {
        at(field) = options[index];
    }
    void link(const Field& field, std::string_view kind, std::uint32_t& index) override {
        at(field) = index == ItemId::none ? Json() : Json(id(kind, index));
    }
    void links(const Field& field, std::string_view kind,
               std::vector<std::uint32_t>& indices) override {
        Json& list = at(field) = Json::array();
        for (const std::uint32_t index : indices) {
            list.push_back(id(kind, index));
        }
    }
    std::vector<std::string> keys(std::vector<std::string> known) override { return known; }

    Json& at(const Field& field) { return object_[std::string(field.key)]; }
    const std::string& id(std::string_view kind, std::uint32_t index) const {
        return ids_.find(kind)->second.at(index);
    }

    Json& object_;
    const IdsByKind& ids_;
};

template <class Entry>
void list_ids(const Catalog<Entry>& catalog, IdsByKind& ids) {
    ids.emplace(Entry::kind, catalog.ids());
}

template <class Entry>
void dump_kind(Catalog<Entry> catalog, const IdsByKind& ids, Json& all) {
    Json& kind = all[std::string(Entry::kind)] = Json::object();
    auto& entries = kind.get_ref<Json::object_t&>();
    entries.reserve(catalog.entries.size());
    for (Entry& entry : catalog.entries) {
        DumpingForm form(entries.emplace_back(entry.id, Json()).second, ids);
        describe(form, entry);
    }
}

Node node_of(const Json& json) {
    if (json.is_boolean()) {
        return flag_node(json.get<bool>());
    }
    if (json.is_primitive()) {
        return json.is_number() ? number_node(json.get<double>())
                                : text_node(json.get<std::string>());
    }
    Node node{.type = json.is_array() ? Node::Type::list : Node::Type::table};
    for (const auto& item : json.items()) {
        if (!item.value().is_null()) {
            node.children.emplace_back(node_of(item.value())).key =
                json.is_array() ? "" : item.key();
        }
    }
    std::ranges::stable_sort(node.children, {}, &Node::key);
    return node;
}

} // namespace

Node fields_of(const Content& content, std::string_view kind, std::string_view id) {
    IdsByKind ids;
    Json fields;
    const auto offer = [&]<class Entry>(const Catalog<Entry>& catalog) {
        if (Entry::kind == kind) {
            Entry entry = catalog[content.get<Entry>(id)];
            DumpingForm form(fields, ids);
            describe(form, entry);
        }
    };
    std::apply(
        [&](const auto&... each) {
            (list_ids(each, ids), ...);
            (offer(each), ...);
        },
        content.catalogs);
    if (fields.is_null()) {
        throw Error(fmt::format("'{}' is no kind of entry; {}", kind, suggestion(kind, kinds())));
    }
    return node_of(fields);
}

std::string dump_content(const Content& content) {
    IdsByKind ids;
    // An ordered object copies all that it holds when it grows.
    Json all = Json::object();
    all.get_ref<Json::object_t&>().reserve(std::tuple_size_v<decltype(content.catalogs)>);
    std::apply([&](const auto&... each) { (list_ids(each, ids), ...); }, content.catalogs);
    std::apply([&](const auto&... each) { (dump_kind(each, ids, all), ...); }, content.catalogs);
    return all.dump(2);
}

} // namespace ochre
