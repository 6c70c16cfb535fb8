#include "cli/commands.hpp"
#include "cli/plot.hpp"

#include <leash/fields.hpp>

#include <cstring>
#include <format>

namespace leash::cli {
namespace {

/// Gathers the trace's rows, to be written in large pieces.
class Rows {
public:
    void add(double time, const View& view) {
        if (view.angle != radians_) degrees_ = to_degrees(radians_ = view.angle);
        const Box box = view.visible_box();
        const std::array<double, columns> values{time,     view.centre.x, view.centre.y, view.zoom, degrees_,
                                                 box.left, box.top,       box.right,     box.bottom};
        char row[columns * (longest_number + 1)];
        char* end = row;
        for (std::size_t column = 0; column < columns; ++column) {
            Cell& cell = above_[column];
            if (cell.value != values[column]) {
                cell.value = values[column];
                cell.length = put_number(cell.digits, cell.value) - cell.digits;
            }
            std::memcpy(end, cell.digits, longest_number);
            end += cell.length;
            *end++ = ',';
        }
        end[-1] = '\n';
        text_.append(row, static_cast<std::size_t>(end - row));
    }

    [[nodiscard]] bool full() const { return text_.size() >= 65'536; }

    Failure write(std::ostream& out, const std::string& path) {
        Failure failure = put(out, path, text_);
        text_.clear();
        return failure;
    }

private:
    static constexpr std::size_t columns = 9;
    /// A column's last value and its text. Formatting numbers is most of the work, and many repeat the row above.
    struct Cell {
        double value = 0;
        char digits[longest_number] = "0";
        std::ptrdiff_t length = 1;
    };

    std::array<Cell, columns> above_{};
    double radians_ = 0;
    double degrees_ = 0;
    std::string text_ = "t,x,y,zoom,angle_deg,left,top,right,bottom\n";
};

Failure write_path(const Run& run, const io::RigFile& file, std::ostream& out, const std::string& path, Plot* plot) {
    Rows rows;
    const Failure failure =
        play(run, file, Progress(path == "-"), [&](const playback::Frame& frame, const playback::Player& player) {
            const View view = player.view();
            if (plot) plot->add(frame, view);
            if (frame.shown) rows.add(frame.time, view);
            return rows.full() ? rows.write(out, path) : std::nullopt;
        });
    return failure ? failure : rows.write(out, path);
}

Failure check_outputs(const Run& run, const io::RigFile& file, const std::string& output,
                      const std::optional<std::string>& plot) {
    std::vector<std::filesystem::path> inputs = file.files;
    inputs.emplace_back(run.motion);
    if (auto failure = spare_inputs(output, inputs); failure || !plot) return failure;
    const auto resolved = [](const std::string& path) {
        std::error_code ignored;
        const auto whole = std::filesystem::weakly_canonical(std::filesystem::absolute(path, ignored), ignored);
        return whole.empty() ? std::filesystem::path(path) : whole;
    };
    if (resolved(output) == resolved(*plot) && *plot != "/dev/null")
        return Error{.message = "is named for both the path and the plot; give -o and --plot a file each",
                     .file = *plot};
    return spare_inputs(*plot, inputs);
}

} // namespace

Failure play(const Run& run, const io::RigFile& file, Progress&& progress,
             const std::function<Failure(const playback::Frame&, const playback::Player&)>& after) {
    playback::Player player(file);
    std::uint64_t frames = 0;
    const playback::FrameSink sink = [&](const playback::Frame& frame) {
        if (++frames % 1024 == 0) progress.show(std::format("{} frames, at t = {:.0f} s", frames, frame.time));
        const Failure failure = player.play(frame);
        return failure ? failure : after(frame, player);
    };
    return playback::stream_motion(run.motion,
                                   run.fps ? playback::resampled(*run.fps, sink, file.rig.world.wrap) : sink);
}

Failure trace(const Run& run, const std::string& output, const std::optional<std::string>& plot) {
    const auto file = io::load_rig(run.rig);
    if (!file) return file.error();
    if (auto failure = check_outputs(run, *file, output, plot)) return failure;
    // Both files are opened before the run, and neither replaces an old one until both are written.
    return write_output(output, [&](std::ostream& out) {
        if (!plot) return write_path(run, *file, out, output, nullptr);
        return write_output(*plot, [&](std::ostream& picture) {
            Plot paths;
            const Failure failure = write_path(run, *file, out, output, &paths);
            return failure ? failure : put(picture, *plot, paths.svg(*file));
        });
    });
}

} // namespace leash::cli
