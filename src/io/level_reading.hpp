#pragma once

#include <leash/io/level.hpp>

#include "io/tree.hpp"

#include <memory>

namespace leash::io {

/// What the readers of both editors share while they fill a level.
class LevelReading {
public:
    LevelReading(const std::filesystem::path& path, const LevelOptions& given) : options(given) {
        level.files = {path};
    }

    const LevelOptions& options;
    Level level;
    /// With `y_up`, a point's y becomes this less its y.
    double mirror = 0;

    /// The file that a node's text names.
    static std::filesystem::path named_by(Node name);
    /// Reads that file. If it cannot be read, this throws an error that calls it a `what`, or without one returns null.
    std::unique_ptr<Tree> open(Node name, const char* what = nullptr);
    /// Adds a shape, whose line is that of `source`.
    void add(Shape shape, Node source);
    /// Counts bytes that are copies of others, so that a small file cannot ask for unbounded memory.
    void count_copied(std::size_t bytes, Node source);
    /// Throws an error that lists `level.layers`, which are of this kind.
    [[noreturn]] void fail_on_layer(const char* kind) const;

private:
    std::size_t copied_ = 0;
};

/// A value as `Property::value` has it.
std::string property_text(Node value);

void read_tiled(Node map, LevelReading& reading);
void read_ldtk(Node root, LevelReading& reading);

} // namespace leash::io
