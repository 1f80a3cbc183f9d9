/// What the command line can ask for. Each `carry_out` gives the exit status, or throws an `Error`.
#pragma once

#include "content/content.hpp"
#include "core/paths.hpp"
#include "soak/validation.hpp"
#include "soak/workers.hpp"
#include "ui/opening.hpp"

#include "render/quality.hpp"
#include <variant>

namespace ochre {

inline constexpr int exit_failure = 1;
inline constexpr int exit_usage = 2;

/// What every command has.
struct Surroundings {
    Paths paths;
    /// From --mod.
    std::vector<Path> mods;

    Content load_mods(const std::set<EntryName>& stand_ins = {}) const;
};

namespace request {

struct Play {
    Opening opening;
};

struct Soak {
    StartChoices start;
    std::uint64_t seed = 1;
    /// For a campaign, in place of `seed`.
    std::optional<Seeds> seeds;
    Workforce workforce;
    SoakPlan plan;
    std::optional<Path> load;
    /// Whether to go on without the mods that the save needs.
    bool set_aside = false;
    std::optional<Path> save;
    std::optional<Path> json;
    std::optional<Path> html;
};

struct Replay {
    Path file;
    bool show = false;
    bool set_aside = false;
};

struct MergeReports {
    std::vector<Path> files;
    std::optional<Path> json;
    std::optional<Path> html;
};

struct PoolLives {
    std::vector<Path> files;
};

struct CompareReports {
    Path before;
    Path after;
    std::optional<Path> json;
    std::optional<Path> html;
};

struct Run {
    Path script;
    StartChoices start;
    std::uint64_t seed = 1;
    /// In place of a new world.
    std::optional<Path> load;
};

struct Shot {
    bool list = false;
    std::string scene;
    Path out;
    int width = 1280;
    int height = 720;
    /// By default, the one that suits the display.
    std::optional<Preset> preset;
};

struct Bench {
    /// If there are any, nothing else is timed.
    std::vector<std::string> scenes;
    /// How long a world is aged before its save is timed.
    int years = 1;
    /// If there is one, just its saving and loading are timed.
    std::optional<Path> load;
    std::optional<Path> json;
    std::optional<Preset> preset;
};

struct Validate {
    ValidationPlan plan;
    std::optional<Path> json;
};

struct CheckMods {
    /// Whether a dead end in the crafts fails the check.
    bool strict = false;
};

struct DumpMods {};

struct ListMods {};

struct NewMod {
    enum class Holding : std::uint8_t { nothing, translation, pseudo_language };

    std::string id;
    Holding holding = Holding::nothing;
};

struct PackMod {
    Path folder;
    std::optional<Path> out;
};

struct InstallMod {
    Path zip;
};

struct WriteReference {
    Path folder;
};

struct CheckSave {
    Path file;
};

struct ExportChronicle {
    Path file;
    Path out;
};

struct DescribeSave {
    Path file;
};

} // namespace request

using Request = std::variant<request::Play, request::Soak, request::Replay, request::MergeReports,
                             request::PoolLives, request::CompareReports, request::Run,
                             request::Shot, request::Bench, request::Validate, request::CheckMods,
                             request::DumpMods, request::ListMods, request::NewMod,
                             request::PackMod, request::InstallMod, request::WriteReference,
                             request::CheckSave, request::DescribeSave, request::ExportChronicle>;

std::string listed(const std::vector<ModStamp>& mods);

int carry_out(const Surroundings& around, const request::Play& play);
int carry_out(const Surroundings& around, const request::Soak& soak);
int carry_out(const Surroundings& around, const request::Replay& replay);
int carry_out(const Surroundings& around, const request::MergeReports& merge);
int carry_out(const Surroundings& around, const request::PoolLives& pool);
int carry_out(const Surroundings& around, const request::CompareReports& comparison);
int carry_out(const Surroundings& around, const request::Run& run);
int carry_out(const Surroundings& around, const request::Shot& shot);
int carry_out(const Surroundings& around, const request::Bench& bench);
int carry_out(const Surroundings& around, const request::Validate& validation);
int carry_out(const Surroundings& around, const request::CheckMods& check);
int carry_out(const Surroundings& around, const request::DumpMods& dump);
int carry_out(const Surroundings& around, const request::ListMods& list);
int carry_out(const Surroundings& around, const request::NewMod& make);
int carry_out(const Surroundings& around, const request::PackMod& pack);
int carry_out(const Surroundings& around, const request::InstallMod& install);
int carry_out(const Surroundings& around, const request::WriteReference& reference);
int carry_out(const Surroundings& around, const request::CheckSave& check);
int carry_out(const Surroundings& around, const request::DescribeSave& describe);
int carry_out(const Surroundings& around, const request::ExportChronicle& story);

} // namespace ochre
