#include "content/merge.hpp"

#include "content/dependents.hpp"
#include "content/formats/assets.hpp"
#include "core/error.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

constexpr std::size_t longest_trail = 64;
constexpr std::size_t longest_id = 100;
constexpr std::size_t most_text = 32 * megabyte;

std::size_t count_values(const Node& node) {
    std::size_t count = 1 + node.text.size() / 100;
    for (const Node& child : node.children) {
        count += count_values(child);
    }
    return count;
}

std::optional<Node> take_key(Node& table, std::string_view key) {
    const Node* found = table.find(key);
    std::optional<Node> taken = found != nullptr ? std::optional(*found) : std::nullopt;
    std::erase_if(table.children, [&](const Node& child) { return child.key == key; });
    return taken;
}

class Merger {
public:
    Merger(Merged& merged, Problems& problems) : merged_(merged), problems_(problems) {
        for (const std::string& kind : kinds_) {
            merged_.tables[kind];
        }
    }

    void add(const Mod& mod, Sources& sources) {
        written_.clear();
        mod_ = &mod;
        std::size_t text = 0;
        for (const Path& path : mod.files) {
            const Node& file = sources.parsed(path, problems_);
            text += sources.size_of(path);
            if (text > most_text) {
                throw Error(fmt::format("{}: this mod has over {} MB of TOML; make it smaller",
                                        path.string(), most_text / megabyte));
            }
            for (const Node& kind : file.children) {
                add_kind(kind);
            }
        }
    }

    void finish() {
        std::set<EntryName> removed;
        for (auto& [kind, tables] : merged_.tables) {
            std::vector<std::string>& ids = merged_.known.ids[kind];
            for (const auto& entry : tables) {
                ids.push_back(entry.first);
            }
            for (const std::string& id : take_removals(kind, tables)) {
                removed.insert({kind, id});
            }
            for (auto& entry : tables) {
                std::vector<std::string> trail;
                inherit(kind, entry.second, trail);
            }
            for (auto& entry : tables) {
                entry.second.settle_edits();
            }
        }
        drop_dependents(merged_.tables, removed);
        // Last, so that an entry can still be like one that is taken out.
        for (const EntryName& entry : removed) {
            merged_.tables[entry.kind].erase(entry.id);
        }
        for (auto& [kind, ids] : merged_.known.ids) {
            std::erase_if(ids, [&all = merged_.tables[kind]](const std::string& id) {
                return !all.contains(id);
            });
        }
    }

private:
    std::vector<std::string> take_removals(const std::string& kind, Tables& tables) {
        std::vector<std::string> removed;
        for (auto& [id, table] : tables) {
            // In the string table, `remove` with words is just a line.
            const Node* word = kind == TextGroup::kind ? table.find("remove") : nullptr;
            const bool is_line = word != nullptr && word->type == Node::Type::text;
            const std::optional<Node> remove = is_line ? std::nullopt : take_key(table, "remove");
            if (remove && remove->type != Node::Type::flag) {
                problems_.add(remove->place, "remove isn't true or false; write remove = true");
            } else if (remove && remove->flag) {
                removed.push_back(id);
            }
        }
        return removed;
    }

    void add_kind(const Node& kind) {
        if (!merged_.tables.contains(kind.key)) {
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
            problems_.add(
                node.place,
                fmt::format(
                    "'{}' belongs to no entry; start each with a heading such as [{}.my_id]",
                    node.key, kind));
        }
        return node.type == Node::Type::table;
    }

    std::string present_id(const std::string& kind, const std::string& id) const {
        const auto found = merged_.known.renamed.find({kind, id});
        return found != merged_.known.renamed.end() ? found->second : id;
    }

    void add_entry(const std::string& kind, Node entry) {
        if (++entries_ > most_entries) {
            throw Error(fmt::format("{}: the mods have over {} entries; use fewer",
                                    entry.place.text(), most_entries));
        }
        if (entry.key.empty() || entry.key.size() > longest_id) {
            problems_.add(
                entry.place,
                fmt::format("this id is empty or too long; use 1 to {} letters", longest_id));
            return;
        }
        if (const std::optional<Node> other =
                kind != TextGroup::kind ? take_key(entry, "if_mod") : std::nullopt;
            other && std::ranges::none_of(merged_.mods, [&](const Mod& mod) {
                return mod.stamp.id == other->text;
            })) {
            return;
        }
        const auto [first, fresh] = written_.try_emplace(kind + "." + entry.key, entry.place);
        if (!fresh) {
            problems_.add(entry.place, fmt::format("this mod has [{}] already, at {}; keep one",
                                                   first->first, first->second.text()));
        }
        const std::string id = present_id(kind, entry.key);
        // In the string table every key is a line, so `was` there is just a word.
        if (const std::optional<Node> was =
                kind != TextGroup::kind ? take_key(entry, "was") : std::nullopt) {
            for (const Node& old :
                 was->type == Node::Type::list ? was->children : std::vector{*was}) {
                rename(kind, old, id);
            }
        }
        Node& table = merged_.tables[kind][id];
        table.key = id;
        warn_of_undoing(table, entry, kind + "." + id);
        table.patch(entry);
    }

    bool builds_on(const Mod& mod, const Mod& other) const {
        return &mod == &other || &other == &merged_.mods.front() ||
               std::ranges::any_of(mod.dependencies(), [&](const Dependency& needed) {
                   return needed.id == other.stamp.id;
               });
    }

    /// A mod that doesn't name another can't have meant to take its change away. A setting is
    /// there to be changed.
    void warn_of_undoing(const Node& old, const Node& change, const std::string& path) {
        if (old.type == Node::Type::table && change.type == Node::Type::table) {
            for (const Node& child : change.children) {
                if (const Node* before = old.find(child.key)) {
                    warn_of_undoing(*before, child, path + "." + child.key);
                }
            }
        } else if (const Mod* author = merged_.mod_at(old.place);
                   author != nullptr && !builds_on(*mod_, *author) && !change.is_list_edit() &&
                   !change.has_value_of(old) && !path.starts_with("setting.")) {
            problems_.warn(
                change.place,
                fmt::format(
                    "this undoes what '{0}' sets for {1}, at {2}; {3}put \"? {0}\" in depends if "
                    "that is meant",
                    author->stamp.id, path, old.place.text(),
                    change.children.empty() || change.children.front().text.empty()
                        ? ""
                        : fmt::format("write {}.add = [...] to keep both, or ", change.key)));
        }
    }

    void rename(const std::string& kind, const Node& old, const std::string& id) {
        const std::string from = present_id(kind, old.text);
        if (old.type != Node::Type::text || old.text == id) {
            problems_.add(old.place, R"(was names no other id; write was = "old_id")");
            return;
        }
        Tables& tables = merged_.tables[kind];
        if (auto moved = from != id ? tables.extract(from) : Tables::node_type()) {
            tables[id].patch(moved.mapped());
            for (auto& [name, now] : merged_.known.renamed) {
                now = name.kind == kind && now == from ? id : now;
            }
        }
        if (from != id) {
            merged_.known.renamed[{kind, from}] = id;
        }
    }

    void inherit(const std::string& kind, Node& table, std::vector<std::string>& trail) {
        const std::optional<Node> like = take_key(table, "like");
        if (!like) {
            return;
        }
        Tables& tables = merged_.tables[kind];
        trail.push_back(table.key);
        const auto parent = tables.find(present_id(kind, like->text));
        if (parent == tables.end()) {
            std::vector<std::string> others = merged_.known.ids[kind];
            std::erase(others, table.key);
            problems_.add(like->place, fmt::format("there is no '{}' to be like; {}", like->text,
                                                   suggestion(like->text, others)));
        } else if (std::ranges::count(trail, parent->first) > 0 || trail.size() > longest_trail) {
            problems_.add(
                like->place,
                fmt::format(
                    "'like' leads in a circle through '{}' (or over {} steps); take one 'like' out",
                    like->text, longest_trail));
        } else {
            inherit(kind, parent->second, trail);
            values_ += count_values(parent->second);
            if (values_ > most_values) {
                throw Error(fmt::format(
                    "{}: 'like' copies over {} values in all; use fewer or smaller entries",
                    like->place.text(), most_values));
            }
            merged_.likes[{kind, table.key}] = parent->first;
            Node whole = parent->second;
            whole.key = table.key;
            whole.patch(table);
            table = std::move(whole);
        }
    }

    Merged& merged_;
    Problems& problems_;
    std::vector<std::string> kinds_ = kinds();
    /// The mod being added, and its entries.
    const Mod* mod_ = nullptr;
    std::map<std::string, Place> written_;
    std::size_t entries_ = 0;
    std::size_t values_ = 0;
};

} // namespace

const Node& Sources::parsed(const Path& path, Problems& problems) {
    Parsed& known = parsed_[path];
    Problems own;
    try {
        if (std::string text = drafts.contains(path) ? drafts[path] : read_text(path);
            text != known.text) {
            known.root = parse_toml(text, path, own);
            known.problems = own.lines();
            known.text = std::move(text);
        }
    } catch (const Error& error) {
        known = {};
        problems.add(error.what());
    }
    for (const std::string& line : known.problems) {
        problems.add(line);
    }
    return known.root;
}

const Mod* Merged::mod_at(const Place& place) const {
    const auto found = std::ranges::find_if(mods, [&](const Mod& mod) {
        return place.file && place.file->starts_with((mod.folder / "").string());
    });
    return found != mods.end() ? &*found : nullptr;
}

std::vector<std::string> kinds() {
    const auto kind_of = []<class Entry>(const Catalog<Entry>&) {
        return std::string(Entry::kind);
    };
    return std::apply([&](const auto&... each) { return std::vector{kind_of(each)...}; },
                      Content().catalogs);
}

Merged merge_mods(const std::vector<Path>& folders, Sources& sources, Problems& problems) {
    Merged merged{.mods = read_mods(folders, problems)};
    Merger merger(merged, problems);
    for (Mod& mod : merged.mods) {
        for (const auto& draft : sources.drafts) {
            if (std::ranges::count(mod.files, draft.first) == 0 &&
                lies_in(draft.first, mod.folder)) {
                mod.files.insert(std::ranges::upper_bound(mod.files, draft.first), draft.first);
            }
        }
        merger.add(mod, sources);
        merged.known.folders.insert(merged.known.folders.begin(), mod.folder);
    }
    // The program's own assets lie beside the folder of the mods that it ships with.
    if (!folders.empty()) {
        merged.known.folders.push_back((folders.front() / "../../assets").lexically_normal());
    }
    merger.finish();
    return merged;
}

} // namespace ochre
