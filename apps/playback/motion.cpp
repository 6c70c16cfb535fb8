#include "playback/motion.hpp"

#include "playback/motion_table.hpp"
#include <leash/fields.hpp>

#include <leash/io/recorder.hpp>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <format>
#include <memory>
#include <unordered_map>

namespace leash::playback {
namespace {

constexpr Range coordinates{-max_coordinate, max_coordinate};
constexpr Range lengths{0, max_coordinate};
constexpr Range shares{0, 1};

/// Gathers rows into frames.
class FrameReader {
public:
    explicit FrameReader(Lines& lines) : table_(lines) {}

    std::optional<Error> read(const FrameSink& sink) {
        while (table_.next_row()) {
            const double time = table_.number(Column::t, coordinates);
            if (!frame_.targets.empty() && time != frame_.time) {
                if (time < frame_.time)
                    table_.refuse(std::format("t goes back from {} to {}; sort the rows by t", number_text(frame_.time),
                                              number_text(time)));
                if (auto error = end_frame(sink)) return error;
            }
            if (frame_.targets.empty()) {
                frame_.time = time;
                frame_.line = table_.line();
            }
            add_target();
            add_commands();
        }
        if (frame_.targets.empty()) table_.refuse("there are no rows of motion below the header");
        return end_frame(sink);
    }

private:
    struct Member {
        std::uint64_t id = 0;
        /// The last frame that the target was in, and its index in that frame's `targets`.
        std::uint64_t frame = 0;
        std::size_t place = 0;
    };

    void add_target() {
        name_ = table_.text(Column::id);
        Member& member = members_[name_];
        if (member.id == 0) member.id = ++last_id_;
        const Entity target{
            .position = {table_.number(Column::x, coordinates), table_.number(Column::y, coordinates)},
            .size = {table_.given(Column::w, lengths).value_or(0), table_.given(Column::h, lengths).value_or(0)},
            .grounded = table_.flag(Column::grounded),
            .id = member.id,
            .weight = table_.given(Column::weight, shares).value_or(1)};
        if (member.frame == frames_) return repeat_target(frame_.targets[member.place], target);
        if (frame_.targets.size() == max_targets)
            table_.refuse(std::format("the frame at t = {} has more than the limit of {} targets",
                                      number_text(frame_.time), max_targets));
        member.frame = frames_;
        member.place = frame_.targets.size();
        frame_.targets.push_back(target);
    }

    /// A second row for a target in one frame is accepted only if it has the same position, or is a cut.
    void repeat_target(Entity& known, const Entity& again) {
        if (known.position != again.position && !table_.flag(Column::cut))
            table_.refuse(std::format("{} is in two places at t = {}; give each target its own value in {} id column, "
                                      "or each frame its own t",
                                      table_.has(Column::id) ? in_quotes(name_) : "the target",
                                      number_text(frame_.time), table_.has(Column::id) ? "the" : "an"));
        known = again;
    }

    void add_commands() {
        Commands& commands = frame_.commands;
        commands.cut |= table_.flag(Column::cut);
        if (const auto zoom = table_.given(Column::zoom, {min_zoom, max_zoom})) commands.zoom = zoom;
        if (const auto angle = table_.given(Column::angle_deg, coordinates)) commands.angle = to_radians(*angle);
        if (const auto trauma = table_.given(Column::trauma, shares))
            commands.trauma = std::min(commands.trauma + *trauma, 1.0);
        if (const std::string_view camera = table_.text(Column::camera); !camera.empty()) {
            commands.camera = io::csv_cell_text(camera);
            frame_.line = table_.line();
        }
    }

    std::optional<Error> end_frame(const FrameSink& sink) {
        if (members_.size() > frame_.targets.size())
            std::erase_if(members_, [&](const auto& entry) { return entry.second.frame != frames_; });
        std::sort(frame_.targets.begin(), frame_.targets.end(),
                  [](const Entity& a, const Entity& b) { return a.id < b.id; });
        std::optional<Error> error = sink(frame_);
        frame_.targets.clear();
        frame_.commands = {};
        ++frames_;
        return error;
    }

    MotionTable table_;
    Frame frame_;
    /// The number of `frame_`, from 1.
    std::uint64_t frames_ = 1;
    /// The targets of this frame and the previous one, by name. Older ones are dropped to keep memory constant.
    std::unordered_map<std::string, Member> members_;
    std::uint64_t last_id_ = 0;
    std::string name_;
};

std::optional<Error> read_frames(Lines lines, const FrameSink& sink, const std::string& name) {
    std::optional<Error> error;
    try {
        error = FrameReader(lines).read(sink);
    } catch (const Error& thrown) {
        error = thrown;
    }
    if (error && error->file.empty()) error->file = name;
    return error;
}

std::string motion_name(const std::filesystem::path& path) { return path == "-" ? "<stdin>" : path.string(); }

} // namespace

std::optional<Error> stream_motion(const std::filesystem::path& path, const FrameSink& sink) {
    const std::string name = motion_name(path);
    if (path == "-") return read_frames(Lines(stdin), sink, name);
    const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(name.c_str(), "rb"), std::fclose);
    if (!file) return Error{.message = std::string("cannot open it: ") + std::strerror(errno), .file = name};
    return read_frames(Lines(file.get()), sink, name);
}

std::optional<Error> parse_motion(std::string_view text, const FrameSink& sink, const std::string& name) {
    return read_frames(Lines(text), sink, name);
}

io::Result<Motion> load_motion(const std::filesystem::path& path, std::optional<double> fps, Vec2 wrap) {
    Motion motion{.name = motion_name(path)};
    std::size_t kept = 0;
    const FrameSink keep = [&](const Frame& frame) -> std::optional<Error> {
        // Each target of a frame costs about as much memory as the frame does.
        kept += std::max<std::size_t>(frame.targets.size(), 1);
        if (kept > max_loaded_rows)
            return Error{.message = "the motion has more than 2,000,000 rows, which is the limit here; use a shorter "
                                    "recording or a lower --fps",
                         .line = frame.line};
        motion.frames.push_back(frame);
        return {};
    };
    if (auto error = stream_motion(path, fps ? resampled(*fps, keep, wrap) : keep)) return *error;
    return motion;
}

} // namespace leash::playback
