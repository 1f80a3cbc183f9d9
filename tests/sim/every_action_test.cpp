/// Sets the stage for each action of the base mod, and has the player do it.
#include "sim/actions/targets.hpp"
#include "sim/checks/invariants.hpp"
#include "sim/queries/grounds.hpp"
#include "sim/queries/nearby.hpp"
#include "sim/rules/things/carcasses.hpp"
#include "support/trial.hpp"
#include <fmt/format.h>

namespace ochre::test {
namespace {

/// The test range, with every plant and deposit on it all the year round. The taiga has them too,
/// and every kind of plenty.
const Content& garden() {
    static const Content content = [] {
        // The lake has no shallows to pole in.
        std::string toml = "action.pole.deepest_m = 1000\naction.pole_there.deepest_m = 1000\n";
        const auto plant = [&](const auto& catalog) {
            for (const auto& feature : catalog) {
                toml += fmt::format(
                    "[{}.{}]\nbiomes = ['test_range', 'taiga']\nopen_per_ha = 0.3\npatch_m = 0\n"
                    "ripe_from_day = 1\nripe_to_day = 365\n",
                    feature.kind, feature.id);
            }
        };
        plant(base().all<Plant>());
        plant(base().all<Deposit>());
        for (const Plenty& plenty : base().all<Plenty>()) {
            toml += fmt::format("[plenty.{}]\nbiomes = ['taiga']\nreach_m = 600\n", plenty.id);
        }
        return modded(toml);
    }();
    return content;
}

const Plenty& reaped_by(const Action& action) {
    return *std::ranges::find(garden().all<Plenty>(), garden().id_of(action), &Plenty::work);
}

NewGame setting_for(const Action& action) {
    const bool cave = action.needs == Circumstance::cave || action.deed == Deed::claim;
    const bool snow = action.needs == Circumstance::snow;
    const bool reaps = action.deed == Deed::reap;
    NewGame game = new_game_of(
        garden(), cave || snow || reaps || action.deed == Deed::fish ? "valley" : "flat", 1);
    game.scenario.discovery = false;
    game.scenario.props.clear();
    game.scenario.band = 1;
    game.scenario.berth = cave ? Berth::cave_hall : Berth::bank;
    game.scenario.day = snow ? 330 : 120;
    if (reaps) {
        game.scenario.day = reaped_by(action).from_day + 1;
    }
    const bool late = action.needs == Circumstance::night || action.needs == Circumstance::company;
    game.scenario.hour = late ? 23 : 9;
    game.scenario.water = game.scenario.food = 70;
    return game;
}

class Stage {
public:
    explicit Stage(const Action& action)
        : trial(setting_for(action), garden()), action_(action), content_(garden()) {
        for (const Cause cause : all_of<Cause>()) {
            trial.apply(command::InterruptOn{cause, false});
        }
        for (const TagId tag : action.tools) {
            give(content_.recipes.tools[tag].back(), 2);
        }
        if (action.deed == Deed::reap) {
            go_to_ground();
        }
        target = set_target();
        if (action.needs == Circumstance::company) {
            trial.apply(PlayerCommand{trial.spawn<Species>("human", ahead(-3)),
                                      command::Start{content_.get<Action>("sleep"), {}}});
        }
        if (action.needs == Circumstance::cave) {
            face_wall();
        }
        if (action.effect.treats()) {
            edit([&](State& state) { afflict(state.people[trial.me()].physique, state.now); });
        }
        if (action.needs == Circumstance::childhood || action.deed == Deed::copy) {
            trial.set(trial.me(), Property::age, 7);
        }
        if (action.needs == Circumstance::grief) {
            trial.apply(command::Remember{trial.me(), content_.get<Memory>("lost_to_age")});
        }
        if (action.needs == Circumstance::rite) {
            edit([&](State& state) { begin_rite(state); });
        }
        if (action.deed == Deed::track) {
            edit([&](State& state) {
                const Vec2 here = on_map(ahead(0));
                state.signs.push_back({.species = content_.get<Species>("wolf"),
                                       .from = here,
                                       .to = here + Vec2{1, 0},
                                       .left_at = state.now,
                                       .gone_at = state.now + one_day});
            });
        }
    }

    void give(ItemId item, int count) { trial.apply(command::Give{trial.me(), {item, count}}); }

    Trial trial;
    Target target;

private:
    Vec3 ahead(double metres) const {
        return at_height(trial.world().place_of(trial.me()) + Vec2{metres, 0}, 0);
    }

    /// For what would take too long to come about.
    void edit(const auto& change) {
        State state = trial.state();
        change(state);
        trial.simulation = Simulation(content_, std::move(state), &trial.world().land.terrain());
    }

    void afflict(Physique& physique, Turns now) const {
        physique.injuries.push_back(
            {.depth = 30, .unhealed = 30, .bleeding = 0.02, .dirty = true, .broken = true});
        for (const AilmentId ailment : action_.effect.cures) {
            physique.illnesses.push_back({ailment, now, now + one_day});
        }
    }

    void begin_rite(State& state) const {
        for (const RiteKind kind : all_of<RiteKind>()) {
            if (trial.world().life_course().rites[kind] == content_.id_of(action_)) {
                state.bands[own_band_id(state)].rites.push_back(
                    {.kind = kind, .soul = 0, .ends_at = state.now + one_hour});
            }
        }
    }

    void go_to_ground() {
        const World& world = trial.world();
        const Vec2 camp = own_band(world).camp;
        Nearest<Vec2> nearest{anywhere_m};
        each_ground_near(world, reaped_by(action_), camp, 40'000,
                         [&](const GroundKey& /*key*/, const Ground& ground) {
                             nearest.offer(ground.place, distance(ground.place, camp));
                         });
        trial.set(trial.me(), Property::x, nearest.found.x);
        trial.set(trial.me(), Property::z, nearest.found.z);
    }

    void face_wall() {
        trial.spawn<Structure>("hearth", ahead(0));
        trial.apply(command::Look{1, 0});
        trial.apply(command::Hold{Control::forward});
        trial.wait(5 * one_second);
        trial.apply(command::Hold{Control::forward, false});
    }

    Target set_target() {
        switch (action_.on) {
        case On::ground:
            return action_.handler == Handler::trail ? set_trail() : on_map(ahead(5));
        case On::item:
            return trial.spawn<Item>("stone", ahead(1));
        case On::carcass:
            return set_carcass();
        case On::structure:
            return set_structure();
        case On::person:
            return set_person();
        case On::carried:
            return set_carried();
        case On::animal:
            return trial.apply(command::Spawn{content_.get<Species>("wolf"), ahead(1.5), 1, 1})
                .made;
        case On::self:
            if (action_.builds && content_[action_.builds].trap.in_water) {
                trial.set(trial.me(), Property::x, 100.1);
                trial.apply(command::Look{pi / 2, 0});
            }
            return {};
        default:
            break;
        }
        if (action_.handler == Handler::row) {
            set_craft(true);
            return Vec2{100.6, 30};
        }
        return find_target(trial.world(), trial.me(), action_, 3000);
    }

    Vec2 set_trail() {
        const EntityId deer = trial.spawn<Species>("roe_deer", ahead(-90));
        edit([&](State& state) {
            state.signs.push_back({.species = state.creatures[deer].species,
                                   .from = on_map(ahead(0)),
                                   .to = on_map(ahead(-90)),
                                   .left_at = state.now,
                                   .gone_at = state.now + one_day});
            state.signs.back().herd = state.animals[deer].herd;
        });
        return on_map(ahead(0));
    }

    EntityId set_carcass() {
        const EntityId id =
            trial
                .apply(command::Spawn{
                    species_with(content_, action_, action_.outputs.front().item).front(),
                    ahead(1)})
                .made;
        trial.set(id, Property::health, 0);
        return id;
    }

    EntityId set_person() {
        const EntityId id = trial.spawn<Species>("human", ahead(1));
        trial.apply(PlayerCommand{id, command::Start{content_.get<Action>("sleep"), {}}});
        edit([&](State& state) {
            state.people[id].life.bonds[trial.me()] = 50;
            afflict(state.people[id].physique, state.now);
        });
        trial.set(id, Property::health,
                  action_.deed == Deed::bury || action_.deed == Deed::entomb ? 0 : 100);
        return id;
    }

    ItemId set_carried() {
        const ItemId item =
            action_.tag ? content_.recipes.tools[action_.tag].front() : content_.get<Item>("nuts");
        give(item, 1);
        edit([&](State& state) {
            std::ranges::find(state.people[trial.me()].carried, item, &Lot::item)->wear =
                action_.tag ? 0.5 : 0;
        });
        return item;
    }

    EntityId set_craft(bool afloat) {
        const EntityId raft = trial.spawn<Structure>("raft", {afloat ? 100.6 : 90, 0, 0});
        trial.set(trial.me(), Property::x, 88);
        if (action_.handler == Handler::row) {
            trial.set(trial.me(), Property::x, 100.6);
        }
        if (action_.deed == Deed::cast_off) {
            trial.finish("moor", raft);
        }
        return raft;
    }

    EntityId set_structure() {
        const Structure& kind =
            *std::ranges::find_if(content_.all<Structure>(), [&](const Structure& one) {
                return one.may_serve_as(action_.tag);
            });
        if (kind.hull.length_m > 0) {
            return set_craft(action_.deed != Deed::launch);
        }
        const EntityId id = trial.spawn<Structure>(kind.id, ahead(kind.radius_m + 1));
        edit([&](State& state) {
            if (action_.deed == Deed::repair) {
                state.built[id].tended_at =
                    state.now - 20 * one_day - span_of(kind.lasts_days / 10, one_day);
            } else if (action_.deed == Deed::empty) {
                state.traps[id] = {content_.get<Species>("wolf"), state.now};
            }
            state.built[id].burns_until +=
                action_.fuel_h == 0 && kind.burns_h > 0 ? one_day : Turns{};
        });
        return id;
    }

    const Action& action_;
    const Content& content_;
};

std::map<std::string, int> holdings(const Trial& trial) {
    std::map<std::string, int> counts;
    for (const Lot& lot : trial.person().carried) {
        counts[garden()[lot.item].id] += lot.count;
    }
    return counts;
}

std::size_t count_built(const Trial& trial, StructureId structure) {
    return trial.world()
        .built.ids_where([&](const Built& built) { return built.structure == structure; })
        .size();
}

/// What the player should hold after one round that succeeds.
std::map<std::string, int> expected_after(const Stage& stage, const Action& action) {
    std::map<std::string, int> counts = holdings(stage.trial);
    for (const Stack& input : action.inputs) {
        counts[garden()[input.item].id] -= input.count;
    }
    for (const Stack& output : action.unattended_h > 0 ? std::vector<Stack>() : action.outputs) {
        counts[garden()[output.item].id] +=
            action.on == On::carcass
                ? std::min(output.count,
                           left_on(stage.trial.world().carcasses[std::get<EntityId>(stage.target)],
                                   output.item))
                : output.count;
    }
    counts["nuts"] -= action.handler == Handler::eat ? 1 : 0;
    counts["stone"] += action.handler == Handler::pick_up ? 1 : 0;
    return counts;
}

/// False if it is botched.
bool try_once(Stage& stage, const Action& action) {
    Trial& trial = stage.trial;

    for (const Stack& input : action.inputs) {
        if (const int lack = input.count - trial.count(garden()[input.item].id); lack > 0) {
            stage.give(input.item, lack);
        }
    }
    std::map<std::string, int> expected = expected_after(stage, action);
    const std::size_t botches = trial.events<event::Botched>(trial.me()).size();
    const std::size_t lost = trial.events<event::WoreOut>(trial.me()).size();
    REQUIRE(
        name_of(trial.apply(command::Start{garden().id_of(action), stage.target, 1}).refusal.why) ==
        "none");
    if (action.handler == Handler::row && action.on == On::structure) {
        trial.apply(command::Hold{Control::left});
        trial.wait(5 * one_second);
        CHECK(trial.world().bodies[std::get<EntityId>(stage.target)].facing.x < 0.99);
        return true;
    }
    trial.wait_for<event::ActionFinished>(trial.me());
    if (trial.events<event::Botched>(trial.me()).size() > botches) {
        return false;
    }
    const auto worn_out = trial.events<event::WoreOut>(trial.me());
    for (const auto& loss : std::span(worn_out).subspan(lost)) {
        --expected[garden()[loss.stack.item].id];
    }
    std::erase_if(expected, [](const auto& entry) { return entry.second == 0; });
    CHECK(holdings(trial) == expected);
    return true;
}

} // namespace

TEST_CASE("Every action can be done, and uses and gives just what it lists") {
    for (const Action& action : garden().all<Action>()) {
        INFO(action.id);
        Stage stage(action);
        Trial& trial = stage.trial;
        for (const SkillId skill : action.skills) {
            trial.apply(command::Teach{trial.me(), skill, 100});
        }
        const std::size_t built = count_built(trial, action.builds);
        REQUIRE((try_once(stage, action) || try_once(stage, action)));
        CHECK(count_built(trial, action.builds) == built + (action.builds ? 1 : 0));
        if (action.unattended_h > 0) {
            const Batch& batch =
                trial.world().stores[std::get<EntityId>(stage.target)].batches.at(0);
            CHECK(ratio(batch.ready_at - trial.now(), one_hour) ==
                  Approx(action.unattended_h).margin(0.001));
            CHECK(count_in(batch.outputs, action.outputs.back().item) ==
                  action.outputs.back().count);
        }
        CHECK(find_violations(garden(), trial.state(), &trial.world().land.terrain()).empty());
    }
}

} // namespace ochre::test
