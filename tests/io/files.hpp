#pragma once

#include <leash/io/files.hpp>

#include <gtest/gtest.h>

#include <map>

namespace leash::test {

/// Reads these files and no others.
inline io::FileReader files_in_memory(std::map<std::string, std::string> files) {
    return [files = std::move(files)](const std::filesystem::path& path) -> io::Result<std::string> {
        const auto found = files.find(path.generic_string());
        if (found != files.end()) return found->second;
        return Error{.message = "no such file", .file = path.generic_string()};
    };
}

/// The error's text, or "" if there is a value.
template <class T>
std::string error_of(const io::Result<T>& result) {
    return result ? "" : result.error().text();
}

inline std::string repeated(std::string_view text, std::size_t times) {
    std::string all;
    while (times-- > 0) all += text;
    return all;
}

} // namespace leash::test

#define EXPECT_HAS(text, part) EXPECT_PRED_FORMAT2(testing::IsSubstring, std::string(part), std::string(text))
