#include "save/format_1.hpp"

#include "save/bytes.hpp"
#include "sim/checks/limits.hpp"
#include "sim/rules/lives/natures.hpp"

namespace ochre {
namespace {

struct OldPlayer {
    EntityId body;
    bool autopilot = false;
    bool directed = false;
    Controller controller;

    void serialize(auto& archive) {
        archive(body, autopilot, controller.tasks, directed, controller.self_care,
                controller.stalls_at, controller.steering);
        for (const Cause cause : all_of<Cause>()) {
            if (cause != Cause::burns) {
                archive(controller.ignores[cause]);
            }
        }
    }
};

/// It had a count, and its people were drawn afresh for each meeting.
struct OldBand {
    Band band;
    Relation relation;
    std::int32_t count = 0;
    /// Its people and structures.
    std::vector<EntityId> present;

    void serialize(auto& archive) {
        archive(band.name, band.origin, band.key, band.camp, count, band.spent, relation.regard,
                relation.met, relation.allied, relation.heard, band.goods, relation.request,
                relation.request_until, band.presence, present, band.leaves_at,
                relation.hostile_until);
        archive.expect(count >= 1 && count <= 1000);
    }
};

struct OldState {
    State state;
    OldPlayer player;
    Band own;
    Table<OldBand> others;
    std::vector<HerdOutline> herds_aside;
    std::vector<StructureOutline> structures_aside;

    void serialize(auto& archive) {
        archive(state.setting, state.now, player, own.camp, state.entities, state.agenda,
                state.bodies, state.creatures, state.people, state.animals, state.herds,
                state.carcasses, state.loose, state.built, state.stores, state.traps, state.boats,
                state.riders, state.harvests, state.felled, state.ranges, state.haunts, state.signs,
                own.chart, own.journey, own.policy, own.fight, own.chronicle, others, state.peopled,
                state.forced_weather, state.story, state.memories, herds_aside, state.aside.ranges,
                structures_aside);
    }
};

/// The invariants are checked only after the upgrade, so it must itself refuse what it can't use.
void require_sound(bool holds) {
    if (!holds) {
        Reader::malformed();
    }
}

EntityId new_entity(State& state) {
    Entities& entities = state.entities;
    entities.generations.push_back(1);
    const EntityId id{static_cast<std::uint32_t>(entities.generations.size() - 1), 1};
    require_sound(id.index < most_entities);
    return id;
}

void seat_player(State& state, OldPlayer player) {
    Controller& controller = player.controller;
    const Mode unsteered = player.directed ? Mode::queue : Mode::mind;
    controller.mode = player.autopilot ? unsteered : Mode::steered;
    for (Task& task : controller.tasks) {
        task.id = ++controller.last_task_id;
    }
    state.controllers.add(player.body, controller);
}

/// Everyone and everything that was no other band's is its own.
EntityId add_own_band(State& state, Band band, EntityId player) {
    const EntityId id = new_entity(state);
    for (auto& [member, person] : state.people) {
        person.physique.stamina_at = state.now;

        if (!person.band) {
            person.band = id;
            band.members.push_back(member);
        }
    }
    for (auto& row : state.built) {
        row.component.owner = id;
    }
    for (Marker& marker : band.chart.markers) {
        marker.id = ++band.chart.last_marker_id;
    }
    band.aims.since = state.now;
    band.journey.leader = band.journey.is_under_way() ? player : EntityId{};
    require_sound(is_place(band.camp));
    band.origin = cell_of(band.camp, region_m);
    state.bands.add(id, std::move(band));
    return id;
}

/// Those who are in the world go on its roster as they are. The rest are those whom it would have
/// shown next.
void add_other_band(const Content& content, State& state, EntityId id, OldBand old, EntityId own) {
    Band& band = old.band;
    std::vector<Soul>& souls = band.chronicle.souls;
    for (const EntityId each : old.present) {
        if (Built* built = state.built.find(each)) {
            built->owner = id;
        } else if (Person* person = state.people.find(each);
                   person != nullptr && state.creatures.has(each)) {
            person->life.soul = static_cast<SoulIndex>(souls.size());
            souls.push_back({person->name, person->life.nature, person->life.born,
                             state.creatures[each].alive() ? never : state.now});
            band.members.push_back(each);
        }
    }
    const std::vector<Founder> drawn =
        roll_band(content, content[state.setting.people].life, old.count, {},
                  Dice(band.key, "people", state.now / (8 * one_year)));
    for (std::size_t i = souls.size(); i < drawn.size() && band.presence != Presence::home; ++i) {
        souls.push_back(
            {drawn[i].name, drawn[i].nature, state.now - span_of(drawn[i].age_y, one_year)});
    }
    band.first_regard = old.relation.regard;
    // One that has had no dealings can still be left to the seed again.
    if (old.relation.met || !old.relation.heard.empty() || old.relation.is_hostile(state.now)) {
        band.relations[own] = old.relation;
    }
    band.host = band.is_abroad() ? own : EntityId{};
    band.pitched = band.presence == Presence::home;
    require_sound(!state.bands.has(id));
    state.bands.add(id, std::move(band));
}

/// It didn't keep when a beast had died, or what had gone into a batch. Nothing was overgrown in
/// it, so what lies about has all its years ahead of it.
void date_things(const Content& content, State& state) {
    for (const auto& row : state.loose) {
        if (Body* body = state.bodies.find(row.id);
            body != nullptr && body->support == Support::ground && body->velocity == Vec3{}) {
            body->since = body->until = state.now;
        }
    }
    for (auto& [id, carcass] : state.carcasses) {
        const Creature* beast = state.creatures.find(id);
        require_sound(beast != nullptr && are_turns({carcass.rots_at}));
        const Turns keeps =
            beast->species ? span_of(content[beast->species].rots_in_h, one_hour) : Turns{};
        carcass.died_at = std::clamp(carcass.rots_at - keeps, Turns{}, state.now);
    }
    for (auto& row : state.stores) {
        for (Batch& batch : row.component.batches) {
            const auto maker = std::ranges::find_if(content.all<Action>(), [&](const Action& way) {
                return way.unattended_h > 0 && !batch.outputs.empty() &&
                       count_in(way.outputs, batch.outputs.front().item) ==
                           batch.outputs.front().count;
            });
            for (const Stack& input :
                 maker != content.all<Action>().end() ? maker->inputs : std::vector<Stack>()) {
                batch.inputs.push_back({input.item, input.count});
            }
        }
    }
}

void add_clouds(State& state, Vec2 over) {
    const EntityId id = new_entity(state);
    state.clouds.add(id, {.over = over, .since = state.now});
    state.agenda.set(Duty::billow, id, state.now + one_turn);
}

} // namespace

State unpack_format_1(const Content& content, std::string_view& bytes) {
    auto old = unpacked<OldState>(content, bytes, 1);
    State& state = old.state;
    const Creature* player = state.creatures.find(old.player.body);
    require_sound(player != nullptr && player->species && are_turns({state.now}));
    state.setting.people = player->species;
    state.setting.happenings = !state.setting.biome;
    state.fortune.quiet_since = state.now;
    seat_player(state, old.player);
    date_things(content, state);
    const EntityId own = add_own_band(state, old.own, old.player.body);
    for (const auto& [id, band] : old.others) {
        add_other_band(content, state, id, band, own);
    }
    if (!state.setting.biome) {
        add_clouds(state, old.own.camp);
    }
    state.aside.outlines.assign(old.herds_aside.begin(), old.herds_aside.end());
    for (StructureOutline& kept : old.structures_aside) {
        kept.built.owner = own;
        state.aside.outlines.emplace_back(kept);
    }
    return std::move(state);
}

} // namespace ochre
