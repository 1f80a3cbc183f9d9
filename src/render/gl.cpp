#include "render/gl.hpp"

#include "core/error.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>
#include <glm/mat3x4.hpp>
#include <glm/matrix.hpp>

namespace ochre {
namespace {

void attach(GLuint program, GLenum stage, const std::string& source, const Path& file) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    std::array<char, 4096> log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == GL_FALSE) {
        throw Error(fmt::format("{}: the shader doesn't compile:\n{}", file.string(), log.data()));
    }
}

const void* as_pointer(std::size_t offset) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer.
    return reinterpret_cast<const void*>(offset);
}

/// With `scaled`, whole numbers are read as shares of their range.
template <class Row>
void point_at(GLuint attribute, GLint size, GLenum type, std::size_t offset, bool scaled = true) {
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, size, type, scaled ? GL_TRUE : GL_FALSE, sizeof(Row),
                          as_pointer(offset));
}

template <class Row>
void upload(GLenum target, GLuint buffer, std::span<const Row> rows) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(rows.size_bytes()), rows.data(), GL_STATIC_DRAW);
}

/// Unit 0 is left to the interface, and stays the active one.
void bind_to(int unit, GLenum target, GLuint texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
    glActiveTexture(GL_TEXTURE0);
}

} // namespace

Mesh::Mesh() {
    glGenVertexArrays(1, &array_);
    glGenBuffers(static_cast<GLsizei>(buffers_.size()), buffers_.data());
    glBindVertexArray(array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffers_[of_vertices]);
    point_at<Vertex>(0, 3, GL_FLOAT, offsetof(Vertex, position));
    point_at<Vertex>(1, 4, GL_BYTE, offsetof(Vertex, normal));
    point_at<Vertex>(2, 4, GL_UNSIGNED_BYTE, offsetof(Vertex, colour));
    point_at<Vertex>(3, 2, GL_UNSIGNED_BYTE, offsetof(Vertex, surface), false);
    point_at<Vertex>(4, 1, GL_SHORT, offsetof(Vertex, aside_dm), false);
}

Mesh::Mesh(const Indexed& mesh, std::span<const Weighting> bindings) : Mesh() {
    corners_ = static_cast<int>(mesh.indices.size());
    indexed_ = true;
    upload<Vertex>(GL_ARRAY_BUFFER, buffers_[of_vertices], mesh.vertices);
    upload<std::uint32_t>(GL_ELEMENT_ARRAY_BUFFER, buffers_[of_indices], mesh.indices);
    if (!bindings.empty()) {
        upload(GL_ARRAY_BUFFER, buffers_[of_bindings], bindings);
        point_at<Weighting>(7, 4, GL_UNSIGNED_SHORT, offsetof(Weighting, joints), false);
        point_at<Weighting>(8, 4, GL_FLOAT, offsetof(Weighting, weights));
        point_at<Weighting>(9, 2, GL_FLOAT, offsetof(Weighting, uv));
    }
}

Mesh::~Mesh() {
    glDeleteBuffers(static_cast<GLsizei>(buffers_.size()), buffers_.data());
    glDeleteVertexArrays(1, &array_);
}

void Mesh::fill(const Triangles& triangles) {
    corners_ = static_cast<int>(triangles.size());
    upload<Vertex>(GL_ARRAY_BUFFER, buffers_[of_vertices], triangles);
}

void Mesh::draw(double share) const {
    if (const int triangles = static_cast<int>(corners_ * share) / 3; triangles > 0) {
        glBindVertexArray(array_);
        indexed_ ? glDrawElements(GL_TRIANGLES, 3 * triangles, GL_UNSIGNED_INT, nullptr)
                 : glDrawArrays(GL_TRIANGLES, 0, 3 * triangles);
    }
}

void Mesh::draw_each(std::span<const Instance> instances, const Skin::Run* run) const {
    if (is_empty() || instances.empty()) {
        return;
    }
    glBindVertexArray(array_);
    upload(GL_ARRAY_BUFFER, buffers_[of_instances], instances);
    point_at<Instance>(5, 4, GL_FLOAT, offsetof(Instance, own));
    point_at<Instance>(6, 4, GL_FLOAT, offsetof(Instance, more));
    point_at<Instance>(10, 2, GL_FLOAT, offsetof(Instance, slope));
    for (const unsigned location : {5U, 6U, 10U}) {
        glVertexAttribDivisor(location, 1);
    }
    glDrawElementsInstanced(GL_TRIANGLES, run != nullptr ? static_cast<int>(run->count) : corners_,
                            GL_UNSIGNED_INT,
                            as_pointer(run != nullptr ? run->first * sizeof(std::uint32_t) : 0),
                            static_cast<GLsizei>(instances.size()));
}

JointBuffer::JointBuffer() {
    glGenBuffers(1, &buffer_);
    glGenTextures(1, &texture_);
}

JointBuffer::~JointBuffer() {
    glDeleteTextures(1, &texture_);
    glDeleteBuffers(1, &buffer_);
}

void JointBuffer::fill(std::span<const glm::mat4> frames) const {
    // The last row of each is always the same.
    std::vector<glm::mat3x4> rows;
    for (const glm::mat4& frame : frames) {
        rows.emplace_back(glm::transpose(frame));
    }
    upload<glm::mat3x4>(GL_TEXTURE_BUFFER, buffer_, rows);
    glBindTexture(GL_TEXTURE_BUFFER, texture_);
    glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, buffer_);
    glBindTexture(GL_TEXTURE_BUFFER, 0);
}

void JointBuffer::offer(int unit) const {
    bind_to(unit, GL_TEXTURE_BUFFER, texture_);
}

Program::Program(const Path& folder, std::string_view name, std::string_view fragment,
                 Preset preset, std::initializer_list<std::string_view> variants)
    : program_(glCreateProgram()) {
    std::string head =
        fmt::format("#version 330 core\n#define HIGH {:d}\n", preset == Preset::high);
    for (const std::string_view variant : variants) {
        head += fmt::format("#define {}\n", variant);
    }
    head += read_text(folder / "common.glsl");
    const auto add = [&](GLenum stage, const char* shared, const Path& file) {
        attach(program_, stage, head + read_text(folder / shared) + "#line 1\n" + read_text(file),
               file);
    };
    const Path vertex = folder / fmt::format("{}.vert", name);
    add(GL_VERTEX_SHADER, "vertex.glsl", vertex);
    add(GL_FRAGMENT_SHADER, "fragment.glsl", folder / fmt::format("{}.frag", fragment));
    glLinkProgram(program_);
    GLint linked = GL_FALSE;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 4096> log{};
        glGetProgramInfoLog(program_, log.size(), nullptr, log.data());
        throw Error(fmt::format("{}: the shader doesn't link with {}.frag:\n{}", vertex.string(),
                                fragment, log.data()));
    }
}

Program::~Program() {
    glDeleteProgram(program_);
}

void Program::use() const {
    glUseProgram(program_);
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(program_, uniform), value);
}

void Program::set(const char* uniform, int value) const {
    glUniform1i(glGetUniformLocation(program_, uniform), value);
}

void Program::set(const char* uniform, glm::vec3 value) const {
    glUniform3fv(glGetUniformLocation(program_, uniform), 1, &value.x);
}

void Program::set(const char* uniform, glm::vec4 value) const {
    glUniform4fv(glGetUniformLocation(program_, uniform), 1, &value.x);
}

void Program::set(const char* uniform, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(program_, uniform), 1, GL_FALSE, &value[0].x);
}

void start_drawing() {
    glFlush();
}

void finish_drawing() {
    glFinish();
}

unsigned current_frame() {
    GLint frame = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &frame);
    return frame;
}

Canvas::Canvas(Size size) : size_(size), before_(current_frame()) {
    glGenFramebuffers(1, &frame_);
    glBindFramebuffer(GL_FRAMEBUFFER, frame_);
    glGenRenderbuffers(2, buffers_.data());
    const auto add = [&](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    add(buffers_[0], GL_RGBA8, GL_COLOR_ATTACHMENT0);
    add(buffers_[1], GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        glBindFramebuffer(GL_FRAMEBUFFER, before_);
        throw Error(fmt::format("the graphics driver can't draw a picture of {}x{}", size.width,
                                size.height));
    }
}

Canvas::~Canvas() {
    glBindFramebuffer(GL_FRAMEBUFFER, before_);
    glDeleteRenderbuffers(2, buffers_.data());
    glDeleteFramebuffers(1, &frame_);
}

std::string Canvas::pixels() const {
    const std::size_t row_bytes = std::size_t{3} * size_.width;
    std::string rgb(row_bytes * size_.height, '\0');
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    for (int row = 0; row < size_.height; ++row) {
        glReadPixels(0, size_.height - 1 - row, size_.width, 1, GL_RGB, GL_UNSIGNED_BYTE,
                     &rgb[row * row_bytes]);
    }
    return rgb;
}

Texture::Texture(Size size, const std::string& pixels) {
    const bool opaque = pixels.size() < std::size_t{4} * size.width * size.height;
    glGenTextures(1, &name_);
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, opaque ? GL_RGB : GL_RGBA,
                 GL_UNSIGNED_BYTE, pixels.data());
}

void Texture::wrap(std::array<Imported::Wrap, 2> wrap) const {
    constexpr std::array<GLint, 3> modes{GL_REPEAT, GL_MIRRORED_REPEAT, GL_CLAMP_TO_EDGE};
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, modes.at(static_cast<std::size_t>(wrap[0])));
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, modes.at(static_cast<std::size_t>(wrap[1])));
}

void Texture::add_mipmaps() const {
    glBindTexture(GL_TEXTURE_2D, name_);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
    glGenerateMipmap(GL_TEXTURE_2D);
}

void Texture::offer(int unit) const {
    bind_to(unit, GL_TEXTURE_2D, name_);
}

Texture::~Texture() {
    glDeleteTextures(1, &name_);
}

std::string check_context() {
    const int version = epoxy_gl_version();
    if (version < 33) {
        throw Error(fmt::format("Ochre needs OpenGL 3.3, and this display offers {}.{}; "
                                "'ochre soak' runs the game without one",
                                version / 10, version % 10));
    }
    return reinterpret_cast<const char*>(glGetString(GL_RENDERER));
}

} // namespace ochre
