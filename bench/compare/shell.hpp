#pragma once

#include <leash/io/files.hpp>

#include <cstdlib>
#include <stdexcept>

// Files and programs, in the working folder. What fails throws.

namespace leash::compare {

inline void write_file(const std::string& name, std::string_view text) {
    if (const auto error = io::replace_file(name, text)) throw std::runtime_error(error->text());
}

inline std::string read_file(const std::string& name) { return *io::read_file(name, 64); }

/// What the command prints.
inline std::string run(const std::string& command) {
    if (std::system(("(" + command + ") >output 2>errors").c_str()) != 0)
        throw std::runtime_error(command + " failed:\n" + read_file("errors"));
    return read_file("output");
}

/// Its last line, since Godot begins with a banner.
inline std::string run_for_line(const std::string& command) {
    std::string text = run(command);
    text.erase(text.find_last_not_of('\n') + 1);
    return text.substr(text.rfind('\n') + 1);
}

/// The peers' drivers. tools/bench.sh sets SOURCE.
inline const std::string phaser = R"(node "$SOURCE/bench/peers/phaser.cjs" )";
inline const std::string godot = R"(LANG=en godot3-server --fixed-fps 1 --script "$SOURCE/bench/peers/godot.gd" )";

} // namespace leash::compare
