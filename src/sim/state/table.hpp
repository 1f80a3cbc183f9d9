/// Entities, and the dense tables that hold their components.
#pragma once

#include "core/ids.hpp"
#include "core/log.hpp"

#include <stdexcept>
#include <utility>
#include <vector>

namespace ochre {

inline constexpr std::uint32_t most_entities = 1U << 20U;

/// Hands out handles, reusing the slots of entities that are gone.
struct Entities {
    /// By slot: the generation of its entity, or of the next one if the slot is free.
    std::vector<std::uint32_t> generations;
    std::vector<std::uint32_t> free_slots;

    EntityId create() {
        if (free_slots.empty()) {
            generations.push_back(1);
            return {static_cast<std::uint32_t>(generations.size() - 1), 1};
        }
        const std::uint32_t slot = free_slots.back();
        free_slots.pop_back();
        return {slot, generations[slot]};
    }

    void destroy(EntityId id) {
        ++generations[id.index];
        free_slots.push_back(id.index);
    }

    /// The entity ceases to exist, but its slot is held for `restore`, which brings its handles
    /// back to life.
    void reserve(EntityId id) { ++generations[id.index]; }
    void restore(EntityId id) { generations[id.index] = id.generation; }

    /// Gives up a slot that is held.
    void release(EntityId id) { free_slots.push_back(id.index); }

    bool exists(EntityId id) const {
        return id.index < generations.size() && generations[id.index] == id.generation;
    }

    bool is_full() const { return generations.size() - free_slots.size() > most_entities / 2; }

    void serialize(auto& archive) { archive(generations, free_slots); }
};

[[noreturn, gnu::noinline]] inline void throw_missing_component() {
    throw std::logic_error("an entity lacks a component that it must have");
}

/// One kind of component. The order of rows is saved, so it is the same after a reload.
/// Adding or removing a row spoils references to the others.
template <class Component>
class Table {
public:
    struct Row {
        EntityId id;
        Component component;

        void serialize(auto& archive) { archive(id, component); }
    };

    Component& add(EntityId id, Component component) {
        rows_.push_back({id, std::move(component)});
        index(rows_.size() - 1);
        return rows_.back().component;
    }

    void remove(EntityId id) {
        if (find(id) == nullptr) {
            return;
        }
        const std::size_t row = row_of_[id.index];
        std::swap(rows_[row], rows_.back());
        index(row);
        rows_.pop_back();
    }

    [[gnu::always_inline]] const Component* find(EntityId id) const {
        const std::size_t row = id.index < row_of_.size() ? row_of_[id.index] : rows_.size();
        return row < rows_.size() && rows_[row].id == id ? &rows_[row].component : nullptr;
    }
    Component* find(EntityId id) { return const_cast<Component*>(std::as_const(*this).find(id)); }
    bool has(EntityId id) const { return find(id) != nullptr; }

    /// For an entity that must have this component.
    [[gnu::always_inline]] const Component& operator[](EntityId id) const {
        const Component* found = find(id);
        if (found == nullptr) {
            throw_missing_component();
        }
        return *found;
    }
    Component& operator[](EntityId id) { return const_cast<Component&>(std::as_const(*this)[id]); }

    auto begin() { return rows_.begin(); }
    auto end() { return rows_.end(); }
    auto begin() const { return rows_.begin(); }
    auto end() const { return rows_.end(); }
    std::size_t size() const { return rows_.size(); }

    /// The entities whose component passes the test; safe to walk while removing them.
    std::vector<EntityId> ids_where(const auto& test) const {
        std::vector<EntityId> ids;
        for (const Row& row : rows_) {
            if (test(row.component)) {
                ids.push_back(row.id);
            }
        }
        return ids;
    }
    std::vector<EntityId> all_ids() const {
        return ids_where([](const Component& /*any*/) { return true; });
    }

    void serialize(auto& archive) {
        archive(rows_);
        for (std::size_t row = 0; archive.loading && row < rows_.size(); ++row) {
            archive.expect(rows_[row].id.index < most_entities && !has(rows_[row].id));
            index(row);
        }
    }

private:
    void index(std::size_t row) {
        const std::uint32_t slot = rows_[row].id.index;
        if (slot >= row_of_.size()) {
            row_of_.resize(slot + 1, UINT32_MAX);
        }
        row_of_[slot] = static_cast<std::uint32_t>(row);
    }

    std::vector<Row> rows_;
    /// By slot. A cache, and stale where the entity is gone.
    std::vector<std::uint32_t> row_of_;
};

} // namespace ochre
