#include <leash/io/files.hpp>

#include "io/failure.hpp"

#include <cerrno>
#include <fstream>
#include <random>

#ifndef _WIN32
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace leash::io {
namespace {

namespace fs = std::filesystem;
using Writer = std::function<std::optional<Error>(std::ostream&)>;

[[noreturn]] void cannot_write(const fs::path& path, std::error_code why = {errno, std::generic_category()}) {
    Place{&path}.fail(why ? "cannot be written: " + why.message() : "cannot be written");
}

/// The file to replace, after following links. Nothing for a device, a pipe, or one of the process's open descriptors,
/// such as a redirected /dev/stdout.
std::optional<fs::path> replaceable(const fs::path& path) {
    std::error_code failed;
    const fs::file_status status = fs::status(path, failed);
    if (!fs::status_known(status)) cannot_write(path, failed);
    if (fs::exists(status) && !fs::is_regular_file(status)) return {};
    for (fs::path file = path;; file = file.parent_path() / fs::read_symlink(file)) {
        const fs::path folder = fs::canonical(fs::absolute(file).parent_path(), failed);
        if (failed) cannot_write(path, failed);
        if (folder == "/dev/fd" || folder.generic_u8string().starts_with(u8"/proc/")) return {};
        if (!fs::is_symlink(file)) return file;
    }
}

void stream(std::ofstream& out, const fs::path& path, const Writer& write) {
    if (!out) cannot_write(path);
    if (auto error = write(out)) throw std::move(*error);
    out.close();
    if (!out) cannot_write(path);
}

/// Without this, a power cut just after the rename could leave an empty file.
void flush_to_disk([[maybe_unused]] const fs::path& draft, [[maybe_unused]] const fs::path& path) {
#ifndef _WIN32
    const int handle = ::open(draft.c_str(), O_WRONLY | O_CLOEXEC);
    const int failure = handle < 0 || (::fsync(handle) != 0 && errno != EINVAL) ? errno : 0;
    if (handle >= 0) ::close(handle);
    if (failure != 0) cannot_write(path, {failure, std::generic_category()});
#endif
}

void take_owner_and_permissions(const fs::path& old, const fs::path& draft) {
#ifndef _WIN32
    // Failure is ignored: only root can change an owner, and some file systems have no owners or permissions.
    struct stat status{};
    if (::stat(old.c_str(), &status) == 0) std::ignore = ::chown(draft.c_str(), status.st_uid, status.st_gid);
#endif
    std::error_code ignored;
    fs::permissions(draft, fs::status(old).permissions(), ignored);
}

void replace(const fs::path& file, const fs::path& path, const Writer& write) {
    const bool exists = fs::exists(file);
    // A rename would replace even a read-only file, so check that it is writable.
    if (exists && !std::ofstream(file, std::ios::app)) cannot_write(path);

    std::random_device random;
    const fs::path draft = file.parent_path() / (".leash-" + std::to_string(random()) + std::to_string(random()));
    std::error_code failed;
    try {
        std::ofstream out(draft, std::ios::binary);
        if (out && exists) take_owner_and_permissions(file, draft);
        stream(out, path, write);
        flush_to_disk(draft, path);
        fs::rename(draft, file, failed);
        if (failed) cannot_write(path, failed);
    } catch (...) {
        fs::remove(draft, failed);
        throw;
    }
}

} // namespace

std::optional<Error> replace_file(const fs::path& path, const Writer& write) {
    return guarded<std::optional<Error>>(path, [&] {
        if (path.empty()) Place{&path}.fail("a file to write needs a name");
        if (const auto file = replaceable(path)) {
            replace(*file, path, write);
        } else {
            std::ofstream out(path, std::ios::binary | std::ios::app);
            stream(out, path, write);
        }
        return std::nullopt;
    });
}

std::optional<Error> replace_file(const fs::path& path, std::string_view bytes) {
    return replace_file(path, [&](std::ostream& out) {
        out << bytes;
        return std::optional<Error>();
    });
}

} // namespace leash::io
