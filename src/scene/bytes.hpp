#pragma once

#include "camera/hash.hpp"

#include <bit>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <vector>

// Saved state is a list of little-endian 64-bit words: a tag, a version, the values, and a checksum of all those. The
// writer and the reader have the same calls, so that one `visit` for each type serves both.

namespace leash::detail {

inline constexpr std::uint64_t saved_version = 1;
inline constexpr std::size_t word_size = 8;

inline std::uint64_t checksum(std::uint64_t sum, std::uint64_t word) { return scramble(sum + 1) ^ word; }

/// Takes values apart into words. `Io` has `word(std::uint64_t&)`, `require(bool)` and `good()`.
template <class Io>
class Walker {
public:
    template <class... Values>
    void operator()(Values&... values) {
        (one(values), ...);
    }

private:
    Io& io() { return static_cast<Io&>(*this); }

    void one(double& value) {
        auto bits = std::bit_cast<std::uint64_t>(value);
        io().word(bits);
        value = std::bit_cast<double>(bits);
        io().require(std::abs(value) <= 1e32);
    }

    template <class Value>
    void one(std::optional<Value>& value) {
        bool present = value.has_value();
        Value inner = value.value_or(Value{});
        (*this)(present, inner);
        value = present ? std::optional(inner) : std::nullopt;
    }

    template <class Value>
    void one(std::vector<Value>& values) {
        std::uint64_t count = values.size();
        one(count);
        // One at a time, so that a false count cannot ask for more memory than the bytes account for.
        for (std::size_t place = 0; place < count && io().good(); ++place) {
            if (place == values.size()) values.emplace_back();
            one(values[place]);
        }
        if (count < values.size()) values.resize(static_cast<std::size_t>(count));
    }

    template <class Value>
    void one(Value& value) {
        if constexpr (std::is_integral_v<Value> || std::is_enum_v<Value>) {
            auto bits = static_cast<std::uint64_t>(value);
            io().word(bits);
            value = static_cast<Value>(bits);
            io().require(static_cast<std::uint64_t>(value) == bits);
        } else if constexpr (requires { std::span(value); }) {
            for (auto& item : value) one(item);
        } else {
            visit(io(), value);
        }
    }
};

class Writer : public Walker<Writer> {
public:
    explicit Writer(std::uint64_t tag) {
        word(tag);
        word(saved_version);
    }

    void word(std::uint64_t bits) {
        sum_ = checksum(sum_, bits);
        for (std::size_t place = 0; place < word_size; ++place)
            bytes_.push_back(static_cast<std::byte>(bits >> place * 8));
    }
    static void require(bool) {}
    static bool good() { return true; }

    std::vector<std::byte> finish() {
        word(sum_);
        return std::move(bytes_);
    }

private:
    std::vector<std::byte> bytes_;
    std::uint64_t sum_ = 0;
};

/// After the first fault it reads zeros, and stays bad.
class Reader : public Walker<Reader> {
public:
    Reader(std::uint64_t tag, std::span<const std::byte> bytes) : bytes_(bytes) {
        expect(tag);
        expect(saved_version);
    }

    void word(std::uint64_t& bits) {
        bits = 0;
        require(bytes_.size() >= word_size);
        if (!good_) return;
        for (std::size_t place = 0; place < word_size; ++place)
            bits |= std::to_integer<std::uint64_t>(bytes_[place]) << place * 8;
        bytes_ = bytes_.subspan(word_size);
        sum_ = checksum(sum_, bits);
    }
    void require(bool condition) { good_ = good_ && condition; }
    [[nodiscard]] bool good() const { return good_; }

    /// True if all was well, and all has been read.
    bool finish() {
        expect(sum_);
        return good_ && bytes_.empty();
    }

private:
    void expect(std::uint64_t wanted) {
        std::uint64_t found = 0;
        word(found);
        require(found == wanted);
    }

    std::span<const std::byte> bytes_;
    std::uint64_t sum_ = 0;
    bool good_ = true;
};

} // namespace leash::detail
