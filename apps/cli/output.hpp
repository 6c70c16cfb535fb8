#pragma once

#include <leash/error.hpp>

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <ostream>
#include <span>
#include <string_view>

// Where results and progress go. A path of "-" is standard output.

namespace leash::cli {

/// Empty on success. An error with an empty message makes the program fail without printing anything.
using Failure = std::optional<Error>;

/// Gives `write` a stream to the path. A file is replaced only if all goes well.
Failure write_output(const std::string& path, const std::function<Failure(std::ostream&)>& write);
Failure write_output(const std::string& path, std::string_view text);
/// Writes and flushes part of an output. It fails on a full disk, a closed pipe or Ctrl-C.
Failure put(std::ostream& out, const std::string& path, std::string_view text);
/// Refuses an output that is one of the inputs, under any name. An input of "-" is standard input.
Failure spare_inputs(const std::string& output, std::span<const std::filesystem::path> inputs);

/// Writes the shortest text that reads back to the same number (0 for -0), and returns its end. `to` must have room for
/// `longest_number` characters.
char* put_number(char* to, double value);
inline constexpr std::size_t longest_number = 24;
std::string number(double value);

/// A line on standard error that is rewritten as a long run goes, and wiped at its end. Only a terminal gets it.
class Progress {
public:
    /// `rows_on_stdout`: results are printed during the run. If they go to a terminal, no progress is shown.
    explicit Progress(bool rows_on_stdout = false);
    Progress(const Progress&) = delete;
    Progress& operator=(const Progress&) = delete;
    ~Progress();

    void show(const std::string& text);

private:
    bool wanted_;
    std::size_t shown_ = 0;
    std::chrono::steady_clock::time_point next_;
};

} // namespace leash::cli
