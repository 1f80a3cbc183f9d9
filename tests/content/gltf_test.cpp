#include "content/formats/gltf_pose.hpp"
#include "content/load.hpp"
#include "core/error.hpp"
#include "render/icon.hpp"
#include "render/turntable.hpp"
#include "support/desk.hpp"
#include "support/folder.hpp"
#include "support/photo.hpp"
#include "support/trial.hpp"

#include <nlohmann/json.hpp>
#include <stb_image_write.h>

namespace ochre::test {
namespace {

using Json = nlohmann::json;

std::string base64(const std::string& bytes) {
    constexpr std::string_view digits =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < 8 * bytes.size(); bit += 6) {
        const auto byte = [&](std::size_t i) -> unsigned {
            return static_cast<unsigned char>(bytes[bit / 8 + i]);
        };
        text += digits[(byte(0) << 8U | byte(1)) >> (10 - bit % 8) & 63U];
    }
    return text + std::string((4 - text.size() % 4) % 4, '=');
}

/// A square sign a metre wide that faces glTF's front, on a post whose "Walk" lifts and turns it.
struct Signpost {
    Signpost() {
        json["meshes"][0]["primitives"][0] = {
            {"attributes",
             {{"POSITION", add("VEC3", 3, {-0.5, 0, 0, 0.5, 0, 0, 0.5, 1, 0, -0.5, 1, 0})},
              {"TEXCOORD_0", add("VEC2", 2, {0, 1, 1, 1, 1, 0, 0, 0})}}},
            {"indices", add<std::uint16_t>("SCALAR", 1, {0, 1, 2, 0, 2, 3})},
            {"material", 0}};
        const int times = add("SCALAR", 1, {1, 3});
        json["animations"][0]["samplers"] = {
            {{"input", times}, {"output", add("VEC3", 3, {0, 0, 0, 0, 4, 0})}},
            {{"input", times}, {"output", add("VEC4", 4, {0, 0, 0, 1, 0, 1, 0, 0})}}};
    }

    int add_view(std::string_view bytes) {
        json["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", data.size()}, {"byteLength", bytes.size()}});
        data += bytes;
        data.resize((data.size() + 3) / 4 * 4);
        return static_cast<int>(json["bufferViews"].size()) - 1;
    }

    template <class Number = float>
    int add(const char* type, int width, const std::type_identity_t<std::vector<Number>>& numbers) {
        const int view = add_view(
            {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
        json["accessors"].push_back({{"bufferView", view},
                                     {"type", type},
                                     {"count", numbers.size() / width},
                                     {"componentType", sizeof(Number) == 2 ? 5123 : 5126}});
        return static_cast<int>(json["accessors"].size()) - 1;
    }

    /// Red above green on the left; blue above a clear corner on the right.
    std::string paint(const Json& image) {
        constexpr std::array<std::uint8_t, 16> rgba{255, 0, 0, 255, 0, 0, 255, 255, 0, 255, 0, 255};
        REQUIRE(stbi_write_png((folder / "paint.png").c_str(), 2, 2, 4, rgba.data(), 0) != 0);
        json["materials"][0] =
            R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}})"_json;
        json["textures"][0]["source"] = 0;
        json["images"][0] = image;
        return contents_of(folder / "paint.png");
    }

    std::string glb() {
        json["buffers"][0]["byteLength"] = data.size();
        std::string text = json.dump();
        text.resize((text.size() + 3) / 4 * 4, ' ');
        const auto word = [](std::uint32_t number) {
            return std::string(reinterpret_cast<const char*>(&number), 4);
        };
        return "glTF" + word(2) + word(28 + text.size() + data.size()) + word(text.size()) +
               "JSON" + text + word(data.size()) + std::string("BIN\0", 4) + data;
    }

    std::string gltf(const std::string& uri) {
        json["buffers"][0] = {{"byteLength", data.size()}, {"uri", uri}};
        return json.dump();
    }

    /// The model "sign", which is then in a mod with this file.
    Model load(const std::string& name, const std::string& bytes,
               const std::string& more = "") const {
        const Path mod =
            folder.write_mod("signs", "[model.sign]\nfile = 'models/" + name + "'\n" + more);
        folder.write(mod / "models" / name, bytes);
        const Content content = load_content({source_folder() / "mods/base", mod});
        return content[content.get<Model>(more.starts_with("[model.other]") ? "other" : "sign")];
    }

    /// The same without the rest of the content, which is quicker.
    Model model() {
        return {.imported = std::make_shared<Imported>(read_gltf(folder.write("sign.glb", glb())))};
    }

    Folder folder;
    std::string data;
    Json json = R"({
        "asset": {"version": "2.0"},
        "scenes": [{"nodes": [1]}],
        "nodes": [{"name": "Board", "mesh": 0, "translation": [0, 1, 2], "children": [2]},
                  {"name": "Post", "children": [0]},
                  {"name": "Hook", "translation": [0.5, 0, 0]}],
        "materials": [{"pbrMetallicRoughness": {"baseColorFactor": [1, 0.214, 0, 1]}}],
        "animations": [{"name": "Armature|Walk", "channels": [
            {"sampler": 0, "target": {"node": 1, "path": "translation"}},
            {"sampler": 1, "target": {"node": 1, "path": "rotation"}}]}]})"_json;
};

Triangles posed(const Model& model, std::string_view clip = "", double loops = 0) {
    const Rig rig(model);
    Triangles triangles;
    rig.add_posed(triangles, glm::mat4(1), {rig.clip(clip), loops});
    return triangles;
}

void check_near(glm::vec3 got, glm::vec3 wanted) {
    INFO(got.x << ", " << got.y << ", " << got.z);
    CHECK(glm::distance(got, wanted) < 0.001);
}

} // namespace

TEST_CASE("A glTF model loads in each of its three forms, and faces the game's way") {
    Signpost sign;
    sign.folder.write("signs/models/the data.bin", sign.data);
    const int form = GENERATE(0, 1, 2);
    const std::string uri =
        form == 1 ? "the%20data.bin" : "data:application/octet-stream;base64," + base64(sign.data);
    const Triangles drawn =
        posed(form == 0 ? sign.load("a.glb", sign.glb()) : sign.load("a.gltf", sign.gltf(uri)));
    REQUIRE(drawn.size() == 6);
    check_near(drawn[0].position, {2, 1, 0.5});
    check_near(normal_of(drawn[0].position, drawn[1].position, drawn[2].position), {1, 0, 0});
    CHECK(drawn[0].colour == glm::u8vec4(255, 127, 0, 255));
}

TEST_CASE("An imported model can be stretched, gripped and taken after") {
    Signpost sign;
    const Model model =
        sign.load("a.glb", sign.glb(),
                  "[model.other]\nlike = 'sign'\nstretch = [3, 2, 1]\ngrip = 'Hook'\n"
                  "clip.run = { animation = 'walk', length_s = 0.5 }\n");
    Triangles drawn;
    check_near(Rig(model).add_posed(drawn, glm::mat4(1), {}), {6, 2, -0.5});
    check_near(bounds_of(drawn).high, {6, 4, 0.5});
    CHECK(model.clips.at("walk").length_s == 2);
    CHECK(model.clips.at("run").length_s == 0.5);
    // Half-way, the post has risen 2 m and turned a quarter to its left.
    check_near(bounds_of(posed(model, "run", 7.5)).middle(), {0, 7, -2});
    CHECK(Turntable(model).clips() == std::vector<std::string>{"dead", "run", "walk"});
    CHECK_THROWS_WITH(sign.load("a.glb", sign.glb(), "grip = 'Hok'"),
                      has("data.toml:3: ") && has("did you mean 'Hook'"));
    CHECK_THROWS_WITH(sign.load("a.glb", sign.glb(), "clip.run.animation = 'wlak'"),
                      has("data.toml:3: ") && has("no animation 'wlak'"));
}

TEST_CASE("Animations that bear the game's own names are taken for what they say") {
    Signpost sign;
    Json& animations = sign.json["animations"];
    animations = Json(3, animations[0]);
    animations[0]["name"] = "Attack";
    animations[1]["name"] = "Run";
    animations[2]["name"] = "Dead";
    const Model model = sign.load("a.glb", sign.glb());
    CHECK(model.clips.at("dead").holds);
    CHECK(model.clips.at("walk").animation == "run");
    CHECK_FALSE(model.clips.contains("idle"));
}

TEST_CASE("Keyframes are stepped, joined or curved as the file says") {
    const auto [easing, height] = GENERATE(
        table<std::string, float>({{"STEP", 0}, {"LINEAR", 1}, {"CUBICSPLINE", 0.625 + 0.28125}}));
    Signpost sign;
    Json& sampler = sign.json["animations"][0]["samplers"][0];
    sampler["interpolation"] = easing;
    if (easing == "CUBICSPLINE") {
        sampler["output"] =
            sign.add("VEC3", 3, {0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 4, 0, 0, 0, 0});
    }
    Model model = sign.model();
    model.clips["walk"].animation = "walk";
    CHECK(bounds_of(posed(model, "walk", 0.25)).low.y == Approx(1 + height));
}

TEST_CASE("A skinned mesh follows its bones by their weights") {
    Signpost sign;
    sign.json["nodes"][0]["skin"] = 0;
    sign.json["skins"][0]["joints"] = {1, 2};
    Json& attributes = sign.json["meshes"][0]["primitives"][0]["attributes"];
    attributes["JOINTS_0"] =
        sign.add<std::uint16_t>("VEC4", 4, {0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0});
    attributes["WEIGHTS_0"] =
        sign.add("VEC4", 4, {1, 0, 0, 0, 0, 1, 0, 0, 0.5, 0.5, 0, 0, 1, 0, 0, 0});
    const Triangles drawn = posed(sign.model());
    check_near(drawn[0].position, {0, 0, 0.5});
    check_near(drawn[1].position, {2, 1, -1});
    check_near(drawn[2].position, {1, 1.5, -0.75});
    sign.json["skins"][0]["joints"] = {1};
    CHECK_THROWS_WITH(sign.model(), has("lacks joint 1"));
}

TEST_CASE("Strips, fans and sparse accessors give the faces that they stand for") {
    Signpost sign;
    Json& primitive = sign.json["meshes"][0]["primitives"][0];
    const bool is_strip = GENERATE(true, false);
    primitive["mode"] = is_strip ? 5 : 6;
    primitive["indices"] = is_strip ? sign.add<std::uint16_t>("SCALAR", 1, {0, 1, 3, 2})
                                    : sign.add<std::uint16_t>("SCALAR", 1, {0, 1, 2, 3});
    const int which = sign.add<std::uint16_t>("SCALAR", 1, {2});
    const int where = sign.add("VEC3", 3, {0.5, 3, 0});
    sign.json["accessors"][0]["sparse"] = {
        {"count", 1},
        {"indices", {{"bufferView", which}, {"componentType", 5123}}},
        {"values", {{"bufferView", where}}}};
    const Triangles drawn = posed(sign.model());
    REQUIRE(drawn.size() == 6);
    CHECK(bounds_of(drawn).high.y == Approx(4));
    check_near(normal_of(drawn[0].position, drawn[1].position, drawn[2].position), {1, 0, 0});
    check_near(normal_of(drawn[3].position, drawn[4].position, drawn[5].position), {1, 0, 0});
}

TEST_CASE("An animation of shape keys moves the corners that they name") {
    Signpost sign;
    sign.json["meshes"][0]["primitives"][0]["targets"][0]["POSITION"] =
        sign.add("VEC3", 3, {0, 0, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0});
    sign.json["animations"][0]["samplers"][0]["output"] = sign.add("SCALAR", 1, {0, 1});
    sign.json["animations"][0]["channels"] =
        R"([{"sampler": 0, "target": {"node": 0, "path": "weights"}}])"_json;
    const Model model = sign.load("a.glb", sign.glb());
    CHECK(bounds_of(posed(model)).high.y == Approx(2));
    CHECK(bounds_of(posed(model, "walk", 0.5)).high.y == Approx(3));
    CHECK(bounds_of(posed(model, "walk", 0.5)).low.y == Approx(1));
}

TEST_CASE("A specular-glossiness material has the colour that a metallic one would") {
    Signpost sign;
    const glm::u8vec4 orange = posed(sign.model()).front().colour;
    sign.json["materials"][0] = R"({"extensions": {"KHR_materials_pbrSpecularGlossiness":
        {"diffuseFactor": [1, 0.214, 0, 1]}}})"_json;
    sign.json["extensionsRequired"] = {"KHR_materials_pbrSpecularGlossiness"};
    CHECK(orange.b < 20);
    CHECK(posed(sign.model()).front().colour == orange);
}

TEST_CASE("A heavy mesh is simplified, and keeps its outline") {
    constexpr int side = 140;
    Signpost sign;
    std::vector<float> points;
    std::vector<std::uint16_t> faces;
    for (int at = 0; at < side * side; ++at) {
        const auto [row, column] = std::div(at, side);
        points.insert(points.end(), {static_cast<float>(column) / (side - 1),
                                     static_cast<float>(row) / (side - 1), 0});
        for (const int step : {0, 1, side + 1, 0, side + 1, side}) {
            if (row + 1 < side && column + 1 < side) {
                faces.push_back(at + step);
            }
        }
    }
    sign.json["meshes"][0]["primitives"][0] = {
        {"attributes", {{"POSITION", sign.add("VEC3", 3, points)}}},
        {"indices", sign.add<std::uint16_t>("SCALAR", 1, faces)}};
    const Triangles drawn = posed(sign.model());
    CHECK(drawn.size() <= 90'000);
    check_near(bounds_of(drawn).high - bounds_of(drawn).low, {0, 1, 1});
}

TEST_CASE(
    "A clip is found by a likely name among a hundred, and a model with no death falls over") {
    Signpost sign;
    const Json walk = sign.json["animations"][0];
    for (int i = 0; i <= 100; ++i) {
        sign.json["animations"][i] = walk;
        sign.json["animations"][i]["name"] = i == 77 ? "Robot_Walking" : "Wave" + std::to_string(i);
    }
    const Model model = sign.load("a.glb", sign.glb());
    CHECK(model.clips.at("walk").animation == "robot_walking");
    CHECK(bounds_of(posed(model, "dead")).high.y < bounds_of(posed(model)).high.y - 0.5);
}

TEST_CASE("A parent of the scene's root that is not in the scene is passed over") {
    Signpost sign;
    sign.json["nodes"].push_back(
        {{"children", sign.json["scenes"][0]["nodes"]}, {"scale", {9, 9, 9}}});
    check_near(posed(sign.model()).at(0).position, {2, 1, 0.5});
}

TEST_CASE("A mirrored object keeps its outside, and a two-sided one has both") {
    Signpost sign;
    sign.json["nodes"][0]["scale"] = {-1, 1, 1};
    const Triangles drawn = posed(sign.model());
    check_near(normal_of(drawn[0].position, drawn[1].position, drawn[2].position), {1, 0, 0});
    sign.json["materials"][0]["doubleSided"] = true;
    CHECK(posed(sign.model()).size() == 12);
}

TEST_CASE("A texture shows where it was painted, in the game and in icons") {
    Signpost sign;
    const std::string png = sign.paint({{"uri", "paint.png"}});
    const int form = GENERATE(0, 1, 2);
    if (form > 0) {
        sign.json["images"][0] = form == 1 ? Json{{"uri", "data:image/png;base64," + base64(png)}}
                                           : Json{{"bufferView", sign.add_view(png)}};
    }
    sign.json["materials"][0]["alphaMode"] = "MASK";
    sign.json["materials"][0]["doubleSided"] = true;
    const Model model = sign.model();
    const Triangles drawn = posed(model);
    float area_m2 = 0;
    for (std::size_t i = 0; i < drawn.size(); i += 3) {
        const glm::vec3 a = drawn[i].position;
        const glm::vec3 middle = (a + drawn[i + 1].position + drawn[i + 2].position) / 3.0F;
        const bool left = middle.z > 0;
        const bool top = middle.y > 1.5;
        CHECK(glm::u8vec3(drawn[i].colour) ==
              glm::u8vec3(glm::ivec3(left && top, left && !top, !left && top) * 255));
        area_m2 +=
            glm::length(glm::cross(drawn[i + 1].position - a, drawn[i + 2].position - a)) / 2;
    }
    CHECK(area_m2 == Approx(2 * 0.75));
    CHECK(drawn.size() < 100);

    const std::string icon = icon_of(model, 32);
    for (const int channel : {0, 1, 2}) {
        int pure = 0;
        for (std::size_t at = 0; at < icon.size(); at += 4) {
            pure += icon[at + channel] != 0 && icon[at + (channel + 1) % 3] == 0 ? 1 : 0;
        }
        CHECK(pure > 15);
    }
}

TEST_CASE("The shaders draw a texture the right way round, and cut away what is clear",
          "[window]") {
    Signpost sign;
    sign.json["images"][0]["bufferView"] = sign.add_view(sign.paint(Json::object()));
    sign.json["materials"][0]["alphaMode"] = "MASK";
    const Desk desk;
    const Path mod = desk.user.write_mod("signs", R"(
model.sign = { file = "sign.glb", stretch = [1, 2, 4] }
structure.sign = { like = "hide_frame", model = "sign" }
scene.sign = { scenario = "flat", turn_deg = 180, prop.sign = { structure = "sign", ahead_m = -6 } }
)");
    desk.user.write(mod / "sign.glb", sign.glb());
    const Path file = desk.user / "shot.png";
    const Result result = run_ochre(desk.user,
                                    {"shot", "--mod", mod, "--scene", "sign", "--preset",
                                     GENERATE("low", "high"), "--out", file, "--size", "320x180"},
                                    desk.display());
    INFO(result.errors);
    REQUIRE(result.status == 0);
    const Photo photo(file);
    const Photo::Colour top_left = photo.at(122, 19);
    const Photo::Colour top_right = photo.at(197, 19);
    const Photo::Colour low_left = photo.at(122, 57);
    const Photo::Colour low_right = photo.at(197, 57);
    CHECK(top_left.r > 3 * (top_left.g + top_left.b));
    CHECK(top_right.b > 3 * (top_right.r + top_right.g));
    CHECK(low_left.g > 3 * (low_left.r + low_left.b));
    CHECK(std::min({low_right.r, low_right.g, low_right.b}) > 80);
}

TEST_CASE("A bad glTF file is refused with its cause") {
    const auto [where, value, cause] = GENERATE(table<std::string, Json, std::string>({
        {"/accessors/0/count", 5, "accessor 0 runs past the end"},
        {"/accessors/0/count", 1ULL << 62U, "accessor 0 runs past the end"},
        {"/accessors/0/count", 3, "names vertex 3 of 3"},
        {"/accessors/0/type", "VEC2", "wrong type"},
        {"/accessors/0/bufferView", 99, "lacks buffer view 99"},
        {"/accessors/4/count", 1, "don't match"},
        {"/bufferViews/0/byteOffset", 1 << 30, "past the end of its buffer"},
        {"/nodes/0/children/0", 1, "twice"},
        {"/nodes/0/mesh", 7, "lacks mesh 7"},
        {"/nodes/0/translation/0", 500'000, "a unit is a metre"},
        {"/nodes/0/translation/0", 1e300, "the number 1e+300"},
        {"/nodes/1/children", Json::array(), "no faces"},
        {"/nodes", std::vector(8193, Json::object()), "more than 8192 objects"},
        {"/extensionsRequired/0", "KHR_draco_mesh_compression", "compressed with Draco"},
        {"/extras", Json::parse(std::string(40, '[') + std::string(40, ']')), "nesting"},
    }));
    Signpost sign;
    sign.json[Json::json_pointer(where)] = value;
    CHECK_THROWS_WITH(sign.model(), has(cause));
}

TEST_CASE("A glTF file that is too large, or is none, is refused at its entry's line") {
    Signpost sign;
    const auto check_refused = [&](const std::string& bytes, const std::string& cause) {
        CHECK_THROWS_WITH(sign.load("a.glb", bytes),
                          has("data.toml:2: cannot import a.glb") && has(cause));
    };
    check_refused("solid cube", "no glTF file");
    check_refused(sign.glb().substr(0, 100), "cut short");
    check_refused(std::string(129 * megabyte, ' '), "more than 128 MB");
    sign.paint({{"bufferView", 0}});
    check_refused(sign.glb(), "no PNG or JPEG");
}

TEST_CASE("A glTF file reads nothing outside its mod") {
    Signpost sign;
    const Path outside = sign.folder.write("data.bin", sign.data);
    sign.folder.write("signs/data.bin", sign.data);
    CHECK(sign.load("a.gltf", sign.gltf("../data.bin")).imported);
    std::filesystem::create_symlink(outside, sign.folder / "signs/models/link.bin");
    for (const std::string& uri :
         std::vector<std::string>{"../../data.bin", "..%2F..%2Fdata.bin", outside, "link.bin"}) {
        CHECK_THROWS_WITH(sign.load("a.gltf", sign.gltf(uri)), has("no file of this mod"));
    }
}

TEST_CASE("Whatever number in a glTF file is wrong, it is drawn or refused") {
    Signpost sign;
    sign.json["images"][0] = {{"bufferView", sign.add_view(sign.paint({}))}};
    const Json sound = sign.json;
    const Json leaves = sound.flatten();
    int refused = 0;
    for (const auto& leaf : leaves.items()) {
        for (const Json& wrong : {Json(-1), Json(1), Json(1 << 30)}) {
            sign.json = sound;
            sign.json[Json::json_pointer(leaf.key())] = wrong;
            try {
                const Model model = sign.model();
                const Stance walking(*model.imported, glm::mat4(1),
                                     model.imported->animations.empty()
                                         ? nullptr
                                         : &model.imported->animations.begin()->second,
                                     0.5);
                CHECK(std::isfinite(walking.of_corner(model.imported->faces.back().corners[2]).x));
            } catch (const Error&) {
                ++refused;
            }
        }
    }
    CHECK(refused > 100);
}

} // namespace ochre::test
