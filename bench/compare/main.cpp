#include "page.hpp"
#include "shell.hpp"

#include <format>
#include <print>

// Measures leash and its peers, and fills in benchmarks.md and images/ in the working folder. tools/bench.sh runs it.

namespace leash::compare {
namespace {

std::string describe_machine() {
    return std::format("{}, {} logical cores, {}. The load average at the start was {}.\n"
                       "leash {} built by {}; Phaser {} on Node.js {}; Godot {}.\n",
                       run_for_line("LC_ALL=C lscpu | sed -n 's/^Model name: *//p'"), run_for_line("nproc"),
                       run_for_line("uname -sm"), run_for_line("cut -d ' ' -f 1 /proc/loadavg"), LEASH_VERSION,
                       LEASH_COMPILER, run_for_line(phaser + "version"), run_for_line("node --version"),
                       run_for_line("godot3-server --version | cut -d . -f 1-3"));
}

void measure() {
    Page page;
    page.set("machine", describe_machine());
    std::print(stderr, "Running the cameras side by side\n");
    compare_steadiness(page);
    compare_promises(page);
    std::print(stderr, "Timing the library and its peers\n");
    time_library(page);
    std::print(stderr, "Timing the command line\n");
    time_command_line(page);
    page.set("targets", page.targets());
    write_file("benchmarks.md", page.fill(read_file("benchmarks.md")));
    for (const char* name : {"machine", "steadiness", "promises", "speed", "targets"})
        std::print("\n{}", page.part(name));
}

} // namespace
} // namespace leash::compare

int main() {
    try {
        leash::compare::measure();
    } catch (const std::exception& error) {
        std::fprintf(stderr, "leash-compare: %s\n", error.what());
        return 1;
    }
}
