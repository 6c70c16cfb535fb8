#include "io/folder.hpp"
#include "model/session.hpp"
#include "ui/display.hpp"
#include "ui/workbench.hpp"

#include <gtest/gtest.h>

namespace leash::studio {
namespace {

const std::string commented_rig = "# mine\nview.size = [640, 360]\nlens.zoom = 1 # near\n";

class StudioSession : public test::InFolder {
protected:
    StudioSession() {
        put("rig.toml", commented_rig);
        put("run.csv", "t,x,y\n10,0,0\n12,400,0\n");
        put("map.tmx", R"(<map orientation="orthogonal" width="100" height="50" tilewidth="16" tileheight="16">
            <objectgroup name="Rooms"><object id="1" x="0" y="0" width="800" height="800"/>
            <object id="2" x="800" y="0" width="800" height="800"/></objectgroup></map>)");
    }

    void zoom(double value, const std::string& camera = "main") {
        Rig rig = session.document().rig(camera);
        rig.lens.zoom = value;
        session.preview(camera, rig);
        session.commit();
    }
    double zoom_seen(std::size_t track = 0) { return session.run().track(track).at(0).viewer.steady_view().zoom; }
    std::string asked() { return session.question() ? session.question()->title : ""; }
    std::string error_shown() { return session.notice && session.notice->error ? session.notice->text : ""; }
    void choose(const std::string& label, const std::string& typed = "") {
        ASSERT_TRUE(session.question());
        const std::vector<Question::Choice>& choices = session.question()->choices;
        const auto found =
            std::find_if(choices.begin(), choices.end(), [&](const auto& c) { return c.label == label; });
        ASSERT_NE(found, choices.end()) << label;
        session.answer(found - choices.begin(), typed);
    }
    /// Long enough for the watcher to take a change.
    void wait() {
        for (int i = 0; i < 30; ++i) session.advance(0, 0.11);
    }
    /// The program's exit status, run in the folder with no display.
    int program(const std::string& arguments) {
        const std::string command =
            "cd '" + folder.string() + "' && env -u DISPLAY -u WAYLAND_DISPLAY '" STUDIO_PROGRAM "' ";
        const int status = std::system((command + arguments + " >out 2>err").c_str());
        return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }

    Session session;
};

TEST_F(StudioSession, AnEditIsSeenAtOnceSavedWithCommentsAndUndone) {
    session.open(folder / "rig.toml");
    zoom(2);
    EXPECT_EQ(zoom_seen(), 2);
    session.save();
    EXPECT_EQ(get("rig.toml"), "# mine\nview.size = [640, 360]\nlens.zoom = 2 # near\n");
    session.undo();
    EXPECT_EQ(zoom_seen(), 1);
    EXPECT_TRUE(session.document().unsaved());
    session.redo();
    wait();
    EXPECT_FALSE(session.document().unsaved());
    EXPECT_EQ(asked(), "");
}

TEST_F(StudioSession, NamedCamerasInheritAnEditOfMain) {
    session.show(*find_exhibit("zones"));
    Rig rig = session.document().rig("main");
    rig.follow.slack = 33;
    session.preview("main", rig);
    session.commit();
    zoom(3, "arena");
    EXPECT_EQ(session.document().rig("arena").follow.slack.up, 33);
    EXPECT_EQ(session.document().rig("arena").lens.zoom, 3);
    EXPECT_EQ(session.document().rig("main").lens.zoom, 1);
}

TEST_F(StudioSession, EveryWayOfLeavingAsksAboutUnsavedChanges) {
    const std::vector<std::function<void()>> ways{
        [&] { session.quit(); },
        [&] { session.show(gallery().back()); },
        [&] { session.show_files(); },
        [&] { session.open(folder / "rig.toml"); },
        [&] { session.open(folder / "run.csv"); },
        [&] { session.open(folder / "map.tmx"); },
    };
    zoom(2);
    for (const auto& leave : ways) {
        leave();
        ASSERT_EQ(asked(), "Unsaved changes");
        session.answer({});
        EXPECT_EQ(zoom_seen(), 2);
        EXPECT_FALSE(session.finished());
    }
    session.quit();
    choose("Discard");
    EXPECT_TRUE(session.finished());
}

TEST_F(StudioSession, ASaveOnTheWayOutMustSucceedFirst) {
    zoom(2);
    session.quit();
    choose("Save");
    choose("Save", (folder / "no" / "such.toml").string());
    EXPECT_NE(error_shown(), "");
    EXPECT_FALSE(session.finished());

    session.quit();
    choose("Save");
    choose("Save", " '" + (folder / "rig").string() + "' ");
    EXPECT_EQ(get("rig.toml"), commented_rig);
    choose("Replace");
    EXPECT_EQ(io::load_rig(folder / "rig.toml")->rig.lens.zoom, 2);
    EXPECT_TRUE(session.finished());
}

TEST_F(StudioSession, AWrongFileIsNamedAndChangesNothing) {
    put("bad.toml", "view.size = [640, 360]\nlens.zom = 2\n");
    put("bad.csv", "t,x,y\n0,0,0\n1,oops,0\n");
    put("long.csv", "t,x,y\n0,0,0\n1e9,0,0\n");
    put("bad.tmx", "<map");
    put("cat.png", "\x89PNG");
    std::filesystem::create_directory(folder / "folder.toml");
    zoom(2);
    for (const char* name : {"bad.toml", "bad.csv", "long.csv", "bad.tmx", "cat.png", "folder.toml", "absent.ldtk"}) {
        session.open(folder / name);
        EXPECT_NE(error_shown().find(name), std::string::npos) << name << ": " << error_shown();
        EXPECT_EQ(asked(), "");
        EXPECT_EQ(zoom_seen(), 2);
    }
}

TEST_F(StudioSession, AChangeOnDiskIsTakenAndABrokenOneIsNot) {
    session.open(folder / "rig.toml");
    put("rig.toml", "view.size = [640, 360]\nlens.zoom = 3\n");
    wait();
    EXPECT_EQ(zoom_seen(), 3);
    put("rig.toml", "view.size = [640,");
    wait();
    EXPECT_EQ(zoom_seen(), 3);
    EXPECT_TRUE(session.document().disk_error());
    session.save();
    EXPECT_EQ(asked(), "Replace the file?");
}

TEST_F(StudioSession, AChangeOnDiskAndAnUnsavedOneAreBothKeptUntilTheUserChooses) {
    session.open(folder / "rig.toml");
    zoom(2);
    put("rig.toml", "view.size = [640, 360]\nlens.zoom = 3\n");
    wait();
    choose("Keep mine");
    EXPECT_EQ(zoom_seen(), 2);
    session.save();
    ASSERT_EQ(asked(), "Replace the file?");
    session.answer({});

    put("rig.toml", "view.size = [640, 360]\nlens.zoom = 4\n");
    wait();
    choose("Reload");
    EXPECT_EQ(zoom_seen(), 4);
    EXPECT_FALSE(session.document().unsaved());
}

TEST_F(StudioSession, ALevelBoundsTheViewAndIsNotSavedInTheRig) {
    for (const char* name : {"rig.toml", "run.csv", "map.tmx"}) session.open(folder / name);
    EXPECT_EQ(session.level()->layer, "Rooms");
    EXPECT_EQ(session.run().length(), 2);
    EXPECT_EQ(session.run().track().at(0).viewer.steady_view().centre, Vec2(320, 180));
    session.save();
    EXPECT_EQ(get("rig.toml"), commented_rig);
    session.close(FileKind::level);
    EXPECT_EQ(session.run().track().at(0).viewer.steady_view().centre, Vec2(0, 0));
}

TEST_F(StudioSession, APinnedRigStaysAsItWas) {
    session.compare(Rival{"pinned", session.document().file()});
    zoom(2);
    EXPECT_EQ(zoom_seen(0), 2);
    EXPECT_EQ(zoom_seen(1), 1);
}

TEST_F(StudioSession, DroppedFilesAreOpenedInTurnAfterTheQuestion) {
    Display display(Display::Kind::memory, {1280, 720});
    Workbench workbench(session);
    zoom(2);
    for (const char* name : {"run.csv", "rig.toml"}) {
        SDL_Event event{.type = SDL_DROPFILE};
        event.drop.file = SDL_strdup((folder / name).string().c_str());
        workbench.handle(event);
    }
    display.frame([&] { workbench.frame(0); });
    choose("Discard");
    display.frame([&] { workbench.frame(0); });
    EXPECT_EQ(workbench.title(), "rig.toml on run.csv - leash studio");
}

TEST_F(StudioSession, AKeyPlaysButTheSameKeyInAShortcutDoesNot) {
    Display display(Display::Kind::memory, {1280, 720});
    Workbench workbench(session);
    session.open(folder / "rig.toml");
    const auto press_s = [&](Uint16 modifiers) {
        SDL_Event event{};
        event.type = SDL_KEYDOWN;
        event.key.keysym = {SDL_SCANCODE_S, SDLK_s, modifiers, 0};
        workbench.handle(event);
        event.type = SDL_KEYUP;
        workbench.handle(event);
        display.frame([&] { workbench.frame(0.02); });
    };
    press_s(KMOD_LCTRL);
    EXPECT_FALSE(session.run().played());
    press_s(KMOD_NONE);
    EXPECT_TRUE(session.run().live());
}

TEST_F(StudioSession, TheProgramWritesAPictureAndNothingElse) {
    EXPECT_EQ(program("rig.toml --motion run.csv --compare rig.toml --frames 3 --screenshot shot.png"), 0)
        << get("err");
    EXPECT_EQ(get("shot.png").substr(1, 3), "PNG");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 6);
}

TEST_F(StudioSession, TheProgramTellsBadInputFromBadUsage) {
    EXPECT_EQ(program("absent.toml --frames 1"), 1);
    EXPECT_NE(get("err").find("absent.toml"), std::string::npos);
    EXPECT_EQ(program("--frames 1 --screenshot no/such.png"), 1);
    EXPECT_EQ(program("rig.toml --frames 1 --screenshot rig.toml"), 2);
    EXPECT_EQ(program("--frames -1"), 2);
}

TEST_F(StudioSession, KeepsTwoCommandsThatComeBetweenTwoStepsOfTheGame) {
    Controls zooming;
    zooming.commands.zoom = 1.25;
    Controls shaking;
    shaking.commands.trauma = 0.7;
    session.advance(0, 0, zooming);
    session.advance(0, 0, shaking);
    session.advance(0.1, 0.1, {});
    EXPECT_TRUE(session.run().recording().contains(",1.25,,0.7,"));
}

} // namespace
} // namespace leash::studio
