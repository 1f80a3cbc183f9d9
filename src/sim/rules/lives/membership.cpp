#include "sim/rules/lives/membership.hpp"

#include "sim/queries/people.hpp"
#include "sim/queries/rosters.hpp"
#include "sim/rules/things/things.hpp"

namespace ochre {
namespace {

/// The entity must be a creature already.
void take_place(World& world, EntityId id, Person person) {
    follow_age(world, person);
    person.needs.values.fill(full_need);
    person.distress = {};
    world.bands[person.band].members.push_back(id);
    world.people.add(id, std::move(person));
    world.file(id);
    world.report(id, fact::Appeared{});
}

void leave_band(World& world, EntityId person) {
    Band& band = world.band_of(person);
    std::erase(band.members, person);
    std::erase(band.fight.line, person);
    band.fight.records.erase(person);
}

void leave_world(World& world, EntityId person) {
    leave_band(world, person);
    for (auto& row : world.herds) {
        row.component.master = row.component.master == person ? EntityId{} : row.component.master;
    }
}

} // namespace

SoulIndex add_soul(World& world, EntityId band, const Founder& founder, int generation) {
    std::vector<Soul>& souls = world.bands[band].chronicle.souls;
    souls.push_back({.name = founder.name,
                     .nature = founder.nature,
                     .born = world.now - span_of(founder.age_y, one_year),
                     .generation = generation});
    return static_cast<SoulIndex>(souls.size() - 1);
}

EntityId embody(World& world, EntityId band, SoulIndex soul, Vec2 place) {
    const Species& species = world.content[world.setting.people];
    const Soul& own = world.bands[band].chronicle.souls.at(soul);
    const EntityId id = world.entities.create();
    add_creature(world, id, world.setting.people, place);
    take_place(world, id,
               {.name = own.name,
                .life = {own.nature, own.born, soul},
                .band = band,
                .physique = {.fat_kg = species.fat_kg, .warned_at = species.health}});
    return id;
}

EntityId add_person(World& world, EntityId band, Vec2 place, const Founder& founder) {
    const EntityId id = embody(world, band, add_soul(world, band, founder, 1), place);
    if (founder.talent) {
        world.people[id].skills[founder.talent] = world.balance.skills.talent;
    }
    return id;
}

void change_band(World& world, EntityId person, EntityId band) {
    Person& joiner = world.people[person];
    if (Person* mate = world.people.find(std::exchange(joiner.life.mate, {}))) {
        mate->life.mate = {};
    }
    const auto move_soul = [&](SoulIndex& index) {
        Soul& old = world.band_of(person).chronicle.souls.at(index);
        old.left = world.now;
        std::vector<Soul>& souls = world.bands[band].chronicle.souls;
        souls.push_back({.name = old.name,
                         .nature = old.nature,
                         .born = old.born,
                         .generation = 0,
                         .came = world.now,
                         .byname = old.byname});
        index = static_cast<SoulIndex>(souls.size() - 1);
    };
    move_soul(joiner.life.soul);
    for (SoulIndex& infant : joiner.life.infants) {
        move_soul(infant);
        world.bands[band].chronicle.souls.back().mother = joiner.life.soul;
    }
    // The new band has no record of the father.
    joiner.life.sire = joiner.life.due != never ? joiner.life.soul : no_soul;
    leave_band(world, person);
    joiner.band = band;
    joiner.mind = {};
    joiner.order = {};
    joiner.heart.wish = {};
    joiner.heart.opinion = Heart().opinion;
    world.bands[band].members.push_back(person);
}

void remove_person(World& world, EntityId person) {
    for (auto& row : world.people) {
        row.component.life.bonds.erase(person);
    }
    leave_world(world, person);
    world.remove(person);
}

Absentee go_away(World& world, EntityId person) {
    Absentee absentee{person, world.people[person], world.creatures[person].health, world.now};
    Person& own = absentee.person;
    own.activity.reset();
    own.mind = {};
    own.life.infants.clear();
    own.sneaking = false;
    leave_world(world, person);
    world.clear(person);
    world.entities.reserve(person);
    return absentee;
}

void come_back(World& world, Absentee absentee, Vec2 place) {
    const Species& species = world.content[world.setting.people];
    const double healed =
        species.health * ratio(world.now - absentee.since, one_hour) / species.heals_in_h;
    Physique& physique = absentee.person.physique;
    std::erase_if(physique.injuries,
                  [&](const Injury& injury) { return injury.unhealed <= healed; });
    std::erase_if(physique.illnesses,
                  [&](const Illness& illness) { return illness.until <= world.now; });
    world.entities.restore(absentee.id);
    add_creature(world, absentee.id, world.setting.people, place);
    world.creatures[absentee.id].health = std::min(species.health, absentee.health + healed);
    take_place(world, absentee.id, std::move(absentee.person));
}

EntityId foster_parent(const World& world, EntityId band) {
    Nearest<EntityId> best{1e9};
    for (const EntityId id : living_members(world, band)) {
        if (const Person& person = world.people[id]; is_grown(world, person)) {
            best.offer(id, static_cast<double>(person.life.infants.size()) +
                               (person.life.nature.female ? 0 : 1.5));
        }
    }
    return best.found;
}

void follow_age(const World& world, Person& person) {
    constexpr double full_size_y = 17;
    const double age = age_y(world, person);
    const double grown = std::min(1.0, age / full_size_y);
    person.life.size = age >= full_size_y ? 1 : mix(0.35, 0.99, grown * (1.5 - 0.5 * grown));
    person.life.vigour = mix(1, 0.55, ramp(45, 90, age));
}

} // namespace ochre
