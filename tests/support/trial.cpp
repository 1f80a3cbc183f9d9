#include "support/trial.hpp"

#include "save/save_file.hpp"
#include "script/rulebook.hpp"
#include "sim/door/properties.hpp"
#include "sim/queries/inventory.hpp"
#include "support/folder.hpp"

namespace ochre::test {

const Content& base() {
    static const Content content = load_with_rules({source_folder() / "mods/base"});
    return content;
}

Content modded(std::string_view toml) {
    const Folder folder;
    return load_with_rules({source_folder() / "mods/base", folder.write_mod("extra", toml)});
}

NewGame flat(int year) {
    NewGame game = new_game_of(base(), "flat", 1);
    game.scenario.year = year;
    return game;
}

NewGame valley(std::uint64_t seed, int band) {
    NewGame game = new_game_of(base(), "valley", seed);
    game.scenario.band = band;
    return game;
}

const Terrain& terrain_of(const NewGame& game) {
    static Terrain last{TerrainSpec{}};
    last = Terrain({.landform = game.scenario.landform, .seed = game.seed}, &last);
    return last;
}

void Trial::collect() {
    for (const Event& event : simulation.take_events()) {
        events_.push_back(event);
    }
}

Outcome Trial::apply(const Command& command) {
    const Outcome outcome = simulation.apply(command);
    collect();
    return outcome;
}

void Trial::wait(Turns span) {
    for (const Turns end = now() + span; now() < end; collect()) {
        simulation.run_until(end);
    }
}

Event Trial::wait_for(EventKind kind, EntityId subject, Turns limit) {
    const Turns end = now() + limit;
    for (std::size_t next = events_.size(); now() < end;) {
        simulation.run_until(end);
        for (collect(); next < events_.size(); ++next) {
            if (events_[next].kind() == kind && events_[next].subject == subject) {
                return events_[next];
            }
        }
    }
    throw std::runtime_error("waited in vain for " + std::string(name_of(kind)));
}

double Trial::get(EntityId id, Property property) const {
    return read_property(world(), id, property).value_or(NAN);
}

void Trial::set(EntityId id, Property property, double value) {
    REQUIRE_FALSE(apply(command::Set{id, property, value}).refusal);
}

void Trial::give(std::string_view item, int count) {
    REQUIRE_FALSE(apply(command::Give{me(), {world().content.get<Item>(item), count}}).refusal);
}

int Trial::count(std::string_view item) const {
    return count_of(person(), world().content.get<Item>(item));
}

Refusal Trial::start(std::string_view action, const Target& target) {
    return apply(command::Start{world().content.get<Action>(action), target}).refusal;
}

void Trial::finish(std::string_view action, const Target& target) {
    INFO(action);
    REQUIRE(name_of(start(action, target).why) == "none");
    wait_for<event::ActionFinished>(me());
}

void Trial::bring_raiders(double away_m) {
    const Vec2 here = world().place_of(me());
    REQUIRE_FALSE(apply(command::SpawnBand{here - Vec2{5000, 0}, 3, -100, me()}).refusal);
    for (const EntityId id : world().people.ids_where(
             [&](const Person& one) { return one.band != own_band_id(world()); })) {
        set(id, Property::x, here.x - away_m);
        set(id, Property::z, here.z);
    }
}

void Trial::reload() {
    const Content& content = world().content;
    Save save = decode_save(content, encode_save(content, world(), ""), &world().land.terrain());
    simulation = Simulation(content, std::move(save.state), save.terrain.get());
}

} // namespace ochre::test
