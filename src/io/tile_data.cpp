#include "io/tile_data.hpp"

#include "rig/wording.hpp"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>
#include <cmath>

namespace leash::io {
namespace {

constexpr const char* blanks = " \t\r\n";

class Painting {
public:
    Painting(const TileData& data, TileLayer& layer, LevelReading& reading)
        : data_(data), layer_(layer), reading_(reading), left_(cell_number(data.corner.x, data.text)),
          right_(cell_number(data.corner.x + data.size.x, data.text)), column_(left_),
          row_(cell_number(data.corner.y, data.text)) {
        cell_number(data.corner.y + data.size.y, data.text);
        if (data.size.x < 0 || data.size.y < 0) fail("has a size below 0");
        if (data.size.x * data.size.y * 4 > max_level_megabytes << 20)
            fail("has more than 67,108,864 cells, which is the limit");
        count_ = static_cast<std::size_t>(data.size.x * data.size.y);
        reading.count_cells(count_, data.text);
    }

    void from_numbers() {
        const std::string_view text = data_.text.text();
        const char* const end = text.data() + text.size();
        const auto is_gap = [](char letter) { return letter == ',' || static_cast<unsigned char>(letter) <= ' '; };
        for (const char* at = text.data(); (at = std::find_if_not(at, end, is_gap)) != end;) {
            std::uint32_t number = 0;
            const auto [stop, failure] = std::from_chars(at, end, number);
            if (failure != std::errc() || (stop != end && !is_gap(*stop)))
                fail("has " + in_quotes({at, std::find_if(at, end, is_gap)}) + " where a tile's number should be");
            add(number);
            at = stop;
        }
    }

    void from_base64() {
        std::string bytes = decoded();
        if (!data_.compression.empty()) bytes = inflated(bytes);
        for (std::size_t at = 0; at < bytes.size(); at += 4) {
            if (at + 4 > bytes.size()) done_ < count_ ? fail_short() : fail_long();
            std::uint32_t number = 0;
            for (std::size_t byte = 4; byte-- > 0;) number = number << 8 | static_cast<unsigned char>(bytes[at + byte]);
            add(number);
        }
    }

    void finish() const {
        if (done_ < count_) fail_short();
    }

private:
    [[noreturn]] void fail(const std::string& what) const {
        data_.text.place().fail("the tile layer " + in_quotes(layer_.name) + ' ' + what);
    }
    [[noreturn]] void fail_short() const { fail("is cut off: its size asks for " + std::to_string(count_) + " cells"); }
    [[noreturn]] void fail_long() const { fail("has more than the " + std::to_string(count_) + " cells of its size"); }

    void add(std::uint32_t number) {
        if (++done_ > count_) fail_long();
        const std::size_t before = layer_.bytes();
        layer_.put(column_, row_, number);
        if (layer_.bytes() > before) reading_.count_copied(layer_.bytes() - before, data_.text);
        if (++column_ == right_) column_ = left_, ++row_;
    }

    [[nodiscard]] std::string decoded() const {
        static constexpr auto values = [] {
            constexpr std::string_view letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
            std::array<std::uint8_t, 256> made{};
            for (std::uint8_t i = 0; i < 64; ++i) made[static_cast<unsigned char>(letters[i])] = i + 1U;
            return made;
        }();
        std::string bytes;
        unsigned bits = 0;
        unsigned count = 0;
        for (const char letter : data_.text.text()) {
            const unsigned value = values[static_cast<unsigned char>(letter)];
            if (value == 0 && letter != '=' && !std::string_view(blanks).contains(letter)) fail("is not base64");
            if (value == 0) continue;
            bits = bits << 6 | (value - 1);
            count += 6;
            if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
        }
        return bytes;
    }

    /// The buffer has one spare byte, so that overlong data is detected and stopped there.
    [[nodiscard]] std::string inflated(const std::string& packed) const {
        std::string bytes(count_ * 4 + 1, '\0');
        if (data_.compression == "zstd") {
            const std::size_t size = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
            if (ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) fail_long();
            if (ZSTD_isError(size)) fail(std::string("is cut off or damaged: ") + ZSTD_getErrorName(size));
            bytes.resize(size);
            return bytes;
        }
        if (data_.compression != "zlib" && data_.compression != "gzip")
            fail("has the compression " + in_quotes(data_.compression) + "; save it with zlib, gzip, zstd or none");
        z_stream stream{};
        stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
        stream.avail_in = static_cast<uInt>(packed.size());
        stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
        stream.avail_out = static_cast<uInt>(bytes.size());
        // Adding 32 makes zlib accept both zlib and gzip headers.
        if (inflateInit2(&stream, MAX_WBITS + 32) != Z_OK) throw std::bad_alloc();
        const int result = inflate(&stream, Z_FINISH);
        inflateEnd(&stream);
        if (stream.avail_out == 0) fail_long();
        if (result != Z_STREAM_END) fail("is cut off or damaged");
        bytes.resize(stream.total_out);
        return bytes;
    }

    const TileData& data_;
    TileLayer& layer_;
    LevelReading& reading_;
    std::int32_t left_;
    std::int32_t right_;
    std::int32_t column_;
    std::int32_t row_;
    std::size_t count_ = 0;
    std::size_t done_ = 0;
};

} // namespace

std::int32_t cell_number(double value, Node source) {
    if (!(std::abs(value) <= 1e9) || value != std::floor(value))
        source.place().fail("a cell's column and row must be whole numbers from -1e9 to 1e9, not " +
                            number_text(value));
    return static_cast<std::int32_t>(value);
}

void paint(const TileData& data, TileLayer& layer, LevelReading& reading) {
    Painting painting(data, layer, reading);
    data.base64 ? painting.from_base64() : painting.from_numbers();
    painting.finish();
}

} // namespace leash::io
