#pragma once

#include <leash/io/files.hpp>

namespace leash::io {

/// Throws if a file of this size is past the limit.
void check_size(const std::filesystem::path& path, std::uintmax_t bytes, std::size_t max_megabytes);
/// Through the game's reader, if it has one.
Result<std::string> read_with(const FileReader& read, const std::filesystem::path& path, std::size_t max_megabytes);
/// The path of a file that another names, with either kind of slash.
std::filesystem::path beside(const std::filesystem::path& file, std::string_view name);
/// Throws if the text is UTF-16, as some Windows programs save it.
void refuse_utf16(std::string_view text, const std::filesystem::path& path);
std::string_view without_byte_order_mark(std::string_view text);

} // namespace leash::io
