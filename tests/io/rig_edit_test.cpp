#include <leash/fields.hpp>

#include "io/rigs.hpp"
#include "support/random.hpp"

#include <numbers>

namespace leash::test {
namespace {

Rig rig_in(const std::string& text, const std::string& camera) {
    const auto file = parsed(text);
    for (const io::NamedCamera& named : file->cameras)
        if (named.name == camera) return named.rig;
    return file->rig;
}

/// The edited text, or the error.
std::string edited(const std::string& text, const std::function<void(Rig&)>& change,
                   const std::string& camera = "main") {
    Rig rig = rig_in(text, camera);
    change(rig);
    const auto result = io::edit_rig(text, rig, "rigs/r.toml", camera, files_in_memory({{"rigs/m.tmx", small_map}}));
    return result ? *result : result.error().text();
}

#define CHANGE(...) [](Rig& rig) { __VA_ARGS__; }

/// Some numbers changed, and for a list an item more or fewer.
std::vector<double> scrambled(const Field& field, std::vector<double> values, Random& random) {
    const int each = static_cast<int>(width(field.kind));
    const int at = each * random.whole(0, static_cast<int>(values.size()) / each);
    if (!is_list(field.kind))
        values.resize(random.chance(0.3) ? 0 : width(field.kind), 1);
    else if (at < std::ssize(values) && random.chance(0.5))
        values.erase(values.begin() + at, values.begin() + at + each);
    else
        values.insert(values.begin() + at, width(field.kind) * static_cast<std::size_t>(random.whole(1, 3)), 0.5);
    const int steps = field.kind <= FieldKind::whole ? 1 : 100;
    for (double& value : values)
        if (random.chance(0.3)) value = random.whole(0, steps) / static_cast<double>(steps);
    return values;
}

/// Gives a few fields random values or none, keeping the rig valid.
void scramble(Rig& rig, Random& random) {
    for (const Field& field : fields()) {
        const std::string_view key = field.key;
        if (!random.chance(field.optional ? 0.3 : 0.08) || key.starts_with("view.")) continue;
        Rig changed = rig;
        if (field.optional && key.starts_with("bounds.")) changed.bounds = {};
        if (!field.set(changed, scrambled(field, field.get(rig), random)) && !validate(changed)) rig = changed;
    }
}

void expect_same(const Rig& a, const Rig& b) {
    for (const Field& field : fields()) EXPECT_EQ(field.get(a), field.get(b)) << field.key;
}

TEST(RigText, HasOnlyWhatDiffersInItsShortestForm) {
    Rig rig{.view = {.size = {640, 480}}, .lens = {.angle = std::numbers::pi / 6}, .follow = {.slack = {90, 40}}};
    rig.smoothing = {.kind = Smoothing::Kind::spring, .half_life = 0.15};
    rig.attractors = {{.position = {1e12, 0.00001}, .outer = 100000}};
    rig.bounds.rooms = {Box{1, 2, 4, 6}, Room(Polygon{{0, 0}, {9, 0}, {0, 9}}, "a \"b\"\n", "7")};
    rig.shake.seed = 4000000000;
    EXPECT_EQ(io::rig_text(rig), R"([view]
size = [640, 480]

[lens]
angle_deg = 30

[follow]
slack = [90, 40]

[smoothing]
kind = "spring"
half_life = 0.15

[[attractors]]
position = [1e12, 1e-5]
outer = 100000

[bounds]
rooms = [[1, 2, 3, 4], { name = "a \"b\"\u000A", id = "7", polygon = [[0, 0], [9, 0], [0, 9]] }]

[shake]
seed = 4000000000
)");
}

TEST(RigText, ReadsBackAsTheSameRig) {
    Random random(1);
    Rig rig{.view = {.size = {640, 480}}};
    for (int trial = 0; trial < 100; ++trial) {
        scramble(rig, random);
        rig.lens.zoom = random.between(1e-6, 10);
        expect_same(parsed(io::rig_text(rig))->rig, rig);
    }
}

TEST(RigEdit, AValueIsReplacedWhereItStands) {
    EXPECT_EQ(
        edited("\xEF\xBB\xBFview.size = [ 640,480 ] # größe\r\ncameras = { 'é😀' = {}, b.lens.zoom = 3 "
               "}\r\nlens.zoom   = 2.0",
               CHANGE(rig.view.size.y = 360; rig.lens.zoom = 1; rig.view.snap = true)),
        "\xEF\xBB\xBFview.size = [ 640,360 ] # größe\r\nview.snap = true\r\ncameras = { 'é😀' = {}, b.lens.zoom = "
        "3 }\r\nlens.zoom   = 1");
    EXPECT_EQ(edited(sized + "cameras = { 'é😀' = { blend = 1 }, b.lens.zoom = 3 }", CHANGE(rig.lens.zoom = 0.15), "b"),
              sized + "cameras = { 'é😀' = { blend = 1 }, b.lens.zoom = 0.15 }");
}

TEST(RigEdit, AKeyIsAddedInTheStyleOfTheFile) {
    const auto add = CHANGE(rig.view.snap = true; rig.lens.zoom = 2);
    EXPECT_EQ(edited("[view]\n  size = [9, 9] # px\n\n# later\n[pan]", add),
              "[view]\n  size = [9, 9] # px\n  snap = true\n\n# later\n[pan]\n\n[lens]\nzoom = 2\n");
    EXPECT_EQ(edited("view = { size = [9, 9] }\nlens = {}\n", add),
              "view = { size = [9, 9], snap = true }\nlens = { zoom = 2 }\n");
    EXPECT_EQ(edited(sized, add), sized + "view.snap = true\nlens.zoom = 2\n");
    EXPECT_EQ(edited(sized + "[cameras.a]\nblend = 1\n[pan]\n", add, "a"),
              sized + "[cameras.a]\nblend = 1\nview.snap = true\nlens.zoom = 2\n[pan]\n");
    EXPECT_EQ(edited(sized + "[cameras.'a b'.lens]\n", add, "a b"),
              sized + "[cameras.'a b'.lens]\nzoom = 2\n\n[cameras.\"a b\".view]\nsnap = true\n");
}

TEST(RigEdit, AKeyIsRemovedAndItsCommentStays) {
    const auto remove = CHANGE(rig.follow.start.reset(); rig.follow.max_lag.reset());
    EXPECT_EQ(edited(sized + "[follow]\r\n  start = [\r\n1, 2]\r\n  max_lag = 5 # why\r\n", remove),
              sized + "[follow]\r\n  # why\r\n");
    EXPECT_EQ(edited(sized + "follow = { start = [1, 2], slack = 1, max_lag = 5 }", remove),
              sized + "follow = { slack = 1 }");
    EXPECT_EQ(edited(sized + "smoothing.half_life = 0\n", CHANGE(rig.smoothing.tween = 0.5)),
              sized + "smoothing.tween = 0.5\n");
}

TEST(RigEdit, AListKeepsTheCommentsOfItsItems) {
    const std::string head = sized + "rail.points = [\n  [0, 0], # gate\n";
    const std::string text = head + "  [5.0, 5],\n  [9, 9] # tower\n]\n";
    EXPECT_EQ(edited(text, CHANGE(rig.rail.points.erase(rig.rail.points.begin() + 1))), head + "  [9, 9] # tower\n]\n");
    EXPECT_EQ(edited(text, CHANGE(rig.rail.points.emplace_back(1, 2))),
              head + "  [5.0, 5],\n  [9, 9], # tower\n  [1, 2]\n]\n");

    const std::string second = "\n[[attractors]] # moon\nposition = [3, 4]\nouter = 5.0\n";
    const std::string both = sized + "\n[[attractors]]\nposition = [1, 2]\nouter = 3\n" + second;
    EXPECT_EQ(edited(both, CHANGE(rig.attractors.erase(rig.attractors.begin()))), sized + second);
    EXPECT_EQ(edited(both, CHANGE(rig.attractors[1].zoom = 2; rig.attractors.push_back({.outer = 1}))),
              both + "zoom = 2\n\n[[attractors]]\nposition = [0, 0]\nouter = 1\n");
}

TEST(RigEdit, TheLevelStaysUnlessTheRigHasAnotherShape) {
    const std::string text = sized + "[bounds]\nlevel = 'm.tmx'\nlayer = 'rooms'\n";
    EXPECT_EQ(edited(text, CHANGE(rig.bounds.transition = 1)), text + "transition = 1\n");
    EXPECT_EQ(edited(text, CHANGE(rig.bounds.rooms = {Room(Box{0, 0, 1, 1}, "as it was loaded", "1")})), text);
    EXPECT_HAS(edited(text, CHANGE(rig.view.y_up = true)), "y_up = true\n[bounds]\nlevel = 'm.tmx'\nlayer = 'rooms'\n");
    EXPECT_EQ(edited(text, CHANGE(rig.bounds = {.rect = Box{0, 0, 1, 1}})), sized + "[bounds]\nrect = [0, 0, 1, 1]\n");
}

TEST(RigEdit, ARectThatIsNoLongerItsMapIsRefused) {
    EXPECT_HAS(edited(sized + "bounds.level = 'm.tmx'", CHANGE(rig.bounds.rect->right = 5)),
               "not saved: bounds.rect is not the map");
}

TEST(RigEdit, WhatIsDrawnInTheLevelIsNeitherCopiedNorSilentlyLost) {
    const std::string text = sized + "marks = { level = 'm.tmx', layer = 'camera' }\n";
    EXPECT_EQ(edited(text, CHANGE(rig.lens.zoom = 2)), text + "lens.zoom = 2\n");
    EXPECT_EQ(edited(text, CHANGE(rig.attractors.push_back({.outer = 1}))),
              text + "\n[[attractors]]\nposition = [0, 0]\nouter = 1\n");
    EXPECT_HAS(edited(text, CHANGE(rig.view.y_up = true)), "y_up = true");
    EXPECT_HAS(edited(text, CHANGE(rig.attractors[0].weight = 0.5)), "not saved: attractors");
}

TEST(RigEdit, AnEditThatWouldSpoilTheFileIsRefused) {
    EXPECT_HAS(edited(sized, CHANGE(rig.lens.zoom = 0)), "lens.zoom must be");
    EXPECT_HAS(edited(sized, CHANGE(rig.lens.zoom = 2), "b"), "there is no camera \"b\"");
    EXPECT_HAS(edited(sized + "cameras.a.smoothing.kind = 'stepped'\nsmoothing.tween = 0.1",
                      CHANGE(rig.smoothing.tween.reset())),
               "not saved: camera \"a\"");
}

TEST(RigEdit, AnyRunOfEditsReadsBackAndKeepsEveryComment) {
    const std::string styles[]{
        "# one\n[view] # two\nsize = [9, 9]\n[follow]\nmax_lag = 3 # three\n[[attractors]]\nposition = [0, 0]\nouter = "
        "1\n"
        "[bounds]\nrooms = [[0, 0, 1, 1], { name = 'é', rect = [1, 1, 2, 2] }]\n[cameras.a.lens]\nzoom = 2",
        "\xEF\xBB\xBF# one\r\nview . size=[9,9]# "
        "two\r\n\tcameras.a.follow.max_lag=1\r\nrail.points=[\r\n[0,0],\r\n[1,1]] # three\r\n",
        "view = {size = [9, 9]} # one\nfollow = {start = [1, 1]} # two\nattractors = [{position = [1, 1], outer = 2}]\n"
        "cameras = {a = {smoothing.tween = 0.5, bounds = {rect = [0, 0, 1, 1]}}} # three\n"};
    Random random(2);
    for (int trial = 0; trial < 30; ++trial) {
        std::string text = styles[trial % 3];
        for (int step = 0; step < 6; ++step) {
            const std::string camera = trial % 2 == 0 ? "main" : "a";
            Rig wanted;
            const std::string next = edited(text, [&](Rig& rig) { scramble(rig, random), wanted = rig; }, camera);
            if (next.starts_with("rigs/r.toml: not saved: camera \"a\"") && camera == "main") continue;
            ASSERT_EQ(error_of(parsed(next)), "") << text << "\n-->\n" << next << '\n' << io::rig_text(wanted);
            expect_same(rig_in(text = next, camera), wanted);
            for (const char* comment : {"# one", "# two", "# three"}) EXPECT_HAS(text, comment);
        }
    }
}

using RigSaving = InFolder;

TEST_F(RigSaving, MakesANewFileEditsAnOldOneAndLeavesAWrongOneAlone) {
    Rig rig{.view = {.size = {640, 480}}};
    EXPECT_EQ(error_of(io::save_rig(folder / "new.toml", rig)), "");
    EXPECT_EQ(get("new.toml"), "[view]\nsize = [640, 480]\n");
    put("old.toml", "view.size = [1, 1] # mine");
    EXPECT_EQ(error_of(io::save_rig(folder / "old.toml", rig)), "");
    EXPECT_EQ(get("old.toml"), "view.size = [640, 480] # mine");
    put("wrong.toml", "view.size = [1,");
    EXPECT_HAS(error_of(io::save_rig(folder / "wrong.toml", rig)), "wrong.toml:1: ");
    EXPECT_EQ(get("wrong.toml"), "view.size = [1,");
}

TEST(EditCamera, ChangesAndRemovesACameraHoweverItIsWritten) {
    for (const std::string camera : {"[cameras.a] # boss\nzone = [0, 0, 9, 9]\n[cameras.a.lens]\nzoom = 2\n",
                                     "cameras.a.zone = [0, 0, 9, 9] # boss\ncameras.a.lens.zoom = 2\n",
                                     "[cameras]\na = { zone = [0, 0, 9, 9], lens.zoom = 2 } # boss\n"}) {
        const std::string text = "view.size = [320, 180]\n" + camera;
        const std::string edited =
            *io::edit_camera(text, "a", CameraOptions{.priority = 3, .zone = Box{1, 2, 4, 6}, .blend = 2});
        const io::NamedCamera now = io::parse_rig(edited)->cameras.at(0);
        EXPECT_TRUE(now.options.rank() == 3 && now.options.blend == 2 && now.rig.lens.zoom == 2) << edited;
        EXPECT_NE(edited.find("zone = [1, 2, 3, 4]"), std::string::npos) << edited;
        EXPECT_NE(edited.find("# boss"), std::string::npos) << edited;
        EXPECT_TRUE(io::parse_rig(*io::edit_camera(edited, "a", {}))->cameras.empty()) << edited;
    }
}

TEST(EditCamera, KeepsEveryOptionThatAFileHasAKeyFor) {
    const CameraOptions wanted{
        .zone = Box{0, 0, 9, 9}, .ease = Ease::out, .margin = 7, .confine = true, .ramp = {1, 2, 3, 4}};
    const std::string edited = *io::edit_camera("view.size = [320, 180]\n", "a", wanted);
    const CameraOptions now = io::parse_rig(edited)->cameras.at(0).options;
    EXPECT_TRUE(now.ease == Ease::out && now.margin == 7 && now.confine && now.ramp == wanted.ramp) << edited;
}

} // namespace
} // namespace leash::test
