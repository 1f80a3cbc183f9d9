/// Who next needs attention, and when. Whatever isn't due costs nothing.
#pragma once

#include "core/names.hpp"
#include "core/time.hpp"
#include "sim/state/table.hpp"

#include <algorithm>

namespace ochre {

/// Entities in order of their wake turn, with ties broken by id. Each stands in it at most once.
class WakeQueue {
public:
    struct Entry {
        Turns turn;
        EntityId id;

        friend auto operator<=>(const Entry&, const Entry&) = default;
        void serialize(auto& archive) { archive(turn, id); }
    };

    /// Replaces any turn set before.
    void set(EntityId id, Turns turn);
    void cancel(EntityId id);
    /// `never` for an entity that isn't waiting.
    Turns turn_of(EntityId id) const {
        const std::size_t position = position_of(id);
        return position == absent ? never : heap_[position].turn;
    }
    Turns next_turn() const { return heap_.empty() ? never : heap_.front().turn; }
    /// Takes out the first entity.
    EntityId pop();
    std::vector<Entry> in_order() const;
    /// In an order that depends on the queue's past, so no rule may go by it.
    const std::vector<Entry>& in_any_order() const { return heap_; }

    void serialize(auto& archive) {
        // The heap's layout depends on its past; its order does not.
        std::vector<Entry> entries = in_order();
        archive(entries);
        for (std::size_t i = 0; archive.loading && i < entries.size(); ++i) {
            archive.expect(entries[i].id.index < most_entities);
            set(entries[i].id, entries[i].turn);
        }
    }

private:
    static constexpr std::uint32_t absent = UINT32_MAX;

    std::uint32_t position_of(EntityId id) const {
        return id.index < positions_.size() ? positions_[id.index] : absent;
    }
    /// Sifts `entry` up or down from the gap at `position`.
    void settle(std::size_t position, Entry entry);
    void put(std::size_t position, const Entry& entry);

    std::vector<Entry> heap_;
    /// By entity slot.
    std::vector<std::uint32_t> positions_;
};

/// One queue for each system that sleeps.
enum class Duty : std::uint8_t {
    think,
    fly,
    move,
    strike,
    recover,
    drift,
    fall,
    sense,
    struggle,
    bleed,
    billow,
    touch
};

constexpr auto names_of(Duty /*unused*/) {
    return words("think", "fly", "move", "strike", "recover", "drift", "fall", "sense", "struggle",
                 "bleed", "billow", "touch");
}

/// The others belong to the second tier.
constexpr bool is_each_frame(Duty duty) {
    return duty != Duty::sense && duty != Duty::struggle && duty != Duty::bleed;
}

class Agenda {
public:
    const WakeQueue& operator[](Duty duty) const { return queues_[duty]; }

    void set(Duty duty, EntityId id, Turns turn) {
        queues_[duty].set(id, turn);
        if (is_each_frame(duty)) {
            quiet_until_ = std::min(quiet_until_, turn);
        }
    }

    void cancel(Duty duty, EntityId id) { queues_[duty].cancel(id); }

    void cancel_all(EntityId id) {
        for (WakeQueue& queue : queues_.values) {
            queue.cancel(id);
        }
    }

    /// Takes out and serves, in order, each entity whose turn has come.
    void serve(Duty duty, Turns now, const auto& attend) {
        while (queues_[duty].next_turn() <= now) {
            attend(queues_[duty].pop());
        }
    }

    /// No frame-tier duty falls before this turn.
    Turns quiet_until() const { return quiet_until_; }

    /// No duty at all falls before this turn.
    Turns idle_until() const {
        return std::min({quiet_until_, queues_[Duty::sense].next_turn(),
                         queues_[Duty::struggle].next_turn(), queues_[Duty::bleed].next_turn()});
    }

    /// Raises `quiet_until` to the first frame-tier duty that is left.
    void look_ahead() {
        Turns first = never;
#pragma GCC unroll 16
        for (const Duty duty : all_of<Duty>()) {
            if (is_each_frame(duty)) {
                first = std::min(first, queues_[duty].next_turn());
            }
        }
        quiet_until_ = first;
    }

    void serialize(auto& archive) {
        for (const Duty duty : all_of<Duty>()) {
            if ((duty != Duty::billow && duty != Duty::touch) || archive.is_since(2)) {
                archive(queues_[duty]);
            }
        }
    }

private:
    ForEach<Duty, WakeQueue> queues_;
    /// A cache: too low a value is always safe.
    Turns quiet_until_;
};

} // namespace ochre
