#pragma once

#include <leash/error.hpp>

#include <optional>
#include <utility>

namespace leash::detail {
[[noreturn]] void stop_on_unchecked(const Error& error);
}

namespace leash::io {

/// A value, or the reason why there is none. Nothing in leash::io throws.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }
    /// Without a value, these stop the program with the error's text.
    T& operator*() { return check(), *value_; }
    const T& operator*() const { return check(), *value_; }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    [[nodiscard]] const Error& error() const { return error_; }

private:
    void check() const {
        if (!value_) detail::stop_on_unchecked(error_);
    }

    std::optional<T> value_;
    Error error_;
};

} // namespace leash::io
