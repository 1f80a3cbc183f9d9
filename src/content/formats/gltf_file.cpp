#include "content/formats/gltf_file.hpp"

#include "content/formats/assets.hpp"
#include "content/formats/picture.hpp"
#include "core/text.hpp"
#include <cstring>
#include <glm/gtc/type_ptr.hpp>
#include <nlohmann/json.hpp>

namespace ochre {
namespace {

constexpr std::uintmax_t most_bytes = 128 * megabyte;
constexpr std::size_t most_values = 4'000'000;
constexpr int deepest_json = 32;
constexpr std::size_t most_numbers = 48'000'000;

constexpr std::size_t most_pixels = std::size_t{8} * widest_picture * widest_picture;
constexpr int widest_kept = 512;

float checked(double number) {
    if (!std::isfinite(number) || std::abs(number) > 1e7) {
        refuse_damaged(fmt::format("it holds the number {}", number));
    }
    return static_cast<float>(number);
}

template <class Number>
double load(const unsigned char* bytes, bool normalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    const double share = static_cast<double>(number) / std::numeric_limits<Number>::max();
    return normalized && std::is_integral_v<Number> ? std::max(share, -1.0) : number;
}

auto loader_of(int component_type) {
    switch (component_type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return &load<std::int8_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return &load<std::uint8_t>;
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return &load<std::int16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return &load<std::uint16_t>;
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return &load<std::uint32_t>;
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return &load<float>;
    default:
        refuse_damaged(fmt::format("an accessor has the component type {}", component_type));
    }
}

/// Refuses JSON that would run tinygltf out of stack or memory. It copies a binary chunk for
/// each buffer. Gives the extensions that the file needs.
std::vector<std::string> check_json(std::string_view text, std::size_t most_buffers) {
    using Value = nlohmann::json;
    std::size_t values = 0;
    std::size_t buffers = 0;
    Value section;
    std::vector<std::string> needed;
    const auto count = [&](int depth, Value::parse_event_t event, const Value& value) {
        if (depth == 1 && event == Value::parse_event_t::key) {
            section = value;
        } else if (depth == 2 && value.is_string() && section == "extensionsRequired") {
            needed.push_back(value.get<std::string>());
        }
        buffers += section == "buffers" && depth == 2 && event == Value::parse_event_t::object_start
                       ? 1
                       : 0;
        check_count(depth, deepest_json, "levels of nesting");
        check_count(++values, most_values, "JSON values");
        check_count(buffers, most_buffers, "buffers");
        // Nothing is kept but the keys of the root.
        return depth == 0 || event == Value::parse_event_t::key ||
               (depth == 1 && event == Value::parse_event_t::array_start);
    };
    if (!Value::parse(text, count, false).is_object()) {
        refuse_damaged("it is no glTF file");
    }
    return needed;
}

void check_extension(const std::string& extension) {
    if (extension == "KHR_draco_mesh_compression") {
        throw Error("it is compressed with Draco; export it again with compression off");
    }
    if (extension != "KHR_texture_transform" && extension != "KHR_mesh_quantization" &&
        !extension.starts_with("KHR_materials_") && extension != "KHR_lights_punctual") {
        throw Error(fmt::format("it needs the extension {:.60}; export it without "
                                "compression, with PNG or JPEG images",
                                extension));
    }
}

[[noreturn]] void refuse_missing(std::string_view uri) {
    throw Error(fmt::format("it names '{:.80}', which is no file of this mod; put that "
                            "beside the model, or export as .glb",
                            uri));
}

/// Reads a model and the files that it names, within one limit.
struct GltfReader {
    Path model;
    std::uintmax_t bytes = 0;
    std::vector<Path> side_files;
    /// The first that wasn't there. A picture that the game has no use for may be missing.
    std::string missing;

    std::string read(const Path& path) {
        std::error_code error;
        const std::uintmax_t size = std::filesystem::file_size(path, error);
        bytes += error ? 0 : size;
        check_count((bytes + megabyte - 1) / megabyte, most_bytes / megabyte, "MB of data");
        return read_bytes(path, most_bytes);
    }

    std::string read_beside(const std::string& uri) {
        const std::optional<Path> path =
            uri.starts_with('/') ? std::nullopt : file_beside(model, uri);
        if (!path) {
            missing = missing.empty() ? uri : missing;
            return {};
        }
        side_files.push_back(*path);
        return read(*path);
    }
};

auto callbacks_of(GltfReader& reader, auto callbacks) {
    callbacks.user_data = &reader;
    callbacks.FileExists = [](const std::string&, void*) { return true; };
    callbacks.ExpandFilePath = [](const std::string& path, void*) { return path; };
    callbacks.ReadWholeFile = [](std::vector<unsigned char>* out, std::string*,
                                 const std::string& uri, void* context) {
        const std::string bytes = static_cast<GltfReader*>(context)->read_beside(uri);
        out->assign(bytes.begin(), bytes.end());
        return !bytes.empty();
    };
    callbacks.WriteWholeFile = [](std::string*, const std::string&,
                                  const std::vector<unsigned char>&, void*) { return false; };
    // tinygltf 2.8 asks for this too.
    if constexpr (requires { callbacks.GetFileSizeInBytes; }) {
        callbacks.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string&,
                                          void*) {
            *size = 1;
            return true;
        };
    }
    return callbacks;
}

/// Leaves an image encoded until it is wanted. One in a buffer stays there: `bytes` is unchecked.
bool keep_image(tinygltf::Image* image, int /*index*/, std::string* /*error*/,
                std::string* /*warning*/, int /*width*/, int /*height*/, const unsigned char* bytes,
                int size, void* /*context*/) {
    if (image->bufferView == -1) {
        image->image.assign(bytes, bytes + size);
    }
    return true;
}

std::string_view json_of_binary(std::string_view bytes) {
    constexpr std::size_t header = 20;
    std::uint32_t length = 0;
    if (bytes.size() >= header) {
        std::memcpy(&length, &bytes[12], sizeof length);
    }
    if (bytes.size() < header + length) {
        refuse_damaged("it is cut short");
    }
    return bytes.substr(header, length);
}

Imported::Image shrunk(const Picture& picture) {
    const auto* rgba = reinterpret_cast<const unsigned char*>(picture.rgba.data());
    const glm::ivec2 size(picture.width, picture.height);
    const glm::ivec2 block = (size + widest_kept - 1) / widest_kept;
    Imported::Image image{size / block};
    for (int y = 0; y < image.size.y; ++y) {
        for (int x = 0; x < image.size.x; ++x) {
            glm::ivec4 sum(0);
            for (int row = y * block.y; row < (y + 1) * block.y; ++row) {
                for (int column = x * block.x; column < (x + 1) * block.x; ++column) {
                    sum += glm::make_vec4(rgba + std::ptrdiff_t{4} * (row * size.x + column));
                }
            }
            image.pixels.emplace_back(sum / (block.x * block.y));
        }
    }
    return image;
}

} // namespace

void refuse_damaged(std::string_view what) {
    throw Error(fmt::format("{}; export it again as glTF 2.0", what));
}

void check_count(std::size_t count, std::size_t most, std::string_view what) {
    if (count > most) {
        throw Error(fmt::format("it has more than {} {}; make it simpler", most, what));
    }
}

glm::vec4 vector_of(std::span<const double> given, glm::vec4 usual) {
    for (int i = 0; i < 4 && i < std::ssize(given); ++i) {
        usual[i] = checked(given[i]);
    }
    return usual;
}

GltfFile::GltfFile(const Path& file) {
    GltfReader reader{file};
    std::string bytes = reader.read(file);
    const bool binary = bytes.starts_with("glTF");
    std::ranges::for_each(binary ? check_json(json_of_binary(bytes), 8) : check_json(bytes, 4096),
                          check_extension);
    const auto size = static_cast<unsigned>(bytes.size());
    // tinygltf lets the binary chunk overrun the file by the length of its header.
    bytes.append(8, '\0');

    tinygltf::TinyGLTF parser;
    parser.SetFsCallbacks(callbacks_of(reader, tinygltf::FsCallbacks{}));
    parser.SetImageLoader(keep_image, nullptr);
    std::string error;
    std::string warning;
    bool parsed = false;
    try {
        const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
        parsed =
            binary ? parser.LoadBinaryFromMemory(&model_, &error, &warning, data, size)
                   : parser.LoadASCIIFromString(&model_, &error, &warning, bytes.data(), size, "");
    } catch (const std::logic_error&) {
        error = "a buffer is empty or too long";
    }
    if (!parsed && !reader.missing.empty()) {
        refuse_missing(reader.missing);
    }
    if (!parsed) {
        refuse_damaged(
            fmt::format("it is damaged ({:.120})", trimmed(error.substr(0, error.find('\n')))));
    }
    side_files_ = std::move(reader.side_files);
}

std::span<const unsigned char> GltfFile::view(int index) const {
    const tinygltf::BufferView& part = entry_of(model_.bufferViews, index, "buffer view");
    const std::span bytes = entry_of(model_.buffers, part.buffer, "buffer").data;
    if (part.byteOffset > bytes.size() || part.byteLength > bytes.size() - part.byteOffset) {
        refuse_damaged(fmt::format("buffer view {} runs past the end of its buffer", index));
    }
    return bytes.subspan(part.byteOffset, part.byteLength);
}

std::vector<float> GltfFile::unpacked(int index, const Run& run, int width) const {
    const auto [in_view, offset, count, type, normalized] = run;
    const auto loader = loader_of(type);
    const std::size_t size = tinygltf::GetComponentSizeInBytes(type);
    const std::span bytes = view(in_view);
    const std::size_t stride = std::max(model_.bufferViews[in_view].byteStride, size * width);
    if (count == 0 || std::max({offset, count, stride}) > most_bytes ||
        offset + (count - 1) * stride + size * width > bytes.size()) {
        refuse_damaged(fmt::format("accessor {} runs past the end of its data", index));
    }
    std::vector<float> all;
    all.reserve(count * width);
    for (std::size_t element = 0; element < count; ++element) {
        const unsigned char* start = &bytes[offset + element * stride];
        for (int i = 0; i < width; ++i) {
            all.push_back(checked(loader(start + i * size, normalized)));
        }
    }
    return all;
}

std::vector<float> GltfFile::numbers(int index, int fewest, int most) {
    const tinygltf::Accessor& accessor = entry_of(model_.accessors, index, "accessor");
    const int width = tinygltf::GetNumComponentsInType(accessor.type);
    if (width < fewest || width > most || accessor.count == 0) {
        refuse_damaged(fmt::format("accessor {} is empty or of the wrong type", index));
    }
    std::vector<float> all;
    if (accessor.bufferView >= 0) {
        all = unpacked(index,
                       {accessor.bufferView, accessor.byteOffset, accessor.count,
                        accessor.componentType, accessor.normalized},
                       width);
    }
    // With no view it is all zeros, which cost the file nothing.
    numbers_ += std::min(accessor.count, most_numbers) * width * (all.empty() ? 4 : 1);
    check_count(numbers_, most_numbers, "numbers in its meshes and animations");
    all.resize(accessor.count * width);
    if (const auto& sparse = accessor.sparse; sparse.isSparse) {
        const auto count = static_cast<std::size_t>(sparse.count);
        const std::vector places = unpacked(index,
                                            {sparse.indices.bufferView,
                                             static_cast<std::size_t>(sparse.indices.byteOffset),
                                             count, sparse.indices.componentType},
                                            1);
        const std::vector values =
            unpacked(index,
                     {sparse.values.bufferView, static_cast<std::size_t>(sparse.values.byteOffset),
                      count, accessor.componentType, accessor.normalized},
                     width);
        numbers_ += values.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (places[i] < 0 || places[i] >= static_cast<float>(accessor.count)) {
                refuse_damaged(fmt::format("accessor {} changes an element that it lacks", index));
            }
            std::copy_n(&values[i * width], width,
                        &all[static_cast<std::size_t>(places[i]) * width]);
        }
    }
    return all;
}

std::vector<glm::vec4> GltfFile::vectors(int accessor, int fewest, int most) {
    const std::vector<float> flat = numbers(accessor, fewest, most);
    std::vector<glm::vec4> all(model_.accessors[accessor].count, glm::vec4(1));
    const std::size_t width = flat.size() / all.size();
    for (std::size_t i = 0; i < all.size(); ++i) {
        std::copy_n(&flat[i * width], width, glm::value_ptr(all[i]));
    }
    return all;
}

std::vector<glm::mat4> GltfFile::matrices(int accessor) {
    const std::vector<float> flat = numbers(accessor, 16, 16);
    std::vector<glm::mat4> all;
    for (std::size_t first = 0; first < flat.size(); first += 16) {
        all.push_back(glm::make_mat4(&flat[first]));
    }
    return all;
}

Imported::Image GltfFile::image(int index) {
    const tinygltf::Image& source = entry_of(model_.images, index, "image");
    const std::span bytes = source.bufferView == -1 ? source.image : view(source.bufferView);
    if (bytes.empty()) {
        refuse_missing(source.uri);
    }
    Picture picture;
    try {
        picture = decode_picture({reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    } catch (const Error& error) {
        throw Error(fmt::format("in image {} ('{:.60}'), {}", index,
                                source.name.empty() ? source.uri : source.name, error.what()));
    }
    pixels_ += picture.rgba.size() / 4;
    check_count(pixels_, most_pixels, "pixels in its colour textures");
    return shrunk(picture);
}

} // namespace ochre
