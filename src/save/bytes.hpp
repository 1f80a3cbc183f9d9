/// The two ends of a Boost binary archive, for the few files of this folder that pack values.
#pragma once

#include "save/save_file.hpp"
#include "sim/state/archive.hpp"

#include <bit>
#include <boost/archive/binary_iarchive.hpp>
#include <boost/archive/binary_oarchive.hpp>
#include <sstream>

namespace ochre {

static_assert(std::endian::native == std::endian::little, "saves are little-endian");

/// Boost's own header would name its version, and an older Boost would refuse the file. Only
/// plain numbers go through the archive, and those are the same in every version.
inline constexpr unsigned archive_flags = boost::archive::no_header | boost::archive::no_codecvt;

class Writer {
public:
    static constexpr bool loading = false;

    void number(const auto& value) { archive_ << value; }
    void bytes(const char* data, std::size_t size) { archive_.save_binary(data, size); }
    std::string written() const { return buffer_.str(); }

private:
    std::stringbuf buffer_;
    boost::archive::binary_oarchive archive_{buffer_, archive_flags};
};

class Reader {
public:
    static constexpr bool loading = true;

    explicit Reader(std::string_view source) : buffer_(std::string(source)), left_(source.size()) {}

    void number(auto& value) {
        use_up(sizeof value);
        archive_ >> value;
    }

    void bytes(char* data, std::size_t size) {
        use_up(size);
        archive_.load_binary(data, size);
    }

    std::size_t left() const { return left_; }

    [[noreturn]] static void malformed() { throw Error("damaged: its contents make no sense"); }

    void unknown(std::string_view kind, std::string_view id) {
        constexpr std::size_t most = 10'000;
        if (id.size() > 100 || unknown_.size() == most) {
            malformed();
        }
        ++unknown_[{std::string(kind), std::string(id)}];
    }

    void throw_if_any_unknown() const {
        if (!unknown_.empty()) {
            throw MissingContent(unknown_, {});
        }
    }

private:
    void use_up(std::size_t size) {
        if (size > left_) {
            malformed();
        }
        left_ -= size;
    }

    std::stringbuf buffer_;
    std::size_t left_;
    std::map<EntryName, int> unknown_;
    boost::archive::binary_iarchive archive_{buffer_, archive_flags};
};

std::string packed(const Content& content, const auto& value) {
    Writer writer;
    write_through(writer, content, value);
    return writer.written();
}

template <class Value>
Value unpacked(const Content& content, std::string_view& bytes, std::uint32_t format = UINT32_MAX) {
    Reader reader(bytes);
    Archive<Reader> archive(reader, content, format);
    Value value;
    archive(value);
    bytes.remove_prefix(bytes.size() - reader.left());
    reader.throw_if_any_unknown();
    return value;
}

} // namespace ochre
