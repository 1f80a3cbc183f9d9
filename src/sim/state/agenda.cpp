#include "sim/state/agenda.hpp"

namespace ochre {
namespace {

bool comes_before(const WakeQueue::Entry& a, const WakeQueue::Entry& b) {
    // With no branch, which would be mispredicted half the time.
    return a.turn.count - static_cast<int>(a.id.index < b.id.index) < b.turn.count;
}

} // namespace

void WakeQueue::set(EntityId id, Turns turn) {
    std::size_t position = position_of(id);
    if (position == absent) {
        if (id.index >= positions_.size()) {
            positions_.resize(id.index + 1, absent);
        }
        position = heap_.size();
        heap_.emplace_back();
    }
    settle(position, {turn, id});
}

void WakeQueue::cancel(EntityId id) {
    const std::size_t position = position_of(id);
    if (position == absent) {
        return;
    }
    const Entry last = heap_.back();
    heap_.pop_back();
    positions_[id.index] = absent;
    if (position < heap_.size()) {
        settle(position, last);
    }
}

EntityId WakeQueue::pop() {
    const EntityId id = heap_.front().id;
    cancel(id);
    return id;
}

std::vector<WakeQueue::Entry> WakeQueue::in_order() const {
    std::vector<Entry> entries = heap_;
    std::ranges::sort(entries, comes_before);
    return entries;
}

void WakeQueue::settle(std::size_t position, Entry entry) {
    while (position > 0 && comes_before(entry, heap_[(position - 1) / 2])) {
        put(position, heap_[(position - 1) / 2]);
        position = (position - 1) / 2;
    }
    for (std::size_t child = 2 * position + 1; child < heap_.size(); child = 2 * position + 1) {
        if (child + 1 < heap_.size()) {
            child += static_cast<std::size_t>(comes_before(heap_[child + 1], heap_[child]));
        }
        if (!comes_before(heap_[child], entry)) {
            break;
        }
        put(position, heap_[child]);
        position = child;
    }
    put(position, entry);
}

void WakeQueue::put(std::size_t position, const Entry& entry) {
    heap_[position] = entry;
    positions_[entry.id.index] = static_cast<std::uint32_t>(position);
}

} // namespace ochre
