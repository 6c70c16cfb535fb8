#pragma once

#include "cli/chart.hpp"

#include <leash/io/rig_file.hpp>

// A map of a rig file's level, for the plots of `trace` and `check`.

namespace leash::cli {

/// An SVG style, with its name in the legend.
struct Pen {
    const char* name;
    const char* style;
    /// Its sample in the legend is a box, not a line.
    bool area = false;
};

/// The pens that a page has drawn with.
struct Legend {
    std::vector<const Pen*> pens;

    /// Adds the pen to the legend if it is new, and returns its style.
    const char* use(const Pen& pen);
};

/// Draws one entry of the legend at the top of the page, and gives the x of the next.
double draw_key(std::string& svg, double x, const Pen& pen);

std::optional<Box> level_box(const Bounds& bounds);
/// The size on the page of a map that shows `area`.
Vec2 map_size(const Box& area, double width, double most_height);
/// The world box that a map of this size shows: `area` with a margin, at the same scale on both axes.
Box shown_in(Vec2 size, const Box& area);

void draw_level(Chart& chart, const io::RigFile& file, Legend& legend);
/// The whole picture for `check`, with each finding that has a place marked by its number.
std::string findings_svg(const io::RigFile& file, std::span<const io::Finding> findings);

} // namespace leash::cli
