#pragma once

#include "io/files.hpp"

#include <fstream>
#include <random>

namespace leash::test {

/// A test with an empty folder of its own.
class InFolder : public testing::Test {
protected:
    InFolder() { std::filesystem::create_directory(folder); }
    ~InFolder() override { std::filesystem::remove_all(folder); }

    void put(const std::string& name, const std::string& text) const {
        std::ofstream(folder / name, std::ios::binary) << text;
    }
    [[nodiscard]] std::string get(const std::string& name) const { return *io::read_file(folder / name, 1); }

    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("leash-test-" + std::to_string(std::random_device()()));
};

inline std::string error_of(const std::optional<Error>& error) { return error ? error->text() : ""; }

} // namespace leash::test
