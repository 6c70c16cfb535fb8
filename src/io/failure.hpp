#pragma once

#include <leash/io/result.hpp>

#include <filesystem>
#include <new>
#include <string_view>

// Inside leash::io an `Error` is thrown. Each public function catches it with `guarded`.

namespace leash::io {

inline constexpr std::size_t max_nesting = 64;
inline constexpr const char* too_deep = "more than 64 levels of nesting, which is the limit";

/// Text is UTF-8 everywhere, whatever the system's paths are.
inline std::string path_text(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

/// A file and line, for error messages.
struct Place {
    const std::filesystem::path* file = nullptr;
    std::uint64_t line = 0;

    [[noreturn]] void fail(Error error) const {
        throw Error{std::move(error.key), std::move(error.message), path_text(*file), line};
    }
    [[noreturn]] void fail(std::string message) const { fail(Error{.message = std::move(message)}); }
    [[noreturn]] void fail(std::string key, std::string message) const {
        fail(Error{std::move(key), std::move(message)});
    }
    void check(std::optional<Error> error) const {
        if (error) fail(std::move(*error));
    }
};

template <class T>
T unwrap(Result<T> result) {
    if (!result) throw Error(result.error());
    return std::move(*result);
}

/// What `work` returns, or the error that it throws.
template <class Returned, class Work>
Returned guarded(const std::filesystem::path& file, Work work) {
    try {
        return work();
    } catch (Error& error) {
        return std::move(error);
    } catch (const std::bad_alloc&) {
        return Error{.message = "there is not enough memory", .file = path_text(file)};
    } catch (const std::exception& thrown) {
        return Error{.message = thrown.what(), .file = path_text(file)};
    }
}

} // namespace leash::io
