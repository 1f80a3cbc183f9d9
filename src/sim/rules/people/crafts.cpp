#include "sim/rules/people/crafts.hpp"

#include "sim/queries/crafts.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/wildlife.hpp"

namespace ochre {
namespace {

bool feels(const World& world, EntityId id, Spur spur) {
    const Person& person = world.people[id];
    switch (spur) {
    case Spur::none:
        return true;
    case Spur::cold:
        return person.needs[Need::warmth] < 85;
    case Spur::wet:
        return person.wetness > 0.4;
    case Spur::hunger:
        return person.needs[Need::food] < 40;
    case Spur::thirst:
        return person.needs[Need::water] < 45;
    case Spur::load:
        return load_kg(world.content, person) > easy_load_kg(world.content, person);
    case Spur::snow:
        return world.frost_at(world.place_of(id)).snow_m > 0.15;
    case Spur::cave:
        return world.land.caves().over(world.place_of(id)) != nullptr;
    case Spur::wounds:
        return !person.physique.injuries.empty();
    case Spur::sickness:
        return !person.physique.illnesses.empty();
    case Spur::sorrow:
        return person.physique.spirits < 50;
    case Spur::plenty:
        return ground_at_camp(world, world.band_of(id)).has_value();
    case Spur::travel:
        return world.band_of(id).journey.takes(id);
    }
    return false;
}

bool has_in_sight(const World& world, EntityId id, const std::vector<SpeciesId>& watched) {
    constexpr double watches_m = 120;
    const Vec2 here = world.place_of(id);
    bool seen = false;
    each_herd_near(world, here, watches_m, [&](EntityId each) {
        const Herd& herd = world.herds[each];
        seen = seen || (contains(watched, herd.species) &&
                        distance(place_of_herd(world, herd), here) < watches_m);
    });
    return seen;
}

bool is_placed_to_think(const World& world, EntityId id, const Craft& craft) {
    const Person& person = world.people[id];
    const auto is_in_hand = [&](ItemId item) { return count_of(person, item) > 0; };
    return world.is_alive(id) && !is_child(world, person) && !is_asleep(world, person) &&
           (!craft.skill || level_of(world.content, person, craft.skill) >= craft.level) &&
           (craft.handling.empty() || std::ranges::any_of(craft.handling, is_in_hand)) &&
           feels(world, id, craft.need) &&
           (craft.watching.empty() || has_in_sight(world, id, craft.watching));
}

/// It counts once a day.
void think_on(World& world, EntityId band, const Craft& craft, std::span<const EntityId> thinkers) {
    const CraftId id = world.content.id_of(craft);
    std::map<CraftId, Insight>& insights = world.bands[band].insights;
    const auto known = insights.find(id);
    if ((known != insights.end() && known->second.last / one_day == world.now / one_day) ||
        !is_findable(world, world.bands[band], id)) {
        return;
    }
    const auto thinker = std::ranges::find_if(
        thinkers, [&](EntityId each) { return is_placed_to_think(world, each, craft); });
    if (thinker != thinkers.end()) {
        insights[id] = {insights[id].days + 1, world.now};
        if (insights[id].days >= craft.days) {
            learn_craft(world, *thinker, id);
        }
    }
}

} // namespace

void know_already(World& world, EntityId id, CraftId craft) {
    Person& person = world.people[id];
    if (knows(world, person, craft)) {
        return;
    }
    person.crafts.push_back(craft);
    for (const ActionId action : world.content[craft].actions) {
        for (const SkillId skill : world.content[action].skills) {
            if (!knows(world.content, person, skill)) {
                person.skills[skill] = std::max(1.0, world.content[skill].start);
            }
        }
    }
}

void learn_craft(World& world, EntityId person, CraftId craft) {
    if (knows(world, world.people[person], craft)) {
        return;
    }
    const bool first = !band_knows(world, world.band_of(person), craft);
    know_already(world, person, craft);
    world.band_of(person).insights.erase(craft);
    world.report(person, first ? event::Any(event::Discovered{craft}) : event::CraftLearned{craft});
}

void know_basics(World& world, EntityId person, double beyond) {
    const Band& band = world.band_of(person);
    const BiomeId land = world.content.id_of(world.land.biome_at(band.camp));
    // In a land that no craft names, they know what founders know anywhere.
    const bool named = std::ranges::any_of(world.content.all<Craft>(), [&](const Craft& craft) {
        return contains(craft.basic_in, land);
    });
    for (const Craft& craft : world.content.all<Craft>()) {
        if (!knows(world, world.people[person], world.content.id_of(craft)) &&
            ((named ? contains(craft.basic_in, land) : !craft.basic_in.empty()) ||
             Dice(band.key, "craft", hash_text(craft.id)).chance(beyond))) {
            know_already(world, person, world.content.id_of(craft));
        }
    }
}

void grow_up_with_crafts(World& world, EntityId child) {
    const std::vector<EntityId> members = living_members(world, world.people[child].band);
    for (const Craft& craft : world.content.all<Craft>()) {
        const CraftId id = world.content.id_of(craft);
        const auto shares_it = [&](EntityId each) {
            return !is_grown(world, world.people[each]) || knows(world, world.people[each], id);
        };
        if (!knows(world, world.people[child], id) && band_knows(world, world.band_of(child), id) &&
            std::ranges::all_of(members, shares_it)) {
            know_already(world, child, id);
        }
    }
}

CraftId craft_to_teach(const World& world, const Person& teacher, const Person& pupil) {
    const auto lacked = std::ranges::find_if(
        teacher.crafts, [&](CraftId craft) { return !knows(world, pupil, craft); });
    return lacked != teacher.crafts.end() ? *lacked : CraftId{};
}

void ponder_crafts(World& world) {
    for (const EntityId band :
         world.setting.discovery ? played_bands(world) : std::vector<EntityId>()) {
        // So that the same one doesn't find everything.
        std::vector<EntityId> members = world.bands[band].members;
        std::ranges::rotate(members, members.begin() + world.now / one_day % std::ssize(members));
        for (const Craft& craft : world.content.all<Craft>()) {
            think_on(world, band, craft, members);
        }
    }
}

void handle_material(World& world, EntityId person, const event::Gained& gain) {
    if (!world.setting.discovery || !world.is_played(world.people[person].band)) {
        return;
    }
    for (const Craft& craft : world.content.all<Craft>()) {
        if (contains(craft.handling, gain.stack.item)) {
            think_on(world, world.people[person].band, craft, std::span(&person, 1));
        }
    }
}

void watch_work(World& world, EntityId worker, const fact::RoundDone& round) {
    constexpr double watches_m = 8;
    const CraftId craft = world.content.recipes.craft_of[round.action];
    if (!craft || !contains(world.people[worker].crafts, craft)) {
        return;
    }
    for (const EntityId id : people_near(world, world.place_of(worker), watches_m)) {
        if (!is_asleep(world, world.people[id]) &&
            world.dice(id, "watching").chance(world.balance.learning.from_watching)) {
            learn_craft(world, id, craft);
        }
    }
}

void lose_crafts(World& world, EntityId dead) {
    if (!world.people.has(dead) || world.band_of(dead).count() == 0) {
        return;
    }
    for (const CraftId craft : std::vector(world.people[dead].crafts)) {
        if (!band_knows(world, world.band_of(dead), craft)) {
            world.report(dead, event::CraftLost{craft});
        }
    }
}

} // namespace ochre
