#pragma once

#include <leash/detail/xlib.hpp>
#include <leash/entity.hpp>
#include <leash/error.hpp>

#include <iosfwd>
#include <optional>
#include <span>
#include <string_view>

//     std::ofstream file("play.csv");
//     leash::io::Recorder recorder(file);
//     // once a frame, after the frame's commands
//     recorder.record(player, dt);

namespace leash::io {

/// Writes a game's play as the motion CSV that `leash trace` reads, with the columns
/// t,id,x,y,w,h,grounded,weight,cut,zoom,angle_deg,trauma,camera.
class Recorder {
public:
    /// Writes the header. `out` must outlive the recorder, and its state tells whether writing failed.
    explicit Recorder(std::ostream& out);

    /// One frame, `dt` after the last. The first is at t = 0. A bad target or `dt` is left out and reported.
    Status record(const Entity& target, double dt);
    Status record(std::span<const Entity> targets, double dt);

    /// Commands go into the frame that is recorded next. They are named like those of `Camera` and `Scene`.
    void cut();
    Status set_zoom(double zoom);
    Status set_angle(double radians);
    Status add_trauma(double amount);
    /// A camera of the rig file, or "auto" to hand back to the zones.
    void activate(std::string_view camera);

private:
    struct Commands {
        bool cut = false;
        std::optional<double> zoom{};
        std::optional<double> angle{};
        std::optional<double> trauma{};
        std::string camera{};
    };

    std::ostream* out_;
    std::optional<double> time_;
    Commands next_;
};

/// A user's text as one CSV cell: quoted where it must be, and after an apostrophe where a spreadsheet would take it
/// for a formula (it begins with = + - @, a tab or a return, after any apostrophes of its own).
[[nodiscard]] std::string csv_cell(std::string_view text);
/// The text of a cell that a CSV parser has unquoted, without the apostrophe that `csv_cell` added.
[[nodiscard]] std::string_view csv_cell_text(std::string_view cell);

} // namespace leash::io
