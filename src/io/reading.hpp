#pragma once

#include <leash/io/files.hpp>

namespace leash::io {

/// Throws if a file of this size is past the limit.
void check_size(const std::filesystem::path& path, std::uintmax_t bytes, std::size_t max_megabytes);
/// Reads a file through the game's reader, or from disk if there is none.
Result<std::string> read_with(const FileReader& read, const std::filesystem::path& path, std::size_t max_megabytes);
/// Resolves `name` relative to the folder of `file`. Either kind of slash is accepted.
std::filesystem::path beside(const std::filesystem::path& file, std::string_view name);
/// Throws if the text is UTF-16, as some Windows programs save it.
void refuse_utf16(std::string_view text, const std::filesystem::path& path);
std::string_view without_byte_order_mark(std::string_view text);

} // namespace leash::io
