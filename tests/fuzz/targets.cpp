#include "fuzz/targets.hpp"

#include "content/formats/gltf_pose.hpp"
#include "content/formats/tiled.hpp"
#include "content/formats/widgets.hpp"
#include "content/load.hpp"
#include "content/merge.hpp"
#include "content/mod_zip.hpp"
#include "core/settings_file.hpp"
#include "game/replayer.hpp"
#include "game/staging.hpp"
#include "save/envelope.hpp"
#include "save/packing.hpp"
#include "script/rulebook.hpp"
#include "sim/viewpoint.hpp"
#include "soak/monkey.hpp"
#include "soak/report.hpp"
#include "support/folder.hpp"

#include <zstd.h>

namespace ochre::test {
namespace {

using Inputs = std::vector<std::string>;

const Content& content() {
    static const Content base = load_content({source_folder() / "mods/base"});
    return base;
}

const Folder& scratch() {
    static const Folder folder;
    return folder;
}

/// Past a whole minute, so that the slower tiers see the state too.
void run_briefly(Simulation& simulation) {
    run_through(simulation, next_multiple(simulation.now() + one_second, one_minute));
}

/// Gives the world a past, and something to decide.
void stir_up(Simulation& simulation) {
    const EntityId me = player_of(simulation.view());
    const EntityId pet =
        simulation.apply(command::Spawn{content().get<Species>("wolf"), {-4, 0, 0}}).made;
    for (const ScriptCommand& order : std::vector<ScriptCommand>{
             command::SetMaster{pet, me},
             command::Remember{me, content().get<Memory>("lost_to_beast"), me},
             command::Befall{me, content().get<Happening>("blizzard")},
             command::PutDilemma{me, content().get<Dilemma>("who_leads")},
             command::Afflict{me, content().get<Ailment>("chill")},
             command::Endanger{{-40, 40}, 10, one_hour, "Bees"},
             command::Replant{{-20, -20}, {content().get<Plant>("oak")}},
             command::WriteAnnal{me, "It rained."}}) {
        simulation.apply(order);
    }
    simulation.apply(PlayerCommand{me, command::Mark{{50, 50}, "Here"}});
}

/// A small world with something in most tables, shortly before midnight.
Simulation busy_world(std::uint64_t seed) {
    NewGame game = new_game_of(content(), "flat", seed);
    game.scenario.band = 2;
    game.scenario.hour = 23.99;
    Simulation simulation(content(), game);
    const EntityId me = player_of(simulation.view());
    for (const char* structure : {"campfire", "snare", "raft"}) {
        simulation.apply(
            command::Spawn{content().get<Structure>(structure), {structure[0] * 1.0, 0, 3}});
    }
    simulation.apply(command::Spawn{content().get<Species>("wolf"), {15, 0, 0}, 2});
    simulation.apply(command::Spawn{content().get<Species>("red_deer"), {25, 0, 9}, 2});
    simulation.apply(command::SpawnBand{{-3000, 0}, 5});
    simulation.apply(command::Give{me, {content().get<Item>("wooden_spear"), 2}});
    simulation.apply(PlayerCommand{player_of(simulation.view()), command::Press{Control::hurl}});
    stir_up(simulation);
    run_through(simulation, simulation.now() + Turns{20});
    set_autopilot(simulation, seed % 2 == 0);
    return simulation;
}

Inputs states() {
    return {pack(content(), busy_world(1).view()), pack(content(), busy_world(2).view())};
}

Inputs saves() {
    return {encode_save(content(), busy_world(1).view(), "Name", {1, 1, "rgb"})};
}

void read_whole_save(std::string_view bytes) {
    Save save = decode_save(content(), bytes);
    Simulation simulation(content(), std::move(save.state), save.terrain.get());
    run_briefly(simulation);
}

void read_state(std::string_view bytes) {
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    frame.resize(ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), 1));
    read_whole_save(seal(pack(SaveHeader{}) + frame, save_format));
}

const std::string& preamble() {
    static const std::string bytes = encode_preamble({{}, saves().front()});
    return bytes;
}

/// Each is a length of one byte and an entry without its frame.
Inputs entries() {
    Inputs inputs;
    const Simulation simulation = busy_world(1);
    for (int input = 0; input < 8; ++input) {
        Dice dice(input, "entries");
        std::string& bytes = inputs.emplace_back();
        for (int i = 0; i < 12; ++i) {
            const RecordingEntry entry{simulation.now() + Turns{i},
                                       random_command(simulation.view(), dice)};
            const std::string bare = encode_entry(content(), entry).substr(framed("").size());
            bytes += static_cast<char>(bare.size()) + bare;
        }
    }
    return inputs;
}

std::string recording_of(std::string_view bytes) {
    std::string recording = preamble();
    while (!bytes.empty()) {
        const std::string_view entry = bytes.substr(1, static_cast<unsigned char>(bytes[0]));
        recording += framed(entry);
        bytes.remove_prefix(1 + entry.size());
    }
    return recording;
}

void read_recording(std::string_view bytes) {
    Replayer replayer(content(), std::string(bytes));
    Simulation simulation = replayer.begin();
    replayer.play_to(simulation, replayer.first_turn() + 10 * one_second);
    run_briefly(simulation);
}

/// The manifest, a data file and rules, parted by zero bytes.
Inputs mods() {
    using namespace std::string_literals;
    const std::string manifest =
        "id = 'fuzzed'\nname = 'F'\ndepends = ['base']\nrules = ['rules.lua']\n\0"s;
    Inputs inputs{
        manifest +
        "[item.jade]\nlike = 'stone'\nmass_kg = 0.3\n[species.human]\nwalk_m_s = 1.5\n"
        "[scenario.flat]\nband = 2\n\0game.on('died', function(e) mod.saved.last = e.turn end)\n"s};
    for (const char* file :
         {"ailments.toml", "difficulties.toml", "skills.toml", "scenarios.toml", "deposits.toml",
          "goals.toml", "plenty.toml", "happenings.toml", "landmarks.toml", "drives.toml"}) {
        inputs.push_back(manifest + contents_of(source_folder() / "mods/base" / file));
    }
    return inputs;
}

void read_mod_files(std::string_view bytes) {
    // Kept, so that base is parsed only once.
    static Sources sources;
    for (const char* name : {"mod/mod.toml", "mod/data.toml", "mod/rules.lua"}) {
        const std::string_view part = bytes.substr(0, bytes.find('\0'));
        scratch().write(name, part);
        bytes.remove_prefix(std::min(bytes.size(), part.size() + 1));
    }
    Problems problems;
    Content modded = content_of(
        merge_mods({source_folder() / "mods/base", scratch() / "mod"}, sources, problems),
        problems);
    problems.throw_if_any();
    add_rulebook(modded, problems);
    problems.throw_if_any();
    Simulation simulation(modded, new_game_of(modded, "flat", 1));
    set_autopilot(simulation, true);
    run_briefly(simulation);
}

Inputs lone_files() {
    Inputs inputs;
    for (const char* file :
         {"base/ailments.toml", "base/scenarios.toml", "base/sounds/steps.toml",
          "base/species/human.toml", "base/crafts/body.toml", "base/scenes.toml",
          "examples/dire_wolf/dire_wolf.toml", "examples/first_farmers/flock.toml"}) {
        inputs.push_back(contents_of(source_folder() / "mods" / file));
    }
    return inputs;
}

/// Without base, which is hundreds of times quicker. Its references then lead nowhere, so only
/// what isn't TOML counts as refused.
void read_lone_file(std::string_view bytes) {
    scratch().write("lone/mod.toml", "id = 'lone'");
    const Path file = scratch().write("lone/data.toml", bytes);
    Sources sources;
    Problems syntax;
    Problems meaning;
    sources.parsed(file, syntax);
    syntax.throw_if_any();
    content_of(merge_mods({scratch() / "lone"}, sources, meaning), meaning);
}

Inputs zips() {
    pack_mod(scratch().write_mod("small", "item.stone.mass_kg = 2"), scratch() / "seed.zip");
    return {contents_of(scratch() / "seed.zip")};
}

void read_zip(std::string_view bytes) {
    std::filesystem::remove_all(scratch() / "unpacked");
    unpack_mod(scratch().write("mod.zip", bytes), scratch() / "unpacked");
}

Inputs maps() {
    const std::string start =
        R"(<map orientation="orthogonal" width="2" height="2" tilewidth="16" tileheight="16">
<tileset firstgid="1"><tile id="0" type="plant.spruce"/></tileset><layer width="2" height="2">)";
    const std::string end = R"(</layer><group offsetx="4"><objectgroup>
<object type="pond" x="1" y="2" width="30" height="20" rotation="10"/>
<object class="cave" x="5" y="5"><polyline points="0,0 20,5 40,0"/></object>
<object type="species.wolf" name="n"><properties><property name="count" value="3"/></properties>
</object></objectgroup></group></map>)";
    return {start + R"(<data encoding="csv">1,0,0,1</data>)" + end,
            start + R"(<data encoding="base64">AQAAAAAAAAAAAAAAAQAAAA==</data>)" + end,
            start + R"(<data encoding="base64" compression="zlib">eJxjZEAARiAGAAAkAAM=</data>)" +
                end};
}

/// A model and its buffer, parted by a zero byte: a skinned strip that morphs and turns.
Inputs models() {
    constexpr auto numbers =
        std::to_array<float>({0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0,             // Corners.
                              1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, // Weights.
                              0, 1,                                           // Times.
                              0, 0, 0, 1, 0, 1, 0, 0,                         // Turns.
                              0, 0, 0, 0}); // Joints, and a sparse index.
    const std::string json = R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0,1]}],
"nodes":[{"mesh":0,"skin":0},{"name":"hip","children":[2]},{"scale":[1,2,1]}],"skins":[{"joints":[1,2]}],
"meshes":[{"weights":[0.5],"primitives":[{"mode":5,"material":0,"targets":[{"POSITION":5}],
"attributes":{"POSITION":0,"WEIGHTS_0":1,"JOINTS_0":4}}]}],
"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[1,0,0,1]}}],
"animations":[{"name":"Walk","samplers":[{"input":2,"output":3},{"input":2,"output":2}],
"channels":[{"sampler":0,"target":{"node":1,"path":"rotation"}},
{"sampler":1,"target":{"node":0,"path":"weights"}}]}],
"buffers":[{"uri":"data.bin","byteLength":168}],"bufferViews":[{"buffer":0,"byteLength":168}],
"accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":4},
{"bufferView":0,"byteOffset":48,"componentType":5126,"type":"VEC4","count":4},
{"bufferView":0,"byteOffset":112,"componentType":5126,"type":"SCALAR","count":2},
{"bufferView":0,"byteOffset":120,"componentType":5126,"type":"VEC4","count":2},
{"bufferView":0,"byteOffset":152,"componentType":5121,"type":"VEC4","count":4},
{"componentType":5126,"type":"VEC3","count":4,"sparse":{"count":1,"values":{"bufferView":0,"byteOffset":12},
"indices":{"bufferView":0,"byteOffset":152,"componentType":5121}}}]})";
    return {json + '\0' +
            std::string(reinterpret_cast<const char*>(numbers.data()), sizeof numbers)};
}

void read_model(std::string_view bytes) {
    const std::string_view json = bytes.substr(0, bytes.find('\0'));
    scratch().write("model/mod.toml", "id = 'model'");
    scratch().write("model/data.bin", bytes.substr(std::min(bytes.size(), json.size() + 1)));
    const Imported model = read_gltf(scratch().write("model/model.gltf", json));
    for (const auto& entry : model.animations) {
        const Stance stance(model, glm::mat4(1), &entry.second, 0.4);
        for (std::uint32_t corner = 0; corner < model.corners.size(); ++corner) {
            stance.of_corner(corner);
        }
    }
}

Inputs panels() {
    return {contents_of(source_folder() / "mods/examples/spirits/boon.xml"),
            contents_of(source_folder() / "mods/examples/first_farmers/farm.xml")};
}

Inputs settings() {
    return {
        "; a comment\r\n[window]\nwidth = 1280 # wide\nfull = yes\n[keys]\nkeys.jump = \"Space\"\n",
        std::string("\xFF\xFE[\0a\0]\0\n\0b\0=\0c\0", 16)};
}

void read_settings(std::string_view bytes) {
    SettingsFile file(scratch().write("settings.ini", bytes));
    const double width = file.number("window.width", 800, 320, 8192, "Pixels");
    file.flag("window.full", false, "");
    file.text("keys.jump", "Space", "");
    file.write_missing();
    if (std::isnan(width) || width < 320 || width > 8192) {
        throw std::logic_error("a setting is out of its range");
    }
    if (!file.warnings().empty()) {
        throw Error(file.warnings().front());
    }
}

Inputs reports() {
    Simulation simulation = busy_world(2);
    SoakReport report = run_soak(simulation, {2 * one_hour});
    report.history.map.rows = {"~09", "123", "~~5"};
    report.actions_unused = {"one"};
    report.slow_spells = {{10, 30, 6, "senses"}};
    return {report_as_json(Campaign{{report}})};
}

void read_report(std::string_view bytes) {
    Campaign campaign;
    merge_into(campaign, parse_report(bytes));
    report_as_json(campaign);
    report_as_html({{"a", campaign}, {"b", campaign}});
}

constexpr std::array targets{
    FuzzTarget{"save", saves, read_whole_save},
    FuzzTarget{"save_behind_checksum",
               [] { return Inputs{std::string(unseal(saves().front(), save_format))}; },
               [](std::string_view bytes) { read_whole_save(seal(bytes, save_format)); }},
    FuzzTarget{"save_state", states, read_state},
    FuzzTarget{"replay", [] { return Inputs{recording_of(entries().front())}; }, read_recording},
    FuzzTarget{"replay_behind_checksum", entries,
               [](std::string_view bytes) { read_recording(recording_of(bytes)); }},
    FuzzTarget{"mod", mods, read_mod_files},
    FuzzTarget{"mod_alone", lone_files, read_lone_file},
    FuzzTarget{"mod_zip", zips, read_zip},
    FuzzTarget{"map", maps,
               [](std::string_view bytes) { read_tiled(scratch().write("map.tmx", bytes)); }},
    FuzzTarget{"model", models, read_model},
    FuzzTarget{"panel", panels,
               [](std::string_view bytes) { read_widgets(scratch().write("panel.xml", bytes)); }},
    FuzzTarget{"settings", settings, read_settings},
    FuzzTarget{"report", reports, read_report},
};

} // namespace

bool FuzzTarget::accepts(std::string_view bytes) const {
    try {
        read(bytes);
        return true;
    } catch (const Error&) {
        return false;
    }
}

std::span<const FuzzTarget> fuzz_targets() {
    return targets;
}

} // namespace ochre::test
