#include "sim/checks/invariants.hpp"

#include "sim/queries/habitats.hpp"
#include "sim/rules/ecology/signs.hpp"

#include "sim/actions/targets.hpp"
#include "sim/checks/limits.hpp"
#include "sim/checks/people_invariants.hpp"
#include "sim/checks/society_invariants.hpp"
#include "sim/checks/year_invariants.hpp"
#include "sim/minds/people/tasks.hpp"
#include "sim/mods/parking.hpp"
#include "sim/queries/rosters.hpp"
#include "world/sky.hpp"
#include <fmt/format.h>

namespace ochre {
namespace {

class Inspector {
public:
    Inspector(const Content& content, const State& state) : content_(content), state_(state) {}

    std::vector<std::string> inspect(const Terrain* kin) {
        if (!check_setting()) {
            return std::move(found_);
        }
        const Terrain terrain(state_.setting.terrain, kin);
        each(state_.bodies, [&](const Body& body) { check_body(body, terrain); });
        each(state_.creatures, [&](const Creature& creature) { check_creature(creature); });
        each(state_.people, [&](const Person& person) { check_person(person); });
        each(state_.animals, [&](const Animal& animal) { check_animal(animal); });
        each(state_.herds, [&](const Herd& herd) { check_herd(herd); });
        each(state_.controllers,
             [&](const Controller& controller) { check_controller(controller); });
        each(state_.bands, [&](const Band& band) { check_property(band); });
        each(state_.clouds, [&](const CloudField& field) {
            expect(is_place(field.over) && length(field.drift) < 2 * cloud_lattice_m &&
                       length(field.velocity) < 1e5 && are_turns({field.since}) &&
                       field.since <= state_.now && waits(Duty::billow),
                   "is an impossible field of clouds");
        });
        expect(static_cast<bool>(person_in_seat(state_, 0)), "nobody plays it");
        check_things();
        check_boats();
        check_agenda();
        check_records();
        check_wildlife();
        check_society(state_, found_);
        check_people(state_, found_);
        check_year(state_, found_);
        check_aside(terrain);
        return std::move(found_);
    }

private:
    bool expect(bool holds, std::string_view complaint) {
        if (!holds) {
            found_.push_back(id_ ? fmt::format("entity {} {}", id_.number(), complaint)
                                 : std::string(complaint));
        }
        return holds;
    }

    void each(const auto& table, const auto& check) {
        for (const auto& row : table) {
            id_ = row.id;
            expect(state_.entities.exists(id_), "has a component, but doesn't exist");
            check(row.component);
        }
        id_ = {};
    }

    bool waits(Duty duty) const { return state_.agenda[duty].turn_of(id_) != never; }

    bool is_alive(EntityId id) const {
        const Creature* creature = state_.creatures.find(id);
        return creature != nullptr && creature->alive();
    }

    bool check_setting() {
        const TerrainSpec& terrain = state_.setting.terrain;
        expect(static_cast<bool>(state_.setting.people), "its people are of no species");
        return expect((state_.setting.biome || terrain.landform != Landform::flat) &&
                          is_place(terrain.start.place) &&
                          is_between(length(terrain.start.facing), 0.999, 1.001) &&
                          is_between(terrain.mountain_height_m, 0, 10'000) &&
                          is_possible(terrain.drawing) && is_possible(terrain.sculpting),
                      "the land's parameters are out of range") &&
               expect(are_turns({state_.now}), "the clock is out of range");
    }

    void check_body(const Body& body, const Terrain& terrain) {
        const bool flies = body.support == Support::air;
        if (!expect(are_turns({body.since, body.until}) && body.since <= body.until &&
                        body.since <= state_.now,
                    "has a leg with impossible turns") ||
            !expect(is_on_continent(body.origin) && length(body.velocity) < 5000 &&
                        is_place(body.place(never)) &&
                        (body.support == Support::air ||
                         distance(on_map(body.origin), body.place(never)) <= longest_stray_m) &&
                        is_between(body.draught_m, 0, 1000) && is_between(body.dive_m, 0, 1000),
                    "has a position or velocity that isn't finite or is out of range")) {
            return;
        }
        expect(is_between(length(body.facing), 0.999, 1.001), "faces nowhere");
        expect(body.support == Support::ground || body.support == Support::wing ||
                   body.support == Support::water ||
                   body.origin.y >= terrain.ground(body.place(state_.now)) - 0.01,
               "is under the ground");
        expect(flies == (waits(Duty::fly) || waits(Duty::fall)), "is stuck in the air");
    }

    void check_creature(const Creature& creature) {
        expect(state_.bodies.has(id_), "is a creature with no body");
        expect(creature.species && is_between(creature.health, 0, 1e5),
               "has no species, or health out of range");
        expect(!creature.alive() || state_.people.has(id_) != state_.animals.has(id_),
               "is alive, but not one of person and animal");
        expect(is_between(creature.bleeding, 0, 1e5) &&
                   static_cast<bool>(creature.tangle) == waits(Duty::struggle) &&
                   (!creature.tangle || state_.animals.has(id_)) && are_turns({creature.hurt_at}),
               "has impossible wounds");
        expect(creature.attack.has_value() == waits(Duty::strike), "is stuck in an attack");
        expect(!creature.attack || (are_turns({creature.attack->started, creature.attack->drawn}) &&
                                    (creature.attack->weapon || !creature.attack->thrown) &&
                                    (state_.people.has(id_) || !creature.attack->thrown)),
               "makes an impossible attack");
        expect(
            are_turns({creature.free_at, creature.reels_until}) &&
                (!creature.alive() || !creature.is_surprised(state_.now) || waits(Duty::recover)),
            "is stuck in surprise");
    }

    /// What holds of an absentee too.
    void check_own_state(const Person& person) {
        expect(std::ranges::all_of(person.needs.values,
                                   [](double level) { return is_between(level, 0, full_need); }) &&
                   std::ranges::all_of(person.skills,
                                       [](const auto& skill) {
                                           return skill.first && is_between(skill.second, 0, 100);
                                       }) &&
                   is_between(person.wetness, 0, 1) && is_between(person.breath, 0, 1) &&
                   are_turns({person.torch_until}) &&
                   (person.torch || person.torch_until <= state_.now) &&
                   is_between(person.feels_c, -200, 200),
               "has a need, a skill or a torch out of range");
        expect(are_sound(person.carried) &&
                   std::ranges::all_of(person.carried,
                                       [&](const Lot& lot) {
                                           return !lot.worn || content_[lot.item].is_garment() ||
                                                  content_.is_absent(lot.item);
                                       }),
               "carries an impossible lot");
        expect(is_possible(person.physique), "has an impossible body");
        expect(are_distinct(person.crafts), "knows a craft twice, or one that is none");
        expect(std::ranges::all_of(person.unfinished,
                                   [](const Unfinished& work) {
                                       return work.action && is_between(work.share, 0, 1) &&
                                              is_place(work.site.value_or(Vec2{}));
                                   }),
               "has impossible work unfinished");
    }

    void check_person(const Person& person) {
        expect(state_.creatures.has(id_), "is a person but no creature");
        check_own_state(person);
        const Controller* controller = state_.controllers.find(id_);
        const bool steered = controller != nullptr && controller->mode == Mode::steered;
        expect(waits(Duty::think) == (is_alive(id_) && !steered), "is stuck, and will never think");
        if (const auto& activity = person.activity) {
            expect(is_alive(id_) && activity->action &&
                       fits(content_[activity->action].on, activity->target) &&
                       std::ranges::all_of(activity->way.corners, is_place) &&
                       std::ranges::all_of(activity->way.stages, is_place),
                   "is at an impossible action");
            expect(are_turns({activity->since, activity->until, activity->due, activity->began}) &&
                       activity->rounds >= 0 && activity->due >= state_.now,
                   "is stuck in an action that is overdue");
            const Strokes strokes = activity->strokes.value_or(Strokes{});
            expect(are_turns({strokes.since}) && is_between(strokes.count, 0, 1000) &&
                       is_between(strokes.trueness, 0, strokes.count),
                   "has made impossible strokes");
        }
    }

    void check_controller(const Controller& controller) {
        expect(state_.people.has(id_) && is_between(controller.seat, 0, most_seats - 1) &&
                   person_in_seat(state_, controller.seat) == id_,
               "is played, but is no person or has no seat of its own");
        expect(std::ranges::all_of(controller.tasks,
                                   [&](const Task& task) { return is_sound(content_, task); }) &&
                   (controller.mode != Mode::queue || is_alive(id_)) &&
                   is_place(controller.bivouac.value_or(Vec2{})) &&
                   are_turns({controller.stalls_at}),
               "has an impossible queue of work");
    }

    void check_property(const Band& band) {
        for (const Absentee& absentee : band.absent) {
            check_own_state(absentee.person);
        }
        expect(std::ranges::all_of(
                   band.folded,
                   [&](const StructureOutline& kept) { return is_possible(kept, state_.now); }),
               "has an impossible structure folded");
    }

    void check_animal(const Animal& animal) {
        const Herd* herd = state_.herds.find(animal.herd);
        expect(herd != nullptr && std::ranges::count(herd->members, id_) == 1,
               "has a dangling handle to its herd");
        expect(is_alive(id_), "is in a herd, but not alive");
        expect(is_place(animal.goal) && is_between(animal.speed_m_s, 0.01, 100) &&
                   is_between(animal.altitude_m, 0, 1000) && are_turns({animal.grown_at}),
               "has a goal or speed out of range");
        const Creature* creature = state_.creatures.find(id_);
        expect(std::ranges::all_of(animal.lodged, [](const Lot& lot) { return is_sound(lot); }) &&
                   (creature == nullptr || !creature->tangle ||
                    (!animal.lodged.empty() && animal.lodged.front().item == creature->tangle)),
               "has impossible missiles in it");
    }

    void check_herd(const Herd& herd) {
        const auto belongs = [&](EntityId member) {
            return state_.animals.has(member) && state_.animals[member].herd == id_;
        };
        expect(!herd.members.empty() && std::ranges::all_of(herd.members, belongs),
               "is a herd with no members, or a dangling handle to one");
        // Those in a pen are after the herd that they were parted from.
        expect(!state_.entities.exists(herd.quarry) || state_.bodies.has(herd.quarry) ||
                   state_.herds.has(herd.quarry),
               "is after what has no body");
        expect(!herd.master || state_.people.has(herd.master), "follows what is no person");
        expect(herd.species && is_place(herd.home * 0.5) &&
                   std::ranges::all_of(herd.course, is_place) &&
                   are_turns({herd.mood_since, herd.rested_at, herd.hungry_at, herd.thirsty_at,
                              herd.forages_at, herd.wary_until, herd.blind_until}),
               "is a herd with values out of range");
        expect(waits(Duty::move) && waits(Duty::sense), "is a herd that is stuck asleep");
    }

    void check_things() {
        each(state_.carcasses, [&](const Carcass& carcass) {
            expect(state_.creatures.has(id_) && !is_alive(id_) && !state_.people.has(id_) &&
                       are_turns({carcass.died_at}) && are_sound(carcass.left) &&
                       is_between(carcass.size, 0.1, 1),
                   "is an impossible carcass");
        });
        each(state_.loose, [&](const Loose& loose) {
            expect(is_thing() && is_sound(loose.lot), "is an impossible loose item");
        });
        each(state_.built, [&](const Built& built) {
            expect(is_thing() && built.structure && are_turns({built.burns_until, built.tended_at}),
                   "is an impossible structure");
        });
        each(state_.stores, [&](const Store& store) {
            expect(state_.built.has(id_) && is_possible(store), "is an impossible store");
        });
        each(state_.traps, [&](const Trap& trap) {
            expect(state_.built.has(id_) && are_turns({trap.since}) &&
                       is_between(trap.more, 0, trap.caught ? 1000 : 0),
                   "is an impossible trap");
        });
    }

    void check_boats() {
        each(state_.boats, [&](const Boat& boat) {
            expect(state_.built.has(id_) && is_on_continent(boat.deck) &&
                       is_between(length(boat.forward), 0.999, 1.001) &&
                       length(boat.velocity) < 5000 &&
                       std::abs(boat.spin) + std::abs(boat.rowed_spin) + std::abs(boat.rowed_m_s) <
                           100 &&
                       is_between(boat.health, 0, sound_boat) &&
                       are_turns({boat.rowed_until, boat.swamped_until}),
                   "is an impossible boat");
        });
        each(state_.riders, [&](const Rider& rider) {
            const Body* body = state_.bodies.find(id_);
            const Boat* boat = state_.boats.find(rider.boat);
            expect(body != nullptr && boat != nullptr && body->support != Support::ground &&
                       distance(body->place(state_.now), on_map(boat->deck)) < 6,
                   "rides a deck that isn't under it");
        });
    }

    bool is_thing() const { return state_.bodies.has(id_) && !state_.creatures.has(id_); }

    bool can_serve(Duty duty) const {
        switch (duty) {
        case Duty::think:
            return state_.people.has(id_);
        case Duty::touch:
            return state_.creatures.has(id_);
        case Duty::fly:
            return state_.loose.has(id_);
        case Duty::move:
            return state_.animals.has(id_) || state_.herds.has(id_);
        case Duty::drift:
        case Duty::fall:
            return state_.bodies.has(id_);
        case Duty::struggle:
        case Duty::bleed:
            return state_.animals.has(id_);
        case Duty::sense:
            return state_.herds.has(id_);
        case Duty::billow:
            return state_.clouds.has(id_);
        case Duty::strike:
        case Duty::recover:
            return is_alive(id_);
        }
        return false;
    }

    void check_agenda() {
        for (const Duty duty : all_of<Duty>()) {
            for (const auto& [turn, id] : state_.agenda[duty].in_any_order()) {
                id_ = id;
                expect(can_serve(duty), "is a dangling handle in the agenda");
                expect(turn > state_.now && turn < state_.now + one_year,
                       "is stuck, with a wake turn that is past or far off");
            }
        }
        id_ = {};
    }

    void check_records() {
        const Entities& entities = state_.entities;
        std::vector<bool> listed(entities.generations.size());
        const auto is_free = [&](std::uint32_t slot) {
            if (slot >= listed.size() || listed[slot]) {
                return false;
            }
            listed[slot] = true;
            const EntityId next{slot, entities.generations[slot]};
            return !state_.bodies.has(next) && !state_.herds.has(next) && !state_.bands.has(next) &&
                   !state_.clouds.has(next);
        };
        expect(std::ranges::all_of(entities.free_slots, is_free), "a slot is both free and in use");
        for (const auto& entry : state_.harvests) {
            expect(is_between(entry.second.taken, 1, 1e6), "a harvest is out of range");
        }
    }

    /// What is parked is sound if the world would be with it back.
    void check_aside(const Terrain& terrain) {
        for (const auto& outline : state_.aside.outlines) {
            expect(std::visit([&](const auto& each) { return is_possible(each, state_.now); },
                              outline),
                   "a herd or a structure that is set aside is impossible");
        }
        if (state_.aside.groups.empty() || !found_.empty()) {
            return;
        }
        State whole = state_;
        for (ParkedGroup& group : std::exchange(whole.aside.groups, {})) {
            if (!expect(can_unpark(whole, group), "what is set aside has lost its handles")) {
                return;
            }
            unpark(whole, std::move(group));
        }
        for (const std::string& fault : find_violations(content_, whole, &terrain)) {
            found_.push_back("of what is set aside, " + fault);
        }
    }

    void check_wildlife() {
        for (const auto& [key, range] : state_.ranges) {
            expect(key.species && std::ranges::all_of(range.beasts, is_beast) &&
                       (range.beasts.empty() || !state_.herds.has(range.herd)) &&
                       is_place(centre_of(key.cell, key.den ? region_m
                                                            : range_side_m(content_[key.species]))),
                   "a range has values out of range");
        }
        for (const auto& [haunt, turn] : state_.haunts) {
            expect(is_between(haunt.size, 0, 2) &&
                       is_place(centre_of(haunt.cell, individual_within_m.at(haunt.size) / 2)) &&
                       are_turns({turn}),
                   "a haunt is off the map");
        }
        const auto is_sign = [](const Sign& sign) {
            return sign.species && is_place(sign.from) && distance(sign.from, sign.to) < 100 &&
                   are_turns({sign.left_at, sign.gone_at});
        };
        expect(state_.signs.size() <= most_signs && std::ranges::all_of(state_.signs, is_sign),
               "a sign has values out of range");
    }

    const Content& content_;
    const State& state_;
    /// The entity being inspected, if any.
    EntityId id_;
    std::vector<std::string> found_;
};

} // namespace

std::vector<std::string> find_violations(const Content& content, const State& state,
                                         const Terrain* kin) {
    return Inspector(content, state).inspect(kin);
}

} // namespace ochre
