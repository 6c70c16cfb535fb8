#include "cli/output.hpp"

#include <leash/io/files.hpp>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <cstring>
#include <format>
#include <iostream>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace leash::cli {
namespace {

using namespace std::chrono_literals;

volatile std::sig_atomic_t held_signal = 0;

/// While it exists, SIGINT and SIGTERM only make the next read or write fail, so that the half-written temporary file
/// is removed. The destructor then raises the signal again, which ends the program.
class HeldSignals {
#ifndef _WIN32
public:
    HeldSignals() {
        struct sigaction hold{};
        hold.sa_handler = [](int signal) { held_signal = signal; };
        hold.sa_flags = static_cast<int>(SA_RESETHAND);
        for (auto& [signal, before] : actions_) {
            sigaction(signal, nullptr, &before);
            if (before.sa_handler != SIG_IGN) sigaction(signal, &hold, nullptr);
        }
    }
    HeldSignals(const HeldSignals&) = delete;
    HeldSignals& operator=(const HeldSignals&) = delete;
    ~HeldSignals() {
        for (const auto& [signal, before] : actions_) sigaction(signal, &before, nullptr);
        if (held_signal != 0) std::raise(held_signal);
    }

private:
    std::array<std::pair<int, struct sigaction>, 2> actions_{{{SIGINT, {}}, {SIGTERM, {}}}};
#endif
};

} // namespace

Failure write_output(const std::string& path, const std::function<Failure(std::ostream&)>& write) {
    if (path == "-") {
        const Failure failure = write(std::cout);
        return failure ? failure : put(std::cout, path, "");
    }
    [[maybe_unused]] const HeldSignals held;
    return io::replace_file(path, write);
}

Failure write_output(const std::string& path, std::string_view text) {
    return write_output(path, [&](std::ostream& out) { return put(out, path, text); });
}

Failure put(std::ostream& out, const std::string& path, std::string_view text) {
    if (held_signal != 0) return Error{};
    if (out << text << std::flush) return {};
    // A reader such as `head` has closed the pipe. That needs no message.
    if (errno == EPIPE) return Error{};
    return Error{.message = std::string("cannot be written: ") + std::strerror(errno),
                 .file = path == "-" ? "<stdout>" : path};
}

Failure spare_inputs(const std::string& output, std::span<const std::filesystem::path> inputs) {
    std::error_code absent;
    const std::filesystem::path written = output == "-" ? "/dev/stdout" : output;
    if (!std::filesystem::is_regular_file(written, absent)) return {};
    for (const std::filesystem::path& input : inputs) {
        if (std::filesystem::equivalent(written, input == "-" ? "/dev/stdin" : input, absent))
            return Error{.message = "is both an input and the output; name another file to write",
                         .file = output == "-" ? input.string() : output};
    }
    return {};
}

char* put_number(char* to, double value) { return std::to_chars(to, to + longest_number, value + 0.0).ptr; }

std::string number(double value) {
    char digits[longest_number];
    return {digits, put_number(digits, value)};
}

Progress::Progress(bool rows_on_stdout)
    : wanted_(isatty(2) && !(rows_on_stdout && isatty(1))), next_(std::chrono::steady_clock::now() + 300ms) {}

Progress::~Progress() {
    if (shown_ > 0) std::cerr << '\r' << std::string(shown_, ' ') << '\r';
}

void Progress::show(const std::string& text) {
    if (!wanted_ || std::chrono::steady_clock::now() < next_) return;
    next_ = std::chrono::steady_clock::now() + 100ms;
    shown_ = std::max(shown_, text.size());
    std::cerr << std::format("\r{:{}}", text, shown_);
}

} // namespace leash::cli
