#include "render/clip_choice.hpp"

#include "sim/queries/decks.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/inventory.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/rules/harm/blows.hpp"

namespace ochre {
namespace {

constexpr Turns falls_in{9};

/// Work at a frame or a rack, or on what is taller than they are, is done standing.
bool is_at_arms_height(const World& world, const Activity& activity, const Action& work) {
    const EntityId* id = std::get_if<EntityId>(&activity.target);
    const Built* built = id != nullptr ? world.built.find(*id) : nullptr;
    const bool by_hand = work.posture == Posture::work || work.posture == Posture::scrape ||
                         work.posture == Posture::sew;
    const StructureId structure = work.builds        ? work.builds
                                  : built != nullptr ? built->structure
                                                     : StructureId{};
    const bool is_half_up = work.posture == Posture::build && work.builds &&
                            2 * (world.now - activity.since) > activity.until - activity.since;
    return structure && ((by_hand && !work.builds) || is_half_up) &&
           std::ranges::any_of(world.content[structure].barriers,
                               [](const Barrier& barrier) { return barrier.height_m > 1.4; });
}

std::string_view person_at_ease(const World& world, EntityId id, const Person& person) {
    const Action* work = work_in_hand(world, person);
    if (work == nullptr || !person.activity) {
        return person.sneaking ? "sneak" : "idle";
    }
    const Activity& activity = *person.activity;
    if (const EntityId* model = std::get_if<EntityId>(&activity.target);
        work->deed == Deed::copy && model != nullptr && world.people.has(*model)) {
        const Action* copied = work_in_hand(world, world.people[*model]);
        return copied != nullptr ? name_of(copied->posture) : "idle";
    }
    const Boat* boat = world.boats.find(boat_under(world, id));
    if (work->posture == Posture::row && boat != nullptr &&
        world.now > boat->rowed_until + one_second) {
        return "idle";
    }
    return is_at_arms_height(world, activity, *work) ? "reach" : name_of(work->posture);
}

std::string_view animal_at_ease(const World& world, EntityId id) {
    const Herd& herd = world.herds[world.animals[id].herd];
    switch (world.bodies[id].support == Support::water ? Mood::lurking : herd.mood) {
    case Mood::resting:
    case Mood::hibernating:
    case Mood::hiding:
        return "rest";
    case Mood::roaming:
        return world.species_of(id).diet != Diet::meat ? "feed" : "idle";
    case Mood::feeding:
    case Mood::drinking:
        return "feed";
    case Mood::watching:
    case Mood::wary:
    case Mood::fleeing:
        return "watch";
    case Mood::charging:
        return id == herd.members.front() ? "threat" : "watch";
    case Mood::ringed:
        return "threat";
    case Mood::hunting:
        return "snarl";
    case Mood::stalking:
        return "sneak";
    default:
        return "idle";
    }
}

std::string_view attack_clip(const World& world, EntityId id, const Attack& attack) {
    if (attack.thrown) {
        return world.content[attack.weapon].drawn ? "shoot" : "throw";
    }
    return world.species_of(id).has(Habit::pounces) && world.people.has(attack.target) ? "pounce"
                                                                                       : "attack";
}

std::string_view clip_of(const World& world, EntityId id, double speed) {
    const Creature& creature = world.creatures[id];
    const Person* person = world.people.find(id);
    if (!creature.alive()) {
        return "dead";
    }
    if (world.bodies[id].support == Support::wing) {
        return "fly";
    }
    if (creature.tangle) {
        return "rest";
    }
    if (world.now < creature.reels_until) {
        return creature.floored ? "floored" : "reel";
    }
    if (creature.attack && !creature.attack->lowered) {
        return attack_clip(world, id, *creature.attack);
    }
    if (person != nullptr && person->blocking) {
        return can_brace(world, id) ? "brace" : "block";
    }
    if (speed == 0 && creature.is_surprised(world.now)) {
        return "watch";
    }
    if (speed == 0) {
        return person != nullptr ? person_at_ease(world, id, *person) : animal_at_ease(world, id);
    }
    if (speed > 1.6 * world.species_of(id).walk_m_s) {
        return "run";
    }
    const bool creeps = person != nullptr
                            ? person->sneaking
                            : world.herds[world.animals[id].herd].mood == Mood::stalking;
    return creeps ? "sneak" : "walk";
}

/// A missile is brought right back before its turn, and stays there for as long as it is held.
double share_of(const World& world, const Attack& attack) {
    constexpr double fully_drawn = 0.375;
    const double share = ratio(world.now - attack.started, attack_ends_after);
    return attack.is_aiming(world.now) ? std::min(fully_drawn, share) : share;
}

double sunk_of(const World& world, EntityId id) {
    const Creature& creature = world.creatures[id];
    if (const Carcass* carcass = world.carcasses.find(id)) {
        return ramp(-0.15, 1, ratio(world.now - carcass->died_at, falls_in));
    }
    if (const Person* person = world.people.find(id); person != nullptr && !creature.alive()) {
        return ramp(-0.15, 1, ratio(world.now - soul_of(world, *person).died, falls_in));
    }
    if (world.now >= creature.reels_until) {
        return 1;
    }
    const Turns left = creature.reels_until - world.now;
    return creature.floored
               ? std::min(ramp(-0.3, 0.6, ratio(world.balance.blows.floors - left, falls_in)),
                          ramp(0, 1, ratio(left, falls_in)))
               : ramp(0, 1, ratio(left, world.balance.blows.staggers));
}

ItemId held_by(const World& world, EntityId id) {
    const Person* person = world.people.find(id);
    if (person == nullptr || !world.is_alive(id)) {
        return {};
    }
    const Action* work = work_in_hand(world, *person);
    const Lot* tool = work != nullptr && !work->tools.empty()
                          ? tool_with(world.content, *person, work->tools.front())
                          : nullptr;
    if (tool != nullptr) {
        return tool->item;
    }
    if (torchlight_m(world, *person) > 0 && !world.creatures[id].attack) {
        return person->torch;
    }
    if (const auto& activity = person->activity; activity && work != nullptr) {
        constexpr double handful_kg = 3;
        const ItemId* eaten = std::get_if<ItemId>(&activity->target);
        const ItemId material = work->inputs.empty() ? ItemId{} : work->inputs.front().item;
        const ItemId item = eaten != nullptr ? *eaten : material;
        return item && world.content[item].mass_kg < handful_kg ? item : ItemId{};
    }
    const auto& attack = world.creatures[id].attack;
    if (!attack) {
        return weapon_in_hand(world.content, *person);
    }
    const bool let_go = attack->thrown && !attack->lowered &&
                        !world.content[attack->weapon].shoots &&
                        world.now >= attack->started + attack_resolves_after;
    return let_go ? ItemId{} : attack->weapon;
}

} // namespace

void strike_pose(Figure& figure, const World& world) {
    const Creature& creature = world.creatures[figure.id];
    figure.clip = clip_of(world, figure.id, figure.speed_m_s);
    figure.sunk = sunk_of(world, figure.id);
    figure.held = held_by(world, figure.id);
    const std::optional<Attack>& attack = creature.attack;
    if (attack && !attack->lowered && world.now >= creature.reels_until) {
        figure.attack = share_of(world, *attack);
    }
    if (const ItemId ammunition = figure.held ? world.content[figure.held].shoots : ItemId{}) {
        const bool has_loosed =
            attack && attack->thrown && !attack->lowered && !attack->is_aiming(world.now);
        figure.loaded = count_of(world.people[figure.id], ammunition) > 0 && !has_loosed;
    }
    if (const Animal* animal = world.animals.find(figure.id);
        animal != nullptr && figure.clip == "watch") {
        if (const EntityId threat = world.herds[animal->herd].threat; world.bodies.has(threat)) {
            turn_to(figure, at_height(world.place_of(threat), 0), false);
        }
    }
}

std::string_view stand_in_for(std::string_view clip) {
    constexpr auto stand_ins =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"watch", "idle"},
                                                                      {"threat", "watch"},
                                                                      {"snarl", "threat"},
                                                                      {"sneak", "walk"},
                                                                      {"pounce", "attack"},
                                                                      {"shoot", "throw"},
                                                                      {"brace", "block"},
                                                                      {"reel", "idle"},
                                                                      {"floored", "dead"},
                                                                      {"reach", "work"}});
    const auto* found =
        std::ranges::find(stand_ins, clip, [](const auto& pair) { return pair.first; });
    return found != stand_ins.end() ? found->second : "";
}

} // namespace ochre
