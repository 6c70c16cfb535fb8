#include "io/folder.hpp"
#include "playback/motion.hpp"
#include "studio/own_map.hpp"
#include "ui/browser.hpp"

#include <leash/io/rig_file.hpp>

#include <gtest/gtest.h>

#include <sys/wait.h>
#include <unistd.h>

#include <chrono>
#include <csignal>
#include <cstring>
#include <format>
#include <thread>

// The real program on an X server of its own, worked by xdotool.

namespace leash {
namespace {

/// A shell command that runs until it ends or this is destroyed.
class Process {
public:
    explicit Process(const std::string& command, int stop_signal) : stop_signal_(stop_signal), id_(fork()) {
        if (id_ == 0) _exit(execl("/bin/sh", "sh", "-c", command.c_str(), nullptr));
    }
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process() {
        if (!status() && kill(id_, stop_signal_) == 0) waitpid(id_, nullptr, 0);
    }

    /// As `waitpid` gives it, once it has ended.
    std::optional<int> status() {
        if (int code = -1; !status_ && (id_ < 0 || waitpid(id_, &code, WNOHANG) != 0)) status_ = code;
        return status_;
    }

private:
    int stop_signal_;
    pid_t id_;
    std::optional<int> status_;
};

/// The limit is only for a failure to end: nothing waits for a fixed time.
bool eventually(const std::function<bool()>& holds) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!holds()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(30));
    }
    return true;
}

class StudioWindow : public test::InFolder {
protected:
    static constexpr int width = 1280;
    static constexpr int height = 720;

    void SetUp() override {
        if (std::system("command -v Xvfb >/dev/null && command -v xdotool >/dev/null") != 0)
            GTEST_SKIP() << "it needs Xvfb and xdotool";
        // The server picks a free display, and keeps its screen in a file.
        put("display", "");
        server.emplace(
            in_folder("exec Xvfb -displayfd 1 -screen 0 1280x720x24 -fbdir . -nocursor -noreset -nolisten tcp "
                      "-r >>display 2>server.log"),
            SIGTERM);
        ASSERT_TRUE(eventually([&] { return get("display").ends_with('\n') || server->status(); }));
        ASSERT_FALSE(server->status()) << get("server.log");
        display = std::format("export DISPLAY=:{}; ", std::stoi(get("display")));
    }

    void start(const std::string& arguments) {
        // SDL leaves D-Bus running at exit, which the leak checker would count against the studio.
        put("leaks", "leak:libdbus-1\n");
        // With no GPU, SDL's own drawing starts far sooner than Mesa's.
        studio.emplace(
            in_folder("export SDL_VIDEODRIVER=x11 SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 "
                      "HOME=$PWD NO_AT_BRIDGE=1 GSETTINGS_BACKEND=memory DBUS_SESSION_BUS_ADDRESS=disabled:; "
                      "LSAN_OPTIONS=suppressions=leaks exec '" STUDIO_PROGRAM "' " +
                      arguments),
            SIGKILL);
    }

    [[nodiscard]] std::string in_folder(const std::string& command) const {
        return "cd '" + folder.string() + "'; " + display + command;
    }
    bool xdotool(const std::string& words) {
        return std::system(in_folder("xdotool " + words + " >said").c_str()) == 0;
    }
    /// It also gives the window the keyboard, as there is no window manager to.
    bool titled(const std::string& pattern) {
        return eventually(
            [&] { return xdotool("search --onlyvisible --name '^" + pattern + " - leash studio$' windowfocus"); });
    }

    /// The places in an area of the screen that have this colour.
    std::vector<Vec2> find(std::uint32_t colour, const Box& area) {
        const std::string file = *io::read_file(folder / "Xvfb_screen0", 16);
        const char* pixels = file.data() + file.size() - std::size_t{4} * width * height;
        std::vector<Vec2> found;
        for (auto y = static_cast<std::size_t>(area.top); y < static_cast<std::size_t>(area.bottom); ++y) {
            for (auto x = static_cast<std::size_t>(area.left); x < static_cast<std::size_t>(area.right); ++x) {
                std::uint32_t pixel = 0;
                std::memcpy(&pixel, pixels + 4 * (y * width + x), 4);
                if ((pixel & 0xffffffU) == colour) found.emplace_back(x, y);
            }
        }
        return found;
    }
    /// The pixels of the player, in the player's view.
    std::size_t player_pixels() { return find(0xffb04a, {12, 108, 948, 680}).size(); }
    /// The pixels of sliders' handles, in the panel.
    std::vector<Vec2> handles() { return find(0x34497a, {960, 100, width, height}); }

    /// The middle of the pixels of a colour, once there are some.
    Vec2 middle_of(std::uint32_t colour, const Box& area) {
        std::vector<Vec2> found;
        EXPECT_TRUE(eventually([&] { return !(found = find(colour, area)).empty(); })) << std::hex << colour;
        return found.empty() ? Vec2{} : (found.front() + found.back()) / 2;
    }
    bool click(Vec2 at) { return xdotool(std::format("mousemove {:.0f} {:.0f} key End click 1 key End", at.x, at.y)); }
    /// The studio takes one key a frame, so each End gives it a frame.
    bool drag(Vec2 from, Vec2 to) {
        return xdotool(std::format("mousemove {:.0f} {:.0f} key End End mousedown 1 key End mousemove {:.0f} {:.0f} "
                                   "key End End mouseup 1 key End End",
                                   from.x, from.y, to.x, to.y));
    }
    /// Saves until the rig file passes a test.
    bool saved(const std::function<bool(const io::RigFile&)>& holds) {
        return xdotool("key End End ctrl+s") && eventually([&] { return holds(*io::load_rig(folder / "rig.toml")); });
    }

    std::string display;
    std::optional<Process> server;
    std::optional<Process> studio;
};

TEST_F(StudioWindow, OpenARecordingDragASliderSeeTheViewChangeSaveAndReadItBack) {
    put("rig.toml", "# mine\nview.size = [640, 360]\nlens.zoom = 1 # near\nfollow.slack = 40\n");
    put("run.csv", "t,x,y,w,h\n0,0,0,20,20\n9,900,0,20,20\n");
    start("rig.toml");
    ASSERT_TRUE(titled("rig.toml"));

    // The studio takes one key a frame, so each End lets a text box have a frame to take the keyboard in.
    ASSERT_TRUE(xdotool("key ctrl+o End End End type run.csv") && xdotool("key Return"));
    ASSERT_TRUE(titled("rig.toml on run.csv"));

    ASSERT_TRUE(xdotool("key space Home mousemove 1050 118 click 1 key End End type lens.zoom"));
    std::vector<Vec2> handle;
    ASSERT_TRUE(eventually([&] {
        return !(handle = handles()).empty() && handle.back().y - handle.front().y < 24 && handle.back().y < 185;
    }));
    const std::size_t small = player_pixels();
    ASSERT_GT(small, 100U);

    const Vec2 grip = handle[handle.size() / 2];
    ASSERT_TRUE(xdotool(std::format("mousemove {} {} mousedown 1", grip.x + 12, grip.y)));
    ASSERT_TRUE(titled("rig.toml \\* on run.csv"));
    ASSERT_TRUE(xdotool(std::format("mousemove {} {}", width - 1, grip.y)));
    // At the slider's end the zoom is 8, which is 64 times the area.
    ASSERT_TRUE(eventually([&] { return player_pixels() > 55 * small; }));
    ASSERT_TRUE(xdotool("mouseup 1"));

    // Quitting asks, in a dialog with one blue button, and Escape goes back.
    const auto asking = [&] { return find(0x3f6fc4, {390, 250, 890, 450}).size() > 1000; };
    ASSERT_TRUE(xdotool("key ctrl+q"));
    ASSERT_TRUE(eventually(asking));
    ASSERT_TRUE(xdotool("key Escape"));
    ASSERT_TRUE(eventually([&] { return !asking(); }));

    ASSERT_TRUE(xdotool("mousemove 394 22 click 1"));
    ASSERT_TRUE(titled("rig.toml on run.csv"));
    EXPECT_EQ(get("rig.toml"), "# mine\nview.size = [640, 360]\nlens.zoom = 8 # near\nfollow.slack = 40\n");
    EXPECT_EQ(io::load_rig(folder / "rig.toml")->rig.lens.zoom, 8);

    ASSERT_TRUE(xdotool("key ctrl+q"));
    ASSERT_TRUE(eventually([&] { return studio->status().has_value(); }));
    EXPECT_EQ(studio->status(), 0);
    EXPECT_FALSE(std::filesystem::exists(folder / "imgui.ini"));
}

TEST_F(StudioWindow, SeeALevelRunInItPlaceThePlayerAndKeepThePlay) {
    put("tiles.ppm", test::tiles_image());
    put("map.tmx", test::floor_map(20, 12));
    start("map.tmx");
    ASSERT_TRUE(titled("untitled.toml"));
    const Box view{12, 108, 948, 680};
    EXPECT_GT(middle_of(0x0000ff, view).y, 500);
    const Vec2 first = middle_of(0xffb04a, view);
    ASSERT_TRUE(xdotool("keydown Right keydown Up"));
    EXPECT_TRUE(eventually([&] { return !find(0xffb04a, {first.x + 100, 108, 948, first.y - 60}).empty(); }));
    ASSERT_TRUE(xdotool("keyup Right keyup Up") && click({150, 250}));
    EXPECT_TRUE(eventually([&] { return !find(0xffb04a, {120, first.y - 10, 180, first.y + 10}).empty(); }));

    ASSERT_TRUE(xdotool("key ctrl+r End End End Return"));
    ASSERT_TRUE(eventually([&] { return exists(folder / "play.csv"); }));
    const playback::Motion play = *playback::load_motion(folder / "play.csv");
    EXPECT_EQ(std::ranges::count_if(play.frames, [](const playback::Frame& frame) { return frame.commands.cut; }), 1);
}

TEST_F(StudioWindow, DragAHandleAndAZoneThenUndoAndDelete) {
    put("rig.toml", "view.size = [640, 360]\nfollow.slack = 40 # loose\n");
    put("run.csv", "t,x,y\n0,0,0\n9,0,0\n");
    start("rig.toml run.csv");
    ASSERT_TRUE(titled("rig.toml on run.csv"));
    const Vec2 middle = middle_of(0xffb04a, {12, 108, 948, 680});
    const double scale = 936.0 / 640;
    ASSERT_TRUE(drag(middle + Vec2{40 * scale, 0}, middle + Vec2{100 * scale, 0}));
    EXPECT_TRUE(saved([](const io::RigFile& file) { return std::abs(file.rig.follow.slack.right - 100) < 2; }));
    EXPECT_TRUE(get("rig.toml").ends_with(" # loose\n"));

    ASSERT_TRUE(xdotool("key m End") && click({565, 119}));
    ASSERT_TRUE(saved([](const io::RigFile& file) { return file.cameras.size() == 1; }));
    const auto zone = [](const io::RigFile& file) { return file.cameras.at(0).options.zone.value_or(Box{}); };
    const Box added = zone(*io::load_rig(folder / "rig.toml"));
    const Vec2 corner = find(0xffe14d, {400, 140, 948, 680}).at(0) + Vec2{4, 4};
    ASSERT_TRUE(drag(corner, corner - Vec2{40, 0}));
    EXPECT_TRUE(saved(
        [&](const io::RigFile& file) { return zone(file).left < added.left - 40 && zone(file).right == added.right; }));
    ASSERT_TRUE(xdotool("key ctrl+z"));
    EXPECT_TRUE(saved([&](const io::RigFile& file) { return zone(file) == added; }));
    ASSERT_TRUE(xdotool("key Delete"));
    EXPECT_TRUE(saved([](const io::RigFile& file) { return file.cameras.empty(); }));
}

TEST_F(StudioWindow, PickAReadyRigAndMakeThePlayerFaster) {
    start("--scene slack");
    ASSERT_TRUE(titled("Slack"));
    ASSERT_TRUE(click({258, 22}) && xdotool("key End End") && click({290, 40}));
    ASSERT_TRUE(titled("auto-scroller.toml in Slack"));
    ASSERT_TRUE(xdotool("key Next"));
    ASSERT_TRUE(titled("Tween"));

    // The slider's end is 40 times the player's height of 28 a second.
    ASSERT_TRUE(click({1070, 66}) && drag({1060, 95}, {1270, 95}) && xdotool("key Home keydown Right"));
    ASSERT_TRUE(xdotool("key --repeat 60 End keyup Right key ctrl+r End End End Return"));
    ASSERT_TRUE(eventually([&] { return exists(folder / "play.csv"); }));
    const playback::Motion play = *playback::load_motion(folder / "play.csv");
    const auto is_fast = [](const playback::Frame& a, const playback::Frame& b) {
        return (b.targets.at(0).position.x - a.targets.at(0).position.x) * 60 > 600;
    };
    EXPECT_NE(std::ranges::adjacent_find(play.frames, is_fast), play.frames.end());
}

TEST_F(StudioWindow, BrowseForAFile) {
    if (!studio::can_browse()) GTEST_SKIP() << "it needs GTK";
    put("rig.toml", "view.size = [640, 360]\n");
    start("--scene slack");
    ASSERT_TRUE(titled("Slack"));
    ASSERT_TRUE(xdotool("key ctrl+o End End End"));
    ASSERT_TRUE(click(middle_of(0x3f6fc4, {390, 250, 890, 450}) + Vec2{108, 0}));
    ASSERT_TRUE(eventually([&] { return xdotool("search --onlyvisible --name '^Open$' windowfocus"); }));
    ASSERT_TRUE(eventually([&] {
        return xdotool("key ctrl+l sleep 0.3 key ctrl+a type " + (folder / "rig.toml").string()) &&
               xdotool("sleep 0.5 key Return sleep 0.5") &&
               !xdotool("search --onlyvisible --name '^Open$' windowfocus");
    }));
    EXPECT_TRUE(titled("rig.toml"));
}

TEST_F(StudioWindow, AClickOnAFindingTakesThePlayerThere) {
    put("rig.toml", "view.size = [640, 360]\nbounds.rooms = [[0, 0, 900, 400], [5000, 0, 200, 400]]\n");
    start("rig.toml");
    ASSERT_TRUE(titled("rig.toml"));
    ASSERT_TRUE(click({1135, 66}) && click({1100, 125}));
    middle_of(0xff7a70, {400, 140, 948, 680});
    ASSERT_TRUE(xdotool("key ctrl+r End End End Return"));
    ASSERT_TRUE(eventually([&] { return exists(folder / "play.csv"); }));
    EXPECT_NEAR(playback::load_motion(folder / "play.csv")->frames.back().targets.at(0).middle().x, 5100, 1);
}

} // namespace
} // namespace leash
