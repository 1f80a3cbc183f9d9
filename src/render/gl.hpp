/// Owners of OpenGL objects. Each needs a current 3.3 core context for as long as it lives.
#pragma once

#include "content/formats/gltf.hpp"
#include "core/files.hpp"
#include "core/pixels.hpp"
#include "render/quality.hpp"
#include "render/skin.hpp"

namespace ochre {

/// What tells one copy of a mesh from the next. solid.vert says what each of its variants keeps.
struct Instance {
    glm::vec4 own{};
    glm::vec4 more{};
    glm::vec2 slope{};
};

class Mesh {
public:
    Mesh();
    explicit Mesh(const Triangles& triangles) : Mesh() { fill(triangles); }
    explicit Mesh(const Indexed& mesh, std::span<const Weighting> bindings = {});
    ~Mesh();
    Mesh(const Mesh&) = delete;
    Mesh& operator=(const Mesh&) = delete;

    /// Only for one that is not indexed.
    void fill(const Triangles& triangles);
    bool is_empty() const { return corners_ == 0; }
    /// Draws the first `share` of its triangles.
    void draw(double share = 1) const;
    /// Only for one that is indexed. Draws a run of its indices, or else all, for each instance.
    void draw_each(std::span<const Instance> instances, const Skin::Run* run = nullptr) const;

private:
    enum Buffer : std::uint8_t { of_vertices, of_indices, of_bindings, of_instances };

    unsigned array_ = 0;
    std::array<unsigned, 4> buffers_{};
    int corners_ = 0;
    bool indexed_ = false;
};

/// The frames of joints, for the shaders to read.
class JointBuffer {
public:
    JointBuffer();
    ~JointBuffer();
    JointBuffer(const JointBuffer&) = delete;
    JointBuffer& operator=(const JointBuffer&) = delete;

    void fill(std::span<const glm::mat4> frames) const;
    void offer(int unit) const;

private:
    unsigned buffer_ = 0;
    unsigned texture_ = 0;
};

class Program {
public:
    /// Built from `NAME.vert` and `FRAGMENT.frag` in the folder, each after the `.glsl` files.
    /// Each of the `variants` is defined in both.
    Program(const Path& folder, std::string_view name, std::string_view fragment = "shade",
            Preset preset = Preset::low, std::initializer_list<std::string_view> variants = {});
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// The rest act on the program in use.
    void use() const;
    void set(const char* uniform, float value) const;
    void set(const char* uniform, int value) const;
    void set(const char* uniform, glm::vec3 value) const;
    void set(const char* uniform, glm::vec4 value) const;
    void set(const char* uniform, const glm::mat4& value) const;

private:
    unsigned program_ = 0;
};

/// Has the driver start on what has been drawn so far. A software renderer then fills pixels on one
/// core while the next vertices are worked out on another.
void start_drawing();
/// Waits until every pixel is filled.
void finish_drawing();

/// The frame buffer that drawing goes to; 0 for the window.
unsigned current_frame();

/// While it lives, drawing goes to it instead of where it went before.
class Canvas {
public:
    explicit Canvas(Size size);
    ~Canvas();
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;

    /// Three bytes a pixel, top row first.
    std::string pixels() const;

private:
    Size size_;
    unsigned frame_ = 0;
    unsigned before_ = 0;
    std::array<unsigned, 2> buffers_{};
};

class Texture {
public:
    /// Three bytes a pixel, or four with opacity; top row first.
    Texture(Size size, const std::string& pixels);
    ~Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    unsigned name() const { return name_; }
    void wrap(std::array<Imported::Wrap, 2> wrap) const;
    /// For one that is seen at a distance. It costs a software renderer dearly.
    void add_mipmaps() const;
    void offer(int unit) const;

private:
    unsigned name_ = 0;
};

/// Throws an `Error` if the current context is older than 3.3; otherwise names its renderer.
std::string check_context();

/// Texture units. Unit 0 is left to the interface.
inline constexpr int shadows_unit = 1;
inline constexpr int picture_unit = 2;
inline constexpr int joints_unit = 3;
inline constexpr int texture_unit = 4;
inline constexpr int grain_unit = 5;

} // namespace ochre
