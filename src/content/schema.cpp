#include "content/schema.hpp"

#include "content/content.hpp"
#include "content/mods.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ochre {
namespace {

using Type = FieldSpec::Type;

class SchemaForm final : public Form {
public:
    explicit SchemaForm(FieldSpec& table) : table_(table) {}

    void flag(const Field& field, bool& value) override {
        add(field, Type::flag, flag_node(value));
    }
    void whole(const Field& field, int& value, Limits limits) override {
        add(field, Type::whole, number_node(value)).limits = limits;
    }
    void number(const Field& field, double& value, Limits limits) override {
        add(field, Type::number, number_node(value)).limits = limits;
    }
    void numbers(const Field& field, std::vector<double>& values, Limits count,
                 Limits limits) override {
        FieldSpec& spec = add(field, Type::numbers, list_node(values));
        spec.count = count;
        spec.limits = limits;
    }
    void text(const Field& field, std::string& value) override {
        add(field, Type::text, text_node(value));
    }
    void prose(const Field& field, std::string& value) override {
        add(field, Type::prose, text_node(value));
    }
    void texts(const Field& field, std::vector<std::string>& values) override {
        add(field, Type::texts, list_node(values));
    }
    void file(const Field& field, Asset& /*value*/, Endings endings,
              const ReadFile& /*read*/) override {
        add(field, Type::file, text_node("")).words.assign(endings.begin(), endings.end());
    }
    void colour(const Field& field, Colour& value) override {
        add(field, Type::colour,
            text_node(fmt::format("#{:02x}{:02x}{:02x}", value.red, value.green, value.blue)));
    }
    void stacks(const Field& field, std::vector<Stack>& /*values*/) override {
        add(field, Type::stacks, {}).kind = Item::kind;
    }
    void group(const Field& field, const std::function<void(Form&)>& inside) override {
        SchemaForm inner(add(field, Type::group, {}));
        inside(inner);
    }
    void require(bool /*holds*/, std::string_view /*key*/, std::string_view /*why*/) override {}

private:
    void options(const Field& field, std::vector<std::string>& chosen,
                 std::span<const std::string_view> all) override {
        add(field, Type::options, list_node(chosen)).words.assign(all.begin(), all.end());
    }
    void option(const Field& field, std::size_t& index,
                std::span<const std::string_view> all) override {
        add(field, Type::option, text_node(std::string(all[index])))
            .words.assign(all.begin(), all.end());
    }
    void link(const Field& field, std::string_view kind, std::uint32_t& /*index*/) override {
        add(field, Type::link, text_node("")).kind = kind;
    }
    void links(const Field& field, std::string_view kind,
               std::vector<std::uint32_t>& /*indices*/) override {
        add(field, Type::links, {.type = Node::Type::list}).kind = kind;
    }
    std::vector<std::string> keys(std::vector<std::string> /*known*/) override {
        return {std::string(FieldSpec::any_key)};
    }

    FieldSpec& add(const Field& field, Type type, Node usual) {
        return table_.children.emplace_back(FieldSpec{.key = std::string(field.key),
                                                      .help = std::string(field.help),
                                                      .required = field.required,
                                                      .type = type,
                                                      .usual = std::move(usual)});
    }

    FieldSpec& table_;
};

template <class Entry>
FieldSpec schema_of(std::string_view key) {
    FieldSpec spec{.key = std::string(key)};
    SchemaForm form(spec);
    Entry entry;
    describe(form, entry);
    return spec;
}

} // namespace

const FieldSpec* FieldSpec::find(std::string_view child) const {
    const auto found = std::ranges::find(children, is_open() ? any_key : child, &FieldSpec::key);
    return found != children.end() ? &*found : nullptr;
}

std::string_view FieldSpec::unit() const {
    using Unit = std::pair<std::string_view, std::string_view>;
    // Where one ending ends another, the longer stands first.
    for (const auto& [ending, name] :
         {Unit{"_m_s", "m/s"}, {"_per_m", "/m"},    {"_per_h", "/h"},  {"_per_ha", "/ha"},
          {"per_km2", "/km²"}, {"_per_m2", "/m²"},  {"_kg", "kg"},     {"_km", "km"},
          {"_mm", "mm"},       {"_m", "m"},         {"_s", "s"},       {"_h", "h"},
          {"_days", "days"},   {"_years", "years"}, {"_y", "years"},   {"_deg", "°"},
          {"_c", "°C"},        {"_k", "K"},         {"_hz", "Hz"},     {"_st", "semitones"},
          {"_j", "J"},         {"_min", "min"},     {"_kcal", "kcal"}, {"clo", "clo"}}) {
        if (key.ends_with(ending)) {
            return name;
        }
    }
    return {};
}

std::string FieldSpec::range() const {
    std::string span = fmt::format("from {} to {}{}{}", limits.low, limits.high,
                                   unit().empty() ? "" : " ", unit());
    switch (type) {
    case Type::flag:
        return "true or false";
    case Type::whole:
        return "a whole number " + span;
    case Type::number:
        return span;
    case Type::numbers:
        return count.low == count.high
                   ? fmt::format("{} numbers {}", count.low, span)
                   : fmt::format("{} to {} numbers {}", count.low, count.high, span);
    case Type::texts:
        return "a list of text";
    case Type::file:
        return fmt::format("a {} file", fmt::join(words, " or "));
    case Type::colour:
        return "a colour, as #rrggbb";
    case Type::stacks:
        return "item ids, each with a count";
    case Type::group:
        return "a table";
    case Type::option:
        return fmt::format("one of {}", fmt::join(words, ", "));
    case Type::options:
        return fmt::format("any of {}", fmt::join(words, ", "));
    case Type::link:
        return kind + " id";
    case Type::links:
        return fmt::format("a list of {} ids", kind);
    default:
        return "text";
    }
}

const std::map<std::string, FieldSpec>& schemas() {
    static const auto all = std::apply(
        []<class... Entries>(const Catalog<Entries>&...) {
            return std::map<std::string, FieldSpec>{
                {std::string(Entries::kind), schema_of<Entries>(Entries::kind)}...};
        },
        Content().catalogs);
    return all;
}

FieldSpec manifest_schema() {
    return schema_of<Mod>("mod.toml");
}

void each_field(const FieldSpec& spec, const Node& table, const FieldVisit& visit,
                const KeyPath& from) {
    for (const Node& child : table.children) {
        const FieldSpec* field = spec.find(child.key);
        if (field != nullptr && field->type == Type::group) {
            each_field(*field, child, visit, below(from, child.key));
        } else if (field != nullptr) {
            visit(*field, child, below(from, child.key));
        }
    }
}

} // namespace ochre
