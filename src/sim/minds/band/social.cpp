#include "sim/minds/band/social.hpp"

#include "sim/actions/activity.hpp"
#include "sim/minds/band/visits.hpp"
#include "sim/minds/errands/errands.hpp"
#include "sim/physics/motion.hpp"
#include "sim/queries/crafts.hpp"
#include "sim/queries/hearts.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/queries/past.hpp"
#include "sim/queries/people.hpp"
#include "sim/queries/peoples.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/queries/sites.hpp"
#include "sim/queries/surroundings.hpp"
#include "sim/queries/weapons.hpp"
#include "sim/rules/bands/dealings.hpp"
#include "world/sky.hpp"

namespace ochre {
namespace {

/// True while they are still on their way. Once there, they face the point.
bool goes_to(World& world, EntityId id, Vec2 place, Vec2 faces) {
    if (distance(world.place_of(id), place) > 0.8 && !has_reached(world, id, place) &&
        world.land.water_depth(place) == 0 && walk_to(world, id, place)) {
        return true;
    }
    face(world, id, faces);
    return false;
}

bool is_at_leisure(Motive motive) {
    constexpr std::array motives{Motive::idle,     Motive::night,   Motive::kit,
                                 Motive::stores,   Motive::camp,    Motive::playing,
                                 Motive::grieving, Motive::harvest, Motive::gathering};
    return std::ranges::count(motives, motive) > 0;
}

bool is_pastime(const Action& action) {
    return action.on == On::self && action.needs < Circumstance::rite && action.inputs.empty() &&
           action.effect.spirits > 0 &&
           (action.posture == Posture::talk || action.posture == Posture::dance ||
            action.posture == Posture::drum || action.posture == Posture::pipe);
}

bool copy_elder(World& world, EntityId id) {
    const EntityId elder =
        nearest_in(world, Layer::people, world.place_of(id), camp_m, [&](EntityId other) {
            const Action* work = work_in_hand(world, world.people[other]);
            return work != nullptr && !work->skills.empty() &&
                   !is_child(world, world.people[other]) &&
                   world.belongs(other, world.people[id].band) &&
                   distance(world.place_of(other), world.camp_of(id)) < camp_m;
        }).found;
    return elder &&
           start_any(
               world, id, [](const Action& action) { return action.deed == Deed::copy; }, elder);
}

bool make_ornament(World& world, EntityId id) {
    const Content& content = world.content;
    Nearest<ItemId> easiest{20 * 3600};
    for (const Item& item : content.all<Item>()) {
        const ItemId each = content.id_of(item);
        if (item.wear.spirits > 0 && item.wear.on == WornOn::neck &&
            std::ranges::any_of(content.recipes.makers[each], [&](ActionId way) {
                return knows_how(world, world.people[id], content[way]);
            })) {
            easiest.offer(each, content.recipes.item_s[each]);
        }
    }
    return easiest.found && obtain(world, id, {easiest.found, 1});
}

bool paint_wall(World& world, EntityId id, const Cave& cave, const Action& action) {
    constexpr double between_m = 0.9;
    if (std::ranges::any_of(action.inputs, [&](const Stack& input) {
            return count_of(world.people[id].carried, input.item) < input.count &&
                   obtain(world, id, input);
        })) {
        return true;
    }
    // Side by side, along the hall's wall.
    const auto painted = static_cast<double>(world.band_of(id).chronicle.paintings.size());
    const Vec2 way = turned(right_of(unit(cave.hall() - cave.mouth())), between_m * painted);
    return goes_to(world, id, cave.hall() + way * (cave.passage[1].radius_m - 1.5),
                   cave.hall() + way * 100) ||
           start_errand(world, id, world.content.id_of(action), {});
}

} // namespace

bool attend_rite(World& world, EntityId id) {
    const Band& band = world.band_of(id);
    if (band.rites.empty() || band.rites.front().ends_at == never ||
        world.people[id].needs[Need::rest] < world.balance.minds.pressing) {
        return false;
    }
    const Rite& rite = band.rites.front();
    const Vec2 middle = rite.place.value_or(band.camp);
    const auto turn =
        static_cast<double>(std::ranges::find(band.members, id) - band.members.begin());
    const auto count = static_cast<double>(band.members.size());
    const SoulIndex soul = world.people[id].life.soul;
    const bool is_honoured = soul == rite.soul || soul == rite.other ||
                             std::ranges::count(world.people[id].life.infants, rite.soul) > 0;
    const double out_m = is_honoured ? 1.7 : std::max(2.9, 0.2 * count);
    return distance(middle, world.place_of(id)) < world.balance.minds.reach_m &&
           (goes_to(world, id, middle + heading(full_turn * turn / count) * out_m, middle) ||
            start_errand(world, id, world.life_course().rites[rite.kind], {}));
}

bool grieve(World& world, EntityId id) {
    constexpr double visits_m = 300;
    Person& person = world.people[id];
    const Recollection* loss =
        world.now >= person.mind.next_pause ? stirred(world, person, Emotion::grief) : nullptr;
    if (loss == nullptr || person.needs[Need::warmth] < 85) {
        return false;
    }
    const Vec2 camp = world.camp_of(id);
    const EntityId grave =
        nearest_in(world, Layer::structures, camp, visits_m, [&](EntityId built) {
            return world.built[built].structure == world.life_course().grave;
        }).found;
    const Vec2 middle =
        grave ? world.place_of(grave) : camp + world.land.terrain().landward(camp) * 14;
    if (goes_to(world, id, middle + heading(id.index) * 1.8, middle)) {
        return true;
    }
    person.mind.next_pause = world.now + 20 * one_hour;
    return start_any(world, id,
                     [](const Action& action) { return action.needs == Circumstance::grief; }, {});
}

bool play(World& world, EntityId id) {
    const Person& child = world.people[id];
    const Vec2 camp = world.camp_of(id);
    const std::vector<ActionId>& games = world.life_course().games;
    if (!is_child(world, child) || games.empty() || child.needs[Need::warmth] < 90 ||
        child.needs[Need::food] < 50 || distance(camp, world.place_of(id)) > camp_m ||
        world.band_of(id).council.holds(Course::keep_in, world.now)) {
        return false;
    }
    Dice dice = world.dice(id, "play");
    const Vec2 place = camp + world.land.terrain().landward(camp) * 8 + dice.within(7);
    const double roll = dice.fraction();
    return (roll < 0.3 && copy_elder(world, id)) ||
           (roll < 0.65 && world.land.water_depth(place) == 0 &&
            walk_to(world, id, place, Gait::sprint)) ||
           (roll < 0.85 && start_errand(world, id, games[dice.bits() % games.size()], {}));
}

bool mingle(World& world, EntityId id) {
    const Band& band = world.band_of(id);
    const bool is_host = world.is_played(world.people[id].band);
    if (days_until_gathering(world) > 0 ||
        (is_host ? date_of(world.now).hour < 13 || !is_at_gathering(world, band.camp)
                 : !band.home)) {
        return false;
    }
    const std::optional<GatheringPlace> place = gathering_place(world, band.camp);
    // They keep to one knot of people for some hours, and do there what the rest do.
    constexpr int knots = 12;
    const auto spell = world.now / (3 * one_hour);
    Dice own(world.setting.terrain.seed, "mingling", id.number(), spell);
    const int knot = own.whole(0, knots - 1);
    if (!place) {
        return false;
    }
    const Vec2 middle = place->green + heading(2.4 * knot) * (5.5 * std::sqrt(knot));
    const Vec2 spot = middle + heading(own.between(0, full_turn)) * own.between(1.6, 2.4);
    if (distance(world.place_of(id), spot) > 2.5 && goes_to(world, id, spot, middle)) {
        return true;
    }
    face(world, id, middle);
    if (is_host) {
        be_civil(world, id,
                 nearest_in(world, Layer::people, world.place_of(id), talks_within_m,
                            [&](EntityId other) {
                                return world.is_alive(other) &&
                                       !world.is_played(world.people[other].band);
                            })
                     .found);
    }
    const bool dances = Dice(world.setting.terrain.seed, "knots", knot, spell).chance(0.25);
    Dice dice = world.dice(id, "pastime");
    Nearest<ActionId> chosen{1};
    for (const Action& action : world.content.all<Action>()) {
        if (is_pastime(action) && action.tools.empty() && !action.effect.shared &&
            (action.posture == Posture::dance) == dances) {
            chosen.offer(world.content.id_of(action), dice.fraction());
        }
    }
    if (!chosen.found || !dice.chance(dances ? 0.7 : 0.4) ||
        !start_errand(world, id, chosen.found, {})) {
        world.wake(Duty::think, id, world.now + 20 * one_minute);
    }
    return true;
}

bool follow_fancy(World& world, EntityId id) {
    const Person& person = world.people[id];
    if (wishes_for(world, person, Experience::adorned) && !is_adorned(world.content, person) &&
        person.needs[Need::food] > 70 && make_ornament(world, id)) {
        return true;
    }
    const Band& band = world.band_of(id);
    const Cave* cave = world.land.caves().over(band.camp);
    const bool has_painted = !band.chronicle.paintings.empty() &&
                             world.now < band.chronicle.paintings.back().turn + 60 * one_day;
    return cave != nullptr && !has_painted && !is_dark(world.now, band.camp) &&
           !is_dark(world.now + 3 * one_hour, band.camp) && is_grown(world, person) &&
           next_to_paint(band.chronicle) &&
           std::ranges::any_of(world.content.all<Action>(), [&](const Action& action) {
               return action.deed == Deed::paint && knows_how(world, person, action) &&
                      paint_wall(world, id, *cave, action);
           });
}

void call_to_rite(World& world, const Event& event, const event::RiteBegan& /*news*/) {
    for (const EntityId id : living_members(world, event.band)) {
        if (world.mode_of(id) == Mode::mind && is_at_leisure(world.people[id].mind.motive)) {
            stop_action(world, id);
        }
    }
}

void watch_comers(World& world) {
    constexpr double notices_m = 70;
    constexpr double trusts_from = 55;
    for (const auto& row : world.controllers) {
        const EntityId comer = row.id;
        if (!world.is_steered(comer) || !world.is_alive(comer) ||
            !weapon_in_hand(world.content, world.people[comer])) {
            continue;
        }
        for (const EntityId id : people_near(world, world.place_of(comer), notices_m)) {
            Person& person = world.people[id];
            const Band& band = world.bands[person.band];
            if (!world.is_played(person.band) && !band.home &&
                world.now >= person.mind.next_pause &&
                band.relation_to(world.people[comer].band).regard < trusts_from &&
                is_at_leisure(person.mind.motive) && !is_asleep(world, person)) {
                stop_action(world, id);
                face(world, id, world.place_of(comer));
                person.mind.motive = Motive::watching;
                person.mind.next_pause = world.now + one_hour;
                world.wake(Duty::think, id, world.now + 90 * one_second);
            }
        }
    }
}

} // namespace ochre
