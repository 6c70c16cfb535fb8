#pragma once

#include <leash/io/result.hpp>

#include <filesystem>
#include <functional>
#include <iosfwd>
#include <string_view>

namespace leash::io {

/// Gives a file's bytes, for a game that keeps its files in an archive. An empty one reads the disk.
using FileReader = std::function<Result<std::string>(const std::filesystem::path&)>;

/// The whole file, unless it has more than `max_megabytes`.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_megabytes);

/// Makes or replaces a file with what `write` streams, in one step. If `write` returns an error or the disk is full,
/// the old file stays whole. It keeps the file's permissions and writes through a symbolic link. A device or a pipe,
/// such as /dev/stdout, is written directly.
[[nodiscard]] std::optional<Error> replace_file(const std::filesystem::path& path,
                                                const std::function<std::optional<Error>(std::ostream&)>& write);
[[nodiscard]] std::optional<Error> replace_file(const std::filesystem::path& path, std::string_view bytes);

} // namespace leash::io
