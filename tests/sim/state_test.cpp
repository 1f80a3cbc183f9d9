#include "sim/checks/invariants.hpp"
#include "sim/state/hash.hpp"
#include "support/trial.hpp"

#include <rapidcheck.h>

namespace ochre::test {
namespace {

using Change = std::function<void(State&)>;

auto& first(auto& table) {
    return table.begin()->component;
}

/// Has a row in every table.
State busy_state() {
    Trial trial(valley());
    trial.wait(one_hour);
    const Vec3 point = at_height(own_band(trial.world()).camp, 0);
    trial.spawn<Item>("stone", point);
    trial.spawn<Structure>("campfire", point);
    trial.spawn<Structure>("snare", point);
    trial.spawn<Structure>("raft", point);
    trial.spawn<Item>("stone", at_height(own_band(trial.world()).camp,
                                         trial.world().boats.begin()->component.deck.y));
    trial.set(trial.spawn<Species>("wolf", point), Property::health, 0);
    return trial.state();
}

} // namespace

TEST_CASE("The hash changes when any one table of the state does") {
    const std::map<std::string_view, Change> changes{
        {"setting", [](State& s) { s.setting.terrain.mountain_height_m += 1; }},
        {"now", [](State& s) { s.now += one_turn; }},
        {"controllers", [](State& s) { first(s.controllers).ignores[Cause::danger] = true; }},
        {"clouds", [](State& s) { first(s.clouds).drift.x += 1; }},
        {"entities", [](State& s) { s.entities.create(); }},
        {"agenda", [](State& s) { s.agenda.set(Duty::fall, player_of(s), s.now); }},
        {"bodies", [](State& s) { first(s.bodies).velocity.y = 1e-9; }},
        {"creatures", [](State& s) { first(s.creatures).health -= 1; }},
        {"people", [](State& s) { first(s.people).needs[Need::food] -= 1e-9; }},
        {"animals", [](State& s) { first(s.animals).goal.x += 1; }},
        {"herds", [](State& s) { first(s.herds).wary_until += one_turn; }},
        {"carcasses", [](State& s) { first(s.carcasses).left.pop_back(); }},
        {"loose", [](State& s) { first(s.loose).lot.item = base().get<Item>("wood"); }},
        {"built", [](State& s) { first(s.built).burns_until += one_turn; }},
        {"harvests", [](State& s) { ++s.harvests.begin()->second.taken; }},
        {"stores", [](State& s) { s.stores.add(player_of(s), {}); }},
        {"bands", [](State& s) { first(s.bands).chronicle.souls.front().name += "a"; }},
        {"peopled",
         [](State& s) {
             s.peopled[{-999, 0}] = true;
         }},
        {"forced_weather", [](State& s) { s.forced_weather.weather = Awaited::fog; }},
        {"story", [](State& s) { s.story.notes["step"] = 1; }},
        {"memories", [](State& s) { ++s.memories["mod"].rolls; }},
        {"aside", [](State& s) { s.aside.outlines.emplace_back(); }},
        {"boats", [](State& s) { first(s.boats).moored = true; }},
        {"riders", [](State& s) { first(s.riders).boat = {}; }},
        {"felled", [](State& s) { s.felled[{}] = s.now; }},
        {"ranges", [](State& s) { s.ranges.begin()->second.beasts.emplace_back(); }},
        {"haunts", [](State& s) { s.haunts.begin()->second += one_turn; }},
        {"signs", [](State& s) { s.signs.emplace_back(); }},
        {"traps", [](State& s) { first(s.traps).since += one_turn; }},
        {"gluts", [](State& s) { ++s.gluts[{}].taken; }},
        {"unrest", [](State& s) { s.unrest.emplace_back(); }},
        {"fortune", [](State& s) { s.fortune.quiet_since += one_turn; }},
    };
    State state = busy_state();
    state.each_table([&](std::string_view name, const auto& /*table*/) {
        INFO(name);
        REQUIRE(changes.contains(name));
        State changed = state;
        CHECK(hash_of(base(), changed) == hash_of(base(), state));
        changes.at(name)(changed);
        CHECK(hash_of(base(), changed) != hash_of(base(), state));
    });
}

TEST_CASE("Each sort of broken state is caught") {
    const std::vector<std::pair<std::string, Change>> breakages{
        {"finite", [](State& s) { first(s.bodies).origin.x = NAN; }},
        {"out of range", [](State& s) { first(s.people).needs[Need::water] = 101; }},
        {"under the ground", [](State& s) { first(s.bodies).support = Support::perch; }},
        {"dangling", [](State& s) { first(s.animals).herd = {}; }},
        {"rides a deck", [](State& s) { first(s.boats).deck.x += 20; }},
        {"stuck", [](State& s) { s.agenda.cancel_all(s.herds.begin()->id); }},
        {"stuck", [](State& s) { first(s.creatures).attack = Attack{s.now}; }},
    };
    const State sound = busy_state();
    CHECK(find_violations(base(), sound).empty());
    for (const auto& [complaint, breakage] : breakages) {
        State broken = sound;
        breakage(broken);
        CHECK_THAT(find_violations(base(), broken).at(0), has(complaint));
    }
}

TEST_CASE("Each sort of broken council, chart, goal, craft or happening is caught") {
    const auto own = [](State& s) -> Band& { return s.bands[s.people[player_of(s)].band]; };
    const auto option = [&](State& s) -> Counsel& { return own(s).council.choice.options.at(0); };
    const auto fire = [](State& s) -> Occurrence& { return s.fortune.occurrences.at(0); };
    const CraftId craft = base().get<Craft>("tents");
    const GroundKey ground{base().get<Plenty>("salmon_run"), {}};
    const std::vector<std::pair<std::string, Change>> breakages{
        {"choice", [&](State& s) { option(s).speaker = 99; }},
        {"choice", [&](State& s) { option(s).course = Course::take_up; }},
        {"choice", [&](State& s) { option(s).course = Course::go_to_ground; }},
        {"choice", [&](State& s) { option(s).days = NAN; }},
        {"choice", [&](State& s) { own(s).council.choice.options.pop_back(); }},
        {"customs", [&](State& s) { own(s).council.customs.emplace_back(); }},
        {"customs", [&](State& s) { own(s).council.customs = own(s).council.given_up = {craft}; }},
        {"resolves", [&](State& s) { own(s).council.holds_until[Course::ration] = never; }},
        {"goals", [&](State& s) { own(s).aims.open.at(0).progress = 2; }},
        {"goals", [&](State& s) { own(s).aims.met.push_back(own(s).aims.open.at(0).goal); }},
        {"goals", [&](State& s) { own(s).aims.pinned = base().get<Goal>("thaw"); }},
        {"goals", [&](State& s) { own(s).aims.deadline = s.now; }},
        {"insight",
         [&](State& s) {
             own(s).insights[craft] = {1, s.now + one_turn};
         }},
        {"ground", [&](State& s) { own(s).chart.grounds[{}] = {}; }},
        {"old camp",
         [&](State& s) {
             own(s).chart.camps.push_back({{NAN, 0}});
         }},
        {"party", [&](State& s) { own(s).journey.party = {player_of(s)}; }},
        {"march", [&](State& s) { own(s).journey.today_m = 1; }},
        {"plenty", [&](State& s) { s.gluts[ground].taken = -1; }},
        {"shy",
         [](State& s) {
             s.unrest.push_back({{}, -1});
         }},
        {"happening", [&](State& s) { fire(s).happening = {}; }},
        {"happening", [&](State& s) { fire(s).beast = player_of(s); }},
        {"happening", [&](State& s) { fire(s).begun = true; }},
        {"happening", [](State& s) { s.fortune.burnt.clear(); }},
        {"left behind", [](State& s) { s.fortune.last[{}] = s.now; }},
        {"craft",
         [&](State& s) {
             first(s.people).crafts = {craft, craft};
         }},
        {"body", [](State& s) { first(s.people).physique.protein_kcal = -1; }},
        {"trap", [](State& s) { first(s.traps).more = 1; }},
        {"herd",
         [](State& s) {
             first(s.herds).course.push_back({NAN, 0});
         }},
    };
    Trial trial(valley());
    trial.wait(one_hour);
    trial.spawn<Structure>("snare", at_height(own_band(trial.world()).camp, 0));
    trial.apply(command::Befall{trial.me(), base().get<Happening>("wildfire")});
    const Terrain* terrain = &trial.world().land.terrain();
    REQUIRE(find_violations(base(), trial.state(), terrain).empty());
    for (const auto& [complaint, breakage] : breakages) {
        INFO(complaint);
        State broken = trial.state();
        breakage(broken);
        CHECK_THAT(find_violations(base(), broken, terrain).at(0), has(complaint));
    }
}

TEST_CASE("The wake queue gives its entities in order of turn, then id") {
    CHECK(rc::check([](const std::vector<std::pair<std::uint8_t, std::uint8_t>>& orders) {
        WakeQueue queue;
        std::map<EntityId, Turns> turns;
        for (const auto& [who, when] : orders) {
            const EntityId id{who % 32U, 1};
            if (when % 5 == 0) {
                queue.cancel(id);
                turns.erase(id);
            } else {
                queue.set(id, turns[id] = Turns{when % 16});
            }
        }
        while (!turns.empty()) {
            const auto next = std::ranges::min_element(turns, {}, [](auto& e) { return e.second; });
            RC_ASSERT(queue.pop() == next->first);
            turns.erase(next);
        }
        RC_ASSERT(queue.next_turn() == never);
    }));
}

TEST_CASE("No run of commands breaks an invariant, or gives another world across reloads") {
    const int seed = GENERATE(range(0, 12));
    const NewGame game = seed % 2 == 0 ? valley(seed, 3) : flat();
    Trial straight(game);
    Trial reloaded(game);
    // By the lake, or at a cave.
    const Cave* cave = straight.world().land.caves().nearest(own_band(straight.world()).camp);
    const Vec2 start = cave != nullptr ? cave->hall() : Vec2{101, 0};
    for (Trial* trial : {&straight, &reloaded}) {
        if (seed % 4 >= 2) {
            trial->spawn<Structure>("raft", at_height(start + Vec2{2, 0}, 0));
            trial->give("paddle");
            trial->set(trial->me(), Property::x, start.x);
            trial->set(trial->me(), Property::z, start.z);
        }
    }
    Dice dice(seed, "commands");
    const auto any_of = [&](const auto& list) {
        return *std::next(list.begin(), dice.whole(0, std::distance(list.begin(), list.end()) - 1));
    };
    for (int step = 0; step < 250; ++step) {
        const World& world = straight.world();
        const EntityId person = any_of(world.people).id;
        const Vec3 near = at_height(world.place_of(person) + dice.within(dice.chance(0.5) ? 20 : 2),
                                    dice.between(0, 3));
        const EntityId thing = any_of(world.bodies).id;
        const ItemId item = base().get<Item>(any_of(base().all<Item>()).id);
        const ActionId action = base().get<Action>(any_of(base().all<Action>()).id);
        const std::vector<Target> targets{
            {}, on_map(near), cell_of(on_map(near), plot_m), thing, item};
        const EntityId player = any_of(world.controllers).id;
        const std::vector<Command> commands{
            command::Seat{person},
            PlayerCommand{player, command::Leave{}},
            PlayerCommand{player, command::Hold{any_of(all_of<Control>()), dice.chance(0.5)}},
            PlayerCommand{player, command::Press{any_of(all_of<Control>())}},
            PlayerCommand{player, command::Look{dice.between(-4, 4), dice.between(-2, 2)}},
            PlayerCommand{person, command::Start{action, any_of(targets)}},
            PlayerCommand{person, command::Start{action, {}}},
            PlayerCommand{person, command::Stop{}},
            command::Give{person, {item, 2}},
            PlayerCommand{person, command::Drop{{item, 1}}},
            PlayerCommand{player, command::Autopilot{dice.chance(0.3)}},
            PlayerCommand{player, command::Become{person}},
            PlayerCommand{player, command::Travel{on_map(near) + dice.within(300)}},
            command::Spawn{base().get<Species>(any_of(base().all<Species>()).id), near,
                           dice.whole(1, 4), dice.whole(0, 1)},
            PlayerCommand{person, command::Wield{item}},
            command::Spawn{base().get<Structure>(any_of(base().all<Structure>()).id), near},
            command::Surprise{thing},
            command::Set{thing, any_of(all_of<Property>()), dice.between(-5, 30)}};
        const Command command = any_of(commands);
        const Turns pause{dice.chance(0.05) ? dice.whole(0, 5000) : dice.whole(0, 20)};
        for (Trial* trial : {&straight, &reloaded}) {
            trial->apply(command);
            trial->wait(pause);
        }
        INFO("seed " << seed << ", step " << step << ", command " << command.index());
        const std::vector<std::string> violations =
            find_violations(base(), straight.world(), &straight.world().land.terrain());
        CAPTURE(violations);
        REQUIRE(violations.empty());
        reloaded.reload();
        REQUIRE(reloaded.simulation.hash() == straight.simulation.hash());
    }
}

} // namespace ochre::test
