/// An entry's fields as a form, made from its kind's schema.
#pragma once

#include "ui/tools/file_picker.hpp"
#include "ui/tools/tools_state.hpp"

namespace ochre {

class EntryForm {
public:
    EntryForm(Toolkit& kit, ToolsState& state) : kit_(kit), state_(state) {}

    /// Numbers are dragged, for editors that show the outcome as it changes.
    bool drags = false;

    /// In a region: the fields of the state's entry at `path`, but for `skipped`, and only those
    /// that match the search.
    void show(const KeyPath& path = {}, const std::vector<std::string>& skipped = {},
              std::string_view search = {});
    /// In a region: the meaning and range of the field last pointed at, and which mod set it.
    void show_help() const;

private:
    void show_table(const FieldSpec& spec, const KeyPath& path,
                    const std::vector<std::string>& skipped, std::string_view search);
    void show_field(const FieldSpec& spec, const KeyPath& path, std::string_view search);
    void show_reset(const KeyPath& path);
    void show_value(const FieldSpec& spec, const KeyPath& path, const Node& value);
    void show_numbers(const FieldSpec& spec, const KeyPath& path, const Node& value);
    void show_colour(const KeyPath& path, const Node& value);
    void show_file(const FieldSpec& spec, const KeyPath& path, const Node& value);
    void show_link(const FieldSpec& spec, const KeyPath& path, const Node& value);
    void show_list(const FieldSpec& spec, const KeyPath& path, const Node& value);
    void show_stacks(const FieldSpec& spec, const KeyPath& path, const Node& value);
    void set(const KeyPath& path, const Node& value) { state_.set(entry_, path, value); }
    const std::vector<std::string>& choices_for(const FieldSpec& spec) const;

    Toolkit& kit_;
    ToolsState& state_;
    EntryName entry_;
    const Node* table_ = nullptr;
    FilePicker files_;
    const FieldSpec* pointed_ = nullptr;
    KeyPath pointed_path_;
};

/// In a region: a row of the keys of a table at `field` of the state's entry, of which one is
/// `chosen`, and a way to add one that starts as `fresh`.
void show_key_chooser(const Toolkit& kit, ToolsState& state, const std::string& field,
                      std::string& chosen, const Node& fresh);

} // namespace ochre
