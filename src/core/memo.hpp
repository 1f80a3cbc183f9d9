/// Remembers a pure function's answers in a table of fixed size. A new answer takes the place of
/// whichever shares its slot, so a lookup is one probe and memory is bounded.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace ochre {

template <class Key, class Value, std::size_t slot_count>
class Memo {
public:
    /// Equal keys must have the same hash. `work_out()` is called if the answer isn't held. The
    /// reference is good until the next call.
    const Value& get(const Key& key, std::uint64_t hash, const auto& work_out) {
        if (slots_.empty()) [[unlikely]] {
            slots_.resize(slot_count);
        }
        auto& slot = slots_[hash % slot_count];
        if (!slot || slot->first != key) {
            slot.emplace(key, work_out());
        }
        return slot->second;
    }

    void forget(std::uint64_t hash) {
        if (!slots_.empty()) {
            slots_[hash % slot_count].reset();
        }
    }

private:
    std::vector<std::optional<std::pair<Key, Value>>> slots_;
};

} // namespace ochre
