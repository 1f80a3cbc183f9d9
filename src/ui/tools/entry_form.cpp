#include "ui/tools/entry_form.hpp"

#include "content/importing.hpp"
#include "content/toml_text.hpp"
#include "ui/tools/inputs.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ochre {
namespace {

using Type = FieldSpec::Type;

/// In lines' heights: the keys' column, and what is kept free for a unit and the reset button.
constexpr double key_width = 9.5;
constexpr double margin = -4.6;

bool has_match(const FieldSpec& spec, std::string_view search) {
    return inputs::matches(spec.key + " " + spec.help, search) ||
           std::ranges::any_of(spec.children,
                               [&](const FieldSpec& child) { return has_match(child, search); });
}

/// Dragging gives all sorts of digits.
double rounded(double value) {
    return parse_number<double>(fmt::format("{:.4g}", value)).value_or(value);
}

std::optional<std::vector<double>> numbers_from(std::string text) {
    std::ranges::replace(text, ',', ' ');
    std::vector<double> numbers;
    for (const std::string& word : split(text, ' ')) {
        const std::optional<double> number = parse_number<double>(word);
        if (!number || !std::isfinite(*number)) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }
    return numbers;
}

} // namespace

void EntryForm::show(const KeyPath& path, const std::vector<std::string>& skipped,
                     std::string_view search) {
    pointed_ = entry_.kind == state_.chosen().kind ? pointed_ : nullptr;
    entry_ = state_.chosen();
    table_ = state_.bench.table(entry_);
    const FieldSpec* spec = &schemas().at(entry_.kind);
    for (const std::string& key : path) {
        spec = spec->find(key);
    }
    if (table_ != nullptr && find_at(*table_, path) != nullptr) {
        ImGui::PushID(static_cast<int>(hash_text(entry_.text() + toml_of(path))));
        show_table(*spec, path, skipped, search);
        ImGui::PopID();
    }
}

void EntryForm::show_table(const FieldSpec& spec, const KeyPath& path,
                           const std::vector<std::string>& skipped, std::string_view search) {
    if (!spec.is_open()) {
        for (const FieldSpec& field : spec.children) {
            if (std::ranges::count(skipped, field.key) == 0 && has_match(field, search)) {
                show_field(field, below(path, field.key), search);
            }
        }
        return;
    }
    const FieldSpec& each = spec.children.front();
    const Node* table = find_at(*table_, path);
    for (const Node& child :
         table != nullptr ? std::span<const Node>(table->children) : std::span<const Node>()) {
        if (each.type == Type::group || inputs::matches(child.key + " " + child.text, search)) {
            show_field(each, below(path, child.key), search);
        }
    }
    const auto key = inputs::asking_button(kit_.text("tools.add"), kit_.text("tools.ask_name"), "");
    if (key && !key->empty() && find_at(*table_, below(path, *key)) == nullptr) {
        set(below(path, *key),
            each.type == Type::numbers ? list_node(std::vector{0.0}) : each.usual);
    }
}

void EntryForm::show_reset(const KeyPath& path) {
    if (state_.bench.is_patched(entry_, path)) {
        ImGui::SameLine(ImGui::GetWindowContentRegionMax().x - inputs::ems(1.6));
        if (inputs::button("×")) {
            state_.later(
                [&bench = state_.bench, entry = entry_, path] { bench.reset(entry, path); });
        }
        if (ImGui::IsItemHovered()) {
            ImGui::SetTooltip("%s", kit_.text("tools.reset").c_str());
        }
    }
}

void EntryForm::show_field(const FieldSpec& spec, const KeyPath& path, std::string_view search) {
    const Node* given = find_at(*table_, path);
    const ImU32 colour = state_.bench.is_patched(entry_, path)
                             ? ink::ochre
                             : (given != nullptr ? ink::bone : ink::ash);
    const ImVec2 top = ImGui::GetCursorScreenPos();
    ImGui::PushID(static_cast<int>(hash_text(path.back())));
    bool open = false;
    if (spec.type == Type::group) {
        ImGui::AlignTextToFramePadding();
        if (!search.empty()) {
            ImGui::SetNextItemOpen(true);
        }
        open = ImGui::TreeNodeEx("##group", ImGuiTreeNodeFlags_SpanAvailWidth |
                                                ImGuiTreeNodeFlags_AllowItemOverlap);
        ImGui::SameLine();
        inputs::label(path.back(), colour);
    } else {
        inputs::label(path.back(), colour);
        ImGui::SameLine(
            std::max(inputs::ems(key_width),
                     ImGui::GetItemRectMax().x - ImGui::GetWindowPos().x + inputs::ems(0.5)));
        ImGui::BeginGroup();
        show_value(spec, path, given != nullptr ? *given : spec.usual);
        ImGui::EndGroup();
        ImGui::SameLine();
        inputs::label(spec.unit() == "semitones" ? "st" : spec.unit(), ink::ash);
    }
    show_reset(path);
    if (ImGui::IsWindowHovered() &&
        ImGui::IsMouseHoveringRect(
            top, {top.x + ImGui::GetWindowWidth(), ImGui::GetCursorScreenPos().y})) {
        pointed_ = &spec;
        pointed_path_ = path;
    }
    for (const std::string& problem : state_.bench.problems()) {
        if (given != nullptr && spec.type != Type::group &&
            problem.starts_with(given->place.text() + ": ")) {
            inputs::paragraph(problem.substr(given->place.text().size() + 2), ink::blood);
        }
    }
    if (open) {
        show_table(spec, path, {}, inputs::matches(spec.key, search) ? "" : search);
        ImGui::TreePop();
    }
    ImGui::PopID();
}

void EntryForm::show_value(const FieldSpec& spec, const KeyPath& path, const Node& value) {
    switch (spec.type) {
    case Type::flag:
        if (bool on = value.flag; ImGui::Checkbox("##value", &on)) {
            set(path, flag_node(on));
        }
        break;
    case Type::whole:
    case Type::number:
    case Type::numbers:
        show_numbers(spec, path, value);
        break;
    case Type::colour:
        show_colour(path, value);
        break;
    case Type::file:
        show_file(spec, path, value);
        break;
    case Type::option:
    case Type::link:
        show_link(spec, path, value);
        break;
    case Type::options:
    case Type::links:
        show_list(spec, path, value);
        break;
    case Type::stacks:
        show_stacks(spec, path, value);
        break;
    default:
        if (std::string typed = fmt::format("{}", fmt::join(texts_in(value), ", "));
            inputs::line("##value", typed, "", margin)) {
            set(path, spec.type == Type::texts ? list_node(split(typed, ',')) : text_node(typed));
        }
    }
}

void EntryForm::show_numbers(const FieldSpec& spec, const KeyPath& path, const Node& value) {
    std::vector<double> numbers = numbers_in(value);
    const bool is_list = spec.type == Type::numbers;
    if (drags && !numbers.empty() && (!is_list || spec.count.high <= 3) && numbers.size() <= 3) {
        const double size =
            std::abs(std::ranges::max(numbers, {}, [](double number) { return std::abs(number); }));
        const std::vector<double> before = numbers;
        ImGui::SetNextItemWidth(inputs::ems(margin));
        if (ImGui::DragScalarN(
                "##value", ImGuiDataType_Double, numbers.data(), static_cast<int>(numbers.size()),
                spec.type == Type::whole ? 0.1F : static_cast<float>(std::max(0.002, size / 200)),
                &spec.limits.low, &spec.limits.high, spec.type == Type::whole ? "%.0f" : "%.4g")) {
            std::ranges::transform(numbers, before, numbers.begin(), [](double now, double old) {
                return now == old ? old : rounded(now);
            });
            set(path, is_list ? list_node(numbers) : number_node(numbers.front()));
        }
    } else if (!is_list) {
        if (const std::optional<double> typed = inputs::number("##value", value.number, margin)) {
            set(path, number_node(*typed));
        }
    } else if (std::string typed = fmt::format("{}", fmt::join(numbers, ", "));
               inputs::line("##value", typed, "", margin)) {
        if (const auto list = numbers_from(typed)) {
            set(path, list_node(*list));
        }
    }
}

void EntryForm::show_colour(const KeyPath& path, const Node& value) {
    const unsigned long rgb =
        value.text.size() == 7 ? std::strtoul(value.text.substr(1).c_str(), nullptr, 16) : 0;
    const auto channel = [&](unsigned shift) {
        return static_cast<float>((rgb >> shift) & 255U) / 255;
    };
    std::array colour{channel(16), channel(8), channel(0)};
    ImGui::SetNextItemWidth(inputs::ems(margin));
    if (ImGui::ColorEdit3("##value", colour.data(),
                          ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions |
                              ImGuiColorEditFlags_NoTooltip)) {
        set(path,
            text_node(fmt::format("#{:02x}{:02x}{:02x}", std::lround(255 * colour[0]),
                                  std::lround(255 * colour[1]), std::lround(255 * colour[2]))));
    }
}

void EntryForm::show_file(const FieldSpec& spec, const KeyPath& path, const Node& value) {
    if (const std::optional<Path> file = files_.show(kit_, kit_.text("tools.import"), spec.words)) {
        state_.later([&bench = state_.bench, entry = entry_, path, file] {
            bench.check_editable();
            bench.set(entry, path, text_node(import_file(*file, bench.own())));
        });
    }
    ImGui::SameLine();
    if (std::string typed = value.text; inputs::line("##value", typed, "", margin)) {
        set(path, text_node(typed));
    }
}

const std::vector<std::string>& EntryForm::choices_for(const FieldSpec& spec) const {
    const IdsByKind& ids = state_.bench.merged().known.ids;
    return ids.contains(spec.kind) ? ids.at(spec.kind) : spec.words;
}

void EntryForm::show_link(const FieldSpec& spec, const KeyPath& path, const Node& value) {
    const std::string none = kit_.text("tools.none");
    const bool is_link = spec.type == Type::link;
    const auto moved = state_.bench.merged().known.renamed.find({spec.kind, value.text});
    const EntryName target{
        spec.kind, moved != state_.bench.merged().known.renamed.end() ? moved->second : value.text};
    std::vector<std::string> choices = choices_for(spec);
    choices.insert(choices.begin(), is_link && !spec.required ? 1 : 0, none);
    if (const auto picked =
            inputs::picker("##value", target.id.empty() ? none : target.id, choices, margin)) {
        set(path, text_node(*picked == none ? "" : *picked));
    }
    if (!is_link || state_.bench.table(target) == nullptr) {
        return;
    }
    if (inputs::button(kit_.text("tools.open"))) {
        state_.later([&state = state_, target] { state.open(target); });
    }
    ImGui::SameLine();
    if (const auto id = inputs::asking_button(
            kit_.text("tools.own_copy"), kit_.text("tools.ask_id"),
            entry_.id + (state_.bench.table({spec.kind, entry_.id}) != nullptr ? "_2" : ""))) {
        state_.later(
            [&state = state_, entry = entry_, path, target, copy = EntryName{spec.kind, *id}] {
                state.bench.add(copy, target.id);
                state.bench.set(entry, path, text_node(copy.id));
                state.open(copy);
            });
    }
}

void EntryForm::show_list(const FieldSpec& spec, const KeyPath& path, const Node& value) {
    std::vector<std::string> listed = texts_in(value);
    if (const auto picked = inputs::picker("##value", kit_.text("tools.add"), choices_for(spec), 5);
        picked && std::ranges::count(listed, *picked) == 0) {
        listed.push_back(*picked);
        set(path, list_node(listed));
    }
    for (const std::string& word : texts_in(value)) {
        const bool fits = ImGui::GetItemRectMax().x + ImGui::CalcTextSize(word.c_str()).x +
                              inputs::ems(2 - margin) <
                          ImGui::GetWindowPos().x + ImGui::GetWindowContentRegionMax().x;
        if (fits) {
            ImGui::SameLine();
        }
        if (inputs::button(word + " ×")) {
            std::erase(listed, word);
            set(path, list_node(listed));
        }
    }
}

void EntryForm::show_stacks(const FieldSpec& spec, const KeyPath& path, const Node& value) {
    for (const Node& stack : value.children) {
        ImGui::PushID(static_cast<int>(hash_text(stack.key)));
        if (const std::optional<double> count = inputs::number("##count", stack.number, 3.5)) {
            set(below(path, stack.key), number_node(*count));
        }
        ImGui::SameLine();
        inputs::label(stack.key, stack.number > 0 ? ink::bone : ink::thong);
        ImGui::PopID();
    }
    if (const auto picked =
            inputs::picker("##value", kit_.text("tools.add"), choices_for(spec), 5)) {
        set(below(path, *picked), number_node(1));
    }
}

void EntryForm::show_help() const {
    const Node* table = state_.bench.table(entry_);
    if (pointed_ == nullptr || table == nullptr) {
        inputs::paragraph(kit_.text(drags ? "tools.how_to_drag" : "tools.how_to_edit"));
        return;
    }
    inputs::paragraph(fmt::format("{}: {}", toml_of(pointed_path_), pointed_->range()), ink::ochre);
    inputs::paragraph(pointed_->help, ink::bone);
    const Node* given = find_at(*table, pointed_path_);
    const Mod* mod = given != nullptr ? state_.bench.merged().mod_at(given->place) : nullptr;
    inputs::paragraph(
        mod == nullptr
            ? kit_.text("tools.not_set")
            : kit_.text("tools.set_by", {{"mod", mod->stamp.id},
                                         {"place", given->place.text().substr(
                                                       (mod->folder / "").string().size())}}));
}

void show_key_chooser(const Toolkit& kit, ToolsState& state, const std::string& field,
                      std::string& chosen, const Node& fresh) {
    const Node* entry = state.bench.table(state.chosen());
    const Node* table = entry != nullptr ? entry->find(field) : nullptr;
    const std::vector<std::string> keys =
        table != nullptr ? table->keys() : std::vector<std::string>();
    if (std::ranges::count(keys, chosen) == 0) {
        chosen = keys.empty() ? std::string() : keys.front();
    }
    ImGui::PushID(field.c_str());
    inputs::label(field, ink::ochre);
    ImGui::SameLine(inputs::ems(3.5));
    chosen = inputs::picker("##key", chosen, keys, 10).value_or(chosen);
    ImGui::SameLine();
    if (const auto key =
            inputs::asking_button(kit.text("tools.add"), kit.text("tools.ask_name"), "");
        key && !key->empty()) {
        if (std::ranges::count(keys, *key) == 0) {
            state.set(state.chosen(), {field, *key}, {});
            for (const Node& value : fresh.children) {
                state.set(state.chosen(), {field, *key, value.key}, value);
            }
        }
        state.later([&chosen, key] { chosen = *key; });
    }
    if (state.bench.is_patched(state.chosen(), {field, chosen}) &&
        inputs::flowing_button(kit.text("tools.reset_key"))) {
        state.later([&bench = state.bench, name = state.chosen(), path = KeyPath{field, chosen}] {
            bench.reset(name, path);
        });
    }
    ImGui::PopID();
}

} // namespace ochre
