#include "io/folder.hpp"

#include <leash/fields.hpp>
#include <leash/io/rig_file.hpp>
#include <leash/panel.hpp>

#include <gtest/gtest.h>
#include <imgui.h>
#include <imgui_internal.h>

namespace leash {
namespace {

/// Works a panel with the mouse and the keyboard, with no window. ImGui's own font and style fix the layout: a line is
/// 23 px, and a search for one key puts its row on the line after the table's name.
class PanelTest : public test::InFolder {
protected:
    static constexpr float toolbar_y = 36;
    static constexpr float search_y = 59;
    static constexpr float row_y = 99;
    static constexpr float name_x = 20;
    /// The ends of a row's widgets in a window 600 px wide.
    static constexpr float first_x = 126;
    static constexpr float last_x = 591;

    PanelTest() {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.DisplaySize = {1000, 4000};
        io.MouseDoubleClickTime = 0;
#if IMGUI_VERSION_NUM < 19200
        io.Fonts->Build();
#else
        io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures;
#endif
    }
    ~PanelTest() override { ImGui::DestroyContext(); }

    void frame() {
        ImGui::NewFrame();
        ImGui::SetNextWindowPos({0, 0});
        ImGui::SetWindowSize("Camera", {600, 4000});
        edits += panel.draw(camera) ? 1 : 0;
        ImGui::Render();
    }

    void mouse(float x, float y, bool down) {
#if IMGUI_VERSION_NUM < 18700
        ImGui::GetIO().MousePos = {x, y};
        ImGui::GetIO().MouseDown[0] = down;
#else
        ImGui::GetIO().AddMousePosEvent(x, y);
        ImGui::GetIO().AddMouseButtonEvent(0, down);
#endif
        for (int i = 0; i < 3; ++i) frame();
    }

    void drag(float from, float to, float y) {
        mouse(from, y, false);
        mouse(from, y, true);
        mouse(to, y, true);
        mouse(to, y, false);
    }
    void click(float x, float y) { drag(x, x, y); }

    void hold(bool ctrl, bool shift) {
#if IMGUI_VERSION_NUM < 18700
        ImGui::GetIO().KeyCtrl = ctrl;
        ImGui::GetIO().KeyShift = shift;
#else
        ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, ctrl);
        ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
#endif
        frame();
    }

    /// Ctrl+click selects what is there, so the text replaces it.
    void type(float x, float y, const char* text) {
        hold(true, false);
        click(x, y);
        hold(false, false);
        ImGui::GetIO().AddInputCharactersUTF8(text);
        click(300, 3900);
    }
    void search(const char* text) { type(50, search_y, text); }

    /// The panel's settings as text.
    std::string everything() {
        std::string text;
        Rig rig = camera.rig();
        ImGui::NewFrame();
        ImGui::SetNextWindowSize({600, 4000});
        ImGui::Begin("Log");
        ImGui::LogToBuffer(9);
        panel.edit(rig, rig, camera.view());
        text = GImGui->LogBuffer.c_str();
        ImGui::LogFinish();
        ImGui::End();
        ImGui::Render();
        return text;
    }

    Camera camera{Rig{.view = {.size = {640, 480}}, .smoothing = {.half_life = 0.25}}};
    Panel panel{(folder / "rig.toml").string()};
    int edits = 0;
};

TEST_F(PanelTest, LookingChangesNothing) {
    const Rig before = camera.rig();
    search("e");
    for (float y = 70; y < 400; y += 23) mouse(name_x, y, false);
    EXPECT_EQ(edits, 0);
    EXPECT_TRUE(same_settings(camera.rig(), before));
}

TEST_F(PanelTest, EverySettingCanBeChanged) {
    for (const Field& field : fields()) {
        EXPECT_FALSE(camera.set_rig({.view = {.size = {640, 480}}}));
        const Rig before = camera.rig();
        search(field.key);
        if (field.kind == FieldKind::choice) {
            click(200, row_y);
            click(200, row_y + 41);
        } else if (field.optional || field.kind == FieldKind::flag) {
            click(first_x + 8, row_y);
        } else {
            drag(first_x + 8, first_x + 170, row_y);
        }
        EXPECT_NE(field.get(camera.rig()), field.get(before)) << field.key << test::error_of(panel.refusal());
        click(name_x, row_y);
        EXPECT_TRUE(same_settings(camera.rig(), before)) << field.key << " is not reset";
    }
}

TEST_F(PanelTest, ADragReachesTheCameraAtOnceInRoundSteps) {
    search("lens.half_life");
    mouse(300, row_y, false);
    mouse(300, row_y, true);
    const double held = camera.rig().lens.half_life;
    EXPECT_NEAR(held, (300 - first_x) / (last_x - first_x), 0.02);
    EXPECT_EQ(held, std::round(held * 100) / 100);
    mouse(900, row_y, true);
    EXPECT_EQ(camera.rig().lens.half_life, 1);
}

TEST_F(PanelTest, TheMiddleOfAZoomSliderIsTheGeometricMeanOfItsEnds) {
    search("lens.zoom");
    click((first_x + last_x) / 2, row_y);
    const Range ends = find_field("lens.zoom")->slider;
    EXPECT_NEAR(camera.rig().lens.zoom, std::sqrt(ends.least * ends.most), 0.03);
}

TEST_F(PanelTest, ShiftSetsEverySide) {
    search("follow.slack");
    hold(false, true);
    drag(200, 900, row_y);
    EXPECT_EQ(find_field("follow.slack")->get(camera.rig()), std::vector<double>(4, 300));
}

TEST_F(PanelTest, ATypedNumberIsKeptWholeEvenPastTheSlider) {
    search("lens.half_life");
    type(300, row_y, "12.3456");
    EXPECT_EQ(camera.rig().lens.half_life, 12.3456);
}

TEST_F(PanelTest, ANumberOutOfRangeIsRefusedWithTheReason) {
    search("lens.half_life");
    type(300, row_y, "-1");
    EXPECT_EQ(camera.rig().lens.half_life, 0);
    EXPECT_NE(everything().find("lens.half_life must be a number from 0"), std::string::npos) << everything();
}

TEST_F(PanelTest, SettingsThatClashAreRefusedUntilAnEditSucceeds) {
    search("smoothing.tween");
    click(first_x + 8, row_y);
    EXPECT_FALSE(camera.rig().smoothing.tween);
    EXPECT_NE(test::error_of(panel.refusal()).find("exclude each other"), std::string::npos);
    search("view.snap");
    click(first_x + 8, row_y);
    EXPECT_FALSE(panel.refusal());
}

TEST_F(PanelTest, SavingKeepsCommentsAndBecomesWhatAResetGoesBackTo) {
    put("rig.toml", "# mine\nview.size = [640, 480]\nsmoothing.half_life = 0.25 # lazy\n");
    search("smoothing.half_life");
    hold(false, true);
    drag(200, 900, row_y);
    hold(false, false);
    click(20, toolbar_y);
    EXPECT_EQ(get("rig.toml"), "# mine\nview.size = [640, 480]\nsmoothing.half_life = 1 # lazy\n");
    drag(200, 0, row_y);
    EXPECT_EQ(camera.rig().smoothing.half_life, Vec2(0, 1));
    click(130, toolbar_y);
    EXPECT_EQ(camera.rig().smoothing.half_life, Vec2(1, 1));
}

TEST_F(PanelTest, ASaveOverABrokenFileIsRefusedAndLeavesIt) {
    put("rig.toml", "view.size = [640,");
    click(20, toolbar_y);
    EXPECT_NE(test::error_of(panel.refusal()).find("rig.toml:1"), std::string::npos);
    EXPECT_EQ(get("rig.toml"), "view.size = [640,");
}

TEST_F(PanelTest, ResetAllLeavesWhatTheGameChanged) {
    search("view.snap");
    click(first_x + 8, row_y);
    camera.resize({800, 600});
    click(130, toolbar_y);
    EXPECT_FALSE(camera.rig().view.snap);
    EXPECT_EQ(camera.rig().view.size, Vec2(800, 600));
}

TEST_F(PanelTest, RoomsFromALevelKeepTheirNames) {
    Rig rig = camera.rig();
    rig.bounds.rooms = {Room(Box{0, 0, 900, 900}, "hall")};
    ASSERT_FALSE(camera.set_rig(rig));
    search("bounds.rooms");
    click(first_x + 8, row_y);
    ASSERT_EQ(camera.rig().bounds.rooms.all().size(), 1U);
    EXPECT_EQ(camera.rig().bounds.rooms.all()[0].name, "hall");
}

} // namespace
} // namespace leash
