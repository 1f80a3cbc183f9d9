/// Items as they are held: in a pack, a store or a pile.
#pragma once

#include "content/kinds/values.hpp"
#include "core/log.hpp"
#include "core/names.hpp"
#include <span>
#include <vector>

namespace ochre {

inline constexpr int largest_stack = 1'000'000;

/// How well a tool or a garment was made.
enum class Grade : std::uint8_t { crude, fair, fine, masterly };
constexpr auto names_of(Grade /*unused*/) {
    return words("crude", "fair", "fine", "masterly");
}

/// Multiplies how long it lasts; and how fast it works, how hard it hits and how warm it is.
inline constexpr ForEach<Grade, double> life_by_grade{{0.6, 1, 1.6, 2.5}};
inline constexpr ForEach<Grade, double> worth_by_grade{{0.9, 1, 1.1, 1.2}};

/// So many of one item, alike in make and about as fresh.
struct Lot {
    ItemId item;
    std::int32_t count = 0;
    Grade grade = Grade::fair;
    /// Of the one in use, which is gone at 1.
    double wear = 0;
    /// Of all of them, which are spoiled at 1. For what doesn't spoil, how weathered it is.
    double decay = 0;
    /// Whether a person has it on; it is then one alone.
    bool worn = false;
    /// 0, or which `Heirloom` it is. An heirloom's count is always 1.
    std::int32_t heirloom = 0;

    Stack stack() const { return {item, count}; }
    void serialize(auto& archive) {
        archive(item, count, grade, wear, decay, worn);
        if (archive.is_since(2)) {
            archive(heirloom);
        }
    }
};

using Lots = std::vector<Lot>;

/// Tells a lot from the others of its holder, wherever it stands among them.
struct LotName {
    ItemId item;
    Grade grade = Grade::fair;
    bool worn = false;
    double wear = 0;
    double decay = 0;
};

inline LotName name_lot(const Lot& lot) {
    return {lot.item, lot.grade, lot.worn, lot.wear, lot.decay};
}
/// The index of the lot that it fits best, since that may have aged; past the end if none does.
std::size_t find_lot(std::span<const Lot> lots, const LotName& name);

struct Content;

inline bool is_sound(const Stack& stack) {
    return stack.item && stack.count > 0 && stack.count <= largest_stack;
}
bool is_sound(const Lot& lot);

int count_of(const Lots& lots, ItemId item);
double weight_of(const Content& content, const Lots& lots);
/// Joins a lot that it is like, if there is one.
void add_to(Lots& lots, Lot lot);
/// Takes up to `count` from one lot. The one in use goes last.
Lot split_off(Lots& lots, std::size_t index, int count);
/// Takes as much of the stack as there is: the stalest first, and an heirloom or what is worn last.
Lots take_from(Lots& lots, Stack stack);

} // namespace ochre
