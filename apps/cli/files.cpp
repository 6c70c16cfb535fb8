#include "cli/commands.hpp"

#include <leash/io/recorder.hpp>

#include <fmt/core.h>

// `leash check` and `leash level`.

namespace leash::cli {

Failure check(const std::string& rig) {
    const auto file = io::load_rig(rig);
    if (!file) return file.error();
    std::string text = rig + ": ok";
    const auto count = [&](std::size_t many, const char* what) {
        if (many > 0) text += fmt::format(", {} {}{}", many, what, many == 1 ? "" : "s");
    };
    count(file->rig.bounds.rooms.all().size(), "room");
    count(file->cameras.size(), "named camera");
    return write_output("-", text + '\n');
}

Failure level(const std::string& file, const io::LevelOptions& options) {
    const auto read = io::load_level(file, options);
    if (!read) return read.error();
    std::string text = "name,kind,left,top,right,bottom\n";
    for (const io::Shape& shape : read->shapes)
        text +=
            fmt::format("{},{},{},{},{},{}\n", io::csv_cell(shape.name), describe(shape.kind), number(shape.box.left),
                        number(shape.box.top), number(shape.box.right), number(shape.box.bottom));
    return write_output("-", text);
}

} // namespace leash::cli
