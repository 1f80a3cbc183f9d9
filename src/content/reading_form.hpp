#pragma once

#include "content/content.hpp"
#include "content/formats/node.hpp"
#include "content/kinds/form.hpp"

namespace ochre {

/// The string ids of every kind's entries, sorted, so that a position is an index.
using IdsByKind = std::map<std::string, std::vector<std::string>, std::less<>>;

/// What fields can refer to.
struct Known {
    IdsByKind ids;
    std::map<EntryName, std::string> renamed;
    /// Where assets are looked for, in order.
    std::vector<Path> folders;

    /// The index of the entry that has or had this id.
    std::optional<std::uint32_t> index_of(std::string_view kind, const std::string& id) const;
    /// What to say if there is none.
    std::string complaint(std::string_view kind, const std::string& id) const;
};

/// Fills fields from one table of mod data. A bad value becomes a problem and leaves its field
/// as it was.
class ReadingForm final : public Form {
public:
    ReadingForm(const Node& table, const Known& known, Problems& problems);

    /// Reports the keys that no field asked for. Call it last.
    void finish();

    void flag(const Field& field, bool& value) override;
    void whole(const Field& field, int& value, Limits limits) override;
    void number(const Field& field, double& value, Limits limits) override;
    void numbers(const Field& field, std::vector<double>& values, Limits count,
                 Limits limits) override;
    void text(const Field& field, std::string& value) override;
    void texts(const Field& field, std::vector<std::string>& values) override;
    void file(const Field& field, Asset& value, Endings endings, const ReadFile& read) override;
    void colour(const Field& field, Colour& value) override;
    void stacks(const Field& field, std::vector<Stack>& values) override;
    void group(const Field& field, const std::function<void(Form&)>& inside) override;
    void require(bool holds, std::string_view key, std::string_view complaint) override;
    void advise(std::string_view key, std::string_view complaint) override;

private:
    void option(const Field& field, std::size_t& index,
                std::span<const std::string_view> options) override;
    void link(const Field& field, std::string_view kind, std::uint32_t& index) override;
    void links(const Field& field, std::string_view kind,
               std::vector<std::uint32_t>& indices) override;
    std::vector<std::string> keys(std::vector<std::string> known) override;

    const Node* take(const Field& field);
    const Node* take(const Field& field, Node::Type type);
    /// A list's values; a lone value counts as a list of one.
    std::span<const Node> take_list(const Field& field, const Node*& holder);
    bool is(const Node& node, Node::Type type, std::string_view key);
    bool is_within(const Node& node, Limits limits, std::string_view key);
    std::optional<std::uint32_t> index_of(std::string_view kind, const std::string& id,
                                          const Place& place);
    void complain(const Place& place, std::string_view complaint);

    const Node& table_;
    const Known& known_;
    Problems& problems_;
    std::vector<std::string> asked_;
    bool faulty_ = false;
};

} // namespace ochre
