#include "cli/commands.hpp"

#include <format>
#include <iostream>

namespace leash::cli {
namespace {

io::Result<playback::Tuned> search(const Run& run, const std::string& text, Vec2 wrap, playback::TuneOptions options) {
    const auto motion = playback::load_motion(run.motion, run.fps, wrap);
    if (!motion) return motion.error();
    Progress progress;
    options.progress = [&](double share) { progress.show(std::format("tuning: {:.0f}%", share * 100)); };
    return playback::tune(text, run.rig, *motion, options);
}

} // namespace

Failure tune(const Run& run, const std::string& output, playback::TuneOptions options) {
    const auto text = io::read_file(run.rig, io::max_rig_megabytes);
    if (!text) return text.error();
    const auto file = io::parse_rig(*text, run.rig);
    if (!file) return file.error();
    // The rig itself may be the output: that tunes it in place.
    std::vector<std::filesystem::path> inputs = file->files;
    inputs.front() = run.motion;
    if (auto failure = spare_inputs(output, inputs)) return failure;
    if (output != "-" && inputs.size() > 1 && !io::parse_rig(*text, output))
        return Error{.message = "the rig's level would not be found from there; write it beside " + run.rig,
                     .file = output};

    const auto tuned = search(run, *text, file->rig.world.wrap, std::move(options));
    if (!tuned) return tuned.error();
    if (auto failure = write_output(output, tuned->text)) return failure;

    const std::array<std::pair<const char*, playback::Report>, 2> columns{
        {{"before", tuned->before}, {"after", tuned->after}}};
    const std::string table =
        tuned->text == *text ? "found nothing better, so the rig is as it was\n" : report_table(columns);
    if (output == "-") {
        std::cerr << table;
        return {};
    }
    return write_output("-", table);
}

} // namespace leash::cli
