#include "sim/rules/lives/natures.hpp"

#include "sim/queries/rosters.hpp"

namespace ochre {
namespace {

constexpr std::size_t most_traits = 3;

void add_trait(const Content& content, Nature& nature, TraitId trait) {
    if (nature.traits.size() < most_traits && suits(content, nature, trait)) {
        nature.traits.push_back(trait);
    }
}

template <class Entry>
Id<Entry> any_of(const Content& content, Dice& dice) {
    const auto& entries = content.all<Entry>().entries;
    const Id<Entry> drawn =
        entries.empty() ? Id<Entry>{} : content.id_of(entries[dice.bits() % entries.size()]);
    return drawn && content.is_absent(drawn) ? Id<Entry>{} : drawn;
}

/// Those of the living, and of the last who have gone, so that a story isn't of two with one name.
std::vector<std::string> names_in_use(const Chronicle& chronicle) {
    constexpr std::size_t most = 29;
    std::vector<std::string> taken = names_of_living(chronicle);
    for (auto soul = chronicle.souls.rbegin();
         soul != chronicle.souls.rend() && taken.size() < most; ++soul) {
        if (!soul->is_member()) {
            taken.push_back(soul->name);
        }
    }
    return taken;
}

} // namespace

bool suits(const Content& content, const Nature& nature, TraitId trait) {
    return trait && std::ranges::none_of(nature.traits, [&](TraitId had) {
               return had == trait || contains(content[had].excludes, trait) ||
                      contains(content[trait].excludes, had);
           });
}

Nature roll_nature(const Content& content, bool female, Dice& dice) {
    Nature nature{female, {dice.fraction(), dice.fraction(), dice.fraction(), dice.fraction()}};
    add_trait(content, nature, any_of<Trait>(content, dice));
    add_trait(content, nature, any_of<Trait>(content, dice));
    return nature;
}

Nature inherit(const Content& content, const Nature& mother, const Nature& father, Dice& dice) {
    Nature child{dice.chance(0.5)};
    for (double Looks::*look : {&Looks::skin, &Looks::hair, &Looks::height, &Looks::build}) {
        child.looks.*look = std::clamp(
            (mother.looks.*look + father.looks.*look) / 2 + dice.between(-0.15, 0.15), 0.0, 1.0);
    }
    for (const Nature* parent : {&mother, &father}) {
        for (const TraitId trait : parent->traits) {
            add_trait(content, child, dice.chance(0.5) ? trait : TraitId{});
        }
    }
    add_trait(content, child, dice.chance(0.25) ? any_of<Trait>(content, dice) : TraitId{});
    return child;
}

std::string roll_name(const LifeCourse& life, bool female, const std::vector<std::string>& taken,
                      Dice& dice) {
    const std::vector<std::string>& known = female ? life.women : life.men;
    const std::size_t first = dice.bits() % 1024;
    for (std::size_t i = 0; i < known.size(); ++i) {
        if (const std::string& name = known[(first + i) % known.size()];
            std::ranges::count(taken, name) == 0) {
            return name;
        }
    }
    return known.empty() ? "?" : known[first % known.size()];
}

std::vector<Founder> roll_founders(const Content& content, const LifeCourse& life, int count,
                                   Dice dice, std::vector<std::string> taken) {
    std::vector<Founder> founders;
    const bool woman_first = dice.chance(0.5);
    for (int i = 0; i < count; ++i) {
        const bool female = (i % 2 == 0) == woman_first;
        taken.push_back(roll_name(life, female, taken, dice));
        founders.push_back({taken.back(), dice.between(18, 32), roll_nature(content, female, dice),
                            any_of<Skill>(content, dice)});
    }
    return founders;
}

std::vector<Founder> roll_band(const Content& content, const LifeCourse& life, int count,
                               const std::vector<std::string>& taken, Dice dice) {
    std::vector<Founder> people = roll_founders(content, life, count, dice, taken);
    for (std::size_t i = 3; i < people.size(); i += 4) {
        people[i].age_y /= 3;
    }
    return people;
}

Soul newborn(const World& world, const Chronicle& chronicle, SoulIndex mother, SoulIndex father,
             Dice& dice) {
    const Soul& woman = chronicle.souls.at(mother);
    const Soul& man = chronicle.souls.at(father);
    Soul child{.nature = inherit(world.content, woman.nature, man.nature, dice),
               .born = world.now,
               .mother = mother,
               .father = father == mother ? no_soul : father,
               .generation = 1 + std::max({1, woman.generation, man.generation})};
    child.name = roll_name(world.life_course(), child.nature.female, names_in_use(chronicle), dice);
    return child;
}

} // namespace ochre
