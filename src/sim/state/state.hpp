/// All that a world is: plain data, and exactly what is saved and hashed.
#pragma once

#include "world/land.hpp"

#include "sim/state/band.hpp"
#include "sim/state/cloud_field.hpp"
#include "sim/state/controller.hpp"
#include "sim/state/fortune.hpp"
#include "sim/state/mod_memory.hpp"
#include <boost/container/flat_map.hpp>
#include <map>

namespace ochre {

/// Fixed when the game begins.
struct Setting {
    TerrainSpec terrain;
    /// Covers everything, on `flat`; otherwise none.
    BiomeId biome;
    DifficultyId difficulty;
    SpeciesId people;
    bool discovery = false;
    bool happenings = false;

    /// The test range: one biome everywhere, and no councils, goals, happenings or other bands.
    bool is_flat() const { return static_cast<bool>(biome); }
    friend bool operator==(const Setting&, const Setting&) = default;
    void serialize(auto& archive) {
        archive(terrain, biome, difficulty);
        if (archive.is_since(2)) {
            archive(people, discovery, happenings);
        }
    }
};

struct State {
    Setting setting;
    Turns now;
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
    boost::container::flat_map<Cell, Harvest> harvests;
    Felled felled;
    std::map<RangeKey, Range> ranges;
    /// With when each was last stood in.
    std::map<Haunt, Turns> haunts;
    /// Oldest first.
    std::vector<Sign> signs;
    std::map<GroundKey, Glut> gluts;
    std::vector<Unrest> unrest;
    Fortune fortune;
    Table<Band> bands;
    Table<Controller> controllers;
    Table<CloudField> clouds;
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
        visit("gluts", gluts);
        visit("unrest", unrest);
        visit("fortune", fortune);
        visit("bands", bands);
        visit("controllers", controllers);
        visit("clouds", clouds);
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
