#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>

namespace leash::test {

/// The folder of real levels and recorded play that LEASH_DATA names. It is not part of the repository.
inline std::filesystem::path data_folder() {
    const char* folder = std::getenv("LEASH_DATA");
    return folder ? folder : "";
}

} // namespace leash::test

#define SKIP_WITHOUT_DATA()                                                                                            \
    if (leash::test::data_folder().empty()) GTEST_SKIP() << "LEASH_DATA names no folder of levels and recorded play"
