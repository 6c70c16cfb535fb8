#include "io/reading.hpp"

#include "io/failure.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

namespace leash::io {

namespace fs = std::filesystem;

void check_size(const fs::path& path, std::uintmax_t bytes, std::size_t max_megabytes) {
    if (bytes > std::uintmax_t{max_megabytes} << 20)
        Place{&path}.fail("the file is larger than " + std::to_string(max_megabytes) + " MB, which is the limit");
}

Result<std::string> read_file(const fs::path& path, std::size_t max_megabytes) {
    return guarded<Result<std::string>>(path, [&] {
        std::error_code no_size;
        if (fs::is_directory(path, no_size)) Place{&path}.fail("cannot be read: it is a folder");
        std::ifstream in(path, std::ios::binary);
        if (!in) Place{&path}.fail("cannot be read: " + std::generic_category().message(errno));
        std::string bytes;
        if (const std::uintmax_t size = fs::file_size(path, no_size); !no_size) {
            check_size(path, size, max_megabytes);
            bytes.reserve(static_cast<std::size_t>(size));
        }
        // A pipe has no size, and a file may grow.
        char block[1 << 14];
        while (in.read(block, sizeof block).gcount() > 0) {
            const auto count = static_cast<std::size_t>(in.gcount());
            check_size(path, bytes.size() + count, max_megabytes);
            bytes.append(block, count);
        }
        if (in.bad()) Place{&path}.fail("cannot be read: " + std::generic_category().message(errno));
        return bytes;
    });
}

Result<std::string> read_with(const FileReader& read, const fs::path& path, std::size_t max_megabytes) {
    return read ? read(path) : read_file(path, max_megabytes);
}

fs::path beside(const fs::path& file, std::string_view name) {
    std::u8string text(name.begin(), name.end());
    std::ranges::replace(text, u8'\\', u8'/');
    return file.parent_path() / text;
}

void refuse_utf16(std::string_view text, const fs::path& path) {
    const bool marked = text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF");
    if (marked || (text.size() > 1 && (text[0] == 0) != (text[1] == 0)))
        Place{&path, 1}.fail("the file is UTF-16, or is not text; save it as UTF-8");
}

std::string_view without_byte_order_mark(std::string_view text) {
    return text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
}

} // namespace leash::io
