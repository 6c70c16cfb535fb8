#pragma once

#include "save/words.hpp"

#include <algorithm>
#include <optional>

// Version 2 stores tagged fields. A field starts with one word: a hash of its name in the high 32 bits, and its length
// in the low 32. That many words follow, holding a number or nested fields. A list repeats one name. A reader skips
// unknown names and keeps its defaults for missing ones, so fields can come and go without a new version.
//
// The writer and the reader have the same calls, so that one `visit` for each type serves both.

namespace leash::detail {

template <class Value>
concept Plain = std::is_arithmetic_v<Value> || std::is_enum_v<Value>;

inline std::uint64_t tag_of(const char* name) { return name_hash(name) >> 32; }

class Writer {
public:
    Words words;

    template <class Value>
    void operator()(const char* name, Value& value) {
        const std::size_t head = words.size();
        words.push_back(0);
        if constexpr (std::is_floating_point_v<Value>) {
            words.push_back(std::bit_cast<std::uint64_t>(value));
        } else if constexpr (Plain<Value>) {
            words.push_back(static_cast<std::uint64_t>(value));
        } else {
            visit(*this, value);
        }
        words[head] = tag_of(name) << 32 | (words.size() - head - 1);
    }
    template <class Value>
    void operator()(const char* name, std::optional<Value>& value) {
        if (value) (*this)(name, *value);
    }
    template <class Value>
    void operator()(const char* name, std::vector<Value>& values) {
        for (Value& value : values) (*this)(name, value);
    }
    static void require(bool /*condition*/) {}
};

class Reader {
public:
    Reader(std::span<const std::uint64_t> words, bool& good) : words_(words), good_(good) {}

    template <class Value>
    void operator()(const char* name, Value& value) {
        each(name, [&]() -> Value& { return value; });
    }
    template <class Value>
    void operator()(const char* name, std::optional<Value>& value) {
        value.reset();
        each(name, [&]() -> Value& { return value.emplace(); });
    }
    template <class Value>
    void operator()(const char* name, std::vector<Value>& values) {
        values.clear();
        each(name, [&]() -> Value& { return values.emplace_back(); });
    }
    void require(bool condition) { good_ = good_ && condition; }

private:
    /// Reads each field of this name into `place()`.
    void each(const char* name, auto place) {
        const std::uint64_t tag = tag_of(name);
        for (auto rest = words_; good_ && !rest.empty();) {
            const auto length = static_cast<std::uint32_t>(rest[0]);
            require(length < rest.size());
            if (!good_) return;
            if (rest[0] >> 32 == tag) read(rest.subspan(1, length), place());
            rest = rest.subspan(1 + length);
        }
    }

    template <class Value>
    void read(std::span<const std::uint64_t> words, Value& value) {
        if constexpr (Plain<Value>) {
            require(words.size() == 1 && from_word(words[0], value));
        } else {
            Reader inner(words, good_);
            visit(inner, value);
        }
    }

    std::span<const std::uint64_t> words_;
    bool& good_;
};

/// Reads or writes the first `count` items of an array.
template <class Value, std::size_t capacity>
void visit_some(auto& io, const char* name, Value (&all)[capacity], std::uint32_t& count) {
    std::vector<Value> values(all, all + count);
    io(name, values);
    io.require(values.size() <= capacity);
    count = static_cast<std::uint32_t>(std::min(values.size(), capacity));
    std::copy_n(values.begin(), count, all);
}

} // namespace leash::detail
