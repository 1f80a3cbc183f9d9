/// All that a world is: plain data, and exactly what is saved and hashed.
#pragma once

#include "sim/state/chart.hpp"
#include "sim/state/person.hpp"
#include "world/land.hpp"

#include "sim/state/band.hpp"
#include "sim/state/mod_memory.hpp"
#include <map>

namespace ochre {

/// Fixed when the game begins.
struct Setting {
    TerrainSpec terrain;
    /// Covers everything, on `flat`; otherwise none.
    BiomeId biome;
    DifficultyId difficulty;

    friend bool operator==(const Setting&, const Setting&) = default;
    void serialize(auto& archive) { archive(terrain, biome, difficulty); }
};

struct Player {
    EntityId body;
    /// Whether the band's AI has the body.
    bool autopilot = false;
    /// The player's queue of work. While `directed`, the AI has the body in order to do it.
    std::vector<Task> tasks;
    bool directed = false;
    /// Whether they break off to eat, drink, get warm and sleep.
    bool self_care = true;
    /// The work is given up if no step of it can be started by then.
    Turns stalls_at;
    Steering steering;
    /// Causes that the player has chosen not to be interrupted by.
    ForEach<Cause, bool> ignores;

    void serialize(auto& archive) {
        archive(body, autopilot, tasks, directed, self_care, stalls_at, steering, ignores);
    }
};

struct State {
    Setting setting;
    Turns now;
    Player player;
    /// Where the band sleeps and keeps its fire.
    Vec2 camp;
    Entities entities;
    Agenda agenda;
    Table<Body> bodies;
    Table<Creature> creatures;
    Table<Person> people;
    Table<Animal> animals;
    Table<Herd> herds;
    Table<Carcass> carcasses;
    Table<Loose> loose;
    Table<Built> built;
    Table<Store> stores;
    Table<Trap> traps;
    Table<Boat> boats;
    Table<Rider> riders;
    std::map<Cell, Harvest> harvests;
    Felled felled;
    std::map<RangeKey, Range> ranges;
    /// With when each was last stood in.
    std::map<Haunt, Turns> haunts;
    /// Oldest first.
    std::vector<Sign> signs;
    Chart chart;
    Journey journey;
    Policy policy;
    Fight fight;
    Chronicle chronicle;
    Table<OtherBand> bands;
    /// The regions whose bands have been drawn from the seed.
    std::map<Cell, bool> peopled;
    ForcedWeather forced_weather;
    Story story;
    /// By mod; kept too for one that is missing.
    std::map<std::string, RulesMemory> memories;
    Aside aside;

    /// Calls `visit(name, table)` for every member. A new member joins here, and so is saved.
    void each_table(const auto& visit) {
        visit("setting", setting);
        visit("now", now);
        visit("player", player);
        visit("camp", camp);
        visit("entities", entities);
        visit("agenda", agenda);
        visit("bodies", bodies);
        visit("creatures", creatures);
        visit("people", people);
        visit("animals", animals);
        visit("herds", herds);
        visit("carcasses", carcasses);
        visit("loose", loose);
        visit("built", built);
        visit("stores", stores);
        visit("traps", traps);
        visit("boats", boats);
        visit("riders", riders);
        visit("harvests", harvests);
        visit("felled", felled);
        visit("ranges", ranges);
        visit("haunts", haunts);
        visit("signs", signs);
        visit("chart", chart);
        visit("journey", journey);
        visit("policy", policy);
        visit("fight", fight);
        visit("chronicle", chronicle);
        visit("bands", bands);
        visit("peopled", peopled);
        visit("forced_weather", forced_weather);
        visit("story", story);
        visit("memories", memories);
        visit("aside", aside);
    }

    void serialize(auto& archive) {
        each_table([&](std::string_view /*name*/, auto& table) { archive(table); });
    }
};

} // namespace ochre
