#include "content/load.hpp"

#include "content/mods.hpp"
#include "content/reading_form.hpp"
#include "core/text.hpp"

#include <fmt/format.h>

namespace ochre {
namespace {

/// One kind's tables, by id.
using Tables = std::map<std::string, Node>;

/// The mods' tables, laid over each other.
class Merger {
public:
    Merger(const std::vector<std::string>& kinds, Problems& problems)
        : kinds_(kinds), problems_(problems) {}

    void add(const Mod& mod) {
        written_.clear();
        for (const Path& path : mod.files) {
            const std::optional<Node> file = parse_toml(path, problems_);
            for (const Node& kind : file ? std::span(file->children) : std::span<const Node>()) {
                add_kind(kind);
            }
        }
    }

    /// Each table of the kind, laid over the one that it is `like`.
    Tables resolved(std::string_view kind) {
        Tables& tables = by_kind_[std::string(kind)];
        for (auto& entry : tables) {
            std::vector<std::string> trail;
            inherit(entry.second, tables, trail);
        }
        return std::move(tables);
    }

private:
    static constexpr std::size_t longest_trail = 64;

    void add_kind(const Node& kind) {
        if (std::ranges::find(kinds_, kind.key) == kinds_.end()) {
            const std::string cure = kind.type == Node::Type::table
                                         ? suggestion(kind.key, kinds_)
                                         : "put it under a [kind.id] heading";
            problems_.add(kind.place, fmt::format("'{}' is no kind of entry; {}", kind.key, cure));
        } else if (is_table(kind, kind.key)) {
            for (const Node& entry : kind.children) {
                if (is_table(entry, kind.key)) {
                    add_entry(kind.key, entry);
                }
            }
        }
    }

    bool is_table(const Node& node, const std::string& kind) {
        if (node.type != Node::Type::table) {
            problems_.add(node.place, fmt::format("'{}' belongs to no entry; start each with a "
                                                  "heading such as [{}.my_id]",
                                                  node.key, kind));
        }
        return node.type == Node::Type::table;
    }

    void add_entry(const std::string& kind, const Node& entry) {
        const auto [first, fresh] = written_.try_emplace(kind + "." + entry.key, entry.place);
        if (!fresh) {
            problems_.add(entry.place, fmt::format("this mod has [{}] already, at {}; keep one",
                                                   first->first, first->second.text()));
        }
        Node& table = by_kind_[kind][entry.key];
        table.key = entry.key;
        table.patch(entry);
    }

    void inherit(Node& table, Tables& tables, std::vector<std::string>& trail) {
        const Node* found = table.find("like");
        if (found == nullptr) {
            return;
        }
        const Node like = *found;
        std::erase_if(table.children, [](const Node& child) { return child.key == "like"; });
        trail.push_back(table.key);

        const auto parent = tables.find(like.text);
        if (parent == tables.end()) {
            std::vector<std::string> ids;
            for (const auto& entry : tables) {
                ids.push_back(entry.first);
            }
            std::erase(ids, table.key);
            problems_.add(like.place, fmt::format("there is no '{}' to be like; {}", like.text,
                                                  suggestion(like.text, ids)));
        } else if (std::ranges::find(trail, like.text) != trail.end() ||
                   trail.size() > longest_trail) {
            problems_.add(like.place, fmt::format("'like' leads in a circle through '{}' (or over "
                                                  "{} steps); take one 'like' out",
                                                  like.text, longest_trail));
        } else {
            inherit(parent->second, tables, trail);
            Node whole = parent->second;
            whole.key = table.key;
            whole.patch(table);
            table = std::move(whole);
        }
    }

    const std::vector<std::string>& kinds_;
    Problems& problems_;
    std::map<std::string, Tables> by_kind_;
    /// The entries of the mod being added.
    std::map<std::string, Place> written_;
};

template <class Entry>
std::string kind_of(const Catalog<Entry>& /*catalog*/) {
    return std::string(Entry::kind);
}

template <class Entry>
void fill(Catalog<Entry>& catalog, const Tables& tables, const IdsByKind& ids, Problems& problems) {
    for (const auto& [id, table] : tables) {
        Entry& entry = catalog.entries.emplace_back();
        entry.id = id;
        ReadingForm form(table, ids, problems);
        describe(form, entry);
        form.finish();
    }
}

} // namespace

Content load_content(const std::vector<Path>& folders) {
    Content content;
    Problems problems;
    const auto kinds = std::apply([](const auto&... each) { return std::vector{kind_of(each)...}; },
                                  content.catalogs);

    Merger merger(kinds, problems);
    for (const Mod& mod : read_mods(folders, problems)) {
        content.mods.push_back(mod.stamp);
        merger.add(mod);
    }

    std::map<std::string, Tables> tables;
    IdsByKind ids;
    for (const std::string& kind : kinds) {
        tables[kind] = merger.resolved(kind);
        auto& known = ids[kind];
        for (const auto& entry : tables[kind]) {
            known.push_back(entry.first);
        }
    }
    std::apply([&](auto&... each) { (fill(each, tables[kind_of(each)], ids, problems), ...); },
               content.catalogs);
    problems.throw_if_any();
    content.recipes = index_recipes(content);
    return content;
}

} // namespace ochre
