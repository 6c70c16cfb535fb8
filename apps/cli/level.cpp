#include "cli/commands.hpp"

#include <leash/io/recorder.hpp>

#include <format>

namespace leash::cli {

Failure level(const std::string& file, const io::LevelOptions& options) {
    const auto read = io::load_level(file, options);
    if (!read) return read.error();
    std::string text = "name,kind,left,top,right,bottom\n";
    for (const io::Shape& shape : read->shapes)
        text +=
            std::format("{},{},{},{},{},{}\n", io::csv_cell(shape.name), describe(shape.kind), number(shape.box.left),
                        number(shape.box.top), number(shape.box.right), number(shape.box.bottom));
    return write_output("-", text);
}

} // namespace leash::cli
