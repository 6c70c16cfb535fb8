#pragma once

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include <sys/wait.h>
#include <unistd.h>

namespace leash::test {

/// Runs the real program in a folder of its own, which begins with a rigid rig.toml and a short walk.csv.
class Program : public testing::Test {
protected:
    struct Outcome {
        int status = 0;
        std::string out;
        std::string err;
    };

    void SetUp() override {
        std::string name = (std::filesystem::temp_directory_path() / "leash-cli-XXXXXX").string();
        ASSERT_TRUE(mkdtemp(name.data()));
        root_ = name;
        std::filesystem::create_directory(path(""));
        write("rig.toml", "view.size = [640, 480]\n");
        write("walk.csv", "t,x,y\n0,0,0\n1,100,0\n2,100,50\n");
    }
    void TearDown() override { std::filesystem::remove_all(root_); }

    [[nodiscard]] std::filesystem::path path(const std::string& name) const { return root_ / "work" / name; }
    void write(const std::string& name, std::string_view text) const { std::ofstream(path(name)) << text; }
    [[nodiscard]] std::string read(const std::string& name) const {
        std::ostringstream text;
        text << std::ifstream(path(name)).rdbuf();
        return text.str();
    }
    [[nodiscard]] std::set<std::string> files() const {
        std::set<std::string> names;
        for (const auto& entry : std::filesystem::directory_iterator(path(""))) names.insert(entry.path().filename());
        return names;
    }

    /// A shell command, in which `leash` is the program and $SOURCE is the repository.
    Outcome run(const std::string& command) const {
        const std::string folder = std::filesystem::path(LEASH_PROGRAM).parent_path();
        const std::string script = "cd '" + path("").string() + "' && PATH='" + folder +
                                   "':$PATH SOURCE='" LEASH_SOURCE_DIR "' && (" + command + ") >../out 2>../err";
        const int status = std::system(script.c_str());
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("../out"), read("../err")};
    }

    /// The output of a command that must succeed without a word on standard error.
    [[nodiscard]] std::string output(const std::string& command) const {
        const Outcome outcome = run(command);
        EXPECT_EQ(outcome.status, 0) << command;
        EXPECT_EQ(outcome.err, "") << command;
        return outcome.out;
    }

    void expect_failure(const std::string& command, int status, std::string_view words) const {
        const Outcome outcome = run(command);
        EXPECT_EQ(outcome.status, status) << command;
        EXPECT_NE(outcome.err.find(words), std::string::npos) << command << "\nsaid: " << outcome.err;
    }

private:
    std::filesystem::path root_;
};

inline bool has(std::string_view text, std::string_view part) { return text.contains(part); }

/// The numbers of a CSV's rows, below its header.
inline std::vector<std::vector<double>> numbers(const std::string& csv) {
    std::vector<std::vector<double>> rows;
    std::istringstream lines(csv.substr(csv.find('\n') + 1));
    for (std::string line; std::getline(lines, line);) {
        std::istringstream cells(line);
        rows.emplace_back();
        for (std::string cell; std::getline(cells, cell, ',');) rows.back().push_back(std::stod(cell));
    }
    return rows;
}

} // namespace leash::test
