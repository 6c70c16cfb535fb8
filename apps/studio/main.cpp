#include "ui/display.hpp"
#include "ui/workbench.hpp"

#include <CLI/CLI.hpp>

#include <print>

namespace leash::studio {
namespace {

constexpr int bad_input = 1;
constexpr int bad_usage = 2;
/// With `--frames` or no display, every frame is this long, so that a run can be repeated.
constexpr double fixed_dt = 1.0 / 60;
/// Far enough into every scene for it to have something to show.
constexpr int frames_a_picture = 270;

struct Options {
    std::vector<std::string> files;
    std::string motion;
    std::string level;
    std::string rival;
    std::string scene;
    std::string screenshot;
    std::optional<int> frames;
    std::vector<int> size;
};

bool report(const std::optional<Error>& error) {
    if (error) std::print(stderr, "{}\n", error->text());
    return !error;
}

/// Returns false if any file cannot be opened. The errors go to standard error, and to one notice in the window.
bool open_files(Session& session, const Options& options) {
    std::string errors;
    session.keep_rig = !options.scene.empty() && !options.files.empty();
    const auto open = [&](const std::string& file, std::optional<FileKind> kind) {
        if (file.empty()) return;
        kind ? session.open(path_of(file), kind) : session.compare_with(path_of(file));
        if (session.notice && session.notice->error)
            errors += (errors.empty() ? "" : "\n") + std::exchange(session.notice, {})->text;
    };
    for (const FileKind kind : {FileKind::rig, FileKind::level, FileKind::recording})
        for (const std::string& file : options.files)
            if (kind_of(path_of(file)).value_or(FileKind::rig) == kind) open(file, kind);
    open(options.level, FileKind::level);
    open(options.motion, FileKind::recording);
    open(options.rival, {});
    if (errors.empty()) return true;
    session.notice = {errors, true};
    return report(Error{.message = errors});
}

Vec2 window_size(const Options& options, bool shown) {
    if (!options.size.empty()) return {options.size[0], options.size[1]};
    SDL_Rect room{};
    const bool roomy = shown && SDL_GetDisplayUsableBounds(0, &room) == 0 && room.w >= 1700 && room.h >= 960;
    return roomy ? Vec2{1600, 900} : Vec2{1280, 720};
}

void run_frames(Display& display, Workbench& workbench, Session& session, std::optional<int> frames) {
    const auto now = [] {
        return static_cast<double>(SDL_GetPerformanceCounter()) / static_cast<double>(SDL_GetPerformanceFrequency());
    };
    double last = now();
    for (int done = 0; !session.finished() && (!frames || done < *frames); done += frames ? 1 : 0) {
        const double began = now();
        display.poll([&](const SDL_Event& event) { workbench.handle(event); });
        // Cap the step, so that play does not skip ahead after a stall such as a dragged window.
        display.frame([&] { workbench.frame(frames ? fixed_dt : std::min(began - last, 0.1)); });
        display.set_title(workbench.title());
        last = began;
        // Vsync does not throttle a hidden window, or some renderers, so sleep to avoid spinning.
        if (!frames && now() - began < 0.003) SDL_Delay(3);
    }
}

/// A picture of every scene, or of the user's files.
bool write_pictures(Display& display, Workbench& workbench, Session& session, bool whole_gallery) {
    const std::filesystem::path folder = std::filesystem::absolute("leash-pictures");
    std::filesystem::create_directories(folder);
    std::print("There is no display, so the studio plays itself.\n");
    const auto picture = [&] {
        session.run().seek(fixed_dt * (frames_a_picture - 2));
        run_frames(display, workbench, session, 2);
        const auto file = folder / ("studio-" + (session.exhibit() ? session.exhibit()->name : "files") + ".png");
        if (!report(display.save_png(file))) return false;
        std::print("wrote {}\n", text_of(file));
        return true;
    };
    if (!whole_gallery) return picture();
    return std::ranges::all_of(gallery(), [&](const Exhibit& exhibit) {
        session.show(exhibit);
        return picture();
    });
}

int run_studio(const Options& options) {
    Session session(options.scene.empty() ? gallery().front() : *find_exhibit(options.scene));
    bool fine = open_files(session, options);
    const bool shown = open_display();
    Display display(shown ? Display::Kind::window : Display::Kind::memory, window_size(options, shown));
    Workbench workbench(session);

    std::optional<int> frames = options.frames;
    if (!frames && !options.screenshot.empty()) frames = frames_a_picture;
    if (!shown && !frames) {
        if (!fine) return bad_input;
        return write_pictures(display, workbench, session, options.scene.empty() && session.exhibit()) ? 0 : bad_input;
    }
    run_frames(display, workbench, session, frames);
    if (frames) fine = report(session.run().track().error()) && fine;
    if (!options.screenshot.empty() && (fine || !std::filesystem::exists(path_of(options.screenshot)))) {
        // ImGui sizes a window in its first frame, and shows it in the next.
        display.frame([&] { workbench.frame(0); });
        const bool written = report(display.save_png(path_of(options.screenshot)));
        if (written) std::print("wrote {}\n", options.screenshot);
        fine = fine && written;
    }
    return fine || !frames ? 0 : bad_input;
}

int run_program(int argc, char** argv) {
    std::vector<std::string> scenes;
    for (const Exhibit& exhibit : gallery()) scenes.push_back(exhibit.name);
    Options options;
    CLI::App app("See a camera rig at work, and tune it.", "leash-studio");
    app.add_option("FILE", options.files, "A rig, a level or a recording. Without one, the gallery opens")
        ->type_name("");
    app.add_option("--motion", options.motion, "Recorded play (CSV) to run it over")->type_name("FILE");
    app.add_option("--level", options.level, "A Tiled or LDtk file, whose rooms become the bounds")->type_name("FILE");
    app.add_option("--compare", options.rival, "A second rig to play beside the first")->type_name("RIG");
    app.add_option("--scene", options.scene, "The gallery's scene to open")->check(CLI::IsMember(scenes));
    app.add_option("--frames", options.frames, "Run so many frames of 1/60 s, and exit")
        ->type_name("N")
        ->check(CLI::Range(0, 100'000'000).description(""));
    app.add_option("--screenshot", options.screenshot, "Write the last frame here, and exit")
        ->type_name("FILE.png")
        // Input files are never PNGs, so requiring this extension protects them from being overwritten.
        ->check([](const std::string& name) {
            return name.ends_with(".png") || name.ends_with(".PNG") ? "" : "its name must end in .png";
        });
    app.add_option("--size", options.size, "The window's width and height")
        ->type_name("N")
        ->expected(2)
        ->check(CLI::Range(600, 4096));
    app.footer("With no display, it plays itself and writes pictures to leash-pictures/");
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : bad_usage;
    }
    return run_studio(options);
}

} // namespace
} // namespace leash::studio

int main(int argc, char** argv) {
    int status = leash::studio::bad_input;
    try {
        status = leash::studio::run_program(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "leash-studio: %s\n", error.what());
    }
    SDL_Quit();
    return status;
}
