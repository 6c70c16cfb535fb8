#pragma once

#include "c/handles.hpp"
#include "io/failure.hpp"

#include <leash/io/rig_file.hpp>
#include <leash/leash_io.h>

// What the C calls on files share: paths, readers and errors.

struct leash_rig_file {
    leash::io::RigFile file;
};

namespace leash::c {

inline std::filesystem::path path_from_c(std::string_view path) { return std::u8string(path.begin(), path.end()); }

inline io::FileReader reader_from_c(const leash_reader* reader) {
    if (!reader || !reader->read) return {};
    return [calls = *reader](const std::filesystem::path& path) -> io::Result<std::string> {
        // Archives know only forward slashes, and no "..".
        const std::u8string name = path.lexically_normal().generic_u8string();
        std::size_t size = 0;
        const void* bytes = calls.read(calls.user, reinterpret_cast<const char*>(name.c_str()), &size);
        if (bytes) return std::string(static_cast<const char*>(bytes), size);
        return Error{.message = "cannot be read: the game's reader does not have it", .file = io::path_text(path)};
    };
}

inline leash_status bad_file(const Error& error) { return fail(LEASH_BAD_FILE, error.text().c_str()); }

/// Makes a handle around what `read` gives, unless that is an error.
template <class Handle, class Read>
leash_status create_from_file(Handle** handle, const char* source, Read read) {
    return create(handle, [&] {
        if (!source) return null("the path or the text");
        auto result = read();
        if (!result) return bad_file(result.error());
        *handle = new Handle{std::move(*result)};
        return LEASH_OK;
    });
}

} // namespace leash::c
