#include "cli/commands.hpp"

#include <CLI/CLI.hpp>

#include <csignal>
#include <format>

namespace leash::cli {
namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;

/// CLI::Range lets NaN through.
CLI::Validator between(double least, double most) {
    const auto refusal = [=](const std::string& text) {
        double value = 0;
        if (CLI::detail::lexical_cast(text, value) && value >= least && value <= most) return std::string();
        return std::format("\"{}\" is not a number from {:g} to {:g}", text, least, most);
    };
    return {refusal, ""};
}

Vec2 size_in(const std::string& text) {
    const std::size_t mark = text.find_first_of("xX,");
    Vec2 size;
    if (mark == std::string::npos || !CLI::detail::lexical_cast(text.substr(0, mark), size.x) ||
        !CLI::detail::lexical_cast(text.substr(mark + 1), size.y) || validate({.view = {.size = size}}))
        throw CLI::ValidationError("--size", std::format("\"{}\" is not a width and a height, such as 640x270", text));
    return size;
}

void add_rig(CLI::App& command, std::string& rig) {
    command.add_option("RIG", rig, "A rig file (TOML)")->type_name("")->required();
}

CLI::App& add_run(CLI::App& app, const char* name, const char* summary, Run& run) {
    CLI::App& command = *app.add_subcommand(name, summary);
    add_rig(command, run.rig);
    command.add_option("MOTION", run.motion, "Recorded motion (CSV with t,x,y), or - for standard input")
        ->type_name("")
        ->required();
    command.add_option("--fps", run.fps, "Resample the motion to N frames a second, along straight lines")
        ->type_name("N")
        ->check(between(playback::min_fps, playback::max_fps));
    return command;
}

/// Every command's arguments, and the outcome of the one that ran.
struct Invocation {
    Run run;
    std::string output = "-";
    std::optional<std::string> plot;
    std::string level_file;
    io::LevelOptions level;
    CheckOptions check;
    ReportOptions report;
    playback::TuneOptions tune;
    Failure failure;
};

void add_trace(CLI::App& app, Invocation& call) {
    CLI::App& command = add_run(app, "trace", "Run a rig over recorded motion and print the camera's path", call.run);
    command.add_option("-o,--output", call.output, "Write the path here, not to standard output")->type_name("FILE");
    command.add_option("--plot", call.plot, "Also draw the target's and the camera's paths")->type_name("FILE.svg");
    command.footer("Motion columns: t,x,y, and any of w,h,id,grounded,weight,cut,zoom,angle_deg,trauma,camera.\n"
                   "Prints t,x,y,zoom,angle_deg,left,top,right,bottom: the view's middle and the world box around it.\n"
                   "Example: leash trace rigs/platformer.toml rigs/demo.csv -o path.csv --plot path.svg");
    command.callback([&] { call.failure = trace(call.run, call.output, call.plot); });
}

void add_report(CLI::App& app, Invocation& call) {
    CLI::App& command = add_run(app, "report", "Measure how well a rig frames recorded motion", call.run);
    command.add_flag("--json", call.report.json, "Print JSON");
    command
        .add_option("--safe", call.report.safe_share, "Outside this middle share of the view is near the edge (0.8)")
        ->type_name("SHARE")
        ->check(between(0, 1));
    for (std::size_t i = 0; i < thresholds().size(); ++i) {
        const Threshold& threshold = thresholds()[i];
        command.add_option(threshold.option, call.report.limits[i], threshold.help)
            ->type_name(threshold.unit)
            ->check(between(0, max_coordinate))
            ->group("Thresholds (the exit status is 1 if one is not met)");
    }
    command.footer("Example: leash report rigs/platformer.toml rigs/demo.csv --max-off-screen 0");
    command.callback([&] { call.failure = report(call.run, call.report); });
}

void add_tune(CLI::App& app, Invocation& call) {
    CLI::App& command = add_run(app, "tune", "Find a calmer rig that frames the target no worse", call.run);
    command
        .add_option("--keep-within", call.tune.keep_within,
                    "Ask only that the target stays in this middle share of the view")
        ->type_name("SHARE")
        ->check(between(0, 1));
    command.add_option("-o,--output", call.output, "Write the rig here, not to standard output; it may be RIG")
        ->type_name("FILE");
    command.add_option("--seed", call.tune.seed, "The same seed gives the same rig (1)")
        ->type_name("N")
        ->check(between(0, UINT32_MAX));
    command.add_flag("--ignore-bounds", call.tune.ignore_bounds, "Tune as if the rig had no bounds");
    command.footer("Changes slack, smoothing and look-ahead. Other keys and their comments stay as they are.\n"
                   "Example: leash tune rigs/top-down.toml rigs/demo.csv -o tuned.toml");
    command.callback([&] { call.failure = tune(call.run, call.output, call.tune); });
}

void add_check(CLI::App& app, Invocation& call) {
    CLI::App& command =
        *app.add_subcommand("check", "Validate a rig, and find where it will have trouble in its level");
    add_rig(command, call.run.rig);
    command
        .add_option_function<std::vector<std::string>>(
            "--size",
            [&](const auto& texts) { std::ranges::transform(texts, std::back_inserter(call.check.sizes), size_in); },
            "Also try a view of this many px, such as 640x270; may be repeated")
        ->type_name("WxH")
        ->allow_extra_args(false);
    command.add_option("--plot", call.check.plot, "Draw the level with the findings marked")->type_name("FILE.svg");
    command.add_flag("--json", call.check.json, "Print JSON");
    command.add_flag("--strict", call.check.strict, "The exit status is 1 if there is a finding; notes do not count");
    command.footer("Example: leash check rigs/metroidvania.toml --size 640x270 --strict");
    command.callback([&] { call.failure = check(call.run.rig, call.check); });
}

void add_level(CLI::App& app, Invocation& call) {
    CLI::App& command = *app.add_subcommand("level", "Print the shapes that a Tiled or LDtk file gives");
    command.add_option("FILE", call.level_file, "A .tmx, .tmj, .json, .world or .ldtk file")->type_name("")->required();
    command.add_option("--layer", call.level.layer, "An object or entity layer; without one, the map or the levels")
        ->type_name("NAME");
    command.add_option("--world", call.level.world, "Only this LDtk world")->type_name("NAME");
    command.add_option("--depth", call.level.depth, "Only the LDtk levels at this depth")->type_name("N");
    command.add_option("--only", call.level.only, "Only this LDtk level or map of a world, with its corner at (0, 0)")
        ->type_name("NAME");
    command.add_option("--class", call.level.classes, "Only the shapes of this class; may be repeated")
        ->type_name("NAME")
        ->allow_extra_args(false);
    command.add_flag("--y-up", call.level.y_up, "Mirror the level, as a rig with view.y_up does");
    command.footer("Prints name,kind,left,top,right,bottom, in file order.");
    command.callback([&] { call.failure = level(call.level_file, call.level); });
}

int run_program(int argc, char** argv) {
    CLI::App app("leash runs, measures and tunes a 2D game camera on recorded play.", "leash");
    app.set_version_flag("--version", "leash " LEASH_VERSION);
    app.require_subcommand(1);
    app.footer("`leash COMMAND --help` tells more. Exit status: 0, 1 for bad input, 2 for bad usage.");
    Invocation call;
    for (const auto add : {add_trace, add_report, add_tune, add_check, add_level}) add(app, call);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& success) {
        call.failure = write_output("-", [&](std::ostream& out) {
            app.exit(success, out);
            return Failure();
        });
    } catch (const CLI::ParseError& error) {
        const bool named = !app.get_subcommands().empty();
        const std::string problem = named      ? error.what()
                                    : argc > 1 ? std::format("\"{}\" is not a command", argv[1])
                                               : "a command is required";
        std::cerr << "leash: " << problem << "\n\n" << app.help();
        return bad_usage;
    }
    if (call.failure && !call.failure->message.empty()) std::cerr << call.failure->text() << '\n';
    return call.failure ? bad_input : 0;
}

} // namespace
} // namespace leash::cli

int main(int argc, char** argv) {
#ifdef SIGPIPE
    // Ignoring these signals turns them into failed writes, so the stack unwinds and temporary files are removed.
    std::signal(SIGPIPE, SIG_IGN);
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    try {
        return leash::cli::run_program(argc, argv);
    } catch (const std::exception& error) {
        std::cerr << "leash: " << error.what() << '\n';
        return leash::cli::bad_input;
    }
}
