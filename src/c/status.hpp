#pragma once

#include <leash/leash.h>

#include <leash/error.hpp>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <optional>
#include <span>

// How a C call reports failure: it keeps a message for `leash_error`, and returns a code.

namespace leash::c {

inline leash_status fail(leash_status code, const char* message) { return leash_fail(code, message); }
inline leash_status fail(Status status) { return fail(static_cast<leash_status>(status), describe(status)); }

/// Says that the argument of this name is null.
inline leash_status null(const char* name) {
    char message[80];
    std::snprintf(message, sizeof message, "%s is null", name);
    return fail(LEASH_NULL, message);
}

inline leash_status report(Status status) { return status == Status::ok ? LEASH_OK : fail(status); }

inline leash_status report(const std::optional<Error>& error) {
    return error ? fail(LEASH_BAD_RIG, error->message.c_str()) : LEASH_OK;
}

/// Runs a call that allocates. No exception may reach C, and the standard library's here all mean too little memory.
template <class Call>
leash_status allocating(Call call) {
#ifdef __cpp_exceptions
    try {
        return call();
    } catch (const std::exception&) {
        return fail(LEASH_NO_MEMORY, "there is not enough memory");
    }
#else
    return call();
#endif
}

/// Gives the caller a list, or only its length if that is all that was asked for.
template <class From, class To, class Convert>
leash_status hand_over(std::span<const From> all, To* into, std::size_t capacity, std::size_t* count, Convert convert) {
    if (!count) return null("the place for the count");
    *count = all.size();
    if (!into) return capacity == 0 ? LEASH_OK : null("the buffer");
    if (capacity < all.size()) return fail(LEASH_TOO_SMALL, "the buffer is too small; the size needed was written");
    std::transform(all.begin(), all.end(), into, convert);
    return LEASH_OK;
}

} // namespace leash::c
